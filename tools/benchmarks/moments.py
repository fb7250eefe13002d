"""The big moments, in the real window on a virtual screen at 1920x1080, at the Normal pace.

Three hands with stacked decks bring them about: an all-in won with a royal flush; one that knocks
out two players, and the title card that follows; and one that wins a tournament, with its ceremony.
A frame counts if the scene reports that a moment is playing. Its time is the drawing thread's CPU
time, putting the frame on the screen included.
"""

import os
import statistics
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

import psutil

from game.storage.database import Database
from game.storage.games import save_game
from tools.driver import GameWindow, virtual_screen
from tools.figure import Figure
from tools.scripted_player import ScriptedPlayer
from tools.staged_hands import StagedHand, all_in

MIB = 2**20
SETTLING_SECONDS = 8  # for the kernels to load
_THREE_HANDS, _BOARD = ("Ah Kh", "Qs Qd", "8c 8d"), "Qh 9h 4c Js 7h"


def staged_hands() -> Iterator[tuple[StagedHand, str]]:
    """Each with the last moment that it leads to."""
    yield all_in("nolimit", _THREE_HANDS[:2], "Qh Jh 4c 2s Th", (200, 300)), "rare win"
    yield all_in("tournament", _THREE_HANDS, _BOARD, (50, 50, 50), seats=5), "title card"
    yield all_in("tournament", _THREE_HANDS, _BOARD, (50, 50, 50), seats=3), "ceremony"


def figures() -> Iterator[Figure]:
    frames: list[float] = []
    memory = 0
    for hand, last_moment in staged_hands():
        with at_the_last_call(hand) as game:
            time.sleep(SETTLING_SECONDS)
            for _ in watch(game, last_moment):
                memory = max(memory, psutil.Process(game.process.pid).memory_info().rss)
            frames += (
                new["cpu_ms"]
                for old, new in pairwise(game.reports)
                if new["frame"] > old["frame"] and new["state"].get("moment")
            )
    yield Figure(f"Median of {len(frames):,} frames", statistics.median(frames), "ms")
    yield Figure("99% of frames", statistics.quantiles(frames, n=100)[-1], "ms", at_most=16)
    yield Figure("Peak memory", memory / MIB, "MiB", at_most=350)


@contextmanager
def at_the_last_call(hand: StagedHand) -> Iterator[GameWindow]:
    with closing(Database()) as database:
        save_game(database, hand.game)
    home, table = Path(os.environ["BRASSBUTTON_HOME"]), hand.game.room.table.name
    with (
        virtual_screen(2560, 1440) as display,
        GameWindow(display, home, "play", table, "--resume") as game,
    ):
        ScriptedPlayer(game).wait_for_table()
        yield game


def watch(game: GameWindow, last_moment: str) -> Iterator[str]:
    """Call, and give the name of the moment that is playing, a few times a second."""
    you, has_dealt = ScriptedPlayer(game), False
    you.call()
    while True:
        state = game.state
        moment = state.get("moment", "")
        if not moment and any(r["state"].get("moment") == last_moment for r in game.reports):
            return
        if last_moment == "title card" and not (moment or has_dealt) and game.find("Deal"):
            you.wait_for_table()
            you.deal()
            has_dealt = True
        yield moment
        time.sleep(0.25)
