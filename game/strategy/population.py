"""What a usual player does in a spot. A seat's tendencies are measured against this.

The rates are rules of thumb, within a few points of what experts do at six-seat no-limit.
At fixed limit, fitted leans move them.
"""

from typing import Literal, NamedTuple, TypeAlias

from game.rules.setup import Betting, HandSetup
from game.strategy.heuristics.judgement import biased
from game.strategy.limit_leans import leans_apply, shipped_limit_leans
from game.strategy.spot import Spot
from game.strategy.tuning import Tuning, tuning_for

Tendency: TypeAlias = Literal[
    "opens",
    "reraises",
    "shoves",
    "first_folds",
    "reraise_folds",
    "bets",
    "large_bets",
    "raises",
    "overbets",
    "later_folds",
    "flop_folds",
    "turn_folds",
    "river_folds",
    "huge_bet_folds",
    "invested_folds",
    "invested_river_folds",
    "shown_bluffs",
    "shown_traps",
]

HEADS_UP_WIDTH, HEADS_UP_RAISES = 0.92, 0.75
HEADS_UP_DEFENCE = 0.55  # of the usual folds, for the big blind
WIDEST_OPENING = 0.48
OPENING_WIDTH = 0.9  # shared among the players yet to speak
RAISES_OVER_LIMPERS = 0.6
RAISES_WHEN_FREE = 0.2
RERAISES = 0.09
RERAISES_ONCE_IN = 0.15

CONTINUATION_BETS = 0.62
DONK_BETS = 0.07
OTHER_BETS = 0.42
RAISES = 0.1
SHOWN_BLUFFS = 0.28  # of the last bets that have to be shown

FOLDS_PER_PRICE = 1.25  # times the share of the pot that a call costs
FOLDS_PER_PRICE_ONCE_IN = 0.8  # in the first round
GIVING_UP, GIVING_UP_PER_PRICE = 0.22, 0.7  # to the first bet of a later street
MOST_FOLDS = 0.92
COLD_FOLDS = 0.8  # to a first-round raise, with nothing in the pot


class Opportunity(NamedTuple):
    """An opportunity to show a habit, and how often a usual player takes it."""

    tendency: Tendency
    usual: float


def opening_width(setup: HandSetup, behind: float) -> float:
    """The share of hands worth playing in an unraised pot, with so many players yet to speak."""
    if len(setup.players) == 2:
        return HEADS_UP_WIDTH
    return min(WIDEST_OPENING, OPENING_WIDTH / max(1.0, behind))


def chance_to_raise(setup: HandSetup, spot: Spot) -> Opportunity:
    tendency, usual = _usual_raises(setup, spot)
    if leans_apply(setup, spot):
        usual = biased(usual, shipped_limit_leans().to_raise(setup, spot))
    return Opportunity(tendency, usual)


def chance_to_fold(setup: HandSetup, spot: Spot) -> Opportunity:
    tendency: Tendency = "later_folds" if spot.street else "first_folds"
    usual = min(MOST_FOLDS, _usual_folds(setup, spot)) if spot.owed else 0.0
    if usual and leans_apply(setup, spot):
        usual = biased(usual, shipped_limit_leans().to_fold(setup, spot))
    return Opportunity(tendency, usual)


def chance_to_show_a_bluff(setup: HandSetup) -> Opportunity:
    if setup.stakes.betting is Betting.FIXED_LIMIT:
        return Opportunity("shown_bluffs", biased(SHOWN_BLUFFS, shipped_limit_leans().bluffing))
    return Opportunity("shown_bluffs", SHOWN_BLUFFS)


def _usual_raises(setup: HandSetup, spot: Spot) -> Opportunity:
    if spot.street and spot.owed:
        return Opportunity("raises", RAISES)
    if spot.street:
        alone = (
            CONTINUATION_BETS
            if spot.is_aggressor
            else DONK_BETS
            if spot.aggressor_behind
            else OTHER_BETS
        )
        return Opportunity("bets", alone * spot.opponents**-0.25)
    if spot.raises:
        usual = RERAISES_ONCE_IN if spot.has_paid else RERAISES / spot.raises
        return Opportunity(
            "reraises", 2 * usual if len(setup.players) == 2 and not spot.has_paid else usual
        )
    if not spot.owed:
        return Opportunity("opens", RAISES_WHEN_FREE)
    width = min(HEADS_UP_RAISES, opening_width(setup, spot.behind))
    width = biased(width, _habits(setup).opening)
    return Opportunity("opens", width * RAISES_OVER_LIMPERS if spot.callers else width)


def _usual_folds(setup: HandSetup, spot: Spot) -> float:
    price = spot.owed / (spot.pot or spot.owed)  # with no antes, the bring-in finds an empty pot
    if spot.has_paid:
        return price * (FOLDS_PER_PRICE if spot.street else FOLDS_PER_PRICE_ONCE_IN)
    if spot.street and setup.stakes.betting is Betting.FIXED_LIMIT:
        return 1 - (1 - FOLDS_PER_PRICE * price) / max(1, spot.raises)  # too cheap to give up to
    if spot.street:
        return 1 - (1 - GIVING_UP - GIVING_UP_PER_PRICE * price) / max(1, spot.raises)
    if spot.raises == 1 and len(setup.players) == 2:  # but nobody defends against a shove
        return FOLDS_PER_PRICE * price * max(HEADS_UP_DEFENCE, price)
    if spot.raises == 1 and spot.posted and not spot.behind:
        return FOLDS_PER_PRICE * price
    if spot.raises:
        return max(FOLDS_PER_PRICE * price, 1 - (1 - COLD_FOLDS) / spot.raises**2)
    return 1 - biased(opening_width(setup, spot.behind), _habits(setup).entering)


def _habits(setup: HandSetup) -> Tuning:
    """At Hold'em the usual player is a sound one, who plays the computed tables."""
    return Tuning() if setup.variant.plays_like == "holdem" else tuning_for(setup)
