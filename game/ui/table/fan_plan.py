"""Seats for games with a board: a portrait above its plate, with the cards fanned beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ui.art.props import CARD_SHAPE
from game.ui.table.layout import WIDEST_PLATE, Layout, Place, Point, Tail
from game.ui.table.plot import LEVEL, UPRIGHT, Plot


class _Chair(NamedTuple):
    """One on the left. Those on the right mirror them."""

    portrait: tuple[float, float]
    bet: tuple[float, float]
    marker: tuple[float, float]
    cards_side: int = 1
    lean: float = 0
    is_hemmed_in: bool = False  # its bubble would cover the tag of the seat above


@dataclass(frozen=True, slots=True, kw_only=True)
class _Plan:
    rail: tuple[float, float, float]  # left, top and bottom
    top: float
    board: float
    board_card_width: float
    hand: float
    top_gaps: Mapping[int, float]  # by how many sit there
    sides: Mapping[int, tuple[_Chair, ...]]  # by the most chairs that it serves; from the bottom up


_PLANS = {
    LEVEL: _Plan(
        rail=(88, 106, 594),
        top=90,
        board=354,
        board_card_width=80,
        hand=536,
        top_gaps={1: 0, 2: 400, 3: 280, 4: 226},
        sides={
            3: (),
            5: (_Chair((100, 300), (304, 385), (202, 384)),),
            8: (
                _Chair((150, 459), (350, 432), (262, 518)),
                _Chair((116, 228), (315, 286), (214, 294)),
            ),
            11: (
                _Chair((252, 525), (362, 426), (336, 506), cards_side=-1, lean=1),
                _Chair((92, 388), (285, 378), (188, 446), is_hemmed_in=True),
                _Chair((108, 228), (295, 288), (204, 287)),
            ),
        },
    ),
    UPRIGHT: _Plan(
        rail=(72, 76, 1296),
        top=60,
        board=700,
        board_card_width=98,
        hand=1240,
        top_gaps={1: 0, 2: 290},
        sides={
            3: (),
            5: (_Chair((90, 440), (290, 490), (192, 520)),),
            7: (
                _Chair((90, 930), (290, 930), (192, 1000)),
                _Chair((90, 400), (290, 440), (192, 474)),
            ),
            9: (
                _Chair((104, 1040), (304, 1030), (206, 1100)),
                _Chair((88, 826), (288, 876), (190, 900)),
                _Chair((92, 370), (292, 410), (194, 444)),
            ),
            11: (
                _Chair((108, 1040), (308, 1030), (210, 1100)),
                _Chair((88, 836), (288, 876), (190, 910)),
                _Chair((88, 480), (288, 500), (190, 546)),
                _Chair((116, 262), (316, 316), (218, 340)),
            ),
        },
    ),
}


def plan_fans(chairs: int, hand_size: int, plot: Plot) -> Layout:
    plan = _PLANS[plot.paper]
    side = next(side for most, side in plan.sides.items() if chairs <= most)
    on_top = chairs - 1 - 2 * len(side)
    left = [_side_place(chair, plot) for chair in side]
    top = [_top_place(at) for at in plot.across(on_top, plan.top_gaps[on_top], plan.top)]
    right = [_mirrored(place, plot.room.w) for place in reversed(left)]
    hand, board = plot(plot.middle, plan.hand), plot(plot.middle, plan.board)
    reach = 112 if hand_size <= 2 else 136  # half the width of your cards
    edge = plan.board_card_width * CARD_SHAPE / 2
    return Layout(
        room=plot.room,
        zoom=plot.zoom,
        in_rows=False,
        home=0,
        places=(_home_place(hand, reach), *left, *top, *right),
        table=plot.box(*plan.rail),
        dealer=board.moved(0, -edge - 64),
        pot=board.moved(0, -edge - 36),
        board=board,
        board_card_width=plan.board_card_width,
        banner=board.moved(0, -edge - 55),
        logo=board.moved(0, edge + 24),
        hand_name=hand.moved(reach + 92, 42),
    )


def _place(portrait: Point, side: int, bet: Point, marker: Point) -> Place:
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


def _home_place(hand: Point, reach: float) -> Place:
    portrait = hand.moved(-reach - 4 - WIDEST_PLATE / 2, -12)
    place = _place(portrait, 1, hand.moved(132, -100), portrait.moved(80, -86))
    return replace(place, cards=hand, card_width=104)


def _side_place(chair: _Chair, plot: Plot) -> Place:
    portrait = plot(*chair.portrait)
    place = _place(portrait, chair.cards_side, plot(*chair.bet), plot(*chair.marker))
    place = replace(place, lean=chair.lean)
    return replace(place, crowded_bubble=portrait.moved(130, -40)) if chair.is_hemmed_in else place


def _top_place(portrait: Point) -> Place:
    place = _place(portrait, -1, portrait.moved(8, 122), portrait.moved(-96, 85))
    beside, lower = portrait.moved(41, -6), portrait.moved(WIDEST_PLATE / 2, 60)
    return replace(place, bubble=beside, crowded_bubble=lower, tail=Tail.LEFT)


def _mirrored(place: Place, width: float) -> Place:
    def across(point: Point) -> Point:
        return Point(width - point.x, point.y)

    return replace(
        place,
        portrait=across(place.portrait),
        plate=across(place.plate),
        cards=across(place.cards),
        cards_side=-place.cards_side,
        bubble=across(place.bubble),
        crowded_bubble=across(place.crowded_bubble),
        lean=-place.lean,
        bet=across(place.bet),
        marker=across(place.marker),
        tag=across(place.tag),
    )
