"""The ladder's measure: which rung a stack stands on, and who is drawn to play it.

Each rung is twice as high as the last, and is numbered for the level most often met on it.
"""

from math import log2
from random import Random

from game.players.temperament import levels_for
from game.room.state import Room
from game.room.table import Table
from game.rules.setup import Chips

DEFAULT_BIG_BLINDS = 100
_SECOND_RUNG_BIG_BLINDS = 75
_LEVEL_AT_DEFAULT, _LEVEL_SPREAD = 2, 0.6
_NEWCOMERS_SHARE = 0.8, 1.2  # of the climber's chips


def rungs(table: Table) -> range:
    return levels_for(table.variant)


def rung_name(rung: int) -> str:
    """Who is met there."""
    return ("Beginners", "Weekenders", "Grinders", "Veterans", "Sharks", "The Pro")[rung - 1]


def default_stack(table: Table) -> Chips:
    return DEFAULT_BIG_BLINDS * table.big_blind


def chips_for(table: Table, rung: int) -> Chips:
    """The least that stands on the rung."""
    return 0 if rung == 1 else (_SECOND_RUNG_BIG_BLINDS * table.big_blind) << (rung - 2)


def rung_of(table: Table, chips: Chips) -> int:
    return max((rung for rung in rungs(table) if chips >= chips_for(table, rung)), default=1)


def chips_to_next_rung(table: Table, chips: Chips) -> Chips | None:
    """None at the top."""
    above = rung_of(table, chips) + 1
    return chips_for(table, above) - chips if above in rungs(table) else None


def climbers_chips(room: Room) -> Chips:
    """The first human's. A table left to the house goes on as if for a default stack."""
    return room[room.humans[0]].stack if room.humans else default_stack(room.table)


def newcomers_rung(room: Room, rng: Random) -> int:
    """About the climber's own, and now and then one off."""
    doublings = log2(max(1, climbers_chips(room)) / default_stack(room.table))
    drawn = round(rng.gauss(_LEVEL_AT_DEFAULT + doublings, _LEVEL_SPREAD))
    return min(max(drawn, 1), rungs(room.table)[-1])


def newcomers_chips(room: Room, rng: Random) -> Chips:
    return max(room.table.big_blind, round(climbers_chips(room) * rng.uniform(*_NEWCOMERS_SHARE)))
