"""The one database, and what happens when it cannot be used."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

from game import paths
from game.files import BadInput, is_there
from game.storage.schema import STEPS

Row: TypeAlias = Mapping[str, Any]

FILE_NAME = "room.sqlite3"
_PATIENCE_SECONDS = 10  # with another copy of the program that is writing
_PAGE_BYTES = 4096
_DAMAGED = "it is damaged"
_WAY_OUT = ". Put back a backup, or rename the file to start afresh."
_PLAIN_CAUSES = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk may be full, or failing",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only, or out of reach",
    sqlite3.SQLITE_BUSY: "another program is holding it",
}
_NO_WRITING = _PLAIN_CAUSES.keys() - {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_BUSY,
}
_PRIMARY_CODE = 0xFF  # the bits of an error code that give its kind


class Database:
    """Reading never creates the file, and one that is damaged or newer is left alone.

    A command lets any fault end it as bad input. The window is `forgiving`: it plays on, in memory
    if need be, and `trouble` says what is wrong. On a full or read-only disk, both can still read.
    """

    def __init__(self, *, forgiving: bool = False) -> None:
        self.path = paths.user_folder() / FILE_NAME
        self.trouble: str | None = None
        self._forgiving = forgiving
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._why_in_memory: Exception | None = None

    def read(self, query: str, values: Sequence[Any] | Row = ()) -> list[sqlite3.Row]:
        with self._lock:
            try:
                if self._connection or is_there(self.path):
                    return self._connected().execute(query, values).fetchall()
            except (sqlite3.DatabaseError, OSError) as error:
                self._fail("cannot be read", error)
            blank = _prepared(":memory:")
            try:
                return blank.execute(query, values).fetchall()
            finally:
                blank.close()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is stored, or none."""
        with self._lock:
            connection = self._connected()
            if self._why_in_memory and not self._forgiving:
                self._fail("cannot be written", self._why_in_memory)
            changes = connection.total_changes
            try:
                with connection:
                    yield connection
            except sqlite3.DatabaseError as error:
                self._fail("cannot be written", error)
            else:
                if not self._why_in_memory and connection.total_changes > changes:
                    self.trouble = None  # the disk has room again

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = self._why_in_memory = None

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                _refuse_if_cut_short(self.path)
                self._connection = _prepared(str(self.path))
            except (sqlite3.DatabaseError, OSError) as error:
                copy = _copy_in_memory(self.path) if _kind(error) in _NO_WRITING else None
                if self._forgiving or not copy:
                    self._fail("cannot be written" if copy else "cannot be used", error)
                self._connection, self._why_in_memory = copy or _prepared(":memory:"), error
        return self._connection

    def _fail(self, what: str, error: Exception) -> None:
        if isinstance(error, sqlite3.ProgrammingError | sqlite3.IntegrityError):
            raise error  # our mistake, not the file's
        cause = _PLAIN_CAUSES.get(_kind(error), str(getattr(error, "strerror", error)))
        way_out = _WAY_OUT if cause == _DAMAGED else ""
        fault = BadInput(f"{what} ({cause}){way_out}", self.path)
        if not self._forgiving:
            raise fault from error
        self.trouble = f"Nothing will be saved. {fault}"
        if cause == _DAMAGED and self._connection:  # found late, but nothing more is written to it
            self._connection.close()
            self._connection, self._why_in_memory = _prepared(":memory:"), error


def insert(connection: sqlite3.Connection, table: str, row: Row) -> int | None:
    """Add a row, and give its id. The names are ours; the values stay values."""
    columns, marks = ", ".join(row), ", ".join("?" * len(row))
    query = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
    return connection.execute(query, [*row.values()]).lastrowid


def _kind(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE


def _copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """To read a file, SQLite makes others beside it, unless it is told that nothing can change."""
    with suppress(sqlite3.DatabaseError, OSError):
        log = Path(f"{path}-wal")
        if not (log.exists() and log.stat().st_size):  # the latest play would be missing
            address = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
            with closing(sqlite3.connect(address, uri=True)) as original:
                return _prepared(":memory:", original)
    return None


def _refuse_if_cut_short(path: Path) -> None:
    """SQLite misses a cut inside the last page. A log beside the file would make it whole again."""
    if path.exists() and path.stat().st_size % _PAGE_BYTES and not Path(f"{path}-wal").exists():
        raise sqlite3.DatabaseError(_DAMAGED)


def _prepared(location: str, copy_of: sqlite3.Connection | None = None) -> sqlite3.Connection:
    connection = sqlite3.connect(location, timeout=_PATIENCE_SECONDS, check_same_thread=False)
    try:
        if copy_of:
            copy_of.backup(connection)
        connection.row_factory = sqlite3.Row
        if _version(connection) > len(STEPS):
            raise sqlite3.DatabaseError("it was written by a newer Brass Button")
        if _version(connection) < len(STEPS):
            _migrate(connection)
        # In WAL mode this loses nothing when the process dies, and spares each action a disk sync.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
    except sqlite3.DatabaseError:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        steps = "".join(STEPS[_version(connection) :])
        connection.executescript(
            f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(STEPS)}; COMMIT;"
        )
    except sqlite3.OperationalError:
        connection.rollback()
        if _version(connection) != len(STEPS):  # unless another copy got there first
            raise
