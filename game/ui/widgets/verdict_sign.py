"""A tick, a cross, or an equals sign."""

from enum import Enum

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour


class VerdictSign(Enum):
    """Two strokes about the middle of a box 34 units wide."""

    TICK = ((-7, 0), (-2, 5.5)), ((-2, 5.5), (8, -5.5))
    CROSS = ((-6, -6), (6, 6)), ((-6, 6), (6, -6))
    LEVEL = ((-7, -3.5), (7, -3.5)), ((-7, 3.5), (7, 3.5))

    def draw(self, canvas: Canvas, box: Box, colour: Colour) -> None:
        unit = box.h / 34
        for stroke in self.value:
            start, end = (box.move(x * unit, y * unit).center for x, y in stroke)
            canvas.line(start, end, colour, 3.5 * unit)
