"""Counts and dates in words."""

from datetime import datetime

_LARGE_UNITS = (10**9, "B"), (10**6, "M"), (10**3, "K")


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
