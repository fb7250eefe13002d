"""Changing the table under a game in progress. All of it happens between hands."""

from collections.abc import Collection

from msgspec import structs

from game.room.modes import mode_of, open_room
from game.room.seating import send_home, vacate
from game.room.state import Room
from game.room.table import SeatConfig, Table
from game.rules.setup import Seat


def seat_configs(room: Room) -> tuple[SeatConfig, ...]:
    """Who sits where now, as a table file would say it. A tournament keeps its humans' entries."""
    configs, is_closed = room.table.seat_configs, mode_of(room.table).plays_to_a_finish
    entered = {seat: config for seat, config in configs.items() if config.human and is_closed}
    seated = {
        seat: structs.replace(
            configs.get(seat, SeatConfig(seat + 1)), name=player.name, human=player.human
        )
        for seat, player in room.seated.items()
    }
    return tuple(config for _, config in sorted((entered | seated).items()))


def without_leavers(table: Table, seats: Collection[Seat]) -> Table:
    """A change that is waiting for the deal must not bring back those who have left since."""
    configs = (
        structs.replace(config, name="", human=False) if seat in seats else config
        for seat, config in table.seat_configs.items()
    )
    is_closed = mode_of(table).plays_to_a_finish
    return table if is_closed else structs.replace(table, players=tuple(configs))


def needs_restart(old: Table, new: Table) -> bool:
    was, now = mode_of(old), mode_of(new)
    return type(was) is not type(now) or was.fixed_terms(old) != now.fixed_terms(new)


def change_table(room: Room, table: Table) -> None:
    """Everyone who keeps a seat keeps their chips."""
    old, room.table = room.table, table
    mode, configs = mode_of(table), table.seat_configs
    if len(room.chairs) != table.chairs:
        _resize(room, configs)
    for seat, config in configs.items():
        if (
            room.chairs[seat] is None
            and (config.human or config.name)
            and not mode.plays_to_a_finish
        ):
            mode.seat_newcomer(room, seat, config)
    mode.table_changed(room, old)
    old_temperaments = {seat: config.temperament for seat, config in old.seat_configs.items()}
    was, now = old.house, table.house
    house_changed = (was.temperaments, was.alike) != (now.temperaments, now.alike)
    for seat, player in room.seated.items():
        player.bot = configs[seat].bot if seat in configs else ""
        if seat in configs and (chosen := configs[seat].temperament):
            player.temperament = chosen
        elif house_changed or old_temperaments.get(seat):
            rng = room.rng("retrain", seat).generator()
            player.temperament = mode.temperament_for(room, player.name, rng)
        if old.variant != table.variant:
            player.best_hand = player.best_of_shift = ()  # they were ranked by another game's rules


def restarted(room: Room, table: Table, seed: int, your_name: str) -> Room:
    """The table with every bankroll reset."""
    fresh = open_room(table, seed, your_name=your_name)
    fresh.summer, fresh.peek = room.summer, room.peek
    fresh.began_with_tells = room.began_with_tells
    return fresh


def _resize(room: Room, configs: dict[Seat, SeatConfig]) -> None:
    before, wanted = len(room.chairs), room.table.seats
    for seat in [seat for seat in room.seated if seat >= wanted]:
        (vacate if room[seat].human else send_home)(room, seat)
    room.chairs = [*room.chairs[:wanted], *[None] * (wanted - before)]
    for seat in range(wanted):
        if seat >= before or (room.chairs[seat] is None and len(room.seated) < 2):
            mode_of(room.table).seat_newcomer(room, seat, configs.get(seat))
    room.last_positions = None
