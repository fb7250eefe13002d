"""A one-table tournament: stakes that rise, places, and prizes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count, islice
from random import Random

from msgspec import structs

from game.room import cashier, seating
from game.room.events import ChipsBought, Ending, RoomEvent, StakesRose
from game.room.modes.base import GameMode, ModeStatus, StandingsRow, standings_row
from game.room.state import Room
from game.room.table import Table, TableStakes, Tournament
from game.rules.setup import Betting, Chips, Seat

_RISING = ("small_bet", "big_bet", "small_blind", "big_blind", "bring_in", "ante")


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelStatus(ModeStatus):
    level: int  # from 1
    stakes: TableStakes
    next_stakes: TableStakes | None  # None at the last level
    hands_left: int  # at this level, counting the hand now due or in play
    players_left: int
    prizes: tuple[int, ...]  # dollars, from first place down


class SitAndGo(GameMode):
    chips_are_money = False
    plays_to_a_finish = True

    def stakes(self, room: Room) -> TableStakes:
        return _levels_so_far(room)[-1]

    def hands_per_level(self, table: Table) -> int:
        return _schedule(table).hands_per_level

    def prize_shares(self, table: Table) -> tuple[int, ...]:
        return _schedule(table).prizes

    def open(self, room: Room, your_name: str, buy_in: Chips | None) -> None:
        super().open(room, your_name, buy_in)
        room.highest_stakes = room.ledger.brought  # the chips in play

    def humans_chips(self, table: Table, wanted: Chips | None) -> Chips:
        return table.buy_in.default

    def house_chips(self, room: Room, rng: Random) -> Chips:
        return room.table.buy_in.default

    def sell_chips(self, room: Room, seat: Seat, chips: Chips) -> ChipsBought:
        """Every entry costs the same, whatever the hour."""
        return cashier.hand_over_chips(room, seat, chips, price=chips)

    def move_on(self, room: Room, began_with: Mapping[Seat, Chips]) -> Iterator[RoomEvent]:
        """Of two knocked out together, the one who began with less finishes lower."""
        room.highest_stakes = room.ledger.brought  # in a game from the first release too
        level = len(_levels_so_far(room))
        for seat in sorted(began_with, key=began_with.__getitem__):
            if room[seat].stack <= 0:
                room[seat].place = len(room.seated)
                yield seating.vacate(room, seat)
        if len(room.seated) == 1:
            next(iter(room.seated.values())).place = 1
            yield seating.end_game(room, Ending.ONE_LEFT)
        elif room.hands_played == (level - 1) * self.hands_per_level(room.table):
            yield StakesRose(level)

    def fixed_terms(self, table: Table) -> tuple[object, ...]:
        return table.tournament, table.seats

    def status(self, room: Room) -> LevelStatus:
        level, length = len(_levels_so_far(room)), self.hands_per_level(room.table)
        return LevelStatus(
            level=level,
            stakes=self.stakes(room),
            next_stakes=next(islice(_levels(room), level, None), None),
            hands_left=length - room.hands_played % length,
            players_left=len(room.seated),
            prizes=_prizes(room),
        )

    def standings(self, room: Room) -> list[StandingsRow]:
        """Those still in by their chips, and then the rest by how long they lasted."""
        everyone = sorted([*room.seated.values(), *room.gone], key=lambda p: (p.place, -p.stack))
        prizes, rows = dict(enumerate(_prizes(room), start=1)), []
        for player in everyone:
            prize = prizes.get(player.place, 0)
            net = prize - player.paid if player.place else None
            rows.append(standings_row(room, player, net, prize))
        return rows


def _schedule(table: Table) -> Tournament:
    assert table.tournament
    return table.tournament


def _levels_so_far(room: Room) -> list[TableStakes]:
    by_the_clock = 1 + room.hands_played // _schedule(room.table).hands_per_level
    return list(islice(_levels(room), by_the_clock))


def _levels(room: Room) -> Iterator[TableStakes]:
    """Every amount grows by one whole multiple, so the stakes keep their proportions."""
    table, stakes, multiple = room.table, room.table.stakes, 1
    big_bet = stakes.big_bet if table.betting is Betting.FIXED_LIMIT else 0
    largest = max(table.big_blind, stakes.ante, big_bet)
    for level in count(1):
        stakes = table.stakes_at_level(level)
        yield structs.replace(stakes, **{key: multiple * getattr(stakes, key) for key in _RISING})
        grown = max(multiple + 1, round(multiple * _schedule(table).growth))
        if room.highest_stakes:
            grown = min(grown, room.highest_stakes // largest)
        if grown <= multiple:
            return
        multiple = grown


def _prizes(room: Room) -> tuple[int, ...]:
    """Out of everyone's entries. First place has the odd dollars."""
    pool = room.ledger.brought
    _, *others = (pool * percent // 100 for percent in _schedule(room.table).prizes)
    return pool - sum(others), *others
