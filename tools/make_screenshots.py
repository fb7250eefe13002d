"""Film one hand for the README: `python -m tools.make_screenshots`.

The deck is stacked and the moves are scripted; the rest is the game. It runs unseen, on a clock
that moves with the film, so a busy machine drops no frame.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Any
from unittest import mock

import pygame
from PIL import Image

from game.jobs import wait_for_all
from game.players.player import Decision
from game.room.table import SeatConfig
from game.room.talk import Standing
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.view import LegalActions
from game.session.session import Session
from game.storage.games import SavedGame
from game.storage.trophies import take_unannounced
from game.ui.drawing.box import DESIGN_SIZE
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from tools.driver import ROOT
from tools.staged_hands import YOU, room_with, stacked_deck
from tools.stress.unseen import UnseenWindow, scratch_home

FILM = ROOT / "docs" / "images" / "playing.webp"
LARGEST_FILM = 4_500_000  # bytes
SIZE = 960, 540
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


def film() -> Iterator[tuple[Image.Image, str]]:
    """Each frame, with the name of the big moment that is playing."""
    window = UnseenWindow()
    app = window.app
    app.change_settings(SETTINGS)
    room = room_with("nolimit", STACKS, players=(SeatConfig(RIVALS_SEAT + 1, RIVAL),))
    deck = stacked_deck(room, HANDS, BOARD, choose)
    session = ScriptedSession(app.database, room.table.name, SavedGame(room))
    app.push(table := TableScene(app, session))

    def roll(seconds: float) -> Iterator[tuple[Image.Image, str]]:
        for _ in range(max(1, round(1000 * seconds / FRAME_MS))):
            take_unannounced(app.database)  # or a first pot's trophy would cover the top bar
            wait_for_all()
            window.frame(seconds=FRAME_MS / 1000)
            pixels = pygame.image.tobytes(app.canvas.surface, "RGB")
            picture = Image.frombytes("RGB", DESIGN_SIZE, pixels)
            yield picture.resize(SIZE, Image.Resampling.BICUBIC), table.playback.moments.name

    with closing(app), mock.patch("game.room.dealer.shuffled_deck", return_value=deck):
        for _ in roll(1):  # while everyone sits down
            pass
        table.regulars.greet({RIVAL: Standing.FIRST_MEETING})
        yield from roll(GREETING)
        session.deal()
        yield from roll(0)
        while table.controller.phase is not TablePhase.RESULT:
            yield from roll(0)
            if table.report()["phase"] is TablePhase.YOUR_TURN:
                yield from roll(YOUR_THOUGHT)
                table.act(CheckOrCall(YOU))
        yield from roll(LAST_LOOK)


def main() -> None:
    with scratch_home():
        pictures, moments = zip(*film(), strict=True)
    # The win comes first too, for readers who see only the first frame.
    cover = pictures[moments.index("huge win") + 1000 // FRAME_MS]
    lengths = [FIRST_LOOK_MS, *[FRAME_MS] * len(pictures)]
    cover.save(FILM, append_images=pictures, duration=lengths, **ENCODING)
    size = FILM.stat().st_size
    print(f"{sum(lengths) / 1000:.0f} s in {size:,} bytes")
    if size > LARGEST_FILM:
        raise SystemExit(f"That is over the limit of {LARGEST_FILM:,}.")


if __name__ == "__main__":
    main()
