"""Where everything lies on the table, in units of its own, so that it can be zoomed."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules.setup import Seat
from game.ui.drawing.box import DESIGN_SIZE, Box
from game.ui.scene import BAR_HEIGHT

PLATE, WIDE_PLATE = (124, 46), (274, 52)
WIDEST_PLATE = 152  # a long name stretches the narrow plate this far
ROW_STEP = 0.72  # from one card of a row to the next, in widths


def bottom_bar_height(area: Box) -> float:
    """It is the same whatever is on it, so that the seats never move. A narrow bar has two rows."""
    return 228 if round(area.w) < DESIGN_SIZE[0] else 92


def between_bars(area: Box) -> Box:
    """The felt's room in a window, while the log is shut."""
    return area.rows(BAR_HEIGHT, None, bottom_bar_height(area))[1]


class FeltPoint(NamedTuple):
    x: float
    y: float

    def moved(self, right: float = 0, down: float = 0) -> "FeltPoint":
        return FeltPoint(self.x + right, self.y + down)


class Tail(Enum):
    """The way that a speech bubble points."""

    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Place:
    """The centre of each thing that belongs to one chair."""

    portrait: FeltPoint
    plate: FeltPoint
    cards: FeltPoint  # in a row, the first card; in a fan, the edge that touches the portrait
    cards_side: int = 1  # 1 when they spread to the right, -1 to the left
    card_width: float
    bubble: FeltPoint  # the tip of its tail
    crowded_bubble: FeltPoint  # its place while other seats' cards are face up
    tail: Tail
    lean: float = 0  # of the bubble, to keep off a neighbour
    bet: FeltPoint
    marker: FeltPoint
    tag: FeltPoint  # a line about the hand: its name, or its chance to win


@dataclass(frozen=True, slots=True, kw_only=True)
class TableLayout:
    zoom: float  # design units to one of the table's
    room: Box  # between the bars
    in_rows: bool  # long hands lie in a row by a wide plate; short ones fan beside the portrait
    portrait_diameter: float
    home: Seat  # the chair at the bottom
    places: tuple[Place, ...]  # by seat
    table: tuple[float, float, float, float]  # left, top, width and height of the rail
    dealer: FeltPoint
    pot: FeltPoint
    board: FeltPoint
    board_card_width: float
    banner: FeltPoint
    logo: FeltPoint
    hand_name: FeltPoint

    @property
    def corners(self) -> list[Box]:
        """Where the scene keeps its links."""
        room, link = self.room, Box(0, 0, 116 / self.zoom, 70 / self.zoom)
        return [
            link.move_to(topleft=room.topleft),
            link.move_to(topright=room.topright),
            link.move_to(bottomright=room.bottomright),
        ]

    @property
    def dealers_face(self) -> FeltPoint:
        """He is seen for a hand's first cards, where the board or the pot is about to be."""
        return self.dealer if self.in_rows else self.board

    def plate_box(self, seat: Seat) -> Box:
        return Box.around(self.places[seat].plate, *(WIDE_PLATE if self.in_rows else PLATE))

    def in_window(self, box: Box) -> Box:
        """A part of the table in design units, as the pointer and the widgets know it."""
        return Box(*(length * self.zoom for length in box))
