"""What your mistakes have cost, over time and by habit."""

from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from game.storage.mistakes import MistakeLog
from game.study.coach.habit import Habit

SHORTEST_RUN, MOST_RUNS = 25, 24


@dataclass(frozen=True, slots=True)
class Leak:
    habit: Habit
    times: int
    per_100: float  # big blinds per 100 hands, like every rate here


@dataclass(frozen=True, slots=True)
class Record:
    hands: int
    per_100: float
    trend: list[float]  # over equal runs of hands, the oldest first
    dates: list[float]  # of the first hand and the last
    leaks: list[Leak]  # the most expensive first

    @classmethod
    def of(cls, log: MistakeLog) -> "Record":
        if not (reviewed := log.costs()):
            return cls(0, 0, [], [], [])
        dates, costs = zip(*reviewed, strict=True)
        hands = len(costs)
        runs = min(max(hands // SHORTEST_RUN, 1), MOST_RUNS)
        cuts = pairwise(hands * run // runs for run in range(runs + 1))
        trend = [100 * fmean(costs[start:end]) for start, end in cuts]
        leaks = [Leak(Habit(name), n, 100 * cost / hands) for name, n, cost in log.by_habit()]
        return cls(hands, 100 * fmean(costs), trend, [dates[0], dates[-1]], leaks)
