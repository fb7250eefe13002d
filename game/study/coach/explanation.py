"""A verdict, put into the words and figures of the coach's card."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from game.cards.card import Cards
from game.cards.group_file import groups_in_use
from game.cards.ranges import Range
from game.jobs import Progress
from game.rules.setup import Seat
from game.strategy.action_values import Precision, Source
from game.strategy.analysis import Analysis, analyse
from game.strategy.decision_point import DecisionPoint
from game.strategy.odds import contesting
from game.strategy.preflop.lookup import look_up_preflop
from game.strategy.preflop.solving import solve_preflop
from game.study.advisor.advice import OddsGauge
from game.study.advisor.first_round import Chart
from game.study.coach.reasons import is_unraised_start, reason_for, short_reason
from game.study.coach.verdict import Grade, Verdict
from game.study.coach.wording import big_blinds, play_name
from game.study.plan import plan_note
from game.wording import counted

GRADE_HEADLINES = {
    Grade.SOUND: "Well played",
    Grade.CLOSE: "Not a clear mistake",
    Grade.INACCURACY: "Inaccuracy",
    Grade.MISTAKE: "Mistake",
}
_SOURCES = {
    Source.SOLVED: "For the ranges that the betting suggests.",
    Source.ESTIMATE: "From ranges read from the betting. Only a clear loss counts as a mistake.",
}


@dataclass(frozen=True, slots=True)
class OpponentRange:
    """What one opponent's betting says of their hand."""

    name: str
    held: Range


@dataclass(frozen=True, slots=True)
class UpCards:
    """What each opponent who is still in has showing, by name."""

    showing: tuple[tuple[str, Cards], ...]


Picture: TypeAlias = OpponentRange | Chart | UpCards


@dataclass(frozen=True, slots=True)
class Explanation:
    """Making one calls the engine, so a window does it in a job."""

    verdict: Verdict
    reason: str
    plan: str  # at limit Hold'em before the flop: your group, and the plan if it differs
    picture: Picture | None

    @classmethod
    def of(cls, verdict: Verdict, names: Mapping[Seat, str]) -> "Explanation":
        analysis = verdict.analysis
        return cls(
            verdict,
            reason_for(analysis, names, verdict.taken),
            plan_note(verdict.view, verdict.best, groups_in_use()),
            _picture(analysis, names),
        )

    @property
    def headline(self) -> str:
        verdict = self.verdict
        best = play_name(verdict.view, verdict.best)
        if verdict.grade is None:
            return best
        if verdict.is_flagged:
            return f"{GRADE_HEADLINES[verdict.grade]}. Better: {best.lower()}"
        return GRADE_HEADLINES[verdict.grade]

    @property
    def detail(self) -> str:
        """The line under the headline."""
        verdict = self.verdict
        if verdict.taken is None:
            return "The coach’s play."
        taken, best = (play_name(verdict.view, a).lower() for a in (verdict.taken, verdict.best))
        if verdict.is_flagged:
            margin = f", give or take {verdict.margin:.1f}" if verdict.margin >= 0.05 else ""
            return f"Your play: {taken}. It cost {big_blinds(verdict.cost)}{margin}."
        return f"Your play: {taken}." + f" The coach’s first choice: {best}." * (taken != best)

    @property
    def grounds(self) -> str:
        """What stands beside the word `solved` or `estimate`."""
        actions, best = self.verdict.analysis.actions, self.verdict.analysis.best
        unit = self.verdict.view.setup.big_blind
        if max(round(each.ev / unit, 1) for each in actions) > round(best.ev / unit, 1):
            return "The worths are not exact, so the play made most often leads."
        return _SOURCES[self.verdict.source]

    @property
    def gauge(self) -> OddsGauge | None:
        return None if is_unraised_start(self.verdict.view) else equity_gauge(self.verdict.analysis)


def _picture(analysis: Analysis, names: Mapping[Seat, str]) -> Picture | None:
    """At Hold'em: your own chart until someone has raised, and then their range."""
    view, seat = analysis.view, analysis.main_opponent
    if view.setup.variant.has_up_cards:
        return UpCards(tuple((names[player.seat], player.up_cards) for player in view.opponents))
    if not analysis.ranges:
        return None
    if is_unraised_start(view) and not analysis.read:
        is_rough = (analysis.precision, analysis.source) == (Precision.QUICK, Source.ESTIMATE)
        find = look_up_preflop if is_rough else solve_preflop
        return Chart.of(find(view, prizes=analysis.decision.facts.prizes), view)
    return OpponentRange(names[seat], analysis.range_of(seat))


def equity_gauge(analysis: Analysis) -> OddsGauge:
    odds, others = analysis.odds, len(contesting(analysis.view))
    name, need = ("A call needs", odds.needed) if odds.to_call else ("Even share", 1 / (others + 1))
    note = f"Your average share of the pot, against {counted(others, 'opponent')}"
    return OddsGauge("Your equity", round(odds.equity, 2), name, round(need, 2), note)


def sharpening(decision: DecisionPoint, progress: Progress) -> Iterator[Analysis]:
    """The advice for a decision that is due: an answer at once, and then the last word."""
    for precision in (Precision.QUICK, Precision.CAREFUL):
        yield analyse(decision, precision, progress=progress)


def hint(analysis: Analysis, names: Mapping[Seat, str]) -> str:
    """The advice in a few lines, for a note at the table."""
    view, best = analysis.view, analysis.best.action
    play = f"{play_name(view, best)} ({analysis.source}). {short_reason(analysis, names)}"
    return "\n".join(filter(None, (play, plan_note(view, best, groups_in_use()))))
