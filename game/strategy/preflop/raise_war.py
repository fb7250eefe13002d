"""Fixed limit before the flop, where the rules allow more raises than the usual cap.

The model stops at that cap. Solved further, each raise would be taken for the last, and any hand
would make it to have the lead on the flop. So from there a raise is for value alone.
"""

import numpy as np

from game.cards.card import parse_cards
from game.engine.cardsets import Floats
from game.engine.preflop.solver import combos_met
from game.rules.setup import Betting
from game.strategy.preflop.choices import StepValues, hand_index
from game.strategy.preflop.model import all_in_equities
from game.strategy.preflop.state import FOLD, USUAL_RAISE_CAP, BetStep, PreflopState

WELL_AHEAD = 0.6  # the share of the pot that is worth a raise, when better hands raise again
UNEXPECTED = 0.05  # the chance that a hand raises when it should call, or the reverse

_ACES = hand_index(parse_cards("As Ah"))


def is_past_the_cap(betting: Betting, raises: int) -> bool:
    """Whether a raise after so many would be."""
    return betting is Betting.FIXED_LIMIT and raises >= USUAL_RAISE_CAP


def is_raise_war(state: PreflopState) -> bool:
    return state.may_raise and is_past_the_cap(state.game.betting, len(state.raisers))


def with_value_raises(capped: StepValues, state: PreflopState, raisers: Floats) -> StepValues:
    """`capped` is the answer under a cap, and `raisers` is the range of whoever raised last."""
    gains, folds, (folding, calling, *_) = _gains(raisers), capped.frequencies[0], capped.evs
    raises = (1 - folds) * (gains > 0)
    return StepValues(
        (FOLD, state.call, min(state.price + 1, state.depth)),
        np.array([folds, 1 - folds - raises, raises]),
        np.array([folding, calling, calling + gains]),
    )


def war_likelihoods(state: PreflopState, step: BetStep, raisers: Floats) -> Floats:
    """How likely each hand is to have made this call or raise."""
    return np.where((_gains(raisers) > 0) == (step > state.price), 1.0, UNEXPECTED)


def _gains(raisers: Floats) -> Floats:
    """What a raise gains over a call, in bets. Aces fear no further raise."""
    met = raisers * combos_met()
    shares = (met * all_in_equities()).sum(axis=1) / met.sum(axis=1)
    gains: Floats = 2 * (shares - WELL_AHEAD)
    gains[_ACES] = max(2 * shares[_ACES] - 1, 0.001)
    return gains
