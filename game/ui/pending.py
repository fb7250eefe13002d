"""Work that a scene has asked for, and whose answer it looks for as time passes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.jobs import Job, Progress

T = TypeVar("T")


class Pending(Generic[T]):
    """One job at a time. `then` is given its answer on the main thread, from `update`."""

    def __init__(self, then: Callable[[T], object]) -> None:
        self._then = then
        self._job: Job[T] | None = None

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Progress], T]) -> None:
        self.cancel()
        self._job = Job(work)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def update(self) -> bool:
        """True if the answer has just come. A fault in the work is raised here, once."""
        if not (self._job and self._job.done):
            return False
        job, self._job = self._job, None
        self._then(job.result())
        return True
