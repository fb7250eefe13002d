"""A verdict in brief."""

from game.rules.moves import Action, Fold, RaiseTo
from game.rules.variants import Street
from game.rules.view import SeatView
from game.study.advisor.advice import amount
from game.study.coach.verdict import Verdict

_DONE, _DOING = range(2)
_FORMS = {
    "Fold": ("folded", "folding"),
    "Check": ("checked", "checking"),
    "Call": ("called", "calling"),
    "Bet": ("bet", "betting"),
    "Raise": ("raised", "raising"),
    "All-in": ("went all in for", "going all in for"),
}


def dollars(chips: float) -> str:
    return f"${amount(chips)}"


def play_name(view: SeatView, action: Action) -> str:
    """Such as `Call $12` or `Raise to $40`."""
    options = view.options
    assert options
    if isinstance(action, Fold):
        return "Fold"
    if not isinstance(action, RaiseTo):
        return f"Call {dollars(options.to_call)}" if options.to_call else "Check"
    if action.to == view.me.bet + view.me.stack:
        return f"All-in {dollars(action.to)}"
    return f"{'Raise to' if options.bet_to_match else 'Bet'} {dollars(action.to)}"


def when(street: Street) -> str:
    """Of a Hold'em street."""
    return f"on the {street.name}" if street.board else "before the flop"


def big_blinds(cost: float) -> str:
    figure = amount(round(cost, 1 if cost >= 0.1 else 2))
    return f"{figure} big blind{'s' * (figure != '1')}"


def correction(verdict: Verdict) -> str:
    """Such as `On the river you called $40; folding was better`."""
    view = verdict.view
    assert verdict.best and verdict.taken
    did = _in_form(play_name(view, verdict.taken), _DONE)
    better = _in_form(play_name(view, verdict.best), _DOING)
    moment = when(view.setup.variant.streets[view.street]).capitalize()
    return f"{moment} you {did}; {better} was better"


def _in_form(play: str, form: int) -> str:
    verb, *rest = play.split()
    return " ".join([_FORMS[verb][form], *rest])


def remark(correction: str, cost: float, source: str) -> str:
    return f"{correction}, by {big_blinds(cost)} ({source})."
