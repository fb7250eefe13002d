"""Hold'em before the flop: the computed strategy for one hand, with its margins and any read."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from game.cards.card import Cards
from game.cards.ranges import Range
from game.engine.cardsets import Floats
from game.engine.equity import equity
from game.engine.preflop.solver import combos_met
from game.jobs import Progress
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Chips, Seat
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.action_values import (
    ActionValue,
    Precision,
    ReadKind,
    Source,
    Valuation,
    likeliest,
)
from game.strategy.decision_point import DecisionPoint
from game.strategy.odds import contesting
from game.strategy.preflop.choices import PreflopStrategy, hand_index
from game.strategy.preflop.lookup import look_up_preflop, looked_up_ranges
from game.strategy.preflop.menu import completes_behind_limpers
from game.strategy.preflop.model import all_in_equities
from game.strategy.preflop.ranges import (
    FULL_STACK,
    as_range,
    by_combo,
    times_huge,
    top_range,
    width,
)
from game.strategy.preflop.solving import CALLS_A_SHOVE, solve_preflop, solved_ranges
from game.strategy.preflop.state import replayed
from game.strategy.reads import (
    WORTH_A_CHANGE,
    Deviation,
    betting_leak,
    folding_leak,
    matters,
    shifted,
    shoving_leak,
)
from game.strategy.sizing import effective_stack
from game.strategy.tendencies import NEWCOMER, SHOVE

SOLVED_AT_ONCE = 3  # players still in; with more, the quickest answer is looked up
MARGIN = 0.03  # of the pot after a call, for the model's guess at the later streets
RAISE_MARGIN = 0.01  # of what a raise adds, up to a few pots: an all-in needs no such guess
WINNINGS_MARGIN = 0.1  # of the EV itself
TRIALS = 10_000


def solve_first_round(
    decision: DecisionPoint, precision: Precision, also: PlayerAction | None, progress: Progress
) -> Valuation:
    view, prizes = decision.view, decision.facts.prizes
    leak = _raisers_leak(decision)
    if precision is Precision.QUICK and not leak and _can_be_looked_up(view):
        strategy = look_up_preflop(view, prizes=prizes)
        quick = _valuation(view, strategy, looked_up_ranges(view))
        if also in (None, likeliest(quick.actions).action):  # any other play needs its own price
            return quick

    def solved(known: Mapping[Seat, Floats]) -> tuple[Valuation, dict[Seat, Floats]]:
        wild = _reckless(decision)
        ranges = solved_ranges(
            view, prizes=prizes, known_ranges=known, reckless=wild, progress=progress
        )
        strategy = solve_preflop(
            view, prizes=prizes, known_ranges=known, reckless=wild, taken=also, progress=progress
        )
        return _valuation(view, strategy, ranges), ranges

    sound, ranges = solved({})
    if leak:
        seat = leak.read.seat
        leaning, _ = solved({seat: _range_by_record(ranges[seat], leak)})
        return replace(leaning, read=leak.read, without_read=sound.actions)
    return _stealing(decision, sound)


def _can_be_looked_up(view: SeatView) -> bool:
    """The tables read every huge raise alike, hardly know where a re-raise came from, and let the
    small blind trap behind limpers.
    """
    if len(view.opponents) < SOLVED_AT_ONCE:
        return False
    line, now = replayed(view)
    is_huge = any(times_huge(state, step) > 1 for state, step in line)
    return not (is_huge or len(now.raisers) > 1 or completes_behind_limpers(now))


def _valuation(
    view: SeatView, strategy: PreflopStrategy, ranges: Mapping[Seat, Floats]
) -> Valuation:
    unit, choices = view.setup.big_blind, strategy.choices(view.down_cards)
    top = max(choice.ev for choice in choices) * unit
    actions = []
    for choice, frequencies in zip(choices, strategy.frequencies, strict=True):
        ev, margin = choice.ev * unit, _margin(view, choice.action, choice.ev * unit)
        is_usual = frequencies.any() or _added(view, choice.action) <= SHOVE * view.pot
        if not is_usual:
            ev = min(ev, _against_plain_callers(view, _added(view, choice.action), ranges))
        if isinstance(choice.action, CheckOrCall) and not frequencies.any():
            ev = min(ev, top - margin)  # as a limp first in: it is solved for the hands it suits
        if ev > 0 and is_usual and not choice.frequency:
            # The model knows too little of later streets to rank ways of playing a good hand.
            margin = max(margin, top - ev)
        actions.append(ActionValue(choice.action, choice.frequency, ev, margin))
    return Valuation(
        source=Source.SOLVED if strategy.is_solved else Source.ESTIMATE,
        actions=_without_deep_bluffs(view, actions, ranges),
        equity=_equity(view.down_cards, [ranges[player.seat] for player in contesting(view)]),
        ranges={seat: by_combo(weights) for seat, weights in ranges.items()},
    )


def _margin(view: SeatView, action: PlayerAction, ev: float) -> float:
    assert view.options
    if isinstance(action, Fold):
        return 0
    pot = view.pot_to_win + view.options.to_call
    return (
        MARGIN * pot
        + RAISE_MARGIN * min(_added(view, action), 3 * pot)
        + WINNINGS_MARGIN * max(0, ev)
    )


def _added(view: SeatView, action: PlayerAction) -> Chips:
    """What a raise adds to the price, as far as anybody can call it."""
    assert view.options
    if not isinstance(action, RaiseTo):
        return 0
    deepest = max(player.bet + player.stack for player in view.opponents)
    return max(0, min(action.to, deepest) - view.options.bet_to_match)


def _against_plain_callers(view: SeatView, added: Chips, ranges: Mapping[Seat, Floats]) -> float:
    """A huge raise's EV. The solver folds all but aces and kings to one, and people do not."""
    assert view.options
    hand, calling = hand_index(view.down_cards), top_range(CALLS_A_SHOVE)
    ev, all_fold = 0.0, 1.0
    for player in view.opponents:
        total = min(view.options.bet_to_match + added, player.bet + player.stack)
        held = ranges[player.seat] * combos_met()[hand]
        calls = held / held.sum() * (1 if player.all_in else calling)
        cost = max(0, total - view.me.bet)
        won = all_in_equities()[hand] * (view.pot + cost + total - player.bet)
        ev += all_fold * float(calls @ (won - cost))
        all_fold *= 1 - float(calls.sum())
    return ev + all_fold * view.pot


def _without_deep_bluffs(
    view: SeatView, actions: Sequence[ActionValue], ranges: Mapping[Seat, Floats]
) -> tuple[ActionValue, ...]:
    """A shove of more than a full stack must also pay against people, who do not fold kings."""
    everything = effective_stack(view)
    is_deep = everything > FULL_STACK * view.setup.big_blind

    def gain(each: ActionValue) -> float:
        if not (is_deep and isinstance(each.action, RaiseTo) and each.action.to >= everything):
            return 0.0
        return min(0.0, _against_plain_callers(view, _added(view, each.action), ranges) - each.ev)

    gains = [*map(gain, actions)]
    return shifted(actions, gains, view.pot) if any(gains) else tuple(actions)


def _raisers_leak(decision: DecisionPoint) -> Deviation | None:
    """The read on whoever made the last raise, if that is how they came into the pot."""
    acts = decision.view.actions
    raises = [act for act in acts if act.verb.is_aggressive]
    if not raises or sum(act.seat == raises[-1].seat for act in acts) > 1:
        return None
    seat = raises[-1].seat
    if decision.view.player(seat).folded:
        return None
    seen, last = decision.tendencies.get(seat, NEWCOMER), raises[-1]
    if last.paid - last.owed > SHOVE * (last.pot + last.owed):
        return shoving_leak(seat, seen)
    return betting_leak(seat, seen, 0, is_raise=len(raises) > 1)


def _reckless(decision: DecisionPoint) -> list[Seat]:
    """The opponents who have been seen to re-raise too often."""
    leaks = (
        betting_leak(player.seat, decision.tendencies.get(player.seat, NEWCOMER), 0, is_raise=True)
        for player in decision.view.opponents
    )
    return [leak.read.seat for leak in leaks if leak and leak.read.kind is ReadKind.BETS_TOO_MUCH]


def _range_by_record(sound: Floats, leak: Deviation) -> Floats:
    """A sound range, widened by the next best hands or cut down to its best."""
    usual = width(sound)
    seen = leak.rate(usual)
    if seen >= usual:
        return np.maximum(sound, top_range(seen))
    return np.minimum(sound, top_range(seen) + 0.01)


def _stealing(decision: DecisionPoint, sound: Valuation) -> Valuation:
    """Against the last player left, a first raise gains or loses by how often they fold."""
    view = decision.view
    if len(view.opponents) > 1 or any(act.verb.is_aggressive for act in view.actions):
        return sound
    seat = view.opponents[0].seat
    if not (leak := folding_leak(seat, decision.tendencies.get(seat, NEWCOMER), 0)):
        return sound
    usual = min(0.9, leak.usual)
    more_folds = leak.rate(usual) - usual

    def gain(each: ActionValue) -> float:
        if_called = (each.ev - usual * view.pot) / (1 - usual)
        return more_folds * (view.pot - if_called) if isinstance(each.action, RaiseTo) else 0.0

    leaning = shifted(sound.actions, [gain(each) for each in sound.actions], view.pot)
    if matters(leaning, sound.actions, view.pot) <= WORTH_A_CHANGE:
        return sound
    return replace(sound, actions=leaning, read=leak.read, without_read=sound.actions)


def _equity(cards: Cards, ranges: Sequence[Floats]) -> float:
    if len(ranges) == 1:
        met = ranges[0] * combos_met()[hand_index(cards)]
        return float(met @ all_in_equities()[hand_index(cards)] / met.sum())
    # A trace of every hand lets the narrowest ranges be dealt together.
    others = [as_range(weights + 1e-3 * weights.max(), least=0) for weights in ranges]
    hands: list[Cards | Range] = [cards, *others]
    return equity(HOLDEM, hands, trials=TRIALS // len(others), threads=1).players[0].equity
