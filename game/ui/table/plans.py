"""The seating plans, for any number of chairs and any shape of window.

Places are plotted for a 1280x720 window, then spread apart to fill a wider or taller one.
"""

from dataclasses import dataclass, replace

from game.rules.setup import Seat
from game.rules.variants import Variant
from game.ui.art.props import CARD_SHAPE
from game.ui.table.layout import (
    BOTTOM_BAR,
    HEIGHT,
    PLATE,
    ROW_STEP,
    TOP_BAR,
    WIDTH,
    Layout,
    Place,
    Point,
    Tail,
)

_MIDDLE = WIDTH / 2
_MOST_SPREAD = 1.3  # beyond it the seats would drift away from the cards


@dataclass(frozen=True, slots=True)
class _Spread:
    """Carries a point plotted for 1280x720 to its place in the real window."""

    size: Point

    @property
    def factors(self) -> Point:
        bars = TOP_BAR + BOTTOM_BAR
        across, down = self.size.x / WIDTH, (self.size.y - bars) / (HEIGHT - bars)
        return Point(min(across, _MOST_SPREAD), min(down, _MOST_SPREAD))

    def __call__(self, x: float, y: float) -> Point:
        shift = (TOP_BAR - BOTTOM_BAR) / 2
        return Point(
            self.size.x / 2 + (x - _MIDDLE) * self.factors.x,
            self.size.y / 2 + shift + (y - HEIGHT / 2 - shift) * self.factors.y,
        )

    def box(self, left: float, top: float, bottom: float) -> tuple[float, float, float, float]:
        corner, opposite = self(left, top), self(WIDTH - left, bottom)
        return corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y


def lay_out(variant: Variant, chairs: int, home: Seat, size: tuple[float, float]) -> Layout:
    """The table seen from the chair `home`, in a window at least 1280x720 units in size."""
    spread = _Spread(Point(*size))
    if variant.has_up_cards:
        layout = _plan_rows(chairs, spread)
    else:
        layout = _plan_fans(chairs, variant.hand_size, spread)
    places = tuple(layout.places[(seat - home) % chairs] for seat in range(chairs))
    return replace(layout, home=home, places=places)


def _clockwise(home: Place, left: list[Place], top: list[Place], width: float) -> tuple[Place, ...]:
    return (home, *left, *top, *(_mirrored(place, width) for place in reversed(left)))


def _mirrored(place: Place, width: float) -> Place:
    def across(point: Point) -> Point:
        return Point(width - point.x, point.y)

    return Place(
        portrait=across(place.portrait),
        plate=across(place.plate),
        cards=across(place.cards),
        cards_side=-place.cards_side,
        card_width=place.card_width,
        bubble=across(place.bubble),
        crowded_bubble=across(place.crowded_bubble),
        tail=Tail((-place.tail.value[0], place.tail.value[1])),
        bet=across(place.bet),
        marker=across(place.marker),
        tag=across(place.tag),
    )


def _across_the_top(count: int, gap: float) -> list[float]:
    return [_MIDDLE + (index - (count - 1) / 2) * gap for index in range(count)]


# Games with a board: a portrait above its plate, with the cards fanned beside it.

_SEATS_ON_A_SIDE = {2: 0, 3: 0, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3}
_TOP_GAP = {1: 0, 2: 400, 3: 280, 4: 226}
_SIDE_SEATS = {  # portrait, way of the cards, bet and marker, from the bottom up
    0: (),
    1: (((100, 300), 1, (300, 385), (205, 400)),),
    2: (((160, 474), 1, (350, 432), (268, 524)), ((116, 228), 1, (315, 286), (208, 294))),
    3: (
        ((240, 525), -1, (365, 432), (322, 488)),
        ((92, 388), 1, (285, 384), (186, 448)),
        ((108, 228), 1, (295, 288), (198, 287)),
    ),
}


def _plan_fans(chairs: int, hand_size: int, spread: _Spread) -> Layout:
    on_a_side = _SEATS_ON_A_SIDE[chairs]
    on_top = chairs - 1 - 2 * on_a_side
    left = [
        _fan_place(spread(*portrait), side, spread(*bet), spread(*marker))
        for portrait, side, bet, marker in _SIDE_SEATS[on_a_side]
    ]
    if on_a_side == 3:  # the middle seat's bubble would cover the tag of the seat above
        left[1] = replace(left[1], crowded_bubble=left[1].portrait.moved(130, -40))
    top = [_top_fan_place(spread(x, 90)) for x in _across_the_top(on_top, _TOP_GAP[on_top])]
    hand = spread(_MIDDLE, 536)
    reach = 112 if hand_size <= 2 else 136  # half the width of your cards
    portrait = hand.moved(-reach - 76, -12)
    home = replace(
        _fan_place(portrait, 1, hand.moved(140, -100), portrait.moved(72, -84)),
        cards=hand,
        card_width=104,
    )
    board = spread(_MIDDLE, 354)
    return Layout(
        size=spread.size,
        in_rows=False,
        home=0,
        places=_clockwise(home, left, top, spread.size.x),
        table=spread.box(88, 106, 594),
        dealer=board.moved(0, -120),
        pot=board.moved(0, -92),
        board=board,
        board_card_width=80,
        banner=board.moved(0, -111),
        logo=board.moved(0, 80),
        hand_name=hand.moved(reach + 100, 42),
    )


def _fan_place(portrait: Point, side: int, bet: Point, marker: Point) -> Place:
    return Place(
        portrait=portrait,
        plate=portrait.moved(0, 54),
        cards=portrait.moved(side * 36, -4),
        cards_side=side,
        card_width=50,
        bubble=portrait.moved(0, -42),
        crowded_bubble=portrait.moved(0, -42),
        tail=Tail.DOWN,
        bet=bet,
        marker=marker,
        tag=portrait.moved(0, 87),
    )


def _top_fan_place(portrait: Point) -> Place:
    place = _fan_place(portrait, -1, portrait.moved(8, 122), portrait.moved(-90, 86))
    beside, lower = portrait.moved(41, -6), portrait.moved(PLATE[0] / 2, 50)
    return replace(place, bubble=beside, crowded_bubble=lower, tail=Tail.LEFT)


# Games with up cards: a wide plate, and the whole hand in a row on the felt.

_ROW_SEATS = {  # chairs: in the bottom corners, at the sides, across the top
    2: (False, False, 1),
    3: (False, False, 2),
    4: (False, True, 1),
    5: (False, True, 2),
    6: (True, False, 3),
    7: (True, True, 2),
    8: (True, True, 3),
}


def _plan_rows(chairs: int, spread: _Spread) -> Layout:
    corners, sides, on_top = _ROW_SEATS[chairs]
    lower = [_row_place(spread(282, 585), -1)] if corners else []
    upper = [_row_place(spread(x, 86), 1) for x in _across_the_top(on_top, 345)]
    left = [_side_row_place(spread(228, 378), 1)] if sides else []
    right = [_side_row_place(spread(WIDTH - 228, 378), -1)] if sides else []
    last = [_row_place(spread(WIDTH - 282, 585), -1)] if corners else []
    home = _row_place(spread(_MIDDLE, 585), -1, card_width=66)
    middle = spread(_MIDDLE, 310)
    return Layout(
        size=spread.size,
        in_rows=True,
        home=0,
        places=(home, *lower, *left, *upper, *right, *last),
        table=spread.box(24, 84, 610),
        dealer=middle.moved(0, 10),
        pot=middle.moved(0, -10),
        board=middle.moved(0, 76),
        board_card_width=54,
        banner=middle.moved(0, -16),
        logo=middle.moved(0, 56),
        hand_name=home.tag,
    )


def _row_place(middle: Point, inward: int, card_width: float = 54) -> Place:
    """`inward` is 1 when the felt lies below the plate, and -1 when it lies above."""
    height = card_width * CARD_SHAPE
    row = middle.moved(0, inward * (44 + height / 2) - 5)
    beyond = row.moved(0, inward * (height / 2 + 8) + 6)
    bubble = beyond.moved(-92, -inward * 5)
    return Place(
        portrait=middle.moved(-118),
        plate=middle.moved(16),
        cards=row.moved(-3 * ROW_STEP * card_width),
        card_width=card_width,
        bubble=bubble,
        crowded_bubble=bubble,
        tail=Tail.UP if inward > 0 else Tail.DOWN,
        bet=beyond.moved(95, inward * 22),
        marker=beyond,
        tag=beyond.moved(40, inward * 8),
    )


def _side_row_place(middle: Point, inward: int) -> Place:
    place, beside = _row_place(middle, -1), middle.moved(inward * 156)
    return replace(
        place,
        bubble=beside,
        crowded_bubble=beside,
        tag=place.tag.moved(-inward * 80 - 40),
        tail=Tail.LEFT if inward > 0 else Tail.RIGHT,
        bet=middle.moved(inward * 218, -42),
    )
