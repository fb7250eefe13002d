"""Finished hands: storing one, and fetching it whole."""

import sqlite3
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count

import msgspec

from game.files import BadInput
from game.formats.fingerprint import SHORT_BYTES, WHOLE_BYTES
from game.storage.database import Columns, Database, insert
from game.storage.games import SavedGame, running_games


class Origin(StrEnum):
    """The values are stored."""

    PLAYED = "played"
    PRACTICE = "practice"
    IMPORTED = "imported"
    WATCHED = "watched"  # no human was dealt in


@dataclass(frozen=True, slots=True)
class StoredHand:
    phh: str
    play: SavedGame | None = None  # an imported hand has only its text
    salt: str = ""
    hero: int | None = None  # your seat in an imported hand, which its text need not say


@dataclass(frozen=True, slots=True)
class NewHand:
    """A record, with its rows for `hands`, `hand_seats` and `imported_hands`, and your own row."""

    record: StoredHand
    row: Columns
    seats: Sequence[Columns]
    yours: Columns | None = None
    imported: Columns | None = None
    # It goes by this while it waits for the disk. No stored hand's id is below zero.
    waiting_id: int = field(default_factory=count(-1, -1).__next__, compare=False)


def store_hand(connection: sqlite3.Connection, hand: NewHand) -> int | None:
    record, hand_id = hand.record, insert(connection, "hands", hand.row)
    play = record.play and zlib.compress(msgspec.json.encode(record.play))
    whole = {"hand": hand_id, "phh": record.phh, "salt": record.salt, "play": play}
    insert(connection, "hand_records", whole)
    for seat in hand.seats:
        insert(connection, "hand_seats", {"hand": hand_id, **seat})
    if hand.yours:
        table = "your_imports" if hand.imported else "your_hands"
        insert(connection, table, {"hand": hand_id, **hand.yours})
    if hand.imported:
        insert(connection, "imported_hands", {"hand": hand_id, **hand.imported})
    return hand_id


def import_hand(connection: sqlite3.Connection, hand: NewHand) -> tuple[int | None, bool]:
    """Store it, unless it is there. Give its id, and whether it is new.

    A hand that has been through an export for trackers has a short fingerprint. Other hands
    may share that, so the board and the pot must agree too.
    """
    mark = hand.row["fingerprint"]
    short = mark[:SHORT_BYTES]
    query = "SELECT id, fingerprint, board, pot FROM hands WHERE fingerprint BETWEEN ? AND ?"
    alike = connection.execute(query, (short, short.ljust(WHOLE_BYTES, b"\xff"))).fetchall()
    for hand_id, its_mark, board, pot in alike:
        if short in (mark, its_mark):
            if (board, pot) == (hand.row["board"], hand.row["pot"]):
                return hand_id, False
        elif mark == its_mark:
            _add_missing_rows(connection, hand_id, hand)
            return hand_id, False
    return store_hand(connection, hand), True


def _add_missing_rows(connection: sqlite3.Connection, hand_id: int, hand: NewHand) -> None:
    """The first release took a hand with an unshown loser for unfinished, and counted nobody."""
    if not connection.execute("SELECT 1 FROM hand_seats WHERE hand = ?", (hand_id,)).fetchone():
        for seat in hand.seats:
            insert(connection, "hand_seats", {"hand": hand_id, **seat})
    query = "SELECT 1 FROM hands LEFT JOIN imported_hands ON hand = id "
    query += "WHERE id = ? AND origin = ? AND hand IS NULL"
    if hand.imported and connection.execute(query, (hand_id, Origin.IMPORTED)).fetchone():
        insert(connection, "imported_hands", {"hand": hand_id, **hand.imported})
        update = "UPDATE hands SET currency = ? WHERE id = ?"
        connection.execute(update, (hand.row["currency"], hand_id))
        if hand.yours:
            insert(connection, "your_imports", {"hand": hand_id, **hand.yours})


def load_hand(database: Database, hand_id: int) -> StoredHand:
    waiting: list[NewHand] = database.waiting_hands
    for hand in waiting:
        if hand.waiting_id == hand_id:
            return hand.record
    query = "SELECT phh, play, salt, hero FROM hand_records "
    query += "LEFT JOIN imported_hands USING (hand) WHERE hand = ?"
    for row in database.read(query, (hand_id,), surely=True):
        try:
            return replace(record_in(row), hero=row["hero"])
        except BadInput as fault:
            raise fault.within(database.path) from fault
    raise BadInput("That hand is no longer in the history.")


def record_in(row: sqlite3.Row) -> StoredHand:
    try:
        play = row["play"] and msgspec.json.decode(zlib.decompress(row["play"]), type=SavedGame)
    except (zlib.error, msgspec.DecodeError, TypeError) as error:
        raise BadInput("that hand's record is damaged") from error
    if not isinstance(row["phh"], str) or not isinstance(row["salt"], str):
        raise BadInput("that hand's record is damaged")
    return StoredHand(row["phh"], play, row["salt"])


def find_hand(database: Database, fingerprint: bytes) -> int | None:
    rows = database.read("SELECT id FROM hands WHERE fingerprint = ?", (fingerprint,), surely=True)
    return next((row[0] for row in rows), None)


def last_hand_of(database: Database, game_id: int) -> int | None:
    """None while hands wait for the disk: the last one stored would be the wrong one."""
    return None if database.unsaved_hands else _last_stored(database, game_id)


def last_hand_to_watch(database: Database, game_id: int) -> int | None:
    """It may be one that waits for the disk, of which nothing more can be stored yet."""
    waiting: list[NewHand] = database.waiting_hands
    latest = (hand.waiting_id for hand in reversed(waiting) if hand.row.get("game_id") == game_id)
    return next(latest, None) or _last_stored(database, game_id)


def _last_stored(database: Database, game_id: int) -> int | None:
    query = "SELECT id FROM hands WHERE game_id = ? ORDER BY id DESC LIMIT 1"
    return next((row[0] for row in database.read(query, (game_id,))), None)


def has_played(database: Database) -> bool:
    return bool(database.read("SELECT 1 FROM your_hands LIMIT 1"))


def stored_phh(database: Database) -> list[str]:
    """Every hand's PHH, oldest first, but for those of games that friends are still playing."""
    query = "SELECT phh, is_shared, game_id FROM hands JOIN hand_records ON hand = id ORDER BY id"
    rows = database.read(query)
    running = running_games(database)  # second, so that it knows of every game that was read
    return [phh for phh, is_shared, game in rows if not (is_shared and game in running)]


def count_held_back(database: Database) -> int:
    """How many `stored_phh` leaves out."""
    running = running_games(database)
    rows = database.read("SELECT game_id, count(*) FROM hands WHERE is_shared GROUP BY 1")
    return sum(hands for game, hands in rows if game in running)
