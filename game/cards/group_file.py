"""Reading and writing `he_table.txt`, however a person typed it."""

import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from game import paths
from game.cards.card import RANKS
from game.cards.groups import MOST_GROUPS, Group, Groups, Kind, kind_of
from game.cards.starting import STARTING_HANDS, StartingHand, starting_hand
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


def write_groups(path: Path, groups: Groups, since: Groups | None = None) -> Groups:
    """Give the groups that the file then holds. Its title, comments and other groups stay.

    With `since`, only the hands that have moved since then are moved in the file.
    """
    from game.editing import rewrite_text  # slow to import

    text = read_text(path, SIZE_LIMIT) if is_there(path) else None
    on_file = None if text is None else parse_groups(text, path)  # refuses a damaged one
    if on_file and since:
        moved = {hand: groups.of(hand) != since.of(hand) for hand in STARTING_HANDS}
        places = {hand: (groups if moved[hand] else on_file).of(hand) for hand in moved}
        groups = Groups({hand: group for hand, group in places.items() if group})
    if not groups.numbers:
        raise BadInput("needs at least one hand in a group", path)
    if text and on_file:
        rewrite_text(path, _edited(text, on_file, groups, path))
    else:
        write_text(path, groups_text(groups))
    return groups


def groups_text(groups: Groups) -> str:
    return f"{_TITLE} {VERSION}\n\n" + "".join(_group_text(groups, g) for g in groups.numbers)


def _group_text(groups: Groups, group: Group) -> str:
    lines = [f"{kind}: {notation}\n" for kind, notation in groups.definition(group).items()]
    return f"{f'Group {group}':9}" + (" " * 9).join(lines) if lines else ""


def _edited(text: str, old: Groups, new: Groups, file: Path) -> str:
    """Each group that has changed is written afresh where it stood, with its comments."""
    masked = re.sub("#.*", lambda comment: " " * len(comment[0]), text)
    first = _FIRST_GROUP.search(masked)
    starts = list(re.compile(_GROUP, re.I).finditer(masked, first.start())) if first else []
    edges = [*(start.start() for start in starts), len(text)]
    parts, unwritten = [text[: edges[0]]], set(new.numbers)
    for start, end in zip(starts, edges[1:], strict=True):
        group, part = _group_number(start["number"]), text[start.start() : end]
        if old.definition(group) != new.definition(group):
            hands_end = len(masked[start.start() : end].rstrip())
            within, (rest_of_line, _, after) = part[:hands_end], part[hands_end:].partition("\n")
            fresh = _group_text(new, group) if group in unwritten else ""
            part = _comments(within + rest_of_line) + fresh + after
        parts.append(part)
        unwritten.discard(group)
    edited = "".join(parts).rstrip(" ").removesuffix("\n") + "\n"
    edited += "".join(_group_text(new, group) for group in sorted(unwritten))
    with suppress(BadInput):
        if parse_groups(edited, file) == new:
            return edited
    # Its headings are typed in some way that only the reader makes sense of.
    return "".join(f"# {line}\n" for line in text.splitlines()) + groups_text(new)


def _comments(text: str) -> str:
    return "".join(f"{comment}\n" for comment in re.findall("#.*", text))


@lru_cache(maxsize=2)  # the trainer reads its file again whenever it is shown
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
