"""Advice before the flop, from the computed strategy for the whole range."""

from dataclasses import replace

import numpy as np

from game.cards.card import Cards
from game.cards.groups import Groups
from game.cards.starting import STARTING_HANDS, starting_hand_of
from game.jobs import Progress
from game.rules.events import Verb
from game.rules.moves import PlayerAction, RaiseTo
from game.rules.setup import Betting, Seat
from game.rules.view import SeatView
from game.strategy.position import Position, position_of, zone_of
from game.strategy.preflop.choices import PreflopStrategy
from game.strategy.preflop.lookup import look_up_preflop
from game.strategy.preflop.solving import solve_preflop
from game.strategy.sizing import effective_stack
from game.study.advisor.advice import Advice, Recommendation, amount, percent
from game.study.advisor.first_round import Chart, FirstRound, Opener
from game.study.plan import plan_note
from game.wording import counted

# The rule of thumb, in big blinds: so many and one for each limper, given a stack so deep.
OPENING_SIZE, DEEP_ENOUGH = 3, 35

_SEAT_WORDS = {
    Position.CO: "the cutoff",
    Position.BTN: "the button",
    Position.SB: "the small blind",
    Position.BB: "the big blind",
}


def advise_described(
    cards: Cards,
    described: FirstRound,
    groups: Groups,
    progress: Progress | None = None,
    *,
    quickly: bool = False,
) -> Advice:
    """`quickly` looks the answer up in the shipped tables, which needs no engine."""
    view, known = described.dealt(cards), {}
    if quickly:
        return replace(advise_opening(view, look_up_preflop(view), groups), is_provisional=True)
    if described.raises == 1 and described.raiser != Opener(described.raiser.position):
        (raiser,) = (act.seat for act in view.actions if act.verb.is_aggressive)
        held = described.raisers_range
        known[raiser] = np.array([held.share_of(hand) for hand in STARTING_HANDS])
    return advise_opening(view, solve_preflop(view, known_ranges=known, progress=progress), groups)


def advise_opening(
    view: SeatView, strategy: PreflopStrategy, groups: Groups, play: PlayerAction | None = None
) -> Advice:
    """At a table, `play` is the hint's, which may lean on a read."""
    chart, play = Chart.of(strategy, view), play or strategy.likeliest(view.down_cards).action
    verdict, unit = Recommendation.of(view, play), view.setup.big_blind
    thumb = _rule_of_thumb(view)
    size = (thumb or play.to / unit) if isinstance(play, RaiseTo) else None
    move = _raise_words(view, size) if size else verdict.value
    sizing = f"A sound size is {OPENING_SIZE} big blinds plus 1 for each limper: here {thumb}."
    notes = _widths(chart, view), sizing if thumb and size else "", plan_note(view, play, groups)
    return Advice(
        verdict=verdict,
        headline=f"{move[0].upper()}{move[1:]}.",
        reason=f"{_standing(view, chart, verdict)}, so {move}.{_mixing(view, strategy, play)}",
        picture=chart,
        working=" ".join(filter(None, notes)),
        assumes=_assumptions(view),
        source="solved" if strategy.is_solved else "an estimate, from the computed strategy",
        figures={"size": size and round(size, 2)},
    )


def _rule_of_thumb(view: SeatView) -> int | None:
    """For an unraised pot at no-limit, with deep stacks and the usual two blinds."""
    assert view.options
    setup = view.setup
    is_plain = setup.stakes.betting is Betting.NO_LIMIT
    is_unraised = view.options.bet_to_match == setup.big_blind
    if not (is_plain and is_unraised) or _depth(view) < DEEP_ENOUGH:
        return None
    return OPENING_SIZE + sum(act.verb is Verb.CALL for act in view.actions)


def _depth(view: SeatView) -> float:
    """The most big blinds that can be bet and called."""
    return effective_stack(view) / view.setup.big_blind


def _raise_words(view: SeatView, size: float) -> str:
    if size >= _depth(view):
        return "go all in"
    is_raised = any(act.verb.is_aggressive for act in view.actions)
    return f"{'re-' * is_raised}raise to {amount(size)} big blinds"


def _standing(view: SeatView, chart: Chart, verdict: Recommendation) -> str:
    raises, calls = chart.raises.width, chart.calls.width
    among = {
        Recommendation.RAISE: f"is among the {percent(raises)} of hands that raise",
        Recommendation.CALL: f"is among the {percent(calls)} of hands that call",
        Recommendation.CHECK: f"is outside the {percent(raises)} of hands that raise",
        Recommendation.FOLD: f"is outside the {percent(raises + calls)} of hands that play",
    }[verdict]
    hand, seat = starting_hand_of(view.down_cards), _seat_words(view, view.seat)
    return f"{hand} {among} from {seat}{_action_faced(view)}"


def _action_faced(view: SeatView) -> str:
    raises = [act for act in view.actions if act.verb.is_aggressive]
    if not raises:
        limpers = sum(act.verb is Verb.CALL for act in view.actions)
        return f" after {counted(limpers, 'limper')}" if limpers else ""
    last, name = raises[-1], ("a raise", "a 3-bet", "a 4-bet")[min(len(raises), 3) - 1]
    return f" against {'an all-in' if last.all_in else name} from {_seat_words(view, last.seat)}"


def _mixing(view: SeatView, strategy: PreflopStrategy, play: PlayerAction) -> str:
    others = (c for c in strategy.choices(view.down_cards) if type(c.action) is not type(play))
    other = max(others, key=lambda choice: choice.frequency, default=None)
    if other is None or other.frequency < 0.2:
        return ""
    return f" It is close: a {Recommendation.of(view, other.action)} is good too."


def _seat_words(view: SeatView, seat: Seat) -> str:
    return _SEAT_WORDS.get(position_of(view.setup, seat), zone_of(view.setup, seat).value)


def _widths(chart: Chart, view: SeatView) -> str:
    assert view.options
    parts = {"raise": chart.raises, "call": chart.calls}
    played = [f"{move} {amount(held.combos)}" for move, held in parts.items() if held.weights]
    rest = f"{'fold' if view.options.to_call else 'check'} the rest"
    has_acted = any(act.seat == view.seat for act in view.actions)
    whole = "the combos that would have played as you did" if has_acted else "the 1,326 combos"
    return f"Of {whole}: {', '.join([*played, rest])}."


def _assumptions(view: SeatView) -> str:
    setup = view.setup
    antes = " with antes" * any(player.ante for player in setup.players)
    table = f"{setup.stakes.betting}{antes}, {len(view.players)} seats"
    steps = [
        f"{'you' if act.seat == view.seat else _seat_words(view, act.seat)} "
        f"raised to {amount(act.total / setup.big_blind)}"
        for act in view.actions
        if act.verb.is_aggressive
    ]
    line = f"; {', then '.join(steps[-3:])}" if steps else ""
    return f"Assumes {table} and stacks of {amount(round(_depth(view), 1))} big blinds{line}."
