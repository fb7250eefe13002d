"""Lines of play in words. Amounts are in big blinds."""

from collections.abc import Mapping

from game.rules.events import Acted, Verb
from game.rules.moves import Fold, PlayerAction, RaiseTo
from game.rules.setup import Chips, Seat
from game.rules.view import SeatView
from game.study.advisor.advice import amount
from game.study.stacks import is_all_in, starting_depth

_DONE = {Verb.CHECK: "checked", Verb.CALL: "called", Verb.BET: "bet", Verb.RAISE: "raised"}


def in_blinds(view: SeatView, chips: Chips) -> str:
    return amount(round(chips / view.setup.big_blind, 1))


def action_name(view: SeatView, action: PlayerAction) -> str:
    """Such as `Check` or `Raise 7.5`."""
    assert view.options
    if not isinstance(action, RaiseTo):
        return "Fold" if isinstance(action, Fold) else "Call" if view.options.to_call else "Check"
    verb = "All-in" if is_all_in(view, action) else "Raise" if view.options.bet_to_match else "Bet"
    return f"{verb} {in_blinds(view, action.to)}"


def size_note(view: SeatView, action: PlayerAction) -> str:
    """How players would give a raise's size, such as `75% pot`; and a call's price."""
    assert view.options
    faced = view.options.bet_to_match
    if not isinstance(action, RaiseTo):
        is_paid = view.options.to_call and not isinstance(action, Fold)
        return f"{in_blinds(view, view.options.to_call)} bb" if is_paid else ""
    if not view.street or is_all_in(view, action):
        return f"{in_blinds(view, action.to)} bb"
    return f"{amount(round(action.to / faced, 1))}×" if faced else f"{action.to / view.pot:.0%} pot"


def where_you_are(view: SeatView, names: Mapping[Seat, str], prizes: int) -> str:
    """Such as `Button · 100 big blinds`."""
    parts = [names[view.seat], f"{in_blinds(view, starting_depth(view))} big blinds"]
    if prizes:
        parts.append(f"{len(view.players)} left, {prizes} paid")
    return " · ".join(parts)


def story_so_far(view: SeatView, names: Mapping[Seat, str]) -> str:
    """A sentence a street, without the folds, or the checks and calls that are past."""
    first_raise = next((act for act in view.actions if act.verb is Verb.RAISE), None)

    def deed(act: Acted) -> str:
        who = "you" if act.seat == view.seat else names[act.seat]
        if act.all_in and act.verb.is_aggressive:
            return f"{who} went all in"
        if act.street and act.verb is Verb.BET:
            return f"{who} bet {act.paid / act.pot:.0%}"
        if act.verb is Verb.RAISE and not act.street and act is not first_raise:
            return f"{who} re-raised"
        return f"{who} {_DONE[act.verb]}"

    told = []
    for number, street in enumerate(view.setup.variant.streets[: view.street + 1]):
        acts = [act for act in view.actions_on(number) if act.verb is not Verb.FOLD]
        words = ", ".join(map(deed, acts))
        if 0 < number < view.street:  # whoever is still in has called
            words = ", ".join(deed(act) for act in acts if act.verb.is_aggressive) or "checked"
        if number:
            told.append(f"{street.name.capitalize()}: {words or 'you are first'}.")
        else:
            words = words or ("folded to you" if view.actions else "you are first to speak")
            told.append(f"{words[0].upper()}{words[1:]}.")
    return " ".join(told)
