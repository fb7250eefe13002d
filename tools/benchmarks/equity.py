"""Our engine beside two rivals, on one thread, in one run: pokerfast, which wraps the C++ engine
OMPEval, and poker-equity for Omaha. A ratio is the median of rounds in which each side runs in
turn. Both sides are timed from text to answer, so ours includes reading the ranges. Nothing is
kept from one call to the next, and the two sides' answers must agree.

A first call is the median of seven fresh processes for each side, with the code already loaded.
Its own time is the `seconds` that we report, which leaves out reading and checking the text.
"""

import ctypes
import multiprocessing
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import median

import poker_equity
from pokerfast import equity as pokerfast

import game
from game.engine.equity import load_kernels
from tools.figure import Figure, best_seconds

ROUNDS, FRESH_PROCESSES = 5, 7
WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
EXACT_JOBS = {  # players, board, and how many times as fast we mean to be
    "hand against hand before the flop": (["AhKh", "QsQd"], "", 15),
    "range against range before the flop": (["QQ+,AKs,AKo", "99+,AQs+,KQs"], "", 10),
    "range against range on the flop": ([WIDE, "random"], "Ks7h2d", 30),
    "three hands before the flop": (["AsKs", "QhQd", "8c7c"], "", 1),
}
FIRST_CALLS = ("hand against hand before the flop", "range against range on the flop")

Sampler = Callable[[], tuple[float, int]]  # gives the first player's equity, and its trials


def figures() -> Iterator[Figure]:
    for opponents in (1, 2, 5):
        players = ["AhKh", *["random"] * opponents]
        name = f"Hold'em Monte Carlo, {1 + opponents} players"
        yield _sampling(name, _ours(players), "pokerfast", _pokerfast(players), 1.5)
    for name, job in EXACT_JOBS.items():
        yield _exact(f"Exact, {name}", *job)
        if name in FIRST_CALLS:
            yield from _first_calls(*job)
    omaha = _ours(["AsAhKsKh", "random"], "omaha")
    yield _sampling("Omaha Monte Carlo", omaha, "poker-equity", _poker_equity, 15)
    if (os.cpu_count() or 1) > 1:
        yield _two_threads("sampled", ["AhKh", "random", "random"], 40_000_000)
        yield _two_threads("exact", [WIDE, "random"], None)


def _sampling(name: str, ours: Sampler, rival: str, theirs: Sampler, aim: float) -> Figure:
    _agree(name, ours()[0], theirs()[0], within=0.01)
    rounds = [(_rate(ours), _rate(theirs)) for _ in range(ROUNDS)]
    name += f" ({median(own for own, _ in rounds) / 1e6:.3g} million deals a second)"
    ratio = median(own / its for own, its in rounds)
    return Figure(f"{name}, against {rival}", ratio, "times", at_least=aim)


def _exact(name: str, players: list[str], board: str, aim: float) -> Figure:
    def ours() -> float:
        return game.equity(players, board, exact=True, threads=1).players[0].equity

    def theirs() -> float:
        return float(pokerfast.equity(players, board, threads=1)[0])

    _agree(name, ours(), theirs(), within=1e-6)
    repeats = 20 if best_seconds(theirs, 1) < 0.02 else 2
    rounds = [(best_seconds(ours, repeats), best_seconds(theirs, repeats)) for _ in range(ROUNDS)]
    name += f" ({median(own for own, _ in rounds) * 1e3:.3g} ms)"
    ratio = median(its / own for own, its in rounds)
    return Figure(f"{name}, against pokerfast", ratio, "times", at_least=aim)


def _first_calls(players: list[str], board: str, aim: float) -> list[Figure]:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as fresh:
        runs = [fresh.submit(_first_call, players, board).result() for _ in range(FRESH_PROCESSES)]
    own, whole, theirs = map(median, zip(*runs, strict=True))
    return [
        Figure("… as a first call, by its own time", theirs / own, "times", at_least=aim),
        Figure("… as a first call, from text to answer", theirs / whole, "times"),
    ]


def _first_call(players: list[str], board: str) -> tuple[float, float, float]:
    """The time that we report, our whole call's, and the rival's."""
    ours, answers = game.equity, []
    load_kernels("sweep" if board else "preflop")
    pokerfast._load()
    whole = best_seconds(lambda: answers.append(ours(players, board, exact=True, threads=1)), 1)
    theirs = best_seconds(lambda: pokerfast.equity(players, board, threads=1), 1)
    return answers[0].seconds, whole, theirs


def _two_threads(kind: str, players: list[str], trials: int | None) -> Figure:
    def seconds(threads: int) -> float:
        return game.equity(players, exact=not trials, trials=trials, threads=threads).seconds

    ratio = median(seconds(1) / seconds(2) for _ in range(ROUNDS))
    return Figure(f"Two threads against one, {kind}", ratio, "times", at_least=1.8)


def _agree(name: str, ours: float, theirs: float, within: float) -> None:
    if abs(ours - theirs) > within:
        raise RuntimeError(f"{name}: we say {ours}, and the rival says {theirs}")


def _rate(sample: Sampler) -> float:
    start = time.perf_counter()
    _, trials = sample()
    return trials / (time.perf_counter() - start)


def _ours(players: list[str], name: str = "holdem") -> Sampler:
    def sample() -> tuple[float, int]:
        result = game.equity(players, game=name, trials=4_000_000, threads=1)
        return result.players[0].equity, result.trials

    return sample


def _pokerfast(players: list[str]) -> Sampler:
    """Its C entry point, because its Python function does not say how many trials it ran."""

    def sample() -> tuple[float, int]:
        count, trials = len(players), ctypes.c_uint64()
        ranges = (ctypes.c_char_p * count)(*(player.encode() for player in players))
        shares = (ctypes.c_double * count)()
        exact, stdev, threads, seconds = 0, 0.0, 1, 0.15
        settings = b"", b"", exact, stdev, threads, seconds
        pokerfast._load().pf_equity(ranges, count, *settings, shares, ctypes.byref(trials))
        return shares[0], trials.value

    return sample


def _poker_equity() -> tuple[float, int]:
    result = poker_equity.chunk_from_text("omaha", ["AsAhKsKh", "****"], samples=150_000, threads=1)
    return result["players"][0]["equity"], result["samples"]
