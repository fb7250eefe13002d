"""Opening a screen must not hold up the window."""

import os
import subprocess
import sys

import pygame
import pytest

from game.ui.routes import Route
from game.ui.scenes.guide.book import Guide
from game.ui.scenes.menu import Menu
from tools.stress.unseen import keystroke


def pixels(ui):
    return pygame.image.tobytes(ui.app.canvas.surface, "RGB")


def test_a_screen_fades_in_and_ends_as_if_drawn_at_once(ui):
    ui.open(Menu)
    ui.press("G")
    at_once = pixels(ui)
    ui.press("Esc")
    ui.app.fade_seconds = 0.1
    ui.press("G")
    ui.wait(0.05)
    assert pixels(ui) != at_once
    ui.wait(0.1)
    frames = ui.app.frames
    ui.wait(0.2)
    assert pixels(ui) == at_once and ui.app.frames == frames


def test_a_backdrop_is_painted_once_for_a_size(ui, monkeypatch):
    ui.open(Menu)
    before, painted = pixels(ui), []
    ui.press("G", "Esc", "F1", "Esc")
    assert pixels(ui) == before
    monkeypatch.setattr(Menu, "paint", lambda _menu, canvas: painted.append(canvas.size))
    ui.press("Tab", "Down")
    ui.app.window.size = (1400, 800)
    ui.press("Down", "Down")
    assert painted == [(1400, 800)]


def test_a_key_makes_the_next_view_once(ui, monkeypatch):
    ui.open(Menu)
    views, view = [], Guide.view
    monkeypatch.setattr(Guide, "view", lambda guide: views.append(guide) or view(guide))
    ui.app.step([*keystroke(pygame.K_g, "g")][:2])
    assert (ui.scene, len(views)) == ("Guide", 1)


@pytest.mark.parametrize("route", Route)
def test_every_route_leads_somewhere(route):
    assert callable(route.load())


@pytest.mark.parametrize("size", [(1, 1), (40, 40), (3000, 20), (20, 2000)])
def test_a_window_of_any_size_survives_a_hand(ui, size):
    ui.open(Menu)
    ui.app.window.minimum_size = (1, 1)
    ui.app.window.size = size
    ui.press("P", "Enter", "Enter")
    ui.wait(2, 0.25)
    assert (ui.app.window.size, ui.scene) == (size, "TableScene")


def test_no_command_prints_pygames_banner():
    quiet = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    load = [sys.executable, "-c", "import game.ui.drawing.box"]
    assert subprocess.run(load, env=quiet, capture_output=True, check=True).stdout == b""


def test_two_threads_may_both_be_the_first_to_draw():
    race = """
import sys, threading, pygame, game.ui.art
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-6)
together, surface = threading.Barrier(8), pygame.Surface((4, 4))
def draw(_):
    together.wait()
    return pygame.surfarray.array2d(surface)
list(ThreadPoolExecutor(8).map(draw, range(8)))
"""
    assert subprocess.run([sys.executable, "-c", race], capture_output=True).stderr == b""
