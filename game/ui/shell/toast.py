"""A short notice that fades by itself, under the title bar, wherever it hides least."""

from dataclasses import dataclass

import pygame

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import progress
from game.ui.drawing.text import Face
from game.ui.page import BAR_HEIGHT

FADE = 0.25
_WIDEST, _TALLEST, _SIZE = 700, 120, 16
_STEP = 6  # between the places that are tried
_NEAR_THE_TOP = 0.03  # how much more detail it will hide to be one unit higher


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

    def draw(self, canvas: Canvas, now: float) -> None:
        if self.box is None or self._area != canvas.area:
            self.box, self._area = _calmest_place(canvas, *self._size(canvas)), canvas.area
        box, opacity = self.box, self.opacity(now)
        canvas.glow(box.move(0, 4), theme.BLACK, 18, 14, 0.8 * opacity)
        canvas.plate(box, theme.PAPER, 18, border=theme.BRASS, border_width=2, opacity=opacity)
        words = box.inset(20, 7)
        canvas.paragraph(self.text, words, _SIZE, theme.INK, Face.BOLD, "centre", opacity=opacity)

    def _size(self, canvas: Canvas) -> tuple[float, float]:
        width = min(canvas.text_width(self.text, _SIZE, Face.BOLD) + 4, _WIDEST)
        height = min(canvas.paragraph_height(self.text, width, _SIZE, Face.BOLD), _TALLEST)
        return width + 40, height + 14


def _calmest_place(canvas: Canvas, width: float, height: float) -> Box:
    """Down the middle of the screen, the place with the fewest edges of letters and pictures."""
    column = canvas.area.centred(width, canvas.area.h)
    behind = canvas.surface.subsurface(canvas.pixels(column).clip(canvas.surface.get_rect()))
    edges = pygame.transform.laplacian(pygame.transform.scale(behind, pygame.Rect(column).size))

    def cost(top: int) -> float:
        detail = pygame.transform.average_color(edges, (0, top, width, height))
        return sum(detail[:3]) + _NEAR_THE_TOP * top

    top = min(range(BAR_HEIGHT + _STEP, int(column.h - height), _STEP), key=cost)
    return Box(column.x, top, width, height)
