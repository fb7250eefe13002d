"""The trophies won, and each ladder's record. They outlast the hands that earned them."""

import sqlite3
import time
from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from operator import itemgetter

from game.room.modes import mode_of
from game.room.state import Room
from game.room.table import Table
from game.rules.setup import Chips
from game.storage.database import Database
from game.storage.results import secret_hands


def award(connection: sqlite3.Connection, trophies: Iterable[str]) -> None:
    query = "INSERT OR IGNORE INTO trophies (trophy, won_at) VALUES (?, ?)"
    connection.executemany(query, [(trophy, time.time()) for trophy in trophies])


def trophies_won(database: Database) -> dict[str, float]:
    """Each one, and when."""
    return {row[0]: row[1] for row in database.read("SELECT trophy, won_at FROM trophies")}


def take_unannounced(database: Database) -> list[str]:
    """Those that the player has not heard of. Each is given once."""
    told = {trophy for some in database.unsaved("announced") for trophy in some}
    rows = database.read("SELECT trophy FROM trophies WHERE NOT announced")
    news = [trophy for (trophy,) in rows if trophy not in told]
    if news:
        statement, each = "UPDATE trophies SET announced = 1 WHERE trophy = ?", [*zip(news)]
        database.write(lambda to: to.executemany(statement, each), "announced", tuple(news))
    return news


def has_played_hands(connection: sqlite3.Connection, least: int) -> bool:
    query = "SELECT 1 FROM your_hands LIMIT 1 OFFSET ?"
    return bool(connection.execute(query, (least - 1,)).fetchone())


def has_played_game(connection: sqlite3.Connection, game: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM your_hands WHERE game = ?", (game,)).fetchone())


def has_kept_the_plan(
    connection: sqlite3.Connection, hands: int, running_games: Collection[int]
) -> bool:
    return _run_of(connection.execute(_plan_kept(running_games), (hands,))) == hands


def plan_streak(database: Database, most: int, running_games: Collection[int]) -> int:
    return _run_of(database.read(_plan_kept(running_games), (most,)))


def _plan_kept(running_games: Collection[int]) -> str:
    """For each of your latest hands, but for the secret ones: the plan hints at cards."""
    is_open = f"NOT EXISTS ({secret_hands(running_games)} AND id = hand)"
    kept = "plan_asked AND plan_kept = plan_asked"
    return f"SELECT {kept} FROM your_hands WHERE {is_open} ORDER BY hand DESC LIMIT ?"


def _run_of(rows: Iterable[Sequence[int]]) -> int:
    return len(list(takewhile(itemgetter(0), rows)))


def hands_played(database: Database, most: int) -> int:
    return len(database.read("SELECT 1 FROM your_hands LIMIT ?", (most,)))


def games_played(database: Database) -> set[str]:
    return {game for (game,) in database.read("SELECT DISTINCT game FROM your_hands")}


def best_drill_score(database: Database, mode: str) -> int:
    rows = database.read("SELECT max(score) FROM drill_scores WHERE mode = ?", (mode,))
    return max((score or 0 for (score,) in rows), default=0)


def keep_record(connection: sqlite3.Connection, room: Room) -> None:
    """It is kept in big blinds, so that it means the same after a change of stakes."""
    if chips := mode_of(room.table).high_score(room):
        connection.execute(
            "INSERT INTO ladder_records (table_name, big_blinds) VALUES (?, ?) "
            "ON CONFLICT (table_name) "
            "DO UPDATE SET big_blinds = max(big_blinds, excluded.big_blinds)",
            (room.table.name, chips / room.table.big_blind),
        )


def best_climb(database: Database) -> float:
    """In big blinds, at any table."""
    rows = database.read("SELECT big_blinds FROM ladder_records")
    return max((float(big_blinds) for (big_blinds,) in rows), default=0)


def ladder_record(database: Database, table: Table) -> Chips | None:
    """The most chips ever reached there from the default stack."""
    query = "SELECT big_blinds FROM ladder_records WHERE table_name = ?"
    rows = database.read(query, (table.name,))
    return round(float(rows[0][0]) * table.big_blind) if rows else None
