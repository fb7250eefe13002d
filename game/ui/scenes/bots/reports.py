"""A bot's faults, in the window."""

from pathlib import Path

from game.files import BadInput
from game.ppl.bot import BrokenBot

_MOST_ERRORS = 3


def errors_text(error: BadInput) -> str:
    """The first few errors, each over its line."""
    name = Path(error.file).name if error.file else "The file"
    if not isinstance(error, BrokenBot):
        return f"{name} {error.cause}."
    shown = [
        f"Line {each.line}: {each.message}\n{each.text}" for each in error.errors[:_MOST_ERRORS]
    ]
    if more := len(error.errors) - len(shown):
        shown.append(f"And {more:,} more. To see all: brassbutton bot check {name}")
    return "\n\n".join(shown)
