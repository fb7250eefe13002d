"""What beats what, for every game in the room."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache
from itertools import combinations
from math import inf

from game.cards.card import ACE, EIGHT, SIX, TWO, Cards, rank_of, suit_of


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


class Ranking(StrEnum):
    HIGH = "high"
    SHORT_DECK = "short deck"
    SHORT_DECK_WRAPAROUND = "short deck with wraparound"
    EIGHT_LOW = "eight or better"
    RAZZ_LOW = "razz"

    @property
    def is_low(self) -> bool:
        return self in (Ranking.EIGHT_LOW, Ranking.RAZZ_LOW)

    @property
    def categories(self) -> tuple[Category, ...]:
        """From the humblest up. With 36 cards a flush is rarer than a full house."""
        order = list(Category)
        if self in (Ranking.SHORT_DECK, Ranking.SHORT_DECK_WRAPAROUND):
            order[Category.FLUSH], order[Category.FULL_HOUSE] = Category.FULL_HOUSE, Category.FLUSH
        return tuple(order)


@dataclass(frozen=True, slots=True)
class HandValue:
    ranking: Ranking
    category: Category
    strength: int  # under one ranking the greater wins, at low too
    cards: Cards  # those that play, the most telling first

    @property
    def ranks(self) -> tuple[int, ...]:
        return tuple(rank_of(card) for card in self.cards)


@dataclass(frozen=True, slots=True)
class Pattern:
    """What a hand is worth, whichever suits it is in."""

    strength: int
    category: Category
    ranks: tuple[int, ...]  # the most telling first


_BY_SHAPE = {
    (4,): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3,): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2,): Category.PAIR,
    (): Category.HIGH_CARD,
}


def height(rank: int, ranking: Ranking) -> int:
    """A rank's place from 0 to 12: at low the ace is the smallest."""
    return (rank + 1) % 13 if ranking.is_low else rank


@cache
def _straights(ranking: Ranking) -> dict[frozenset[int], tuple[int, ...]]:
    """Every straight, top card first, by its set of ranks."""
    ladder = list(range(TWO if ranking is Ranking.HIGH else SIX, ACE + 1))
    wrapped = 4 if ranking is Ranking.SHORT_DECK_WRAPAROUND else 1
    ladder = ladder[-wrapped:] + ladder
    runs = (ladder[start : start + 5] for start in range(len(ladder) - 4))
    return {frozenset(run): tuple(reversed(run)) for run in runs}


@cache
def pattern_of(ranking: Ranking, ranks: tuple[int, ...], flush: bool) -> Pattern | None:
    """Judge up to five ranks, given in rising order. None is a low that does not qualify."""
    counts = Counter(ranks)
    category = _BY_SHAPE[tuple(count for _, count in counts.most_common() if count > 1)]
    order = tuple(sorted(ranks, key=lambda r: (counts[r], height(r, ranking)), reverse=True))
    if ranking is Ranking.EIGHT_LOW:
        too_high = height(order[0], ranking) > height(EIGHT, ranking)
        if len(counts) < 5 or too_high:
            return None
    if not ranking.is_low:
        if run := _straights(ranking).get(frozenset(ranks)):
            category, order = Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT, run
        elif flush:
            category = Category.FLUSH
    strength = ranking.categories.index(category)
    for place in range(5):
        strength = 16 * strength + (height(order[place], ranking) if place < len(order) else 0)
    return Pattern(-strength if ranking.is_low else strength, category, order)


def best_hand(
    ranking: Ranking, hole: Cards, board: Cards = (), hole_cards_used: int | None = None
) -> HandValue | None:
    """The best five cards, or all of them while there are fewer. None is no qualifying low.

    With `hole_cards_used`, exactly that many come from the hand, as in Omaha.
    """
    best: tuple[Pattern, Cards] | None = None
    for cards in _candidates(ranking, hole, board, hole_cards_used):
        flush = len(cards) == 5 and len(set(map(suit_of, cards))) == 1
        pattern = pattern_of(ranking, tuple(sorted(map(rank_of, cards))), flush)
        if pattern and (best is None or pattern.strength > best[0].strength):
            best = pattern, cards
    if best is None:
        return None
    pattern, cards = best
    in_order = sorted(cards, key=lambda card: (pattern.ranks.index(rank_of(card)), -card))
    return HandValue(ranking, pattern.category, pattern.strength, tuple(in_order))


def _candidates(
    ranking: Ranking, hole: Cards, board: Cards, hole_cards_used: int | None
) -> Iterator[Cards]:
    if hole_cards_used is not None:
        for own in combinations(hole, hole_cards_used):
            for shared in combinations(board, min(5 - hole_cards_used, len(board))):
                yield own + shared
    elif cards := sorted(board + hole, key=rank_of):  # the board first, so that it plays on a tie
        size = min(5, len(cards))
        worth = list(map(_unsuited_strength(ranking), combinations(map(rank_of, cards), size)))
        yield list(combinations(cards, size))[worth.index(max(worth))]
        suits = list(map(suit_of, cards))
        if suits.count(longest := max(suits, key=suits.count)) >= 5:
            yield from combinations([card for card in cards if suit_of(card) == longest], 5)


@cache
def _unsuited_strength(ranking: Ranking) -> Callable[[tuple[int, ...]], float]:
    """One memo for each ranking, which `map` can then run through without calling Python."""

    @cache
    def strength(ranks: tuple[int, ...]) -> float:
        pattern = pattern_of(ranking, ranks, False)
        return pattern.strength if pattern else -inf

    return strength
