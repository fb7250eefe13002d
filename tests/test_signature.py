"""A hash of seeded play at every table and level, so that no card or decision changes unnoticed.

A change that is meant to alter play puts the new hashes here, and says why in its commit. The Pro
is left out: its solves are in floating point, whose rounding differs between processors.
"""

import hashlib
import tomllib
from contextlib import closing

import pytest

from game.players.lineup import player_named
from game.room.table_files import load_table, table_files
from game.session.session import Session
from game.storage.database import Database
from game.storage.hands import stored_phh

SEED = 1993
EVERY_LEVEL = "level1,level2,level3,level4,level5"
EVENINGS = {
    "california": "8861f5ed0b3e",
    "nolimit": "2a9073df4619",
    "omaha": "1677ab80c7e6",
    "omaha8": "384fde51ee69",
    "razz": "717e6fdb378c",
    "shortdeck": "81789e8595f5",
    "stud": "08a4b72009a7",
    "stud8": "d382fd3f1f70",
    "tournament": "4c330e4ca9c6",
    "tournament-easy": "8c670a2dcbc0",
    "tournament-hard": "f21b3f269976",
}
MATCHES = {
    ("california", EVERY_LEVEL): "0f14b402f6bd",
    ("nolimit", EVERY_LEVEL): "1b23b66180f7",
    ("omaha", EVERY_LEVEL): "47dcfdfbcc55",
    ("omaha8", EVERY_LEVEL): "e51173248d6c",
    ("razz", EVERY_LEVEL): "875c5c636df1",
    ("shortdeck", EVERY_LEVEL): "1f7002980d01",
    ("stud", EVERY_LEVEL): "eaac106f148d",
    ("stud8", EVERY_LEVEL): "4f64c62a8ed3",
    ("california", "loose,medium,tight"): "4a530db7f61b",
}


def signature(hands):
    """Of the stacks, the cards and the actions, and not of how they are written down."""
    play = [(hand["starting_stacks"], hand["actions"]) for hand in hands]
    assert play
    return hashlib.sha256(repr(play).encode()).hexdigest()[:12]


def test_every_shipped_table_has_a_signature():
    assert set(EVENINGS) == set(table_files())


@pytest.mark.parametrize("table", EVENINGS)
def test_an_evening_is_dealt_and_played_as_before(table):
    you = player_named("level4")
    with closing(Database()) as database:
        with closing(Session.start(database, load_table(table), seed=SEED)) as session:
            while session.room.hands_played < 25 and (session.hand or session.can_deal):
                if not session.hand:
                    session.deal()
                elif session.human_to_act:
                    session.act(you.decide(session.decision_point).action)
                else:
                    session.act(session.thinking()())
        hands = [tomllib.loads(text) for text in stored_phh(database)]
    assert signature(hands) == EVENINGS[table]


@pytest.mark.parametrize(("table", "players"), MATCHES)
def test_a_match_is_dealt_and_played_as_before(table, players, brassbutton, tmp_path):
    file = tmp_path / "match.phhs"
    arguments = "--players", players, "--hands", 30, "--seed", SEED, "--jobs", 1, "--phh", file
    assert brassbutton("simulate", table, *arguments).code == 0
    hands = tomllib.loads(file.read_text(encoding="utf-8")).values()
    assert signature(hands) == MATCHES[table, players]
