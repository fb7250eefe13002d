"""Thousands of hands in one window: memory must stay flat, and frames as quick as at first.

It plays the eleven-seat table at the Instant pace by the keyboard, with bust opponents replaced so
that the game cannot end. A frame's time is the processor time of the drawing thread.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import psutil
import pygame
from msgspec import structs

from game.engine.warmup import Warmup
from game.room.table_files import load_table
from game.sitting.sitting import Sitting
from game.ui.scenes.play.flow import Phase
from game.ui.scenes.play.scene import TableScene
from tools.trials.unseen import UnseenWindow, keystroke, scratch_home

MIB = 2**20
STRETCHES = 10
MOST_MEMORY = 300 * MIB
MOST_GROWTH = 10 * MIB  # after the first stretch, in which the caches fill
MOST_SLOWING = 1.25


@dataclass(frozen=True)
class Stretch:
    hands: int
    memory: int
    frame_ms: float


def run(hands: int, seed: int) -> Iterator[Stretch]:
    rng, shipped = Random(seed), load_table("california")
    table = structs.replace(shipped, house=structs.replace(shipped.house, when_broke="replaced"))
    with scratch_home():
        window = UnseenWindow()
        app = window.app
        app.warmup = Warmup()
        app.warmup.job.result()
        app.change_settings({f"delays.{kind}_ms": 0 for kind in ("deal", "think", "pause")})
        app.push(scene := TableScene(app, Sitting.start(app.database, table, seed=seed)))
        for stretch in range(1, STRETCHES + 1):
            frames = []
            while scene.sitting.room.hands_played < hands * stretch // STRETCHES:
                began, drawn = time.thread_time(), app.frames
                window.frame(_next_key(scene, rng), 0.25)
                if app.frames > drawn:
                    frames.append(1000 * (time.thread_time() - began))
            assert scene.sitting.room.chips_balance
            memory = psutil.Process().memory_info().rss
            yield Stretch(scene.sitting.room.hands_played, memory, statistics.median(frames))
        app.close()


def _next_key(scene: TableScene, rng: Random) -> Iterator[pygame.Event]:
    options = scene.sitting.options
    if scene.flow.phase is Phase.YOUR_TURN and options and options.to_call and rng.random() < 0.6:
        yield from keystroke(pygame.K_f, "f")
    elif scene.flow.phase is not Phase.PLAYING:
        yield from keystroke(pygame.K_RETURN)


def faults(stretches: list[Stretch]) -> Iterator[str]:
    first, last = stretches[0], stretches[-1]
    if max(stretch.memory for stretch in stretches) > MOST_MEMORY:
        yield f"Memory went over {MOST_MEMORY // MIB} MiB."
    if last.memory - first.memory > MOST_GROWTH:
        yield f"Memory grew by {(last.memory - first.memory) / MIB:.0f} MiB."
    if last.frame_ms > MOST_SLOWING * first.frame_ms:
        yield f"Frames slowed from {first.frame_ms:.1f} to {last.frame_ms:.1f} ms."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    stretches = []
    for stretch in run(options.hands, options.seed):
        stretches.append(stretch)
        figures = f"{stretch.memory / MIB:.0f} MiB, median frame {stretch.frame_ms:.1f} ms"
        print(f"{stretch.hands:,} hands: {figures}", flush=True)
    found = list(faults(stretches))
    print(*found or ["Memory stayed flat, and frames as quick."], sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
