"""Trackpads, input methods, and screens of every size."""

import pygame
import pytest

from game.ui.actions import Action
from game.ui.app import App
from game.ui.key_presses import key_press
from game.ui.scenes.cashier.buy_in import BuyInScene
from game.ui.window import back_in_sight, first_rect
from tests.ui.test_app import Form


def test_a_trackpads_small_scrolls_add_up_and_sideways_ones_do_nothing(ui):
    focus = ui.open(BuyInScene.sample).focus
    ui.send(pygame.MOUSEMOTION, pos=ui.rect("Chips").center)

    def chips_after(*scrolls):
        for across, up in scrolls:
            ui.send(pygame.MOUSEWHEEL, x=0, y=0, precise_x=across, precise_y=up)
        return int(focus.find("Chips").text)

    start = chips_after()
    assert chips_after((0.7, 0), (0.7, 0), (0, 0.4), (0, 0.4)) == start
    assert chips_after((0, 0.4)) > start
    assert chips_after((0, -0.5), (0, -0.5)) == start


@pytest.mark.parametrize(
    ("key", "place", "modifier", "action"),
    [
        (ord("а"), pygame.KSCAN_F, 0, Action.FOLD),  # Russian
        (ord("м"), pygame.KSCAN_V, pygame.KMOD_LCTRL, Action.PASTE_RANGE),
        (pygame.K_f, pygame.KSCAN_Y, 0, Action.FOLD),  # Dvorak
        (pygame.K_PLUS, pygame.KSCAN_1, pygame.KMOD_LSHIFT, Action.PICK_1),  # Czech
        (pygame.K_RETURN, pygame.KSCAN_RETURN, pygame.KMOD_RALT, Action.FULL_SCREEN),
        (pygame.K_f, pygame.KSCAN_F, pygame.KMOD_LCTRL | pygame.KMOD_LGUI, Action.FULL_SCREEN),
    ],
)
def test_a_key_is_understood_on_any_layout(key, place, modifier, action):
    assert action in key_press(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=modifier))


def test_the_input_method_is_on_only_in_a_field(ui, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    ui.open(Form)
    ui.press("N")
    assert calls[-1] == list(ui.rect("Name"))
    ui.press("Esc")
    assert calls[-1] == "off"


def test_the_screen_may_sleep(ui):
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1366, 768), (1209, 680)),
        ((1280, 720), (1124, 632)),  # 1920x1080 at 150%
        ((1920, 1080), (1280, 720)),
        ((2560, 1440), (1920, 1080)),
    ],
)
def test_the_first_window_fits_above_the_task_bar(desktop, size):
    usable = pygame.Rect(0, 0, desktop[0], desktop[1] - 48)
    rect = first_rect(desktop, usable)
    assert rect.size == size and usable.contains(rect.move(0, -30).union(rect))


def test_full_screen_is_told_in_points_though_windows_gives_its_modes_in_pixels(monkeypatch):
    app = App(size=None)
    app.window.size = width, height = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(2 * width, 2 * height)])
    assert app.window.is_full_screen
    app.close()


def test_a_window_left_on_a_screen_that_has_gone_or_shrunk_comes_back_in_sight():
    laptop = pygame.Rect(0, 0, 1366, 728)
    assert back_in_sight(pygame.Rect(2000, 100, 1280, 720), [laptop]) is None
    assert laptop.contains(back_in_sight(pygame.Rect(100, 60, 1920, 1080), [laptop]))


@pytest.mark.parametrize("text", ["{", '{"rect": [0, 0, -5, 9]}', f'{{"rect": [1,1,1,{9**19}]}}'])
def test_a_damaged_note_of_the_windows_place_is_passed_over(home, text):
    (home / "window.json").write_text(text)
    app = App(size=None)
    assert app.window.size[0] >= 960
    app.close()
