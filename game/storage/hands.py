"""Finished hands: storing one, and fetching it whole."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import msgspec

from game.files import BadInput
from game.storage.database import Database, Row, insert
from game.storage.games import SavedGame

_PAGE = 1000


class Origin(StrEnum):
    """The values are stored."""

    PLAYED = "played"
    PRACTICE = "practice"
    IMPORTED = "imported"


@dataclass(frozen=True, slots=True)
class HandRecord:
    phh: str
    play: SavedGame | None = None  # an imported hand has only its text
    salt: str = ""


@dataclass(frozen=True, slots=True)
class NewHand:
    """A record, with its rows for `hands`, `hand_seats` and `your_hands`."""

    record: HandRecord
    row: Row
    seats: Sequence[Row]
    yours: Row | None = None


def store_hand(connection: sqlite3.Connection, hand: NewHand) -> int | None:
    record, hand_id = hand.record, insert(connection, "hands", hand.row)
    play = record.play and zlib.compress(msgspec.json.encode(record.play))
    whole = {"hand": hand_id, "phh": record.phh, "salt": record.salt, "play": play}
    insert(connection, "hand_records", whole)
    for seat in hand.seats:
        insert(connection, "hand_seats", {"hand": hand_id, **seat})
    if hand.yours:
        insert(connection, "your_hands", {"hand": hand_id, **hand.yours})
    return hand_id


def load_hand(database: Database, hand_id: int) -> HandRecord:
    query = "SELECT phh, play, salt FROM hand_records WHERE hand = ?"
    for phh, packed, salt in database.read(query, (hand_id,)):
        try:
            play = packed and msgspec.json.decode(zlib.decompress(packed), type=SavedGame)
        except (zlib.error, msgspec.DecodeError) as error:
            raise BadInput("that hand's record is damaged", database.path) from error
        return HandRecord(phh, play, salt)
    raise BadInput("That hand is no longer in the history.")


def hand_with(connection: sqlite3.Connection, fingerprint: bytes) -> int | None:
    query = "SELECT id FROM hands WHERE fingerprint = ?"
    return next((row[0] for row in connection.execute(query, (fingerprint,))), None)


def last_hand_of(database: Database, game_id: int) -> int | None:
    query = "SELECT id FROM hands WHERE game_id = ? ORDER BY id DESC LIMIT 1"
    return next((row[0] for row in database.read(query, (game_id,))), None)


def has_played(database: Database) -> bool:
    return bool(database.read("SELECT 1 FROM your_hands LIMIT 1"))


def stored_phh(database: Database) -> Iterator[str]:
    """Every hand's PHH, oldest first."""
    last = 0
    query = "SELECT hand, phh FROM hand_records WHERE hand > ? ORDER BY hand LIMIT ?"
    while rows := database.read(query, (last, _PAGE)):
        yield from (row["phh"] for row in rows)
        last = rows[-1]["hand"]
