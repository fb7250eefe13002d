"""Where everything stands during an all-in, for any game, number of hands and shape of window."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.rules.variants import Variant
from game.ui.art.props import CARD_SHAPE
from game.ui.drawing.box import DESIGN_SIZE, UPRIGHT_SIZE, Box
from game.ui.table.layout import FeltPoint

# One contender at full size: a face, the hand beside it, and under that a line of words.
_FACE, _CARD, _GAP, _HEIGHT, _LINE = 164, 124, 16, 196, 30
_DUEL_WIDTH = 452
_BOARD_STEP = 1.12  # from one card to the next, in widths


@dataclass(frozen=True, slots=True)
class Corner:
    """One contender's part of the stage."""

    face: FeltPoint
    diameter: float
    cards: tuple[FeltPoint, ...]
    card_width: float
    is_fanned: bool
    words: FeltPoint
    words_width: float


@dataclass(frozen=True, slots=True, kw_only=True)
class StageLayout:
    corners: tuple[Corner, ...]
    horizon: float  # where the table's rail crosses the window
    title: FeltPoint
    title_size: float
    pot: FeltPoint
    chips: FeltPoint | None
    bar: FeltPoint
    width: float  # of the bar
    board: FeltPoint
    board_card_width: float
    prompt: FeltPoint
    outs: FeltPoint
    outs_width: float  # at most

    def board_card(self, index: int, count: int) -> FeltPoint:
        return self.board.moved((index - (count - 1) / 2) * _BOARD_STEP * self.board_card_width)


@lru_cache(maxsize=4)
def stage_layout(variant: Variant, hands: int, window: tuple[float, float]) -> StageLayout:
    is_upright = round(window[0]) < DESIGN_SIZE[0]
    frame = Box((0, 0), window).centred(*(UPRIGHT_SIZE if is_upright else DESIGN_SIZE))
    at = FeltPoint(frame.centerx, frame.top).moved
    has_board, size = bool(variant.board_size), variant.hand_size
    is_duel = hands == 2 and has_board and not is_upright
    if is_upright:
        top, bar, board, board_card = 250, 800 if has_board else 1030, 960, 118
        title, pot, prompt, outs = at(0, 84), at(0, 196), at(0, 1140), at(0, 1280)
    else:
        bar = 542 if not has_board else 312 if hands <= 3 else 372
        top, board, board_card = 92, (bar + 616) // 2, 110 if hands <= 3 else 92
        title, pot, outs = at(0, 46), at(-440, 48), at(0, 646)
        prompt = at(478, board) if has_board else at(470, 50)
    gallery = Box(frame.x + 20, frame.y + top, frame.w - 40, bar - 36 - top)
    if is_duel:
        title, pot = at(0, 74), at(0, 172)
        left, _, right = gallery.move(0, -56).columns(_DUEL_WIDTH, None, _DUEL_WIDTH)
        left.h = right.h = _HEIGHT + _LINE + 14
        corners = _corner(left, size, 1, tight=True), _corner(right, size, 1, -1, tight=True)
    return StageLayout(
        corners=corners if is_duel else _gallery(gallery, hands, size),
        horizon=frame.y + (bar - 30 if has_board else top + 20),
        title=title,
        title_size=84 if is_duel or is_upright else 60,
        pot=pot,
        chips=at(0, 246) if is_duel else None,
        bar=at(0, bar),
        width=frame.w - 72,
        outs_width=frame.w - (72 if is_upright else 250),
        board=at(0, board) if has_board else prompt.moved(-170),  # stud's one common card
        board_card_width=board_card if has_board else 56,
        prompt=prompt,
        outs=outs,
    )


def _gallery(room: Box, hands: int, size: int) -> tuple[Corner, ...]:
    """In as many rows as lets them be largest."""

    def cell(across: int) -> Box:
        return Box(0, 0, room.w / across, room.h / math.ceil(hands / across))

    def zoom(across: int) -> float:
        box = cell(across)
        return min(1, (box.w - _GAP) / _natural_width(size), (box.h - _LINE) / _HEIGHT)

    across = max(range(1, hands + 1), key=zoom)
    corners = []
    for place in range(hands):
        row, column = divmod(place, across)
        box, in_row = cell(across), min(across, hands - row * across)
        box.topleft = room.centerx + (column - in_row / 2) * box.w, room.y + row * box.h
        corners.append(_corner(box, size, zoom(across)))
    return tuple(corners)


def _step(size: int) -> float:
    """From one card of a hand to the next, in widths."""
    return 0.86 if size <= 2 else 0.62


def _natural_width(size: int) -> float:
    return _FACE + _GAP + _CARD * (1 + _step(size) * (size - 1))


def _corner(box: Box, size: int, zoom: float, side: int = 1, *, tight: bool = False) -> Corner:
    """The face is on the left, or with a `side` of -1 on the right. `tight` shrinks the cards."""
    face, gap, spread = zoom * _FACE, zoom * _GAP, 1 + _step(size) * (size - 1)
    card = min(zoom * _CARD, (box.w - face - gap) / spread) if tight else zoom * _CARD
    middle = FeltPoint(box.centerx, box.centery - _LINE / 2)
    hand = middle.moved(side * (face + gap) / 2)
    offsets = ((index - (size - 1) / 2) * _step(size) * card for index in range(size))
    is_small = card * spread < 240  # then its words run under the face too
    return Corner(
        face=middle.moved(-side * (card * spread + gap) / 2, -0.08 * face),
        diameter=face,
        cards=tuple(map(hand.moved, offsets)),
        card_width=card,
        is_fanned=size <= 2,
        words=(middle if is_small else hand).moved(0, zoom * _CARD * CARD_SHAPE / 2 + 22),
        words_width=box.w - _GAP if is_small else card * spread + 2 * gap,
    )
