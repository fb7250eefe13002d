"""Games in progress, one for each table."""

import hashlib
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import msgspec
from msgspec import Struct

from game.cards.card import Cards
from game.files import BadInput
from game.players.player import Decision
from game.rng import Rng
from game.room.state import Room
from game.room.table import Table
from game.room.table_files import plain_name, table_files
from game.storage.database import Change, Database, insert

if TYPE_CHECKING:
    from filelock import BaseFileLock

_TOPIC = "game"


class SavedGame(Struct):
    """The room as the hand in play began, with its deck and every decision since."""

    room: Room
    deck: Cards = ()  # none between hands
    decisions: tuple[Decision, ...] = ()
    next_table: Table | None = None  # changes that wait for the next deal


def game_id(room: Room) -> int:
    """The same for every hand of one game. It gives away nothing about the decks."""
    return Rng(room.seed).child("game", room.table.name).kernel_seed


def save_game(
    database: Database, game: SavedGame, with_hand: Change | None = None, hand: object = None
) -> None:
    """`with_hand`, which stores `hand`, joins it in one transaction. An ended game is removed."""
    name, now = game.room.table.name, time.time()
    stored = None if game.room.is_over else msgspec.json.encode(game)

    def save(connection: sqlite3.Connection) -> None:
        if with_hand:
            with_hand(connection)
        connection.execute("DELETE FROM games WHERE table_name = ?", (name,))
        if stored:
            insert(connection, "games", {"table_name": name, "saved_at": now, "game": stored})

    database.write(save, _TOPIC, name, stored, hand=hand)


def saved_tables(database: Database, *, surely: bool = False) -> list[str]:
    """The names of the tables that have a game to resume, the latest first."""
    unsaved = database.unsaved(_TOPIC)
    rows = database.read("SELECT table_name FROM games ORDER BY saved_at DESC", surely=surely)
    latest = [name for name in reversed(unsaved) if unsaved[name]]
    return latest + [name for (name,) in rows if name not in unsaved]


def load_game(database: Database, table_name: str) -> SavedGame | None:
    unsaved = database.unsaved(_TOPIC)
    if table_name in unsaved:
        stored = unsaved[table_name]
    else:
        query = "SELECT game FROM games WHERE table_name = ?"
        stored = next((game for (game,) in database.read(query, (table_name,), surely=True)), None)
    try:
        return None if stored is None else msgspec.json.decode(stored, type=SavedGame)
    except msgspec.DecodeError as error:
        raise damaged_game(database, table_name) from error


def running_games(database: Database) -> set[int]:
    """The ids of the games that can be played on. Hidden cards hang on it, so it never guesses."""
    unsaved = database.unsaved(_TOPIC)
    stored = dict(map(tuple, database.read("SELECT table_name, game FROM games", surely=True)))
    return _ids_of((stored | unsaved).values())


def running_games_in(connection: sqlite3.Connection) -> set[int]:
    """The same, from inside a transaction."""
    return _ids_of(game for (game,) in connection.execute("SELECT game FROM games"))


def _ids_of(stored_games: Iterable[bytes | None]) -> set[int]:
    ids = set()
    for stored in filter(None, stored_games):
        with suppress(msgspec.DecodeError):  # a damaged game cannot be played on
            ids.add(game_id(msgspec.json.decode(stored, type=SavedGame).room))
    return ids


def under_earlier_name(database: Database, table: Table) -> Table:
    """A table from a file elsewhere, under the name that the first release knew it by, if any.

    Files of one name shared it then. It goes for good to the first that fits its saved game.
    """
    name = plain_name(table)
    query = "SELECT taken_by FROM earlier_table_names WHERE name = ?"
    rows = [] if name in table_files() else database.read(query, (name,), surely=True)
    if not rows or rows[0][0] not in (None, table.name):
        return table
    if rows[0][0] is None:
        game = load_game(database, name)
        if game and _terms(game.room.table) != _terms(table):
            return table
        statement = "UPDATE earlier_table_names SET taken_by = ? WHERE name = ?"
        database.execute(statement, (table.name, name))
    return msgspec.structs.replace(table, name=name)


def _terms(table: Table) -> tuple[object, ...]:
    return table.game, table.betting, table.seats, table.stakes


def damaged_game(database: Database, table_name: str) -> BadInput:
    return BadInput(f"the saved game at '{table_name}' is damaged", database.path)


def lock_game(database: Database, table_name: str) -> "BaseFileLock | None":
    """Keep other copies of the program from this table's game until the lock is released.

    None where the folder cannot be written: then there is no saved game to guard.
    """
    from filelock import FileLock, Timeout  # slow to load, and the menu only reads games

    stem = hashlib.sha256(table_name.encode()).hexdigest()[:16]
    try:
        lock = FileLock(database.path.parent / "locks" / f"{stem}.lock", thread_local=False)
        lock.acquire(blocking=False)
    except Timeout:
        raise BadInput("That table's game is open in another Brass Button window.") from None
    except OSError:
        return None
    return lock
