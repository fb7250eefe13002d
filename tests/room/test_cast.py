import pytest
from msgspec import structs

from game.players.temperament import Temperament
from game.room.cast import OCCASIONS, THE_PRO, cast, cast_faults, regular_named
from game.room.modes import open_room
from game.room.strangers import strangers
from game.room.table import House, SeatConfig
from game.room.table_files import load_table

EAR = '{ gesture = "ear", means = "strength" }'
ZOE = """
[[cast]]
name = "Zoë"
temperament = { level = 5, gamma = 2, style = "Tight 2" }
wins = ["Mine, I think."]
"""


def lines_of(who, occasions=OCCASIONS):
    about = [line for lines in who.about.values() for line in lines]
    return about + [line for occasion in occasions for line in getattr(who, occasion)]


def test_each_of_the_cast_has_a_face_a_temperament_and_forty_lines_besides_greetings_and_tilt():
    extra = {"returns", "first_meeting", "ahead", "behind", "tilt"}
    for who in cast():
        assert who.portrait
        assert who.temperament
        assert all(getattr(who, occasion) for occasion in OCCASIONS)
        assert len(lines_of(who, set(OCCASIONS) - extra)) >= 40
        assert all(regular_named(other) for other in who.about)


def test_no_two_people_share_a_line():
    lines = [line for who in (*cast(), strangers()[0]) for line in lines_of(who)]

    assert len(set(lines)) == len(lines)


def test_every_regular_but_the_pro_has_a_tell():
    assert [who.name for who in cast() if not who.tells] == [THE_PRO]


def test_a_regular_given_your_portrait_is_not_taken_for_you(home):
    (home / "cast.toml").write_text(ZOE + 'portrait = "you"', encoding="utf-8")

    assert regular_named("Zoë").face == "you-1+you-1+180"


@pytest.mark.parametrize("fault", ["", "portrait = 7"])
def test_your_cast_is_parsed_again_only_once_it_has_changed(home, fault):
    (home / "cast.toml").write_text(ZOE + fault, encoding="utf-8")
    assert cast() is cast()
    assert cast_faults() == cast_faults() and len(cast_faults()) == bool(fault)

    (home / "cast.toml").write_text(ZOE.replace("Mine", "Ours"), encoding="utf-8")
    assert regular_named("Zoë").wins == ("Ours, I think.",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_regular_of_your_own_sits_down_as_their_usual_self(home, encoding):
    (home / "cast.toml").write_text(ZOE, encoding=encoding, newline="\r\n")
    table = structs.replace(
        load_table("california"), house=House("usual"), players=(SeatConfig(2, "Zoë"),)
    )

    zoe = open_room(table, 1, your_name="You")[1]

    assert (zoe.portrait, zoe.temperament) == ("Z", Temperament(5, 2, -0.2))
    assert len(cast()) == 13


def test_an_entry_for_a_shipped_regular_changes_only_what_it_gives(home):
    tex = regular_named("Tex")
    (home / "cast.toml").write_text('[[cast]]\nname = "TEX"\nwins = []')

    assert regular_named("Tex") == structs.replace(tex, wins=())


def test_a_shipped_regular_keeps_the_traits_that_an_entry_leaves_out(home):
    (home / "cast.toml").write_text('[[cast]]\nname = "Tex"\ntemperament = { level = 5 }')

    assert regular_named("Tex").temperament == Temperament(5, -1, 0.2)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("version = 2", "newer Brass Button"),
        ('[[regular]]\nname = "Bo"', "no key called 'regular'"),
        ('[[cast]]\nportrait = "tex"', "regular 1: it needs the key 'name'"),
        ('[[cast]]\nname = " "', "regular 1.name"),
        (ZOE + ZOE, "regular 2: 'Zoë' is given twice"),
        (ZOE + 'portrait = "zoe.png"', "no portrait 'zoe.png'; expected one of ace, dealer, doc"),
        (ZOE.replace("level = 5", "level = 9"), "temperament.level"),
        (ZOE.replace("level", "lvl"), "no key called 'lvl'"),
        (ZOE.replace("Tight 2", "wild"), "one of loose1"),
        (ZOE.replace("Mine", "Mine" * 20), "wins[0]"),
        (ZOE + 'tells = [{ gesture = "wink", means = "strength" }]', "tells[0].gesture"),
        (ZOE + f"tells = [{EAR}, {EAR}]", "a different gesture for each"),
        ("#" * 300_000, "larger than the limit of 256 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_file_is_named_and_the_shipped_cast_plays_on(home, text, told):
    (home / "cast.toml").write_text(text, encoding="utf-8")

    (fault,) = cast_faults()

    assert "cast.toml" in str(fault)
    assert told in str(fault)
    assert len(cast()) == 12
