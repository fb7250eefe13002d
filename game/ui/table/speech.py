"""A line of table talk, in a bubble that is large enough for a sentence."""

from dataclasses import dataclass

from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.table.signs import Bubble
from game.ui.theme import Colour

_WIDEST, _TEXT_SIZE = 148, 14


@dataclass(frozen=True, slots=True)
class Speech(Bubble):
    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width = min(_WIDEST, canvas.text_width(self.text, _TEXT_SIZE) + 4)
        return width + 18, canvas.paragraph_height(self.text, width, _TEXT_SIZE) + 10

    def write(self, canvas: Canvas, body: Box, colour: Colour) -> None:
        canvas.paragraph(self.text, body.inset(9, 5), _TEXT_SIZE, colour, align="centre")
