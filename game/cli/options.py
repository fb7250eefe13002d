"""Options and help text that several commands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of a table.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the run repeat exactly.")]


def examples(*arguments: str) -> str:
    """The end of a command's help: one line for each way to call it."""
    heading = "Examples:" if len(arguments) > 1 else "Example:"
    lines = [f"  brassbutton {words}".rstrip() for words in arguments]
    return "\n".join(["\b", heading, *lines])  # \b keeps the lines from being rewrapped
