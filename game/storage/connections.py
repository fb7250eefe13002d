"""Opening the database's file: the checks that come first, migration, and faults in plain words."""

import sqlite3
import sys
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from game.storage import backups
from game.storage.schema import STEPS

PAGE_BYTES = 4096
DAMAGED = "it is damaged"
NEWER = "it was written by a newer Brass Button"
_PLAIN_CAUSES = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk may be full, or failing",
    sqlite3.SQLITE_READONLY: "it or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only, or out of reach",
    sqlite3.SQLITE_BUSY: "another program is holding it",
}
_PRIMARY_CODE = 0xFF  # the bits of an error code that give its kind
_JOURNAL_BYTES = slice(18, 20)  # in the file's header; each is 2 in WAL mode


def cause_of(error: Exception) -> str:
    return _PLAIN_CAUSES.get(_kind(error), str(getattr(error, "strerror", error)))


def may_pass(error: Exception) -> bool:
    """Whether the same read could well succeed a moment later."""
    return _kind(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """The file, brought up to this version. `patience` is the seconds to wait for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if _is_cut_short(path):
        raise sqlite3.DatabaseError(DAMAGED)
    connection = _open(path, patience)
    try:
        version = _version(connection)
        connection.execute("PRAGMA checkpoint_fullfsync = ON")  # macOS's plain sync is only a hint
        connection.execute("PRAGMA journal_mode = WAL")
        if version < len(STEPS):
            _migrate(connection, path)
        # In WAL mode this loses nothing when the process dies, and spares each action a disk sync.
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        connection.close()
        raise
    return connection


def blank() -> sqlite3.Connection:
    """An empty database in memory."""
    connection = _open(":memory:")
    _blank_original().backup(connection)
    return connection


@cache  # until there is a file every read needs one, and a copy is far quicker than the steps
def _blank_original() -> sqlite3.Connection:
    connection = _open(":memory:")
    _migrate(connection)
    return connection


def copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """For reading a file that cannot be opened in the usual way, which writes beside it."""
    ways = [("mode=ro", "NORMAL"), ("mode=rw", "EXCLUSIVE")]  # the second needs no `-shm` file
    for options, locking in ways:
        with suppress(sqlite3.DatabaseError, OSError):
            # With no log there is nothing to miss by reading the file alone.
            options = options if _log_bytes(path) else "immutable=1"
            with closing(_open(address(path, options))) as original:
                original.execute(f"PRAGMA locking_mode = {locking}")
                original.execute("BEGIN")
                _version(original)  # takes the lock, or fails, where the copy would wait for ever
                original.backup(copy := _open(":memory:"))
            _migrate(copy)
            return copy
    return None


def set_aside_foreign_log(path: Path) -> None:
    """A killed game leaves its log, which would corrupt a backup that is copied over the file."""
    log = log_of(path)
    if not _log_bytes(path) or not path.exists():
        return
    if _is_a_backup(path) or (
        _may_be_newer(path, log)
        and is_damaged(address(path, "mode=ro"))
        and not is_damaged(address(path, "immutable=1"))
    ):
        backups.set_aside([log, Path(f"{path}-shm")])


def _is_a_backup(path: Path) -> bool:
    """Ours are marked as keeping no log. One mixed with a log can look sound, and yet be wrong.

    Ask only before connecting: closing a file drops this process's locks on it.
    """
    with path.open("rb") as file:
        return file.read(_JOURNAL_BYTES.stop)[_JOURNAL_BYTES] == b"\1\1"


def is_damaged(location: str) -> bool:
    """By reading all of it."""
    try:
        with closing(_open(location)) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok")
    except sqlite3.DatabaseError as error:
        return cause_of(error) == DAMAGED


def address(path: Path, options: str) -> str:
    return f"{path.resolve().as_uri()}?{options}"


def log_of(path: Path) -> Path:
    """Where SQLite keeps the latest changes, until it moves them into the file."""
    return Path(f"{path.resolve()}-wal")


def _open(location: Path | str, patience: float = 0) -> sqlite3.Connection:
    is_address = isinstance(location, str)
    connection = sqlite3.connect(location, patience, check_same_thread=False, uri=is_address)
    connection.row_factory = sqlite3.Row
    return connection


def _kind(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE


def _log_bytes(path: Path) -> int:
    try:
        return log_of(path).stat().st_size
    except FileNotFoundError:
        return 0


def _may_be_newer(path: Path, other: Path) -> bool:
    """A copy may keep its original's mtime, and on Windows no other time tells of the copying."""
    this, that = (max(each.st_mtime, each.st_ctime) for each in (path.stat(), other.stat()))
    return sys.platform == "win32" or this >= that


def _is_cut_short(path: Path) -> bool:
    """SQLite misses a cut inside the last page, and takes an emptied file for a new one."""
    if not path.exists() or _log_bytes(path):  # a log would make it whole again
        return False
    size = path.stat().st_size
    return bool(size % PAGE_BYTES if size else backups.newest_first(path))


def _version(connection: sqlite3.Connection) -> int:
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > len(STEPS):
        raise sqlite3.DatabaseError(NEWER)
    return version


def _migrate(connection: sqlite3.Connection, path: Path | None = None) -> None:
    """All steps or none. A file that holds anything is backed up first, or left as it is."""
    version = _version(connection)
    if path and version:
        connection.executescript("BEGIN IMMEDIATE; ROLLBACK;")  # no backup for a doomed attempt
        backups.back_up(path, f"before-version-{version + 1}")
    steps = "".join(STEPS[version:])
    try:
        connection.executescript(
            f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(STEPS)}; COMMIT;"
        )
    except sqlite3.OperationalError:
        connection.rollback()
        if _version(connection) != len(STEPS):  # unless another copy got there first
            raise
