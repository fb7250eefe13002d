"""The coach's answer for a whole range: a rough one soon, and then sharper ones."""

from collections.abc import Iterator

from game.formats.record import HandRecord
from game.jobs import Progress
from game.strategy.action_values import Precision
from game.study.spots.hand_by_hand import hand_by_hand, unsolved_range
from game.study.spots.range_strategy import RangeStrategy, range_strategy


def coachs_strategies(
    line: HandRecord, last: Precision, progress: Progress
) -> Iterator[RangeStrategy]:
    """Up to a precision. Where the coach adjusts a solve for the hand held, each hand is asked."""
    solved = range_strategy(line, Precision.QUICK, progress)
    if solved is None:
        yield from hand_by_hand(line, unsolved_range(line, progress), Precision.QUICK, progress)
        return
    yield solved
    for precision in Precision:
        if line.hand.street and Precision.QUICK < precision <= last:
            solved = range_strategy(line, precision, progress) or solved
            yield solved
    if not line.hand.street or line.facts.prizes:
        *_, adjusted = hand_by_hand(line, solved, last, progress)
        yield adjusted
