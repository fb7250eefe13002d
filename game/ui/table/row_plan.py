"""Seats for games with up cards: a wide plate, and the whole hand in a row on the felt."""

from dataclasses import replace

from game.ui.art.props import CARD_SHAPE
from game.ui.table.layout import ROW_STEP, Layout, Place, Point, Tail
from game.ui.table.plot import UPRIGHT, Plot

_LEVEL_SEATS = {  # chairs: in the bottom corners, at the sides, across the top
    2: (False, False, 1),
    3: (False, False, 2),
    4: (False, True, 1),
    5: (False, True, 2),
    6: (True, False, 3),
    7: (True, True, 2),
    8: (True, True, 3),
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


def plan_rows(chairs: int, plot: Plot) -> Layout:
    if plot.paper is UPRIGHT:
        rail, height = (24, 44, 1322), _UPRIGHT_SEATS[chairs][0]
        home, others = 1297, _upright_places(chairs, plot)
    else:
        rail, height = (24, 84, 610), 310
        home, others = 585, _level_places(chairs, plot)
    yours = _place(plot(plot.middle, home), -1, card_width=66)
    middle = plot(plot.middle, height)
    return Layout(
        room=plot.room,
        zoom=plot.zoom,
        in_rows=True,
        home=0,
        places=(yours, *others),
        table=plot.box(*rail),
        dealer=middle.moved(0, 10),
        pot=middle.moved(0, -10),
        board=middle.moved(0, 76),
        board_card_width=54,
        banner=middle.moved(0, -16),
        logo=middle.moved(0, 56),
        hand_name=yours.tag,
    )


def _level_places(chairs: int, plot: Plot) -> list[Place]:
    corners, sides, on_top = _LEVEL_SEATS[chairs]
    places = [_place(at, 1) for at in plot.across(on_top, 345, 86)]
    if sides:
        places = [_side_place(plot(228, 378), 1), *places, _side_place(plot.opposite(228, 378), -1)]
    if corners:
        places = [_place(plot(282, 585), -1), *places, _place(plot.opposite(282, 585), -1)]
    return places


def _upright_places(chairs: int, plot: Plot) -> list[Place]:
    middle, pairs = _UPRIGHT_SEATS[chairs]
    places = [] if chairs % 2 else [_place(plot(plot.middle, 46), 1)]
    for y in reversed(pairs):
        inward = 1 if y < middle else -1
        places = [_place(plot(200, y), inward), *places, _place(plot.opposite(200, y), inward)]
    return places


def _place(middle: Point, inward: int, card_width: float = 54) -> Place:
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


def _side_place(middle: Point, inward: int) -> Place:
    place, beside = _place(middle, -1), middle.moved(inward * 156)
    return replace(
        place,
        bubble=beside,
        crowded_bubble=beside,
        tag=place.tag.moved(-inward * 80 - 40),
        tail=Tail.LEFT if inward > 0 else Tail.RIGHT,
        bet=middle.moved(inward * 218, -36),
    )
