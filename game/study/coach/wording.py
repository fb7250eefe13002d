"""A verdict in brief."""

from game.rules.moves import Action, Fold, RaiseTo
from game.rules.view import SeatView
from game.study.advisor.advice import amount
from game.study.coach.verdict import Verdict


def play_name(view: SeatView, action: Action) -> str:
    """Such as `Call 12` or `Raise to 40`."""
    options = view.options
    assert options
    if isinstance(action, Fold):
        return "Fold"
    if not isinstance(action, RaiseTo):
        return f"Call {amount(options.to_call)}" if options.to_call else "Check"
    if action.to == view.me.bet + view.me.stack:
        return f"All-in {amount(action.to)}"
    return f"{'Raise to' if options.bet_to_match else 'Bet'} {amount(action.to)}"


def street_name(view: SeatView) -> str:
    return view.setup.variant.streets[view.street].name.capitalize()


def big_blinds(cost: float) -> str:
    figure = amount(round(cost, 1 if cost >= 0.1 else 2))
    return f"{figure} big blind{'s' * (figure != '1')}"


def correction(verdict: Verdict) -> str:
    """Such as `River: fold, not call 40`."""
    view = verdict.view
    assert verdict.best and verdict.taken
    best, taken = (play_name(view, action).lower() for action in (verdict.best, verdict.taken))
    return f"{street_name(view)}: {best}, not {taken}"


def remark(correction: str, cost: float, source: str) -> str:
    return f"{correction}. That cost {big_blinds(cost)} ({source})."
