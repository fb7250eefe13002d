"""A short notice that fades by itself, under the title bar, wherever it hides least."""

from dataclasses import dataclass

import numpy as np
import pygame

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import progress
from game.ui.drawing.text import Face
from game.ui.page import BAR_HEIGHT

FADE = 0.25
_WIDEST, _TALLEST, _SIZE = 700, 120, 16
_GAP = 6  # under the title bar
_COARSE = 2  # units between the points of the screen that it looks at
_NEAR_THE_TOP = 0.002  # how much more detail it will hide to be one unit higher


@dataclass(slots=True)
class Toast:
    text: str
    start: float
    box: Box | None = None  # chosen at its first frame, and kept so that it can be read
    _area: Box | None = None

    @property
    def end(self) -> float:
        return self.start + min(8, 1.4 + len(self.text) / 22)

    def opacity(self, now: float) -> float:
        return 1 - progress(now, self.end - FADE, FADE)

    def has_a_place(self, canvas: Canvas) -> bool:
        return self._area == canvas.area

    def draw(self, canvas: Canvas, now: float) -> None:
        if self.box is None or not self.has_a_place(canvas):
            self.box, self._area = _calmest_place(canvas, *self._size(canvas)), canvas.area
        box, opacity = self.box, self.opacity(now)
        canvas.glow(box.move(0, 4), theme.BLACK, 18, 14, 0.8 * opacity)
        canvas.plate(box, theme.PAPER, 18, border=theme.BRASS, border_width=2, opacity=opacity)
        words = box.inset(20, 4)
        canvas.paragraph(self.text, words, _SIZE, theme.INK, Face.BOLD, "centre", opacity=opacity)

    def _size(self, canvas: Canvas) -> tuple[float, float]:
        width = min(canvas.type.width(self.text, _SIZE, Face.BOLD) + 4, _WIDEST)
        height = min(canvas.type.paragraph_height(self.text, width, _SIZE, Face.BOLD), _TALLEST)
        return width + 40, height + 8


def _calmest_place(canvas: Canvas, width: float, height: float) -> Box:
    """Down the middle of the screen, the place with the fewest edges of letters and pictures."""
    column = canvas.area.centred(width, canvas.area.h)
    behind = canvas.surface.subsurface(canvas.pixels(column).clip(canvas.surface.get_rect()))
    small = pygame.transform.scale(behind, (width // _COARSE, column.h // _COARSE))
    brightness = pygame.surfarray.array_green(small).astype(np.int16)
    edges = abs(np.diff(brightness, axis=0))[:, 1:] + abs(np.diff(brightness, axis=1))[1:]
    rows = int(height // _COARSE)
    hidden = np.convolve(edges.mean(axis=0), np.ones(rows) / rows, "valid")
    tops = np.arange(len(hidden)) * _COARSE
    cost = np.where(tops >= BAR_HEIGHT + _GAP, hidden + _NEAR_THE_TOP * tops, np.inf)
    return Box(column.x, int(tops[cost.argmin()]), width, height)
