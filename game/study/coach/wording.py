"""Plays, costs and corrections in words."""

from typing import NamedTuple

from game.rules.moves import Fold, PlayerAction, RaiseTo
from game.rules.setup import Chips
from game.rules.variants import VARIANTS, Street
from game.rules.view import SeatView
from game.storage.mistakes import Mistake
from game.study.advisor.advice import amount
from game.study.coach.verdict import Verdict
from game.wording import Currency


class _Forms(NamedTuple):
    order: str
    done: str
    doing: str


# By the codes that a mistake is stored with.
_VERBS = {
    "fold": _Forms("Fold", "folded", "folding"),
    "check": _Forms("Check", "checked", "checking"),
    "call": _Forms("Call", "called", "calling"),
    "bet": _Forms("Bet", "bet", "betting"),
    "raise": _Forms("Raise to", "raised to", "raising to"),
    "allin": _Forms("All-in", "went all in for", "going all in for"),
}


def play_code(view: SeatView, action: PlayerAction) -> str:
    """Such as `fold`, `call 12` or `raise 40`."""
    options = view.options
    assert options
    if isinstance(action, Fold):
        return "fold"
    if not isinstance(action, RaiseTo):
        return f"call {options.to_call}" if options.to_call else "check"
    if action.to == view.me.bet + view.me.stack:
        return f"allin {action.to}"
    return f"{'raise' if options.bet_to_match else 'bet'} {action.to}"


def play_name(view: SeatView, action: PlayerAction) -> str:
    """Such as `Call $12` or `Raise to $40`."""
    forms, chips = _decoded(play_code(view, action), view.setup.currency)
    return forms.order + chips


def doing(view: SeatView, action: PlayerAction) -> str:
    """Such as `calling` or `raising`."""
    forms, _ = _decoded(play_code(view, action), view.setup.currency)
    return forms.doing.removesuffix(" to").removesuffix(" for")


def _decoded(code: str, currency: Currency) -> tuple[_Forms, str]:
    verb, _, chips = code.partition(" ")
    return _VERBS[verb], chips and f" {currency.written(Chips(chips))}"


def when(street: Street) -> str:
    """Such as `before the flop`, `on the turn` or `on fifth street`."""
    if street.board:
        return f"on the {street.name}"
    return "before the flop" if street.name == "preflop" else f"on {street.name}"


def big_blinds(cost: float) -> str:
    figure = amount(round(cost, 1 if cost >= 0.1 else 2))
    return f"{figure} big blind{'s' * (figure != '1')}"


def correction(mistake: Mistake | Verdict, *, says_when: bool = True) -> str:
    """Such as `On the river you called $40; folding was better`."""
    if isinstance(mistake, Mistake):
        street = VARIANTS[mistake.game].streets[mistake.street]
        codes, currency = (mistake.played, mistake.better), Currency(mistake.sign, mistake.scale)
    else:
        view = mistake.view
        assert mistake.taken
        currency = view.setup.currency
        street = view.setup.variant.streets[view.street]
        codes = play_code(view, mistake.taken), play_code(view, mistake.best)
    (played, paid), (better, chips) = (_decoded(code, currency) for code in codes)
    you = f"{when(street).capitalize()} you" if says_when else "You"
    return f"{you} {played.done}{paid}; {better.doing}{chips} was better"


def remark(mistake: Mistake | Verdict) -> str:
    return f"{correction(mistake)}, by {big_blinds(mistake.cost)} ({mistake.source})."
