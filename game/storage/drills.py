"""What the trainer keeps: every answer, its memory of each hand, and the scores of whole drills."""

import sqlite3
from dataclasses import astuple, dataclass
from datetime import date

from game.storage.database import Database


@dataclass(frozen=True, slots=True)
class StoredAnswer:
    day: date
    mode: str
    hand: str
    expected: str
    given: str | None
    is_right: bool
    seconds: float
    counts: bool  # toward records and scheduling


@dataclass(frozen=True, slots=True)
class Schedule:
    """How well a thing is known, and when to ask it again."""

    rating: int  # of the last answer, on the scale of FSRS
    stability: float
    difficulty: float
    seen: date
    due: date

    @classmethod
    def of_row(cls, rating: int, stability: float, difficulty: float, *days: str) -> "Schedule":
        return cls(rating, stability, difficulty, *map(date.fromisoformat, days))


@dataclass(frozen=True, slots=True)
class Score:
    day: date
    score: int
    median_seconds: float


@dataclass(frozen=True, slots=True)
class DayOfPractice:
    day: date
    answers: int
    right: int
    mean_seconds: float


class DrillLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_answer(self, answer: StoredAnswer, group: int, schedule: Schedule | None) -> None:
        """With a schedule, the answer's hand in that group is asked by it from now on."""

        def add(connection: sqlite3.Connection) -> None:
            connection.execute(
                "INSERT INTO drill_answers VALUES (?,?,?,?,?,?,?,?)", stored_values(answer)
            )
            if schedule:
                connection.execute(
                    "REPLACE INTO drill_memory VALUES (?,?,?,?,?,?,?)",
                    (answer.hand, group, *stored_values(schedule)),
                )

        learned = {(answer.hand, group): schedule} if schedule else {}
        self._database.write(add, "answer", object(), learned)  # no answer replaces another

    def add_score(self, mode: str, groups: str, score: Score) -> None:
        values = (mode, groups, *stored_values(score))
        self._database.execute("INSERT INTO drill_scores VALUES (?,?,?,?,?)", values)

    def best_scores(self, mode: str, groups: str, most: int) -> list[Score]:
        """The highest first; of two alike, the quicker."""
        rows = self._database.read(
            "SELECT day, score, median_seconds FROM drill_scores WHERE mode = ? AND groups = ? "
            "ORDER BY score DESC, median_seconds LIMIT ?",
            (mode, groups, most),
        )
        return [Score(date.fromisoformat(day), score, seconds) for day, score, seconds in rows]

    def has_score_on(self, day: date, mode: str) -> bool:
        query = "SELECT 1 FROM drill_scores WHERE mode = ? AND day = ?"
        return bool(self._database.read(query, (mode, day.isoformat())))

    def schedules(self) -> dict[tuple[str, int], Schedule]:
        """For asking whether a hand is in a group, by that hand and group."""
        unsaved = self._database.unsaved("answer").values()
        rows = self._database.read("SELECT * FROM drill_memory", surely=True)
        stored = {(hand, group): Schedule.of_row(*rest) for hand, group, *rest in rows}
        return stored | {key: each for learned in unsaved for key, each in learned.items()}

    def totals(self) -> tuple[int, int]:
        """How many answers were ever given, and how many were right."""
        query = "SELECT count(*), total(is_right) FROM drill_answers"
        answers, right = self._database.read(query)[0]
        return answers, int(right)

    def days(self) -> set[date]:
        tables = "drill_answers", "spot_answers", "arcade_answers"
        rows = self._database.read(" UNION ".join(f"SELECT day FROM {each}" for each in tables))
        return {date.fromisoformat(day) for (day,) in rows}

    def practice(self, most: int) -> list[DayOfPractice]:
        """The latest days' unaided answers at first sight, oldest first."""
        rows = self._database.read(
            "SELECT day, count(*), sum(is_right), avg(seconds) FROM drill_answers WHERE counts "
            "GROUP BY day ORDER BY day DESC LIMIT ?",
            (most,),
        )
        return [DayOfPractice(date.fromisoformat(day), *rest) for day, *rest in rows][::-1]


def stored_values(record: StoredAnswer | Schedule | Score) -> list[object]:
    return [value.isoformat() if isinstance(value, date) else value for value in astuple(record)]
