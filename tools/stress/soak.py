"""Thousands of hands in one window: memory must stay flat, and frames as quick as at first.

It plays the eleven-seat table at the Instant pace by the keyboard, with bust opponents replaced so
that the game cannot end. Each frame plays on to a turn or a result, however busy the machine is.
The main thread's processor time is counted in yardsticks, a fixed piece of work done between the
frames, and like is compared with like: drawing a turn, drawing a result, and all else per action.

Then a new process goes round every screen, lap after lap, from a veteran's folder. Wherever there
is a table it plays a little by gamepad. Memory must stay flat there too.

Memory is read with the program's allocator settings, and with no help from the garbage collector.
"""

import argparse
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random
from unittest import mock

import psutil
import pygame
from msgspec import structs

from game.engine.warmup import Warmup
from game.jobs import processes, wait_for_all
from game.players.player import Decision
from game.room.table_files import load_table
from game.rules.moves import PlayerAction
from game.session.session import Session
from game.ui.gamepad import Pad
from game.ui.scenes.play import controller
from game.ui.scenes.play.controller import TablePhase
from game.ui.scenes.play.scene import TableScene
from game.ui.shell.launch import keep_memory_compact
from game.ui.table.page import TablePage
from tools.benchmarks.window import MIB, MOST_MEMORY
from tools.stress.monkey.places import Place, scenes_to_visit
from tools.stress.unseen import UnseenWindow, keystroke, make_a_veteran, push, scratch_home

STRETCHES = 10
MOST_GROWTH = 10 * MIB  # after the first stretch, in which the caches fill
MOST_SLOWING = 1.25
_TURNS_AT_A_TABLE = 24
_DRAWN = {TablePhase.YOUR_TURN: "drawing a turn", TablePhase.RESULT: "drawing a result"}


@dataclass(frozen=True)
class Stretch:
    hands: int
    memory: int
    costs: dict[str, float]  # in yardsticks
    yardstick_ms: float = 1


def run(hands: int, seed: int) -> Iterator[Stretch]:
    rng, shipped = Random(seed), load_table("california")
    table = structs.replace(shipped, house=structs.replace(shipped.house, when_broke="replaced"))
    with (
        scratch_home(),
        mock.patch.object(controller, "_FRAME_BUDGET", 60),
        closing((window := UnseenWindow()).app) as app,
    ):
        app.warmup = Warmup()
        app.warmup.job.result()
        app.change_settings({f"delays.{kind}_ms": 0 for kind in ("deal", "think", "pause")})
        app.push(scene := TableScene(app, Session.start(app.database, table, seed=seed)))
        for stretch in range(1, STRETCHES + 1):
            yield _play_until(hands * stretch // STRETCHES, window, scene, rng)
            assert scene.session.room.chips_balance


def _play_until(hands: int, window: UnseenWindow, scene: TableScene, rng: Random) -> Stretch:
    drawing: dict[str, list[float]] = defaultdict(list)
    draw, act = window.app._draw, scene.session.act
    yardsticks, in_all, actions = [], 0.0, 0
    paper = pygame.Surface((320, 320), pygame.SRCALPHA)

    def draw_timed() -> None:
        drawing[_DRAWN.get(scene.controller.phase, "")].append(_seconds(draw))

    def act_counted(choice: PlayerAction | Decision) -> object:
        nonlocal actions
        actions += 1
        return act(choice)

    with (
        mock.patch.object(window.app, "_draw", draw_timed),
        mock.patch.object(scene.session, "act", act_counted),
    ):
        while scene.session.room.hands_played < hands:
            in_all += _seconds(partial(window.frame, _next_key(scene, rng), 0.25))
            yardsticks.append(_seconds(partial(_yardstick, paper)))
    unit = statistics.median(yardsticks) or 1e-3  # some systems' clocks are coarse
    costs = {what: statistics.median(times) / unit for what, times in drawing.items() if what}
    # A mean, so that what is done only now and then, such as storing a hand, counts in full.
    the_rest = in_all - sum(map(sum, drawing.values()))
    costs["an action"] = the_rest / actions / (statistics.fmean(yardsticks) or unit)
    return Stretch(scene.session.room.hands_played, _memory_at_rest(), costs, 1000 * unit)


def _memory_at_rest() -> int:
    """The tables of a solve that is under way have a limit of their own, in the bench."""
    wait_for_all()
    return int(psutil.Process().memory_info().rss)


def _seconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began


def _yardstick(paper: pygame.Surface) -> None:
    """Python and pixels, like a frame. It keeps no objects, so a grown heap cannot slow it."""
    for number in range(3000):
        f"{number:,}".upper()
    paper.fill((1, 1, 1, 1), special_flags=pygame.BLEND_RGBA_ADD)


def _next_key(scene: TableScene, rng: Random) -> Iterator[pygame.Event]:
    options = scene.session.options
    if (
        scene.controller.phase is TablePhase.YOUR_TURN
        and options
        and options.to_call
        and rng.random() < 0.6
    ):
        yield from keystroke(pygame.K_f, "f")
    elif scene.controller.phase is not TablePhase.PLAYING:
        yield from keystroke(pygame.K_RETURN)


def memory_after_each(laps: int) -> Iterator[int]:
    with scratch_home() as home:
        make_a_veteran(home)
        with closing((window := UnseenWindow()).app):
            Warmup().job.result()
            for _ in range(laps):
                for place in scenes_to_visit().values():
                    _look_in(window, place)
                yield _memory_at_rest()


def _look_in(window: UnseenWindow, place: Place) -> None:
    app = window.app
    place.go(app)
    window.frame()
    scene = app.scene
    for _ in range(_TURNS_AT_A_TABLE if isinstance(scene, TablePage) else 0):
        if app.scene is scene:
            window.frame(push(Pad.RIGHT, Pad.A), 0.25)
    while len(app.scenes) > 1:
        app.pop()
    wait_for_all()
    window.frame(seconds=0.25)


def lap_faults(memory: Sequence[int]) -> Iterator[str]:
    """The caches fill in the first half of the laps."""
    if max(memory) > MOST_MEMORY * MIB:
        yield f"Memory went over {MOST_MEMORY} MiB on a lap of the screens."
    if (growth := memory[-1] - max(memory[: (len(memory) + 1) // 2])) > MOST_GROWTH:
        yield f"Memory grew by {growth / MIB:.0f} MiB over the later laps of the screens."


def faults(stretches: Sequence[Stretch]) -> Iterator[str]:
    first, last = stretches[0], stretches[-1]
    if max(stretch.memory for stretch in stretches) > MOST_MEMORY * MIB:
        yield f"Memory went over {MOST_MEMORY} MiB."
    if last.memory - first.memory > MOST_GROWTH:
        yield f"Memory grew by {(last.memory - first.memory) / MIB:.0f} MiB."
    for what, cost in last.costs.items():
        at_first = min(early.costs[what] for early in stretches[:2])  # the first has cold caches
        if cost > MOST_SLOWING * at_first:
            yield f"{what.capitalize()} slowed from {at_first:.2f} to {cost:.2f} yardsticks."


def _soak_a_table(hands: int, seed: int) -> list[str]:
    keep_memory_compact()
    stretches = []
    for stretch in run(hands, seed):
        stretches.append(stretch)
        costs = ", ".join(f"{what} {cost:.2f}" for what, cost in sorted(stretch.costs.items()))
        costs += f" yardsticks of {stretch.yardstick_ms:.2f} ms"
        print(f"{stretch.hands:,} hands: {stretch.memory / MIB:.0f} MiB; {costs}", flush=True)
    return list(faults(stretches))


def _soak_the_screens(laps: int) -> list[str]:
    keep_memory_compact()
    memory = []
    for lap, used in enumerate(memory_after_each(laps), 1):
        memory.append(used)
        print(f"Lap {lap} of the screens: {used / MIB:.0f} MiB", flush=True)
    return list(lap_faults(memory))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000, help="0 for none")
    parser.add_argument("--laps", type=int, default=8, help="of every screen")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if 0 < options.hands < STRETCHES:
        parser.error(f"--hands must be 0, or at least {STRETCHES}")
    found = _soak_a_table(options.hands, options.seed) if options.hands else []
    if options.laps:
        with processes(1) as fresh:  # the program never has a second window's leavings
            found += fresh.submit(_soak_the_screens, options.laps).result()
    print(*found or ["Memory stayed flat, and frames as quick."], sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
