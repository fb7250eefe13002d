"""Takes the chance out of threads, clocks and fresh seeds, so that a round can be repeated.

A job runs only while the main thread waits for it, from one report of
its progress to the next. Chance decides when, so answers still come early, late or after a cancel.
"""

import itertools
import secrets
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest import mock

import numpy.random  # noqa: F401  it draws a seed as it loads, which must not be one of ours

from game import jobs
from game.engine.solver.solution import Effort, solve
from game.engine.solver.subgame import Subgame
from game.files import BadInput
from game.jobs import Cancelled, Job, Progress
from game.strategy.postflop import street

_ITERATIONS = 3
_TICK = 0.0002  # seconds that pass whenever the clock is read, so that budgets of time run out


class Workers:
    """Jobs left to run freely, whose faults are kept even if nobody asks for their results."""

    def __init__(self) -> None:
        self._faults: list[BaseException] = []
        self._running: list[Job[Any]] = []
        self._other_threads = set(threading.enumerate())

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        begin = Job.__init__

        def begin_watched(job: Job[Any], work: Callable[[Progress], Any]) -> None:
            self._running.append(job)
            begin(job, lambda progress: self._run(job, work, progress))

        with mock.patch.object(Job, "__init__", begin_watched):
            yield

    def let_work(self) -> None:
        time.sleep(0.001 if self._running else 0)

    def raise_any_fault(self) -> None:
        if self._faults:
            raise self._faults.pop()

    def stop_all(self) -> None:
        while self._running:
            for job in self._running.copy():
                job.cancel()
            self.let_work()
        for thread in set(threading.enumerate()) - self._other_threads:
            thread.join(1)

    def _run(self, job: Job[Any], work: Callable[[Progress], Any], progress: Progress) -> Any:
        try:
            return work(progress)
        except (Cancelled, BadInput):
            raise
        except BaseException as error:
            self._faults.append(error)
            raise
        finally:
            self._running.remove(job)


class Lockstep(Workers):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._rng = Random(seed)
        self._unbegun: dict[Job[Any], Callable[[], None]] = {}
        self._turns: dict[Progress, threading.Semaphore] = {}
        self._handed_back = threading.Semaphore(0)

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        result, report, seed = Job.result, Progress.report, Random.seed
        solved: Callable[..., object] = street._solved
        clock, ticks = time.perf_counter, itertools.count(step=_TICK)

        def held_thread(target: Any, args: tuple[object, ...], **_: object) -> object:
            self._unbegun[target.__self__] = partial(target, *args)
            return SimpleNamespace(start=lambda: None)

        def report_and_wait(progress: Progress, fraction: float) -> None:
            if turn := self._turns.get(progress):
                self._handed_back.release()
                turn.acquire()
            report(progress, fraction)

        def wait_for(job: Job[Any], timeout: float | None = None) -> Any:
            if timeout != 0 and job in self._unbegun:
                self._unbegun.pop(job)()  # a thread would add nothing but time
            while timeout != 0 and not job.done:
                self._give_a_turn(job)
            return result(job, 0)

        def seed_repeatably(rng: Random, value: Any = None) -> None:
            seed(rng, self._rng.random() if value is None else value)

        def read_the_clock() -> float:
            """Only for the game. Libraries read it too, as they load, and so in one round alone."""
            reader = sys._getframe(1).f_globals["__name__"]
            return next(ticks) if reader.startswith("game.") else clock()

        def solve_in_one_turn(*asked: Any) -> object:
            """Others may wait for the same solve, and would never hand their turn back."""
            return solved(*asked[:-1], Progress())

        def solve_roughly(subgame: Subgame, effort: Effort, **options: Any) -> object:
            """A solve that nothing can cancel would take most of a round's time."""
            return solve(subgame, replace(effort, iterations=_ITERATIONS), **options)

        with ExitStack() as patches:
            street._solves.clear()
            patches.callback(street._solves.clear)  # nobody else may be given a rough answer
            for owner, name, stand_in in (
                (jobs, "threading", SimpleNamespace(Thread=held_thread)),
                (Job, "result", wait_for),
                (Progress, "report", report_and_wait),
                (street, "_solved", solve_in_one_turn),
                (street, "solve", solve_roughly),
                (Random, "seed", seed_repeatably),
                (secrets, "randbits", self._rng.getrandbits),
                (time, "perf_counter", read_the_clock),
            ):
                patches.enter_context(mock.patch.object(owner, name, stand_in))
            patches.enter_context(super().in_charge())
            yield

    def let_work(self) -> None:
        for job in self._running.copy():
            while not job.done and self._rng.random() < 0.75:
                self._give_a_turn(job)

    def _give_a_turn(self, job: Job[Any]) -> None:
        if run := self._unbegun.pop(job, None):
            self._turns[job.progress] = threading.Semaphore(0)
            threading.Thread(target=self._run_in_turns, args=(job, run), daemon=True).start()
        else:
            self._turns[job.progress].release()
        self._handed_back.acquire()

    def _run_in_turns(self, job: Job[Any], run: Callable[[], None]) -> None:
        run()
        del self._turns[job.progress]
        self._handed_back.release()
