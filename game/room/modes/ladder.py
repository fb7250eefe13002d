"""The ladder: the more chips you have, the stronger those who sit down.

Each rung is twice as high as the last, and is numbered for the level most often met on it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from math import log2
from random import Random

from msgspec import structs

from game.players.temperament import Temperament, levels_for
from game.room import cast, seating
from game.room.events import Ending, RoomEvent, RungClimbed
from game.room.modes.base import GameMode, ModeStatus
from game.room.state import Climb, Room, SeatedPlayer
from game.room.table import FLOAT_CHAIRS, MOST_CHIPS, Table
from game.room.table_files import shipped_table
from game.rules.setup import Chips, Seat

DEFAULT_BIG_BLINDS = 100
LONG_STAY = 100  # hands
_RUNG_NAMES = "Beginners", "Weekenders", "Grinders", "Veterans", "Sharks", "The Pro"
_SECOND_RUNG_BIG_BLINDS = 75
_LEVEL_AT_DEFAULT, _LEVEL_SPREAD = 2, 0.6
_NEWCOMERS_SHARE = 0.8, 1.2  # of the climber's chips
# Chances for each hand at a float table.
_LEAVES, _LEAVES_LOSING, _LEAVES_TIRED = 0.01, 0.03, 0.01
_JOINS_PER_EMPTY_CHAIR = 0.02


@dataclass(frozen=True, slots=True)
class Rung:
    number: int  # from 1
    name: str  # of those who are met there
    chips: Chips  # the least that stands on it


def rungs(table: Table) -> list[Rung]:
    second = _SECOND_RUNG_BIG_BLINDS * table.big_blind
    return [
        Rung(level, _RUNG_NAMES[level - 1], 0 if level == 1 else second << (level - 2))
        for level in levels_for(table.variant)
    ]


def rung_of(table: Table, chips: Chips) -> Rung:
    return [rung for rung in rungs(table) if rung.chips <= max(0, chips)][-1]


def toward_the_next_rung(big_blinds: float) -> tuple[int, int]:
    """Big blinds gained on the default stack, and how many reach the rung above it."""
    gained = max(0, int(big_blinds) - DEFAULT_BIG_BLINDS)
    return gained, 2 * _SECOND_RUNG_BIG_BLINDS - DEFAULT_BIG_BLINDS


def default_stack(table: Table) -> Chips:
    return DEFAULT_BIG_BLINDS * table.big_blind


class Unranked(Enum):
    """Why a climb sets no record and wins no trophy."""

    CHOSEN_OPPONENTS = auto()  # a level, a style or a bot, in the table's file
    CHANGED_CAST = auto()
    CHANGED_TABLE = auto()
    CHANGED_SEATS = auto()
    SHARED = auto()  # with a friend, or with the house
    PEEKING = auto()
    TELLS = auto()
    AUTOPILOT = auto()
    OTHER_STACK = auto()
    EARLIER = auto()  # one of these held before, and no longer does


@dataclass(frozen=True, slots=True, kw_only=True)
class ClimbStatus(ModeStatus):
    chips: Chips
    rung: Rung
    next_rung: Rung | None  # None at the top
    peak: Chips
    unranked: Unranked | None  # None while the climb counts
    to_beat: Chips

    def is_new_record(self, record: Chips | None) -> bool:
        """A tie is none. The record as stored may lag behind the peak, while the disk is full."""
        return not self.unranked and self.peak > self.to_beat and self.peak >= (record or 0)


class Ladder(GameMode):
    deals_by_itself = True
    sets_levels = True

    def open(self, room: Room, your_name: str, buy_in: Chips | None) -> None:
        super().open(room, your_name, buy_in)
        room.climb = Climb(peak=_climbers_chips(room), counts=True)

    def house_chips(self, room: Room, rng: Random) -> Chips:
        """Near the climber's. The limit keeps a long climb from doubling without end."""
        near = round(_climbers_chips(room) * rng.uniform(*_NEWCOMERS_SHARE))
        return min(max(near, room.table.big_blind), MOST_CHIPS)

    def draw_temperament(self, room: Room, rng: Random) -> Temperament:
        """About the climber's rung in level, and now and then one off, unless all are alike."""
        drawn, table = super().draw_temperament(room, rng), room.table
        if table.house.temperaments == "alike":
            return drawn
        doublings = log2(max(1, _climbers_chips(room)) / default_stack(table))
        level = round(rng.gauss(_LEVEL_AT_DEFAULT + doublings, _LEVEL_SPREAD))
        return structs.replace(drawn, level=min(max(level, 1), len(rungs(table))))

    def move_on(self, room: Room, began_with: Mapping[Seat, Chips]) -> Iterator[RoomEvent]:
        self.referee(room)
        yield from _mark_the_climb(room, began_with)
        for seat in [seat for seat in room.humans if room[seat].stack <= 0]:
            if room.humans == [seat]:
                yield seating.end_game(room, Ending.OUT_OF_CHIPS)
                return
            yield seating.vacate(room, seat)
        floats = room.table.ladder == "float"
        yield from self._drift(room) if floats else self._replace_the_beaten(room)

    def fixed_terms(self, table: Table) -> tuple[object, ...]:
        return table.ladder, table.seats, table.game, table.betting, table.big_blind

    def table_changed(self, room: Room, old: Table) -> None:
        _climb(room).counts &= _terms(old) == _terms(room.table)

    def referee(self, room: Room) -> None:
        """Once a climb has stopped counting, it never counts again."""
        _climb(room).counts = why_unranked(room) is None

    def status(self, room: Room) -> ClimbStatus:
        chips = _climbers_chips(room)
        return ClimbStatus(
            chips=chips,
            rung=rung_of(room.table, chips),
            next_rung=next(
                (rung for rung in rungs(room.table) if rung.chips > max(0, chips)), None
            ),
            peak=_climb(room).peak,
            unranked=why_unranked(room),
            to_beat=max(_climb(room).to_beat, default_stack(room.table)),
        )

    def high_score(self, room: Room) -> Chips | None:
        climb = _climb(room)
        return climb.peak if climb.counts and climb.peak > default_stack(room.table) else None

    def _replace_the_beaten(self, room: Room) -> Iterator[RoomEvent]:
        for seat, player in enumerate(room.chairs):
            if player is None:
                yield self.seat_replacement(room, seat)
            elif not player.human and 2 * player.stack < min(_climbers_chips(room), MOST_CHIPS):
                yield from self.replace_opponent(room, seat)

    def _drift(self, room: Room) -> Iterator[RoomEvent]:
        rng = room.rng("drift").generator()
        empty_before = room.empty_chairs
        for seat, player in room.seated.items():
            if not player.human and rng.random() < _chance_of_leaving(player, room.hands_played):
                yield seating.send_home(room, seat)
        joins = rng.random() < _JOINS_PER_EMPTY_CHAIR * (FLOAT_CHAIRS - len(room.seated))
        for _ in range(max(joins, 2 - len(room.seated))):
            cold = [seat for seat in room.empty_chairs if seat in empty_before]
            yield self.seat_replacement(room, rng.choice(cold or room.empty_chairs))


def why_unranked(room: Room) -> Unranked | None:
    """A record is for one person, unaided, on the table's own terms against the ladder's players.

    A shipped table's terms are those it was shipped with, whatever file has taken its name.
    """
    table, humans = room.table, [room[seat] for seat in room.humans]
    standard = _shipped(table.name) or table
    house_seats = [config for config in table.players if not config.human]
    named = [each.name for config in house_seats if (each := cast.regular_named(config.name))]
    holds = {
        Unranked.CHOSEN_OPPONENTS: table.house.temperaments == "alike"
        or any(config.temperament or config.bot for config in house_seats)
        or len(set(named)) < len(named),  # the softest regular, in seat after seat
        Unranked.CHANGED_CAST: table.house.temperaments == "usual"
        and _temperaments(cast.cast()) != _temperaments(cast.shipped_cast()),
        Unranked.CHANGED_TABLE: _terms(table) != _terms(standard),
        Unranked.CHANGED_SEATS: table.seats != standard.seats,
        Unranked.SHARED: len(humans) != 1 or not humans[0].is_you,
        Unranked.PEEKING: room.allows_peeking,
        Unranked.TELLS: room.began_with_tells or table.house.tells > 0,
        Unranked.AUTOPILOT: any(human.autopilot for human in humans),
        Unranked.OTHER_STACK: any(human.bought != default_stack(table) for human in humans),
        Unranked.EARLIER: not _climb(room).counts,
    }
    return next((reason for reason, is_so in holds.items() if is_so), None)


def _terms(table: Table) -> tuple[object, ...]:
    """All that makes a table easier or harder to beat, but for its seats."""
    house = table.house.temperaments
    return table.variant, table.betting, table.stakes, table.rake, table.customs, house


@cache
def _shipped(name: str) -> Table | None:
    return shipped_table(name)


def _temperaments(regulars: Iterable[cast.Regular]) -> dict[str, Temperament]:
    return {r.name: r.temperament for r in regulars if r.temperament}


def _climb(room: Room) -> Climb:
    assert room.climb
    return room.climb


def _climbers_chips(room: Room) -> Chips:
    """The first human's. A table left to the house goes on as if for a default stack."""
    return room[room.humans[0]].stack if room.humans else default_stack(room.table)


def _mark_the_climb(room: Room, began_with: Mapping[Seat, Chips]) -> Iterator[RoomEvent]:
    climb, table = _climb(room), room.table
    for seat in room.humans[:1]:
        rung = rung_of(table, room[seat].stack)
        if rung.number > rung_of(table, began_with[seat]).number:
            is_first = rung.chips > climb.peak
            yield RungClimbed(seat, rung.number, rung.name, is_first, climb.counts)
        climb.peak = max(climb.peak, room[seat].stack)


def _chance_of_leaving(player: SeatedPlayer, hands_played: int) -> float:
    if player.stack <= 0:
        return 1
    is_losing = 2 * player.stack < player.bought
    is_tired = hands_played - player.sat_down_at > LONG_STAY
    return _LEAVES + _LEAVES_LOSING * is_losing + _LEAVES_TIRED * is_tired
