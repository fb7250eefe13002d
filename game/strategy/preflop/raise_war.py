"""Fixed limit before the flop, where the rules allow more raises than the usual cap.

The model stops at that cap. Solved further, each raise would be taken for the last, and hands would
make it that cannot stand another. So from there a raise needs a clear lead.
"""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np

from game.cards.card import parse_cards
from game.engine.cardsets import Floats
from game.engine.preflop.arrays import HANDS
from game.engine.preflop.solver import combos_met
from game.rules.setup import Betting
from game.strategy.preflop.choices import StepValues, hand_index
from game.strategy.preflop.model import all_in_equities
from game.strategy.preflop.ranges import top_range
from game.strategy.preflop.state import FOLD, USUAL_RAISE_CAP, BetStep, PreflopState

Ranges: TypeAlias = Floats | Mapping[int, Floats]  # by player

WELL_AHEAD = 0.6  # the share of the pot that is worth a raise, when better hands raise again
GOOD_HANDS = 0.04  # a share of all hands
# How often a hand that should raise calls, a good one that should call raises, and any other does.
SLOW_PLAYS, OVERPLAYS, WHIMS = 0.05, 0.2, 0.001

_ACES = hand_index(parse_cards("As Ah"))


def is_past_the_cap(betting: Betting, raises: int) -> bool:
    """Whether a raise after so many would be."""
    return betting is Betting.FIXED_LIMIT and raises >= USUAL_RAISE_CAP


def is_raise_war(state: PreflopState) -> bool:
    return state.may_raise and is_past_the_cap(state.game.betting, len(state.raisers))


def with_value_raises(capped: StepValues, state: PreflopState, ranges: Ranges) -> StepValues:
    """`capped` is the answer where no raise is allowed."""
    gains, folds = _gains(state, ranges), capped.frequencies[0]
    folding, calling = capped.evs[:2]
    raises = (1 - folds) * (gains > 0)
    return StepValues(
        (FOLD, state.call, min(state.price + 1, state.depth)),
        np.array([folds, 1 - folds - raises, raises]),
        np.array([folding, calling, calling + gains]),
    )


def war_likelihoods(state: PreflopState, step: BetStep, ranges: Ranges) -> Floats:
    """How likely each hand is to have made this call or raise."""
    is_ahead = _gains(state, ranges) > 0
    if step <= state.price:
        return np.where(is_ahead, SLOW_PLAYS, 1.0)
    # People overplay good hands. Junk is so plentiful that it would soon outnumber the aces.
    return np.where(is_ahead, 1.0, np.maximum(OVERPLAYS * top_range(GOOD_HANDS), WHIMS))


def _gains(state: PreflopState, ranges: Ranges) -> Floats:
    """What a raise gains over a call, in bets, against all who have raised. Aces fear nobody."""
    rivals = [player for player in state.live if player in state.raisers and player != state.actor]
    odds_against = np.zeros(HANDS)
    for met in (ranges[player] * combos_met() for player in rivals):
        odds_against += met.sum(axis=1) / (met * all_in_equities()).sum(axis=1) - 1
    shares = 1 / (1 + odds_against)
    gains: Floats = 2 * (shares - WELL_AHEAD)
    gains[_ACES] = max(2 * shares[_ACES] - 1, 0.001)
    return gains
