"""Counts and dates in words."""

from datetime import datetime


def counted(count: int, noun: str) -> str:
    """Such as `1 hand` or `1,200 hands`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def day_of(moment: float) -> str:
    day = datetime.fromtimestamp(moment)
    return f"{day.day} {day:%b %Y}"
