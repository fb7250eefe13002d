"""Cards as the kernels hold them: a set is one integer, with 16 bits for each suit."""

from collections.abc import Iterable
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.cards.card import FULL_DECK, Card, Cards, rank_of, suit_of
from game.cards.starting import COMBOS

CardSet: TypeAlias = int
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Singles: TypeAlias = NDArray[np.float32]
Generator: TypeAlias = NDArray[np.uint64]  # one word of state, which each draw advances

SUIT_WIDTH = 16
ALL_RANKS = (1 << 13) - 1

_BITS = tuple(1 << (SUIT_WIDTH * suit_of(card) + rank_of(card)) for card in FULL_DECK)


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum([_BITS[card] for card in cards])


CARD_BITS: Ints = np.array(_BITS, np.int64)
COMBO_CARDS: Ints = np.array(COMBOS)
COMBO_SETS: Ints = np.array([card_set(combo) for combo in COMBOS], np.int64)


def stub(deck: Cards, without: CardSet = 0) -> Ints:
    """The cards still to be dealt, each as a set of one."""
    return np.array([_BITS[card] for card in deck if not _BITS[card] & without], np.int64)


def generator(seed: int) -> Generator:
    """Take the seed from `Rng.kernel_seed`, so that streams lie far apart."""
    return np.array([seed], np.uint64)


def subsets(cards: Ints, size: int) -> Ints:
    """Every set of so many of these cards. Those made of the first n cards come before the rest."""
    sets = np.zeros(1, np.int64)
    for held in range(size):
        sets = np.concatenate([sets[: comb(top, held)] | card for top, card in enumerate(cards)])
    return sets


def weight_met(weights: Floats | Singles, cards: NDArray[np.integer] = COMBO_CARDS) -> Floats:
    """For each combo, the weight of the combos that share no card with it."""
    by_card = np.bincount(cards.ravel(), weights.repeat(2))
    met: Floats = by_card.sum() / 2 - by_card[cards].sum(axis=1) + weights
    return np.where(met > 1e-9 * by_card.sum(), met, 0)
