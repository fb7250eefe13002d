"""The frame around the commands: how one is reached, and how each kind of ending is reported."""

import glob
import io
import sys

from game.cli.output import print_fault
from game.files import BadInput
from game.jobs import collector_paused
from game.storage.crash_log import CRASHED, report_crash
from game.ui import NoDisplay

BAD_INPUT = 2

_NEED_A_DISPLAY = {"play", "train"}
_PLAY_LETTERS = {"p": ["--peek"], "s": ["--summer"], "ps": ["--peek", "--summer"]}


def run(arguments: list[str]) -> int:
    """Carry out one command line, and give its exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may not fit the terminal's encoding, and a closed pipe should be met at once.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        _dispatch(spell_out(arguments))
    except SystemExit as ending:
        return int(ending.code or 0)
    except BadInput as error:
        print_fault(error)
        return BAD_INPUT
    except NoDisplay:
        print(_no_display_message(), file=sys.stderr)
        return BAD_INPUT
    except Exception as error:
        report_crash(error)
        return CRASHED
    return 0


def _dispatch(arguments: list[str]) -> None:
    """The menu does without the parser, which would be a fifth of its wait."""
    if arguments:
        from game.cli.app import app

        app(arguments, prog_name="brassbutton")
    else:
        with collector_paused():
            from game.ui.shell.launch import launch

        launch()


def _no_display_message() -> str:
    import typer

    from game.cli.app import app

    names = sorted(set(typer.main.get_group(app).commands) - _NEED_A_DISPLAY)
    return (
        "brassbutton: there is no display to open the window on.\n"
        f"These commands work without one: {', '.join(names)}. Add --help to any of them."
    )


def with_wildcards_expanded(arguments: list[str]) -> list[str]:
    """For Windows, whose shells leave it to the program. What matches no file stays as typed."""

    def files(word: str) -> list[str]:
        is_a_pattern = set(word) & set("*?") and set(word) & set("./\\")  # K* alone is a range
        pattern = word.replace("[", "[[]")  # there, a bracket is only a bracket
        return sorted(glob.glob(pattern)) if is_a_pattern else []  # noqa: PTH207

    return [each for word in arguments for each in files(word) or [word]]


def spell_out(arguments: list[str]) -> list[str]:
    """P, S and PS, with or without `play`, stand for its flags."""
    if arguments and arguments[0].lower() in _PLAY_LETTERS:
        arguments = ["play", *arguments]
    if arguments[:1] != ["play"]:
        return arguments
    return [flag for word in arguments for flag in _PLAY_LETTERS.get(word.lower(), [word])]
