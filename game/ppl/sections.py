"""Cutting a file at its `##name##` headers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.ppl.faults import Faults, excerpt

HEADER = re.compile(r"^##(?:[ \t]*([^#\s][^#\n]*)##+)?", re.MULTILINE)

_FREE_TEXT = re.compile(r"notes|dll|f\$debug|f\$test|\d.*", re.IGNORECASE)
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(\*/|\Z)", re.DOTALL)
_MEANT_AS_HEADER = re.compile(r"[# \t]*(f\$|list)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    line: int  # of the header, where the body begins
    body: str  # without comments
    is_list: bool = False


def headed_sections(text: str, faults: Faults) -> list[Section]:
    """The functions and lists in the file's order. Free text is left out."""
    pieces: dict[str, tuple[int, str]] = {}
    for name, line, body in _cut(text, faults):
        if pieces.pop(name, None):
            faults.warn(line, f"{excerpt(name)} is defined again, and this one wins")
        pieces[name] = line, body
    return [
        Section(name, line, without_comments(body, line, faults), name.lower().startswith("list"))
        for name, (line, body) in pieces.items()
    ]


def without_comments(text: str, line: int, faults: Faults) -> str:
    """Every line keeps its number."""

    def blank(comment: re.Match[str]) -> str:
        if comment[1] == "":
            opened = line + text.count("\n", 0, comment.start())
            faults.error(opened, "this comment is never closed", "end it with */")
        return " " + "\n" * comment[0].count("\n")

    return _COMMENT.sub(blank, text)


def _cut(text: str, faults: Faults) -> Iterator[tuple[str, int, str]]:
    before, *parts = HEADER.split(text)
    line, in_free_text = 1 + before.count("\n"), True
    for name, body in zip(parts[::2], parts[1::2], strict=True):
        if name is not None:
            in_free_text = bool(_FREE_TEXT.fullmatch(name.strip()))
            if not in_free_text:
                yield name.strip(), line, body
        elif not in_free_text or _MEANT_AS_HEADER.match(body):
            cause = "a line that starts with ## is a header, and this one is not whole"
            faults.error(line, cause, "write it like ##f$flop##, or start a comment with //")
        line += body.count("\n")
