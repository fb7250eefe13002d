"""Pushing a timid opponent around: one who has been seen to fold too often to huge bets."""

from typing import NamedTuple

from game.rules.setup import Betting, Chips
from game.strategy.decision_point import DecisionPoint
from game.strategy.population import Opportunity, chance_to_fold
from game.strategy.ranges.usual import log_odds
from game.strategy.sizing import raise_size
from game.strategy.spot import Line, Spot
from game.strategy.tendencies import HUGE_BET, NEWCOMER

# In log odds. It is less than other reads need, since huge bets cost little against a sound player.
TIMID = 0.25


class Bullying(NamedTuple):
    """The bet to weigh in place of the usual one. It depends on nobody's cards."""

    bet: Chips
    folds: float  # the chance that the opponent folds to it
    timidity: float  # how far that is above the usual, in log odds


def bullying(decision: DecisionPoint, line: Line, spot: Spot, craft: float) -> Bullying | None:
    """For a first bet between two players, after the flop's betting."""
    view = decision.view
    is_limit = view.setup.stakes.betting is Betting.FIXED_LIMIT
    if is_limit or spot.street < 2 or spot.raises or spot.opponents > 1:
        return None
    bet = raise_size(view, spot, is_huge=True)
    if not bet or bet < HUGE_BET * view.pot:
        return None
    (rival,) = view.opponents
    facing = line.spot(rival.seat, bet, view.pot + bet, more_raises=1)
    chance = Opportunity("huge_bet_folds", chance_to_fold(view.setup, facing).usual)
    folds = decision.tendencies.get(rival.seat, NEWCOMER).rate(chance)
    timidity = craft**2 * (log_odds(folds) - log_odds(chance.usual))
    return Bullying(bet, folds, timidity) if timidity > TIMID else None
