"""Faces in round frames, drawn from the layers of assets/faces."""

import re
from functools import cache
from io import BytesIO

import pygame

from game.room.cast import AVATARS, FACES, YOUR_PORTRAIT, portrait_names
from game.ui.art.effects import Emphasis, drained, glowing, rounded, shadowed
from game.ui.art.expressions import REST, Expression
from game.ui.drawing.sprite_cache import blank, remembered
from game.ui.drawing.text import Face, face_for, rendered

_aliases = {YOUR_PORTRAIT: AVATARS[0]}


def choose_avatar(avatar: str) -> None:
    """From now on, the portrait called `you` is this one."""
    _aliases[YOUR_PORTRAIT] = avatar


def portrait(
    name: str, diameter: int, emphasis: Emphasis = Emphasis.PLAIN, expression: Expression = REST
) -> pygame.Surface:
    """A face, to be placed by its centre. One or two letters are drawn as initials."""
    return _framed(_aliases.get(name, name), diameter, emphasis, expression)


@remembered
def _framed(name: str, diameter: int, emphasis: Emphasis, expression: Expression) -> pygame.Surface:
    size, radius, ring = (diameter, diameter), diameter / 2, max(1.5, diameter / 30)
    picture = _face(name, diameter, expression)
    picture.blit(rounded(size, radius, "#14110f", ring * 1.6))
    picture.blit(rounded(size, radius, "#fff0c0" if emphasis is Emphasis.LIT else "#e2b04a", ring))
    picture.blit(rounded(size, radius), special_flags=pygame.BLEND_RGBA_MULT)
    if emphasis is Emphasis.LIT:
        return glowing(picture, diameter // 8)
    return shadowed(drained(picture) if emphasis is Emphasis.DIM else picture, diameter // 18)


def _face(name: str, diameter: int, expression: Expression) -> pygame.Surface:
    disc = blank((diameter, diameter))
    if 1 <= len(name) <= 2:
        disc.fill(pygame.Color.from_hsva(sum(map(ord, name)) * 47 % 360, 55, 46, 100))
        letters = rendered(
            name, face_for(name, Face.HEADING), round(diameter * 0.38), (247, 240, 223)
        )
        disc.blit(letters, letters.get_rect(center=(diameter / 2, diameter * 0.45)))
    else:
        layers = _layers(name if name in portrait_names() else AVATARS[0])
        shown = (text for group, text in layers if not group or group in expression.groups)
        disc.blit(pygame.image.load_sized_svg(BytesIO("".join(shown).encode()), disc.size))
    return disc


@cache
def _layers(name: str) -> list[tuple[str, str]]:
    """The drawing's text in pieces, each with its group's name, or none if it is always needed."""
    drawing = (FACES / f"{name}.svg").read_text("utf-8").replace(' display="none"', "")
    start, *groups = re.split(r'^<g id="([\w-]+)"', drawing.replace("</svg>", ""), flags=re.M)
    named = [(group, f"<g{text}") for group, text in zip(groups[::2], groups[1::2], strict=True)]
    return [("", start), *named, ("", "</svg>")]
