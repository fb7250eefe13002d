"""Short seeded matches. `python -m tools.matches` plays the long ones."""

import re
from dataclasses import replace

import pytest

from game.room.simulation import Match, simulate
from game.room.table_files import load_table
from game.strategy.bands import bands_by_style
from tools.matches import styles
from tools.matches.matches import MISSED, PAGE


def match(table, players, hands, duplicate=False):
    seats = tuple(players.split())
    plan = Match(table=load_table(table), hands=hands, seed=1, players=seats, duplicate=duplicate)
    return simulate(replace(plan, adjusted=duplicate)).tallies


def test_the_card_rooms_styles_are_inside_the_bands_of_people():
    rows = list(styles.rows(styles.CARD_ROOM, hands=750, jobs=1))
    assert len(rows) == 3
    assert [row for row in rows if MISSED in row] == []


def test_the_manual_shows_the_bands_that_the_code_holds():
    page = PAGE.read_text(encoding="utf-8")
    for name, seats, seated in styles.SEATINGS:
        table = load_table(name)
        for style in seated:
            (row,) = re.findall(rf"^\| `{name}` \| {seats} \| {style} \|.*", page, re.MULTILINE)
            ends = [
                float(end) for band in re.findall(r"\(([\d.]+)–([\d.]+)\)", row) for end in band
            ]
            (vpip, pfr, af, wtsd), a_flop = bands_by_style(table.variant, table.betting, seats)[
                style
            ]
            shown = zip((vpip, pfr, af, wtsd, a_flop), (100, 100, 1, 100, 1), strict=True)
            assert ends == pytest.approx([unit * end for band, unit in shown for end in band])


def test_the_loose_play_more_hands_and_the_timid_raise_fewer():
    tallies = match("nolimit", "tight medium loose level3:s=loose2 level3:g=2 level3:g=-1", 400)
    tight, medium, loose, loosest, timid, gambler = tallies.values()
    assert tight.vpip < medium.vpip < loose.vpip < loosest.vpip
    assert timid.pfr < medium.pfr < gambler.pfr


@pytest.mark.parametrize(("probe", "hands"), [("caller", 600), ("raiser", 400), ("shover", 1000)])
def test_one_idea_loses_to_the_weakest_level(probe, hands):
    tally = match("nolimit", f"{probe} level1", hands, duplicate=True)[probe]
    assert tally.bb100 + tally.margin < 0


@pytest.mark.parametrize("probe", ["caller", "raiser"])
def test_one_idea_loses_in_the_card_room(probe):
    assert match("california", f"{probe} " * 2 + "loose medium tight " * 3, 150)[probe].net < 0
