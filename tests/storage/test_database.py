import sqlite3
from contextlib import closing

import pytest

from game.files import BadInput
from game.jobs import Progress
from game.session.practice import sample_hand
from game.session.session import Session
from game.storage.database import Database
from game.storage.games import load_game, saved_tables
from game.study.history.importing import import_files
from tests.room.rooms import table


def newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


def not_a_database(path):
    path.write_text("These are my notes, not a database. " * 50)


def truncated(path):
    with closing(Database()) as database:
        Session.start(database, table()).close()
    path.write_bytes(path.read_bytes()[:5000])


def short_of_a_few_bytes(path):
    with closing(Database()) as database:
        Session.start(database, table()).close()
    path.write_bytes(path.read_bytes()[:-100])


def test_reading_creates_nothing(home):
    assert saved_tables(Database()) == []
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("spoil", [newer, not_a_database, truncated, short_of_a_few_bytes])
def test_a_database_that_cannot_be_used_is_reported_and_left_alone(home, spoil, brassbutton):
    path = home / "room.sqlite3"
    spoil(path)
    before = path.read_bytes()
    outcome = brassbutton("history", "export", home / "out.phhs")
    assert (outcome.code, "room.sqlite3" in outcome.err) == (2, True)
    with closing(Database(forgiving=True)) as database:
        assert Session.start(database, table()).deal()
        assert database.trouble.startswith("Nothing is being saved")
    assert path.read_bytes() == before


@pytest.mark.parametrize("spoil", [not_a_database, truncated, short_of_a_few_bytes])
def test_a_damaged_database_comes_with_a_way_out_that_works(home, spoil, brassbutton):
    path = home / "room.sqlite3"
    spoil(path)
    assert "brassbutton history recover" in brassbutton("history", "stats").err
    assert brassbutton("history", "recover").code == 0
    with closing(Database()) as database:
        Session.start(database, table()).close()
        assert saved_tables(database) == ["california"]


def test_damage_that_is_found_late_stops_all_writing(home):
    with closing(Database()) as database:
        Session.start(database, table()).close()
        page = database.read("SELECT rootpage FROM sqlite_schema WHERE name = 'hands'")[0][0]
    with database.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    before = database.path.read_bytes()
    with closing(Database(forgiving=True)) as database:
        assert database.read("SELECT * FROM hands") == []
        assert "it is damaged" in database.trouble
        assert Session.start(database, table()).deal()
    assert database.path.read_bytes() == before


def test_where_the_folder_cannot_be_made_the_game_plays_on_in_memory(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("BRASSBUTTON_HOME", str(home / "file" / "home"))
    with closing(Database(forgiving=True)) as database:
        Session.start(database, table()).close()
        assert "Not saved yet" in database.trouble
        assert saved_tables(database) == ["california"]


def test_a_damaged_saved_game_is_named():
    with closing(Database()) as database:
        Session.start(database, table()).close()
        with database.writing() as connection:
            connection.execute("UPDATE games SET game = substr(game, 1, 50)")
        with pytest.raises(BadInput, match="the saved game at 'california' is damaged"):
            load_game(database, "california")


def test_an_import_that_cannot_be_saved_does_not_claim_to_be(home):
    not_a_database(home / "room.sqlite3")
    (home / "hand.phh").write_text(sample_hand().phh, encoding="utf-8")
    with closing(Database(forgiving=True)) as database, pytest.raises(BadInput, match="damaged"):
        import_files(database, [home / "hand.phh"], Progress())


def test_closing_leaves_alone_a_connection_that_a_job_has_just_taken():
    class Idle:
        is_closed = False

        def close(self):
            self.is_closed = True
            taken.append(idle.pop())

    taken, idle = [], [Idle(), Idle()]
    database = Database()
    database._readers = idle
    database.close()
    assert not taken[0].is_closed
