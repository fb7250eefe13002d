"""Short seeded matches. `tools/prove_opponents.py` plays the long ones."""

import pytest

from game.room.simulation import Match, simulate
from game.room.table_files import load_table


def match(table, players, hands, duplicate=False):
    seats = tuple(players.split())
    plan = Match(table=load_table(table), hands=hands, seed=1, players=seats, duplicate=duplicate)
    return simulate(plan).tallies


def test_the_card_room_has_no_rocks_and_no_fools():
    tallies = match("california", "loose medium tight " * 3 + "loose medium", 350)
    for style, (least, most) in {"tight": (15, 24), "medium": (24, 35), "loose": (35, 55)}.items():
        tally = tallies[style]
        assert least - 2 <= 100 * tally.vpip <= most + 2
        assert 6 <= 100 * tally.pfr <= 20
        assert 0.6 <= tally.af <= 2.2
        assert 25 <= 100 * tally.wtsd <= 50


def test_the_loose_play_more_hands_and_the_timid_raise_fewer():
    tallies = match("nolimit", "tight medium loose level3:s=loose2 level3:g=2 level3:g=-1", 400)
    tight, medium, loose, loosest, timid, gambler = tallies.values()
    assert tight.vpip < medium.vpip < loose.vpip < loosest.vpip
    assert timid.pfr < medium.pfr < gambler.pfr


@pytest.mark.parametrize("probe", ["caller", "raiser", "shover"])
def test_one_idea_loses_to_the_weakest_level(probe):
    tally = match("nolimit", f"{probe} level1", 1500, duplicate=True)[probe]
    assert tally.bb100 + tally.margin < 0


@pytest.mark.parametrize("probe", ["caller", "raiser"])
def test_one_idea_loses_in_the_card_room(probe):
    assert match("california", f"{probe} " * 2 + "loose medium tight " * 3, 150)[probe].net < 0
