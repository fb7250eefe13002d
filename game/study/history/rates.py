"""The rates that a tracker shows, by position: yours, and those of our own strategy."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

from game import paths
from game.room.tally import Z_95, PlayerStats
from game.room.tracker_stats import TrackerStat
from game.storage.results import GameKind

STRATEGY_RATES = paths.CONFIG / "strategy_rates.toml"  # tools/measure_strategy.py writes it
EVERYWHERE = "all"  # beside the codes of the positions
FEWEST_CHANCES = 30  # to say that a rate is high or low
_LEAST_GAP = 0.05  # less is a matter of style, however sure

# By the keys of `--json`: each rate's name, and what it counts.
RATES = {
    "vpip": ("VPIP", "hands played"),
    "pfr": ("PFR", "hands raised"),
    "three_bet": ("3-bet", "facing one raise"),
    "fold_to_three_bet": ("Fold to 3-bet", "after opening"),
    "steal": ("Steal", "first in, late"),
    "fold_to_steal": ("Fold to steal", "in a blind"),
    "cbet": ("C-bet", "as the raiser"),
    "fold_to_cbet": ("Fold to c-bet", "on the flop"),
    "check_raise": ("Check-raise", "checked, then bet at"),
    "wtsd": ("Showdowns", "of flops seen"),
    "wsd": ("Won at showdown", "of showdowns"),
}
FIRST_ROUND_RATES = tuple(RATES)[:6]


class Rate(NamedTuple):
    taken: int = 0
    chances: int = 0

    @property
    def share(self) -> float:
        return self.taken / max(1, self.chances)

    def plus(self, other: "Rate") -> "Rate":
        return Rate(self.taken + other.taken, self.chances + other.chances)

    def compared_with(self, other: "Rate") -> int:
        """1 if it is clearly higher, -1 if clearly lower, and 0 if chance could explain the gap."""
        if min(self.chances, other.chances) < FEWEST_CHANCES:
            return 0
        pooled, gap = self.plus(other).share, self.share - other.share
        variance = pooled * (1 - pooled) * (1 / self.chances + 1 / other.chances)
        is_clear = abs(gap) > max(Z_95 * variance**0.5, _LEAST_GAP)
        return is_clear * (1 if gap > 0 else -1)


RateTable: TypeAlias = dict[str, dict[str, Rate]]  # by position, and then by rate


def rates_of(tally: PlayerStats) -> dict[str, Rate]:
    rates = {stat.value: Rate(tally.taken[stat], tally.chances[stat]) for stat in TrackerStat} | {
        "vpip": Rate(tally.vpip_hands, tally.hands),
        "pfr": Rate(tally.raised_first_round, tally.hands),
        "wtsd": Rate(tally.showed_down, tally.saw_flop),
    }
    return {key: rates[key] for key in RATES}


def rate_table(by_position: Mapping[str, PlayerStats]) -> RateTable:
    """Stud has no positions, and so only the rates for `EVERYWHERE`."""
    table = {position: rates_of(tally) for position, tally in by_position.items() if position}
    return {EVERYWHERE: rates_of(sum(by_position.values(), PlayerStats()))} | table


def strategy_rates(kind: GameKind) -> RateTable:
    """Empty for a kind of game that was not measured."""
    measured = _measured().get(kind.key, {})
    return {
        position: {key: Rate(*counts) for key, counts in rates.items()}
        for position, rates in measured.items()
    }


@cache
def _measured() -> dict[str, dict[str, dict[str, list[int]]]]:
    return tomllib.loads(STRATEGY_RATES.read_text(encoding="utf-8"))
