"""Background work that shows its progress and can be cancelled."""

import atexit
import gc
import logging
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any, Generic, TypeVar

from game.files import BadInput

T = TypeVar("T")
Block = TypeVar("Block")


class Cancelled(Exception):
    """Nobody wants the answer any more."""


class Progress:
    """The line between a piece of work and whoever waits for it."""

    def __init__(self, on_report: Callable[[float], object] | None = None) -> None:
        self.fraction = 0.0
        self._on_report = on_report
        self._cancelled = False

    def report(self, fraction: float) -> None:
        """Say how much is done, from 0 to 1. This is where cancelled work stops."""
        self.stop_if_cancelled()
        self.fraction = fraction
        if self._on_report:
            self._on_report(fraction)

    def stop_if_cancelled(self) -> None:
        if self._cancelled:
            raise Cancelled

    def cancel(self) -> None:
        self._cancelled = True


class Job(Generic[T]):
    """Work that starts at once on a thread of its own, so that a short job never queues."""

    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.progress = Progress()
        self._future: Future[T] = Future()
        _running.add(self)
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self, timeout: float | None = None) -> T:
        """Wait for the answer. Whatever the work raised is raised here, `Cancelled` too."""
        return self._future.result(timeout)

    def cancel(self) -> None:
        self.progress.cancel()

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._future.set_result(work(self.progress))
        except Cancelled:  # its traceback would keep all the work's memory, such as a solve's
            self._future.set_exception(Cancelled())
        except BaseException as error:  # nobody may ever ask for the result
            level = logging.INFO if isinstance(error, BadInput) else logging.ERROR
            logging.getLogger(__name__).log(level, "A background job failed", exc_info=error)
            self._future.set_exception(error)
        finally:
            _running.discard(self)


_running: set[Job[Any]] = set()


def wait_for_all() -> None:
    """Until the jobs that are running have ended, for whoever moves the clock by hand."""
    wait([job._future for job in _running.copy()])


@atexit.register
def _stop_all() -> None:
    """Let each job stop at its next report, rather than be cut off inside compiled code."""
    for job in _running.copy():
        job.cancel()
    wait_for_all()


class Prefetcher(Generic[T]):
    """Slow items, worked out one job at a time and so many `ahead`. Call `update` every frame."""

    def __init__(self, items: Callable[[Progress], Iterator[T]], ahead: int) -> None:
        self._progress = Progress()
        self._items, self._ahead = items(self._progress), ahead
        self._waiting: deque[T] = deque()
        self._fetching: Job[None] | None = None
        self._has_more = True
        self.update()

    @property
    def is_spent(self) -> bool:
        return not (self._has_more or self._waiting)

    def take(self) -> T | None:
        """None while it is still being worked out."""
        return self._waiting.popleft() if self._waiting else None

    def update(self) -> None:
        """A fault in the work is raised here."""
        if self._fetching and self._fetching.done:
            fetched, self._fetching = self._fetching, None
            fetched.result()
        if not self._fetching and self._has_more and len(self._waiting) < self._ahead:
            self._fetching = Job(self._fetch)

    def close(self) -> None:
        self._progress.cancel()
        self._fetching, self._has_more, self._waiting = None, False, deque()

    def _fetch(self, _progress: Progress) -> None:
        try:
            self._waiting.append(next(self._items))
        except StopIteration:
            self._has_more = False


def share_out(
    work: Callable[[Block], T],
    blocks: Sequence[Block],
    workers: int,
    progress: Progress,
    pool: Callable[[int], Executor] = ThreadPoolExecutor,
) -> list[T]:
    """Each block's result, in the blocks' order, so that the number of workers changes nothing."""
    workers = min(workers, len(blocks))
    executor = pool(workers) if workers > 1 else None
    results: list[T] = []
    try:
        for result in executor.map(work, blocks) if executor else map(work, blocks):
            results.append(result)
            progress.report(len(results) / len(blocks))
    finally:
        if executor:
            executor.shutdown(cancel_futures=True)
    return results


def streamed(
    work: Callable[[Block], T], blocks: Iterator[Block], workers: int, alone: int = 0
) -> Generator[T, None, None]:
    """`share_out` among processes, for more blocks than fit in memory. Close it when done.

    The first few are worked on `alone`, in this process.
    """
    yield from map(work, islice(blocks, alone if workers > 1 else None))
    executor, pending = None, deque[Future[T]]()
    try:
        for block in blocks:
            executor = executor or processes(workers)
            pending.append(executor.submit(work, block))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        if executor:
            executor.shutdown(cancel_futures=True)


def processes(workers: int) -> Executor:
    import multiprocessing  # slow to load, and the window never needs it
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve_the_parent)


def _serve_the_parent() -> None:
    """Leave Ctrl-C for it to report. If it is killed, end too, where a pool would wait for ever."""
    import multiprocessing

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many lasting objects, which Python would search again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
