"""Kinds of hand, as players group a range: top pair, flush draws, suited aces."""

from enum import StrEnum
from functools import lru_cache

from game.cards.card import ACE, RANKS, Cards, rank_of, suit_of
from game.cards.draws import draws_of
from game.cards.names import telling_cards
from game.cards.ranking import Category
from game.cards.starting import COMBOS
from game.rules.variants import HOLDEM

_TEN = RANKS.index("T")
_WIDEST_CONNECTOR = 2  # ranks apart


class HandKind(StrEnum):
    """Roughly from the best down. The values are stored."""

    FULL_HOUSE = "full house or better"
    FLUSH = "flush"
    STRAIGHT = "straight"
    TRIPS = "set or trips"
    TWO_PAIR = "two pair"
    OVERPAIR = "overpair"
    TOP_PAIR = "top pair"
    MIDDLE_PAIR = "middle pair"
    WEAK_PAIR = "weak pair"
    FLUSH_DRAW = "flush draw"
    STRAIGHT_DRAW = "straight draw"
    GUTSHOT = "gutshot"
    ACE_HIGH = "ace high"
    NOTHING = "no pair"

    BIG_PAIR = "big pair"
    SMALL_PAIR = "smaller pair"
    SUITED_ACE = "suited ace"
    SUITED_BROADWAY = "suited broadway"
    OFFSUIT_BROADWAY = "offsuit broadway"
    SUITED_CONNECTOR = "suited connector"
    OFFSUIT_ACE = "offsuit ace"
    OTHER_SUITED = "other suited"
    OTHER_OFFSUIT = "other offsuit"


def hand_kind(cards: Cards, board: Cards) -> HandKind:
    """A pair comes before a draw, and what the board makes by itself counts for nothing."""
    if not board:
        return _starting_kind(cards)
    made = HOLDEM.value(HOLDEM.rankings[0], cards, board)
    assert made
    shared = HOLDEM.value(HOLDEM.rankings[0], (), board) if len(board) == 5 else None
    own = {rank_of(card) for card in telling_cards(made) if card in cards}
    if own and not (
        shared and shared.category is made.category and _ranks(shared.cards) == _ranks(made.cards)
    ):
        if made.category >= Category.FULL_HOUSE:
            return HandKind.FULL_HOUSE
        if made.category >= Category.THREE_OF_A_KIND:
            return _MADE[made.category]
        if made.category is Category.TWO_PAIR and len(own) == 2:
            return HandKind.TWO_PAIR
        if made.category is not Category.HIGH_CARD:
            return _pair_kind(max(own), board)
    if len(board) < HOLDEM.board_size:
        draws = draws_of(made, cards, board, None)
        if draws.to_a_flush:
            return HandKind.FLUSH_DRAW
        if draws.straight_ranks:
            return HandKind.STRAIGHT_DRAW if len(draws.straight_ranks) > 1 else HandKind.GUTSHOT
    return HandKind.ACE_HIGH if ACE in map(rank_of, cards) else HandKind.NOTHING


_MADE = {
    Category.FLUSH: HandKind.FLUSH,
    Category.STRAIGHT: HandKind.STRAIGHT,
    Category.THREE_OF_A_KIND: HandKind.TRIPS,
}


@lru_cache(maxsize=8)
def kinds_on(board: Cards) -> tuple[HandKind | None, ...]:
    """For each of `COMBOS`; None for one that uses a card of the board."""
    seen = set(board)
    return tuple(hand_kind(combo, board) if seen.isdisjoint(combo) else None for combo in COMBOS)


def _ranks(cards: Cards) -> list[int]:
    return sorted(map(rank_of, cards))


def _pair_kind(rank: int, board: Cards) -> HandKind:
    top, *lower = sorted(set(map(rank_of, board)), reverse=True)
    if rank >= top:
        return HandKind.OVERPAIR if rank > top else HandKind.TOP_PAIR
    return HandKind.MIDDLE_PAIR if lower and rank >= lower[0] else HandKind.WEAK_PAIR


def _starting_kind(cards: Cards) -> HandKind:
    low, high = _ranks(cards)
    if low == high:
        return HandKind.BIG_PAIR if low >= _TEN else HandKind.SMALL_PAIR
    if suit_of(cards[0]) != suit_of(cards[1]):
        if low >= _TEN:
            return HandKind.OFFSUIT_BROADWAY
        return HandKind.OFFSUIT_ACE if high == ACE else HandKind.OTHER_OFFSUIT
    if high == ACE or low >= _TEN:
        return HandKind.SUITED_BROADWAY if low >= _TEN else HandKind.SUITED_ACE
    return HandKind.SUITED_CONNECTOR if high - low <= _WIDEST_CONNECTOR else HandKind.OTHER_SUITED
