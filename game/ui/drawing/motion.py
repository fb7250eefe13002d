"""Easing. Everything is a function of a time that the caller passes in, in seconds."""

import math


def progress(now: float, start: float, duration: float) -> float:
    """From 0 before the start to 1 once the duration has passed."""
    if duration <= 0:
        return float(now >= start)
    return min(max((now - start) / duration, 0.0), 1.0)


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    """Leaves fast and settles, like a card sliding on felt."""
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def overshoot(share: float) -> float:
    """Goes a little too far and comes back: a pop."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2
