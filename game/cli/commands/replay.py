"""`brassbutton replay`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, print_table, progress_bar
from game.names import printable

app = typer.Typer()


@app.command(epilog=examples("replay my.phhs", "replay one.phh two.phh --json"))
def replay(
    files: Annotated[list[Path], typer.Argument(help="Files, folders or zips: PHH, or a site's.")],
    as_json: AsJson = False,
) -> None:
    """Play recorded hands through the rules. Exit 1 if one is illegal, or its result is amiss."""
    from game.formats.hand_files import HandFiles
    from game.formats.phh.replay import gathered_notes, judge
    from game.jobs import Progress

    with progress_bar("Replaying") as advance_to:
        found = HandFiles(files, Progress(advance_to))
        results = [judge(file, text) for file, text in found]
    faults = sum(each.error is not None for each in results)
    if as_json:
        keys = "file", "number", "players", "stacks", "error"
        print_json({"hands": [{key: getattr(each, key) for key in keys} for each in results]})
    else:
        rows = [
            (each.file, each.number, each.error or " ".join(map(_shown, each.stacks or ())))
            for each in results
        ]
        print_table(["File", ">Hand", "Finishing stacks, or the fault"], rows)
        print(f"\n{len(results) - faults:,} of {len(results):,} replayed without a fault.")
    notes = gathered_notes((v.file, v.number, note) for v in results for note in v.notes)
    for line in (*found.faults, *notes, *found.notes):
        print(printable(line), file=sys.stderr)
    if faults or found.faults:
        raise typer.Exit(1)


def _shown(stack: float | None) -> str:
    return "?" if stack is None else str(stack)
