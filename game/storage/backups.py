"""Dated copies of the database in `backups/`, and bad files set aside in `damaged/`."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import date, datetime
from itertools import count
from pathlib import Path

from game.files import files_in, move_over

DAYS_KEPT = 5
_DAY = "????-??-??"
_ABANDONED_AFTER = 3600  # seconds; a draft this old was left by a program that was killed


def newest_first(database: Path) -> list[Path]:
    pattern = f"{database.stem}-{_DAY}*{database.suffix}"
    found = [path for path in files_in(_folder(database)) if path.match(pattern)]
    # By the day in the name, which survives copying. A day's migration comes before its backup.
    return sorted(found, key=lambda path: path.name, reverse=True)


def is_due(database: Path) -> bool:
    return not _place(database).exists()


def back_up(database: Path, occasion: str = "") -> None:
    """Only a sound copy is kept, so damage never pushes out a good one.

    The daily ones make way for later days'. One made for an occasion stays.
    """
    place = _place(database, occasion)
    place.parent.mkdir(exist_ok=True)
    draft = place.with_name(f".{place.name}.{os.getpid()}.tmp")
    try:
        with closing(sqlite3.connect(database, 0)) as file, closing(sqlite3.connect(draft)) as copy:
            file.executescript("BEGIN; SELECT count(*) FROM sqlite_schema;")  # fails if locked
            file.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, whole by itself
            if copy.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                error = sqlite3.DatabaseError("the copy is not sound")
                error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
                raise error
        draft.chmod(database.stat().st_mode)
        move_over(draft, place)
    finally:
        for part in place.parent.glob(f"{draft.name}*"):
            part.unlink()
    _tidy(database)


def set_aside(files: Sequence[Path]) -> Path:
    """Move those that exist to a new folder under `damaged/`, and give the folder."""
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (f"{stamp}-{number}" if number else stamp for number in count())
    folders = (files[0].parent / "damaged" / name for name in names)
    folder = next(folder for folder in folders if not folder.exists())
    folder.mkdir(parents=True)
    for file in files:
        if file.exists():
            file.rename(folder / file.name)
    return folder


def _folder(database: Path) -> Path:
    return database.parent / "backups"


def _place(database: Path, occasion: str = "") -> Path:
    parts = filter(None, (database.stem, date.today().isoformat(), occasion))
    return _folder(database) / f"{'-'.join(parts)}{database.suffix}"


def _tidy(database: Path) -> None:
    daily = f"{database.stem}-{_DAY}{database.suffix}"
    others = [p for p in newest_first(database) if p.match(daily) and p != _place(database)]
    for path in others[DAYS_KEPT - 1 :]:
        path.unlink()
    for draft in _folder(database).glob(f".{database.stem}-*.tmp*"):
        if datetime.now().timestamp() - draft.stat().st_mtime > _ABANDONED_AFTER:
            draft.unlink()
