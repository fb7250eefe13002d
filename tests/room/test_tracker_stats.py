import sqlite3
from contextlib import closing

import pytest

from game.formats.phh.reading import read_hands
from game.formats.phh.replay import replay
from game.room.tally import PlayerStats
from game.room.tracker_stats import chances_in
from game.rules.hand import dealers_move
from tests.players.seating import scripted, table

SIX = table([200] * 6)
DEALT = "AsAh 7c2d KsKh QsQh 9d8d JsJh"  # the blinds first, the button last


def chances(script):
    hand = scripted(SIX, f"{DEALT} {script}")
    while move := dealers_move(hand, ()):
        hand.apply(move)
    return [{stat.value: taken for stat, taken in each} for each in chances_in(hand).values()]


def test_a_steal_is_three_bet_by_a_blind():
    small, big, first, _, cutoff, button = chances("f f 5 f 18 f f")
    assert first == {"open_limp": False}
    assert cutoff == {"open_limp": False, "steal": True, "fold_to_three_bet": True}
    assert button == {"three_bet": False}
    assert small == {"three_bet": True, "fold_to_steal": False}
    assert big == {}


def test_a_raise_over_a_limper_is_no_steal_and_the_limpers_raise_no_three_bet():
    _, big, first, _, _, button = chances("c f f 8 f f 30 f")
    assert first == {"open_limp": True}
    assert (big, button) == ({"three_bet": False}, {"fold_to_three_bet": True})


def test_a_continuation_bet_is_check_raised():
    _, big, _, _, _, button = chances("f f f 5 f c Td6c3h c 4 14 f")
    assert (button["cbet"], button["small_flop_bet"]) == (True, True)
    assert (big["donk_bet"], big["fold_to_cbet"], big["check_raise"]) == (False, False, True)


def test_a_donk_bet_takes_away_the_chance_of_a_continuation_bet():
    _, big, _, _, _, button = chances("f f f 5 f c Td6c3h 6 c 4s c c Kd 50 c")
    assert (big["donk_bet"], big["river_overbet"], big["river_bluff"]) == (True, True, True)
    assert not {"cbet", "fold_to_cbet"} & button.keys()
    assert (big["wsd"], button["wsd"]) == (False, True)


def test_what_a_player_had_no_chance_to_do_is_null(brassbutton):
    match = "nolimit", "--hands", 20, "--players", "caller,raiser", "--seed", 1, "--json"
    caller, raiser = brassbutton("simulate", *match).json["players"]
    assert (caller["steal"], caller["cbet"], caller["fold_to_cbet"]) == (0, None, 0)
    assert (raiser["steal"], raiser["cbet"], raiser["three_bet"]) == (1, 1, None)


def test_hands_stored_before_the_tracker_count_too(brassbutton, home, tmp_path):
    file = tmp_path / "match.phhs"
    match = "nolimit", "--hands", 30, "--players", "stabber,potter", "--seed", 1, "--phh", file
    played = brassbutton("simulate", *match, "--json").json["players"]
    brassbutton("history", "import", file)
    with closing(sqlite3.connect(next(home.rglob("room.sqlite3")))) as connection, connection:
        connection.execute("UPDATE hand_seats SET chances = NULL WHERE hand % 2")
    for _ in ("counted now", "as kept"):
        stored = brassbutton("history", "stats", "--imported", "--json").json["players"]
        for player in stored:
            assert player.pop("nets") == {player.pop("unit"): player["net"]}
        assert stored[::-1] == [pytest.approx(player) for player in played]


def test_an_adjusted_all_in_counts_for_its_equity(brassbutton):
    match = "nolimit", "--hands", 40, "--players", "shover,caller", "--duplicate", "--seed", 1
    shover, _ = brassbutton("simulate", *match, "--adjusted", "--json").json["players"]
    assert shover["bb100"] == pytest.approx(0, abs=1e-6)
    match = "nolimit", "--hands", 40, "--players", "rock,caller", "--seed", 2, "--json"
    plain, adjusted = (
        brassbutton("simulate", *match, *flag).json["players"][0] for flag in ([], ["--adjusted"])
    )
    assert plain["net"] == adjusted["net"]
    assert adjusted["margin"] < plain["margin"]


def test_the_experts_figures_are_the_published_ones(shared_data):
    experts = PlayerStats()
    for text in read_hands(shared_data / "phh" / "pluribus.phhs"):
        for each in chances_in(replay(text.fields()).record.hand).values():
            experts.count_chances(each)
    known = {"three_bet": 8, "fold_to_three_bet": 45, "cbet": 57, "turn_check_raise": 11}
    known |= {"donk_bet": 0, "river_bluff": 28, "small_flop_bet": 44}
    assert {stat: round(100 * experts.rates[stat]) for stat in known} == known
