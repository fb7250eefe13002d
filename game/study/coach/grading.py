"""Grading a decision, from what could be seen, so the result cannot colour it."""

from collections.abc import Sequence
from dataclasses import replace

from game.jobs import Progress
from game.rules.moves import CheckOrCall, PlayerAction, RaiseTo
from game.rules.setup import Betting
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.action_values import ActionValue, Precision, likeliest, value_among
from game.strategy.analysis import Analysis, analyse
from game.strategy.decision_point import DecisionPoint
from game.study.coach.verdict import Grade, Verdict

ALSO_PLAYED = 0.1  # an action that the strategy takes this often is sound
SUSPECT = 0.6  # of the quickest margin: a larger loss is looked at again
LIMIT_POT = 6  # bets: a larger pot at fixed limit makes a lost bet no smaller
SAME_FLOP = 0.25  # big blinds: the most doubt between two plays that differ by one called bet

# A flag needs a loss of this share of the pot, and of so many big blinds.
SHARES = {Grade.MISTAKE: 0.1, Grade.INACCURACY: 0.05, Grade.CLOSE: 0.01}
BLINDS = {Grade.MISTAKE: 1.0, Grade.INACCURACY: 0.5, Grade.CLOSE: 0.05}
FIRST_ROUND_BLINDS = BLINDS | {Grade.INACCURACY: 0.3}  # about what limping with trash costs


def judge(
    decision: DecisionPoint, taken: PlayerAction | None = None, progress: Progress | None = None
) -> Verdict:
    """With nothing taken yet, the verdict is advice.

    A play is flagged only if it loses at every precision. So most plays need only the quickest, and
    following a hint is never a mistake, however early it was read.
    """
    if taken is None:
        return Verdict(analysis=analyse(decision, progress=progress))
    for precision in Precision:
        verdict = grade(analyse(decision, precision, also=taken, progress=progress), taken)
        if not (verdict.is_flagged or (precision is Precision.QUICK and _is_suspect(verdict))):
            break
    return verdict


def grade(analysis: Analysis, taken: PlayerAction) -> Verdict:
    """With a read, neither the sound play nor one that the read makes as good is flagged."""
    verdict = _graded(analysis, analysis.actions, analysis.best, taken)
    if not (verdict.is_flagged and analysis.without_read):
        return verdict
    sound = likeliest(analysis.without_read)
    excuses = (
        _graded(analysis, analysis.without_read, sound, taken),
        _graded(analysis, analysis.actions, analysis.value_of(sound.action), taken),
    )
    if all(each.is_flagged for each in excuses):
        return verdict
    return replace(verdict, grade=Grade.CLOSE)


def _graded(
    analysis: Analysis, actions: Sequence[ActionValue], best: ActionValue, taken: PlayerAction
) -> Verdict:
    played = value_among(actions, taken)
    if played == best or played.frequency >= ALSO_PLAYED:
        return Verdict(analysis=analysis, taken=taken, grade=Grade.SOUND)
    loss, margin = max(0.0, best.ev - played.ev), best.margin + played.margin
    earned, unit = _grade_of(analysis.view, loss), analysis.view.setup.big_blind
    if isinstance(best.action, CheckOrCall) and _only_builds_the_pot(analysis.view, taken):
        margin = min(margin, SAME_FLOP * unit)
    if earned is not Grade.SOUND and loss <= margin:
        earned = Grade.CLOSE
    return Verdict(
        analysis=analysis, taken=taken, grade=earned, cost=loss / unit, margin=margin / unit
    )


def _only_builds_the_pot(view: SeatView, taken: PlayerAction) -> bool:
    """A 4-bet or more at limit Hold'em folds nobody, so it leads to the same flop as a call."""
    is_reraised = not view.street and sum(act.verb.is_aggressive for act in view.actions) > 1
    is_limit = view.setup.stakes.betting is Betting.FIXED_LIMIT
    return view.setup.variant == HOLDEM and is_limit and is_reraised and isinstance(taken, RaiseTo)


def _is_suspect(verdict: Verdict) -> bool:
    """Whether a narrower margin might let the loss be flagged."""
    earned = _grade_of(verdict.view, verdict.cost * verdict.view.setup.big_blind)
    is_near = SUSPECT * verdict.margin < verdict.cost <= verdict.margin
    return is_near and earned in (Grade.INACCURACY, Grade.MISTAKE)


def _grade_of(view: SeatView, loss: float) -> Grade:
    pot, setup = view.pot_to_win, view.setup
    if setup.stakes.betting is Betting.FIXED_LIMIT:
        pot = min(pot, LIMIT_POT * setup.limit_bet(view.street))
    blinds = BLINDS if view.street else FIRST_ROUND_BLINDS
    for earned, share in SHARES.items():
        if loss > max(share * pot, blinds[earned] * setup.big_blind):
            return earned
    return Grade.SOUND
