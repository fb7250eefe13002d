"""Tournaments: stakes that rise, places, and prizes."""

from msgspec import structs

from game.room.state import Room
from game.room.table import TableStakes

_RISING = ("small_bet", "big_bet", "small_blind", "big_blind", "bring_in", "ante")


def level_now(room: Room) -> int:
    """From 1. A cash table stays there."""
    schedule = room.table.tournament
    return 1 + room.hands_played // schedule.hands_per_level if schedule else 1


def hands_to_next_level(room: Room) -> int | None:
    """Counting the hand now due or in play."""
    schedule = room.table.tournament
    if schedule is None:
        return None
    return schedule.hands_per_level - room.hands_played % schedule.hands_per_level


def stakes_at(room: Room, level: int) -> TableStakes:
    """Every amount grows by one whole multiple, so the stakes keep their proportions."""
    stakes, schedule = room.table.stakes, room.table.tournament
    if schedule is None:
        return stakes
    multiple = 1
    for _ in range(level - 1):
        multiple = max(multiple + 1, round(multiple * schedule.growth))
    return structs.replace(stakes, **{key: multiple * getattr(stakes, key) for key in _RISING})


def prize_table(room: Room) -> list[int]:
    """Dollars for first place, second and so on, out of everyone's entries."""
    if room.table.tournament is None:
        return []
    pool = room.ledger.brought
    prizes = [pool * percent // 100 for percent in room.table.tournament.prizes]
    prizes[0] += pool - sum(prizes)
    return prizes
