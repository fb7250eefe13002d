"""A measured figure, and the target that it is held to."""

import time
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    _: KW_ONLY
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self) -> bool:
        too_high = self.at_most is not None and not self.value <= self.at_most
        too_low = self.at_least is not None and not self.value >= self.at_least
        return not (too_high or too_low)

    @property
    def row(self) -> str:
        """A line of a Markdown table, which also reads well in a terminal."""
        bounds = {"at least": self.at_least, "at most": self.at_most}
        target = ", ".join(
            f"{word} {self._shown(n)}" for word, n in bounds.items() if n is not None
        )
        verdict = "" if self.holds else " (**missed**)"
        return f"| {self.name} | {self._shown(self.value)} | {target}{verdict} |"

    def _shown(self, number: float) -> str:
        digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
        return f"{digits} {self.unit}".strip()


def best_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    """The quickest of several runs, which is the one that other programs disturbed least."""
    taken = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return min(taken)
