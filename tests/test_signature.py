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
    "california": "13612a0f1569",
    "nolimit": "ba5aaa9bd95c",
    "omaha": "92e8a47fff2b",
    "omaha8": "4fefd2f02527",
    "razz": "95167eb02183",
    "shortdeck": "f049a35dc7f9",
    "stud": "4dc728e8514c",
    "stud8": "255cbf256a52",
    "tournament": "c4d3f946710d",
    "tournament-easy": "f15bd9352e4b",
    "tournament-hard": "dededad74004",
}
MATCHES = {
    ("california", EVERY_LEVEL): "30cc03539044",
    ("nolimit", EVERY_LEVEL): "f2f9c7c68e88",
    ("omaha", EVERY_LEVEL): "147253813a70",
    ("omaha8", EVERY_LEVEL): "52973df02295",
    ("razz", EVERY_LEVEL): "3833a1923d9c",
    ("shortdeck", EVERY_LEVEL): "b4f46a19e18f",
    ("stud", EVERY_LEVEL): "8efd24441764",
    ("stud8", EVERY_LEVEL): "c9b451b9b04b",
    ("california", "loose,medium,tight"): "920bec5cdf4d",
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
