"""Files, folders and zip archives of hands, read as a stream so that memory stays flat."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple, TypeAlias

from game.files import KB, MB, BadInput, text_stream
from game.formats.phh.reading import LARGEST_FILE, LARGEST_HAND, HandText, split_phh
from game.formats.sites.ipoker import SESSION
from game.formats.sites.pokernow import COLUMNS
from game.formats.sites.texts import (
    OPENING,
    SiteText,
    plainly_spaced,
    split_lines,
    split_log,
    split_xml,
)
from game.jobs import Progress

MOST_FILES = 200_000
DEEPEST_FOLDER = 20
DEEPEST_ARCHIVE = 2  # an archive of the archives that a site sends
LARGEST_UNPACKED = 4096 * MB
LARGEST_INNER_ARCHIVE = LARGEST_LOG = 32 * MB  # these are read whole
TIGHTEST_PACKING = 500  # hands pack to about a tenth, and a zip bomb to a thousandth

PHH_ENDINGS = (".phh", ".phhs")
ENDINGS = (*PHH_ENDINGS, ".txt", ".xml", ".csv", ".log", ".zip")

_HEAD = 16 * KB
_PHH_LINE = re.compile(r"""^[ \t]*(?:\[["' \t]*\d+["' \t]*\]|\w+[ \t]*=)""", re.MULTILINE)
_UNPACKING_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, UnicodeError)
_NO_HANDS = "holds no hand, as PHH or from a site that we read"

AnyHandText: TypeAlias = HandText | SiteText


class FoundHand(NamedTuple):
    file: str  # inside an archive, the archive's name and then its own
    text: AnyHandText

    def refusal(self, fault: BadInput) -> str:
        line = fault.line or self.text.line
        cause = BadInput(fault.cause, key=fault.key)
        return f"{self.file}, line {line}: hand {self.text.number}, {cause}"


class HandFiles:
    """Iterate for the hands. Making one refuses a named file that is missing or past a limit.

    Any other fault in a file is added to `faults` as it is met, and stops nothing, unless it
    turns out that there is not one hand anywhere.
    """

    def __init__(self, paths: Sequence[Path], progress: Progress | None = None) -> None:
        self._progress = progress or Progress()
        self._named = set(paths)
        self.faults: list[str] = []
        self.passed_over: list[str] = []  # the files of folders and archives that have no hands
        self._files: list[tuple[Path, int]] = []
        for path in paths:
            if os.path.isdir(path):  # noqa: PTH112  it takes one that is out of reach as a file
                self._add_folder(path, path, 0)
            else:
                self._files.append((path, _checked_size(path)))
        self.size = sum(size for _, size in self._files)
        self._unpacked = 0

    def _add_folder(self, top: Path, folder: Path, depth: int) -> None:
        self._progress.stop_if_cancelled()
        if depth > DEEPEST_FOLDER:
            raise BadInput(f"is nested deeper than the limit of {DEEPEST_FOLDER} folders", top)
        try:
            with os.scandir(folder) as listing:
                entries = sorted((e for e in listing if e.name[0] != "."), key=lambda e: e.name)
        except OSError as error:
            fault = BadInput(f"cannot be read ({error.strerror})", folder)
            if folder == top:
                raise fault from error
            self.faults.append(str(fault))
            return
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                self._add_folder(top, Path(entry), depth + 1)
            elif entry.name.lower().endswith(ENDINGS) and os.path.isfile(entry):  # noqa: PTH113
                self._files.append((Path(entry), entry.stat().st_size))
        if len(self._files) > MOST_FILES:
            raise BadInput(f"has more than the limit of {MOST_FILES:,} files", top)

    def __iter__(self) -> Iterator[FoundHand]:
        done, is_empty, first_fault = 0, True, None
        for path, size in self._files:
            self._progress.report(done / (self.size or 1))
            try:
                with _reading(path), path.open("rb") as stream:
                    for found in self._hands_in(str(path), stream, size, path in self._named, 0):
                        position = min(size, stream.tell()) if size else 0
                        self._progress.report((done + position) / (self.size or 1))
                        is_empty = False
                        yield found
            except BadInput as fault:
                first_fault = first_fault or fault
                self.faults.append(str(fault))
            done += size
        if is_empty:
            places = ", ".join(sorted(map(str, self._named)))
            raise first_fault or BadInput(
                self.faults[0] if self.faults else f"{places}: {_NO_HANDS}"
            )

    def _hands_in(
        self, name: str, stream: IO[bytes], size: int, is_named: bool, depth: int
    ) -> Iterator[FoundHand]:
        if _is_archive(name):
            yield from self._hands_in_archive(name, stream, depth + 1)
            return
        _check_size(name, size, LARGEST_FILE)
        text = None
        try:
            with text_stream(stream) as letters:
                for text in _split(name, letters, size):
                    yield FoundHand(name, text)
        except BadInput as fault:
            raise BadInput(fault.cause, name, fault.line) from fault
        if text is None and is_named:
            raise BadInput(_NO_HANDS, name)
        if text is None:
            self.passed_over.append(name)

    def _hands_in_archive(self, name: str, stream: IO[bytes], depth: int) -> Iterator[FoundHand]:
        if depth > DEEPEST_ARCHIVE:
            raise BadInput(f"is nested deeper than the limit of {DEEPEST_ARCHIVE} archives", name)
        with zipfile.ZipFile(stream if depth == 1 else io.BytesIO(stream.read())) as archive:
            members = _checked_members(name, archive)
            self._unpacked = self._unpacked * (depth > 1) + sum(m.file_size for m in members)
            _check_size(name, self._unpacked, LARGEST_UNPACKED)
            for member in members:
                self._progress.stop_if_cancelled()
                inner = f"{name}/{member.filename}"
                try:
                    with _reading(inner), _opened(inner, archive, member) as part:
                        yield from self._hands_in(inner, part, member.file_size, False, depth)
                except BadInput as fault:
                    self.faults.append(str(fault))

    @property
    def notes(self) -> list[str]:
        if not self.passed_over:
            return []
        first, *rest = self.passed_over
        return [f"{first}{f' and {len(rest):,} more' if rest else ''}: {_NO_HANDS}"]


def looks_like_hands(path: Path) -> bool:
    """For telling a dropped file from a bot, which may have any ending."""
    if os.path.isdir(path) or path.name.lower().endswith((*PHH_ENDINGS, ".zip")):  # noqa: PTH112
        return True
    try:
        with path.open("rb") as stream, text_stream(stream) as letters:
            head = letters.read(_HEAD)
    except OSError:
        return False
    return bool(SESSION.search(head) or COLUMNS.search(head) or _has_opening(head))


def hands_in_text(text: str) -> Iterator[AnyHandText]:
    return _split("", io.StringIO(text), len(text))


def _has_opening(head: str) -> bool:
    return any(map(OPENING.match, plainly_spaced(head).split("\n")))


def _split(name: str, stream: IO[str], size: int) -> Iterator[AnyHandText]:
    """The text says what it is, whatever the file is called."""
    head = stream.read(_HEAD) + stream.readline(LARGEST_HAND)
    lines = chain(io.StringIO(head), iter(partial(stream.readline, 2 * LARGEST_HAND), ""))
    is_phh = _PHH_LINE.search(head)
    if is_phh and name.lower().endswith(PHH_ENDINGS):
        return split_phh(lines)
    if _has_opening(head):
        return split_lines(lines)
    if COLUMNS.search(head):
        _check_size(name, size, LARGEST_LOG)
        return split_log(lines)
    if SESSION.search(head) or head.lstrip().startswith(("<?xml", "<!DOCTYPE")):
        return split_xml(chain([" " + head], iter(partial(stream.read, 64 * KB), "")))
    if name.lower().endswith(PHH_ENDINGS) or (is_phh and re.search("variant|actions", head, re.I)):
        return split_phh(lines)
    return split_lines(lines)


@contextmanager
def _reading(name: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"cannot be read ({error.strerror or error})", name) from error
    except (*_UNPACKING_FAULTS, NotImplementedError) as error:
        raise BadInput(f"cannot be unpacked ({error})", name) from error


def _is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def _checked_size(path: Path) -> int:
    with _reading(path):
        size = path.stat().st_size
        if not path.is_file():  # a pipe can be opened only once
            return 0
        with path.open("rb") as stream:
            if _is_archive(path.name):
                with zipfile.ZipFile(stream) as archive:
                    _checked_members(str(path), archive)
            else:
                _check_size(str(path), size, LARGEST_FILE)
            if path.name.lower().endswith(PHH_ENDINGS):
                with text_stream(stream) as letters:
                    if next(_split(str(path), letters, size), None) is None:
                        raise BadInput("holds no PHH hand", path)
    return size


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise BadInput(f"is larger than the limit of {limit // MB:,} MB", name)


def _checked_members(name: str, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """By the sizes that the archive declares: `zipfile` never unpacks more than those."""
    if len(archive.filelist) > MOST_FILES:
        raise BadInput(f"has more than the limit of {MOST_FILES:,} files", name)
    members = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith(ENDINGS)
        and not PurePosixPath(member.filename).name.startswith(".")
    ]
    unpacked = sum(member.file_size for member in members)
    _check_size(name, unpacked, LARGEST_UNPACKED)
    _check_packing(name, unpacked, sum(member.compress_size for member in members))
    for member in members:
        inner = f"{name}/{member.filename}"
        _check_size(
            inner, member.file_size, LARGEST_INNER_ARCHIVE if _is_archive(inner) else LARGEST_FILE
        )
        _check_packing(inner, member.file_size, member.compress_size)
    return sorted(members, key=lambda member: member.filename)


def _check_packing(name: str, unpacked: int, packed: int) -> None:
    if unpacked > max(MB, TIGHTEST_PACKING * packed):
        raise BadInput(f"unpacks to more than the limit of {TIGHTEST_PACKING} times its size", name)


def _opened(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise BadInput("needs a password; unpack it first", name)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # The other methods are unpacked in one piece, whatever size was declared.
        raise BadInput("is packed in a way that we do not read; unpack it first", name)
    return archive.open(member)
