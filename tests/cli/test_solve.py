import pytest

# Three sets of queens and three busted hands, against a pair that beats only a bluff.
POLAR = ["solve", "QQ,3c3d,3c3h,3d3h", "KK", "--board", "Qs9h7d4c2s", "--pot", "100"]


def test_nuts_or_air_bluffs_a_third_and_is_called_half_the_time(brassbutton):
    result = brassbutton(*POLAR, "--stack", "100", "--json").json
    plays = {tuple(play["after"]): play for play in result["strategy"]}
    assert result["ev"] == pytest.approx([0.75, 0.25], abs=0.003)
    assert result["exploitability"] <= 0.001
    bets = {hand: chances[-1] for hand, chances in plays[()]["hands"].items()}
    bluffs = sum(chance for hand, chance in bets.items() if hand.startswith("3"))
    assert bluffs / sum(bets.values()) == pytest.approx(1 / 3, abs=0.02)
    assert plays[("bet 100",)]["actions"]["call"] == pytest.approx(0.5, abs=0.02)


def test_with_no_chips_behind_each_range_wins_its_equity(brassbutton):
    assert brassbutton(*POLAR, "--stack", "0", "--json").json["ev"] == pytest.approx([0.5, 0.5])


def test_the_table_shows_a_limit_river_hand_by_hand(brassbutton):
    printed = brassbutton(*POLAR, "--stack", "100", "--limit", "20", "--hands").out
    assert "Second player, after bet 20" in printed
    assert "The first player wins 58.3%" in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("AA KK --board Qs9h7d4c --pot 10", "5 cards on the board, not 4"),
        ("AA QsQh --board Qs9h7d4c2s --pot 10", "second range uses a card on the board"),
        ("AsAh AsKs --board Qs9h7d4c2s --pot 10", "cannot be dealt together"),
        ("AA KK --board Qs9h7d4c2s --pot 0", "--pot"),
    ],
)
def test_an_impossible_river_is_bad_input(brassbutton, words, cause):
    result = brassbutton("solve", *words.split(), "--stack", "10")
    assert result.code == 2
    assert cause in result.err
