"""The stored hands as a list: filtered, paged, starred and deleted."""

import json
import sqlite3
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, fields

from game.storage import connections
from game.storage.database import Database, insert
from game.storage.hands import NewHand, Origin


@dataclass(frozen=True, slots=True)
class ListedHand:
    id: int
    stored_at: float
    origin: str
    title: str
    cards: str  # yours; in an imported hand without you, the winner's
    board: str
    position: str
    pot: float
    net: float | None  # None if you were not in it
    starred: bool
    currency: str | None  # empty for chips, and None for our own dollars
    is_secret: bool  # it is from a game that several people are still playing

    @property
    def is_stored(self) -> bool:
        """Until it is, it can be watched, but neither starred nor deleted."""
        return self.id > 0


@dataclass(frozen=True, slots=True, kw_only=True)
class HandFilter:
    """Whatever is left as None lets every hand through, but watched hands must be asked for."""

    table: str | None = None
    origin: Origin | None = None
    since: float | None = None
    before: float | None = None
    starting_hands: tuple[str, ...] | None = None
    position: str | None = None
    least_pot: float | None = None  # in big blinds
    starred: bool | None = None
    hand: int | None = None


_SECRET = "(is_shared AND game_id IN (SELECT value FROM json_each(:running)))"
_TESTS = {
    "table": "table_name = :table",
    "origin": "origin = :origin",
    "since": "stored_at >= :since",
    "before": "stored_at < :before",
    "starting_hands": "starting_hand IN (SELECT value FROM json_each(:starting_hands)) "
    f"AND NOT {_SECRET}",
    "position": "position = :position",
    "least_pot": "pot_in_blinds >= :least_pot",
    "starred": "starred = :starred",
    "hand": "id = :hand",
}
_COLUMNS = ", ".join([*(field.name for field in fields(ListedHand)[:-1]), _SECRET])


class HandHistory:
    def __init__(self, database: Database, running_games: Collection[int] = ()) -> None:
        self._database = database
        self._running = json.dumps(list(running_games))

    def count(self, wanted: HandFilter) -> int:
        return len(self._waiting(wanted)) + self.count_stored(wanted)

    def count_stored(self, wanted: HandFilter) -> int:
        where, values = self._where(wanted)
        return int(self._database.read(f"SELECT count(*) FROM hands {where}", values)[0][0])

    def page(self, wanted: HandFilter, first: int, most: int) -> list[ListedHand]:
        """The newest first, and so those that wait for the disk."""
        where, values = self._where(wanted)
        waiting = self._waiting(wanted)
        newest = waiting[first : first + most]
        values |= {"first": max(0, first - len(waiting)), "most": most - len(newest)}
        query = f"SELECT {_COLUMNS} FROM hands {where} ORDER BY id DESC LIMIT :most OFFSET :first"
        return [ListedHand(*row) for row in (*newest, *self._database.read(query, values))]

    def star(self, hand: int, starred: bool) -> None:
        self._database.execute("UPDATE hands SET starred = ? WHERE id = ?", (starred, hand))

    def delete(self, wanted: HandFilter) -> None:
        """Those that the list shows now, and none that is stored before the deletion is."""
        where, values = self._where(wanted)
        rows = self._database.read(f"SELECT id, stored_at FROM hands {where}", values, surely=True)
        statement = "DELETE FROM hands WHERE id = ? AND stored_at = ?"  # an id can be used again
        self._database.write(lambda connection: connection.executemany(statement, rows))

    def _waiting(self, wanted: HandFilter) -> list[sqlite3.Row]:
        """They go through a table in memory, so that they meet the very same filters."""
        hands: list[NewHand] = self._database.waiting_hands
        if not hands:
            return []
        where, values = self._where(wanted)
        with closing(connections.blank()) as memory:
            for hand in hands:
                insert(memory, "hands", {**hand.row, "id": hand.waiting_id})
            query = f"SELECT {_COLUMNS} FROM hands {where} ORDER BY id"
            return memory.execute(query, values).fetchall()

    def _where(self, wanted: HandFilter) -> tuple[str, dict[str, object]]:
        values = {name: getattr(wanted, name) for name in _TESTS}
        tests = [test for name, test in _TESTS.items() if values[name] is not None]
        if wanted.origin is None and wanted.hand is None:
            tests.append(f"origin != '{Origin.WATCHED}'")
        values |= {"starting_hands": json.dumps(wanted.starting_hands), "running": self._running}
        return f"WHERE {' AND '.join(tests)}", values


def tables_played(database: Database) -> dict[str, str]:
    """Each table's name and its title when it was last played, the latest first."""
    latest = "SELECT max(id) FROM hands WHERE table_name != '' GROUP BY table_name"
    query = f"SELECT table_name, title FROM hands WHERE id IN ({latest}) ORDER BY id DESC"
    return {row["table_name"]: row["title"] for row in database.read(query)}
