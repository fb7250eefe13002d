"""The values of many hands at once."""

import numpy as np

from game.engine.cardsets import CardSet, Ints
from game.engine.slots import MOST_CARDS
from game.engine.tables import value_tables
from game.rules.variants import Variant


def hand_values(variant: Variant, holes: Ints, board: CardSet = 0) -> Ints:
    """Each hole's value under each of the game's rankings, as `[ranking, hole]`.

    The greater value wins. It is 0 for no qualifying low, and for a hole that shares a card with
    the board.
    """
    from game.engine.kernels.values import fill_values

    held, shared = np.bitwise_count(holes), board.bit_count()
    if variant.hole_cards_used:
        complete = (held == variant.hand_size) & (3 <= shared <= variant.board_size)
    else:
        complete = (held + shared >= 5) & (held + shared <= MOST_CARDS)
    if not complete.all():
        raise ValueError(f"these cards do not make a hand of {variant.name}")
    values = np.zeros((len(variant.rankings), len(holes)), np.int64)
    fill_values(value_tables(variant), np.ascontiguousarray(holes, np.int64), board, values)
    return values
