"""People's names, made safe to store and to draw."""

import unicodedata

LONGEST_NAME = 20


def printable(text: str) -> str:
    """The text on one line, without the control and invisible characters that fonts refuse."""
    if text.isprintable():
        return text
    return "".join(" " if c.isspace() else c for c in text if c.isspace() or c.isprintable())


def clean_name(text: str) -> str:
    """A name as it will be shown. It is empty if nothing in the text can be seen."""
    words = unicodedata.normalize("NFC", printable(text)).split()
    name = " ".join(words)[:LONGEST_NAME].rstrip()
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def initials(name: str) -> str:
    """What stands in for a portrait: `PI` for Phil Ivey, and `12` for Player 12."""
    words = ("".join(filter(str.isalnum, word)) for word in name.upper().split())
    first, *rest = [word for word in words if word] or ["?"]
    last = rest[-1] if rest else ""
    return last[:2] if last.isdigit() else first[0] + last[:1]
