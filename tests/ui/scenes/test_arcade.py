import pygame
import pytest
from msgspec import structs

from game import jobs
from game.study.arcade.rules import PuzzleTopic, arcade_rules
from game.ui.scenes.arcade import run as run_scene
from game.ui.scenes.arcade.lobby import ArcadeLobby
from game.ui.scenes.arcade.reading import CardReading


@pytest.fixture
def table(ui, monkeypatch):
    """At the first hand of two short rounds, which need no strategy."""
    rules = arcade_rules()
    rounds = [
        structs.replace(each, hands=1, venue="kitchen", boss_topic=PuzzleTopic.SHOWDOWNS)
        for each in rules.rounds[:2]
    ]
    monkeypatch.setattr(run_scene, "arcade_rules", lambda: structs.replace(rules, rounds=rounds))
    ui.open(ArcadeLobby, seed=1)
    ui.press("Enter")
    assert ui.app.scene.report()["phase"] == "countdown"
    wait_for_a_hand(ui)
    return ui.app.scene


def wait_for_a_hand(ui):
    while not (ui.app.scene.is_asking and ui.app.scene.guard.is_open):
        jobs.wait_for_all()
        ui.wait(0.25, frame=0.25)


def answer(ui, *, rightly):
    wait_for_a_hand(ui)
    ui.click(next(o.label for o in ui.app.scene.puzzle.options if o.is_right == rightly))
    ui.wait(0.25, frame=0.25)


def test_a_whole_run_by_mouse_alone_ends_on_the_high_scores(ui, table):
    answer(ui, rightly=True)
    answer(ui, rightly=False)
    assert table.puzzle.why in ui.text
    ui.click("Next")
    ui.wait(0.75, frame=0.25)
    ui.click(table.run.perks_on_offer[2].name)
    answer(ui, rightly=True)
    answer(ui, rightly=True)
    ui.click((640, 300))
    ui.wait(0.75, frame=0.25)
    ui.click("Initial 1 up")
    assert ui.app.scene.report()["initials"] == "ZOU"
    ui.type("max")
    ui.click("Done")
    assert {"MAX", f"{table.run.score:,}"} <= {*ui.text.splitlines()}


@pytest.mark.parametrize("interruption", ["Esc", "F1", "focus"])
def test_nothing_that_stops_the_clock_gives_free_thinking_time(ui, table, interruption):
    left = table.run.seconds_left
    if interruption == "focus":
        ui.send(pygame.WINDOWFOCUSLOST)
    else:
        ui.press(interruption)
    ui.wait(1, frame=0.25)
    assert "Who wins?" not in ui.text
    ui.press("Esc")
    assert table.run.seconds_left == left
    answer(ui, rightly=True)
    assert table.run.score == 0


def test_enter_alone_plays_a_run_out_and_goes_again(ui, table):
    while ui.app.scene is table or ui.scene != "ArcadeTable":
        if table.is_asking:
            table.run.tick(table.run.seconds_left - 0.1)
        jobs.wait_for_all()
        ui.wait(0.25, frame=0.25)
        ui.press("Enter")
    assert table.run.lives == 0
    assert ui.app.scene.run.seed != table.run.seed


def test_card_reading_has_no_clock_and_shows_why(ui):
    scene = ui.open(CardReading)
    answer(ui, rightly=False)
    assert scene.puzzle.why in ui.text
    ui.press("Enter")
    assert scene.is_asking
