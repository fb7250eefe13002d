import threading
import time
import weakref

import pytest

from game.jobs import Cancelled, Job, Prefetcher, Progress, share_out, wait_for_all
from game.storage.crash_log import logging_to_file


def test_a_job_hands_back_its_answer_or_its_error():
    assert Job(lambda progress: 6 * 7).result() == 42
    with pytest.raises(ZeroDivisionError):
        Job(lambda progress: 1 // 0).result()


def test_the_error_of_a_job_that_nobody_waits_for_is_logged(home, caplog):
    with logging_to_file():
        job = Job(lambda progress: 1 // 0)
        while not job.done:
            time.sleep(0.01)
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in caplog.text and "ZeroDivisionError" in log.read_text()


def test_a_cancelled_job_stops_at_its_next_report():
    halfway, cancelled = threading.Event(), threading.Event()

    def work(progress):
        progress.report(0.5)
        halfway.set()
        cancelled.wait()
        progress.report(1)

    job = Job(work)
    halfway.wait()
    job.cancel()
    cancelled.set()

    with pytest.raises(Cancelled):
        job.result()
    assert job.progress.fraction == 0.5


def test_a_cancelled_job_lets_go_of_its_memory_at_once():
    freed = threading.Event()

    def work(progress):
        tables = set()
        weakref.finalize(tables, freed.set)
        progress.cancel()
        progress.report(0.5)

    job = Job(work)
    assert freed.wait(5)
    with pytest.raises(Cancelled):
        job.result()


def test_a_prefetcher_works_only_so_far_ahead_and_raises_a_fault_when_it_comes_to_it():
    def settle():
        for _ in range(5):
            wait_for_all()
            queue.update()

    queue = Prefetcher(lambda _: (6 // n for n in (7, 3, 0)), ahead=2)
    settle()
    assert (queue.take(), queue.take(), queue.take(), queue.is_spent) == (0, 2, None, False)
    with pytest.raises(ZeroDivisionError):
        settle()
    settle()
    assert queue.is_spent


@pytest.mark.parametrize("workers", [1, 3])
def test_blocks_come_back_in_order_however_many_work_on_them(workers):
    reports = []
    assert share_out(abs, [-1, -2, -3, -4], workers, Progress(reports.append)) == [1, 2, 3, 4]
    assert reports == [0.25, 0.5, 0.75, 1]
