"""The screen never knows more than the timeline has shown.

Each scene that shows a hand is given two deals, of which you win one and lose the other. They
differ in one card. Until its face is drawn, every pixel and every sound must be the same.
"""

import zlib
from functools import partial

import pygame
import pytest
from msgspec import json, structs

from game.cards.card import FULL_DECK, parse_cards
from game.career import nights
from game.career.road import road
from game.players.player import Decision
from game.room.dealer import Dealer, DeckCommitment
from game.room.modes import open_room
from game.room.table import SeatConfig
from game.room.table_files import load_table
from game.session.career import CareerSession
from game.session.practice import PracticeHand
from game.session.session import Session
from game.storage.careers import store_night
from game.storage.games import SavedGame, game_id
from game.storage.hands import last_hand_of
from game.storage.settings import choose_pace
from game.study import lessons
from game.study.history.past import PastHand
from game.ui.routes import Route
from game.ui.scenes.arcade.reading import CardReading
from game.ui.scenes.arcade.run import ArcadeTable
from game.ui.scenes.career.table import CareerTable, RoomLesson
from game.ui.scenes.coach.drill import SpotScene
from game.ui.scenes.guide.lesson import LessonScene
from game.ui.scenes.play.controller import Controller
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.replay.practice import PracticeScene
from game.ui.scenes.replay.scene import Replayer
from game.ui.scenes.spots.drill import SpotDrill
from game.ui.shell.samples import scene_classes
from game.ui.table.moments.peel import Peel
from game.ui.table.page import TablePage
from game.ui.table.sprites.sprite import Tween
from tests.career.careers import started
from tests.ui.driver import Driver
from tests.ui.scenes.play.seated import calls, folds, shoves

YOU, VILLAIN = 0, 1
FRAME = 0.07
# Your cards, the villain's and the board. The ?? is harmless in one deal, and deadly in the other.
RIVER = "As Ah", "Ks Kh", "2c 7d 9h Js ??"
HOLE_CARD = "As Ah", "Ks ??", "2c 7d 9h Js Kc"
SEVENTH_STREET = "As Ah 2c 7d 9h Js 3d", "Ks Kh 3c 6d 8h Qs ??", ""
HARMLESS, DEADLY = parse_cards("Td Kd")


def policy(options):
    return {YOU: calls, VILLAIN: shoves}.get(options.seat, folds)(options)


def played_out(room, deck):
    dealer = Dealer(room, deck)
    while options := dealer.hand.options:
        dealer.act(Decision(policy(options), {}))
    return dealer


def dealt(name, cards, secret, stack=None, **changes):
    """A hand in which the villain, who has more chips, will put you all in."""
    table = structs.replace(load_table(name), **{"ladder": "off"} | changes)
    room = open_room(table, seed=1, your_name="You")
    room[YOU].stack = stack or room[YOU].stack
    room[VILLAIN].stack = room[YOU].stack + 50
    hand = played_out(room, FULL_DECK).hand  # this deck's cards are its places
    places = *hand.cards_of(YOU), *hand.cards_of(VILLAIN), *hand.board
    wanted = [secret if card == "??" else parse_cards(card)[0] for card in " ".join(cards).split()]
    stacked = dict(zip(places, wanted, strict=True))
    rest = (card for card in FULL_DECK if card not in (*wanted, HARMLESS, DEADLY))
    deck = [stacked[place] if place in stacked else next(rest, None) for place in FULL_DECK]
    return SavedGame(room, tuple(HARMLESS + DEADLY - secret if c is None else c for c in deck))


def at_a_table(name, cards, ui, secret, **changes):
    ui.open(TableScene, Session(ui.app.database, name, dealt(name, cards, secret, **changes)))


def in_a_career(ui, secret):
    """With a star riding on the hand."""
    slot, kitchen = started(ui.app.database), road().stops[0]
    with slot.changing() as (career, connection):
        career.stops[kitchen.id].result = kitchen.result.target - 1
        nights.begin_night(career, kitchen, "main")
        store_night(connection, slot.number, json.encode(dealt("nolimit", RIVER, secret)))
    ui.open(CareerTable, CareerSession(slot))


def stored_hand(ui, secret):
    session = Session(ui.app.database, "nolimit", dealt("nolimit", RIVER, secret))
    while options := session.options:
        session.act(policy(options))
    session.close()
    return last_hand_of(ui.app.database, game_id(session.room))


def practice_hand(ui, secret):
    """At your call of the all-in."""
    past = PastHand.load(ui.app.database, stored_hand(ui, secret))
    yours = [n for n, decision in enumerate(past.play.decisions) if decision.action.seat == YOU]
    return PracticeHand(ui.app.database, past, yours[-1])


def in_practice(ui, secret):
    ui.open(PracticeScene, practice_hand(ui, secret))


def in_a_drill(ui, secret):
    ui.open(SpotScene, practice_hand(ui, secret), 1, lambda _verdict: None)


def in_the_replayer(ui, secret):
    ui.app.open(Route.REPLAY, stored_hand(ui, secret))


def in_a_lesson(ui, secret):
    stacked = lessons._stacked_deck

    def with_that_river(lesson, hand):
        deck, river = stacked(lesson, hand), 2 * len(lesson.players) + 4
        return tuple({deck[river]: secret, secret: deck[river]}.get(card, card) for card in deck)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lessons, "_stacked_deck", with_that_river)
        ui.open(LessonScene)


FRIEND = SeatConfig(1, "Ann", human=True), SeatConfig(3, "Bob", human=True)
SCENES = {
    "cash game": partial(at_a_table, "nolimit", RIVER),
    "showdown": partial(at_a_table, "nolimit", HOLE_CARD),
    "stud": partial(at_a_table, "stud", SEVENTH_STREET, stack=3, seats=2),
    "all in at stud": partial(at_a_table, "stud8", SEVENTH_STREET, stack=3, seats=2),
    "tournament": partial(at_a_table, "tournament", RIVER),
    "last two of a tournament": partial(at_a_table, "tournament", RIVER, seats=2),
    "friends in a tournament": partial(at_a_table, "tournament", RIVER, players=FRIEND),
    "ladder": partial(at_a_table, "nolimit", RIVER, ladder=load_table("nolimit").ladder),
    "career": in_a_career,
    "practice": in_practice,
    "drill": in_a_drill,
    "lesson": in_a_lesson,
    "replayer": in_the_replayer,
}


@pytest.fixture
def faces_drawn(monkeypatch, jobs_awaited):
    pose, face, faces = Tween.pose, Peel.face, set()

    def noted_pose(tween, now):
        faces.add(getattr((posed := pose(tween, now)).look, "card", None))
        return posed

    def noted_face(peel, canvas):
        faces.add(peel.card)
        return face(peel, canvas)

    monkeypatch.setattr(Peel, "face", noted_face)
    monkeypatch.setattr(Tween, "pose", noted_pose)
    monkeypatch.setattr(DeckCommitment, "short", "sealed")  # it is meant to differ with the deck
    monkeypatch.setattr(Session, "thinking", lambda s: partial(Decision, policy(s.options), {}))
    return faces


def next_keys(scene, has_looked_round):
    """Play on; and once the session knows the result, look wherever it might be told."""
    report = scene.report()
    if report.get("waiting"):
        return ["Enter"]
    if not isinstance(scene, TableScene):
        return []
    if report["phase"] == "your_turn" and report["ready"]:
        return ["C" if report["to_act"] == YOU else "F"]
    if scene.session.hand is None and not has_looked_round:
        pause = ["Esc", "Esc"] * scene.session.holds_the_table
        return [*pause, "F1", "Left", "Esc", "W", "L", "I", "I", "V", "K", "N", "S", "Ctrl"]
    return []


def watch(opening, secret, faces):
    """All that is seen and heard until the secret card's face is drawn, or the scene is over."""
    ui, log, has_looked_round = Driver(), [], False
    faces.clear()
    ui.app.audio.play = ui.app.audio.swell = log.append
    ui.app.change_settings(choose_pace(ui.app.settings, "Fast") | {"play.win_chance": True})

    def note():
        log.append((ui.text, *ui.labels, zlib.crc32(ui.app.canvas.surface.get_buffer())))

    try:
        opening(ui, secret)
        scene = ui.app.scene
        for _ in range(600):
            ui.wait(FRAME, FRAME)
            if secret in faces:
                return log
            note()
            if ui.app.scene is not scene:  # a drill ends with the coach
                return log
            for key in next_keys(scene, has_looked_round):
                has_looked_round |= key == "F1"
                if key == "Ctrl":
                    ui.send(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=0, unicode="")
                else:
                    ui.press(key)
                note()
        raise AssertionError(f"the card was never shown: {scene.report()}")
    finally:
        ui.app.close()


@pytest.fixture
def watch_both(faces_drawn, monkeypatch, tmp_path):
    def logs_of(scene):
        for secret in HARMLESS, DEADLY:
            monkeypatch.setenv("BRASSBUTTON_HOME", str(tmp_path / str(secret)))
            yield watch(SCENES[scene], secret, faces_drawn)

    return logs_of


@pytest.mark.parametrize("scene", SCENES)
def test_two_deals_look_and_sound_alike_until_they_are_seen_to_differ(scene, watch_both):
    winning, losing = watch_both(scene)
    for won, lost in zip(winning, losing, strict=True):
        assert won == lost
    assert len(set(winning)) > 5


def test_a_table_that_read_the_room_too_soon_would_be_caught(watch_both, monkeypatch):
    monkeypatch.setattr(Controller, "_is_ahead", False)
    winning, losing = watch_both("tournament")
    assert any(won != lost for won, lost in zip(winning, losing, strict=False))


@pytest.mark.parametrize("scene", ["last two of a tournament", "all in at stud"])
def test_while_the_last_card_is_peeled_nothing_else_tells_what_it_is(
    scene, watch_both, monkeypatch
):
    """With the card itself left undrawn, the chances, outs, faces and sounds must all wait."""
    peeled = []
    monkeypatch.setattr(Peel, "draw", lambda peel, *_, **__: peeled.append(peel.turned))
    winning, losing = watch_both(scene)
    assert winning == losing
    assert max(peeled) > 0.5
    assert any("to dodge" in seen[0] for seen in winning if isinstance(seen, tuple))


def test_no_scene_that_shows_a_hand_is_left_out():
    watched = {TableScene, PracticeScene, SpotScene, LessonScene, Replayer}
    watched |= {CareerTable, RoomLesson}  # the second is played as a lesson is
    watched |= {SpotDrill, ArcadeTable, CardReading}  # dealt no card but those on show
    assert {kind for kind in scene_classes() if issubclass(kind, TablePage)} - {
        TablePage
    } == watched
