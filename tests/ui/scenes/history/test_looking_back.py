import time
from datetime import date

import pygame
import pytest

from game.cards.starting import starting_hand_of
from game.room.table import SeatConfig
from game.study.history.past import PastHand
from game.ui.scenes.history.scene import HistoryScene
from game.ui.scenes.replay.copying import hand_as_text
from game.ui.scenes.replay.practice import PracticeScene
from game.ui.scenes.replay.scene import Replayer
from tests.study.history.evening import HAND, play, sit
from tests.ui.scenes.play.seated import Seated, folds, raises


def state(ui):
    return ui.app.scene.report()


def known_hands(ui):
    return [name for name, cards in state(ui)["cards"].items() if "?" not in cards]


def until(ui, condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.01)  # for work on another thread
        ui.wait(0.25, 0.25)
    raise AssertionError(ui.text)


@pytest.fixture
def database(ui):
    return ui.app.database


def test_a_replay_shows_only_what_you_saw_until_you_ask(ui, database):
    ui.open(Replayer, play(database, sit(database, "nolimit")))
    ui.press("2")
    assert known_hands(ui) == ["You"] and len(state(ui)["board"]) == 6
    assert not state(ui)["equity"]
    ui.press("A")
    until(ui, lambda: state(ui)["equity"])
    assert len(known_hands(ui)) == 6 and sum(state(ui)["equity"].values()) == pytest.approx(1)
    ui.press("Left", "A")
    assert known_hands(ui) == ["You"] and not state(ui)["board"]


def test_a_jump_leaves_no_equity_from_another_street_and_the_mouse_can_back_out(ui, database):
    ui.open(Replayer, play(database, sit(database, "nolimit")))
    replayer = ui.app.scene
    ui.press("A", "2")
    until(ui, lambda: state(ui)["equity"])
    on_the_flop = state(ui)["equity"]
    ui.press("Left", "P")
    assert not replayer.report()["board"] and replayer.report()["equity"] != on_the_flop
    ui.click("Close")
    assert ui.scene == "Replayer"


def test_playing_and_stepping_reach_the_same_result(ui):
    ui.open(Replayer, PastHand.imported(HAND))
    until(ui, lambda: not state(ui)["playing"])
    played = state(ui)
    assert played["stacks"] == {"Ann": 199, "Bo": 144, "Zoë Quill": 87}
    assert played["cards"]["Ann"] == "????"
    ui.press("Home", *["Right"] * played["step"])
    assert state(ui) == played


def test_nobody_sees_down_cards_in_a_replay_of_a_shared_game(ui, database):
    people = {"players": (SeatConfig(1, human=True), SeatConfig(2, "Jo", human=True))}
    ui.open(Replayer, play(database, sit(database, changes=people), you=folds, house=folds))
    ui.press("End", "A", "D", "P")
    assert ui.scene == "Replayer" and not known_hands(ui)
    ui.press("C")
    assert "PHH" not in ui.labels


def test_from_the_table_to_a_replay_to_practice_and_back(ui):
    seated = Seated(ui, "nolimit", house=folds)
    seated.press("D")
    seal = f"Deck {seated.session.commitment.short}"
    assert seal not in ui.text
    ui.press("L")
    assert seal in ui.text
    ui.press("L")
    seated.play_out("R")
    assert "Trophy: First pot" in ui.text
    result = seated.state
    ui.press("V", "D")
    assert seated.session.commitment.salt in ui.text
    ui.press("Esc", "P", "Enter")
    until(ui, lambda: state(ui)["phase"] == "your_turn")
    assert "PRACTICE" in ui.text and state(ui)["cards"] == result["cards"]
    ui.press("Esc", "Esc")
    assert state(ui) == result


def test_pointing_at_an_opponent_shows_their_record(ui):
    seated = Seated(ui)
    seated.press("D")
    seated.play_out()
    plate = seated.scene.controller.playback.scenery.layout.plate_box(3)
    assert "VPIP" not in ui.text
    ui.send(pygame.MOUSEMOTION, pos=plate.center, rel=(0, 0), buttons=(0, 0, 0))
    assert "1 hand\nPlays (VPIP)" in ui.text


def test_a_dropped_file_is_imported_and_can_be_watched(ui, tmp_path):
    (tmp_path / "a.phh").write_text(HAND, encoding="utf-8")
    ui.open(HistoryScene)
    ui.send(pygame.DROPFILE, file=str(tmp_path / "a.phh"))
    until(ui, lambda: "1 hand added" in ui.text)
    ui.press("Enter")
    assert ui.scene == "Replayer"
    ui.press("Esc")
    assert state(ui)["hands"] == 1
    ui.send(pygame.DROPFILE, file=str(tmp_path))
    until(ui, lambda: "1 already there" in ui.text)
    ui.press("Esc")
    (tmp_path / "empty").mkdir()
    ui.send(pygame.DROPFILE, file=str(tmp_path / "empty"))
    until(ui, lambda: "Nothing was imported" in ui.text)


def test_plain_text_tells_the_hand():
    assert hand_as_text(PastHand.imported(HAND), shows_all=True).splitlines()[2:7] == [
        "Ann ($200)",
        "Bo ($150) 10♦ 9♦",
        "Zoë Quill ($80, button) A♣ K♠",
        "",
        "Ann posts the small blind, $1. Bo posts the big blind, $2. Zoë Quill raises to $6. "
        "Ann folds. Bo calls $4.",
    ]


def test_deleting_asks_first_and_spares_the_starred(ui, database):
    play(database, sit(database), hands=3)
    ui.open(HistoryScene)
    ui.press("Down", "F", "X", "Enter")
    assert state(ui)["hands"] == 3
    ui.press("X", "Y")
    assert state(ui) == {"hands": 1, "chosen": 2}


def test_the_list_says_how_each_hand_ended(ui, database):
    play(database, sit(database), hands=3, you=raises, house=folds)
    ui.open(HistoryScene)
    ui.wait(0.2)
    assert ui.text.count("Won") == 3


@pytest.mark.parametrize("control", ["Pick", "Pick a start", "Starting hand", "Copy", "Delete"])
def test_esc_closes_only_the_innermost_thing(ui, database, control):
    play(database, sit(database))
    ui.open(HistoryScene)
    ui.click(control)
    ui.press("Esc")
    assert ui.scene == "HistoryScene" and state(ui)["hands"] == 1


def test_one_key_reaches_the_filter_by_starting_hand(ui, database):
    play(database, sit(database))
    ui.open(HistoryScene)
    ui.press("H")
    ui.type("AA")
    assert "No hand fits" in ui.text


def test_a_filter_that_cannot_be_read_says_why(ui, database):
    play(database, sit(database))
    ui.open(HistoryScene)
    ui.click("To")
    ui.type("1993-13")
    assert "Write a date like" in ui.text and state(ui)["hands"] == 1
    ui.press("Backspace")
    ui.type("2-01")
    assert "No hand fits" in ui.text


def test_every_sheet_of_statistics_and_a_prize_put_to_use(ui, database):
    play(database, sit(database), you=raises, house=folds)
    ui.open(HistoryScene)
    ui.press("S")
    assert "Too few hands to tell" in ui.text
    ui.press("2")
    assert "in 1 hand" in ui.text
    ui.press("3")
    assert "counts are in the usual range" in ui.text
    ui.press("T")
    ui.click("Royal flush")
    assert ui.app.settings.display.card_back == "red"
    ui.click("First pot")
    assert ui.app.settings.display.card_back == "navy"


def test_the_statistics_say_why_a_shared_games_cards_are_missing(ui, database):
    people = {"players": (SeatConfig(1, human=True), SeatConfig(2, "Jo", human=True))}
    session = sit(database, changes=people)
    play(database, session)
    ui.open(HistoryScene)
    ui.press("S", "2")
    assert "counts once it ends" in ui.text
    ui.press("3")
    assert "counts once it ends" in ui.text and "0 cards" in ui.text
    session.restart(session.room.table)
    ui.press("3")
    assert "counts once it ends" not in ui.text and "2 cards" in ui.text


def test_the_mouse_alone_filters_by_starting_hand(ui, database):
    past = play(database, sit(database), hands=3)
    ui.open(HistoryScene)
    for label in ("Pick", starting_hand_of(past.hand.cards_of(past.you)), "Done"):
        ui.click(label)
    assert state(ui) == {"hands": 1, "chosen": 3}
    for label in ("Pick", "Clear", "Done"):
        ui.click(label)
    assert state(ui)["hands"] == 3


def test_the_mouse_alone_filters_by_exact_dates(ui, database):
    play(database, sit(database))
    ui.open(HistoryScene)
    for label in ("Pick an end", *["Earlier month"] * 12, "14"):
        ui.click(label)
    assert str(date.today().replace(day=14, year=date.today().year - 1)) in ui.text
    assert state(ui)["hands"] == 0
    for label in ("Pick an end", "Any day", "Pick a start", "Today"):
        ui.click(label)
    assert state(ui)["hands"] == 1 and str(date.today()) in ui.text


def test_practice_offers_help_but_nothing_of_a_game(ui):
    scene = ui.open(PracticeScene.sample)
    until(ui, lambda: state(ui)["phase"] == "your_turn")
    assert {"Hint", "Autopilot"} <= set(ui.study_tools) and "Replay" not in ui.study_tools
    listed = {action.key for actions in scene.key_help().values() for action in actions}
    assert {"D", "S", "H"} <= listed and not {"N", "V", "K", "Ctrl"} & listed
