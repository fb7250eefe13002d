"""Cutting a PHH file into its hands."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from game.files import MB, BadInput, read_text, refuse_deep_keys

LARGEST_FILE = 256 * MB
LARGEST_HAND = 1 * MB

_HEADER = re.compile(
    r"""^[ \t]*\[[ \t]*["']?(\d{1,18})["']?[ \t]*\][ \t]*(?:#.*)?$""", re.MULTILINE
)
_FIRST_FIELD = re.compile(r"^[^#\n]*=", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class HandText:
    """One hand of a file, as a `.phh` document."""

    number: int
    line: int  # of the file, on which the text begins
    text: str

    def fields(self) -> Mapping[str, Any]:
        """Its keys, in lower case, and their values. Fractions are exact decimals."""
        if len(self.text) > LARGEST_HAND:
            raise BadInput(f"one hand is larger than the limit of {LARGEST_HAND // MB} MB")
        refuse_deep_keys(self.text)
        try:
            fields = tomllib.loads(self.text, parse_float=Decimal)
        except RecursionError:
            raise BadInput("it is nested too deeply") from None
        except (ValueError, ArithmeticError) as error:
            in_file = re.sub(r"(?<=at line )\d+", self._line_of_file, str(error))
            raise BadInput(f"it is not valid TOML: {in_file}") from error
        return {key.lower(): value for key, value in fields.items()}

    def _line_of_file(self, line_of_hand: re.Match[str]) -> str:
        return str(self.line + int(line_of_hand[0]) - 1)


def read_hands(path: Path) -> list[HandText]:
    hands = list(split_hands(read_text(path, LARGEST_FILE)))
    if not hands:
        raise BadInput("holds no PHH hand", path)
    return hands


def split_hands(text: str) -> Iterator[HandText]:
    """Cut at the `[1]`, `[2]` headers before parsing, so that one bad hand spoils no other."""
    number, line, start = 1, 1, 0
    for header in _HEADER.finditer(text):
        body = text[start : header.start()]
        if start or _FIRST_FIELD.search(body):
            yield HandText(number, line, body)
        number, line, start = int(header[1]), line + body.count("\n"), header.end()
    if start or _FIRST_FIELD.search(text):
        yield HandText(number, line, text[start:])
