"""Opening a screen must not hold up the window."""

import threading

import pygame
import pytest

from game.study.guide import chapters
from game.ui import doors
from game.ui.scenes.menu.scene import Menu
from game.ui.shell import right_of_way


def pixels(ui):
    return pygame.image.tobytes(ui.app.canvas.surface, "RGB")


@pytest.mark.parametrize("keys", [["G"], ["T"], ["G", "F1"]])
def test_a_screen_spread_over_frames_ends_as_if_drawn_at_once(ui, keys):
    ui.open(Menu)
    ui.press(*keys)
    at_once, words = pixels(ui), ui.text
    ui.press(*["Esc"] * len(keys))
    ui.app.opening_allowance = 1e-6
    ui.press(*keys)
    assert ui.text == words and pixels(ui) != at_once
    ui.wait(3)
    frames = ui.app.frames
    ui.wait(0.2)
    assert pixels(ui) == at_once and ui.app.frames == frames


def test_the_menu_is_painted_again_only_for_a_new_size(ui, monkeypatch):
    ui.open(Menu)
    before, painted = pixels(ui), []
    monkeypatch.setattr(Menu, "paint", lambda _menu, canvas: painted.append(canvas.size))
    ui.press("G", "Esc", "H", "Esc")
    assert pixels(ui) == before and not painted
    ui.press("G")
    ui.app.window.size = (1400, 800)
    ui.press("Esc")
    assert painted == [(1400, 800)]


def test_the_guide_is_read_while_the_menu_is_up():
    chapters.cache_clear()
    doors.prepare()
    assert chapters.cache_info().currsize


def test_a_worker_starts_no_module_during_a_frame(monkeypatch):
    monkeypatch.setattr(right_of_way, "_LONGEST", 60)
    way, order = right_of_way.RightOfWay(), []

    def work():
        with way.given():
            exec("order.append('module')", {"order": order})

    with way.taken():
        (worker := threading.Thread(target=work)).start()
        worker.join(0.05)
        order.append("frame")
    worker.join()
    assert order == ["frame", "module"]
