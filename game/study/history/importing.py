"""Storing the hands of files, folders and archives, each once."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path

from game.files import BadInput
from game.formats.hand_files import FoundHand, HandFiles
from game.formats.phh.replay import gathered_notes, passed_over, replay
from game.formats.phh.writing import as_document, fields_of
from game.formats.sites.texts import SiteText
from game.jobs import Progress, collector_paused, streamed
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
class _Reading:
    """What came of one hand: an entry, or a fault."""

    entry: NewHand | None = None
    fault: str = ""
    notes: Sequence[tuple[str, int, str]] = ()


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
            outcome.faults += [each.fault for each in batch if each.fault]
            notes += [note for each in batch for note in each.notes]
            _store(database, [each.entry for each in batch if each.entry], outcome)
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


@collector_paused()
def _read(names: Mapping[str, str], when: datetime, found: Sequence[FoundHand]) -> list[_Reading]:
    """All the hands take each step together, which keeps its code in the processor's cache."""
    readings = [_Reading() for _ in found]
    for _ in zip_longest(*map(partial(_steps, names, when), found, readings)):
        pass
    return readings


def _steps(
    names: Mapping[str, str], when: datetime, found: FoundHand, reading: _Reading
) -> Iterator[None]:
    """Fill in the reading, with a pause after each step."""
    text = found.text
    try:
        if isinstance(text, SiteText):
            transcript = text.transcript()
            yield
            record = text.record(transcript)
            yield
            data = fields_of(record)
            yield
            phh = as_document(data)
        else:
            data = dict(text.fields())
            yield
            played = replay(data)
            if played.discrepancy:
                raise BadInput(played.discrepancy)
            yield
            reading.notes = [(found.file, text.number, n) for n in passed_over(data, played)]
            record, phh = played.record, f"{text.text.strip()}\n"
        yield
        reading.entry = imported_entry(phh, data, as_yours(record, data, names), when)
    except BadInput as fault:
        reading.fault = found.refusal(fault)


def _store(database: Database, hands: Sequence[NewHand], outcome: Imported) -> None:
    with database.writing() as connection:
        for hand in hands:
            hand_id, is_new = import_hand(connection, hand)
            outcome.first = outcome.first or hand_id
            outcome.skipped += not is_new
            outcome.added += is_new
            outcome.yours += hand.yours is not None
