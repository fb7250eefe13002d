"""The folder kept for a release holds one of everything that the release could store.

Otherwise opening it would prove little.
"""

import json
import shutil
import sqlite3
import tomllib
import zlib
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from game.room.cast import Regular
from game.room.table import Table
from game.storage.keys import as_changes
from game.storage.settings import by_key, defaults, flattened
from tests.storage.earlier import HOMES

FOLDER = HOMES / "0.1.0"  # the latest release's
TYPED_KEYS_SINCE = {  # those that it did not know
    "display.avatar",
    *as_changes(defaults().keys.by_job()),
    "play.tells",
    "play.traits",
    *("tells", "gesture", "means", "about", "losses", "bluffs", "catches", "chatter", "tilt"),
    *("you_win", "you_fold", "you_raise", "you_call", "first_meeting", "ahead", "behind"),
    "venue",
    "play.auto_deal",
    "play.win_chance_ranges",
    "display.chip_set",
    "sound.music",
    "night_hands",
    "difficulty",
    "ante_from_level",
}


@pytest.fixture
def database(tmp_path):
    """As that release left it, with no migration."""
    with closing(sqlite3.connect(shutil.copy(FOLDER / "room.sqlite3", tmp_path))) as connection:
        yield connection


@pytest.fixture
def listing(database):
    """The lines that name the fields and the words of its format."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    file = Path(__file__).parent / "formats" / f"{version}.txt"
    return file.read_text(encoding="utf-8").splitlines()


def keys_of(shape):
    parts = msgspec.json.schema(shape)["$defs"].values()
    return {key for part in parts for key in part.get("properties", ())}


def missing(keys, data):
    text = json.dumps(data)
    return {key for key in keys if f'"{key}":' not in text}


def typed(name):
    return tomllib.loads((FOLDER / name).read_text(encoding="utf-8"))


def test_every_column_holds_something(database, listing):
    columns = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c"
    empty = [
        (table, column)
        for table, column in database.execute(columns).fetchall()
        if not database.execute(
            f"SELECT 1 FROM {table} WHERE \"{column}\" NOT IN (0, '')"
        ).fetchone()
    ]
    assert empty == []
    words = [set(line.split(", ")) for line in listing]
    assert {origin for (origin,) in database.execute("SELECT origin FROM hands")} in words
    assert {mode for (mode,) in database.execute("SELECT mode FROM drill_answers")} in words


def test_every_field_of_a_saved_game_is_in_some_game(database, listing):
    paths = [line.split()[0] for line in listing if line.startswith("game.")]
    fields = {path.rpartition(".")[2].rstrip(":") for path in paths}
    plays = database.execute("SELECT play FROM hand_records WHERE play IS NOT NULL").fetchall()
    games = [game for (game,) in database.execute("SELECT game FROM games")]
    games += [zlib.decompress(play) for (play,) in plays]
    assert {"deck", "peak", "small_blind"} < fields
    assert missing(fields, [json.loads(game) for game in games]) == set()


def test_every_key_that_can_be_typed_is_in_its_file():
    tables = [typed(path) for path in FOLDER.glob("tables/*.toml")]
    absent = {"version", *flattened(defaults())} - dict(by_key(typed("settings.toml"))).keys()
    absent |= missing(keys_of(Regular), typed("cast.toml")) | missing(keys_of(Table), tables)
    assert absent == TYPED_KEYS_SINCE
