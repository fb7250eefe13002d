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
    "california": "8c0f5e41009e",
    "nolimit": "3bdccda52529",
    "omaha": "1fb8fe344fca",
    "omaha8": "24921352ea52",
    "razz": "463ce54c4c9b",
    "shortdeck": "9fc0f7d7c3c1",
    "stud": "5ab66913970c",
    "stud8": "66ffd8ef0b5d",
    "tournament": "67fa1d7c7e46",
    "tournament-easy": "31f37f5807f8",
    "tournament-hard": "aa1815d6e893",
}
MATCHES = {
    ("california", EVERY_LEVEL): "f4b22d3917b2",
    ("nolimit", EVERY_LEVEL): "a8088577112c",
    ("omaha", EVERY_LEVEL): "94d1a3a78c8f",
    ("omaha8", EVERY_LEVEL): "e197a2faef2a",
    ("razz", EVERY_LEVEL): "60d2b809e362",
    ("shortdeck", EVERY_LEVEL): "4d16f55d5f4e",
    ("stud", EVERY_LEVEL): "133fcac48ba4",
    ("stud8", EVERY_LEVEL): "bd09732a9c0c",
    ("california", "loose,medium,tight"): "fd0472d1604d",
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
