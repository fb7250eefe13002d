"""The spot trainer and the strategy screen."""

import time
from datetime import date
from types import SimpleNamespace

import pygame
import pytest

from game.cards.card import UNKNOWN
from game.cards.range_reader import parse_range
from game.storage.spots import SpotLog
from game.ui.routes import Route
from game.ui.scenes.coach.talk import CoachTalk
from game.ui.scenes.replay.scene import Replayer
from tests.ui.test_looks import faults


def until(ui, **wanted):
    deadline = time.monotonic() + 120
    while not wanted.items() <= ui.app.scene.report().items():
        assert time.monotonic() < deadline, ui.app.scene.report()
        time.sleep(0.01)
        ui.wait(0.25, 0.25)


@pytest.fixture
def ui(ui, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.spots.drill.fresh_seed", lambda: 1)
    ui.app.change_settings({"display.text_size": "largest"})
    ui.app.open(Route.MENU)
    return ui


def test_a_set_is_scored_in_ev_lost_and_every_answer_is_stored_as_it_is_given(ui):
    ui.app.open(Route.SPOTS)
    ui.wait(0.05)
    ui.click("Push or fold")
    drill, log = ui.app.scene, SpotLog(ui.app.database)
    for answered in range(1, 13):
        until(ui, asking=True, ready=True)
        hand, others = drill.spot.record.hand, drill.spot.view.opponents
        assert all(hand.cards_of(player.seat) == (UNKNOWN, UNKNOWN) for player in others)
        ui.press("C")
        until(ui, answered=answered, ready=True)
        assert len(ui.app.database.read("SELECT * FROM spot_answers")) == answered
        assert answered > 1 or not list(faults(ui.app))
        ui.press("Enter")
    assert ui.scene == "SetResult"
    assert log.best_sets() == {"push-fold": sum(v.cost for v in drill.score.verdicts)}
    assert len(log.due(date.max)) == drill.score.misses > 0


def test_your_turn_ends_with_a_fold_and_your_cards_stay(ui):
    ui.app.open(Route.SPOTS)
    ui.wait(0.05)
    ui.click("Push or fold")
    until(ui, asking=True, ready=True)
    assert "Your turn" in ui.text
    ui.press("F")
    until(ui, answered=1, ready=True)
    state = ui.app.scene.playback.state
    assert "Your turn" not in ui.text and state.seats[ui.app.scene.spot.view.seat].is_live


def test_a_chapter_of_the_guide_ends_in_its_drill(ui):
    ui.app.open(Route.GUIDE)
    ui.press("N", "2")
    assert "raise to 2.5 big blinds" in ui.text
    ui.press("D")
    assert (ui.scene, ui.app.scene.title) == ("SpotDrill", "Opens")


def test_keys_alone_walk_to_the_flop_and_back_and_copy_a_range(ui):
    ui.app.open(Route.STRATEGY)
    ui.press("F", "F", "F")
    until(ui, solving=False)
    assert not list(faults(ui.app))
    ui.press("P", "2")
    assert 0.35 < parse_range(pygame.scrap.get_text()).width < 0.55
    ui.press("1", "F", "C", "Space", "Right", "Space", "Right", "Space")
    assert ui.app.scene.report()["board"] == "AsKsQs"
    ui.press("X")
    assert "Go on" in ui.labels and not ui.app.scene.report()["solving"]
    ui.press("PgUp")
    until(ui, solving=False, board="")
    ui.press("T")
    until(ui, asking=True)
    assert ui.app.scene.spot.record.names[ui.app.scene.spot.view.seat] == "Big blind"


def test_the_mouse_alone_solves_a_spot_of_your_own(ui):
    ui.app.open(Route.STRATEGY)
    for label in ("Ranges", "River", "Solve", "At random"):
        assert not list(faults(ui.app))
        ui.click(label)
    until(ui, solving=False)
    assert "Your own ranges" in ui.text and "Solved to" in ui.text
    assert not list(faults(ui.app))


def test_the_coach_opens_the_strategy_screen_on_its_decision(ui):
    talk = ui.open(CoachTalk.sample)
    until(ui, thinking=False)
    view = talk._verdict.view
    ui.click("Strategy")
    shown = ui.app.scene.walk.line.hand
    there = shown.view(shown.options.seat)
    assert (there.board, there.pot, there.options.to_call) == (
        view.board,
        view.pot,
        view.options.to_call,
    )


def test_the_replayer_opens_it_without_giving_away_an_opponents_cards(ui):
    replayer = ui.open(Replayer.sample)
    steps = replayer.table.stepped.steps
    theirs = next(n for n, step in enumerate(steps) if step.to_act not in (None, replayer.past.you))
    replayer.table.go_to(theirs)
    ui.press("E")
    walk = ui.app.scene.walk
    assert len(walk.actions) == steps[theirs].decision
    assert ui.app.scene.cursor.hand == "AKs"  # where it always starts


def test_a_first_run_says_how_far_the_engine_is_while_no_spot_can_be_dealt(ui, monkeypatch):
    monkeypatch.setattr("game.study.spots.queue.SpotQueue.take", lambda _: None)
    job = SimpleNamespace(done=False, progress=SimpleNamespace(fraction=0.1))
    ui.app.warmup = SimpleNamespace(job=job)
    ui.app.open(Route.DRILL_SET, "opens")
    job.progress.fraction = 0.4
    ui.wait(0.1)
    assert "Getting the engine ready: 40%" in ui.text
    job.done = True
    ui.wait(0.1)
    assert "Dealing" in ui.text
