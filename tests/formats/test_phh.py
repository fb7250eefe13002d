import re
import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

import game
from game.files import BadInput
from game.formats.phh.reading import split_hands
from game.formats.phh.replay import judge, replay
from game.formats.phh.writing import hand_as_phh, only_we_can_read
from game.rules.variants import OMAHA
from tests.rules.spots import LIMIT, Spot

HAND = """\
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 60, 90]
actions = ['d dh p1 ????', 'd dh p2 Ts9s', 'd dh p3 KdKc', '# everyone is dealt in',
  'p3 cbr 5', 'p1 f', 'p2 cc', 'd db 8s4h2d', 'p2 cc', 'p3 cbr 7 # two thirds', 'p2 f']
finishing_stacks = [99, 55, 96]
"""


def verdict(text):
    (hand,) = split_hands(text)
    return judge("hand.phh", hand)


def test_every_recorded_hand_ends_on_its_recorded_stacks(shared_data):
    verdicts = [v for path in shared_data.glob("phh/*.phhs") for v in game.read_phh(path)]
    assert len(verdicts) == 1140
    assert [v.error for v in verdicts if v.error] == []


@pytest.mark.parametrize(
    ("good", "bad", "complaint"),
    [
        ("p3 cbr 5", "p3 cbr 3", "action 5, 'p3 cbr 3' with p3 to act: the least raise is to 4"),
        ("p3 cbr 5", "p3 cbr 91", "has only 90"),
        ("p3 cbr 5", "p1 cbr 5", "with p3 to act: it is not that player's turn"),
        ("p3 cbr 5", "p3 cbr lots", "'lots' is not an amount"),
        ("p3 cbr 5", "p4 cbr 5", "not that player's turn"),
        ("d dh p3", "d dh p4", "no such player"),
        ("p3 cbr 5", "p3 sd", "no such action"),
        ("'p2 cc', 'd db", "'d db", "the betting is not finished"),
        ("8s4h2d", "8s4hKd", "Kd has been dealt already"),
        ("8s4h2d", "8s4h", "the board gets 3 here, not 2"),
        ("8s4h2d", "8s4h1d", "'1d' is not a card"),
        ("'NT'", "'NS'", "4h is not in this game's deck"),
        ("'NT'", "'F2L3D'", "draw game"),
        ("'p2 f'", "'p2 f', 'p3 cc'", "the hand is over"),
        ("'p2 f'", "'p2 sm Ts9s'", "only once the betting is over"),
        ("'p2 f'", "'p2 sm ????'", "only once the betting is over"),
        ("'p2 f'", "'p2 f', 'p4 sm ????'", "no such player"),
        ("'p2 f'", "'p2 f', 'p3 sm As??'", "that player was dealt KdKc"),
        ("min_bet = 2", "min_bet = 2\nMIN_BET = 4", "MIN_BET: is given twice"),
        ("min_bet = 2", "min_bet = 2\n_hero = 4", "_hero: there is no such player"),
        ("min_bet = 2", "", "min_bet: this game needs it"),
        ("min_bet = 2", "min_bet = 2\n_rake = 50", "_rake: it is more than the pot"),
        ("min_bet = 2", "min_bet = = 2", "not valid TOML: .* line 4"),
        ("[0, 0, 0]", "[0, 0]", "antes: it needs one entry for each"),
        ("[100, 60, 90]", "[100, 0, 90]", "starting_stacks: 0 is not a possible amount"),
        ("[100, 60, 90]", "[100, 1e999, 90]", "not an amount from 0"),
        ("[99, 55, 96]", "[99, 56, 95]", "finishing_stacks gives p2 56, but the rules 55"),
    ],
)
def test_an_illegal_history_is_refused_with_the_action_and_the_rule(good, bad, complaint):
    assert re.search(f"^hand 1, .*{complaint}", verdict(HAND.replace(good, bad)).error)


def test_showing_other_cards_than_were_dealt_is_refused():
    text = HAND.replace("'p3 cbr 7 # two thirds', 'p2 f'", "'p3 cbr 85', 'p2 cc', 'p2 sm AsAh'")
    assert "that player was dealt Ts9s" in verdict(text).error


def test_a_winner_may_show_one_card():
    assert verdict(HAND.replace("'p2 f'", "'p2 f', 'p3 sm Kd??'")).error is None


TO_THE_RIVER = ["p1 cc", "p2 cc", "d db 4s", "p1 cc", "p2 cc", "d db Jc", "p1 cbr 10", "p2 cc"]


def showdown(*shows, dealt=("????", "????"), **more):
    """Heads-up for a pot of 32, on Kd 8c 3h 4s Jc."""
    deals = [f"d dh p{place} {cards}" for place, cards in enumerate(dealt, start=1)]
    fields = {
        "variant": "NT",
        "antes": [0, 0],
        "blinds_or_straddles": [1, 2],
        "min_bet": 2,
        "starting_stacks": [200, 200],
        "actions": [*deals, "p2 cbr 6", "p1 cc", "d db Kd8c3h", *TO_THE_RIVER, *shows],
    }
    return verdict(tomli_w.dumps(fields | more))


@pytest.mark.parametrize(
    ("shows", "more", "stacks"),
    [
        (["p1 sm KsQs", "p2 sm ????"], {}, [216, 184]),
        (["p1 sm ????", "p2 sm KsQs"], {}, [184, 216]),
        (["p1 sm KsQs", "p2 sm -"], {}, [216, 184]),
        (["p1 sm KsQs", "p2 sm 8d??"], {}, [216, 184]),
        (["p1 sm KsQs"], {}, [216, 184]),
        (["p1 sm", "p2 sm"], {}, [184, 216]),
        (["p1 sm", "p2 sm ????"], {}, [184, 216]),
        ([], {"dealt": ("KsQs", "AhAd")}, [184, 216]),
        (["p1 sm KsQs", "p2 sm ????"], {"dealt": ("????", "AhAd")}, [184, 216]),
        (["p1 sm ????", "p2 sm ????"], {"dealt": ("????", "8d7d"), "winnings": [0, 0]}, [184, 216]),
        (["p1 sm ????", "p2 sm ????"], {"winnings": [0, 32]}, [184, 216]),
        (["p1 sm 7s6s", "p2 sm ????"], {"finishing_stacks": [184, 216]}, [184, 216]),
    ],
)
def test_a_showdown_with_unshown_cards_pays_whom_the_history_means(shows, more, stacks):
    result = showdown(*shows, **more)
    assert (result.stacks, result.error) == (stacks, None)


@pytest.mark.parametrize(
    ("shows", "more"),
    [
        ([], {}),
        (["p1 sm ????", "p2 sm ????"], {}),
        (["p1 sm ????", "p2 sm ????"], {"winnings": [16, 16]}),
        ([], {"dealt": ("KsQs", "????")}),
        (["p1 sm 8d7d", "p2 sm Ks??"], {}),
    ],
)
def test_a_pot_that_cannot_be_awarded_is_reported(shows, more):
    result = showdown(*shows, **more)
    assert result.stacks is None
    assert "the pot of 32 cannot be awarded" in result.error


def test_a_side_pot_between_unknown_hands_needs_the_historys_word():
    unseen = ["p1 sm ????", "p2 sm ????", "p3 sm ????"]
    fields = tomllib.loads(HAND.replace("Ts9s", "????").replace("KdKc", "????"))
    del fields["finishing_stacks"]
    fields["actions"][4:] = ["p3 cbr 90", "p1 cc", "p2 cc", *unseen, "d db 8s4h2d", *unseen]
    fields["actions"] += ["d db 7c", *unseen, "d db Jd", "p3 sm ????", "p1 sm ????", "p2 sm AsAh"]
    assert "cannot be awarded" in replay(fields).discrepancy
    assert replay(fields | {"winnings": [60, 180, 0]}).stacks == [70, 180, 0]
    assert replay(fields | {"winnings": [0, 180, 60]}).stacks == [10, 180, 60]


def test_a_sites_rake_is_read_from_its_winnings_where_the_stacks_agree():
    shows = "p1 sm KsQs", "p2 sm ????"
    raked = showdown(*shows, winnings=[30.5, 0], finishing_stacks=[214.5, 184])
    assert (raked.stacks, raked.error) == ([214.5, 184], None)
    assert "gives p1 214" in showdown(*shows, finishing_stacks=[214, 184]).error
    assert "gives p1 214" in showdown(*shows, winnings=[31, 0], finishing_stacks=[214, 184]).error


@pytest.mark.parametrize(
    ("good", "odd", "said"),
    [
        ("min_bet = 2", "min_bet = 2\nante_trimming = true", "no field 'ante_trimming'"),
        ("min_bet = 2", "min_bet = 2\nbring_in = 1", "no use for 'bring_in'"),
        ("finishing_stacks = [99, 55, 96]", "winnings = [0, 0, 10]", "'winnings' differs"),
        (", 'p2 f']\nfinishing_stacks = [99, 55, 96]", "]", "stops in mid-hand"),
    ],
)
def test_what_is_passed_over_is_said_once_for_a_file(tmp_path, brassbutton, good, odd, said):
    file, hand = tmp_path / "odd.phhs", HAND.replace(good, odd)
    file.write_text(f"[1]\n{HAND}[2]\n{hand}[3]\n{hand}")
    outcome = brassbutton("replay", file)
    (line,) = outcome.err.splitlines()
    assert outcome.code == 0
    assert "hand 2 and 1 more" in line and said in line


@pytest.mark.parametrize(("raise_to", "is_ours"), [(30, False), (31, True)])
def test_no_limit_omaha_is_ours_alone_once_a_bet_is_over_the_pot(raise_to, is_ours):
    hand = Spot(OMAHA, big=1000, button=1000)
    hand.button.raises_to(raise_to)
    hand.big.folds()
    assert only_we_can_read(hand_as_phh(hand.hand, ["Ann", "Bo"])) is is_ours


def test_one_bad_hand_spoils_no_other(tmp_path, brassbutton):
    file = tmp_path / "three.phhs"
    file.write_text(f"[1]\n{HAND}\n[2]\nactions = [oops\n\n[3]\n{HAND}")
    outcome = brassbutton("replay", file, "--json")
    first, broken, third = outcome.json["hands"]
    assert outcome.code == 1
    assert third.pop("players") == ["Player 1", "Player 2", "Player 3"]
    assert third == {"file": str(file), "number": 3, "stacks": [99, 55, 96], "error": None}
    assert first["error"] is None
    assert "line 12" in broken["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_history_reads_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "hand.phh"
    file.write_bytes(("# José's hand\n\n" + HAND.upper()).replace("\n", "\r\n").encode(encoding))
    assert [(v.stacks, v.error) for v in game.read_phh(file)] == [([99, 55, 96], None)]


def test_cents_are_played_exactly():
    text = HAND.replace("[1, 2, 0]", "[0.1, 0.2, 0]").replace("cbr 5", "cbr 5.05")
    assert verdict(text).stacks == [99.9, 54.95, 95.15]


def test_an_unknown_stack_stays_unknown():
    assert verdict(HAND.replace("[100, 60", "[inf, 60")).stacks == [None, 55, 96]


def test_a_history_may_stop_in_mid_hand():
    played = replay(tomllib.loads(HAND.replace(", 'p2 f'", "")))
    assert played.hand.options.to_call == 7


def test_a_check_with_nobody_to_bet_against_is_tolerated():
    fields = tomllib.loads(HAND) | {"starting_stacks": [1, 60, 90]}
    fields["actions"][4:] = ["p3 f", "p2 cc", "d db 8s4h2d"]
    assert len(replay(fields).hand.board) == 3


def test_credit_is_written_so_that_the_player_never_replays_as_all_in():
    hand = Spot(
        betting=LIMIT, credit=True, board="2c 7d 9h Js 4c", poor=("3s 8h", 15), rich="As Ah"
    )
    hand.rich.raises_to(20)
    hand.call_down()
    fields = tomllib.loads(hand_as_phh(hand.hand, ["Poor", "Rich"]))
    assert (fields["_credit"], fields["starting_stacks"]) == ([6, 0], [21, 1000])
    assert fields["finishing_stacks"] == [1, 1020]


@given(st.lists(st.text(), min_size=2, max_size=2))
def test_names_stay_text(names):
    (text,) = split_hands(hand_as_phh(Spot(a=100, b=100).hand, names))
    assert text.fields()["players"] == names


PIECES = st.sampled_from(["", "'", "]", "-", ".5", "nan", "inf", "9" * 40, "??", "p0", "true", "é"])


@given(st.lists(st.tuples(st.integers(0, len(HAND)), st.integers(0, 4), PIECES), max_size=3))
def test_a_mangled_history_is_played_or_refused_plainly(edits):
    text = HAND
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    for hand in split_hands(text):
        result = judge("hand.phh", hand)
        assert result.stacks or result.error.startswith("hand ")


def test_a_file_without_a_hand_is_bad_input(tmp_path):
    (tmp_path / "empty.phh").write_text("# nothing yet\n")
    with pytest.raises(BadInput, match="holds no PHH hand"):
        game.read_phh(tmp_path / "empty.phh")
