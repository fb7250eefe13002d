"""`brassbutton play`: go straight to a table."""

from contextlib import closing
from typing import Annotated

import typer

from game.cli.options import Seed, check_summer, examples
from game.files import BadInput

app = typer.Typer()


@app.command(epilog=examples("play", "play stud --resume", "play my_table.toml --seed 7", "PS"))
def play(
    table: Annotated[
        str, typer.Argument(metavar="[TABLE]", help="A name from `tables`, or a table file.")
    ] = "california",
    resume: Annotated[
        bool, typer.Option("--resume", help="Carry on its saved game without asking.")
    ] = False,
    peek: Annotated[
        bool, typer.Option("--peek", help="Show styles, and cards while right Shift is held (P).")
    ] = False,
    summer: Annotated[
        bool, typer.Option("--summer", help="Add the button's blind, which the house takes (S).")
    ] = False,
    seed: Seed = None,
) -> None:
    """Go straight to a table."""
    from game.room.table_files import load_table
    from game.storage.database import Database
    from game.storage.games import saved_tables

    chosen = load_table(table)
    check_summer(summer, chosen)
    if resume:
        with closing(Database()) as database:
            if chosen.name not in saved_tables(database):
                raise BadInput(f"there is no saved game at '{chosen.name}'", key="--resume")

    from game.ui.shell.launch import launch  # first, since it prepares for pygame

    # isort: split
    from game.ui.scenes import lobby

    wishes = lobby.Wishes(peek, summer, seed)
    launch(
        lambda app: (
            lobby.resume(app, chosen.name) if resume else lobby.sit_down(app, chosen, wishes)
        )
    )
