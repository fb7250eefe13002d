"""The frame around the commands: which there are, and how each kind of ending is reported."""

import io
import sys
from typing import Annotated

import typer

from game import __version__
from game.cli import (
    advise,
    equity,
    groups,
    history,
    play,
    rankings,
    replay,
    selftest,
    settings,
    simulate,
    tables,
    train,
)
from game.cli.options import examples
from game.files import BadInput
from game.storage.crash_log import CRASHED, report_crash
from game.ui.errors import NoDisplay

BAD_INPUT = 2

_NEED_A_DISPLAY = {"play", "train"}
_PLAY_LETTERS = {"p": ["--peek"], "s": ["--summer"], "ps": ["--peek", "--summer"]}

app = typer.Typer(
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

# Every start imports all of these, so each keeps its heavy imports inside its commands.
COMMANDS: list[typer.Typer] = [
    play.app,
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
        from game.ui.launch import launch

        launch()


def run(arguments: list[str]) -> int:
    """Carry out one command line, and give its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may not fit the terminal's encoding, and a closed pipe should be met at once.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        app(spell_out(arguments), prog_name="brassbutton")
    except SystemExit as ending:
        return int(ending.code or 0)
    except BadInput as error:
        print(f"brassbutton: {error}", file=sys.stderr)
        return BAD_INPUT
    except NoDisplay:
        print(_no_display_message(), file=sys.stderr)
        return BAD_INPUT
    except Exception as error:
        report_crash(error)
        return CRASHED
    return 0


def _no_display_message() -> str:
    names = sorted(set(typer.main.get_group(app).commands) - _NEED_A_DISPLAY)
    return (
        "brassbutton: there is no display to open the window on.\n"
        f"These commands work without one: {', '.join(names)}. Add --help to any of them."
    )


def spell_out(arguments: list[str]) -> list[str]:
    """P, S and PS, with or without `play`, stand for its flags."""
    if arguments and arguments[0].lower() in _PLAY_LETTERS:
        arguments = ["play", *arguments]
    if arguments[:1] != ["play"]:
        return arguments
    return [flag for word in arguments for flag in _PLAY_LETTERS.get(word.lower(), [word])]
