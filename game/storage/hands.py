"""Finished hands."""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime

import msgspec

from game.cards.card import cards_text
from game.room.record import played_hand_as_phh
from game.room.stepper import Stepper
from game.rules.totals import seat_totals
from game.storage.database import Database, Row, insert

_PAGE = 1000


@dataclass(frozen=True, slots=True)
class FinishedHand:
    """Rows for the `hands` and `hand_seats` tables."""

    row: Row
    seats: Sequence[Row]

    @classmethod
    def of(cls, stepper: Stepper, when: datetime) -> "FinishedHand":
        """Take it before the hand is settled, while the room is still as the hand began."""
        room = stepper.room
        row = {
            "played_at": when.timestamp(),
            "table_name": room.table.name,
            "origin": "played",
            "phh": played_hand_as_phh(stepper, when),
            "deck": cards_text(stepper.deck),
            "room": zlib.compress(msgspec.json.encode(room)),
        }
        you = room.humans[:1]
        seats = [
            {"seat": seat, "name": room[seat].name, "is_you": seat in you, **asdict(totals)}
            for seat, totals in seat_totals(stepper.hand.events).items()
        ]
        return cls(row, seats)


def store_hand(connection: sqlite3.Connection, hand: FinishedHand) -> None:
    hand_id = insert(connection, "hands", hand.row)
    for seat in hand.seats:
        insert(connection, "hand_seats", {"hand": hand_id, **seat})


def has_played(database: Database) -> bool:
    return bool(database.read("SELECT 1 FROM hands LIMIT 1"))


def stored_phh(database: Database) -> Iterator[str]:
    """Every hand's PHH, oldest first."""
    last = 0
    query = "SELECT id, phh FROM hands WHERE id > ? ORDER BY id LIMIT ?"
    while rows := database.read(query, (last, _PAGE)):
        yield from (row["phh"] for row in rows)
        last = rows[-1]["id"]
