"""Seats for games with up cards: a wide plate, and the whole hand in a row on the felt."""

from dataclasses import replace
from typing import NamedTuple

from game.ui.art.props import CARD_SHAPE
from game.ui.table.layout import ROW_STEP, FeltPoint, Place, TableLayout, Tail
from game.ui.table.seating.paper import UPRIGHT, Projection


class _RowPlan(NamedTuple):
    """On level paper. The fewer that sit, the lower the table, and the more room shows."""

    on_top: int  # how many
    top: float
    side: tuple[float, float] | None = None  # the place on the left
    has_corners: bool = False  # at the bottom


_LEVEL_SEATS = {
    2: _RowPlan(1, 160),
    3: _RowPlan(2, 160),
    4: _RowPlan(1, 160, side=(160, 446)),
    5: _RowPlan(2, 160, side=(160, 446)),
    6: _RowPlan(3, 160, has_corners=True),
    7: _RowPlan(2, 114, side=(228, 400), has_corners=True),
    8: _RowPlan(3, 108, side=(228, 400), has_corners=True),
}
_UPRIGHT_SEATS = {  # chairs: the middle's height, and that of each pair from the bottom up
    2: (640, ()),
    3: (680, (260,)),
    4: (700, (370,)),
    5: (620, (1030, 240)),
    6: (660, (1040, 330)),
    7: (690, (1050, 410, 170)),
    8: (728, (1070, 476, 264)),
}


def row_layout(chairs: int, project: Projection) -> TableLayout:
    if project.paper is UPRIGHT:
        rail: tuple[float, float, float] = 56, 60, 1310
        height: float = _UPRIGHT_SEATS[chairs][0]
        home, others = 1297, _upright_places(chairs, project)
    else:
        plan = _LEVEL_SEATS[chairs]
        rail, height = (96, plan.top + 14, 600), plan.top + 213
        home, others = 592, _level_places(plan, project)
    yours = _row_place(project(project.middle, home), -1, card_width=66)
    middle = project(project.middle, height)
    return TableLayout(
        room=project.room,
        zoom=project.zoom,
        in_rows=True,
        portrait_diameter=70,
        home=0,
        places=(yours, *others),
        table=project.box(*rail),
        dealer=middle.moved(0, 10),
        pot=middle.moved(0, -10),
        board=middle.moved(0, 82),
        board_card_width=54,
        banner=middle.moved(0, -2),
        logo=middle.moved(0, 56),
        hand_name=yours.tag,
    )


def _level_places(plan: _RowPlan, project: Projection) -> list[Place]:
    places = [_row_place(at, 1) for at in project.across(plan.on_top, 330, plan.top)]
    if plan.side:
        places = [
            _row_side_place(project(*plan.side), 1),
            *places,
            _row_side_place(project.opposite(*plan.side), -1),
        ]
    if plan.has_corners:
        places = [
            _row_place(project(296, 592), -1),
            *places,
            _row_place(project.opposite(296, 592), -1),
        ]
    return places


def _upright_places(chairs: int, project: Projection) -> list[Place]:
    middle, pairs = _UPRIGHT_SEATS[chairs]
    places = [] if chairs % 2 else [_row_place(project(project.middle, 46), 1)]
    for y in reversed(pairs):
        inward = 1 if y < middle else -1
        places = [
            _row_place(project(200, y), inward),
            *places,
            _row_place(project.opposite(200, y), inward),
        ]
    return places


def _row_place(middle: FeltPoint, inward: int, card_width: float = 54) -> Place:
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
        tag=beyond.moved(40, 8 if inward > 0 else -15),
    )


def _row_side_place(middle: FeltPoint, inward: int) -> Place:
    place, beside = _row_place(middle, -1), middle.moved(inward * 156)
    return replace(
        place,
        bubble=beside,
        crowded_bubble=beside,
        tag=place.tag.moved(-inward * 80 - 40),
        tail=Tail.LEFT if inward > 0 else Tail.RIGHT,
        bet=middle.moved(inward * 218, -36),
    )
