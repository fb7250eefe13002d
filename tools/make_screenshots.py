"""Make the manual's pictures and the README's film: `python -m tools.make_screenshots [NAME...]`.

Decks are stacked and moves are scripted; the rest is the game. It runs unseen, on a clock that
moves with the pictures, so a busy machine drops no frame.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

import pygame
from PIL import Image

from game.career.goals import award_star, open_the_road
from game.career.road import Star, road
from game.career.slots import CareerSlot
from game.jobs import wait_for_all
from game.players.lineup import player_named
from game.players.player import Decision
from game.room.table import SeatConfig
from game.room.table_files import load_table
from game.room.talk import Standing
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.view import LegalActions
from game.session.session import Session
from game.storage.games import SavedGame
from game.storage.trophies import take_unannounced
from game.study.arcade.records import ArcadeRecords
from game.ui.app import App
from game.ui.drawing.box import DESIGN_SIZE
from game.ui.routes import Route
from game.ui.scenes.arcade.run import ArcadeTable
from game.ui.scenes.coach.talk import talk_about
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from tools.driver import ROOT
from tools.staged_hands import YOU, room_with, stacked_deck
from tools.stress.unseen import UnseenWindow, scratch_home

FOLDER = ROOT / "docs" / "images"
LARGEST_STILL, LARGEST_FILM = 200_000, 4_500_000  # bytes
STILL_QUALITY = 85
FILM = "playing"
FILM_SIZE = 960, 540
FRAME_MS = 60
GREETING, YOUR_THOUGHT, LAST_LOOK = 2.2, 0.6, 3.2  # seconds
FIRST_LOOK_MS = 700
ENCODING: dict[str, Any] = {"save_all": True, "quality": 80, "kmax": 0}  # no key frames
SETTINGS = {
    "delays.deal_ms": 50,
    "delays.think_ms": 300,
    "delays.pause_ms": 170,
    "play.coach": "off",
}

RIVAL, RIVALS_SEAT = "Tex", 1
HANDS, BOARD, STACKS = ("Ah Kh", "Qs Qd"), "Qh 9h 4c Js 7h", (200, 340)
OPENING_RAISE, FLOP_BET = 6, 9
ANSWERS_IN_A_ROW = 6
HANDS_OF_HISTORY = 10  # at least: enough to fill the list


def choose(options: LegalActions) -> PlayerAction:
    """He raises and you call. On the flop you check to him, and call when he moves in."""
    if options.seat not in (YOU, RIVALS_SEAT):
        return Fold(options.seat)
    if options.seat == RIVALS_SEAT and options.max_raise_to:
        return RaiseTo(options.seat, 30 if options.to_call else options.max_raise_to)
    return CheckOrCall(options.seat)


class ScriptedSession(Session):
    def thinking(self) -> Callable[[], Decision]:
        assert self.options
        return partial(Decision, choose(self.options), {})


@contextmanager
def new_window() -> Iterator[UnseenWindow]:
    with scratch_home():
        window = UnseenWindow()
        with closing(window.app):
            window.app.change_settings(SETTINGS)
            yield window


def step(window: UnseenWindow, seconds: float) -> None:
    take_unannounced(window.app.database)  # or a first pot's trophy would cover the top bar
    wait_for_all()
    window.frame(seconds=seconds)


def settle(window: UnseenWindow, seconds: float = 3) -> None:
    for _ in range(round(2 * seconds)):
        step(window, 0.5)


def picture_of(app: App) -> Image.Image:
    return Image.frombytes("RGB", DESIGN_SIZE, pygame.image.tobytes(app.canvas.surface, "RGB"))


@contextmanager
def staged_session(app: App) -> Iterator[Session]:
    """Before the deal of your hand against the rival."""
    room = room_with("nolimit", STACKS, players=(SeatConfig(RIVALS_SEAT + 1, RIVAL),))
    deck = stacked_deck(room, HANDS, BOARD, choose)
    with mock.patch("game.room.dealer.shuffled_deck", return_value=deck):
        yield ScriptedSession(app.database, room.table.name, SavedGame(room))


# The film


def film(window: UnseenWindow) -> Iterator[tuple[Image.Image, str]]:
    """Each frame, with the name of the big moment that is playing."""

    def roll(seconds: float) -> Iterator[tuple[Image.Image, str]]:
        for _ in range(max(1, round(1000 * seconds / FRAME_MS))):
            step(window, FRAME_MS / 1000)
            picture = picture_of(window.app).resize(FILM_SIZE, Image.Resampling.BICUBIC)
            yield picture, scene.playback.moments.name

    with staged_session(window.app) as session:
        window.app.push(scene := TableScene(window.app, session))
        for _ in roll(1):  # while everyone sits down
            pass
        scene.regulars.greet({RIVAL: Standing.FIRST_MEETING})
        yield from roll(GREETING)
        session.deal()
        yield from roll(0)
        while scene.controller.phase is not TablePhase.RESULT:
            yield from roll(0)
            if scene.report()["phase"] is TablePhase.YOUR_TURN:
                yield from roll(YOUR_THOUGHT)
                scene.act(CheckOrCall(YOU))
        yield from roll(LAST_LOOK)


def save_film(window: UnseenWindow, file: Path) -> None:
    pictures, moments = zip(*film(window), strict=True)
    # The win comes first too, for readers who see only the first frame.
    cover = pictures[moments.index("huge win") + 1000 // FRAME_MS]
    lengths = [FIRST_LOOK_MS, *[FRAME_MS] * len(pictures)]
    cover.save(file, append_images=pictures, duration=lengths, **ENCODING)


# The stills. Each brings the window to the moment of its picture.


def menu(window: UnseenWindow) -> None:
    """A new window opens on it."""


def facing_a_bet(app: App) -> Session:
    """The film's hand, with an ordinary raise and an ordinary bet on the flop."""
    with staged_session(app) as session:
        session.deal()
    while (hand := session.hand) and (options := session.options):
        if options.seat == RIVALS_SEAT:
            session.act(RaiseTo(RIVALS_SEAT, FLOP_BET if hand.street else OPENING_RAISE))
        elif hand.street and options.to_call:
            break
        else:
            session.act(choose(options))
    return session


def table(window: UnseenWindow) -> None:
    window.app.push(TableScene(window.app, facing_a_bet(window.app)))


def coach(window: UnseenWindow) -> None:
    """You have folded the nut flush draw."""
    session = facing_a_bet(window.app)
    window.app.push(TableScene(window.app, session))
    settle(window)
    talk_about(window.app, session, Fold(YOU))


def strategy(window: UnseenWindow) -> None:
    with closing(facing_a_bet(window.app)) as session:
        decision = session.decision_point
    window.app.open(Route.STRATEGY_AT, decision.view, decision.facts)


def career(window: UnseenWindow) -> None:
    """Two rooms are behind you."""
    slot = CareerSlot(window.app.database, 1)
    slot.start(window.app.settings.name, seed=1)
    with slot.changing() as (progress, _):
        for stop in road().stops[:2]:
            for star in Star:
                award_star(progress, stop, star)
            open_the_road(progress)
        progress.news.clear()
    window.app.open(Route.CAREER)


def arcade(window: UnseenWindow) -> None:
    """A combo is under way, and the next hand has just been dealt."""
    window.app.push(scene := ArcadeTable(window.app, ArcadeRecords(window.app.database, seed=1)))
    while not (scene.is_asking and scene.run.combo == ANSWERS_IN_A_ROW):
        if scene.is_asking and scene.run.puzzle:
            scene.answer(next(each for each in scene.run.puzzle.options if each.is_right))
        step(window, 1)


def history(window: UnseenWindow) -> None:
    """A house player has played in your seat, and got up after a win."""
    database, stand_in = window.app.database, player_named("loose")
    with closing(Session.start(database, load_table("california"), buy_in=300, seed=1)) as session:
        (you,), has_won = session.room.humans, False
        while not (has_won and session.room.hands_played >= HANDS_OF_HISTORY):
            before = session.room[you].stack
            session.deal()
            while session.options:
                is_yours, decision = session.human_to_act, session.decision_point
                session.act(stand_in.decide(decision) if is_yours else session.thinking()())
            has_won = session.room[you].stack > before
    window.app.open(Route.HISTORY)


STILLS = {each.__name__: each for each in (menu, table, coach, strategy, career, arcade, history)}


def make(name: str) -> None:
    file, limit = FOLDER / f"{name}.webp", LARGEST_FILM if name == FILM else LARGEST_STILL
    with new_window() as window:
        if name == FILM:
            save_film(window, file)
        else:
            STILLS[name](window)
            settle(window)
            picture_of(window.app).save(file, quality=STILL_QUALITY)
    size = file.stat().st_size
    print(f"{file.name}: {size:,} bytes")
    if size > limit:
        raise SystemExit(f"That is over the limit of {limit:,}.")


def main() -> None:
    names = [*STILLS, FILM]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(names)}")
    wanted = parser.parse_args().names or names
    if unknown := set(wanted) - set(names):
        parser.error(f"there is no picture called {', '.join(sorted(unknown))}")
    for name in wanted:
        make(name)


if __name__ == "__main__":
    main()
