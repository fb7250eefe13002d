"""A gamepad, by posted events and as one of SDL's virtual devices."""

import ctypes

import pygame

from game.rules.events import Verb
from game.ui import sdl
from game.ui.actions import ARROWS, Action
from game.ui.gamepad import AWAKE_SECONDS, Glyph, Pad, PadMake
from game.ui.scenes.advisor.scene import AdvisorScene
from game.ui.scenes.cashier.buy_in import BuyInScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.strategy.forms import TableQuestion
from game.ui.scenes.trainer.painter import PainterScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.field import TextField
from game.ui.widgets.widget import Widget
from tests.ui.scenes.play.seated import Seated
from tests.ui.scenes.play.test_table import THREE, yours
from tests.ui.test_app import Form
from tools.stress.monkey.checks import beyond_a_pad


def go_to(ui, label):
    for _ in ui.app.scene.focus.widgets:
        if (focused := ui.app.scene.focus.focused) and focused.label == label:
            return
        ui.push(Pad.RB)
    raise AssertionError(f"the gamepad never came to {label}")


def test_a_pad_is_plugged_in_used_and_pulled_out(ui, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # the window is unseen
    form, library = ui.open(Form), sdl.library()
    ui.app.controls.gamepads.start()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    pygame.event.clear()

    index = library.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a gamepad, its axes, buttons and hats
    ui.app.step(pygame.event.get())
    assert "Gamepad connected" in ui.text and Action.CONFIRM.key == "A"

    device = ctypes.c_void_p(library.SDL_JoystickOpen(index))
    library.SDL_JoystickSetVirtualButton(device, pygame.CONTROLLER_BUTTON_A, 1)
    ui.app.step(pygame.event.get())
    assert form.done == ["call"]

    library.SDL_JoystickDetachVirtual(index)
    ui.app.step(pygame.event.get())
    assert "Gamepad disconnected" in ui.text and Action.CONFIRM.key == "Enter"
    assert not ui.app.controls.gamepads.holds(Pad.A)


def test_a_form_works_by_a_pad_alone(ui):
    form = ui.open(Form)
    ui.push(Pad.A, Pad.RB, Pad.DOWN, Pad.A, Pad.DOWN, Pad.RIGHT, Pad.DOWN, Pad.A)
    assert (form.name, form.peek, form.seats, form.done) == ("Ann", True, 9, ["call", "fold"])


def test_a_bet_is_sized_and_hands_are_played(ui):
    game = Seated(ui, "nolimit", changes=THREE)
    big_blind = game.session.room.table.big_blind

    def push(*buttons):
        for button in buttons:
            game.settle()
            ui.push(button)

    push(Pad.A, Pad.RIGHT, Pad.RIGHT, Pad.LEFT, Pad.RT, Pad.X, Pad.UP, Pad.A, Pad.LT, Pad.LT)
    verbs, totals = zip(*yours(game), strict=True)
    assert verbs == (Verb.RAISE, Verb.CHECK, Verb.BET, Verb.FOLD)
    assert totals[0] == 3 * big_blind and totals[2] > big_blind
    push(Pad.Y)
    assert ui.scene == "StudyMenu"
    ui.push(Pad.B, Pad.MENU)
    assert ui.scene == "Pause"


def test_buttons_and_help_show_the_device_last_used(ui):
    Seated(ui, changes=THREE).press("D")
    fold = lambda: ui.app.scene.focus.find("FOLD").shown_key  # noqa: E731
    ui.push(Pad.VIEW, Pad.LB)
    assert "LT\nFold" in ui.text and "F11" not in ui.text
    ui.push(Pad.B)
    assert fold().button is Pad.LT
    ui.press("Z")
    assert fold() == "F"
    assert [Glyph(Pad.LT, make) for make in PadMake] == ["LT", "L2", "ZL"]


def test_an_amount_steps_in_its_field(ui):
    focus = ui.open(BuyInScene.sample).focus
    go_to(ui, "Chips")
    before = int(focus.focused.text)
    ui.push(Pad.RIGHT)
    assert int(focus.focused.text) > before
    ui.push(Pad.A)
    assert ui.scene == "TableScene"


def test_a_held_stick_goes_on_moving_a_slider_and_a_tremor_does_not(ui):
    def tilt(*shares):
        for share in shares:
            axis = {"axis": pygame.CONTROLLER_AXIS_LEFTX, "value": round(share * 32767)}
            ui.send(pygame.CONTROLLERAXISMOTION, instance_id=0, **axis)
        return ui.app.settings.sound.master

    ui.open(SettingsScene)
    go_to(ui, "Master")
    assert tilt(-0.2, 0.3) == 80
    assert tilt(-0.7, -0.55, -0.7) == 75
    ui.wait(0.7, 0.1)
    held = tilt(0)
    ui.wait(0.5, 0.25)
    assert tilt() == held < 70


def test_the_grid_is_painted_while_a_is_held_and_can_be_left(ui):
    painter = ui.open(PainterScene.sample)
    painter.brush = 7
    ui.hold(Pad.A)
    ui.push(Pad.RIGHT)
    ui.hold(Pad.A, down=False)
    ui.push(Pad.RIGHT, Pad.RB)
    assert [painter.groups.of(hand) == 7 for hand in ("AA", "AKs", "AQs")] == [True, True, False]
    assert painter.focus.focused.label != "Hands"


def test_the_screen_stays_awake_while_a_pad_is_played(ui):
    ui.open(Form)
    ui.push(Pad.DOWN)
    assert not pygame.display.get_allow_screensaver()
    ui.wait(2 * AWAKE_SECONDS + 2, AWAKE_SECONDS + 1)
    assert pygame.display.get_allow_screensaver()


def test_each_opponents_record_is_reached_from_the_study_tools(ui):
    game = Seated(ui, changes=THREE)
    game.press("D")
    ui.push(Pad.Y)
    go_to(ui, "Opponents")
    ui.push(Pad.A)
    first = ui.text
    ui.push(Pad.RIGHT)
    assert "Plays (VPIP)" in ui.text and ui.text != first
    ui.push(Pad.RIGHT)
    assert ui.text == first


def test_the_calculator_takes_cards_and_a_range(ui):
    advisor = ui.open(AdvisorScene)
    go_to(ui, "Equity")
    ui.push(Pad.A)
    go_to(ui, "Clear")
    ui.push(Pad.A)
    go_to(ui, "Player 1")
    ui.push(Pad.RIGHT, Pad.RIGHT, Pad.DOWN, Pad.Y, Pad.A, Pad.RIGHT, Pad.A)
    assert advisor.calculator.typed.players == ("5%", "As Ks")


def test_a_range_is_painted_for_the_calculator(ui):
    advisor = ui.open(AdvisorScene)
    ui.press("E")
    go_to(ui, "Player 2")
    ui.push(Pad.X)
    go_to(ui, "Clear")
    ui.push(Pad.A)
    go_to(ui, "Range")
    ui.push(Pad.A, Pad.RIGHT, Pad.RIGHT, Pad.A)
    ui.push(Pad.X)
    assert advisor.calculator.typed.players[1] == "AA,AQs"
    go_to(ui, "Player 1")
    ui.push(Pad.X, Pad.X)  # with nothing painted
    assert advisor.calculator.typed.players[0] == "Ah Kh"


def test_each_seat_is_given_a_stack_of_its_own(ui):
    form = ui.open(TableQuestion.sample).form
    go_to(ui, "Arrows change")
    ui.push(Pad.RIGHT, Pad.RIGHT, Pad.UP, Pad.LEFT, Pad.LEFT)
    assert form.stacks == "100 98 100 100 100 100"
    ui.push(Pad.UP, Pad.LEFT)
    assert (form.seats, form.stacks) == (5, "98 100 100 100 100")


def test_a_control_that_a_pad_cannot_work_is_found(ui, monkeypatch):
    form = ui.open(Form)
    form.focus.show([Widget("Dial"), TextField("Ante", "1"), Button("Far", print)])
    assert [fault.split()[-1] for fault in beyond_a_pad(form)] == ["'Dial'", "'Ante'"]
    taken = (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, *ARROWS)
    monkeypatch.setattr(form, "shortcuts", lambda: dict.fromkeys(taken, print))
    assert "a gamepad cannot come to 'Far'" in beyond_a_pad(form)
