"""Storing the hands of files, folders and archives, each once."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path

from game.files import BadInput
from game.formats.hand_files import FoundHand, HandFiles
from game.formats.phh.replay import gathered_notes, passed_over, replay
from game.formats.phh.writing import as_document, fields_of
from game.formats.sites.texts import SiteText
from game.jobs import Progress, streamed
from game.storage.database import Database
from game.storage.hands import NewHand, import_hand
from game.storage.heroes import your_names
from game.study.history.entries import imported_entry
from game.study.history.heroes import as_yours
from game.wording import counted

_BATCH = 200  # hands to a transaction; a game in another window saves between them
_BATCHES_ALONE = 3  # a small import is done before other processes could start
_MOST_WORKERS = 4  # the one process that stores cannot keep up with more


@dataclass(slots=True)
class Imported:
    added: int = 0
    skipped: int = 0  # they were there already
    faults: list[str] = field(default_factory=list)  # one for each hand or file refused
    notes: list[str] = field(default_factory=list)  # what was passed over in the others
    first: int | None = None  # the id of the first good hand
    yours: int = 0  # how many of the good hands you were found in

    def plus(self, other: "Imported") -> "Imported":
        return Imported(
            self.added + other.added,
            self.skipped + other.skipped,
            self.faults + other.faults,
            self.notes + other.notes,
            self.first or other.first,
            self.yours + other.yours,
        )

    @property
    def summary(self) -> str:
        parts = [f"{counted(self.added, 'hand')} added"]
        parts += [f"{self.skipped:,} already there"] * bool(self.skipped)
        parts += [f"{len(self.faults):,} refused"] * bool(self.faults)
        return f"{', '.join(parts)}."


@dataclass(slots=True)
class _Batch:
    hands: list[NewHand] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    notes: list[tuple[str, int, str]] = field(default_factory=list)


def import_files(database: Database, paths: Sequence[Path], progress: Progress) -> Imported:
    """A named file that cannot be read stops it before anything is stored.

    A bad hand stops nothing. Cancelling keeps the hands that are stored by then.
    """
    files, outcome, notes = HandFiles(paths, progress), Imported(), list[tuple[str, int, str]]()
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    read = partial(_read, your_names(database), datetime.now())
    with closing(streamed(read, _batches(files), workers, _BATCHES_ALONE)) as batches:
        for batch in batches:
            progress.stop_if_cancelled()
            outcome.faults += batch.faults
            notes += batch.notes
            _store(database, batch.hands, outcome)
    outcome.faults += files.faults
    outcome.notes = gathered_notes(notes) + files.notes
    return outcome


def import_what_can_be(database: Database, paths: Sequence[Path], progress: Progress) -> Imported:
    """For a handful of files dropped together: one that cannot be read is only one more fault."""
    readable, faults = [], []
    for path in paths:
        try:
            HandFiles([path], progress)
            readable.append(path)
        except BadInput as fault:
            faults.append(str(fault))
    try:
        outcome = import_files(database, readable, progress) if readable else Imported()
    except BadInput as fault:
        if fault.file == database.path:
            raise
        outcome = Imported(faults=[str(fault)])
    outcome.faults[:0] = faults
    return outcome


def _batches(files: HandFiles) -> Iterator[list[FoundHand]]:
    found = iter(files)
    return iter(lambda: list(islice(found, _BATCH)), [])


def _read(names: Mapping[str, str], when: datetime, found: Sequence[FoundHand]) -> _Batch:
    batch = _Batch()
    for each in found:
        text = each.text
        try:
            if isinstance(text, SiteText):
                record = text.record()
                data = fields_of(record)
                phh = as_document(data)
            else:
                played = replay(data := dict(text.fields()))
                if played.discrepancy:
                    raise BadInput(played.discrepancy)
                batch.notes += [(each.file, text.number, n) for n in passed_over(data, played)]
                record, phh = played.record, f"{text.text.strip()}\n"
            batch.hands.append(imported_entry(phh, data, as_yours(record, data, names), when))
        except BadInput as fault:
            batch.faults.append(each.refusal(fault))
    return batch


def _store(database: Database, hands: Sequence[NewHand], outcome: Imported) -> None:
    with database.writing() as connection:
        for hand in hands:
            hand_id, is_new = import_hand(connection, hand)
            outcome.first = outcome.first or hand_id
            outcome.skipped += not is_new
            outcome.added += is_new
            outcome.yours += hand.yours is not None
