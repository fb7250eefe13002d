"""One run through some questions. It has no clock of its own: it is told how much time passed."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile
from statistics import median

from game.study.drills.questions import Question

ARRIVAL_SECONDS = 0.18
BLINK_SECONDS = 0.16
DEAF_SECONDS = 0.5  # after a miss, so that a hurried key cannot skip the correction
SPRINT_SECONDS = 60
POINTS = 10
STREAK_A_STEP = 5
TOP_MULTIPLIER = 5
SPRINT_MEDALS = (200, 600, 1200)  # points


class Mode(StrEnum):
    """The values are stored."""

    DECK = "deck"
    DAILY = "daily"
    WEAK_SPOTS = "weak spots"
    SPRINT = "sprint"
    POSITION = "position"
    RANGE = "range"
    PATH = "path"


class DrillPhase(StrEnum):
    ARRIVING = "arriving"
    ASKING = "asking"
    RIGHT = "right"
    MISSED = "missed"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class DrillReply:
    question: Question
    given: str | None  # None when the time ran out
    seconds: float
    aided: bool  # the groups were in sight at some time during the question
    in_review: bool
    multiplier: int

    @property
    def is_right(self) -> bool:
        return self.given in self.question.right

    @property
    def counts(self) -> bool:
        """Toward records and scheduling."""
        return not (self.aided or self.in_review)

    @property
    def points(self) -> int:
        return POINTS * self.multiplier if self.is_right and self.counts else 0


class Drill:
    def __init__(self, mode: Mode, questions: Sequence[Question], countdown: float = 0) -> None:
        self.mode = mode
        self.length = len(questions)
        self.countdown = 0 if mode is Mode.SPRINT else countdown  # 0 is none
        self.sprint_left = float(SPRINT_SECONDS)
        self.replies: list[DrillReply] = []
        self.groups_open = False
        self.in_review = False
        self.to_review: deque[Question] = deque()
        self._question_left = self.countdown
        self._unasked = deque(questions)
        self._ask(self._unasked.popleft())

    def tick(self, seconds: float) -> DrillReply | None:
        """Let time pass. A question that runs out gives its miss."""
        self.phase_seconds += seconds
        if self.mode is Mode.SPRINT and self.clock_runs:
            self.sprint_left = max(0, self.sprint_left - seconds)
            if not self.sprint_left:
                self._enter(DrillPhase.OVER)
        if self.phase is DrillPhase.ARRIVING and self.phase_seconds >= ARRIVAL_SECONDS:
            self._enter(DrillPhase.ASKING)
        elif self.phase is DrillPhase.RIGHT and self.phase_seconds >= BLINK_SECONDS:
            self._move_on()
        elif self.phase is DrillPhase.ASKING:
            self._thought += seconds
            if self.countdown and self.clock_runs:
                self._question_left = max(0, self._question_left - seconds)
                if not self._question_left:
                    return self._reply(None)
        return None

    def answer(self, given: str) -> DrillReply | None:
        """Answer the question; after a miss, the right answer moves on."""
        if self.phase is DrillPhase.ASKING:
            return self._reply(given)
        if given in self.question.right:
            self.carry_on()
        return None

    def carry_on(self) -> None:
        if self.may_carry_on:
            self._move_on()

    def toggle_groups(self) -> None:
        self.groups_open = not self.groups_open
        self._aided |= self.groups_open

    def mark_aided(self) -> None:
        """The groups were in reach somewhere else, such as in the guide."""
        self._aided = True

    @property
    def upcoming(self) -> Question | None:
        """The next question of the first pass."""
        return self._unasked[0] if self._unasked else None

    @property
    def may_carry_on(self) -> bool:
        return self.phase is DrillPhase.MISSED and self.phase_seconds >= DEAF_SECONDS

    @property
    def clock_runs(self) -> bool:
        if self.groups_open or self.in_review or self.phase is DrillPhase.OVER:
            return False
        if self.mode is Mode.SPRINT:  # one unbroken minute, from when the first cards land
            return bool(self.replies) or self.phase is DrillPhase.ASKING
        return self.phase is DrillPhase.ASKING

    @property
    def seconds_left(self) -> float:
        return self.sprint_left if self.mode is Mode.SPRINT else self._question_left

    @property
    def first_pass(self) -> list[DrillReply]:
        return [reply for reply in self.replies if not reply.in_review]

    @property
    def first_pass_is_over(self) -> bool:
        return self.phase is DrillPhase.OVER or len(self.replies) >= self.length

    @property
    def right_count(self) -> int:
        return sum(reply.is_right for reply in self.replies)

    @property
    def streak(self) -> int:
        return _streak(self.replies)

    @property
    def best_streak(self) -> int:
        marks = "".join("+" if reply.is_right else " " for reply in self.replies)
        return max(map(len, marks.split()), default=0)

    @property
    def multiplier(self) -> int:
        """A look at the groups ends the streak that earns it."""
        unaided = list(takewhile(lambda reply: reply.counts, reversed(self.replies)))
        return min(TOP_MULTIPLIER, 1 + _streak(unaided[::-1]) // STREAK_A_STEP)

    @property
    def points(self) -> int:
        return sum(reply.points for reply in self.replies)

    @property
    def record_score(self) -> int:
        """A sprint's points; otherwise how many were right at first sight, unaided."""
        if self.mode is Mode.SPRINT:
            return self.points
        return sum(reply.is_right and reply.counts for reply in self.replies)

    @property
    def median_seconds(self) -> float | None:
        times = [reply.seconds for reply in self.replies if reply.counts]
        return median(times) if times else None

    def _reply(self, given: str | None) -> DrillReply:
        reply = DrillReply(
            self.question, given, self._thought, self._aided, self.in_review, self.multiplier
        )
        if not reply.is_right and self.mode is not Mode.SPRINT:
            self.to_review.append(self.question)
        self.replies.append(reply)
        self._enter(DrillPhase.RIGHT if reply.is_right else DrillPhase.MISSED)
        return reply

    def _move_on(self) -> None:
        if self._unasked:
            self._ask(self._unasked.popleft())
        elif self.to_review:
            self.groups_open |= not self.in_review
            self.in_review = True
            self._ask(self.to_review.popleft())
        else:
            self._enter(DrillPhase.OVER)

    def _ask(self, question: Question) -> None:
        self.question = question
        self._thought = 0.0
        self._question_left = self.countdown
        self._aided = self.groups_open
        self._enter(DrillPhase.ARRIVING)

    def _enter(self, phase: DrillPhase) -> None:
        self.phase, self.phase_seconds = phase, 0.0


def _streak(replies: Sequence[DrillReply]) -> int:
    return len(list(takewhile(lambda reply: reply.is_right, reversed(replies))))
