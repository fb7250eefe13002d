"""The 169 kinds of two-card starting hand, written like `AA`, `AKs` and `72o`."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

from game.cards.card import FULL_DECK, RANKS, Card, rank_of, suit_of

StartingHand: TypeAlias = str
Combo: TypeAlias = tuple[Card, Card]


def starting_hand(first_rank: int, second_rank: int, *, suited: bool) -> StartingHand:
    low, high = sorted((first_rank, second_rank))
    return RANKS[high] + RANKS[low] + ("" if high == low else "s" if suited else "o")


def starting_hand_of(cards: Sequence[Card]) -> StartingHand:
    first, second = cards
    return starting_hand(rank_of(first), rank_of(second), suited=suit_of(first) == suit_of(second))


# Aces first, pairs on the diagonal, suited hands above it.
GRID: tuple[tuple[StartingHand, ...], ...] = tuple(
    tuple(starting_hand(row, column, suited=column < row) for column in reversed(range(13)))
    for row in reversed(range(13))
)
STARTING_HANDS: tuple[StartingHand, ...] = tuple(hand for row in GRID for hand in row)

# The lower card comes first. Arrays of weights for a range follow this order.
COMBOS: tuple[Combo, ...] = tuple(combinations(FULL_DECK, 2))
COMBOS_OF: dict[StartingHand, list[Combo]] = {hand: [] for hand in STARTING_HANDS}
for _combo in COMBOS:
    COMBOS_OF[starting_hand_of(_combo)].append(_combo)
