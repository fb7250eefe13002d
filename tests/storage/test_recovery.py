"""Backups, and what is left of a history after damage."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game.session.saving import recover_history
from game.session.session import Session
from game.storage import backups
from game.storage.database import Database
from game.storage.games import load_game
from tests.storage.earlier import HOMES, opened
from tests.storage.playing import locked, play, played, sit, stored_numbers

PAGE = 4096


def back_up():
    with closing(Database(forgiving=True)) as database:
        database.back_up()
    return database


def play_on(hands):
    with closing(Database()) as database, closing(Session.resume(database, "california")) as game:
        play(game, hands)


def wipe_page(path, page):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def root_of(path, table):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_schema WHERE name = ?"
        return connection.execute(query, (table,)).fetchone()[0]


def test_five_days_of_backups_are_kept_and_the_one_before_a_migration(home):
    path = played(1)
    (home / "backups").mkdir()
    old = [f"room-2020-01-0{day}.sqlite3" for day in range(1, 8)]
    others = ["room-2020-01-01-before-version-2.sqlite3", "mine.sqlite3"]
    for name in old + others:
        (home / "backups" / name).touch()
    back_up()
    today, *rest = backups.newest_first(path)
    assert [each.name for each in rest] == [*old[:2:-1], others[0]]
    assert (today.stat().st_size > 0, (home / "backups" / others[1]).exists()) == (True, True)


def test_a_damaged_database_is_not_backed_up():
    path = played(3)
    wipe_page(path, root_of(path, "drill_memory"))
    assert (back_up().is_damaged, backups.newest_first(path)) == (True, [])


def test_the_first_releases_database_is_backed_up_before_it_is_migrated(home):
    with opened(HOMES / "0.1.0", home) as database:
        assert len(database.read("SELECT id FROM hands")) == 18
    (backup,) = backups.newest_first(database.path)
    with closing(sqlite3.connect(backup)) as copy:
        query = "SELECT user_version, (SELECT count(*) FROM hands) FROM pragma_user_version"
        assert copy.execute(query).fetchone() == (1, 18)


def test_a_migration_waits_for_a_lock_and_the_games_are_in_sight_meanwhile(home):
    shutil.copytree(HOMES / "0.1.0", home, dirs_exist_ok=True)
    with closing(Database(forgiving=True)) as database:
        with locked(database), closing(Session.resume(database, "cash")) as session:
            session.set_autopilot(session.room.humans[0], "")
            assert database.has_unsaved
        assert database.flush(patience=5)


@pytest.mark.parametrize("hands_between", [0, 1, 30])
def test_a_backup_copied_in_after_a_kill_is_not_spoilt_by_the_leftover_log(home, hands_between):
    path = played(5)
    back_up()
    play_on(hands_between)
    with closing(Database()) as database, closing(Session.resume(database, "california")) as game:
        play(game, 2)
        log = (home / "room.sqlite3-wal").read_bytes()
    shutil.copy2(backups.newest_first(path)[0], path)
    (home / "room.sqlite3-wal").write_bytes(log)  # last, as on Windows the copy looks the older
    assert stored_numbers() == [1, 2, 3, 4, 5]
    assert [each.read_bytes() for each in home.glob("damaged/*/*-wal")] == [log]


def test_a_killed_games_own_log_is_kept_though_the_folder_has_been_copied(home):
    with closing(Database()) as database, sit(database) as session:
        play(session, 3)
        files = {
            home / name: (home / name).read_bytes() for name in ("room.sqlite3-wal", "room.sqlite3")
        }
    for path, data in files.items():
        path.write_bytes(data)
    assert stored_numbers() == [1, 2, 3]


@pytest.mark.parametrize("table", ["sqlite_schema", "hands", "hand_seats", "your_hands", "games"])
@pytest.mark.parametrize("has_backup", [True, False])
def test_a_bad_page_costs_no_hand_whose_record_is_left(home, brassbutton, table, has_backup):
    path = played(4)
    if has_backup:
        back_up()
    play_on(8)
    stats = brassbutton("history", "stats", "--json").json
    wipe_page(path, 1 if table == "sqlite_schema" else root_of(path, table))
    damaged = path.read_bytes()

    outcome = brassbutton("history", "recover", "--json").json

    assert outcome == {"damaged": True, "restored": 4 * has_backup, "rescued": 12 - 4 * has_backup}
    assert stored_numbers() == list(range(1, 13))
    assert brassbutton("history", "stats", "--json").json == stats
    assert [each.read_bytes() for each in home.glob("damaged/*/room.sqlite3")] == [damaged]
    if table != "games":
        with closing(Database()) as database:
            assert load_game(database, "california").room.hands_played == 12


def test_a_file_cut_short_gives_up_the_hands_before_the_cut(brassbutton):
    path = played(40)
    path.write_bytes(path.read_bytes()[: -3 * PAGE - 100])
    brassbutton("history", "recover")
    assert stored_numbers()[:30] == list(range(1, 31))


def test_an_emptied_file_is_damage_and_not_a_new_history(brassbutton):
    path = played(2)
    back_up()
    path.write_bytes(b"")
    assert brassbutton("history", "stats").code == 2
    assert brassbutton("history", "recover", "--json").json["restored"] == 2


def test_the_first_releases_hands_are_rescued_too(home, brassbutton):
    shutil.copytree(HOMES / "0.1.0", home, dirs_exist_ok=True)
    wipe_page(home / "room.sqlite3", 1)
    assert brassbutton("history", "recover", "--json").json["rescued"] == 18
    assert brassbutton("train", "--progress", "--json").json == {"answers": 36, "right": 35}


def test_what_was_played_on_a_damaged_database_is_stored_once_it_is_recovered():
    wipe_page(played(2), 1)
    with closing(Database(forgiving=True)) as database:
        with sit(database) as session:
            play(session, 3)
        assert (database.is_damaged, database.unsaved_hands) == (True, 3)
        recover_history(database)
        assert (database.trouble, database.has_unsaved) == (None, False)
    assert stored_numbers() == [1, 2, 1, 2, 3]


def test_a_sound_history_is_left_alone(home, brassbutton):
    before = played(1).read_bytes()
    assert "Nothing was changed" in brassbutton("history", "recover").out
    assert ((home / "room.sqlite3").read_bytes(), (home / "damaged").exists()) == (before, False)
