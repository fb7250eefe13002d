import threading
import time
from functools import cache

import pygame
import pytest

from game.players.bots import bot_files
from game.players.bots.player import BotPlayer
from game.ppl.bot import compile_bot
from game.room.events import TurnHandedBack
from game.ui.scenes import lobby
from game.ui.scenes.menu import Menu
from game.ui.scenes.setup.scene import SetupFromMenu
from tests.ui.scenes.play.seated import Seated

FOLDS = "##f$preflop##\nWHEN Others Fold FORCE"


@pytest.fixture
def drop(ui, tmp_path):
    def drop_file(name, text):
        (tmp_path / name).write_text(text)
        ui.send(pygame.DROPFILE, file=str(tmp_path / name))

    return drop_file


def test_a_dropped_bot_can_be_seated(ui, drop):
    setup = ui.open(SetupFromMenu, "nolimit")
    drop("a_folder.txt", FOLDS)
    ui.click("Players")
    setup.focus.find("Seat 3").on_change("Bot")
    ui.wait(0.1)
    assert "Ready to play, with 1 rule." in ui.text
    ui.press("Enter")
    assert setup.draft.seat(2).bot == "a_folder.txt"


def test_dropping_never_loses_a_bot_or_adds_another_kind_of_file(ui, drop, home):
    ui.open(SetupFromMenu)
    drop("mine.ohf", FOLDS)
    drop("mine.ohf", "##f$preflop##\nWHEN Others Call")
    ui.click("Keep both")
    assert "Call needs FORCE" in ui.text
    drop("page.txt", "<html>")
    assert "saved web page" in ui.text
    assert sorted(path.name for path in (home / "bots").iterdir()) == ["mine-2.ohf", "mine.ohf"]
    assert (home / "bots" / "mine.ohf").read_text() == FOLDS


def test_the_autopilot_plays_hand_after_hand_until_you_take_over(ui, drop, home):
    you = Seated(ui, "nolimit", house=None, changes={"seats": 2})
    drop("a_folder.ohf", FOLDS)
    ui.press("O", "Enter")
    you.wait_until(lambda: you.state["hand"] == 3)
    (home / "bots" / "a_folder.ohf").write_text(f"{FOLDS} (")
    you.wait_until(lambda: ui.scene == "Dialog")
    assert "last good version plays on" in ui.text
    ui.press("Enter", "O")
    you.wait_until(lambda: you.state["phase"] != "playing")
    hand = you.state["hand"]
    ui.wait(3)
    assert (you.state["hand"], "Autopilot" in ui.study_tools) == (hand, True)


def test_after_a_slow_prefold_that_keeps_the_hand_the_turn_is_yours(ui, drop, monkeypatch):
    monkeypatch.setattr(BotPlayer, "has_given_up", lambda *_: time.sleep(0.2))
    you = Seated(ui, "nolimit", changes={"seats": 2})
    you.press_until(lambda: you.session.human_to_act, "Enter")
    del you.session.thinking  # the house has called, and from here the real players decide
    drop("a_picky.ohf", "##f$prefold##\nfalse\n##f$preflop##\nRaiseMax")
    stacks = you.session.hand.stacks
    ui.press("O", "F")
    you.wait_until(lambda: you.session.human_to_act)
    you.settle()
    assert TurnHandedBack(you.session.options.seat) in you.session.events
    assert (you.session.hand.stacks, you.session.human_to_act) == (stacks, True)


def test_a_large_bot_is_read_while_the_window_lives(ui, drop, monkeypatch):
    readers = []

    @cache
    def compiled(text, file):
        readers.append(threading.current_thread())
        return compile_bot(text, file)

    monkeypatch.setattr(bot_files, "compiled", compiled)

    def wait_for(words):
        for _ in range(1000):
            time.sleep(0.005)
            ui.wait(0.1, 0.1)
            if words in ui.text:
                return
        raise AssertionError(ui.text)

    ui.open(Menu)
    setup = ui.open(SetupFromMenu, "nolimit")
    drop("a_large.txt", "// padding\n" * 4000 + FOLDS)
    assert "Reading a_large.txt" in ui.text
    wait_for("is among your bots")
    ui.click("Players")
    setup.focus.find("Seat 3").on_change("Bot")
    wait_for("Ready to play")
    ui.press("Enter")
    compiled.cache_clear()
    ui.press("Enter", "Enter")
    wait_for("Hand 1")
    ui.app.pop()
    compiled.cache_clear()
    lobby.resume(ui.app, "nolimit")
    wait_for("Hand 1")
    assert len(readers) == 4 and threading.main_thread() not in readers
