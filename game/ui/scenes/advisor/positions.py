"""Positions in words, where charts and the command line have two letters."""

from game.players.preflop.charts import Position
from game.study.history.entries import POSITIONS

POSITION_NAMES = dict(zip(Position, POSITIONS, strict=True))


def spelled_out(name: str) -> str:
    """A shipped range's name, such as "Early open" for "EP open"."""
    first, space, rest = name.partition(" ")
    return POSITION_NAMES[Position(first)] + space + rest if first in POSITION_NAMES else name
