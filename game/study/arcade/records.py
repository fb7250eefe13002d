"""Starting runs, and keeping what they show: each answer as it is given, and the final score."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import chain, cycle, islice
from uuid import uuid4

from fsrs import Rating

from game.cards.card import cards_text
from game.cards.starting import starting_hand_of
from game.rng import Rng, fresh_seed
from game.storage.arcade import ArcadeAnswer, ArcadeLog, MissedReading, StoredRun
from game.storage.database import Database
from game.storage.drills import DrillLog, StoredAnswer
from game.study.arcade.puzzle import Puzzle
from game.study.arcade.reading import READING_TOPICS, reading_puzzle
from game.study.arcade.rules import PuzzleTopic
from game.study.arcade.run import ArcadeRun, PuzzleReply
from game.study.drills.memory import rescheduled
from game.study.spots.practice import SpotPractice

SET_KEY = "arcade"  # under which the trainers keep its answers
READING_LENGTH = 12


@dataclass(frozen=True, slots=True)
class RunTicket:
    id: str
    seed: int
    day: date
    is_daily: bool
    is_ranked: bool  # a second go at the day's run is not: its answers have been shown


class ArcadeRecords:
    def __init__(
        self, database: Database, seed: int | None = None, today: Callable[[], date] = date.today
    ) -> None:
        self.log, self.today, self._database = ArcadeLog(database), today, database
        self._rng = Rng(fresh_seed() if seed is None else seed)
        self._runs_dealt = 0

    def ticket(self, *, is_daily: bool = False) -> RunTicket:
        day = self.today()
        if is_daily:
            rng = Rng(day.toordinal()).child("daily run")
        else:
            self._runs_dealt += 1
            rng = self._rng.child("run", self._runs_dealt)
        is_ranked = not (is_daily and self.log.has_tried_daily(day))
        return RunTicket(uuid4().hex, rng.seed, day, is_daily, is_ranked)

    def record(self, ticket: RunTicket, run: ArcadeRun) -> None:
        """Store the run's latest answer, and the run as it then stands."""
        stored = StoredRun(
            id=ticket.id,
            day=ticket.day,
            is_daily=ticket.is_daily,
            is_ranked=ticket.is_ranked,
            is_finished=run.is_finished,
            is_cleared=run.is_cleared,
            score=run.score,
            round=run.round_number + 1,
            initials=self.log.last_initials(),
        )
        self.record_reply(run.replies[-1], stored)

    def record_reply(self, reply: PuzzleReply, run: StoredRun | None = None) -> None:
        """A miss joins the schedule of the trainer that teaches it."""
        puzzle, given, view = reply.puzzle, reply.given, reply.puzzle.view
        answer = ArcadeAnswer(
            day=self.today(),
            topic=puzzle.topic,
            cards=cards_text(view.down_cards + view.board),
            given=given.label if given else "Pass" if reply.is_passed else None,
            is_right=reply.is_right,
            seconds=reply.seconds,
            points=reply.points,
        )
        self.log.add_answer(answer, run, None if reply.is_passed else self._reading_miss(reply))
        if reply.is_passed:
            return
        if spot := puzzle.spot:
            verdict = spot.verdicts[given.play] if given and given.play else None
            SpotPractice(self._database, self.today).record(SET_KEY, spot, verdict)
        elif puzzle.topic is PuzzleTopic.GROUPS:
            self._record_group(reply)

    def readings_to_practise(self) -> Iterator[Puzzle]:
        """The missed showdowns, outs and odds that are due, and then new ones."""
        due = [(PuzzleTopic(miss.topic), miss.seed) for miss in self.log.due(self.today())]
        new = ((topic, Rng(fresh_seed()).kernel_seed) for topic in cycle(READING_TOPICS))
        return (reading_puzzle(*each) for each in islice(chain(due, new), READING_LENGTH))

    def _reading_miss(self, reply: PuzzleReply) -> MissedReading | None:
        topic, seed = reply.puzzle.topic, reply.puzzle.seed
        if seed is None:
            return None
        before = self.log.schedule_of(topic, seed)
        if reply.is_right and not before:
            return None
        rating = Rating.Good if reply.is_right else Rating.Again
        return MissedReading(topic, seed, rescheduled(rating, before, self.today()))

    def _record_group(self, reply: PuzzleReply) -> None:
        """With examples in sight, a right answer does not show that the hand is known."""
        log, today, given = DrillLog(self._database), self.today(), reply.given
        hand = starting_hand_of(reply.puzzle.view.down_cards)
        group = next(option.digit or 0 for option in reply.puzzle.options if option.is_right)
        answer = StoredAnswer(
            day=today,
            mode=SET_KEY,
            hand=hand,
            expected=str(group),
            given=str(given.digit) if given else None,
            is_right=reply.is_right,
            seconds=reply.seconds,
            counts=False,
        )
        schedule = None
        if reply.is_missed:
            schedule = rescheduled(Rating.Again, log.schedules().get((hand, group)), today)
        log.add_answer(answer, group, schedule)
