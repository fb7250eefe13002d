"""The careers, one row each: the career, and the game of its night in progress."""

import sqlite3
import time
from typing import NamedTuple

from game.storage.database import Database

_ROW = "SELECT career, game FROM careers WHERE slot = ?"


class StoredCareer(NamedTuple):
    """Both are JSON."""

    career: bytes
    game: bytes | None


def slots_in_use(database: Database) -> list[int]:
    """The one that was played last comes first."""
    rows = database.read("SELECT slot FROM careers ORDER BY played_at DESC", surely=True)
    return [slot for (slot,) in rows]


def load_career(database: Database, slot: int) -> StoredCareer | None:
    return next((StoredCareer(*row) for row in database.read(_ROW, (slot,), surely=True)), None)


def career_in(connection: sqlite3.Connection, slot: int) -> StoredCareer | None:
    """The same, from inside a transaction."""
    return next((StoredCareer(*row) for row in connection.execute(_ROW, (slot,))), None)


def add_career(connection: sqlite3.Connection, slot: int, career: bytes) -> None:
    statement = "INSERT INTO careers (slot, played_at, career) VALUES (?, ?, ?)"
    connection.execute(statement, (slot, time.time(), career))


def store_career(connection: sqlite3.Connection, slot: int, career: bytes) -> None:
    connection.execute("UPDATE careers SET career = ? WHERE slot = ?", (career, slot))


def store_night(connection: sqlite3.Connection, slot: int, game: bytes | None) -> None:
    statement = "UPDATE careers SET game = ?, played_at = ? WHERE slot = ?"
    connection.execute(statement, (game, time.time(), slot))


def mark_as_latest(connection: sqlite3.Connection, slot: int) -> None:
    connection.execute("UPDATE careers SET played_at = ? WHERE slot = ?", (time.time(), slot))


def delete_career(connection: sqlite3.Connection, slot: int) -> None:
    connection.execute("DELETE FROM careers WHERE slot = ?", (slot,))
