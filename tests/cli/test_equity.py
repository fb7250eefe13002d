import pytest


def test_equity_prints_the_keys_of_the_contract(brassbutton):
    result = brassbutton("equity", "AhKh", "QsQd", "--json").json
    assert result["players"][0]["equity"] == pytest.approx(0.462145, abs=1e-6)
    assert set(result["players"][0]) == {"hand", "equity", "win", "tie"}
    assert (result["exact"], result["trials"], result["margin"]) == (True, 1_712_304, 0)
    assert result["seconds"] > 0


def test_hi_lo_adds_scoop_high_and_low(brassbutton):
    words = "equity As2d random --game stud8 --trials 1000 --seed 1 --json"
    assert {"scoop", "high", "low"} < set(brassbutton(*words.split()).json["players"][0])


def test_the_table_echoes_each_range_and_says_how_it_was_worked_out(brassbutton):
    printed = brassbutton("equity", "JcJd", "aa, kk, qq, aks").out
    assert "QQ+,AKs (22 combos)" in printed
    assert "24.92%" in printed
    assert "Exact" in printed


def test_a_bad_item_is_bad_input(brassbutton):
    result = brassbutton("equity", "JcJd", "QQ+,AAs")
    assert result.code == 2
    assert "'AAs'" in result.err


def test_rankings_put_aces_first(brassbutton):
    hands = brassbutton("rankings", "--opponents", "9", "--json").json["hands"]
    assert (len(hands), hands[0]["hand"]) == (169, "AA")
    assert brassbutton("rankings", "--opponents", "11").code == 2
