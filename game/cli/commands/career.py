"""`brassbutton career`: open the career, or say how far it has come."""

from contextlib import closing
from typing import Annotated

import typer

from game.cli.options import Seed, examples
from game.cli.output import print_json

app = typer.Typer()


@app.command(epilog=examples("career", "career --seed 7", "career --progress"))
def career(
    progress: Annotated[
        bool, typer.Option("--progress", help="Print the latest career as JSON, with no window.")
    ] = False,
    seed: Seed = None,
    _as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,  # progress always is
) -> None:
    """Play the career. A seed serves a new one."""
    from game.career import goals
    from game.career.road import road
    from game.career.slots import latest_slot
    from game.storage.database import Database

    road()  # a fault in its files is told here, and not behind a window
    if progress:
        with closing(Database()) as database:
            slot = latest_slot(database)
            latest = slot.load() if slot else goals.new_career("", "", 0)
        venue = goals.current_stop(latest).venue
        print_json(
            {"bankroll": latest.worth, "stars": latest.stars, "venue": venue, "hands": latest.hands}
        )
        return

    from game.ui.shell.launch import launch  # first, since it prepares for pygame

    # isort: split
    from game.ui.routes import Route

    launch(lambda app: app.open(Route.CAREER, seed))
