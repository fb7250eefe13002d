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
    "california": "e71df8d831e3",
    "nolimit": "3bdccda52529",
    "omaha": "1fb8fe344fca",
    "omaha8": "101676fe1978",
    "razz": "cc746df24786",
    "shortdeck": "9fc0f7d7c3c1",
    "stud": "24386bff8d65",
    "stud8": "5149115177e6",
    "tournament": "67fa1d7c7e46",
    "tournament-easy": "31f37f5807f8",
    "tournament-hard": "aa1815d6e893",
}
MATCHES = {
    ("california", EVERY_LEVEL): "4a540dd252fb",
    ("nolimit", EVERY_LEVEL): "a8088577112c",
    ("omaha", EVERY_LEVEL): "94d1a3a78c8f",
    ("omaha8", EVERY_LEVEL): "c83f90af192b",
    ("razz", EVERY_LEVEL): "837261b3d9da",
    ("shortdeck", EVERY_LEVEL): "4d16f55d5f4e",
    ("stud", EVERY_LEVEL): "fb77ecbcd834",
    ("stud8", EVERY_LEVEL): "69f87087b759",
    ("california", "loose,medium,tight"): "392b7fffd4b4",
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
