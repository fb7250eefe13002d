from collections import Counter

import pytest


def test_groups_lists_all_169_hands(brassbutton):
    hands = brassbutton("groups", "--json").json["hands"]
    assert Counter(hands.values()) == {1: 2, 2: 6, 3: 19, 4: 34, 5: 42, 6: 19, 0: 47}


def test_groups_reads_hands_as_people_write_them(brassbutton):
    hands = brassbutton("groups", "aks", "27O", "10h9h", "qq", "AQ", "--json").json["hands"]
    assert hands == {"AKs": 2, "72o": 0, "T9s": 4, "QQ": 2, "AQs": 2, "AQo": 3}


@pytest.mark.parametrize("hand", ["AAs", "A", "AKx", "1K", "AhAh", "AhKhQh", ""])
def test_groups_refuses_what_is_no_starting_hand(brassbutton, hand):
    outcome = brassbutton("groups", hand, "--json")
    assert (outcome.code, outcome.out) == (2, "")
    assert f"'{hand}'" in outcome.err


def test_the_users_own_groups_come_first(brassbutton, home):
    (home / "he_table.txt").write_text("Group 9 unstd: 72")
    assert brassbutton("groups", "72o", "AA", "--json").json["hands"] == {"72o": 9, "AA": 0}


@pytest.mark.parametrize("command", ["groups", "train"])
def test_a_bad_file_is_refused_with_its_line(brassbutton, tmp_path, command):
    file = tmp_path / "mine.txt"
    file.write_text("Group 1 pairs: AA\nGroup 2 pairs: AA")
    outcome = brassbutton(command, "--file", file)
    assert outcome.code == 2
    assert "mine.txt, line 2" in outcome.err


def test_progress_starts_at_nothing_and_writes_no_file(brassbutton, home):
    assert brassbutton("train", "--progress", "--json").json == {"answers": 0, "right": 0}
    assert list(home.iterdir()) == []
