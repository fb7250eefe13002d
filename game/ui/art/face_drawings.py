"""The drawings in assets/faces, as SVG text with one expression's groups.

A stranger's face is named `head+hair+hue`: one drawing under the front of another, with its wall
and its clothes turned by so many degrees of hue.
"""

import re
from functools import cache, lru_cache, partial

import pygame

from game.room.cast import AVATARS, FACES
from game.ui.art.expressions import Expression

_START = ""  # the key of what comes before the first group
_GROUP = re.compile(r'^<g id="([\w-]+)"', re.MULTILINE)
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_TRANSFORM = re.compile(r'transform="[^"]*"')
_WALL = re.compile(r'id="wall".*')
_SKIN_HUES = 7, 50  # hair that hangs behind the shoulders is among them, or nearly black
_NEARLY_BLACK = 25
_BRIGHTER_THAN_HAIR = 55  # a saturation that only hats and ribbons reach


def face_svg(name: str, expression: Expression) -> bytes:
    wanted = {_START, *expression.groups}
    groups = (text for group, text in _groups(name).items() if group in wanted)
    return "".join([*groups, "</svg>"]).encode()


@lru_cache(maxsize=32)
def _groups(name: str) -> dict[str, str]:
    """From the back to the front. A name that means nothing gets the first avatar."""
    match name.split("+"):
        case [own] if own in _drawings():
            return _read(own)
        case [head, hair, hue] if {head, hair} <= _drawings() and hue.isdecimal():
            return _stranger(_read(head), _read(hair), int(hue))
    return _read(AVATARS[0])


@cache
def _drawings() -> set[str]:
    return {file.stem for file in FACES.glob("*.svg")}


def _read(drawing: str) -> dict[str, str]:
    text = (FACES / f"{drawing}.svg").read_text(encoding="utf-8")
    start, *rest = _GROUP.split(text.replace(' display="none"', "").replace("</svg>", ""))
    groups = zip(rest[::2], rest[1::2], strict=True)
    return {_START: start} | {group: f"<g{body}" for group, body in groups}


def _stranger(head: dict[str, str], hair: dict[str, str], hue: int) -> dict[str, str]:
    tilt = _TRANSFORM.findall(head["front"])[0]
    turn = partial(_turned, hue)

    def dyed(group: str, least_saturation: float = 0) -> str:
        return _COLOUR.sub(lambda c: turn(c) if _is_cloth(c[0], least_saturation) else c[0], group)

    return head | {
        _START: _WALL.sub(lambda wall: _COLOUR.sub(turn, wall[0]), head[_START]),
        "front": dyed(_TRANSFORM.sub(tilt, hair["front"], count=1), _BRIGHTER_THAN_HAIR),
        **{group: dyed(head[group]) for group in ("body", "hand-chin", "hand-ear")},
    }


def _is_cloth(colour: str, least_saturation: float) -> bool:
    hue, saturation, brightness, _ = pygame.Color(colour).hsva
    is_skin = _SKIN_HUES[0] <= hue <= _SKIN_HUES[1]
    return brightness > _NEARLY_BLACK and saturation >= least_saturation and not is_skin


def _turned(degrees: int, colour: re.Match[str]) -> str:
    hue, saturation, brightness, _ = pygame.Color(colour[0]).hsva
    turned = pygame.Color.from_hsva(
        (hue + degrees) % 360, 0.85 * saturation, 0.95 * brightness, 100
    )
    return f"#{turned.r:02x}{turned.g:02x}{turned.b:02x}"
