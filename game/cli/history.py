"""`brassbutton history`"""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_json, printable

app = typer.Typer(
    name="history",
    help="The hands that you have played.",
    epilog=examples("history export my.phhs"),
    no_args_is_help=True,
)


@app.command(epilog=examples("history export my.phhs"))
def export(
    file: Annotated[Path, typer.Argument(help="The .phhs file to write.")], as_json: AsJson = False
) -> None:
    """Write every stored hand, oldest first, as PHH with all cards."""
    from contextlib import closing

    from game.files import write_text
    from game.rules.phh.writing import hands_as_phhs
    from game.storage.database import Database
    from game.storage.hands import stored_phh

    with closing(Database()) as database:
        hands = list(hands_as_phhs(stored_phh(database)))
    write_text(file, "".join(hands))
    if as_json:
        print_json({"hands": len(hands), "file": str(file)})
    else:
        print(f"Wrote {len(hands):,} {'hand' if len(hands) == 1 else 'hands'} to {printable(file)}")
