"""The career's data: what is shipped holds together, and a fault names its file and key."""

import re
import shutil

import pytest

from game.career.road import FOLDER, read_road, road
from game.files import BadInput
from game.rules.events import Acted, AntePosted, BlindPosted
from game.rules.totals import seat_totals


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FOLDER, tmp_path / "career")


def test_six_rooms_hold_eighteen_stars():
    bosses = [stop.boss.name for stop in road().stops]
    assert bosses == ["Mae", "Rosa", "Tex", "Dutch", "Kiko", "The Pro"]
    assert (road().start, road().stars) == (200, 18)


@pytest.mark.parametrize("stop", road().stops, ids=lambda stop: stop.id)
def test_an_introduction_plays_out_as_it_is_told(stop):
    script = stop.scripted_hand("Ada")
    script.deal()
    for step in script.lesson.steps:
        for word in step.play.split():
            script.play(word)
        paid = (
            e.paid for e in script.hand.events if isinstance(e, Acted | AntePosted | BlindPosted)
        )
        assert re.findall(r"pot (?:is|of) \$(\d+)", step.say) in ([], [str(sum(paid))])
        if step.ask:
            script.play(step.ask)
    is_a_good_fold = stop.id == "penthouse"
    assert (seat_totals(script.hand.events)[0].net > 0) != is_a_good_fold


def test_the_first_introduction_sizes_a_bet_and_goes_all_in():
    asks = [step.ask for step in road().stops[0].intro.steps]
    assert {"bet:7", "allin"} < set(asks)


@pytest.mark.parametrize(
    ("file", "old", "new", "key"),
    [
        ("road", "start = 200", "start = 20", "start"),
        ("road", "stars = 2 ", "stars = 30 ", "ranks"),
        ("road", "Ace = 6", "Bob = 6", "tilt.bob"),
        ("road", '"felt:sand"', '"felt:moss"', "prices.felt:moss"),
        ("road", "felt = 600", 'felt = ""', "prices.felt"),
        ("road", "version = 1", "version = 2", "version"),
        ("kitchen", 'venue = "kitchen"', 'venue = "attic"', "venue"),
        ("kitchen", 'play = "entered"', 'play = "won"', "skill.play"),
        ("kitchen", '["Mae", "Ace"]', '["Mae", "Bob"]', "company.regulars"),
        ("kitchen", "seats = 6", "seats = 60", "tables.main.seats"),
        ("kitchen", "night_hands = 25", "", "tables.main.night_hands"),
        ("kitchen", "seats = 2", "seats = 3", "tables.boss"),
        ("kitchen", '"pots won"', '"cashes"', "result.measure"),
        ("kitchen", "bet:21", "bet:2100", "intro.steps[2]"),
        ("kitchen", '"call fold check"', '"call fold"', "intro.steps[1]"),
        ("kitchen", '"call fold check"', '"call sulk"', "intro.steps[1].play"),
        ("kitchen", "Ks 9c", "Ah 9c", "intro.cards"),
        ("cardroom", "best_hand", "morning_chips", "tables.main.customs.morning_chips"),
    ],
)
def test_a_fault_names_its_file_and_key(folder, file, old, new, key):
    path = folder / f"{file}.toml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput) as raised:
        read_road(folder)
    assert (raised.value.file, raised.value.key) == (path, key)


def test_files_saved_on_windows_and_typed_in_capitals_read_the_same(folder):
    for path in folder.iterdir():
        text = path.read_text(encoding="utf-8").replace('"entered"', '"Entered "')
        path.write_text(text.replace('"kitchen"', '"KITCHEN"'), encoding="utf-16", newline="\r\n")
    assert read_road(folder) == road()
