"""A short notice that fades by itself."""

from dataclasses import dataclass

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import progress
from game.ui.drawing.text import Face

FADE = 0.25


@dataclass(frozen=True, slots=True)
class Toast:
    text: str
    start: float

    @property
    def end(self) -> float:
        return self.start + min(8, 1.4 + len(self.text) / 22)

    def opacity(self, now: float) -> float:
        return 1 - progress(now, self.end - FADE, FADE)

    def draw(self, canvas: Canvas, now: float) -> None:
        width = min(canvas.text_width(self.text, 16, Face.BOLD) + 44, canvas.area.w - 60)
        box, opacity = Box.around((canvas.area.centerx, 23), width, 36), self.opacity(now)
        canvas.glow(box.move(0, 4), theme.BLACK, 20, 14, 0.7 * opacity)
        canvas.plate(box, theme.CREAM, 20, opacity=opacity)
        canvas.text(
            self.text, box.inset(20, 0), 16, theme.INK, Face.BOLD, "centre", opacity=opacity
        )
