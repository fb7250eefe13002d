"""Words that the history's screens and commands share."""

from datetime import datetime


def so_many_hands(count: int) -> str:
    return f"{count:,} {'hand' if count == 1 else 'hands'}"


def day_of(moment: float) -> str:
    day = datetime.fromtimestamp(moment)
    return f"{day.day} {day:%b %Y}"
