import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import paths
from game.files import BadInput
from game.room.table import SeatConfig
from game.room.table_files import all_tables, load_table, restore_shipped, save_table
from tests.room.rooms import table

CALIFORNIA = (paths.CONFIG / "tables" / "california.toml").read_text(encoding="utf-8")


def read(home, text, encoding="utf-8"):
    (home / "mine.toml").write_bytes(text.encode(encoding))
    return load_table(str(home / "mine.toml"))


def test_every_shipped_table_is_listed(brassbutton):
    listed = brassbutton("tables", "--json").json["tables"]
    assert listed[0] == {
        "name": "california",
        "game": "holdem",
        "betting": "fixed-limit",
        "seats": 11,
    }
    assert len(listed) == 11


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_a_table_reads_however_it_was_saved(home, encoding):
    text = CALIFORNIA.replace("small_bet", "Small_Bet").replace('"fixed-limit"', '"Limit"')
    assert read(home, text.replace("\n", "\r\n\r\n"), encoding) == read(home, CALIFORNIA)


@pytest.mark.parametrize(
    ("good", "bad", "complaint"),
    [
        ("seats = 11", "seats = 12", "seats: Hold’em takes 2 to 11 seats, not 12"),
        ('"holdem"', '"stud"', "seats: Seven-Card Stud takes 2 to 8"),
        ('"holdem"', '"canasta"', "game: expected one of holdem, shortdeck"),
        (
            "small_blind = 1",
            "small_blind = -1",
            "stakes.small_blind: expected a whole number of at least 0",
        ),
        ("small_blind = 1", "small_blind = 4", "stakes.small_blind: .* more than the big blind"),
        ("big_bet = 6", "big_bet = 'six'", "stakes.big_bet: expected a whole number, got text"),
        ("ante = 0", "antes = 0", "stakes: there is no key called 'antes'"),
        ("ante = 0", "ante 0", "not valid TOML: .* line 20"),
        ("default = 40", "default = 2", "buy_in.default: a player needs at least 3"),
        ("version = 1", "version = 2", "version: the file was written by a newer"),
        ("seats = 11", "seats = " + "[" * 5000, "deeper than the limit of 32"),
        ("seats = 11", "seats = 11" + " " * 70_000, "larger than the limit of 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_an_impossible_table_is_refused_with_the_reason(home, good, bad, complaint):
    with pytest.raises(BadInput, match=f"mine.toml.*{complaint}"):
        read(home, CALIFORNIA.replace(good, bad))


@given(
    st.integers(0, len(CALIFORNIA)), st.integers(0, 9), st.sampled_from(["", "0", "-", "[", "nan"])
)
def test_a_mangled_table_is_read_or_refused_by_name(home, start, length, piece):
    try:
        assert read(home, CALIFORNIA[:start] + piece + CALIFORNIA[start + length :]).seats <= 11
    except BadInput as fault:
        assert "mine.toml" in str(fault)


def test_a_saved_table_replaces_the_shipped_one_until_that_is_restored():
    shipped = load_table("stud")
    mine = table("stud", seats=5, players=(SeatConfig(2, 'A "b"\\', human=True),))
    save_table(mine, with_players=True)
    assert load_table("stud") == mine
    save_table(table("stud", seats=4, players=()), with_players=False)
    assert load_table("stud") == table("stud", seats=4, players=mine.players)
    restore_shipped("stud")
    assert load_table("stud") == shipped
    earlier = save_table(mine, with_players=True)
    restore_shipped("stud")
    assert len(list(earlier.parent.glob("stud.toml.old*"))) == 2


def test_one_broken_file_does_not_hide_the_other_tables(home):
    (home / "tables").mkdir()
    (home / "tables" / "Broken.TOML").write_text("seats = ")
    tables, (fault,) = all_tables()
    assert (len(tables), fault.file.name) == (11, "Broken.TOML")


def test_a_file_elsewhere_does_not_share_a_shipped_tables_saved_game(tmp_path):
    (tmp_path / "california.toml").write_text(CALIFORNIA, encoding="utf-8")
    assert load_table(str(tmp_path / "california.toml")).name != "california"


def seat_with(home, temperament):
    file = home / "mine.toml"
    table = 'game = "holdem"\nbetting = "no-limit"\nseats = 6\n'
    file.write_text(f"{table}[[players]]\nseat = 2\ntemperament = {{ {temperament} }}")
    return load_table(str(file)).players[0]


def test_a_style_goes_by_its_name_as_in_the_cast(home):
    assert seat_with(home, 'style = "Tight 1"').temperament.style == -0.1


@pytest.mark.parametrize(
    ("typed", "said"), [("levle = 5", "no key called 'levle'"), ('style = "wild"', "one of loose1")]
)
def test_a_slip_in_a_temperament_is_refused(home, typed, said):
    with pytest.raises(BadInput, match=rf"players\[0\]\.temperament.*{said}"):
        seat_with(home, typed)
