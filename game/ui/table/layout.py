"""Where everything lies on the table, in design units."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules.setup import Seat
from game.ui.drawing.box import DESIGN_SIZE, Box
from game.ui.page import BAR_HEIGHT

WIDTH, HEIGHT = DESIGN_SIZE
TOP_BAR, BOTTOM_BAR = BAR_HEIGHT, 92
PLATE, WIDE_PLATE = (116, 46), (274, 52)
ROW_STEP = 0.72  # from one card of a row to the next, in widths


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, right: float = 0, down: float = 0) -> "Point":
        return Point(self.x + right, self.y + down)


class Tail(Enum):
    """The way that a speech bubble points."""

    UP = (0, -1)
    DOWN = (0, 1)
    LEFT = (-1, 0)
    RIGHT = (1, 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Place:
    """The centre of each thing that belongs to one chair."""

    portrait: Point
    plate: Point
    cards: Point  # in a row, the first card; in a fan, the edge that touches the portrait
    cards_side: int = 1  # 1 when they spread to the right, -1 to the left
    card_width: float
    bubble: Point  # the tip of its tail
    crowded_bubble: Point  # its place while other seats' cards are face up
    tail: Tail
    bet: Point
    marker: Point
    tag: Point  # a line about the hand: its name, or its chance to win


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    size: Point
    in_rows: bool  # long hands lie in a row by a wide plate; short ones fan beside the portrait
    home: Seat  # the chair at the bottom
    places: tuple[Place, ...]  # by seat
    table: tuple[float, float, float, float]  # left, top, width and height of the rail
    dealer: Point
    pot: Point
    board: Point
    board_card_width: float
    banner: Point
    logo: Point
    hand_name: Point

    @property
    def portrait_diameter(self) -> float:
        return 70 if self.in_rows else 80

    def plate_box(self, seat: Seat) -> Box:
        return Box.around(self.places[seat].plate, *(WIDE_PLATE if self.in_rows else PLATE))
