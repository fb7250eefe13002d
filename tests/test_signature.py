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
    "california": "2f98fbfdd1a4",
    "nolimit": "8e89fdd7e26b",
    "omaha": "9e1db2fe361f",
    "omaha8": "338945a22a8f",
    "razz": "01bbbd11e117",
    "shortdeck": "7e02afb9fbd2",
    "stud": "b75435d2c858",
    "stud8": "e3a6b6891e66",
    "tournament": "74791958b5e9",
    "tournament-easy": "e547b8476651",
    "tournament-hard": "07e53c8e1fce",
}
MATCHES = {
    ("california", EVERY_LEVEL): "b2e40c5fd979",
    ("nolimit", EVERY_LEVEL): "00393d1a23f5",
    ("omaha", EVERY_LEVEL): "31beefbcca55",
    ("omaha8", EVERY_LEVEL): "9241f9c53f5a",
    ("razz", EVERY_LEVEL): "2a040f058c28",
    ("shortdeck", EVERY_LEVEL): "56cca66b7250",
    ("stud", EVERY_LEVEL): "3b45fcfe73c3",
    ("stud8", EVERY_LEVEL): "9f87f73075b5",
    ("california", "loose,medium,tight"): "7ece77918b45",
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
