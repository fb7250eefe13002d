"""Mistakes dealt again, on the same schedule as the groups."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import permutations
from random import Random

from fsrs import Rating

from game.cards.card import SUITS, make_card, rank_of, suit_of
from game.formats.record import HandRecord
from game.rules.moves import IllegalMove
from game.storage.mistakes import Mistake, MistakeLog
from game.study.coach.verdict import Grade, Verdict
from game.study.drills.memory import rescheduled
from game.study.history.past import PastHand

MOST_SPOTS = 10


class MistakeDrill:
    """The costliest spots that are due, or else of those given.

    One that is missed comes round until it is got right.
    """

    def __init__(
        self, log: MistakeLog, today: date, rng: Random, mistakes: Sequence[Mistake] = ()
    ) -> None:
        self._log, self._today, self._rng = log, today, rng
        self._waiting = deque((mistakes or log.due(today))[:MOST_SPOTS])
        self._missed: set[Mistake] = set()
        self.length = len(self._waiting)

    @property
    def left(self) -> int:
        return len(self._waiting)

    @property
    def right_first_time(self) -> int:
        return self.length - len({*self._missed, *self._waiting})

    @property
    def summary(self) -> str:
        return f"Drill done: {self.right_first_time} of {self.length} right the first time."

    def deal(self) -> tuple[PastHand, int]:
        """The next spot's hand in new suits, and the place of the decision in it."""
        mistake = self._waiting[0]
        past = PastHand.load(self._log.database, mistake.hand)
        return replace(past, record=with_suits_changed(past.record, self._rng)), mistake.decision

    def answer(self, verdict: Verdict) -> None:
        """Only the first try at a spot shows what is known."""
        mistake = self._waiting.popleft()
        if mistake not in self._missed:
            before = self._log.schedule_of(mistake)
            self._log.set_schedule(mistake, rescheduled(rating_of(verdict), before, self._today))
        if verdict.is_flagged:
            self._missed.add(mistake)
            self._waiting.append(mistake)


def with_suits_changed(record: HandRecord, rng: Random) -> HandRecord:
    """Every suit becomes another, which changes no hand's worth.

    At stud a suit can decide who must act, so there some suits may have to stay.
    """
    orders = list(permutations(range(len(SUITS))))
    rng.shuffle(orders)
    orders.sort(key=lambda suits: sum(old == new for old, new in enumerate(suits)))
    return next(filter(_can_be_played, (_in_suits(record, suits) for suits in orders)))


def _in_suits(record: HandRecord, suits: Sequence[int]) -> HandRecord:
    return record.with_cards(lambda card: make_card(rank_of(card), suits[suit_of(card)]))


def _can_be_played(record: HandRecord) -> bool:
    try:
        return record.hand is not None
    except IllegalMove:
        return False


def rating_of(verdict: Verdict | None) -> Rating:
    """No verdict means that no answer was given."""
    if verdict is None or verdict.is_flagged:
        return Rating.Again
    return Rating.Good if verdict.grade is Grade.SOUND else Rating.Hard
