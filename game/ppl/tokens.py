"""Cutting a section into words, numbers and signs."""

import re
from collections.abc import Iterator

from lark import Token

from game.ppl.actions import ACTION_SPELLINGS
from game.ppl.operators import BINARY, PREFIX
from game.ppl.sections import Section

WORDS = (
    r"(?P<NAME>[a-z$][\w$]*)"
    r"|(?P<NUMBER>0x[0-9a-f]+|0b[01]+|\d+\.?\d*|\.\d+)"
    r"|(?P<STRAY>\*\*|<<|>>|[<>=!]=|~~|&&|\^\^|\|\||##|\S)"
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}
KINDS = {
    **dict.fromkeys(BINARY, "BINARY"),
    **dict.fromkeys(PREFIX, "PREFIX"),
    **dict.fromkeys(ACTION_SPELLINGS, "ACTION"),
    **dict.fromkeys(CLOSERS, "_OPEN"),
    **dict.fromkeys(CLOSERS.values(), "_CLOSE"),
    **{word: word.upper() for word in ("when", "force", "return", "set", "raiseto", "raiseby")},
    "-": "MINUS",
    "?": "_THEN",
    ":": "_ELSE",
    "sitout": "ACTION",
}
ENDS_A_VALUE = {"NAME", "NUMBER", "ACTION", "_CLOSE"}

_WORDS = re.compile(WORDS, re.IGNORECASE | re.ASCII)


def scan(section: Section, pattern: re.Pattern[str] = _WORDS) -> Iterator[Token]:
    body, line, counted = section.body, section.line, 0
    for found in pattern.finditer(body):
        start, word = found.start(), found[0]
        line, counted = line + body.count("\n", counted, start), start
        kind = KINDS.get(word.lower()) or str(found.lastgroup)
        yield Token(kind, word, start, line, end_pos=found.end())


def reworded(token: Token, word: str) -> Token:
    """Another word in this token's place."""
    return token.update(KINDS.get(word.lower(), "NAME"), word)


def line_of(token: Token) -> int:
    assert token.line is not None
    return token.line
