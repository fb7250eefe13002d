"""The folder kept for the latest release holds one of everything that it could store.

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

from game import __version__
from game.room.cast import Regular
from game.room.table import Table
from game.storage.settings import by_key, defaults, flattened
from game.study.arcade.records import SET_KEY
from tests.storage.earlier import HOMES, RELEASES

FOLDER = HOMES / RELEASES[-1]
TYPED_KEYS_SINCE = set()  # those that the latest release did not know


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


def filled(data, path):
    """The paths that lead to something other than a zero or a blank, as the listing writes them."""
    if data:
        yield path
    if isinstance(data, list):
        for item in data:
            yield from filled(item, f"{path}[]")
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from filled(value, f"{path}.{key}")
            yield from filled(value, f"{path}.*")


def paths_under(root, listing):
    return {line.split()[0].rstrip(":") for line in listing if line.startswith(f"{root}.")}


def typed(name):
    return tomllib.loads((FOLDER / name).read_text(encoding="utf-8"))


def test_it_is_this_releases():
    assert FOLDER.name == __version__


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
    modes = {mode for (mode,) in database.execute("SELECT mode FROM drill_answers")}
    assert modes ^ {SET_KEY} in words  # the arcade's answers are kept with the drills'


def test_every_field_of_a_saved_game_is_in_some_game(database, listing):
    fields = {path.rpartition(".")[2] for path in paths_under("game", listing)}
    plays = database.execute("SELECT play FROM hand_records WHERE play IS NOT NULL").fetchall()
    saved = "SELECT game FROM games UNION ALL SELECT game FROM careers WHERE game IS NOT NULL"
    games = [game for (game,) in database.execute(saved)]
    games += [zlib.decompress(play) for (play,) in plays]
    assert {"deck", "peak", "small_blind"} < fields
    assert missing(fields, [json.loads(game) for game in games]) == set()


def test_every_field_of_a_career_holds_something_in_some_career(database, listing):
    careers = [json.loads(career) for (career,) in database.execute("SELECT career FROM careers")]
    paths = paths_under("career", listing)
    assert {"career.night.worst.cost", "career.rivals.*.tells"} < paths
    assert paths - {path for career in careers for path in filled(career, "career")} == set()


def test_every_field_of_a_bots_memory_holds_something(database, listing):
    query = "SELECT value FROM games, json_tree(CAST(game AS TEXT)) WHERE key LIKE 'bot %'"
    memories = [json.loads(memory) for (memory,) in database.execute(query)]
    paths = paths_under("notebook", listing)
    assert "notebook.numbers" in paths
    assert paths - {path for memory in memories for path in filled(memory, "notebook")} == set()


def test_every_key_that_can_be_typed_is_in_its_file():
    tables = [typed(path) for path in FOLDER.glob("tables/*.toml")]
    absent = {"version", *flattened(defaults())} - dict(by_key(typed("settings.toml"))).keys()
    absent |= missing(keys_of(Regular), typed("cast.toml")) | missing(keys_of(Table), tables)
    assert absent == TYPED_KEYS_SINCE
