"""A slot in a table for each way that up to seven cards can fall into ranks.

A hand's rank key counts its cards of each rank, in base 5: the seven small ranks in one field and
the six big ones in another. Keys add, so a board is summed once for all the players. Each big
field owns a row of slots. Small fields are numbered with the fewest cards first, so those that fit
beside a given big field come first and fill its row: a perfect hash with no gaps and no search.
"""

import numpy as np
from numpy.typing import NDArray

from game.engine.cardsets import ALL_RANKS, SUIT_WIDTH, Ints

MOST_CARDS = 7
SMALL_RANKS = 7
SMALL_WIDTH = 17
SMALL_FIELD = (1 << SMALL_WIDTH) - 1

RANK_KEYS: Ints = np.array(
    [5**rank for rank in range(SMALL_RANKS)]
    + [5**rank << SMALL_WIDTH for rank in range(13 - SMALL_RANKS)],
    np.int64,
)


def _cards_in_each_field(ranks: int) -> Ints:
    cards = np.zeros(1, np.int64)
    for _ in range(ranks):
        cards = np.add.outer(np.arange(5), cards).ravel()
    return cards


def _lay_out() -> tuple[NDArray[np.uint16], NDArray[np.uint32], int]:
    small, big = _cards_in_each_field(SMALL_RANKS), _cards_in_each_field(13 - SMALL_RANKS)
    columns = np.zeros(len(small), np.uint16)
    row_lengths = np.zeros(len(big), np.int64)
    numbered = 0
    for cards in range(MOST_CARDS + 1):
        fields = np.flatnonzero(small == cards)
        columns[fields] = numbered + np.arange(len(fields))
        numbered += len(fields)
        row_lengths[big == MOST_CARDS - cards] = numbered
    row_ends = row_lengths.cumsum()
    return columns, (row_ends - row_lengths).astype(np.uint32), int(row_ends[-1])


COLUMNS, ROW_STARTS, SLOTS = _lay_out()

_RANKS_HELD = np.arange(ALL_RANKS + 1)[:, None] >> np.arange(13) & 1
SUIT_KEYS = (_RANKS_HELD @ RANK_KEYS).astype(np.uint32)  # by the ranks held in one suit

# A table of values has up to three parts, one after the other.
FLUSHES = SLOTS  # by the ranks held in one suit; 0 for fewer than five
OMAHA_ROWS = FLUSHES + ALL_RANKS + 1  # a row for each board, a column for each two hole ranks
RANK_PAIRS = 13 * 14 // 2


def slots_of(keys: Ints) -> Ints:
    slots: Ints = ROW_STARTS[keys >> SMALL_WIDTH].astype(np.int64) + COLUMNS[keys & SMALL_FIELD]
    return slots


def rank_keys_of(sets: Ints) -> Ints:
    by_suit = SUIT_KEYS[sets[..., None] >> SUIT_WIDTH * np.arange(4) & ALL_RANKS]
    keys: Ints = by_suit.sum(axis=-1, dtype=np.int64)
    return keys
