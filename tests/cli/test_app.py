import subprocess
import sys

import pytest
import typer

from game import __version__
from game.cli import app as commands
from game.cli import frame
from game.cli.frame import with_wildcards_expanded
from game.files import BadInput


def command_paths(command, path=()):
    yield path
    for name, inner in getattr(command, "commands", {}).items():
        yield from command_paths(inner, (*path, name))


@pytest.fixture
def failing_with(monkeypatch, brassbutton):
    def run_a_command_that_raises(error):
        app = typer.Typer()

        @app.command()
        def fail(word: str):
            raise error

        monkeypatch.setattr(commands, "app", app)
        return brassbutton("fail")

    return run_a_command_that_raises


def test_the_version_is_printed(brassbutton):
    assert brassbutton("--version").out == f"brassbutton {__version__}\n"


@pytest.mark.parametrize(
    "path", list(command_paths(typer.main.get_command(commands.app))), ids=" ".join
)
def test_every_help_has_an_example(brassbutton, path):
    outcome = brassbutton(*path, "--help")

    assert outcome.code == 0
    assert " ".join(["brassbutton", *path]) in outcome.out.partition("Example")[2]


def test_an_unknown_command_is_bad_input(brassbutton):
    outcome = brassbutton("shuffle")

    assert (outcome.code, outcome.out) == (2, "")
    assert "shuffle" in outcome.err


def test_bad_input_names_its_place_and_exits_with_2(failing_with):
    outcome = failing_with(BadInput("expected a number", "mine.toml", 3))

    assert (outcome.code, outcome.out) == (2, "")
    assert outcome.err == "brassbutton: mine.toml, line 3: expected a number\n"


def test_what_a_fault_quotes_cannot_steer_the_terminal(failing_with):
    assert "\x1b" not in failing_with(BadInput("there is no key called '\x1b[2J'")).err


def test_ctrl_c_stops_without_a_traceback(failing_with):
    outcome = failing_with(KeyboardInterrupt())

    assert (outcome.code, outcome.err.strip()) == (130, "")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("P", "play --peek"),
        ("s", "play --summer"),
        ("Ps", "play --peek --summer"),
        ("P S --seed 3", "play --peek --summer --seed 3"),
        ("play california p", "play california --peek"),
        ("settings set name P", "settings set name P"),
    ],
)
def test_letters_stand_for_the_flags_of_play(typed, meant):
    assert frame.spell_out(typed.split()) == meant.split()


def test_listing_the_commands_imports_nothing_heavy():
    script = "import sys, game.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert not {"numba", "numpy", "pygame", "rich", "lark", "bs4"} & set(loaded)


def test_an_unexpected_error_goes_to_a_log_and_is_told_in_plain_words(failing_with, home):
    outcome = failing_with(KeyError("seat 12"))

    (log,) = (home / "logs").iterdir()
    assert outcome.code == 70
    assert str(log) in outcome.err
    assert "KeyError" not in outcome.err
    assert "KeyError: 'seat 12'" in log.read_text()


def test_the_log_goes_to_the_temporary_folder_when_the_users_cannot_take_it(
    failing_with, home, tmp_path, monkeypatch
):
    (home / "logs").write_text("a file in the folder's way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    outcome = failing_with(KeyError("seat 12"))

    (log,) = tmp_path.glob("*.log")
    assert str(log) in outcome.err


def test_on_windows_the_program_expands_wildcards_itself(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.ohf", "a [1].ohf", "me"):
        (tmp_path / name).touch()
    typed = ["check", "*.ohf", "a [1].*", "*.txt", "m*"]
    assert with_wildcards_expanded(typed) == [
        *("check", "a [1].ohf", "b.ohf"),
        *("a [1].ohf", "*.txt", "m*"),
    ]
