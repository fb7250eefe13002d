import re
from pathlib import Path

import pygame
import pytest
from msgspec import structs

from game.room.table import SeatConfig
from game.rules import variants
from game.rules.events import Acted, Verb
from game.rules.variants import Variant
from game.session.session import Session
from game.ui import app
from game.ui.scenes.play.scene import TableScene
from tests.ui.scenes.play.seated import Seated, calls, raises, shoves

THREE = {"seats": 3}
FELT = (300, 330)


def yours(game):
    return [(e.verb, e.total) for e in game.session.events if isinstance(e, Acted) and e.seat == 0]


def dealt_in(ui, *table, **keywords):
    game = Seated(ui, *table, **{"changes": THREE} | keywords)
    game.press("D")
    return game


def test_enter_alone_plays_hand_after_hand(ui):
    game = Seated(ui, changes=THREE)
    game.press(*["Enter"] * 10)
    assert (game.state["hand"], game.state["phase"]) == (2, "result")


def test_nothing_is_drawn_while_it_waits_for_you(ui):
    dealt_in(ui, pace="Fast")
    ui.wait(2)
    frames = ui.app.frames
    ui.wait(5)
    assert ui.app.frames == frames


def test_a_key_that_lands_as_the_buttons_change_is_ignored(ui):
    game = Seated(ui, changes=THREE, pace="Fast")
    game.settle()
    ui.press("D")
    game.wait_until(lambda: game.state["phase"] == "your_turn")
    ui.wait(0.2)
    ui.press("R", "Enter")
    ui.click("Fold")
    ui.wait(0.1)
    assert yours(game) == []
    ui.press("R")
    assert yours(game) == [(Verb.RAISE, 6)]


def test_a_key_that_is_no_option_shows_the_options(ui):
    game = dealt_in(ui, house=raises)
    game.press("P", "Z")
    assert yours(game) == []
    assert "F: Fold" in ui.text


def test_folding_when_checking_is_free_asks_once(ui):
    game = dealt_in(ui)
    game.press("C", "F")
    assert "check for free" in ui.text and len(yours(game)) == 1
    game.press("F")
    assert yours(game)[-1][0] is Verb.FOLD


def test_enter_asks_before_calling_over_half_your_stack(ui):
    game = dealt_in(ui, "nolimit", house=shoves)
    game.press_until(lambda: game.session.options.to_call > 100, "C")
    game.press("Enter")
    assert "over half your stack" in ui.text and game.state["phase"] == "your_turn"
    game.press("Enter")
    assert yours(game)[-1] == (Verb.CALL, 200)


def test_at_stud_b_calls_and_r_completes(ui):
    game = dealt_in(ui, "stud", seed=2)
    game.press("B")
    assert yours(game) == [(Verb.CALL, 1)]
    ui.app.quit()
    game = dealt_in(ui, "stud", seed=2)
    game.press("R")
    assert yours(game) == [(Verb.COMPLETE, 2)]


def test_a_typed_size_turns_enter_into_a_raise(ui):
    game = dealt_in(ui, "nolimit")
    game.press("2", "5")
    assert "Raise to $25" in ui.labels
    game.press("Enter")
    assert yours(game) == [(Verb.RAISE, 25)]


def test_a_size_out_of_range_is_put_right_but_not_played(ui):
    game = dealt_in(ui, "nolimit")
    game.press("9", "9", "9", "Enter")
    assert yours(game) == []
    assert "The total must be from $4 to $200." in ui.text


def test_all_in_fills_in_the_amount_and_needs_its_own_press(ui):
    game = dealt_in(ui, "nolimit")
    ui.click("All-in")
    assert yours(game) == []
    ui.click("All-in $200")
    assert yours(game) == [(Verb.RAISE, 200)]


def test_the_multiplier_can_be_typed(ui):
    game = dealt_in(ui, "nolimit")
    game.press("X", "Backspace", "4", ".", "5", "Enter")
    assert yours(game) == [(Verb.RAISE, 9)]


@pytest.mark.parametrize("hurry", [lambda ui: ui.press("Tab"), lambda ui: ui.click(FELT)])
def test_hurrying_stops_at_your_turn_and_is_silent(ui, monkeypatch, hurry):
    game = Seated(ui, pace="Relaxed")
    game.press()
    ui.press("D")
    heard, began = [], ui.time
    monkeypatch.setattr(ui.app.audio, "play", heard.append)
    hurry(ui)
    game.wait_until(lambda: game.state["phase"] == "your_turn", frame=0.001)
    assert ui.time - began < 1
    assert {sound.name for sound in heard} <= {"YOUR_TURN"}


def test_after_your_fold_the_hand_is_watched_or_played_fast_or_skipped(ui, jobs_awaited):
    took = {}
    for choice in ("watch", "fast", "skip"):
        ui.app.change_settings({"play.after_fold": choice})
        game = dealt_in(ui, pace="Normal", house=raises)
        game.house = calls
        ui.press("F")
        began = ui.time
        game.wait_until(lambda game=game: game.state["phase"] == "result", frame=0.2)
        took[choice] = ui.time - began
        ui.app.quit()
    assert took["watch"] > took["fast"] > took["skip"]
    assert took["skip"] < 1


def test_peek_names_styles_and_shows_cards_while_right_shift_is_held(ui):
    game = dealt_in(ui, peek=True)
    assert sum(ui.text.count(f"({letter})") for letter in "LMT") == 2
    assert not game.scene.state.seats[1].is_readable
    ui.send(pygame.KEYDOWN, key=pygame.K_RSHIFT, mod=0, unicode="")
    assert game.scene.state.seats[1].is_readable
    ui.send(pygame.KEYUP, key=pygame.K_RSHIFT, mod=0)
    assert not game.scene.state.seats[1].is_readable


def test_without_peek_right_shift_shows_nothing_and_ctrl_shows_the_total_bought(ui):
    game = dealt_in(ui, buy_in=120)
    for key in (pygame.K_RSHIFT, pygame.K_LCTRL):
        ui.send(pygame.KEYDOWN, key=key, mod=0, unicode="")
    assert not game.scene.state.seats[1].is_readable
    assert "Total bought: 120 chips, $100." in ui.text


def test_a_hand_resumes_where_it_stood(ui):
    game = dealt_in(ui)
    game.press("R", "C")
    before, text = game.state, ui.text
    ui.press("Esc", "L", "Enter")
    game.scene = ui.open(TableScene, Session.resume(ui.app.database, "california"))
    game.settle()  # on a busy machine, arriving takes more than one frame
    assert (game.state, ui.text) == (before, text)


def test_a_key_typed_ahead_is_shown_and_then_played(ui):
    game = dealt_in(ui, pace="Normal")
    ui.press("C")
    ui.wait(0.3)
    game.wait_until(lambda: game.scene.state.bets == 0)
    ui.press("R")
    assert "Next: bet or raise." in ui.text
    game.wait_until(lambda: len(yours(game)) == 2)
    assert yours(game)[-1] == (Verb.BET, 3)


@pytest.mark.parametrize(
    ("keys", "house"), [(["C"], raises), (["C", "Esc"], calls), (["Enter"], calls)]
)
def test_a_call_typed_ahead_lapses_when_the_price_rises_or_on_esc(ui, keys, house):
    game = dealt_in(ui, pace="Normal")
    game.house = house
    ui.press("R")
    ui.wait(0.3)
    ui.press(*keys)
    game.settle()
    assert len(yours(game)) == 1


def test_releasing_on_the_name_plates_menu_takes_that_action(ui):
    game = dealt_in(ui)
    for label, taken in (("Name plate", []), ("Menu: Raise to $6", [(Verb.RAISE, 6)])):
        ui.send(pygame.MOUSEBUTTONDOWN, pos=ui.rect("Name plate").center, button=1)
        ui.send(pygame.MOUSEBUTTONUP, pos=ui.rect(label).center, button=1)
        assert yours(game) == taken


@pytest.mark.parametrize("between_hands", [False, True])
def test_the_table_turns_at_once_when_you_move_to_another_seat(ui, between_hands):
    you = Seated(ui, changes={"seats": 4})
    you.settle()
    if between_hands:
        you.play_out()

    moved = SeatConfig(1, human=False), SeatConfig(3, human=True)
    you.session.change_table(structs.replace(you.session.room.table, players=moved))
    ui.wait(0.1)

    assert you.scene.controller.playback.scenery.layout.home == 2


def test_the_table_names_no_game():
    folders = "table", "scenes/play", "scenes/replay", "scenes/coach", "scenes/bots"
    files = [file for name in folders for file in (Path(app.__file__).parent / name).rglob("*.py")]
    constants = [name for name, value in vars(variants).items() if isinstance(value, Variant)]
    keys = [f'== "{getattr(variants, name).key}"' for name in constants]
    asks = re.compile(
        "|".join(
            [*(rf"{name}(?![A-Z])" for name in constants), *keys, r"variant\.key", r"table\.game\b"]
        )
    )
    assert files
    assert [file.name for file in files if asks.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("clicks", "taken"),
    [(["Fold"], [Verb.FOLD]), (["Check or call"], [Verb.CALL]), (["Fold", "Fold"], [])],
)
def test_a_greyed_button_acts_in_advance_as_its_key_does(ui, clicks, taken):
    game = Seated(ui, pace="Normal")
    game.settle()
    ui.press("D")
    game.wait_until(lambda: game.state["to_act"] is not None)
    for label in clicks:
        ui.click(label)
    assert not game.scene.controller.playback.is_hurried
    game.wait_until(lambda: yours(game) or game.state["phase"] == "your_turn")
    assert [verb for verb, _ in yours(game)] == taken


def test_the_multiplier_and_the_amount_agree_however_the_size_was_chosen(ui):
    dealt_in(ui, "nolimit")

    def shown():
        fields = {w.label: w.text for w in ui.app.scene.focus.widgets if hasattr(w, "limit")}
        return fields["Multiplier"], fields["Amount"]

    assert shown() == ("2", "4")
    for control, fields in (("+", ("2.5", "5")), ("All-in", ("100", "200"))):
        ui.click(control)
        assert shown() == fields
    ui.press("1", "3")
    assert shown() == ("6.5", "13")
    ui.click("−")
    assert shown() == ("6", "12")
