"""Keeping a session in the database: the game after every step, and each hand as it finishes."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial

from game.files import BadInput
from game.formats.fingerprint import fingerprint
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.room.dealer import Dealer
from game.room.events import Event
from game.room.state import Room
from game.rules.hand import Hand
from game.rules.moves import IllegalMove
from game.storage.database import Database
from game.storage.games import SavedGame, load_game, lock_game, running_games_in, save_game
from game.storage.hands import NewHand, StoredHand, store_hand
from game.storage.recovery import Recovery, recover
from game.storage.trophies import keep_record
from game.study.history.entries import imported_entry, played_entry, practice_entry
from game.study.trophies import award_for_hand


@dataclass(frozen=True, slots=True)
class FinishedHand:
    entry: NewHand
    hand: Hand
    events: Sequence[Event]  # of its last step, with all that the room did afterwards

    def store(self, connection: sqlite3.Connection, room: Room) -> None:
        """With the trophies and the record that it earns, given the room after it."""
        running = running_games_in(connection)
        store_hand(connection, self.entry)
        award_for_hand(connection, room, self.hand, self.events, running)
        keep_record(connection, room)


class SaveSlot:
    """One table's saved game. While it is held, no other copy of the program can play it."""

    def __init__(self, database: Database, table_name: str, *, hold: bool = True) -> None:
        self._database, self._table_name = database, table_name
        self._lock = lock_game(database, table_name) if hold else None

    def load(self) -> SavedGame:
        game = load_game(self._database, self._table_name)
        if game is None:
            raise BadInput(f"There is no saved game at '{self._table_name}'.")
        return game

    def save(self, game: SavedGame, finished: FinishedHand | None = None) -> None:
        """A finished hand is stored in one transaction with the room after it."""
        if finished is None:
            save_game(self._database, game)
            return
        room = deepcopy(game.room)  # play goes on, though the disk may make this wait
        save_game(self._database, game, partial(finished.store, room=room), finished.entry)

    def release(self) -> None:
        if self._lock:
            self._lock.release()


def recover_history(database: Database) -> Recovery:
    """Set a damaged database aside, restore the latest backup, and rescue what can be read."""
    return recover(database, _rebuilt)


def _rebuilt(record: StoredHand) -> NewHand:
    """What lists and statistics keep of a hand, made again from its record alone."""
    data, when = fields_in(record.phh), datetime.now()
    if not (play := record.play):
        return imported_entry(record.phh, data, replay(data).record, when)
    with suppress(KeyError, TypeError, ValueError):
        when = datetime.combine(date(data["year"], data["month"], data["day"]), data["time"])
    try:
        dealer = Dealer.after(play.room, play.deck, play.decisions)
    except IllegalMove as error:
        raise BadInput("that hand's record is damaged") from error
    entry = (played_entry if record.salt else practice_entry)(dealer, when)
    return replace(entry, record=record, row={**entry.row, "fingerprint": fingerprint(data)})
