"""The three careers on disk, and every change to one that is made away from the table.

A change reads the career, alters it and stores it in one transaction, so two threads or two windows
cannot overwrite each other. It is stored at once or refused: one that waited in memory for a full
disk could be undone by a kill.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import msgspec

from game.career import bankroll, goals
from game.career.state import CAREER_VERSION, Career, CareerNews, UnreviewedHand
from game.files import BadInput
from game.jobs import Progress
from game.names import clean_name
from game.rng import fresh_seed
from game.rules.moves import IllegalMove
from game.storage import careers, cosmetics
from game.storage.database import Database
from game.storage.hands import StoredHand, find_hand
from game.storage.mistakes import Mistake, MistakeLog

SLOTS = range(1, 4)
_PATIENCE = 1.0  # seconds, for another window's save


class _Versioned(msgspec.Struct):
    version: int


@dataclass(frozen=True, slots=True)
class CareerSlot:
    database: Database
    number: int

    @property
    def is_empty(self) -> bool:
        return self.number not in careers.slots_in_use(self.database)

    def load(self) -> Career:
        """A copy, as it stands: altering it alters nothing."""
        return self._decoded(careers.load_career(self.database, self.number))

    def start(self, name: str = "", face: str = "", seed: int | None = None) -> Career:
        seed = fresh_seed() if seed is None else seed
        career = goals.new_career(clean_name(name) or "You", face, seed)
        with self._writing() as connection:
            if careers.career_in(connection, self.number):
                raise BadInput("There is a career there already.")
            careers.add_career(connection, self.number, msgspec.json.encode(career))
        return career

    def delete(self) -> None:
        """Its hands stay in the history, and what it bought stays yours."""
        with self._writing() as connection:
            careers.delete_career(connection, self.number)

    def choose(self) -> None:
        """Make it the one that the menu shows."""
        with self._writing() as connection:
            careers.mark_as_latest(connection, self.number)

    def take_stake(self) -> int:
        with self.changing() as (career, _):
            return bankroll.take_stake(career)

    def buy(self, item: cosmetics.Cosmetic) -> None:
        """It is then yours at every table, in the career or not."""
        with self.changing() as (career, _):
            if item in cosmetics.owned(self.database):
                raise BadInput(f"The {item.name} is yours already.")
            bankroll.buy(career, item)

    def mark_intro_seen(self, stop: str) -> None:
        with self.changing() as (career, _):
            career.stops[stop].has_seen_intro = True

    def dismiss(self, *shown: CareerNews) -> None:
        with self.changing() as (career, _):
            career.news = [news for news in career.news if news not in shown]

    def review_hands(self, progress: Progress) -> None:
        """Have the coach go over every hand that waits, in order. Slow: it is for a worker."""
        while waiting := self.load().unreviewed:
            progress.stop_if_cancelled()
            try:
                mistakes = self._mistakes_in(waiting[0], progress)
            except IllegalMove:  # a damaged hand counts for nothing, and holds up no other
                mistakes = None
            with self.changing() as (career, _):
                if career.unreviewed[:1] == waiting[:1]:  # else another job came to it first
                    hand = career.unreviewed.pop(0)
                    if mistakes is not None:
                        goals.count_review(career, hand.worth, mistakes)

    @contextmanager
    def changing(self) -> Iterator[tuple[Career, sqlite3.Connection]]:
        """Whatever else is written with the connection joins the transaction."""
        with self._writing() as connection:
            career = self._decoded(careers.career_in(connection, self.number))
            had = len(career.items)
            yield career, connection
            for item in career.items[had:]:
                cosmetics.unlock(connection, item)
            careers.store_career(connection, self.number, msgspec.json.encode(career))

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        self.database.flush()  # so that hands are stored in the order played
        try:
            with self.database.writing(_PATIENCE) as connection:
                yield connection
        except BadInput as fault:
            if not fault.__cause__ or fault.file != self.database.path:
                raise
            waits = "The career waits, just as it was, until it can be saved."
            raise BadInput(f"{fault.cause.rstrip('.')}. {waits}", fault.file) from fault

    def _mistakes_in(self, hand: UnreviewedHand, progress: Progress) -> list[Mistake]:
        """The history's copy of the hand, if it is still there, shares the review."""
        from game.study.coach.review import mistakes_in  # slow to import
        from game.study.history.past import PastHand

        log, stored = MistakeLog(self.database), find_hand(self.database, hand.fingerprint)
        if stored and log.has_reviewed(stored):
            return log.in_hand(stored)
        past = PastHand.dealt_here(StoredHand("", hand.play))
        decisions, mistakes = mistakes_in(past, stored or 0, progress)
        if stored:
            log.add_review(stored, decisions, mistakes)
        return mistakes

    def _decoded(self, stored: careers.StoredCareer | None) -> Career:
        if stored is None:
            raise self.database.fault or BadInput(f"There is no career in slot {self.number}.")
        try:
            if msgspec.json.decode(stored.career, type=_Versioned).version <= CAREER_VERSION:
                return msgspec.json.decode(stored.career, type=Career)
            cause = "was saved by a newer Brass Button"
        except (msgspec.DecodeError, TypeError):
            cause = "is damaged"
        raise BadInput(f"career {self.number} {cause}", self.database.path)


def all_slots(database: Database) -> list[CareerSlot]:
    return [CareerSlot(database, number) for number in SLOTS]


def latest_slot(database: Database) -> CareerSlot | None:
    """The career that was played or chosen last."""
    return next((CareerSlot(database, number) for number in careers.slots_in_use(database)), None)
