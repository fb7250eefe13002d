"""A site's file cut into its hands, each of which is read alone so that it spoils no other."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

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
_ANY_SEAT = re.compile(r"\s*Seat \d+: .*")
_MOST_BETWEEN_SEATS = 6  # lines; an empty seat may have one of another form


class SiteText(Struct, frozen=True):
    """One hand of a file. As it is, it stands for one whose first line is no site's."""

    number: int  # its place in the file, from 1
    line: int
    text: str

    def transcript(self) -> Transcript:
        with self._placing_faults():
            if len(self.text) > LARGEST_HAND:
                raise BadInput(f"one hand is larger than the limit of {LARGEST_HAND // MB} MB")
            return self._transcript()

    def record(self, transcript: Transcript | None = None) -> HandRecord:
        """From its transcript, if that has been read already."""
        with self._placing_faults():
            return build(transcript or self.transcript())

    def fields(self) -> dict[str, Any]:
        """As PHH."""
        return fields_of(self.record())

    def _transcript(self) -> Transcript:
        raise BadInput("its first line is not that of any site that we read")

    @contextmanager
    def _placing_faults(self) -> Iterator[None]:
        """A refusal has the line that is at fault, or else the hand's first."""
        try:
            yield
        except BadInput as fault:
            raise BadInput(printable(fault.cause), line=fault.line or self.line) from fault


class _LinesText(SiteText, frozen=True):
    dialect: int  # its place in DIALECTS, which is cheap to send to another process

    def _transcript(self) -> Transcript:
        return DIALECTS[self.dialect].read(enumerate(self.text.split("\n"), self.line))


class _XmlText(SiteText, frozen=True):
    session: str

    def _transcript(self) -> Transcript:
        return read_game(self.text, self.session, self.line)


class _LogText(SiteText, frozen=True):
    lines: tuple[int, ...]

    def _transcript(self) -> Transcript:
        return POKERNOW.read(zip(self.lines, self.text.split("\n"), strict=True))


def plainly_spaced(text: str) -> str:
    """A hand copied from a web page has no-break spaces. Saving one twice over leaves an Â."""
    return text if text.isascii() else re.sub("Â?\xa0", " ", text)


def split_xml(chunks: Iterable[str]) -> Iterator[SiteText]:
    for number, (line, text, session) in enumerate(games_in_sessions(chunks), start=1):
        yield _XmlText(number, line, text, session)


def split_log(lines: Iterable[str]) -> Iterator[SiteText]:
    for number, hand in enumerate(hands_in_log(list(lines)), start=1):
        text = "\n".join(sentence.replace("\n", " ") for _, sentence in hand)
        yield _LogText(number, hand[0][0], text, tuple(line for line, _ in hand))


def split_lines(lines: Iterable[str]) -> Iterator[SiteText]:
    for number, part in enumerate(_parts(lines), start=1):
        place = number, part.line, "".join(part.lines)
        yield SiteText(*place) if part.dialect is None else _LinesText(*place, part.dialect)


@dataclass(slots=True)
class _Part:
    line: int
    dialect: int | None  # None: it has lost its first line
    lines: list[str] = field(default_factory=list)
    size: int = 0
    since_seat: int = 0  # how many lines have come since its latest seat; 0 before its first


def _parts(lines: Iterable[str]) -> Iterator[_Part]:
    """A hand runs to the next first line, or to a second list of seats."""
    preamble = part = _Part(0, None)
    seat = _ANY_SEAT
    for number, line in enumerate(map(plainly_spaced, lines), start=1):
        if opening := OPENING.match(line):
            if part is not preamble:
                yield part
            dialect = (opening.lastindex or 1) - 1
            part, seat = _Part(number, dialect), DIALECTS[dialect].seat
            line = line.lstrip(' \t"\ufeff')
        elif _ANY_SEAT.match(line) and seat.fullmatch(line.strip()[:LONGEST_LINE]):
            if part is preamble:
                part = _Part(number, None)
            elif part.since_seat > _MOST_BETWEEN_SEATS and seat is not _ANY_SEAT:
                yield part
                part = _Part(number, None)
            part.since_seat = 1
        elif part.since_seat and not line.isspace():
            part.since_seat += 1
        if part.size <= LARGEST_HAND:  # enough of a larger one is kept for it to be refused
            part.lines.append(line)
            part.size += len(line)
        elif seat is _ANY_SEAT:
            break  # it is some other kind of file
    if part is not preamble:
        yield part
