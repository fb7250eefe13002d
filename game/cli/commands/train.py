"""`brassbutton train`: the trainer."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.commands.groups import GroupsFile
from game.cli.options import AsJson, Seed, examples
from game.cli.output import print_json, print_table

app = typer.Typer()


@app.command(epilog=examples("train", "train --file my_groups.txt", "train --progress --json"))
def train(
    file: GroupsFile = None,
    seed: Seed = None,
    progress: Annotated[
        bool, typer.Option("--progress", help="Print your totals, and open no window.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Drill the starting-hand groups. Enter starts the deck drill."""
    if progress:
        _print_progress(as_json)
    else:
        _open_trainer(file, seed)


def _print_progress(as_json: bool) -> None:
    from contextlib import closing

    from game.storage.database import Database
    from game.storage.drills import DrillLog

    with closing(Database()) as database:
        answers, right = DrillLog(database).totals()
    if as_json:
        print_json({"answers": answers, "right": right})
    else:
        print_table([">Answers", ">Right"], [(answers, right)])


def _open_trainer(file: Path | None, seed: int | None) -> None:
    from game.cards.group_file import read_groups

    if file:
        read_groups(file)  # a file named on the command line is refused there

    from game.ui.scenes.trainer.start import TrainerScene
    from game.ui.shell.launch import launch

    launch(lambda app: TrainerScene(app, file, seed))
