"""The peer is postflop-solver, which cannot be installed beside us. Its times were recorded on
another machine, and are scaled by a job of pokerfast's that was timed there and is timed again in
this run. Both sides solve the same trees to 0.5% of the pot on one thread, in CPU seconds. Ours
include setting up and measuring the exploitability; the peer's leave out the measuring. Those
spots, the peer's values and its times are read from `../shared/data/solver-reference.json`, and
their figures are left out where that is missing.

A quick flop has two bets and an all-in raise, and one bet on later streets. It is timed on four
boards with about 500 combos a player. To judge its play, one player's flop strategy is held fixed
while all the rest is solved on every run-out; its loss is the mean over both players. The rivers
have 500 weighted combos a player, drawn at random on ten boards, and stacks of four pots.
"""

import json
import os
import time
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any

import numpy as np
from llvmlite.binding import get_host_cpu_features
from pokerfast import equity as pokerfast

from game.cards.card import FULL_DECK, parse_cards
from game.cards.range_reader import parse_range
from game.engine.cardsets import COMBO_SETS, Floats, card_set
from game.engine.solver.betting_tree import ALL_IN, RIVER_SIZES, ActionLine, BetSizes
from game.engine.solver.solution import QUICK, Effort, Solution, load_kernels, solve
from game.engine.solver.subgame import Subgame, combo_weights
from game.rules.setup import Chips
from tools.bench import SHARED_DATA
from tools.figure import Figure, best_seconds

REFERENCE = SHARED_DATA / "solver-reference.json"
YARDSTICK, YARDSTICK_SECONDS = (["22+,A2s+,KTs+,AJo+", "random"], "Kh7s2d"), 0.384
TREES = {
    "simple": BetSizes(),
    "rich": BetSizes(bets=(0.33, 0.75), raises=(0.6, ALL_IN)),
    "river_command": RIVER_SIZES,
}
HALF_PERCENT, CLOSELY = Effort(target=0.005), Effort(target=0.0004)
QUICK_SIZES = BetSizes(bets=(0.33, 0.75)), BetSizes()
QUICK_BOARDS = "Ks7h2d", "Th9h5c", "Jd8d4d", "8c8s3d"


def figures() -> Iterator[Figure]:
    load_kernels()
    if REFERENCE.exists():
        reference = json.loads(REFERENCE.read_text(encoding="utf-8"))
        yield from _against_the_peer(reference["spots"] + reference["other_trees"])
    if (os.cpu_count() or 1) > 1:
        yield _two_threads()
    yield from _quick_flops()
    rivers = [partial(solve, _random_river(seed), HALF_PERCENT, threads=1) for seed in range(10)]
    yield Figure("A river, the slowest", 1000 * max(map(_cpu_seconds, rivers)), "ms", at_most=100)


def _against_the_peer(spots: list[dict[str, Any]]) -> Iterator[Figure]:
    aim = 3 if get_host_cpu_features().get("avx512f") else 1.5
    flop_errors, other_errors = [], []
    for spot in spots:
        sizes = (TREES[spot["tree"]],)
        subgame = _subgame(spot["board"], spot["ranges"], spot["pot"], spot["stack"], sizes)
        street = spot["name"].partition("_")[0]
        if street != "river":
            scale = (
                _cpu_seconds(partial(pokerfast.equity, *YARDSTICK, threads=1)) / YARDSTICK_SECONDS
            )
            peer = scale * spot["peer_to_half_percent"]["cpu_seconds"]
            seconds, solution = min(
                (_timed(subgame) for _ in range(1 if street == "flop" else 3)), key=lambda r: r[0]
            )
            name = f"{spot['name'].replace('_', ' ').capitalize()} ({seconds:.2g} s)"
            yield Figure(f"{name}, against the peer", peer / seconds, "times", at_least=aim)
        if street == "flop":
            flop_errors.append(abs(solution.ev[0] - spot["ev"][0]))
        elif spot["exploitability"] < CLOSELY.target:  # or the peer's own value is too rough
            other_errors.append(abs(solve(subgame, CLOSELY).ev[0] - spot["ev"][0]))
    name = "EV against the peer's, the furthest of the"
    yield _share_of_pot(f"{name} rivers and turns, solved to 0.04%", max(other_errors), 0.05)
    yield _share_of_pot(f"{name} flops, solved to 0.5%", max(flop_errors), 0.2)


def _two_threads() -> Figure:
    """By the clock, with setting up."""
    flop = _subgame("Ks7h2d", ["12%", "18%"], 100, 400, (BetSizes(),))
    one, two = (partial(solve, flop, HALF_PERCENT, threads=threads) for threads in (1, 2))
    ratio = median(best_seconds(one, 1) / best_seconds(two, 1) for _ in range(3))
    return Figure("Two threads against one, on a flop", ratio, "times", at_least=1.7)


def _quick_flops() -> Iterator[Figure]:
    flops = [_subgame(board, ["45%", "40%"], 55, 975, QUICK_SIZES) for board in QUICK_BOARDS]
    slowest = max(_cpu_seconds(partial(solve, flop, QUICK, threads=1)) for flop in flops)
    yield Figure("A quick flop on one thread, the slowest", slowest, "s", at_most=0.5)
    tracemalloc.start()
    for flop in flops:
        solve(flop, QUICK)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    yield Figure("… the most memory taken", peak / 1e6, "MB", at_most=100)
    flop = _subgame("Th9h5c", ["12%", "18%"], 200, 900, QUICK_SIZES)
    yield _share_of_pot("… what its play loses on Th9h5c", flop_loss(flop, QUICK), 1.5)


def flop_loss(flop: Subgame, effort: Effort) -> float:
    """What a flop strategy gives up against the best reply, as a share of the pot."""
    held = _flop_play(solve(flop, effort))
    first, second = (
        solve(replace(flop, held=held[player]), Effort(target=0.003)).ev[0] for player in range(2)
    )
    return (second - first) / 2


def _flop_play(solution: Solution) -> list[dict[ActionLine, dict[Chips, Floats]]]:
    play: list[dict[ActionLine, dict[Chips, Floats]]] = [{}, {}]
    lines: list[ActionLine] = [()]
    for line in lines:
        if solution.actions_at(line) and not solution.cards_at(line):
            here = solution.strategy_at(line)
            play[here.player][line] = dict(zip(here.actions, here.frequencies, strict=True))
            lines += [(*line, action) for action in here.actions]
    return play


def _subgame(
    board: str, ranges: list[str], pot: Chips, stack: Chips, sizes: tuple[BetSizes, ...]
) -> Subgame:
    first, second = (combo_weights(parse_range(text)) for text in ranges)
    return Subgame(parse_cards(board), (first, second), pot, stack, sizes=sizes)


def _random_river(seed: int) -> Subgame:
    rng = np.random.default_rng(seed)
    board = tuple(rng.choice(FULL_DECK, 5, replace=False).tolist())
    possible = np.flatnonzero(COMBO_SETS & card_set(board) == 0)
    first, second = np.zeros((2, len(COMBO_SETS)))
    for weights in (first, second):
        weights[rng.choice(possible, 500, replace=False)] = rng.uniform(0.1, 1, 500)
    return Subgame(board, (first, second), 100, 400, sizes=(RIVER_SIZES,))


def _timed(subgame: Subgame) -> tuple[float, Solution]:
    started = time.process_time()
    solution = solve(subgame, HALF_PERCENT, threads=1)
    return time.process_time() - started, solution


def _cpu_seconds(work: Callable[[], object]) -> float:
    """The least of three runs."""
    taken = []
    for _ in range(3):
        started = time.process_time()
        work()
        taken.append(time.process_time() - started)
    return min(taken)


def _share_of_pot(name: str, share: float, most_percent: float) -> Figure:
    return Figure(name, 100 * share, "% of the pot", at_most=most_percent)
