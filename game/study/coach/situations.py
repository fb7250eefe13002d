"""The kinds of spot in which a mistake is made, so that the costliest can be named and drilled."""

from enum import StrEnum

from game.rules.setup import Betting
from game.rules.view import SeatView
from game.strategy.position import Position, position_of
from game.study.stacks import starting_depth

SHORT_STACK = 15  # big blinds


class Situation(StrEnum):
    """The values are stored. With a street, one is a kind of spot."""

    SHORT_STACKED = "short-stacked"
    FIRST_IN = "first in"
    AFTER_LIMPERS = "after limpers"
    BLIND_DEFENCE = "blind defence"
    FACING_A_RAISE = "facing a raise"
    FACING_A_THREE_BET = "facing a 3-bet"

    WITH_THE_LEAD = "with the lead"  # yours was the last raise, and nobody has bet on this street
    WITHOUT_THE_LEAD = "without the lead"
    FACING_A_BET = "facing a bet"
    RAISED = "raised"


def situation_of(view: SeatView) -> Situation:
    raises = sum(act.verb.is_aggressive for act in view.actions_on(view.street))
    if view.street == 0:
        return _in_the_first_round(view, raises)
    if raises:
        return Situation.FACING_A_BET if raises == 1 else Situation.RAISED
    raisers = [act.seat for act in view.actions if act.verb.is_aggressive]
    return Situation.WITH_THE_LEAD if raisers[-1:] == [view.seat] else Situation.WITHOUT_THE_LEAD


def _in_the_first_round(view: SeatView, raises: int) -> Situation:
    setup = view.setup
    is_short = starting_depth(view) <= SHORT_STACK * setup.big_blind
    if is_short and setup.stakes.betting is not Betting.FIXED_LIMIT:
        return Situation.SHORT_STACKED
    if raises > 1:
        return Situation.FACING_A_THREE_BET
    has_blinds = not setup.variant.has_up_cards
    if raises and has_blinds and position_of(setup, view.seat) in (Position.SB, Position.BB):
        return Situation.BLIND_DEFENCE
    if raises:
        return Situation.FACING_A_RAISE
    has_limpers = any(act.paid and act.owed for act in view.actions)
    return Situation.AFTER_LIMPERS if has_limpers else Situation.FIRST_IN
