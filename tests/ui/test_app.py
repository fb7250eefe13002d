"""The loop, the stack and the focus layer, through a small form."""

from functools import partial

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files import BadInput
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.scene import Scene
from game.ui.scenes.dialog import confirm
from game.ui.widgets.button import Button
from game.ui.widgets.choice import Choice
from game.ui.widgets.field import TextField
from game.ui.widgets.switch import Switch


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.done, self.name, self.peek, self.seats = [], "Ann", False, 6

    def widgets(self):
        rows = Box(100, 100, 400, 400).grid(1, 6, gap=20)
        yield TextField(rows[0], "Name", self.name, partial(setattr, self, "name"), key="N")
        yield Switch(rows[1], "Peek", self.peek, partial(setattr, self, "peek"))
        options = {6: "Six", 9: "Nine"}
        yield Choice(rows[2], "Seats", options, self.seats, partial(setattr, self, "seats"))
        yield Button(rows[3], "Raise", partial(self.done.append, "raise"), key="R", enabled=False)
        yield Button(rows[4], "Fold", partial(self.done.append, "fold"), key="F")
        yield Button(rows[5], "Call", partial(self.done.append, "call"), default=True)


@pytest.fixture
def form(ui):
    return ui.open(Form)


def test_a_form_works_by_keys_alone(ui, form):
    ui.press("Tab", "B", "o", "Tab", "Space", "Down", "Right", "Tab", "Enter")
    assert (form.name, form.peek, form.seats, form.done) == ("Bo", True, 9, ["fold"])


def test_a_click_leaves_enter_to_the_default(ui, form):
    for label in ("Peek", "Nine", "Raise", "Fold"):
        ui.click(label)
    ui.press("R", "Enter")
    assert (form.peek, form.seats, form.done) == (True, 9, ["fold", "call"])


def test_a_press_that_slides_off_does_nothing(ui, form):
    ui.send(pygame.MOUSEBUTTONDOWN, pos=ui.rect("Fold").center, button=1)
    ui.send(pygame.MOUSEBUTTONUP, pos=ui.rect("Call").center, button=1)
    assert form.done == []


def test_letters_in_a_field_are_never_shortcuts(ui, form):
    ui.press("N")
    ui.type("fm <b>")
    ui.send(pygame.TEXTINPUT, text="\u200b")
    assert (form.name, form.done, ui.app.settings.sound.muted) == ("fm <b>", [], False)
    ui.press("Enter")
    assert form.done == ["call"]


def test_text_that_comes_without_a_key_is_typed(ui, form):
    ui.press("N")
    ui.send(pygame.TEXTINPUT, text="Zoë")
    assert form.name == "Zoë"


def test_a_held_key_acts_once(ui, form):
    for _ in range(3):
        ui.send(pygame.KEYDOWN, key=pygame.K_f, mod=0, unicode="f")
    assert form.done == ["fold"]


def test_nothing_is_drawn_while_nothing_changes(ui, form):
    frames = ui.app.frames
    ui.send(pygame.MOUSEMOTION, pos=(900, 50))
    ui.wait(1)
    assert ui.app.frames == frames


def test_an_overlay_takes_the_keys_and_stops_the_clock_below(ui, form):
    confirm(ui.app, "Sure?", "It cannot be undone.", "Go", partial(form.done.append, "gone"))
    ui.wait(1)
    ui.press("F", "Enter")
    assert (ui.scene, form.done, form.now) == ("Form", [], 0)


def test_a_kill_does_not_wait_for_an_answer(ui, form):
    confirm(ui.app, "Sure?", "", "Go", print)
    ui.send(pygame.QUIT)
    assert ui.app.scenes == []


def test_bad_input_becomes_a_message(ui, form):
    def refuse(key):
        raise BadInput("cannot be read", "mine.toml")

    form.on_unused_key = refuse
    ui.press("X")
    assert "mine.toml: cannot be read" in ui.text


@pytest.mark.parametrize(
    ("pixels", "units"), [((1920, 1080), (1280, 720)), ((2560, 1080), (1707, 720))]
)
def test_widgets_follow_the_window(ui, form, pixels, units):
    ui.app.window.size = pixels
    ui.send(pygame.WINDOWSIZECHANGED)
    assert form.area.size == pytest.approx(units, abs=1)
    assert ui.rect("Name").topleft == (150, 150)
    ui.click("Fold")
    assert form.done == ["fold"]


@given(st.text(st.characters(), max_size=80) | st.sampled_from(["\u200b", "\u0301", "W" * 9000]))
def test_any_text_is_drawn_inside_its_box(text):
    canvas, box = Canvas(pygame.Surface((1280, 720))), Box(10, 10, 120, 60)
    assert canvas.text(text, box, 20, face=Face.HEADING).w <= box.w + 1
    assert canvas.paragraph(text, box).h <= box.h + 5
