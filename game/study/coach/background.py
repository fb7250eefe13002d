"""Going over your imported hands behind the window, the biggest pots first.

The coach works in a process of its own, at a low priority, so it takes neither Python's lock
nor a core from the window. Each review is stored as it comes, so a restart loses one at most.
"""

import logging
import multiprocessing
import os
import signal
import sys
import traceback
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from typing import TypeAlias

from game.files import BadInput
from game.jobs import Job, Progress
from game.storage.database import Database
from game.storage.hands import StoredHand, load_hand
from game.storage.heroes import stale_imports
from game.storage.mistakes import Mistake, MistakeLog

_Review: TypeAlias = tuple[int, list[Mistake]]  # how many decisions, and those that are flagged

_BATCH = 20  # hands; then the queue is read again, for bigger pots that have come since
_POLL_SECONDS = 0.1
_NICENESS = 10  # a tenth of a contested core; at 19 a busy computer would never finish


class ImportReviewer:
    """Wake it when there may be new hands. The window's loop updates it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_due = True
        self._job: Job[None] | None = None

    @property
    def is_working(self) -> bool:
        return self._job is not None and not self._job.done

    def wake(self) -> None:
        self._is_due = True

    def update(self, *, may_work: bool) -> None:
        if not may_work:
            self.stop()
        elif self._is_due and not self.is_working:
            self._is_due, self._job = False, Job(self._work)

    def stop(self) -> None:
        if self._job and self.is_working:
            self._job.cancel()
            self._is_due = True

    def _work(self, progress: Progress) -> None:
        if stale_imports(self._database):
            from game.study.history.heroes import settle_heroes  # slow to import

            settle_heroes(self._database, progress)
        review_imports(self._database, progress)


def review_imports(database: Database, progress: Progress) -> None:
    """Until none waits. A hand that the coach fails on is passed over until next time."""
    log, passed_over = MistakeLog(database, is_imported=True), set[int]()

    def next_batch() -> list[int]:
        waiting = log.biggest_pots_waiting(_BATCH + len(passed_over))
        return [hand for hand in waiting if hand not in passed_over]

    if not next_batch():
        return
    with closing(_CoachProcess()) as coach:
        for batch in iter(next_batch, []):
            for hand in batch:
                if database.fault:  # reviews would pile up in memory
                    return
                if not _review_one(log, hand, coach, progress):
                    passed_over.add(hand)


def _review_one(log: MistakeLog, hand: int, coach: "_CoachProcess", progress: Progress) -> bool:
    try:
        stored = load_hand(log.database, hand)
        review = coach.review(hand, stored, progress)
        if review and load_hand(log.database, hand) == stored:  # you may be someone else by now
            log.add_review(hand, *review)
    except BadInput:
        return False
    return review is not None


class _CoachProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._line, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def review(self, hand: int, stored: StoredHand, progress: Progress) -> _Review | None:
        progress.stop_if_cancelled()
        self._line.send((hand, stored))
        while not self._line.poll(_POLL_SECONDS):
            progress.stop_if_cancelled()
        answer: _Review | str = self._line.recv()
        if isinstance(answer, str):
            logging.getLogger(__name__).error("Hand %d was not reviewed: %s", hand, answer)
            return None
        return answer

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._line.close()


def _serve(line: Connection) -> None:
    """It ends when the window's end of the line closes, even if the window was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends us
    _give_way()
    from game.study.coach.review import mistakes_in
    from game.study.history.past import PastHand

    with suppress(EOFError, ConnectionError):
        while True:
            hand, stored = line.recv()
            answer: _Review | str
            try:
                answer = mistakes_in(PastHand.imported(stored.phh, stored.hero), hand, Progress())
            except Exception:  # one odd hand must not stop the review of the rest
                answer = traceback.format_exc()
            line.send(answer)


def _give_way() -> None:
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)
