"""Real keyboard layouts, and a real window manager."""

import os
import shutil
import subprocess

import pytest

from tools.driver import GameWindow, missing_programs, virtual_screen

pytestmark = pytest.mark.skipif(
    bool(missing_programs()) or not all(map(shutil.which, ("setxkbmap", "openbox", "wmctrl"))),
    reason="needs what .ci/install installs",
)

S_KEY, SIX_KEY = "39", "15"  # X's numbers for places on the keyboard


def on(display, *command):
    return subprocess.run(command, env=os.environ | {"DISPLAY": display}, capture_output=True)


def test_russian_and_french_keyboards(home):
    with virtual_screen() as display:
        on(display, "setxkbmap", "ru").check_returncode()
        with GameWindow(display, home) as game:
            game.press(S_KEY)
            game.wait_for("SettingsScene")
            game.click("Your name")
            game.press(S_KEY, "Return", "Escape")
            assert "ы" in game.text.split()

            on(display, "setxkbmap", "fr").check_returncode()
            game.press(SIX_KEY)
            assert "900" in game.text.split()  # the Relaxed pace's time to think


def test_under_a_window_manager_it_follows_full_screen_and_opens_where_it_was_left(home):
    def wait_for_size(*size):
        game.wait_until(lambda: game.reports[-1]["size"] == list(size), f"the size was {size}")

    with virtual_screen(1366, 768) as display:
        manager = subprocess.Popen(["openbox"], env=os.environ | {"DISPLAY": display})
        try:
            while on(display, "wmctrl", "-m").returncode:
                assert manager.poll() is None
            with GameWindow(display, home) as game:
                on(display, "wmctrl", "-r", "Brass Button", "-e", "0,70,90,1000,600")
                wait_for_size(1000, 600)
                place = game.reports[-1]["place"]
                for key in ("F11", "alt+Return"):
                    on(display, "wmctrl", "-r", "Brass Button", "-b", "add,fullscreen")
                    wait_for_size(1366, 768)
                    game.start_pressing(key)
                    wait_for_size(1000, 600)
                game.start_pressing("F11")
                wait_for_size(1366, 768)
                on(display, "wmctrl", "-r", "Brass Button", "-b", "remove,fullscreen")
                wait_for_size(1000, 600)
                game.start_pressing("F11")
                wait_for_size(1366, 768)
                game.start_pressing("F11")
                wait_for_size(1000, 600)
                game.wait_until(lambda: game.reports[-1]["place"] == place, "it was back")
                assert game.close() == 0
            with GameWindow(display, home) as game:
                assert (game.reports[-1]["size"], game.reports[-1]["place"]) == ([1000, 600], place)
        finally:
            manager.terminate()
            manager.wait()
