"""A line of table talk, in a bubble that is large enough for a sentence."""

from dataclasses import dataclass

from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour
from game.ui.table.layout import Layout, Place, Point, Tail
from game.ui.table.pieces.signs import Bubble

_WIDEST, _TEXT_SIZE = 148, 14
_ROOMY_CHAIRS = 7
_FROM_THE_FACE = 23


@dataclass(frozen=True, slots=True)
class Speech(Bubble):
    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width = min(_WIDEST, canvas.text_width(self.text, _TEXT_SIZE) + 4)
        return width + 18, canvas.paragraph_height(self.text, width, _TEXT_SIZE) + 10

    def write(self, canvas: Canvas, body: Box, colour: Colour) -> None:
        canvas.paragraph(self.text, body.inset(9, 5), _TEXT_SIZE, colour, align="centre")


def perch(layout: Layout, place: Place, usual: Point) -> tuple[Point, Tail]:
    """Where seats are close, it lies over the speaker's own plate and not over a neighbour."""
    if layout.in_rows:
        return place.portrait.moved(_FROM_THE_FACE), Tail.LEFT
    if len(layout.places) > _ROOMY_CHAIRS:
        return place.portrait.moved(0, _FROM_THE_FACE), Tail.UP
    return usual, place.tail
