import pygame
import pytest

from game.room.cast import regular_named
from game.room.table import House, SeatConfig
from game.room.talk import Standing
from game.room.tells import tells_in
from game.ui.art import expressions as face
from tests.ui.scenes.play.seated import Seated, shoves

YOU, TEX = 0, 1
HEADS_UP = {"seats": 2, "players": (SeatConfig(2, "Tex"),)}

pytestmark = pytest.mark.usefixtures("jobs_awaited")


def faces(you):
    you.ui.wait(0.1)
    return you.scene.controller.playback.faces.expressions


def eyes_while_waiting(you):
    return {each.eyes for _ in range(60) for each in faces(you).values()}


@pytest.mark.parametrize("calm", ["reduce motion", "out of focus"])
def test_faces_blink_and_watch_you_think_until_they_are_calmed(ui, calm):
    you = Seated(ui, "nolimit")
    you.press("D")
    ui.app.is_live = True
    assert eyes_while_waiting(you) >= {"shut", "left", "right"}

    if calm == "reduce motion":
        ui.app.change_settings({"display.reduce_motion": True})
    else:
        ui.send(pygame.WINDOWFOCUSLOST)

    assert len({tuple(faces(you).values()) for _ in range(30)}) == 1
    assert faces(you)[YOU] == face.THINKING


def test_whoever_loses_every_chip_is_gutted_and_the_winner_is_delighted(ui):
    ui.app.change_settings({"play.table_talk": False})
    you = Seated(ui, "tournament", house=shoves, changes=HEADS_UP)
    playback = you.scene.controller.playback
    you.press("D")
    you.press_until(lambda: playback.state.is_over, "C")

    playback.update(you.scene.now)
    loser, winner = sorted((YOU, TEX), key=lambda seat: playback.state.seats[seat].stack)
    assert playback.faces.expressions == {loser: face.GUTTED, winner: face.DELIGHTED}


@pytest.mark.parametrize(("switch", "forced"), [(False, 0), (True, 0), (False, 0.8)])
def test_tells_show_on_the_flop_if_they_are_switched_on_or_the_table_has_them(ui, switch, forced):
    ui.app.change_settings({"play.tells": switch})
    you = Seated(ui, "nolimit", changes={"house": House("usual", tells=forced)})
    playback = you.scene.controller.playback
    you.press("D")
    assert not playback.faces.gestures

    you.press_until(lambda: playback.state.board, "C")
    shown = dict(playback.faces.gestures)
    you.play_out()

    told = {each.seat: each.tell.gesture for each in tells_in(you.session.room, you.session.events)}
    assert told
    assert shown == (told if switch or forced else {})
    assert not playback.faces.gestures


@pytest.mark.parametrize("from_the_start", [False, True])
def test_a_climb_has_either_tells_or_a_record(ui, from_the_start):
    ui.app.change_settings({"play.tells": True})
    you = Seated(ui, "nolimit", changes={"ladder": "fixed"}, tells=from_the_start)
    you.press("D")
    you.press_until(lambda: you.state["board"], "C")

    assert bool(you.scene.playback.faces.gestures) == from_the_start
    assert you.session.room.climb.counts != from_the_start


def test_a_rival_greets_you_by_their_record(ui):
    you = Seated(ui, "nolimit", changes=HEADS_UP)
    you.press("D")
    you.press_until(lambda: you.state["board"], "C")

    you.scene.regulars.greet({"Tex": Standing.BEHIND})
    ui.wait(0.3)

    assert any(line in ui.text for line in regular_named("Tex").behind)
