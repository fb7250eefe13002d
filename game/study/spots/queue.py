"""Spots worked out ahead, so that the next is ready when the last is answered."""

from collections import deque
from collections.abc import Callable, Iterator

from game.jobs import Job, Progress
from game.study.coach.verdict import Verdict
from game.study.spots.dealing import TrainingSpot


class SpotQueue:
    """One job deals and another grades, so a slow verdict never holds up the next spot.

    `update` starts their next pieces of work: call it every frame. The answers to the spot that
    is being asked are graded first, and then those of the spots that wait.
    """

    def __init__(self, spots: Callable[[Progress], Iterator[TrainingSpot]], ahead: int = 2) -> None:
        self._progress = Progress()
        self._spots, self._ahead = spots(self._progress), ahead
        self._waiting: deque[TrainingSpot] = deque()
        self._asked: TrainingSpot | None = None
        self._dealing: Job[None] | None = None
        self._grading: Job[Verdict] | None = None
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
        if self._dealing and self._dealing.done:
            dealt, self._dealing = self._dealing, None
            dealt.result()
        if self._grading and self._grading.done:
            graded, self._grading = self._grading, None
            graded.result()
        if not self._dealing and self._has_more and len(self._waiting) < self._ahead:
            self._dealing = Job(self._deal)
        due = ((spot, a) for spot in (self._asked, *self._waiting) if spot for a in spot.ungraded)
        if not self._grading and (first := next(due, None)):
            spot, answer = first
            self._grading = Job(lambda _: spot.graded(answer, self._progress))

    def close(self) -> None:
        self._progress.cancel()
        self._dealing = self._grading = self._asked = None
        self._has_more, self._waiting = False, deque()

    def _deal(self, _progress: Progress) -> None:
        if spot := next(self._spots, None):
            self._waiting.append(spot)
        else:
            self._has_more = False
