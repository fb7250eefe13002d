"""Reading and writing `he_table.txt`, however a person typed it."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from game import paths
from game.cards.card import RANKS
from game.cards.groups import MOST_GROUPS, Group, Groups, Kind, kind_of
from game.cards.starting import StartingHand, starting_hand
from game.files import KB, BadInput, is_there, read_text, require_version, write_text

SHIPPED_FILE = paths.CONFIG / "he_table.txt"
SIZE_LIMIT = 64 * KB
VERSION = 1
_TITLE = "Brass Button starting-hand groups, format"

_LABELS = {
    **dict.fromkeys(("pairs", "pair"), Kind.PAIRS),
    **dict.fromkeys(("suitd", "suited"), Kind.SUITED),
    **dict.fromkeys(("unstd", "unsuited", "offsuit", "off-suit", "off suit"), Kind.OFFSUIT),
}
_LABEL = rf"\b(?P<label>(?a:{'|'.join(_LABELS)}))\s*:"
_GROUP = r"\bgroup\s*(?P<number>[0-9]+)\b"
_FIRST_GROUP = re.compile(rf"^ *(?=group\s*[0-9])|{_GROUP}[\s:,.-]*{_LABEL}", re.I | re.M)
_TOKEN = re.compile(
    rf"{_GROUP}[\s:.-]*|{_LABEL}"
    r"|(?P<top>\w+)\s*\((?P<kickers>[^():]*)\)(?P<suffix>[so]\b)?"
    r"|(?P<first>\w+)(?:\s*-+\s*(?P<last>\w+))?"
    r"|[^\s,;.]",
    re.I,
)
_HAND = r"(?:10|[2-9TJQKA]){2}[so]?\b"
_HANDS_IN_TITLE = re.compile(rf"{_LABEL}|^(?:[ ,]*{_HAND})+[ ,]*$|\b\w\(\w+-\w+\)", re.I | re.M)
_TYPOGRAPHY = str.maketrans("‐‑‒–—―−\t\x1a", "-------  ", "\ufeff\u200b")


def user_file() -> Path:
    """Where the user's own groups go. It may not exist."""
    return paths.user_folder() / SHIPPED_FILE.name


def file_in_use() -> Path:
    return user_file() if is_there(user_file()) else SHIPPED_FILE


@cache
def shipped_groups() -> Groups:
    return read_groups(SHIPPED_FILE)


def groups_in_use() -> Groups:
    """The user's groups; the shipped ones if theirs are refused, which the trainer explains."""
    try:
        return read_groups(file_in_use())
    except BadInput:
        return shipped_groups()


def read_groups(path: Path) -> Groups:
    return parse_groups(read_text(path, SIZE_LIMIT), path)


def write_groups(path: Path, groups: Groups) -> None:
    if not groups.numbers:
        raise BadInput("needs at least one hand in a group", path)
    if is_there(path):
        read_groups(path)  # one that is damaged, or from a newer release, is left alone
    write_text(path, groups_text(groups))


def groups_text(groups: Groups) -> str:
    lines = [f"{_TITLE} {VERSION}", ""]
    for group in groups.numbers:
        heading = f"Group {group}"
        for kind, notation in groups.definition(group).items():
            lines.append(f"{heading:9}{kind}: {notation}")
            heading = ""
    return "\n".join(lines) + "\n"


def parse_groups(text: str, file: Path) -> Groups:
    plain = re.sub("#.*", "", unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))
    first_group = _FIRST_GROUP.search(plain)
    start = first_group.start() if first_group else len(plain)
    if stamp := re.search(rf"{_TITLE} ([0-9]{{1,9}})", plain[:start], re.I):
        require_version(int(stamp[1]), VERSION, file)
    if stray := _HANDS_IN_TITLE.search(plain, 0, start):
        cause = f"'{_short(stray[0])}' comes before any group; start with 'Group 1' and a label"
        raise BadInput(cause, file, _line_of(stray))
    reader = _Reader()
    for token in _TOKEN.finditer(plain, start):
        try:
            reader.take(token)
        except BadInput as error:
            raise error.within(file, _line_of(token)) from error
    if not reader.by_hand:
        raise BadInput("holds no group with a hand in it, such as 'Group 1 pairs: AA'", file, 1)
    return Groups(reader.by_hand)


class _Reader:
    """Files each hand under the group and the label that came before it."""

    def __init__(self) -> None:
        self.by_hand: dict[StartingHand, Group] = {}
        self._group: Group | None = None
        self._kind: Kind | None = None

    def take(self, token: re.Match[str]) -> None:
        if token["number"]:
            self._group, self._kind = _group_number(token["number"]), None
        elif token["label"]:
            self._kind = _LABELS[token["label"].lower()]
        elif self._group is None or self._kind is None:
            raise BadInput(
                f"'{_short(token[0])}' comes before any label; "
                "put 'pairs:', 'suitd:' or 'unstd:' first"
            )
        else:
            for hand in _hands(token, self._kind):
                if (other := self.by_hand.setdefault(hand, self._group)) != self._group:
                    raise BadInput(f"{hand} is in two groups, {other} and {self._group}")


def _group_number(digits: str) -> Group:
    number = digits.lstrip("0")
    if len(number) != 1:
        raise BadInput(f"there is no group {_short(digits)}; they go from 1 to {MOST_GROUPS}")
    return int(number)


def _hands(token: re.Match[str], kind: Kind) -> list[StartingHand]:
    """Those of `AK`, `A(K-T)`, `A(K, J-9)`, `AK-AT` or `QQ-99`."""
    if token["top"]:
        spans = re.sub(r"\s+", " ", token["kickers"])
        spans = re.sub(" ?-+ ?", "-", spans).replace(",", " ")
        kickers = [rank for span in spans.split() or [""] for rank in _ranks_between(span)]
        return [_hand(token["top"] + rank + (token["suffix"] or ""), kind) for rank in kickers]
    first = _hand(token["first"] or token[0], kind)
    last = _hand(token["last"], kind) if token["last"] else first
    kickers = list(_ranks_between(f"{first[1]}-{last[1]}"))
    if kind is Kind.PAIRS:
        return [rank * 2 for rank in kickers]
    if first[0] != last[0]:
        raise BadInput(f"'{_short(token[0])}' changes its top card; write a run like A(K-T)")
    return [first[0] + rank + first[2] for rank in kickers]


def _ranks_between(span: str) -> str:
    first, dash, last = span.partition("-")
    low, high = sorted((_rank(first), _rank(last if dash else first)))
    return RANKS[low : high + 1]


def _rank(text: str) -> int:
    rank = text.upper().replace("10", "T")
    if len(rank) != 1 or rank not in RANKS:
        raise BadInput(f"unknown rank '{_short(text)}'; the ranks are A, K, Q, J, T and 9 to 2")
    return RANKS.index(rank)


def _hand(text: str, kind: Kind) -> StartingHand:
    parts = re.fullmatch(r"(10|\w)(10|\w)([so]?)", text, re.I)
    if parts is None:
        raise BadInput(f"'{_short(text)}' is not a hand like AK or A(K-T), nor a label and colon")
    suited = parts[3].lower() == "s" if parts[3] else kind is Kind.SUITED
    hand = starting_hand(_rank(parts[1]), _rank(parts[2]), suited=suited)
    if kind_of(hand) is not kind:
        raise BadInput(f"{text} does not belong under '{kind}:'")
    return hand


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def _short(text: str) -> str:
    return " ".join(text.split())[:30]
