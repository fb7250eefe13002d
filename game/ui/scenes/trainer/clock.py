"""The countdown: a brass ring that runs down."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour

SIZE = 164
_RING, _THICKNESS = 66, 13  # the ring's radius, along its middle


def draw_clock(
    canvas: Canvas, centre: Point, share: float, figure: str, words: str, colour: Colour
) -> None:
    face = Box.around(centre, SIZE, SIZE)
    canvas.shadow(face, SIZE)
    canvas.plate(face, theme.PANEL, SIZE, border=theme.BRASS, border_width=3)
    track = Box.around(centre, *[2 * _RING + _THICKNESS] * 2)
    canvas.plate(track, None, SIZE, border=theme.TRACK, border_width=_THICKNESS)
    if share > 0:
        canvas.blit(_arc(canvas.scale, share, colour), centre)
        for turned, cap, size in ((0, colour, _THICKNESS), (share, theme.CREAM, _THICKNESS + 4)):
            end = centre + pygame.Vector2(0, -_RING).rotate(360 * turned)
            canvas.plate(Box.around(end, size, size), cap, size)
    _draw_steady(canvas, figure, (centre[0], centre[1] - 8))
    canvas.text(
        words, Box.around((centre[0], centre[1] + 28), 96, 20), 15, theme.MUTED, align="centre"
    )


def _draw_steady(canvas: Canvas, figure: str, centre: Point) -> None:
    """Each digit in a cell of one width, so that a running figure does not jitter."""
    widths = [12 if letter == "." else 26 for letter in figure]
    cells = Box.around(centre, sum(widths), 44).columns(*widths)
    for letter, cell in zip(figure, cells, strict=True):
        canvas.text(letter, cell.center, 42, theme.CREAM, Face.HEADING, "centre")


@lru_cache(maxsize=1)
def _ring(scale: float) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Each pixel's cover by the whole ring, and its share of the way round from the top."""
    size = round(SIZE * scale)
    x = np.arange(size)[:, None] + 0.5 - size / 2
    cover = np.clip(_THICKNESS * scale / 2 - abs(np.hypot(x, x.T) - _RING * scale) + 0.5, 0, 1)
    turned = np.arctan2(x, -x.T) / (2 * np.pi) % 1
    return (cover * 255).astype(np.uint8), turned.astype(np.float32)


def _arc(scale: float, share: float, colour: Colour) -> pygame.Surface:
    cover, turned = _ring(scale)
    arc = pygame.Surface(cover.shape, pygame.SRCALPHA)
    arc.fill(colour)
    pygame.surfarray.pixels_alpha(arc)[:] = cover * (turned <= share)
    return arc
