"""Spots worked out ahead, so that the next is ready when the last is answered."""

from collections.abc import Callable, Iterator

from game.jobs import Job, Prefetcher, Progress
from game.study.coach.verdict import Verdict
from game.study.spots.dealing import TrainingSpot


class SpotQueue(Prefetcher[TrainingSpot]):
    """One job deals and another grades, so a slow verdict never holds up the next spot.

    The answers to the spot that is being asked are graded first, and then those of the spots that
    wait.
    """

    def __init__(self, spots: Callable[[Progress], Iterator[TrainingSpot]], ahead: int = 2) -> None:
        self._asked: TrainingSpot | None = None
        self._grading: Job[Verdict] | None = None
        super().__init__(spots, ahead)

    def take(self) -> TrainingSpot | None:
        self._asked = super().take()
        return self._asked

    def answered(self) -> None:
        """The other answers to the spot that was taken need no grading now."""
        self._asked = None

    def update(self) -> None:
        super().update()
        if self._grading and self._grading.done:
            graded, self._grading = self._grading, None
            graded.result()
        due = ((spot, a) for spot in (self._asked, *self._waiting) if spot for a in spot.ungraded)
        if not self._grading and (first := next(due, None)):
            spot, answer = first
            self._grading = Job(lambda _: spot.graded(answer, self._progress))

    def close(self) -> None:
        super().close()
        self._grading = self._asked = None
