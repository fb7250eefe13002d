"""The real window on a virtual screen at 1920x1080. A first start has no compiled kernels.

Frames are those of the eleven-seat table at the Normal pace, from a first start until the kernels
are compiled and three hands are called down. Their time is the drawing thread's CPU time, putting
the frame on the screen included; big moments have figures of their own. Waiting is measured once
solves have finished, with music and the venue's motion, and then out of focus. Then, in a later
start, each main screen is opened for the first time and left again. It is timed from outside, from
sending the key to the end of the fade. Memory is the game's own process; a first start also runs
the compiler, once, in a second one.
"""

import compileall
import os
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil

from game.jobs import Job, Progress
from tools.driver import ROOT, GameWindow, opened
from tools.figure import Figure
from tools.scripted_player import ScriptedPlayer

MIB = 2**20
MOST_MEMORY = 350  # MiB
MOST_FOR_A_SOLVE = 400  # MiB more, while one runs
IDLE_SECONDS = 10
LONGEST_SOLVE = 120  # seconds
BUSY = 25  # per cent of a core
HANDS_CALLED = 3
HANDS_FOLDED = 8
READING_SECONDS = 3  # spent on the menu
LOOKING_SECONDS = 0.7  # and on each screen
DEEP_HEADS_UP = """game = "holdem"
betting = "no-limit"
seats = 2
buy_in = { default = 1000, house = 1000 }
"""
TOUR = (  # each key, and the screen that it opens
    *(("g", "Guide"), ("Escape", "Menu"), ("t", "TrainerScene"), ("Escape", "Menu")),
    *(("a", "AdvisorScene"), ("Escape", "Menu"), ("s", "SettingsScene"), ("Escape", "Menu")),
    *(("u", "SetupFromMenu"), ("Escape", "Menu"), ("l", "LessonScene"), ("Escape", "Menu")),
    *(("1", "BuyInScene"), ("Return", "TableScene"), ("F1", "Help"), ("Escape", "TableScene")),
)
LOOKING_BACK = (
    *(("h", "HistoryScene"), ("Return", "Replayer"), ("Escape", "HistoryScene")),
    *(("s", "StatisticsScene"), ("t", "TrophyScene"), ("Escape", "Menu")),
)


def figures() -> Iterator[Figure]:
    compileall.compile_dir(ROOT / "game", quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "XDG_CACHE_HOME": cache}
        with opened(large=True, environment=environment) as game:
            yield Figure("Menu up, first start", game.seconds_to_first_frame, "s", at_most=1)
        with opened("play", "--seed", "1", large=True, environment=environment) as game:
            yield from _playing(game)
        with opened(large=True, environment=environment) as game:
            yield Figure("Menu up, later starts", game.seconds_to_first_frame, "s", at_most=1)
        with opened(large=True, environment=environment) as game:
            yield from openings(game)
        skipping = '[play]\nafter_fold = "skip"\n'
        with opened("play", "--seed", "1", settings=skipping, environment=environment) as game:
            yield _fold_to_result(game)
        yield from solving(environment)


def _playing(game: GameWindow) -> Iterator[Figure]:
    you, process = ScriptedPlayer(game), psutil.Process(game.process.pid)
    memory = _MemoryWatch(process)
    you.sit_down()
    while you.finish_hand()["hand"] < HANDS_CALLED or _is_compiling(process):
        you.deal()
    yield from _frames(game)

    while you.wait_for_table()["phase"] != "your_turn":
        you.deal()
    memory.job.cancel()
    _wait_for_solves(process)
    yield Figure("Waiting for you", process.cpu_percent(IDLE_SECONDS), "% of a core", at_most=6)
    game.blur()
    time.sleep(2)  # for the music to fade
    yield Figure("Out of focus", process.cpu_percent(IDLE_SECONDS), "% of a core", at_most=2)
    yield Figure("Peak memory", memory.peak / MIB, "MiB", at_most=MOST_MEMORY)


def _frames(game: GameWindow) -> Iterator[Figure]:
    in_play = [
        new["cpu_ms"]
        for old, new in pairwise(game.reports)
        if new["frame"] > old["frame"]
        and old["scene"] == new["scene"] == "TableScene"
        and not old["fading"]
        and not new["state"]["moment"]
    ]
    yield Figure(f"Median of {len(in_play):,} frames in play", statistics.median(in_play), "ms")
    yield Figure("99% of frames in play", statistics.quantiles(in_play, n=100)[-1], "ms", at_most=8)


def openings(game: GameWindow) -> Iterator[Figure]:
    time.sleep(READING_SECONDS)
    waits = _tour(game, TOUR)
    ScriptedPlayer(game).finish_hand()
    waits += _tour(game, (("q", "Standings"), ("Escape", "Menu"), *LOOKING_BACK))
    typical = statistics.median(seconds for seconds, _ in waits)
    yield Figure(f"From a key to the finished screen, median of {len(waits)}", 1000 * typical, "ms")
    seconds, scene = max(waits)
    yield Figure(f"The slowest of them ({scene})", 1000 * seconds, "ms", at_most=150)
    memory = psutil.Process(game.process.pid).memory_info().rss
    yield Figure("Memory after all those screens", memory / MIB, "MiB", at_most=MOST_MEMORY)


def _tour(game: GameWindow, stops: Iterable[tuple[str, str]]) -> list[tuple[float, str]]:
    waits = []
    for key, scene in stops:
        before, sent = len(game.reports), time.time()
        game.start_pressing(key)
        time.sleep(LOOKING_SECONDS)  # without polling, which would take a core from the game
        game.wait_for(scene)
        finished = (r for r in game.reports[before:] if r["scene"] == scene and not r["fading"])
        waits.append((next(finished)["time"] - sent, scene))
    return waits


def solving(environment: Mapping[str, str]) -> Iterator[Figure]:
    """Heads-up and deep, with no raise, the ranges are widest and the flop's solve is largest."""
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "deep.toml")
        table.write_text(DEEP_HEADS_UP, encoding="utf-8")
        with opened("play", str(table), "--seed", "1", large=True, environment=environment) as game:
            you, process = ScriptedPlayer(game), psutil.Process(game.process.pid)
            you.sit_down()
            _wait_for_solves(process)
            before, memory = process.memory_info().rss, _MemoryWatch(process)
            while not (state := you.wait_for_table())["board"] or state["phase"] != "your_turn":
                (you.call if state["phase"] == "your_turn" else you.deal)()
            _wait_for_solves(process)
            memory.job.cancel()
            taken, after = (memory.peak - before) / MIB, process.memory_info().rss / MIB
    yield Figure("Taken by a flop's solve at a table", taken, "MiB", at_most=MOST_FOR_A_SOLVE)
    yield Figure("Memory once it has finished", after, "MiB", at_most=MOST_MEMORY)


def _wait_for_solves(process: psutil.Process) -> None:
    time.sleep(2)  # for the last chips to come to rest
    deadline = time.monotonic() + LONGEST_SOLVE
    while process.cpu_percent(1) > BUSY and time.monotonic() < deadline:
        pass


def _is_compiling(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return any("--multiprocessing-fork" in child.cmdline() for child in process.children())
    return False


class _MemoryWatch:
    def __init__(self, process: psutil.Process) -> None:
        self._process = process
        self.peak = 0
        self.job = Job(self._watch)

    def _watch(self, progress: Progress) -> None:
        while True:
            progress.report(0)
            with suppress(psutil.Error):
                self.peak = max(self.peak, self._process.memory_info().rss)
            time.sleep(0.5)


def _fold_to_result(game: GameWindow) -> Figure:
    you = ScriptedPlayer(game)
    you.sit_down()
    waits: list[float] = []
    while len(waits) < HANDS_FOLDED:
        if you.wait_for_table()["phase"] == "result":
            you.deal()
        elif game.find("Check"):
            you.call()
        else:
            folded = time.monotonic()
            you.finish_hand(calling=False)
            waits.append(time.monotonic() - folded)
    name = f"From your fold until you can deal, with skip on (worst of {HANDS_FOLDED})"
    return Figure(name, max(waits), "s", at_most=1)
