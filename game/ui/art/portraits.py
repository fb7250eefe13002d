"""Faces in round frames.

A face is drawn whole only at rest. An expression is a patch of the pixels that it changes, so a
table of faces that blink and glance stays within the sprite budget.
"""

from functools import lru_cache
from io import BytesIO

import numpy as np
import pygame

from game.room.cast import AVATARS, YOUR_PORTRAIT
from game.ui.art.effects import Emphasis, drained, glowing, rounded, shadowed
from game.ui.art.expressions import REST, Expression
from game.ui.art.face_drawings import face_svg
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
    name = _aliases.get(name, name)
    draw = passing_portrait if expression == REST else _kept_portrait
    return draw(name, diameter, emphasis, expression)


def passing_portrait(
    name: str, diameter: int, emphasis: Emphasis, expression: Expression
) -> pygame.Surface:
    """The same picture, for an expression that will soon change. Only its patch is kept."""
    name = _aliases.get(name, name)
    if expression == REST:
        return _framed(name, diameter, emphasis)
    picture, patch = _framed(name, diameter, emphasis).copy(), _patch(name, diameter, expression)
    corner = [
        (outer - diameter) // 2 + (diameter - inner) // 2
        for outer, inner in zip(picture.size, patch.size, strict=True)
    ]
    picture.blit(drained(patch.copy()) if emphasis is Emphasis.DIM else patch, corner)
    return picture


_kept_portrait = remembered(passing_portrait)


@remembered
def _framed(name: str, diameter: int, emphasis: Emphasis) -> pygame.Surface:
    size, radius, ring = (diameter, diameter), diameter / 2, _ring(diameter)
    picture = _at_rest(name, diameter).copy()
    picture.blit(rounded(size, radius, "#14110f", ring * 1.6))
    picture.blit(rounded(size, radius, "#fff0c0" if emphasis is Emphasis.LIT else "#e2b04a", ring))
    picture.blit(rounded(size, radius), special_flags=pygame.BLEND_RGBA_MULT)
    if emphasis is Emphasis.LIT:
        return glowing(picture, diameter // 8)
    return shadowed(drained(picture) if emphasis is Emphasis.DIM else picture, diameter // 18)


@lru_cache(maxsize=192)  # small and slow to draw, so no card may crowd one out
def _patch(name: str, diameter: int, expression: Expression) -> pygame.Surface:
    """Cut evenly about the centre of the face, and inside its ring."""
    face, rest = _square(name, diameter, expression), _at_rest(name, diameter).copy()
    across, down = np.ogrid[:diameter, :diameter]
    from_centre = np.hypot(across - (diameter - 1) / 2, down - (diameter - 1) / 2)
    inside = np.clip(diameter / 2 - 1.6 * _ring(diameter) - from_centre + 0.5, 0, 1)
    changed = pygame.surfarray.array2d(face) != pygame.surfarray.array2d(rest)
    pygame.surfarray.pixels_alpha(face)[:] = 255 * inside * changed
    box = face.get_bounding_rect()
    left, top = min(box.left, diameter - box.right), min(box.top, diameter - box.bottom)
    return face.subsurface(face.get_rect().inflate(-2 * left, -2 * top)).copy()


@lru_cache(maxsize=16)
def _at_rest(name: str, diameter: int) -> pygame.Surface:
    return _square(name, diameter, REST)


def _square(name: str, side: int, expression: Expression) -> pygame.Surface:
    square = blank((side, side))
    if 1 <= len(name) <= 2:
        square.fill(pygame.Color.from_hsva(sum(map(ord, name)) * 47 % 360, 55, 46, 100))
        letters = rendered(name, face_for(name, Face.HEADING), round(side * 0.38), (247, 240, 223))
        square.blit(letters, letters.get_rect(center=(side / 2, side * 0.45)))
    else:
        square.blit(pygame.image.load_sized_svg(BytesIO(face_svg(name, expression)), square.size))
    return square


def _ring(diameter: int) -> float:
    return max(1.5, diameter / 30)
