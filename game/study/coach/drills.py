"""Mistakes dealt again, on the same schedule as the groups."""

from collections import deque
from datetime import date
from random import Random

from fsrs import Rating
from msgspec import structs

from game.cards.card import SUITS, make_card, rank_of, suit_of
from game.storage.games import SavedGame
from game.storage.hands import load_hand
from game.storage.mistakes import Mistake, MistakeLog
from game.study.coach.verdict import Grade, Verdict
from game.study.drills.memory import rescheduled

MOST_SPOTS = 10


class MistakeDrill:
    """The costliest spots that are due. One that is missed comes round until it is got right."""

    def __init__(self, log: MistakeLog, today: date, rng: Random) -> None:
        self._log, self._today, self._rng = log, today, rng
        self._waiting = deque(log.due(today)[:MOST_SPOTS])
        self._missed: set[Mistake] = set()
        self.length = len(self._waiting)

    @property
    def left(self) -> int:
        return len(self._waiting)

    @property
    def right_first_time(self) -> int:
        return self.length - len({*self._missed, *self._waiting})

    def deal(self) -> tuple[SavedGame, int]:
        """The next spot's hand in new suits, and the place of the decision in it."""
        mistake = self._waiting[0]
        play = load_hand(self._log.database, mistake.hand).play
        assert play, "only hands that were played here are reviewed"
        return with_suits_changed(play, self._rng), mistake.decision

    def answer(self, verdict: Verdict) -> None:
        """Only the first try at a spot shows what is known."""
        mistake = self._waiting.popleft()
        if mistake not in self._missed:
            before = self._log.schedule_of(mistake)
            self._log.set_schedule(mistake, rescheduled(_rating(verdict), before, self._today))
        if verdict.is_flagged:
            self._missed.add(mistake)
            self._waiting.append(mistake)


def with_suits_changed(play: SavedGame, rng: Random) -> SavedGame:
    """Every suit becomes another, which changes no hand's worth."""
    suits = list(range(len(SUITS)))
    while any(old == new for old, new in enumerate(suits)):
        rng.shuffle(suits)
    deck = tuple(make_card(rank_of(card), suits[suit_of(card)]) for card in play.deck)
    return structs.replace(play, deck=deck)


def _rating(verdict: Verdict) -> Rating:
    if verdict.is_flagged:
        return Rating.Again
    return Rating.Good if verdict.grade is Grade.SOUND else Rating.Hard
