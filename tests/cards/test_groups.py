from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import group_file
from game.cards.group_file import groups_text, parse_groups, read_groups, shipped_groups
from game.cards.groups import Groups, Kind
from game.cards.starting import STARTING_HANDS
from game.files import BadInput

FILE = Path("he_table.txt")
SHIPPED = group_file.SHIPPED_FILE.read_text(encoding="utf-8")


def test_the_shipped_groups_hold_122_hands():
    sizes = Counter(shipped_groups().of(hand) for hand in STARTING_HANDS)
    assert sizes == {1: 2, 2: 6, 3: 19, 4: 34, 5: 42, 6: 19, 0: 47}


def test_a_run_says_where_a_row_ends():
    run = shipped_groups().run_of("A9s")
    assert (run.group, run.notation, run.hands[-1]) == (3, "A(J-7)", "A7s")
    assert shipped_groups().run_of("72o").notation == "7(5-2)"


def test_a_definition_lists_only_the_labels_it_needs():
    assert shipped_groups().definition(1) == {Kind.PAIRS: "AA, KK"}


def test_painting_moves_a_hand_or_takes_it_out():
    groups = shipped_groups().painted("72o", 9).painted("AA", 0).painted("KK", 0)
    assert groups.numbers == (2, 3, 4, 5, 6, 9)


@pytest.mark.parametrize(
    "saved",
    [
        SHIPPED.replace("\n", "\r\n").encode() + b"\x1a",
        SHIPPED.encode("utf-8-sig"),
        SHIPPED.encode("utf-16"),
        f"My group table (1993)\nGroups 1-6, from AA down\n====\n{SHIPPED}".encode(),
        SHIPPED.lower().encode(),
        SHIPPED.upper().encode(),
        SHIPPED.replace("T", "10").encode(),
        SHIPPED.replace("suitd", "suited").replace("unstd", "offsuit").encode(),
        SHIPPED.replace("Group 2", "Group 2:").replace("Group 1", "Group 1 :").encode(),
        SHIPPED.replace("A(J-7)", "A(7-J)").encode(),
        SHIPPED.replace(", ", " ,,\t").replace("\n", ",\n").encode(),
        SHIPPED.replace("-", " – ").replace(" ", "\xa0").encode("windows-1252"),
        SHIPPED.replace("\n", " ").encode(),
        SHIPPED.replace(" ", "\n").encode(),
        SHIPPED.replace("QQ, JJ, TT", "QQ-TT # big").replace("A(J-7)", "AJs-A8s A(7)").encode(),
    ],
    ids=lambda saved: "",
)
def test_a_file_reads_the_same_however_it_was_typed(saved, tmp_path):
    (tmp_path / FILE).write_bytes(saved)
    assert read_groups(tmp_path / FILE) == shipped_groups()


def test_group_numbers_may_skip():
    assert parse_groups("Group 2 pairs: AA Group 9 pairs: 22", FILE).numbers == (2, 9)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Group 1 suitd: A(K-T)\nGroup 2\nsuitd: AJ", 3, "AJs is in two groups, 1 and 2"),
        ("Group 1\npairs: AA, XX", 2, "unknown rank 'X'"),
        ("Group 1\nsuitd: A(K-1)", 2, "unknown rank '1'"),
        ("Group 1\nsuitd: A()", 2, "unknown rank"),
        ("Group 1\nAA, KK", 2, "before any label"),
        ("Group 1 pairs: AA\nGroup 2 KK", 2, "before any label"),
        ("Title\nAA, KK\nGroup 1 pairs: QQ", 2, "before any group"),
        ("Grup 1 pairs: AA\nGroup 2 pairs: QQ", 1, "before any group"),
        ("Group 1 pairs: AA\n\nGroup 10 pairs: KK", 3, "no group 10"),
        ("Group 0 pairs: AA", 1, "no group 0"),
        ("Group 1 pairs: AK", 1, "does not belong"),
        ("Group 1 suitd: AKo", 1, "does not belong"),
        ("Group 1 suitd: AK-QJ", 1, "changes its top card"),
        ("Group 1 pairs: AA\nsuits: AK", 2, "'suits' is not a hand"),
        ("", 1, "no group"),
        (SHIPPED.replace("format 1", "format 2"), None, "newer"),
        (SHIPPED + " " * 65_536, None, "64 KB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_gives_the_line_and_the_cause(text, line, cause, tmp_path):
    (tmp_path / FILE).write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=cause) as refusal:
        read_groups(tmp_path / FILE)
    assert (refusal.value.file, refusal.value.line) == (tmp_path / FILE, line)


def test_the_users_file_is_found_before_the_shipped_one(tmp_path, monkeypatch):
    monkeypatch.setenv("BRASSBUTTON_HOME", str(tmp_path))
    assert group_file.file_in_use() == group_file.SHIPPED_FILE
    group_file.write_groups(group_file.user_file(), shipped_groups().painted("72o", 1))
    assert read_groups(group_file.file_in_use()).of("72o") == 1


@given(st.dictionaries(st.sampled_from(STARTING_HANDS), st.integers(1, 9), min_size=1))
def test_any_groups_read_back_as_written(by_hand):
    assert parse_groups(groups_text(Groups(by_hand)), FILE) == Groups(by_hand)


@given(
    st.integers(0, len(SHIPPED)), st.integers(0, 9), st.text("AK10so(),-: \ngroupı²", max_size=6)
)
def test_a_slip_of_the_hand_is_read_or_refused_but_never_crashes(place, cut, typed):
    with suppress(BadInput):
        groups = parse_groups(SHIPPED[:place] + typed + SHIPPED[place + cut :], FILE)
        assert set(groups.by_hand) <= set(STARTING_HANDS)
