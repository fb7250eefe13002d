from dataclasses import replace
from random import Random

import pytest

from game.formats.phh.writing import as_document, fields_of, hand_as_phh
from game.formats.sites.export import phh_as_pokerstars
from game.rules.hand import Hand
from game.rules.setup import Betting
from game.rules.variants import HOLDEM, OMAHA, OMAHA_HI_LO, STUD
from tests.formats.sites.site_hands import BY_SITE, STARS, read, stacks, stars
from tests.formats.sites.test_reading import ACES_AND_KINGS, BOARD, THREE
from tests.rules.random_hands import random_hand, random_setup, turns
from tests.study.history.evening import play, sit


def exported(record):
    return phh_as_pokerstars(as_document(fields_of(record)))


@pytest.mark.parametrize("betting", Betting)
@pytest.mark.parametrize("variant", [HOLDEM, OMAHA, OMAHA_HI_LO], ids=lambda game: game.key)
def test_any_hand_reads_back_to_the_same_stacks(variant, betting):
    rng = Random(24)
    for _ in range(12):
        setup = random_setup(rng, variant, betting, house_rules=False)
        hand = Hand(replace(setup, runs=rng.choice([1, 2]) if len(setup.players) < 9 else 1))
        list(turns(rng, hand))
        text = phh_as_pokerstars(hand_as_phh(hand, [f"P{seat}" for seat in hand.stacks]))
        assert stacks(read(text)) == {f"P{seat}": chips for seat, chips in hand.stacks.items()}


@pytest.mark.parametrize("site", BY_SITE)
def test_a_sites_hand_keeps_its_money_and_its_hero(site):
    record = read(BY_SITE[site])
    again = read(exported(record))
    assert stacks(again) == stacks(record) and again.hero == record.hero
    assert again.source.currency == record.source.currency
    assert again.source.timestamp == record.source.timestamp


def test_a_cash_out_reads_back():
    ending = "Cy: Pays Cashout Risk ($39); Cy collected $199 from pot; Total pot $201 | Rake $2"
    record = read(stars(THREE, f"{ACES_AND_KINGS} {BOARD} {ending}"))
    assert stacks(read(exported(record)))["Cy"] == 160


def test_cards_that_were_not_shown_stay_out_of_it():
    assert "3c" not in exported(read(BY_SITE["Ignition"]))


def test_stud_is_not_written():
    hand = random_hand(Random(1), STUD, Betting.FIXED_LIMIT)
    assert phh_as_pokerstars(hand_as_phh(hand, list(map(str, hand.stacks)))) is None


def test_the_command_writes_played_hands_and_replaces_only_its_own(brassbutton, database, tmp_path):
    play(database, sit(database), hands=3)
    text, phh = tmp_path / "mine.txt", tmp_path / "mine.phhs"
    brassbutton("history", "export", phh)
    for _ in range(2):
        assert brassbutton("history", "export", text, "--pokerstars", "--json").json["hands"] == 3
    ours, theirs = (brassbutton("replay", file, "--json").json["hands"] for file in (phh, text))
    assert [(h["players"], h["stacks"]) for h in ours] == [
        (h["players"], h["stacks"]) for h in theirs
    ]
    text.write_text(STARS, encoding="utf-8")
    assert brassbutton("history", "export", text, "--pokerstars").code == 2
    assert text.read_text(encoding="utf-8") == STARS
