"""Seats for games with a board: a portrait above its plate, with the cards fanned beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import copysign
from typing import NamedTuple

from game.ui.art.props import CARD_SHAPE
from game.ui.table.layout import WIDEST_PLATE, FeltPoint, Place, TableLayout, Tail
from game.ui.table.seating.paper import UPRIGHT, Paper, Projection

_PLATE_DROP = 14  # from the foot of a portrait to the middle of its plate
_OPPOSITE_TAILS = {Tail.LEFT: Tail.RIGHT, Tail.RIGHT: Tail.LEFT}


class _Chair(NamedTuple):
    """One on the left. Those on the right mirror them."""

    portrait: tuple[float, float]
    bet: tuple[float, float]
    marker: tuple[float, float]
    cards_side: int = 1
    lean: float = 0
    is_hemmed_in: bool = False  # its bubble would cover the tag of the seat above


@dataclass(frozen=True, slots=True, kw_only=True)
class _FanPlan:
    face: float  # a portrait's diameter
    rail: tuple[float, float, float]  # left, top and bottom
    top: float
    board: float
    board_card_width: float = 80
    banner: float
    hand: float
    top_gaps: Mapping[int, float]  # by how many sit there
    sides: Mapping[int, tuple[_Chair, ...]]  # by the most chairs that it serves; from the bottom up
    bets_beside_top_plates: bool = False  # and not below them


# A few players sit low and close, under the venue's sign. The banner takes the sign's place.
_FEW = _FanPlan(
    face=104,
    rail=(156, 228, 592),
    top=189,
    board=408,
    banner=90,
    hand=543,
    top_gaps={1: 0, 2: 460},
    sides={
        3: (),
        5: (_Chair((170, 372), (338, 440), (272, 490)),),
        6: (
            _Chair((170, 438), (335, 376), (272, 500)),
            _Chair((226, 232), (385, 325), (336, 284)),
        ),
    },
    bets_beside_top_plates=True,
)
_MANY = _FanPlan(
    face=80,
    rail=(112, 190, 592),
    top=146,
    board=408,
    banner=298,
    hand=543,
    top_gaps={2: 400, 3: 240, 4: 226},
    sides={
        8: (
            _Chair((140, 440), (325, 382), (246, 498)),
            _Chair((128, 256), (325, 322), (228, 316)),
        ),
        11: (
            _Chair((246, 531), (342, 430), (312, 512), cards_side=-1, lean=1),
            _Chair((88, 400), (300, 382), (190, 456), is_hemmed_in=True),
            _Chair((90, 241), (296, 320), (192, 300)),
        ),
    },
)
_MANY_LONG_HANDS = replace(_MANY, top=104, rail=(112, 150, 592))  # so that all can be shown
_STANDING = _FanPlan(
    face=80,
    rail=(84, 104, 1296),
    top=60,
    board=700,
    board_card_width=98,
    banner=576,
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
)


def _fan_plan(chairs: int, hand_size: int, paper: Paper) -> _FanPlan:
    if paper is UPRIGHT:
        return _STANDING
    if chairs <= max(_FEW.sides):
        return _FEW
    return _MANY_LONG_HANDS if hand_size > 2 and chairs == max(_MANY.sides) else _MANY


def fan_layout(chairs: int, hand_size: int, project: Projection) -> TableLayout:
    plan, middle = _fan_plan(chairs, hand_size, project.paper), project.room.centerx
    side = next(side for most, side in plan.sides.items() if chairs <= most)
    on_top = chairs - 1 - 2 * len(side)
    left = [_fan_side_place(chair, plan.face, project) for chair in side]
    top = [
        _top_place(at, plan, middle)
        for at in project.across(on_top, plan.top_gaps[on_top], plan.top)
    ]
    if plan.bets_beside_top_plates and on_top == 2:
        top[1] = _mirrored(top[0], middle)
    right = [_mirrored(place, middle) for place in reversed(left)]
    hand, board = project(project.middle, plan.hand), project(project.middle, plan.board)
    reach = 112 if hand_size <= 2 else 136  # half the width of your cards
    edge = plan.board_card_width * CARD_SHAPE / 2
    return TableLayout(
        room=project.room,
        zoom=project.zoom,
        in_rows=False,
        portrait_diameter=plan.face,
        home=0,
        places=(_home_place(hand, reach, plan.face), *left, *top, *right),
        table=project.box(*plan.rail),
        dealer=board.moved(0, -edge - 44),
        pot=board.moved(0, -edge - 28),
        board=board,
        board_card_width=plan.board_card_width,
        banner=project(project.middle, plan.banner),
        logo=hand.moved(reach + 104, -50),
        hand_name=hand.moved(reach + 94, 24),
    )


def _fan_place(
    portrait: FeltPoint, face: float, side: int, bet: FeltPoint, marker: FeltPoint
) -> Place:
    plate, above = portrait.moved(0, face / 2 + _PLATE_DROP), portrait.moved(0, -face / 2 - 2)
    return Place(
        portrait=portrait,
        plate=plate,
        cards=portrait.moved(side * (face / 2 - 4), -4),
        cards_side=side,
        card_width=50,
        bubble=above,
        crowded_bubble=above,
        tail=Tail.DOWN,
        bet=bet,
        marker=marker,
        tag=plate.moved(0, 33),
    )


def _home_place(hand: FeltPoint, reach: float, face: float) -> Place:
    portrait = hand.moved(-reach - 4 - WIDEST_PLATE / 2, 42 - _PLATE_DROP - face / 2)
    marker, beside = portrait.moved(-face / 2 - 16, -36), portrait.moved(-face / 2 - 1, 20)
    place = _fan_place(portrait, face, 1, hand.moved(reach + 78, -52), marker)
    return replace(
        place, cards=hand, card_width=104, bubble=beside, crowded_bubble=beside, tail=Tail.RIGHT
    )


def _fan_side_place(chair: _Chair, face: float, project: Projection) -> Place:
    portrait, bet, marker = project(*chair.portrait), project(*chair.bet), project(*chair.marker)
    place = replace(_fan_place(portrait, face, chair.cards_side, bet, marker), lean=chair.lean)
    return replace(place, crowded_bubble=portrait.moved(130, -40)) if chair.is_hemmed_in else place


def _top_place(portrait: FeltPoint, plan: _FanPlan, middle: float) -> Place:
    beside = portrait.moved(plan.face / 2 + 1, -6)
    if plan.bets_beside_top_plates:
        bet, marker, crowded = portrait.moved(152, 84), portrait.moved(-102, 86), beside
    else:
        bet, marker = portrait.moved(0, 122), portrait.moved(copysign(94, middle - portrait.x), 89)
        crowded = portrait.moved(WIDEST_PLATE / 2, 60)
    place = _fan_place(portrait, plan.face, -1, bet, marker)
    return replace(place, bubble=beside, crowded_bubble=crowded, tail=Tail.LEFT)


def _mirrored(place: Place, middle: float) -> Place:
    def across(point: FeltPoint) -> FeltPoint:
        return FeltPoint(2 * middle - point.x, point.y)

    return replace(
        place,
        portrait=across(place.portrait),
        plate=across(place.plate),
        cards=across(place.cards),
        cards_side=-place.cards_side,
        bubble=across(place.bubble),
        crowded_bubble=across(place.crowded_bubble),
        tail=_OPPOSITE_TAILS.get(place.tail, place.tail),
        lean=-place.lean,
        bet=across(place.bet),
        marker=across(place.marker),
        tag=across(place.tag),
    )
