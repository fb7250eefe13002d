import pygame
import pytest
from msgspec import structs

from game.players.temperament import Temperament
from game.room.modes.ladder import rung_of
from game.room.strangers import person_named
from game.room.table import House
from game.room.table_files import load_table, save_table
from game.session.session import Session
from game.ui.scenes import lobby
from game.ui.scenes.cashier.ladder import LadderStart
from game.ui.scenes.play.scene import TableScene
from tests.room.test_ladder import LUCKY
from tests.ui.scenes.play.seated import Seated, folds, shoves


def climbing(ui, house=folds, table="nolimit", changes=(), **start):
    return Seated(ui, table, house=house, changes={"ladder": "fixed", **dict(changes)}, **start)


@pytest.mark.parametrize("name", ["nolimit", "shortdeck", "omaha"])
def test_the_big_bet_tables_open_on_the_ladder(ui, name):
    lobby.sit_down(ui.app, load_table(name))
    ui.wait(0.05)

    assert ui.scene == "LadderStart"
    assert "counts for your record" in ui.text
    assert ("Straights wrap round" in ui.text) == (name == "shortdeck")


def test_a_table_saved_off_the_ladder_opens_on_a_plain_buy_in_and_leaves_the_sample_alone(ui):
    save_table(structs.replace(load_table("nolimit"), ladder="off"), with_players=False)
    lobby.sit_down(ui.app, load_table("nolimit"))
    assert ui.scene == "BuyInScene"
    assert LadderStart.sample(ui.app).table.ladder == "fixed"


def test_you_choose_the_table_the_players_and_your_chips(ui):
    lobby.sit_down(ui.app, load_table("nolimit"))
    ui.wait(0.05)
    ui.click("Float table")
    ui.click("4")
    ui.type("500")
    assert "sets no record" in ui.text
    ui.press("Enter")

    room = ui.app.scene.session.room
    assert (len(room.seated), len(room.chairs), room[0].stack) == (4, 8, 500)


def test_you_are_told_beforehand_that_peeking_sets_no_record(ui):
    lobby.sit_down(ui.app, load_table("nolimit"))
    ui.wait(0.05)
    ui.click("Peek")

    assert "sets no record" in ui.text


def test_the_next_hand_starts_by_itself_until_you_pause(ui):
    you = climbing(ui)
    you.wait_until(lambda: you.state["phase"] == "your_turn")
    you.play_out()
    assert "Buy chips" not in ui.labels
    assert "to rung 3" in ui.text
    played = you.session.room.hands_played

    ui.press("Esc")
    ui.wait(5, 0.25)
    assert you.session.hand is None
    ui.press("Esc")
    you.wait_until(lambda: you.state["hand"] > played)


def test_a_climb_is_marked_and_going_broke_offers_a_new_start_with_the_record_kept(ui):
    you = climbing(ui, shoves, seed=2)
    banners = set()

    def call_everything():
        banners.update(line for line in ui.text.splitlines() if line.startswith("Rung"))
        if you.state["phase"] == "your_turn":
            ui.press("C")
        return you.session.room.is_over and you.state["phase"] == "result"

    you.wait_until(call_everything)
    peak = you.session.room.climb.peak
    assert f"Rung {rung_of(you.session.room.table, peak).number}" in banners
    assert "You are out of chips" in ui.text

    you.settle()
    ui.press("Enter")
    assert ui.scene == "Ceremony"
    assert "A new record!" in ui.text and f"${peak:,}" in ui.text

    ui.press("Enter")
    assert ui.app.scene.session.room.climb.to_beat == peak


def climb_until_broke(ui, **start):
    you = climbing(ui, shoves, seed=LUCKY, **start)

    def call_everything():
        if you.state["phase"] == "your_turn":
            ui.press("C")
        return you.session.room.is_over and you.state["phase"] == "result"

    you.wait_until(call_everything)
    you.settle()
    ui.click("Results")
    ui.click("Standings")
    return you.session.room.climb.peak


def test_leaving_broke_shows_your_peak_and_the_new_record_and_no_winner(ui):
    peak = climb_until_broke(ui)

    assert ui.scene == "Standings"
    assert f"A new record!\nYour peak was ${peak:,}" in ui.text
    assert "wins" not in ui.text and "6th" not in ui.text


def test_a_tie_with_the_record_is_no_new_record(ui):
    assert climb_until_broke(ui) == climb_until_broke(ui)

    assert ui.scene == "Standings" and "A new record!" not in ui.text


def test_a_peak_that_did_not_count_is_shown_with_the_reason(ui):
    peak = climb_until_broke(ui, peek=True)

    assert f"Your peak was ${peak:,}" in ui.text
    assert "sets no record" in ui.text and "No record yet" in ui.text


def test_a_plate_tells_a_temperament_in_words_or_as_lv_g_and_s_and_in_full_when_pointed_at(ui):
    you = climbing(ui, changes={"house": House("alike", Temperament(4, -0.5, 0.2))})
    ui.wait(0.1)
    assert "Wild veteran" in ui.text and "Lv4" not in ui.text
    ui.app.change_settings({"play.traits": "figures"})
    ui.wait(0.1)
    assert "Lv4  g−0.5  s1" in ui.text

    plate = you.scene.controller.playback.scenery.layout.plate_box(2)
    ui.send(pygame.MOUSEMOTION, pos=plate.center, rel=(0, 0), buttons=(0, 0, 0))
    assert "Bold: likes a big pot" in ui.text
    assert "Very loose: overrates a hand" in ui.text and "Plays (VPIP)" not in ui.text

    face = you.scene.controller.playback.scenery.layout.places[2].portrait
    ui.send(pygame.MOUSEMOTION, pos=face, rel=(0, 0), buttons=(0, 0, 0))
    assert "Plays (VPIP)" in ui.text and "likes a big pot" not in ui.text


def test_off_the_ladder_a_plate_keeps_its_secret_unless_you_ask(ui):
    Seated(ui, "california")
    assert "grinder" not in ui.text

    ui.app.change_settings({"play.temperaments": "always"})
    ui.wait(0.1)
    assert "grinder" in ui.text


@pytest.mark.parametrize("talk", [True, False])
def test_a_regular_greets_you_when_you_resume_unless_talk_is_off(ui, talk):
    ui.app.change_settings({"play.table_talk": talk})
    session = Session.start(ui.app.database, load_table("california"), seed=1)
    session.room.hands_played = 40
    regulars = [person_named(who.name) for who in session.room.seated.values() if not who.human]

    ui.open(TableScene, session)

    assert any(line in ui.text for who in regulars for line in who.returns) == talk
