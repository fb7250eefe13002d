import sqlite3
from contextlib import closing

import pygame
import pytest

from game.room.table import BuyIn
from game.room.table_files import load_table
from game.storage.games import saved_tables
from game.ui.scenes.cashier.buy_in import BuyInScene
from tests.ui.driver import Driver
from tests.ui.scenes.play.seated import Seated, calls, folds, shoves


def broke(ui):
    game = Seated(ui, buy_in=3, changes={"seats": 4})
    game.press_until(lambda: game.session.short_humans, "Enter")
    return game


def test_buying_in_for_a_typed_amount_with_both_switches(ui):
    ui.open(BuyInScene, load_table("california"), seed=1)
    assert "40 chips: $20 until 8:30 a.m. and $30 until 9:00 a.m." in ui.text
    ui.press("2", "Enter")
    assert ui.scene == "BuyInScene" and "Buy from 3 to" in ui.text
    ui.press("5", "0", "S", "P", "Enter")
    room = ui.app.scene.session.room
    assert (room[0].bought, room[0].paid, room.summer, room.peek) == (250, 230, True, True)


def test_a_right_click_deals_and_b_buys_chips(ui):
    game = Seated(ui, changes={"seats": 3})
    ui.press("B", "Right", "Enter")
    game.settle()
    assert game.state["chips"] == 160
    ui.click((300, 330), pygame.BUTTON_RIGHT)
    assert game.session.hand


def test_short_of_chips_enter_buys_forty_and_n_does_not_end_the_game(ui):
    game = broke(ui)
    assert "Total bought: 3 chips" in ui.text
    game.press("N", "Q", "Enter")
    assert (game.state["bought"], ui.scene) == (43, "TableScene")


def test_ending_the_game_announces_the_winner_and_leaves_nothing_to_resume(ui):
    broke(ui)
    ui.click("End the game")
    assert ui.scene == "Standings" and " wins!" in ui.text
    assert saved_tables(ui.app.database) == []


def test_leaving_with_chips_keeps_the_game_and_tells_of_your_evening(ui):
    game = Seated(ui, changes={"seats": 3})
    game.press("D")
    game.play_out()
    ui.press("N")
    assert "YOUR EVENING" in ui.text and "Best hand: " in ui.text
    assert saved_tables(ui.app.database) == ["california"]


def test_leaving_does_not_promise_a_seat_that_is_not_saved_yet(ui, home):
    game = Seated(ui, changes={"seats": 3})
    with closing(sqlite3.connect(home / "room.sqlite3")) as another_program:
        another_program.execute("BEGIN IMMEDIATE")
        game.session.buy(0, 40)
        game.press("N")
    assert ui.scene == "Standings" and "Your play is not saved yet" in ui.text
    assert "Saved after" not in ui.text and "is kept" not in ui.text


def test_out_of_a_tournament_you_can_skip_to_its_result(ui):
    game = Seated(ui, "tournament", house=lambda o: shoves(o) if o.seat == 1 else folds(o), seed=8)
    assert "Blinds $1/$2  ·  $2/$4 in 6 hands" in ui.text
    game.press_until(lambda: not game.session.room.humans, "Enter")
    assert "Watch" in ui.labels and "Buy chips" not in ui.labels
    game.house = shoves
    ui.press("S")
    game.wait_until(lambda: "Standings" in ui.labels)
    ui.press("Enter")
    assert "First prize $195" in ui.text


def test_a_restart_after_skipping_plays_at_the_usual_pace_under_your_name(ui):
    ui.app.change_settings({"name": "Sam"})
    game = Seated(ui, "tournament", house=shoves, seed=8)
    game.press_until(lambda: not game.session.room.humans, "Enter")
    ui.press("S")
    game.wait_until(lambda: game.session.room.is_over and game.state["phase"] == "result")
    ui.press("Esc")
    assert "No hands are left to play." in ui.text
    ui.press("T", "R", "Y")
    assert game.state["stacks"]["Sam"] == 50
    assert not game.scene.controller.playback.is_hurried


def test_a_cash_game_left_to_the_house_can_be_watched_but_has_no_end_to_skip_to(ui):
    game = Seated(ui, changes={"seats": 3})
    ui.press("Esc", "T", "2")
    ui.click("House")
    ui.click("Apply")
    game.settle()
    assert "The house has every seat" in ui.text
    assert "Watch" in ui.labels and "Skip to end" not in ui.labels


def test_the_fifth_bust_ends_the_game_and_the_table_says_why(ui):
    game = Seated(ui, house=shoves, changes={"buy_in": BuyIn(default=400, house=6)}, seed=3)
    game.press_until(lambda: game.session.room.is_over, "Enter")
    assert "opponents are bust that the game breaks up." in ui.text
    assert "Standings" in ui.labels


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize(
    ("table", "house", "changes", "way_out"),
    [
        ("california", calls, {"seats": 3}, "Leave"),
        ("nolimit", shoves, {"buy_in": BuyIn(default=20, house=200)}, "End the game"),
        ("tournament", shoves, {}, "Results"),
    ],
)
def test_the_way_out_is_never_in_an_actions_place(table, house, changes, way_out, size):
    ui = Driver(size)
    game = Seated(ui, table, house=house, changes=changes, seed=8)
    game.press("D")
    actions = [ui.rect(w.label) for w in game.scene.focus.widgets if w.key in ("F", "C", "R")]
    game.press_until(lambda: way_out in ui.labels, "Enter")
    assert len(actions) == 3
    assert ui.rect(way_out).collidelist(actions) < 0
    ui.app.close()
