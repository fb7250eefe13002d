"""`brassbutton arcade`: open the arcade, or say how it has gone."""

from contextlib import closing
from typing import Annotated

import typer

from game.cli.options import Seed, examples
from game.cli.output import print_json

app = typer.Typer()


@app.command(epilog=examples("arcade", "arcade --seed 7", "arcade --progress"))
def arcade(
    progress: Annotated[
        bool,
        typer.Option("--progress", help="Print your finished runs and best score, as JSON."),
    ] = False,
    seed: Seed = None,
    _as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,  # progress always is
) -> None:
    """Play the arcade. Enter starts a run."""
    if progress:
        _print_progress()
    else:
        _open_arcade(seed)


def _print_progress() -> None:
    from game.storage.arcade import ArcadeLog
    from game.storage.database import Database

    with closing(Database()) as database:
        runs, best = ArcadeLog(database).totals()
    print_json({"runs": runs, "best": best})


def _open_arcade(seed: int | None) -> None:
    from game.study.arcade.rules import arcade_rules

    arcade_rules()  # a fault in its file is told here, and not behind a window

    from game.ui.shell.launch import launch  # first, since it prepares for pygame

    # isort: split
    from game.ui.routes import Route

    launch(lambda app: app.open(Route.ARCADE, seed))
