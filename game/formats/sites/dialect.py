"""A site's way of writing hands, as a table of patterns, and the one reader of such tables.

Patterns are regular expressions for a whole line, in any letter case. In them `@` is a seated
player's name, `{amount}` is a sum of money that matters, `{sum}` one that does not, and `{cards}`
one or more pairs of square brackets. Names are found from the list of seats and taken out of the
line before any pattern sees it, so a name may hold anything.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from game.files import BadInput
from game.formats.sites.terms import AMOUNT, cards_in, cents_in
from game.formats.sites.transcript import Bookkeeping, Deed, Seated, Statement, Told, Transcript

LONGEST_LINE = 1000
MOST_SEATS = 23
MOST_STATEMENTS = 2000

_LONGEST_HEADING = 20  # lines
_NAME = "\0"
_STREETS = {"flop": 1, "turn": 2, "river": 3, "third": 0, "3rd": 0, "fourth": 1, "4th": 1}
_STREETS |= {"fifth": 2, "5th": 2, "sixth": 3, "6th": 3, "seventh": 4, "7th": 4}
_RUNS = {"second": 1, "2": 1, "third": 2, "3": 2}
_PARTS = {
    "@": _NAME,
    "{amount}": f"(?P<amount>{AMOUNT})",
    "{more}": f"(?P<more>{AMOUNT})",  # it is added to the amount
    "{stack}": f"(?P<stack>{AMOUNT})",
    "{stakes}": f"(?P<low>{AMOUNT}) ?/ ?(?P<high>{AMOUNT})",
    "{sum}": f"(?:{AMOUNT})",
    "{cards}": r"(?P<cards>\[[^][]*\](?: ?\[[^][]*\])*)",
    "{street}": f"(?P<street>{'|'.join(_STREETS)})(?: street)?",
}
_LOOKS_LIKE_MONEY = re.compile(rf"{_NAME}:? .*\d")
_BY_A_STRANGER = re.compile(r"([^:\"]+?)( ?:? (?:folds|checks|calls|bets|raises|posts)\b.*)", re.I)


def _compiled(pattern: str) -> re.Pattern[str]:
    for part, meaning in _PARTS.items():
        pattern = pattern.replace(part, meaning)
    return re.compile(pattern, re.IGNORECASE)


class SiteDialect:
    def __init__(
        self,
        books: Bookkeeping,
        *,
        opening: str,
        heading: Sequence[str],
        seat: str,
        lines: Mapping[Deed, str | Sequence[str]],
        repeated: Mapping[Deed, tuple[str, str]] | None = None,
        before_name: str = "Dealt to ",
        small_talk: str,
    ) -> None:
        """
        opening: how a hand's first line begins.
        heading: searched for in the lines above the play. Groups are named as in a `Transcript`.
        repeated: how a line begins, and a pattern that it may hold several times.
        before_name: what may stand between the start of a line and a name.
        small_talk: found in a player's line that has digits in it and yet moves no chips.
        """
        self.books, self.opening = books, opening
        self._heading, self._seat, self._lines = heading, seat, lines
        self._repeated, self._before_name, self._small_talk = repeated, before_name, small_talk
        self.statements_in = lru_cache(maxsize=8192)(self._statements_in)  # most lines recur

    @cached_property
    def seat(self) -> re.Pattern[str]:
        return _compiled(self._seat)

    @cached_property
    def _patterns(self) -> list[tuple[Deed, re.Pattern[str]]]:
        return [
            (deed, _compiled(pattern))
            for deed, patterns in self._lines.items()
            for pattern in ([patterns] if isinstance(patterns, str) else patterns)
        ]

    @cached_property
    def _repeats(self) -> list[tuple[Deed, re.Pattern[str], re.Pattern[str]]]:
        listed = (self._repeated or {}).items()
        return [(deed, _compiled(start), _compiled(each)) for deed, (start, each) in listed]

    @cached_property
    def _others(self) -> tuple[list[re.Pattern[str]], re.Pattern[str], re.Pattern[str]]:
        heading = list(map(_compiled, self._heading))
        return heading, _compiled(self._before_name), _compiled(self._small_talk)

    def read(self, lines: Iterable[tuple[int, str]]) -> Transcript:
        """From the hand's lines, each with its number in the file."""
        transcript, names = Transcript(self.books), tuple[str, ...]()
        heading_lines = 0
        for number, text in lines:
            try:
                if len(text) > LONGEST_LINE:
                    raise BadInput(f"a line is longer than the limit of {LONGEST_LINE:,} letters")
                if not (line := text.strip()):
                    continue
                if not transcript.told and (seat := self.seat.fullmatch(line)):
                    _take_seat(transcript, seat)
                    names = ()
                elif names := names or tuple(sorted(transcript.seats, key=len, reverse=True)):
                    name, statements = self._said_in(line, names)
                    for said in statements:
                        transcript.told.append(Told(number, name, said))
                    if not transcript.told and not line.startswith(names):
                        self._read_heading(line, transcript.heading)
                    if len(transcript.told) > MOST_STATEMENTS:
                        raise BadInput(f"it has more than the limit of {MOST_STATEMENTS:,} actions")
                elif (heading_lines := heading_lines + 1) <= _LONGEST_HEADING:
                    self._read_heading(line, transcript.heading)
            except BadInput as fault:
                raise BadInput(fault.cause, line=number) from fault
        return transcript

    def _read_heading(self, line: str, heading: dict[str, str]) -> None:
        for pattern in self._others[0]:
            if found := pattern.search(line):
                for key, value in found.groupdict().items():
                    if value:
                        heading.setdefault(key, value)

    def _said_in(self, line: str, names: tuple[str, ...]) -> tuple[str, Sequence[Statement]]:
        _, before_name, small_talk = self._others
        lead = before_name.match(line)
        unread = ""
        for start in (lead.end(), 0) if lead else (0,):
            if line.startswith(names, start):
                for name in names:
                    if line.startswith(name, start):
                        nameless = line[:start] + _NAME + line[start + len(name) :]
                        if statements := self.statements_in(nameless):
                            return name, statements
                        unread = unread or nameless
        if statements := self.statements_in(line.replace(_NAME, "")):
            return "", statements
        if _LOOKS_LIKE_MONEY.match(unread) and not small_talk.search(unread):
            raise BadInput(f"'{line[:80]}' is not understood, and it may move chips")
        stranger = None if lead else _BY_A_STRANGER.fullmatch(line)
        if stranger and self.statements_in(_NAME + stranger[2]):
            raise BadInput(f"{stranger[1][:40]} plays, but has no seat and stack")
        return "", ()

    def _statements_in(self, line: str) -> Sequence[Statement]:
        found = [
            (deed, each) for deed, pattern in self._patterns if (each := pattern.fullmatch(line))
        ]
        for deed, start, pattern in self._repeats:
            if start.match(line):
                found += [(deed, each) for each in pattern.finditer(line)]
        return [_statement(deed, each.groupdict()) for deed, each in found]


def _take_seat(transcript: Transcript, seat: re.Match[str]) -> None:
    name = seat["name"]
    if name in transcript.seats:
        raise BadInput(f"two players are called {name[:40]}")
    if len(transcript.seats) == MOST_SEATS:
        raise BadInput(f"it has more than {MOST_SEATS} seats")
    transcript.seats[name] = Seated(int(seat["seat"]), cents_in(seat["stack"]))
    for role in ("hero", "dealer"):
        if role in seat.re.groupindex and seat[role]:
            transcript.heading[role] = name


def _statement(deed: Deed, parts: Mapping[str, str | None]) -> Statement:
    if deed is Deed.CANCELLED:
        raise BadInput("the site cancelled it")
    amount, more, cards = parts.get("amount"), parts.get("more"), parts.get("cards")
    return Statement(
        deed,
        amount=(cents_in(amount) if amount else 0) + (cents_in(more) if more else 0),
        cards=cards_in(cards) if cards else (),
        street=_STREETS.get((parts.get("street") or "").lower(), 0),
        run=_RUNS.get((parts.get("run") or parts.get("nth") or "").lower(), 0),
        reaches_cap=bool(parts.get("cap")),
    )
