"""The kinds of game that a table can hold. To add one, subclass `GameMode` and name it here."""

from game.room.modes.base import GameMode
from game.room.modes.cash import CashGame
from game.room.modes.ladder import Ladder
from game.room.modes.night import NightGame
from game.room.modes.sit_and_go import SitAndGo
from game.room.state import Room
from game.room.table import Table
from game.rules.setup import Chips

__all__ = ["GameMode", "mode_of", "open_room"]


def mode_of(table: Table) -> GameMode:
    if table.tournament:
        return SitAndGo()
    if table.ladder != "off":
        return Ladder()
    return NightGame() if table.night_hands else CashGame()


def open_room(table: Table, seed: int, *, your_name: str, buy_in: Chips | None = None) -> Room:
    """A new game with every seat filled. Each human buys in for the same amount."""
    room = Room(table=table, seed=seed, chairs=[None] * table.chairs)
    mode_of(table).open(room, your_name, buy_in)
    return room
