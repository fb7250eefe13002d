"""The text of PHH: a file cut into its hands, and action strings such as `p2 cbr 30` as moves."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from game.cards.card import parse_cards
from game.files import MB, BadInput, parse_toml, read_text
from game.rules import moves
from game.rules.setup import Seat

LARGEST_FILE = 256 * MB
LARGEST_HAND = 1 * MB

_HEADER = re.compile(r"""[ \t]*\[[ \t]*["']?(\d{1,18})["']?[ \t]*\][ \t]*(?:#.*)?$""")
_LINE_NUMBER = re.compile(r"(?<=\(at line )\d{1,9}")
_FIRST_FIELD = re.compile(r"^[^#\n]*=", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class HandText:
    """One hand of a file, as a `.phh` document."""

    number: int
    line: int  # of the file, on which the text begins
    text: str

    def fields(self) -> Mapping[str, Any]:
        return fields_in(self.text, self.line)


def fields_in(text: str, first_line: int = 1) -> Mapping[str, Any]:
    """One hand's keys, in lower case, and their values. Fractions are exact decimals."""
    if len(text) > LARGEST_HAND:
        raise BadInput(f"one hand is larger than the limit of {LARGEST_HAND // MB} MB")
    try:
        fields = parse_toml(text, parse_float=Decimal)
    except BadInput as fault:
        cause = _LINE_NUMBER.sub(lambda line: str(first_line + int(line[0]) - 1), fault.cause)
        raise BadInput(f"it {cause}") from fault
    lowered: dict[str, Any] = {}
    for key, value in fields.items():
        if lowered.setdefault(key.lower(), value) is not value:
            raise BadInput("is given twice", key=key)
    return lowered


def read_hands(path: Path) -> list[HandText]:
    hands = list(split_hands(read_text(path, LARGEST_FILE)))
    if not hands:
        raise BadInput("holds no PHH hand", path)
    return hands


def split_hands(text: str) -> Iterator[HandText]:
    return split_phh(io.StringIO(text))


def split_phh(lines: Iterable[str]) -> Iterator[HandText]:
    """Cut at the `[1]`, `[2]` headers before parsing, so that one bad hand spoils no other."""
    number, first, kept, size, has_header = 1, 1, list[str](), 0, False
    for place, line in enumerate(lines, start=1):
        if header := _HEADER.match(line):
            if has_header or _FIRST_FIELD.search("".join(kept)):
                yield HandText(number, first, "".join(kept))
            number, first, kept, size = int(header[1]), place, [line[header.end() :]], 0
            has_header = True
        elif size <= LARGEST_HAND:  # enough of a larger one is kept for it to be refused
            kept.append(line)
            size += len(line)
    if has_header or _FIRST_FIELD.search("".join(kept)):
        yield HandText(number, first, "".join(kept))


_AMOUNT = re.compile(r"[0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20}")
_PLAYER = re.compile(r"p([0-9]{1,3})")


def words_of(action: str) -> list[str]:
    return action.partition("#")[0].lower().split()


def amount_in(words: list[str]) -> Decimal | None:
    is_raise = len(words) == 3 and words[1] == "cbr" and _AMOUNT.fullmatch(words[2])
    return Decimal(words[2]) if is_raise else None


def move_of(words: list[str], scale: int) -> moves.Move | None:
    """None for a string that does nothing: an empty one, or a remark."""
    match words:
        case []:
            return None
        case ["d", "db", *cards] if cards:
            return moves.DealBoard(parse_cards("".join(cards), allow_unknown=True))
        case ["d", "dh", player, *cards] if cards:
            return moves.Deal(_seat(player), parse_cards("".join(cards), allow_unknown=True))
        case [player, "f"]:
            return moves.Fold(_seat(player))
        case [player, "cc"]:
            return moves.CheckOrCall(_seat(player))
        case [player, "pb"]:
            return moves.PostBringIn(_seat(player))
        case [player, "cbr", written]:
            if (amount := amount_in(words)) is None:
                raise BadInput(f"'{written}' is not an amount")
            return moves.RaiseTo(_seat(player), int(amount * scale))
        case [player, "sm"]:
            return moves.Muck(_seat(player))
        case [player, "sm", "-"]:
            return moves.Show(_seat(player))
        case [player, "sm", *cards]:
            return moves.Show(_seat(player), parse_cards("".join(cards), allow_unknown=True))
    raise BadInput("PHH has no such action in this game")


def _seat(player: str) -> Seat:
    if found := _PLAYER.fullmatch(player):
        return int(found[1]) - 1
    raise BadInput(f"'{player}' is not a player; they are written p1, p2 and so on")
