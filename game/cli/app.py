"""Which commands there are."""

from typing import Annotated

import typer

from game import __version__
from game.cli.commands import (
    advise,
    arcade,
    bot,
    career,
    equity,
    groups,
    hint,
    history,
    play,
    rankings,
    replay,
    review,
    selftest,
    settings,
    simulate,
    solve,
    tables,
    train,
)
from game.cli.options import examples

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

# Any command imports all of these, so each keeps its heavy imports inside its commands.
COMMANDS: list[typer.Typer] = [
    play.app,
    career.app,
    arcade.app,
    tables.app,
    settings.app,
    simulate.app,
    history.app,
    replay.app,
    train.app,
    groups.app,
    selftest.app,
    equity.app,
    rankings.app,
    advise.app,
    hint.app,
    review.app,
    solve.app,
    bot.app,
]
for commands in COMMANDS:
    app.add_typer(commands)


@app.callback(invoke_without_command=True, epilog=examples("", "play --peek", "tables --json"))
def brassbutton(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An offline card room and poker school. With no command, it opens the menu."""
    if version:
        print(f"brassbutton {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())
