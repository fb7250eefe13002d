"""How good a first-round hand is, as a rank from 0, the best, to 1."""

from bisect import bisect
from functools import cache, lru_cache
from itertools import combinations

import numpy as np

from game.cards.card import ACE, QUEEN, SHORT_DECK, TEN, Cards, rank_of, suit_of
from game.cards.group_file import shipped_groups
from game.cards.groups import MOST_GROUPS
from game.cards.ranking import Ranking, height
from game.cards.starting import COMBOS, COMBOS_OF, StartingHand, ranked_hands, starting_hand_of
from game.engine.cardsets import CardSet, Ints, card_set
from game.engine.equity.rollout import Opponent, rollout
from game.engine.reading import holdings_of, strength_order
from game.rng import Rng
from game.rules.setup import Betting, HandSetup
from game.rules.variants import HOLDEM, Variant

_DEALS = 1000  # to weigh one hand of three or four cards
_YARDSTICK_HANDS = 400

# Shares of the pot that a hand is worth beyond its equity, since it wins big pots or gets out.
_PAIR_BONUS = 0.06
_SUITED_BONUS = 0.02
_CONNECTED_BONUS = 0.02
_STUD_LOW_BONUS = {3: 0.09, 4: 0.09, 5: 0.09, 6: 0.08, 7: 0.07, 8: 0.05}  # by the third lowest card
_OMAHA_LOW_BONUS = {2: 0.06, 3: 0.04, 4: 0.02}  # by the second; half without an ace
_BIG_CARDS_BONUS = (
    0.03  # at Omaha: for a big pair or a suited ace, and at hi-lo for four high cards
)


def starting_rank(setup: HandSetup, cards: Cards, seen: CardSet) -> float:
    """`seen` holds the up cards that the player has noticed."""
    if len(cards) == 2:
        return _two_card_ranks(setup.variant, _goes_by_groups(setup))[starting_hand_of(cards)]
    yardstick = _yardstick(setup.variant)
    return 1 - bisect(yardstick, _strength(setup.variant, cards, seen)) / len(yardstick)


def starting_order(setup: HandSetup, showing: CardSet) -> Ints:
    """The places of the game's holdings on the first street, weakest first."""
    street = setup.variant.streets[0]
    if street.down + street.up == 2:
        return _two_card_order(setup.variant, _goes_by_groups(setup))
    return strength_order(setup.variant, showing)


def playability(variant: Variant, cards: Cards) -> float:
    """What a starting hand gains over its equity while the stacks are deep."""
    if variant.rankings[-1].is_low:
        return _hi_lo_bonus(variant, cards) if len(variant.rankings) > 1 else 0.0
    gaps = [abs(rank_of(a) - rank_of(b)) for a, b in combinations(cards, 2)]
    if gaps == [0]:
        return _PAIR_BONUS
    closeness = sum(max(0, 4 - gap) / 3 for gap in gaps if gap) / len(gaps)
    if len(cards) > 3:
        return _omaha_bonus(cards, closeness)
    one_suit = len({suit_of(card) for card in cards}) == 1
    return (len(cards) - 1) * (_SUITED_BONUS * one_suit + _CONNECTED_BONUS * closeness)


def _omaha_bonus(cards: Cards, closeness: float) -> float:
    """For what can make the nuts: top set, the best flush, or the top end of a straight."""
    ranks, suits = [rank_of(card) for card in cards], [suit_of(card) for card in cards]
    has_big_pair = any(rank >= QUEEN and ranks.count(rank) == 2 for rank in ranks)
    has_suited_ace = any(rank_of(card) == ACE and suits.count(suit_of(card)) > 1 for card in cards)
    straights = 3 * _CONNECTED_BONUS * closeness * min(1.0, (min(ranks) + 1) / 4)
    return straights + _BIG_CARDS_BONUS * (has_big_pair + has_suited_ace / 2)


def _hi_lo_bonus(variant: Variant, cards: Cards) -> float:
    """For aces, or for a good low draw: once sure of half the pot, it plays for the rest free."""
    ranks = [rank_of(card) for card in cards]
    needed, bonus = (3, _STUD_LOW_BONUS) if variant.has_up_cards else (2, _OMAHA_LOW_BONUS)
    pips = sorted({1 + height(rank, Ranking.EIGHT_LOW) for rank in ranks})
    low = bonus.get(pips[needed - 1], 0.0) if len(pips) >= needed else 0.0
    if not variant.has_up_cards:
        low = low if ACE in ranks else low / 2
        if min(ranks) >= TEN:  # it scoops whenever there is no low
            low = 2 * _BIG_CARDS_BONUS
    return max(low, _PAIR_BONUS * (ranks.count(ACE) == 2))


def _goes_by_groups(setup: HandSetup) -> bool:
    is_limit = setup.stakes.betting is Betting.FIXED_LIMIT
    return setup.variant == HOLDEM and is_limit and len(setup.players) > 2


@cache
def _two_card_ranks(variant: Variant, by_groups: bool) -> dict[StartingHand, float]:
    shares = dict(ranked_hands(opponents=2, short_deck=variant.deck == SHORT_DECK))

    def strength(hand: StartingHand) -> tuple[int, float]:
        group = shipped_groups().of(hand) or MOST_GROUPS + 1
        return -group * by_groups, shares[hand] + playability(variant, COMBOS_OF[hand][0])

    ranks, better, total = {}, 0, len(holdings_of(variant))
    for hand in sorted(shares, key=strength, reverse=True):
        ranks[hand] = (better + len(COMBOS_OF[hand]) / 2) / total
        better += len(COMBOS_OF[hand])
    return ranks


@cache
def _two_card_order(variant: Variant, by_groups: bool) -> Ints:
    ranks = _two_card_ranks(variant, by_groups)
    hands = (starting_hand_of(combo) for combo in COMBOS)
    return np.argsort([-ranks[hand] for hand in hands if hand in ranks], kind="stable")


@cache
def _yardstick(variant: Variant) -> list[float]:
    """The strength of a sample of starting hands, in rising order."""
    size, rng = variant.streets[0].down + variant.streets[0].up, Rng(0).generator()
    hands = (tuple(rng.sample(variant.deck, size)) for _ in range(_YARDSTICK_HANDS))
    return sorted(_strength(variant, hand, 0) for hand in hands)


@lru_cache(maxsize=32)
def _strength(variant: Variant, cards: Cards, seen: CardSet) -> float:
    own, anyone = card_set(cards), Opponent(np.zeros(1, np.int64))
    share = rollout(variant, own, 0, seen, (anyone, anyone), _DEALS, seed=own).share
    return share + playability(variant, cards)
