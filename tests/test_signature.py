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
    "california": "be53647f9546",
    "nolimit": "5dae56332317",
    "omaha": "43d6310bcaa1",
    "omaha8": "07fcf3524901",
    "razz": "d9b413640281",
    "shortdeck": "09201ea7634c",
    "stud": "916bd3ee73e7",
    "stud8": "40d8bf93550e",
    "tournament": "485f0b088ef3",
    "tournament-easy": "8067e9690664",
    "tournament-hard": "c43af6941d7d",
}
MATCHES = {
    ("california", EVERY_LEVEL): "c0529fad252f",
    ("nolimit", EVERY_LEVEL): "8ab2262ab74e",
    ("omaha", EVERY_LEVEL): "7b43a15298cd",
    ("omaha8", EVERY_LEVEL): "c5ab95eed696",
    ("razz", EVERY_LEVEL): "71fe6c7c5b11",
    ("shortdeck", EVERY_LEVEL): "38d1ed3f2e41",
    ("stud", EVERY_LEVEL): "25fd3fcecd81",
    ("stud8", EVERY_LEVEL): "4d43ecab1030",
    ("california", "loose,medium,tight"): "821c0ff42765",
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
