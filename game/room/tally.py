"""A player's results over many hands, with the usual statistics."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt

from game.room.tracker_stats import Chances, TrackerStat
from game.rules.totals import SeatTotals

Z_95 = 1.96


@dataclass(slots=True)
class PlayerStats:
    hands: int = 0
    net: float = 0
    vpip_hands: int = 0
    raised_first_round: int = 0
    later_raises: int = 0
    later_calls: int = 0
    saw_flop: int = 0
    showed_down: int = 0
    # A sample is one deal's result in big blinds a hand. Hands off one deck are not independent.
    samples: int = 0
    sample_sum: float = 0
    sample_squares: float = 0
    chances: Counter[TrackerStat] = field(default_factory=Counter)
    taken: Counter[TrackerStat] = field(default_factory=Counter)

    def count(self, totals: SeatTotals) -> None:
        self.hands += 1
        self.net += totals.net
        self.vpip_hands += totals.vpip
        self.raised_first_round += totals.raised_first_round
        self.later_raises += totals.later_raises
        self.later_calls += totals.later_calls
        self.saw_flop += totals.saw_flop
        self.showed_down += totals.showed_down

    def count_chances(self, chances: Chances, times: int = 1) -> None:
        for stat, taken in chances:
            self.chances[stat] += times
            self.taken[stat] += times * taken

    def add_sample(self, big_blinds: float) -> None:
        self.samples += 1
        self.sample_sum += big_blinds
        self.sample_squares += big_blinds**2

    def __add__(self, other: "PlayerStats") -> "PlayerStats":
        return PlayerStats(*(getattr(self, f.name) + getattr(other, f.name) for f in fields(self)))

    @property
    def rates(self) -> dict[str, float | None]:
        """For each of the tracker's statistics, the share of its chances taken, if it had any."""
        return {
            stat.value: self.taken[stat] / self.chances[stat] if self.chances[stat] else None
            for stat in TrackerStat
        }

    @property
    def bb100(self) -> float:
        return 100 * _ratio(self.sample_sum, self.samples)

    @property
    def margin(self) -> float:
        """Of `bb100`, at 95%. One sample says nothing about its spread, and gives 0."""
        spread = self.sample_squares - _ratio(self.sample_sum**2, self.samples)
        variance = max(0, _ratio(spread, self.samples - 1))
        return 100 * Z_95 * sqrt(_ratio(variance, self.samples))

    @property
    def vpip(self) -> float:
        return _ratio(self.vpip_hands, self.hands)

    @property
    def pfr(self) -> float:
        return _ratio(self.raised_first_round, self.hands)

    @property
    def af(self) -> float:
        return _ratio(self.later_raises, self.later_calls)

    @property
    def wtsd(self) -> float:
        return _ratio(self.showed_down, self.saw_flop)


def _ratio(part: float, whole: float) -> float:
    return part / max(1, whole)
