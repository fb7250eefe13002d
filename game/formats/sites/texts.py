"""A site's file cut into its hands, each of which is read alone so that it spoils no other."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from game.files import MB, BadInput
from game.formats.phh.reading import LARGEST_HAND
from game.formats.phh.writing import fields_of
from game.formats.record import HandRecord
from game.formats.sites.builder import build
from game.formats.sites.dialect import LONGEST_LINE
from game.formats.sites.dialects import DIALECTS
from game.formats.sites.ipoker import games_in_sessions, read_game
from game.formats.sites.pokernow import POKERNOW, hands_in_log
from game.formats.sites.transcript import Transcript
from game.names import printable

OPENING = re.compile(
    r"[ \t\"\ufeff]*(?:" + "|".join(f"({dialect.opening})" for dialect in DIALECTS) + ")"
)
_ANY_SEAT = re.compile(r"\s*Seat \d+: ")


@dataclass(frozen=True, slots=True)
class SiteText:
    """One hand of a file. As it is, it stands for one whose first line is no site's."""

    number: int  # its place in the file, from 1
    line: int
    text: str

    def record(self) -> HandRecord:
        """A refusal has the line that is at fault, or else the hand's first."""
        try:
            if len(self.text) > LARGEST_HAND:
                raise BadInput(f"one hand is larger than the limit of {LARGEST_HAND // MB} MB")
            return build(self._transcript())
        except BadInput as fault:
            raise BadInput(printable(fault.cause), line=fault.line or self.line) from fault

    def fields(self) -> dict[str, Any]:
        """As PHH."""
        return fields_of(self.record())

    def _transcript(self) -> Transcript:
        raise BadInput("its first line is not that of any site that we read")


@dataclass(frozen=True, slots=True)
class _LinesText(SiteText):
    dialect: int  # its place in DIALECTS, which is cheap to send to another process

    def _transcript(self) -> Transcript:
        return DIALECTS[self.dialect].read(enumerate(self.text.split("\n"), self.line))


@dataclass(frozen=True, slots=True)
class _XmlText(SiteText):
    session: str

    def _transcript(self) -> Transcript:
        return read_game(self.text, self.session, self.line)


@dataclass(frozen=True, slots=True)
class _LogText(SiteText):
    lines: tuple[int, ...]

    def _transcript(self) -> Transcript:
        return POKERNOW.read(zip(self.lines, self.text.split("\n"), strict=True))


def split_xml(chunks: Iterable[str]) -> Iterator[SiteText]:
    for number, (line, text, session) in enumerate(games_in_sessions(chunks), start=1):
        yield _XmlText(number, line, text, session)


def split_log(lines: Iterable[str]) -> Iterator[SiteText]:
    for number, hand in enumerate(hands_in_log(list(lines)), start=1):
        text = "\n".join(sentence.replace("\n", " ") for _, sentence in hand)
        yield _LogText(number, hand[0][0], text, tuple(line for line, _ in hand))


def split_lines(lines: Iterable[str]) -> Iterator[SiteText]:
    """A hand runs to the next first line, or to a second list of seats that has lost its own."""
    for number, (line, text, dialect) in enumerate(_cut(lines), start=1):
        yield (
            SiteText(number, line, text)
            if dialect is None
            else _LinesText(number, line, text, dialect)
        )


def _cut(lines: Iterable[str]) -> Iterator[tuple[int, str, int | None]]:
    kept: list[str] = []
    first, size, dialect, is_headless = 0, 0, None, False
    lines_since_seat = 0
    for number, line in enumerate(lines, start=1):
        if opening := OPENING.match(line):
            if first:
                yield first, "".join(kept), None if is_headless else dialect
            line, dialect = line.lstrip(' \t"\ufeff'), (opening.lastindex or 1) - 1
            kept, first, size, is_headless, lines_since_seat = [], number, 0, False, 0
        elif _ANY_SEAT.match(line) and _is_a_seat(line, dialect):
            if lines_since_seat > _MOST_BETWEEN_SEATS or not first:
                if first and dialect is not None:
                    yield first, "".join(kept), None if is_headless else dialect
                if not first or dialect is not None:
                    kept, first, size, is_headless = [], number, 0, True
            lines_since_seat = 1
        elif lines_since_seat and not line.isspace():
            lines_since_seat += 1
        size += len(line)
        if size > LARGEST_HAND and dialect is None:
            break  # it is some other kind of file
        if first and size - len(line) <= LARGEST_HAND:
            kept.append(line)
    if first:
        yield first, "".join(kept), None if is_headless else dialect


_MOST_BETWEEN_SEATS = 6  # lines; an empty seat may have one of another form


def _is_a_seat(line: str, dialect: int | None) -> bool:
    return dialect is None or bool(DIALECTS[dialect].seat.fullmatch(line.strip()[:LONGEST_LINE]))
