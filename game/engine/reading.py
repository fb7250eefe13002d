"""Reading a seat's down cards from its betting, in any game.

A holding is a set of down cards. A range is a weight for each of a game's holdings.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from game.engine.cardsets import COMBO_SETS, CardSet, Floats, Ints, card_set, stub
from game.engine.policy import Policy, Pressure
from game.engine.tables import value_tables
from game.rules.variants import Variant

RANGE_SIZE = 1024  # a range is this many equally likely holdings, weakest first
OMAHA_HOLDINGS = 2400  # a sample stands in for all 270,725
_FINAL_BOARD = 5  # at stud a seat's up cards, and those still to come, serve as its board
_RUN_OUTS = {1: 40, 2: 24, 3: 30, 4: 300, 5: 2000}  # at least, by the cards to come
_FIRST_ROUND_RUN_OUTS = 240
_ROUGH_RUN_OUTS, _ROUGH_SHUFFLES = 8, 11
_FEW_RUN_OUTS = 20  # at least; every card that may come is among them


@cache
def holdings_of(variant: Variant) -> Ints:
    """What a seat may be dealt face down on the first street."""
    if variant.streets[0].down == 2:
        holdings: Ints = COMBO_SETS[COMBO_SETS & ~card_set(variant.deck) == 0]
        return holdings
    return shuffled_sets(stub(variant.deck), variant.streets[0].down, OMAHA_HOLDINGS, seed=0)


def shuffled_sets(cards: Ints, size: int, at_least: int, seed: int) -> Ints:
    """Sets cut from one shuffle after another, so that all cards turn up about equally often."""
    per_shuffle = len(cards) // size
    decks = np.tile(cards, (-(-at_least // per_shuffle), 1))
    decks = np.random.default_rng(seed).permuted(decks, axis=1)[:, : per_shuffle * size]
    sets: Ints = decks.reshape(-1, size).sum(axis=1)
    return sets


@lru_cache(maxsize=64)
def strength_order(variant: Variant, showing: CardSet, *, last_card_down: bool = False) -> Ints:
    """The places of the game's holdings, weakest first, beside a board or a seat's up cards."""
    from game.engine.kernels.reading import fill_strengths

    holdings = with_last_card(variant, showing) if last_card_down else holdings_of(variant)
    boards = np.array([showing])
    if to_come := _FINAL_BOARD - showing.bit_count() - last_card_down:
        unseen = stub(variant.deck, showing)
        boards = showing | shuffled_sets(unseen, to_come, _RUN_OUTS[to_come], seed=showing)
    strengths = np.zeros(len(holdings))
    fill_strengths(value_tables(variant), holdings, boards, strengths)
    return strengths.argsort(kind="stable")


@lru_cache(maxsize=16)
def with_last_card(variant: Variant, showing: CardSet) -> Ints:
    """Stud's holdings, each with a random third down card."""
    holdings, unseen = holdings_of(variant), stub(variant.deck, showing)
    places = np.random.default_rng(showing).integers(len(unseen), size=len(holdings))
    while (clashes := holdings & unseen[places] != 0).any():
        places = (places + clashes) % len(unseen)
    longer: Ints = holdings | unseen[places]
    return longer


def equities_of(
    variant: Variant,
    holdings: Ints,
    weights: Floats,
    showing: Sequence[CardSet],
    seen: CardSet,
    *,
    is_rough: bool = False,
) -> Floats:
    """`[seat, 0 or 1, holding]`: the equity against one hand of the others, and the better of two.

    `weights` has a row for each seat, and `showing` the cards face up that each may use.
    """
    from game.engine.kernels.reading import fill_equities

    known = max(cards.bit_count() for cards in showing) + int(holdings[0]).bit_count()
    rest = np.zeros(1, np.int64)
    if (to_come := variant.hand_size + variant.board_size - known) > 0:
        runs = _FIRST_ROUND_RUN_OUTS if to_come == _FINAL_BOARD else _FEW_RUN_OUTS
        rest = stub(variant.deck, seen)
        if is_rough:
            rest = rest[_rough_places(len(rest), to_come, seen % _ROUGH_SHUFFLES)].sum(axis=1)
        elif to_come > 1 or len(rest) < runs:
            rest = shuffled_sets(rest, to_come, runs, seed=seen)
    if variant.has_up_cards:
        boards = (np.array(showing)[:, None] | rest)[None]
    else:
        boards = (showing[0] | rest)[:, None, None]
    equities = np.zeros((len(weights), 2, len(holdings)))
    fill_equities(value_tables(variant), holdings, boards, weights, equities)
    return equities


@cache
def _rough_places(cards: int, to_come: int, shuffle: int) -> Ints:
    """A few run-outs, as places among so many cards."""
    runs = min(_ROUGH_RUN_OUTS, cards // to_come)
    places: Ints = np.random.default_rng(shuffle).permutation(cards)[: runs * to_come]
    return places.reshape(runs, to_come)


def action_chances(policy: Policy, pressure: Pressure, equities: Floats, weights: Floats) -> Floats:
    """Three rows: the chance that each holding folds, bets for value, and bluffs."""
    from game.engine.kernels.policy import fill_chances

    chances = np.zeros((3, len(weights)))
    fill_chances(policy, pressure, equities, weights, chances)
    return chances


def best_of_after(
    best_of: float, size: float, *, is_bet: bool, raised: float = 0, lean: float = 0
) -> float:
    """How many hands a range is as the best of, after a bet or call. `raised`: the bettor's."""
    from game.engine.kernels.policy import range_after

    return range_after(best_of, float(raised), size, is_bet, float(lean))


def even_sample(weights: Floats, order: Ints) -> Ints:
    """`RANGE_SIZE` equally likely places in `weights`, in that order."""
    from game.engine.kernels.reading import fill_sample

    sample = np.zeros(RANGE_SIZE, np.int64)
    fill_sample(weights, order, sample)
    return sample


def starting_strengths(variant: Variant, door: CardSet) -> Floats:
    """How each holding fares at stud, beside a door card.

    The yardstick is the same for every door card, so that hands can be compared across them.
    """
    from game.engine.kernels.reading import fill_equities

    holdings, runs = holdings_of(variant), _FIRST_ROUND_RUN_OUTS
    own = door | shuffled_sets(stub(variant.deck, door), _FINAL_BOARD - 1, runs, seed=0)[:runs]
    others = shuffled_sets(stub(variant.deck), _FINAL_BOARD, runs, seed=0)[:runs]
    equities, weights = np.zeros((2, 2, len(holdings))), np.ones((2, len(holdings)))
    fill_equities(value_tables(variant), holdings, np.array([[own, others]]), weights, equities)
    strengths: Floats = equities[0, 1]
    return strengths
