"""The reason for a play, in two sentences: the price and your equity, and what the betting said."""

import numpy as np

from game.cards.ranges import Range
from game.engine.cardsets import card_set
from game.engine.values import hand_values
from game.rules.events import Acted, Verb
from game.rules.moves import Action, CheckOrCall, Fold, RaiseTo
from game.rules.setup import Seat
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.study.advisor.advice import Advice, amount
from game.study.advisor.odds import Odds
from game.study.coach.verdict import Read

_DID = {Verb.CHECK: "checked", Verb.CALL: "called", Verb.BET: "bet", Verb.RAISE: "raised"}


def reason(
    view: SeatView,
    odds: Odds,
    best: Action,
    taken: Action | None,
    advice: Advice | None,
    opponent: Seat,
    read: Read,
) -> str:
    acts = [event for event in view.events if isinstance(event, Acted) and event.seat == opponent]
    telling = [act for act in acts if act.verb.is_aggressive and act.street == view.street] or acts
    said = _what_it_said(view, telling[-1], read) if telling else ""
    if advice is None:
        return f"{_why(view, odds, best, taken)}. {said}".strip()
    if not (said and odds.to_call):
        return f"{advice.reason} {said}".strip()
    return f"{advice.reason} {price_of(odds)}, and you have about {odds.equity:.0%}. {said}"


def price_of(odds: Odds) -> str:
    stakes = f"A call risks {amount(odds.to_call)} to win {amount(odds.pot)}"
    return f"{stakes}, so it needs {odds.needed:.0%} equity"


def _why(view: SeatView, odds: Odds, best: Action, taken: Action | None) -> str:
    if isinstance(best, Fold):
        return _why_fold(view, odds, taken)
    if isinstance(best, CheckOrCall):
        return _why_call(view, odds, taken) if odds.to_call else _why_check(view, odds, taken)
    return _why_bet(view, odds, best, taken)


def _why_fold(view: SeatView, odds: Odds, taken: Action | None) -> str:
    bluff = ", and a raise wins the pot too seldom" * isinstance(taken, RaiseTo)
    if odds.equity < odds.needed:
        return f"{price_of(odds)}, but you have only about {odds.equity:.0%}{bluff}"
    more = "with more betting to come" if _may_cost_more(view) else "to count on"
    return f"{price_of(odds)}, and your {odds.equity:.0%} is too little over that {more}{bluff}"


def _why_call(view: SeatView, odds: Odds, taken: Action | None) -> str:
    raised = "; a raise risks more than it gains" * isinstance(taken, RaiseTo)
    if odds.equity >= odds.needed:
        return f"{price_of(odds)}, and you have about {odds.equity:.0%}{raised}"
    rest = (
        "what you win later when you improve makes up the rest"
        if len(view.board) < HOLDEM.board_size and _may_cost_more(view)
        else "that is near enough to keep them from bluffing freely"
    )
    return f"{price_of(odds)}; you have about {odds.equity:.0%}, and {rest}{raised}"


def _why_check(view: SeatView, odds: Odds, taken: Action | None) -> str:
    if isinstance(taken, Fold):
        return f"Checking is free, and keeps your {odds.equity:.0%} share of the pot"
    if _is_ahead(view, odds):
        return (
            f"You have about {odds.equity:.0%} equity, but betting drives out too many of the "
            "hands that you beat, while a check keeps them in"
        )
    return (
        f"Checking is free, and with about {odds.equity:.0%} equity a bet is called too often "
        "by better hands"
    )


def _why_bet(view: SeatView, odds: Odds, best: Action, taken: Action | None) -> str:
    have = f"about {odds.equity:.0%} equity"
    if isinstance(best, RaiseTo) and isinstance(taken, RaiseTo) and taken.to != best.to:
        size = "larger wins more" if best.to > taken.to else "smaller does the job for less"
        return f"With {have} in a pot of {amount(odds.pot)}, going {size}"
    if _is_ahead(view, odds):
        return f"With {have} you have more than your share, so make worse hands pay to stay in"
    return f"You have only {have}, but betting wins the pot of {amount(odds.pot)} often enough"


def _is_ahead(view: SeatView, odds: Odds) -> bool:
    return odds.equity * (1 + len(view.opponents)) > 1


def _may_cost_more(view: SeatView) -> bool:
    assert view.options
    is_last = len(view.board) == HOLDEM.board_size and len(view.opponents) == 1
    has_chips = view.options.to_call < view.me.stack
    return has_chips and not is_last and not all(player.all_in for player in view.opponents)


def _what_it_said(view: SeatView, act: Acted, read: Read) -> str:
    street = HOLDEM.streets[act.street]
    when = f" on the {street.name}" if street.board else " before the flop"
    did = f"{read.name} {_DID[act.verb]}{when * (act.street < view.street)}"
    if not view.board:
        return f"{did}, which points to about {read.held.width:.0%} of all starting hands."
    ahead = _share_ahead(view, read.held)
    if ahead < 0.005:
        return f"{did}, and next to none of the hands that play that way beat yours."
    return f"{did}, and about {ahead:.0%} of the hands that play that way beat yours right now."


def _share_ahead(view: SeatView, held: Range) -> float:
    holes = np.array([card_set(combo) for combo in (view.down_cards, *held.weights)])
    (values,) = hand_values(HOLDEM, holes, card_set(view.board))
    return float(np.average(values[1:] > values[0], weights=list(held.weights.values())))
