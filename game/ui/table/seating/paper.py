"""A seating plan is drawn once, on paper, and then zoomed and spread apart to fill the window."""

from dataclasses import dataclass

from game.ui.drawing.box import Box
from game.ui.table.layout import FeltPoint

_MOST_SPREAD = FeltPoint(1.3, 1.5)  # beyond it the seats would drift away from the cards


@dataclass(frozen=True, slots=True)
class Paper:
    """What a plan is drawn on. It stands for the room between the bars."""

    width: float
    top: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def zoom_in(self, room: Box) -> float:
        return min(room.w / self.width, room.h / self.height)


LEVEL = Paper(1280, 46, 628)
UPRIGHT = Paper(900, 0, 1340)


@dataclass(frozen=True, slots=True)
class Projection:
    """Carries a point from the paper to its place at the table."""

    paper: Paper
    zoom: float
    room: Box  # between the bars, in the table's units

    @classmethod
    def onto(cls, room: Box) -> "Projection":
        """The table lies level or stands upright, whichever lets it be larger."""
        paper = max(LEVEL, UPRIGHT, key=lambda paper: paper.zoom_in(room))
        zoom = round(paper.zoom_in(room), 3)
        return cls(paper, zoom, Box(*(length / zoom for length in room)))

    @property
    def middle(self) -> float:
        return self.paper.width / 2

    def __call__(self, x: float, y: float) -> FeltPoint:
        paper, room = self.paper, self.room
        across = min(room.w / paper.width, _MOST_SPREAD.x)
        down = min(room.h / paper.height, _MOST_SPREAD.y)
        return FeltPoint(
            room.centerx + (x - self.middle) * across,
            room.centery + (y - (paper.top + paper.bottom) / 2) * down,
        )

    def opposite(self, x: float, y: float) -> FeltPoint:
        return self(self.paper.width - x, y)

    def box(self, left: float, top: float, bottom: float) -> tuple[float, float, float, float]:
        corner, opposite = self(left, top), self.opposite(left, bottom)
        return corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y

    def across(self, count: int, gap: float, y: float) -> list[FeltPoint]:
        """Points evenly spaced about the middle, from the left."""
        return [self(self.middle + (index - (count - 1) / 2) * gap, y) for index in range(count)]
