"""Spots worked out ahead, so that the next is ready when the last is answered."""

from collections import deque
from collections.abc import Callable, Iterator

from game.jobs import Job, Progress
from game.study.spots.dealing import TrainingSpot


class SpotQueue:
    """It does one thing at a time on a worker, and `update` starts the next: call it every frame.

    Dealing comes first while no spot waits. Then it grades the answers to the spot that is being
    asked, and to those that wait, and then it deals further ahead.
    """

    def __init__(self, spots: Callable[[Progress], Iterator[TrainingSpot]], ahead: int = 3) -> None:
        self._progress = Progress()
        self._spots, self._ahead = spots(self._progress), ahead
        self._waiting: deque[TrainingSpot] = deque()
        self._asked: TrainingSpot | None = None
        self._job: Job[object] | None = None
        self._has_more = True
        self.update()

    @property
    def is_spent(self) -> bool:
        return not (self._has_more or self._waiting)

    def take(self) -> TrainingSpot | None:
        """None while it is still being dealt."""
        self._asked = self._waiting.popleft() if self._waiting else None
        return self._asked

    def answered(self) -> None:
        """The other answers to the spot that was taken need no grading now."""
        self._asked = None

    def update(self) -> None:
        """A fault in the work is raised here."""
        if self._job and self._job.done:
            job, self._job = self._job, None
            job.result()
        if self._job:
            return
        ungraded = [spot for spot in (self._asked, *self._waiting) if spot and spot.ungraded]
        if self._has_more and len(self._waiting) < (1 if ungraded else self._ahead):
            self._job = Job(self._deal)
        elif ungraded:
            spot = ungraded[0]
            self._job = Job(
                lambda _: spot.graded(spot.ungraded[0], self._progress) if spot.ungraded else None
            )

    def close(self) -> None:
        self._progress.cancel()
        self._job, self._asked, self._has_more = None, None, False
        self._waiting.clear()

    def _deal(self, _progress: Progress) -> None:
        if spot := next(self._spots, None):
            self._waiting.append(spot)
        else:
            self._has_more = False
