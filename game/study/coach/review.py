"""Going over finished hands, and what their mistakes have cost over time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from game.cards.card import cards_text
from game.files import BadInput
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rng import Rng
from game.rules.setup import Seat
from game.storage.mistakes import Mistake, MistakeLog
from game.strategy.decision_point import DecisionPoint
from game.strategy.tendencies import Tendencies
from game.study.coach.grading import judge
from game.study.coach.habit import Habit, habit_of
from game.study.coach.situations import situation_of
from game.study.coach.verdict import Verdict
from game.study.coach.wording import play_code
from game.study.history.past import PastHand


def review(
    record: HandRecord, progress: Progress, tendencies: Mapping[Seat, Tendencies] | None = None
) -> dict[int, Verdict]:
    """The hero's own decisions, by their places among all of the hand's."""
    verdicts, decisions = {}, list(record.heros_decisions()) if record.setup.has_stakes else []
    for done, (place, view, action) in enumerate(decisions):
        decision = DecisionPoint(view, record.facts, tendencies or {}, {}, Rng(place))
        verdicts[place] = judge(decision, action, _part(progress, done, len(decisions)))
    return verdicts


def review_waiting(log: MistakeLog, progress: Progress, only: int | None = None) -> None:
    """Every hand of the log's that this coach has not gone over yet, the latest first."""
    _review_stored(log, log.hands_waiting(only), progress)


def regrade(log: MistakeLog, progress: Progress) -> None:
    """Go again over the hands that an earlier coach went over."""
    _review_stored(log, log.hands_outdated(), progress)


def _review_stored(log: MistakeLog, hands: Sequence[int], progress: Progress) -> None:
    for done, hand in enumerate(hands):
        part = _part(progress, done, len(hands))
        if not log.hands_waiting(hand):  # another job has come to it first
            continue
        try:
            past = PastHand.load(log.database, hand)
        except BadInput:  # damaged, deleted, or out of reach for now: it stays unreviewed
            continue
        log.add_review(hand, *mistakes_in(past, hand, part))


def mistakes_in(past: PastHand, hand: int, progress: Progress) -> tuple[int, list[Mistake]]:
    """How many decisions the hero made in the hand with that id, and those that are flagged."""
    verdicts = review(past.record, progress, past.tendencies)
    return len(verdicts), [_mistake(hand, n, v) for n, v in verdicts.items() if v.is_flagged]


def _part(whole: Progress, done: int, parts: int) -> Progress:
    """For the next of so many parts. Cancelling the whole stops it in the middle of a solve."""
    whole.report(done / parts)
    return Progress(lambda fraction: whole.report((done + fraction) / parts))


def _mistake(hand: int, place: int, verdict: Verdict) -> Mistake:
    view = verdict.view
    assert verdict.taken
    return Mistake(
        hand=hand,
        game=view.setup.variant.key,
        decision=place,
        cost=verdict.cost,
        source=verdict.source,
        habit=habit_of(verdict),
        street=view.street,
        played=play_code(view, verdict.taken),
        better=play_code(view, verdict.best),
        cards=cards_text(view.cards),
        situation=situation_of(view),
        sign=view.setup.currency.sign,
        scale=view.setup.currency.scale,
    )


SHORTEST_RUN, MOST_RUNS = 25, 24


@dataclass(frozen=True, slots=True)
class Leak:
    habit: Habit
    times: int
    per_100: float  # big blinds per 100 hands, like every rate here


@dataclass(frozen=True, slots=True)
class MistakeReport:
    hands: int
    per_100: float
    trend: list[float]  # over equal runs of hands, the oldest first
    dates: list[float]  # of the first hand and the last
    leaks: list[Leak]  # the most expensive first

    @classmethod
    def of(cls, log: MistakeLog) -> "MistakeReport":
        if not (reviewed := log.costs()):
            return cls(0, 0, [], [], [])
        dates, costs = zip(*reviewed, strict=True)
        hands = len(costs)
        runs = min(max(hands // SHORTEST_RUN, 1), MOST_RUNS)
        cuts = pairwise(hands * run // runs for run in range(runs + 1))
        trend = [100 * fmean(costs[start:end]) for start, end in cuts]
        leaks = [Leak(Habit(name), n, 100 * cost / hands) for name, n, cost in log.by_habit()]
        return cls(hands, 100 * fmean(costs), trend, [dates[0], dates[-1]], leaks)
