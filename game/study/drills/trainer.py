"""The trainer: it deals each drill, and keeps what the answers show."""

from collections.abc import Callable
from datetime import date

from game.cards.group_file import groups_in_use
from game.cards.groups import Groups
from game.cards.ranges import Range
from game.cards.starting import STARTING_HANDS, StartingHand
from game.rng import Rng, fresh_seed
from game.storage.database import Database
from game.storage.drills import DrillLog, Schedule, Score, StoredAnswer
from game.study.drills import memory, questions
from game.study.drills.drill import SPRINT_MEDALS, Drill, DrillReply, Mode
from game.study.drills.path import QUIZ_SECONDS, PathStep, steps_through
from game.study.drills.questions import Question
from game.study.medals import Medal, MedalScores
from game.wording import counted

HIGH_SCORES = 5
_SPRINT_ROUNDS = 2  # of the 169 hands; a minute has room for fewer than 180


class Trainer:
    def __init__(
        self,
        database: Database,
        groups: Groups,
        seed: int | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.log, self.groups, self.today = DrillLog(database), groups, today
        self._rng = Rng(fresh_seed() if seed is None else seed)
        self._drills_dealt = 0
        self.range_name = ""
        self.step: PathStep | None = None  # which `Mode.PATH` deals

    @classmethod
    def of_range(cls, database: Database, name: str, held: Range) -> "Trainer":
        """A trainer whose one group is the range, for `Mode.RANGE`."""
        trainer = cls(database, Groups(dict.fromkeys(held.hands, 1)))
        trainer.range_name = name
        return trainer

    def start(self, mode: Mode, countdown: float = 0) -> Drill:
        self._drills_dealt += 1
        return Drill(mode, self._questions(mode), QUIZ_SECONDS if mode is Mode.PATH else countdown)

    def record(self, mode: Mode, reply: DrillReply) -> None:
        """Store the answer, and reschedule its hand if the answer shows what is known."""
        question, today = reply.question, self.today()
        answer = StoredAnswer(
            day=today,
            mode=mode,
            hand=question.hand,
            expected=question.right[0],
            given=reply.given,
            is_right=reply.is_right,
            seconds=reply.seconds,
            counts=reply.counts,
        )
        learned = None
        if reply.counts and not question.asks_for_a_play:
            learned = memory.after(reply, self.memories().get(question.hand), today)
        self.log.add_answer(answer, question.group, learned)

    def record_score(self, drill: Drill) -> Score | None:
        """Enter a finished first pass among the records, unless all of it was aided.

        A second go at the daily deck is not entered: its answers have just been shown.
        """
        if drill.median_seconds is None or (drill.mode is Mode.DAILY and self.daily_is_done()):
            return None
        score = Score(self.today(), drill.record_score, drill.median_seconds)
        self.log.add_score(self._table_of(drill.mode), self._groups_key, score)
        return score

    def high_scores(self, mode: Mode) -> list[Score]:
        return self.log.best_scores(self._table_of(mode), self._groups_key, HIGH_SCORES)

    def medal_scores(self, mode: Mode) -> MedalScores | None:
        if mode is Mode.PATH and self.step:
            return self.step.medals
        return SPRINT_MEDALS if mode is Mode.SPRINT else None

    def path(self) -> dict[PathStep, Medal]:
        """Every step, with its best medal. A medal opens the step after."""

        def medal(step: PathStep) -> Medal:
            best = self.log.best_scores(step.key, self._groups_key, 1)
            return Medal.earned(best[0].score if best else 0, step.medals)

        return {step: medal(step) for step in steps_through(self.groups)}

    def memories(self) -> dict[StartingHand, Schedule]:
        """Of the groups in use. What was learned of other groups waits for their return."""
        stored = self.log.schedules().items()
        return {hand: each for (hand, group), each in stored if group == self.groups.of(hand)}

    def due(self) -> list[StartingHand]:
        return memory.due(self.memories(), self.today())

    def streak_of_days(self) -> int:
        return memory.streak_of_days(self.log.days(), self.today())

    def daily_is_done(self) -> bool:
        return self.log.has_score_on(self.today(), Mode.DAILY)

    def _table_of(self, mode: Mode) -> str:
        return self.step.key if mode is Mode.PATH and self.step else mode

    @property
    def _groups_key(self) -> str:
        """Each table of groups has records of its own, since some tables are easier."""
        return "".join(str(self.groups.of(hand)) for hand in STARTING_HANDS)

    def _questions(self, mode: Mode) -> list[Question]:
        rng = self._rng.child(mode.value, self._drills_dealt).generator()
        match mode:
            case Mode.DECK:
                return questions.from_deck(self.groups, rng)
            case Mode.DAILY:
                return questions.from_deck(self.groups, Rng(self.today().toordinal()).generator())
            case Mode.POSITION:
                return questions.by_position(self.groups, rng)
            case Mode.RANGE:
                return questions.of_range(self.groups, rng)
            case Mode.PATH:
                assert self.step
                return self.step.quiz(self.groups, rng)
            case Mode.SPRINT:
                rounds = range(_SPRINT_ROUNDS)
                return [
                    q for _ in rounds for q in questions.about(STARTING_HANDS, self.groups, rng)
                ]
            case Mode.WEAK_SPOTS:
                hands = self.due() or list(STARTING_HANDS)
                weakest = memory.weakest_first(hands, self.memories(), rng)
                return questions.about(weakest[: questions.DECK_LENGTH], self.groups, rng)


def standing(database: Database) -> str:
    """A line for the menu, such as `3-day streak · 12 hands due`."""
    if not DrillLog(database).days():
        return "Learn the starting hands"
    trainer = Trainer(database, groups_in_use())
    days, due = trainer.streak_of_days(), len(trainer.due())
    return f"{f'{days}-day' if days else 'No'} streak · {counted(due, 'hand')} due"
