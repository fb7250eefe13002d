from contextlib import closing

import pytest

from game.room.table import SeatConfig
from game.session.session import Session
from game.storage.database import Database
from game.storage.hand_list import HandFilter, HandHistory
from tests.room.rooms import table
from tests.storage.playing import play, played

SIMULATE = "simulate", "california", "--hands", "1", "--players", "caller,caller", "--phh"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my.phhs"


def delete(wanted):
    with closing(Database()) as database:
        HandHistory(database).delete(wanted)


def test_an_export_of_nothing_writes_nothing(brassbutton, file):
    assert (brassbutton("history", "export", file).code, file.exists()) == (0, False)


@pytest.mark.parametrize(("deleted", "lost"), [(None, "2 hands"), (1, "1 hand")])
def test_an_export_never_replaces_hands_that_it_lacks(brassbutton, file, deleted, lost):
    played(2)
    brassbutton("history", "export", file)
    before = file.read_bytes()
    delete(HandFilter(hand=deleted))
    outcome = brassbutton("history", "export", file)
    assert (outcome.code, f"has {lost} that" in outcome.err, file.read_bytes()) == (2, True, before)
    assert brassbutton("history", "export", file, "--force").code == 0
    assert (file.read_bytes() == before) == (deleted is None)


def test_an_export_replaces_an_earlier_one_however_that_was_saved(brassbutton, file):
    played(1)
    brassbutton("history", "export", file)
    text = file.read_text(encoding="utf-8")
    file.write_bytes(text.replace(" = ", "=").replace("\n", "\r\n").encode("utf-16"))
    played(2)
    assert brassbutton("history", "export", file, "--json").json["hands"] == 3


@pytest.mark.parametrize("command", [("history", "export"), SIMULATE])
@pytest.mark.parametrize("text", ["My notes", 'game = "holdem"', "[1]\nx = 1", "# keep me"])
def test_a_file_that_is_not_hands_is_left_alone(brassbutton, file, command, text):
    played(1)
    file.write_text(text)
    assert (brassbutton(*command, file).code, file.read_text()) == (2, text)


@pytest.mark.parametrize("command", [("history", "export", "--force"), SIMULATE])
def test_nothing_replaces_the_database(brassbutton, command):
    before = (path := played(1)).read_bytes()
    assert (brassbutton(*command, path).code, path.read_bytes()) == (2, before)


def test_a_simulation_replaces_an_earlier_one(brassbutton, file):
    assert [brassbutton(*SIMULATE, file).code for _ in range(2)] == [0, 0]


def test_a_simulation_never_replaces_an_export_of_your_own_hands(brassbutton, file):
    played(1)
    brassbutton("history", "export", file)
    exported, refusal = file.read_bytes(), brassbutton(*SIMULATE, file)
    assert (refusal.code, file.read_bytes()) == (2, exported)
    assert "hands that people played" in refusal.err


def test_the_hands_of_friends_wait_until_their_game_is_over(brassbutton, file):
    played(1)
    friends = SeatConfig(1, "Ann", human=True), SeatConfig(2, "Bob", human=True)
    with closing(Database()) as database:
        with closing(Session.start(database, table("nolimit", players=friends), seed=1)) as session:
            play(session, 2)
        assert "2 hands must wait" in brassbutton("history", "export", file, "--force").out
        assert "Ann" not in file.read_text()
        Session.start(database, table("nolimit"), seed=2).close()
    assert brassbutton("history", "export", file, "--json").json["hands"] == 3
