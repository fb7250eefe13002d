"""What is wrong with a bot's file. Reading goes on past a fault, so that all come at once."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from game.names import printable

_LONGEST_QUOTE = 160
_MOST_GUESSES = 100  # each one searches every name, and nobody reads further


@dataclass(frozen=True, slots=True, order=True)
class Fault:
    line: int
    cause: str
    fix: str
    text: str  # of the line

    @property
    def message(self) -> str:
        return f"{self.cause}; {self.fix}" if self.fix else self.cause


class Faults:
    """An error refuses the file; a warning does not."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._guesses = 0
        self.errors: set[Fault] = set()
        self.warnings: set[Fault] = set()

    def error(self, line: int, cause: str, fix: str) -> None:
        self.errors.add(self._fault(line, cause, fix))

    def warn(self, line: int, cause: str, fix: str = "") -> None:
        self.warnings.add(self._fault(line, cause, fix))

    def guess(self, word: str, spellings: Iterable[str]) -> str:
        """A fix that offers the nearest spelling, or nothing if none is near."""
        self._guesses += 1
        if self._guesses > _MOST_GUESSES:
            return ""
        known = {spelling.lower(): spelling for spelling in spellings}
        near = get_close_matches(word[:_LONGEST_QUOTE].lower(), known, n=1, cutoff=0.7)
        return f"did you mean {known[near[0]]}?" if near else ""

    def _fault(self, line: int, cause: str, fix: str) -> Fault:
        return Fault(line, cause, fix, excerpt(self._lines[line - 1]))


def excerpt(text: str) -> str:
    """The start of some source, fit to show on one line."""
    plain = printable(" ".join(text[: 4 * _LONGEST_QUOTE].split()))
    return plain if len(plain) <= _LONGEST_QUOTE else f"{plain[:_LONGEST_QUOTE]}..."
