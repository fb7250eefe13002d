"""The one database, and what happens while it cannot be used."""

import logging
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

from game import paths
from game.files import BadInput, is_there
from game.storage import backups, connections
from game.storage.connections import DAMAGED, NEWER, cause_of

Columns: TypeAlias = Mapping[str, Any]
Change: TypeAlias = Callable[[sqlite3.Connection], object]

FILE_NAME = "room.sqlite3"
_PATIENCE = 10.0  # seconds that a command waits for another program's lock
_BRIEF_PATIENCE = 0.05  # the window's: enough for another window's save
_RETRY_AFTER = 0.25
_WAY_OUT = ". To rescue your hands, open the game or run 'brassbutton history recover'."
_FAULTS = (sqlite3.DatabaseError, OSError)
_OUR_MISTAKES = (sqlite3.ProgrammingError, sqlite3.IntegrityError)


@dataclass(frozen=True, slots=True, eq=False)
class _Write:
    change: Change
    topic: str
    key: Hashable
    value: Any
    hand: object

    def supersedes(self, earlier: "_Write") -> bool:
        is_same = (self.topic, self.key) == (earlier.topic, earlier.key)
        return bool(self.topic) and is_same and not earlier.hand


class Database:
    """Reading never creates the file, and one that is damaged or newer is left alone.

    A command lets any fault end it as bad input. The window is `forgiving`: what cannot be written
    waits in memory, in order, while a thread keeps trying, and `trouble` says what is wrong.
    Each read has a connection to itself, so it never waits for a write or for another read.
    """

    def __init__(self, *, forgiving: bool = False) -> None:
        self.path = paths.user_folder() / FILE_NAME
        self._forgiving = forgiving
        self._open_lock, self._queue_lock = threading.Lock(), threading.Lock()
        self._write_lock, self._backup_lock = threading.RLock(), threading.Lock()
        self._writer: sqlite3.Connection | None = None
        self._readers: list[sqlite3.Connection] = []  # those not in use
        self._copy: sqlite3.Connection | None = None  # read while the file cannot be opened
        self._has_looked_at_log = False
        self._waiting: deque[_Write] = deque()
        self._retrier: threading.Thread | None = None
        self._unusable: Exception | None = None  # it is damaged, or newer
        self._read_fault: BadInput | None = None
        self._write_fault: BadInput | None = None

    # How things stand

    @property
    def fault(self) -> BadInput | None:
        if self._unusable:
            return self._fault("cannot be used", self._unusable)
        return self._write_fault or self._read_fault

    @property
    def trouble(self) -> str | None:
        """The fault and what it means, short enough for a notice."""
        if not (fault := self.fault):
            return None
        meaning = "Not saved yet. " * (self._write_fault is not None)
        meaning = "Nothing is being saved. " if self._unusable else meaning
        return f"{meaning}Your history {fault.cause.removesuffix(_WAY_OUT)}."

    @property
    def is_damaged(self) -> bool:
        return self._unusable is not None and cause_of(self._unusable) == DAMAGED

    @property
    def has_unsaved(self) -> bool:
        return bool(self._waiting)

    @property
    def unsaved_hands(self) -> int:
        return len(self.waiting_hands)

    @property
    def waiting_hands(self) -> list[Any]:
        """What each write that waits gave as its `hand`, the latest last."""
        with self._queue_lock:
            return [write.hand for write in self._waiting if write.hand]

    def unsaved(self, topic: str) -> dict[Any, Any]:
        """The values that wait under a topic, by key, the latest last. Ask before reading."""
        found: dict[Any, Any] = {}
        with self._queue_lock:
            for write in self._waiting:
                if write.topic == topic:
                    found.pop(write.key, None)
                    found[write.key] = write.value
        return found

    # Reading

    def read(
        self, query: str, values: Sequence[Any] | Columns = (), *, surely: bool = False
    ) -> list[sqlite3.Row]:
        """In the window a failed read finds nothing, which will do for a list on the screen.

        Whoever acts on finding nothing reads `surely`: then a failure that may pass is raised.
        """
        try:
            if not self._unusable and is_there(self.path):
                with self._reader() as connection:
                    rows = connection.execute(query, values).fetchall()
                self._read_fault = None
                return rows
        except _OUR_MISTAKES:
            raise
        except _FAULTS as error:
            self._read_fault = self._noted("cannot be read", error)
            if not self._forgiving or (surely and connections.may_pass(error)):
                raise self._read_fault from error
        with closing(connections.blank()) as blank:
            return blank.execute(query, values).fetchall()

    @contextmanager
    def _reader(self) -> Iterator[sqlite3.Connection]:
        idle, copy = self._readers, self._copy
        try:
            connection = copy or idle.pop()
        except IndexError:
            try:
                connection = self._connect()
            except _FAULTS as error:
                is_hopeless = cause_of(error) in (DAMAGED, NEWER)
                if is_hopeless or not (copy := connections.copy_in_memory(self.path)):
                    raise
                self._copy = connection = copy
        try:
            yield connection
        finally:
            if not copy:
                idle.append(connection)

    # Writing

    def write(
        self,
        change: Change,
        topic: str = "",
        key: Hashable = None,
        value: object = None,
        *,
        hand: object = None,
    ) -> None:
        """Make the change in one transaction: now if it can be, and else when its turn comes.

        It may run later, on another thread and more than once, so it must hold its own data.
        With a topic, `unsaved` gives the value meanwhile, and a change that follows at once with
        the same key takes its place, unless it stores a hand.
        """
        if not self._forgiving:
            with self.writing() as connection:
                change(connection)
            return
        write = _Write(change, topic, key, value, hand)
        with self._queue_lock:
            if self._waiting and write.supersedes(self._waiting[-1]):
                self._waiting.pop()
            self._waiting.append(write)
        if self._write_fault or not self.flush():
            self._keep_trying()

    def execute(self, statement: str, values: Sequence[Any] | Columns = ()) -> None:
        """`write`, for a change of one statement."""
        self.write(lambda connection: connection.execute(statement, values))

    def flush(self, patience: float = _BRIEF_PATIENCE) -> bool:
        """Store what waits, as far as can be. True if that was all of it."""
        if self._waiting and self._write_lock.acquire(timeout=patience):
            try:
                while write := self._next_write():
                    self._store(write, patience)
            except BadInput as fault:
                self._write_fault = fault
            finally:
                self._write_lock.release()
        return not self._waiting

    @contextmanager
    def writing(self, patience: float = _PATIENCE) -> Iterator[sqlite3.Connection]:
        """One transaction, now or never: for work that can be asked for again, like an import."""
        with self._write_lock:
            if self._unusable:
                raise self._fault("cannot be used", self._unusable)
            try:
                self._writer = connection = self._writer or self._connect()
                self._copy = None
                connection.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    yield connection
            except _OUR_MISTAKES:
                raise
            except _FAULTS as error:
                raise self._noted("cannot be written", error) from error

    def _next_write(self) -> _Write | None:
        with self._queue_lock:
            if self._waiting:
                return self._waiting[0]
            self._write_fault = None
            return None

    def _store(self, write: _Write, patience: float) -> None:
        try:
            with self.writing(patience) as connection:
                write.change(connection)
        except BadInput:
            raise
        except Exception:  # a mistake of ours must not hold up all that comes after it
            self._forget(write)
            raise
        self._forget(write)

    def _forget(self, write: _Write) -> None:
        with self._queue_lock, suppress(ValueError):  # it may have been superseded meanwhile
            self._waiting.remove(write)

    def _keep_trying(self) -> None:
        with self._queue_lock:
            if self._retrier is None:
                self._retrier = threading.Thread(target=self._retry, daemon=True)
                self._retrier.start()

    def _retry(self) -> None:
        while True:
            time.sleep(_RETRY_AFTER)
            with self._queue_lock:
                if self._retrier is not threading.current_thread():
                    return
                if not self._waiting:
                    self._retrier = self._write_fault = None
                    return
            try:
                self.flush()
            except Exception:
                logging.getLogger(__name__).exception("A change could not be stored")

    # Looking after the file

    def back_up(self) -> None:
        """Make the day's backup, if it is due. That reads every page, so it finds any damage."""
        with self._backup_lock, suppress(BadInput):
            try:
                holds_anything = self.read(
                    "SELECT 1 FROM hands UNION ALL SELECT 1 FROM games "
                    "UNION ALL SELECT 1 FROM careers "
                    "UNION ALL SELECT 1 FROM drill_answers "
                    "UNION ALL SELECT 1 FROM arcade_answers "
                    "UNION ALL SELECT 1 FROM spot_answers LIMIT 1"
                )
                if holds_anything and backups.is_due(self.path):
                    backups.back_up(self.path)
            except _FAULTS as error:  # with no room for one, there is another try at closing
                self._noted("cannot be backed up", error)

    def check(self) -> None:
        """Read every page, so that `is_damaged` is sure."""
        if any(verdict != "ok" for (verdict,) in self.read("PRAGMA integrity_check(1)")):
            self._noted("cannot be read", sqlite3.DatabaseError(DAMAGED))

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let go of the file, for it to be replaced. What waits goes into the new one."""
        with self._write_lock:
            self._disconnect()
            yield
            self._unusable = self._read_fault = None
        self.flush()

    def close(self) -> None:
        """After a last try at whatever waits."""
        with self._write_lock:
            self.flush()
            with self._queue_lock:
                self._retrier = None
            self._disconnect()

    def _connect(self) -> sqlite3.Connection:
        with self._open_lock:
            if not self._has_looked_at_log:
                connections.set_aside_foreign_log(self.path)
                self._has_looked_at_log = True
            brief = 0 if self._read_fault else _BRIEF_PATIENCE
            return connections.connect(self.path, brief if self._forgiving else _PATIENCE)

    def _disconnect(self) -> None:
        idle, writer = self._readers, self._writer
        self._readers, self._writer, self._copy = [], None, None
        with suppress(IndexError):
            while True:  # taken as a reader takes one: closing a connection in use would crash
                idle.pop().close()
        if writer:
            writer.close()

    def _noted(self, what: str, error: Exception) -> BadInput:
        if self._forgiving and cause_of(error) in (DAMAGED, NEWER):
            self._unusable = error  # however late it is found, nothing more is written
        return self._fault(what, error)

    def _fault(self, what: str, error: Exception) -> BadInput:
        cause = cause_of(error)
        return BadInput(f"{what} ({cause}){_WAY_OUT * (cause == DAMAGED)}", self.path)


def insert(connection: sqlite3.Connection, table: str, row: Columns) -> int | None:
    """Add a row, and give its id. The names are ours; the values stay values."""
    columns, marks = ", ".join(row), ", ".join("?" * len(row))
    query = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
    return connection.execute(query, [*row.values()]).lastrowid
