"""`brassbutton settings`: show and change the settings."""

import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.options import AsJson, examples
from game.cli.output import print_fault, print_json, print_table

if TYPE_CHECKING:
    from game.storage.settings import Settings

app = typer.Typer(name="settings")


@app.callback(invoke_without_command=True, epilog=examples("settings", "settings --json"))
def settings(context: typer.Context, as_json: AsJson = False) -> None:
    """Show the settings in force, or change them."""
    if context.invoked_subcommand is None:
        _show(as_json)


@app.command(
    "set",
    epilog=examples("settings set delays.deal_ms 0", "settings set name Ada"),
    context_settings={"ignore_unknown_options": True},  # so that -5 is a value
)
def set_value(
    key: Annotated[str, typer.Argument(metavar="KEY", help="As `settings` lists it.")],
    value: Annotated[str, typer.Argument(metavar="VALUE")],
    as_json: AsJson = False,
) -> None:
    """Change one setting."""
    from game.storage.settings import SettingsFile, defaults, value_from_text, with_value

    key = key.lower()
    wanted = value_from_text(key, value)
    _refuse_locked_prizes(with_value(defaults(), key, wanted))
    SettingsFile().save({key: wanted})
    _show(as_json, only=key)


@app.command(epilog=examples("settings path"))
def path(as_json: AsJson = False) -> None:
    """Say where the settings file is."""
    from game.storage.settings import SettingsFile

    if as_json:
        print_json({"path": str(SettingsFile().path)})
    else:
        print(SettingsFile().path)


@app.command(epilog=examples("settings reset"))
def reset(as_json: AsJson = False) -> None:
    """Put every setting back to its default."""
    from game.storage.settings import SettingsFile

    SettingsFile().reset()
    _show(as_json)


def _refuse_locked_prizes(wanted: "Settings") -> None:
    from game.storage.cosmetics import needs_unlocking, still_locked
    from game.storage.database import Database

    if needs_unlocking(wanted.display):
        with closing(Database()) as database:
            if faults := still_locked(database, wanted.display):
                raise faults[0]


def _show(as_json: bool, only: str = "") -> None:
    import msgspec

    from game.storage.settings import SettingsFile, flattened

    file = SettingsFile()
    for problem in file.problems:
        print_fault(problem)
    if as_json:
        print_json(msgspec.to_builtins(file.values))
        return
    rows = [
        (key, value if isinstance(value, str) else json.dumps(value))
        for key, value in flattened(file.values).items()
        if only in ("", key)
    ]
    print_table(["Setting", "Value"], rows)
