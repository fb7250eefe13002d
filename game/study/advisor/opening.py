"""Advice before the flop: by the guide's plan at limit, and by the charts otherwise."""

from game.cards.groups import Groups
from game.cards.ranges import Range
from game.cards.starting import STARTING_HANDS, StartingHand
from game.players import plan
from game.players.charts import BB, Chart, Conditions, Facing, Position, Turn, chart_for
from game.study.advisor.advice import Advice, Verdict, amount, percent

PLAN_POSITIONS = {
    Position.EP: plan.Position.EARLY,
    Position.MP: plan.Position.MIDDLE,
    Position.CO: plan.Position.LATE,
    Position.LP: plan.Position.LATE,
    Position.SB: plan.Position.BLINDS,
    Position.BB: plan.Position.BLINDS,
}
_RAISE_NAMES = dict(zip(Facing, ("raise", "3-bet", "4-bet", "re-raise"), strict=True))
_RANGE_NAMES = {"raise": "raising", "re-raise": "all-in"}


def advise_by_chart(
    hand: StartingHand, turn: Turn, conditions: Conditions, *, free: bool, capped: bool = False
) -> Advice:
    """`free` says that there is nothing to call, and `capped` that no raise is allowed."""
    chart = chart_for(turn, conditions)
    if capped:
        chart = Chart(Range({}), Range({**chart.calls.weights, **chart.raises.weights}), chart.size)
    name, size = _RAISE_NAMES[turn.facing], round(chart.size, 2)
    raising = "go all in" if size >= conditions.stack else f"{name} to {amount(size)} big blinds"
    if chart.raises.share_of(hand):
        verdict, move, among = (
            Verdict.RAISE,
            raising,
            f"is in the {_RANGE_NAMES.get(name, name)} range",
        )
    elif chart.calls.share_of(hand):
        verdict, move, among = Verdict.CALL, "call", "is in the calling range"
    else:
        verdict = Verdict.CHECK if free else Verdict.FOLD
        move, among = verdict, f"is outside the {'raising ' if free else ''}range"
    return Advice(
        verdict=verdict,
        headline=f"{move[0].upper()}{move[1:]}.",
        reason=f"{hand} {among} {_situation(turn)}, so {move}.",
        picture=chart,
        working=_widths(chart, "check" if free else "fold"),
        assumes=_assumptions(conditions),
        source=_source(turn, conditions),
        figures={"size": size if verdict is Verdict.RAISE else None},
    )


def advise_by_plan(hand: StartingHand, spot: plan.Spot, groups: Groups) -> Advice:
    usual = {other: plan.right_answers(groups.of(other), spot)[0] for other in STARTING_HANDS}
    raises, calls = (
        Range.of_hands(other for other in usual if usual[other] is answer)
        for answer in (plan.Answer.RAISE, plan.Answer.CALL)
    )
    chart = Chart(raises, Range({}) if spot.free else calls, size=0)
    verdict = Verdict(usual[hand])
    verdict = Verdict.CHECK if verdict is Verdict.CALL and spot.free else verdict
    return Advice(
        verdict=verdict,
        headline="Re-raise." if verdict is Verdict.RAISE and spot.raised else f"{verdict.title()}.",
        reason=f"{hand}. {plan.advice(groups.of(hand), spot)}",
        picture=chart,
        working=_widths(chart, "check" if spot.free else "fold"),
        assumes="Assumes a full limit table. Of the plan’s choices, this is the usual one.",
        source="the guide’s plan for limit Hold’em",
        figures={"size": None},
    )


def is_free(turn: Turn) -> bool:
    return turn.position is BB and turn.facing is Facing.NO_RAISE


def _situation(turn: Turn) -> str:
    if turn.facing is Facing.NO_RAISE:
        limpers = f" after {turn.limpers} limper{'s' * (turn.limpers > 1)}" if turn.limpers else ""
        return f"for {turn.position}{limpers}"
    raiser = f" from {turn.raiser.position}" if turn.facing is Facing.RAISE else ""
    return f"for {turn.position} facing {turn.facing}{raiser}"


def _widths(chart: Chart, otherwise: str) -> str:
    parts = {"raise": chart.raises, "call": chart.calls}
    played = [
        f"{move} {amount(held.combos)} ({percent(held.width)})"
        for move, held in parts.items()
        if held.weights
    ]
    return f"Of the 1,326 combos: {', '.join([*played, f'{otherwise} the rest'])}."


def _assumptions(conditions: Conditions) -> str:
    table = f"{conditions.seats} seats and stacks of {amount(conditions.stack)} big blinds"
    if not conditions.tournament:
        return f"Assumes a no-limit cash game with {table}."
    antes = "" if conditions.push_or_fold else " with antes"
    return f"Assumes a no-limit tournament{antes}, {table}. Prize jumps are ignored."


def _source(turn: Turn, conditions: Conditions) -> str:
    if conditions.push_or_fold and turn.facing is not Facing.NO_RAISE:
        return "pot odds against the chart’s all-in range"
    if conditions.push_or_fold and turn.position is Position.SB:
        return "the solved all-in-or-fold table"
    return "our no-limit charts, which are rules of thumb"
