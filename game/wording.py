"""Counts, sums and dates in words."""

from datetime import datetime
from typing import NamedTuple

_LARGE_UNITS = (10**9, "B"), (10**6, "M"), (10**3, "K")


class Currency(NamedTuple):
    """How chips are written. A hand with cents is played in cents, so its scale is 100."""

    sign: str = "$"
    scale: int = 1

    @property
    def decimals(self) -> int:
        return len(str(self.scale)) - 1

    def written(self, chips: float) -> str:
        """Such as `$1,200` or `€0.25`."""
        units = round(abs(chips) / self.scale, self.decimals)
        figure = f"{units:,.{self.decimals if units % 1 else 0}f}"
        return f"{'−' * (chips < 0 < units)}{self.sign}{figure}"


DOLLARS = Currency()


def counted(count: int, noun: str) -> str:
    """Such as `1 hand` or `1,200 hands`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def few_figures(count: int) -> str:
    """Exact up to five figures, and then such as `400K` or `1.45M`."""
    if count < 100_000:
        return f"{count:,}"
    rounded = float(f"{count:.3g}")
    unit, letter = next(pair for pair in _LARGE_UNITS if rounded >= pair[0])
    return f"{rounded / unit:,g}{letter}"


def day_of(moment: float) -> str:
    day = datetime.fromtimestamp(moment)
    return f"{day.day} {day:%b %Y}"


def signed_figure(value: float, decimals: int = 0) -> str:
    return f"{value:+,.{decimals}f}".replace("-", "−") if round(value, decimals) else "0"


def percent_of(part: int, whole: int) -> str:
    """Rounded, but never up to 100% while anything is missing."""
    if not whole:
        return "–"
    return f"{100 if part == whole else min(99, int(100 * part / whole + 0.5))}%"
