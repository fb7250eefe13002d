"""What the arcade keeps: every answer, every run, and the missed readings of the cards."""

import sqlite3
from dataclasses import asdict, dataclass, replace
from datetime import date

from game.storage.database import Database, insert
from game.storage.drills import Schedule, stored_values

FIRST_INITIALS = "YOU"

_SCHEDULE = "rating, stability, difficulty, seen, due"


@dataclass(frozen=True, slots=True, kw_only=True)
class ArcadeAnswer:
    day: date
    topic: str
    cards: str  # yours, and then the board
    given: str | None  # None when the time ran out
    is_right: bool
    seconds: float
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredRun:
    id: str
    day: date
    is_daily: bool
    is_ranked: bool
    is_finished: bool  # by its last life or its last hand, and not by leaving
    is_cleared: bool
    score: int
    round: int  # the last that it reached, from 1
    initials: str


@dataclass(frozen=True, slots=True)
class MissedReading:
    topic: str
    seed: int  # which deals it again
    schedule: Schedule


@dataclass(frozen=True, slots=True)
class ArcadeLog:
    database: Database

    def add_answer(
        self, answer: ArcadeAnswer, run: StoredRun | None, miss: MissedReading | None
    ) -> None:
        def add(connection: sqlite3.Connection) -> None:
            row = asdict(answer) | {"day": answer.day.isoformat(), "run": run and run.id}
            insert(connection, "arcade_answers", row)
            if run:
                connection.execute("DELETE FROM arcade_runs WHERE id = ?", (run.id,))
                insert(connection, "arcade_runs", asdict(run) | {"day": run.day.isoformat()})
            if miss:
                values = miss.topic, miss.seed, *stored_values(miss.schedule)
                connection.execute("REPLACE INTO reading_misses VALUES (?,?,?,?,?,?,?)", values)

        self.database.write(add, "arcade", object(), run)  # no answer replaces another

    def sign(self, run: str, initials: str) -> None:
        self.database.execute("UPDATE arcade_runs SET initials = ? WHERE id = ?", (initials, run))

    def last_initials(self) -> str:
        rows = self.database.read("SELECT initials FROM arcade_runs ORDER BY rowid DESC LIMIT 1")
        return rows[0]["initials"] if rows else FIRST_INITIALS

    def high_scores(self, most: int) -> list[StoredRun]:
        """The highest first; of two alike, the earlier."""
        ranked = [run for run in self._runs() if run.is_finished and run.is_ranked and run.score]
        return sorted(ranked, key=lambda run: -run.score)[:most]

    def totals(self) -> tuple[int, int]:
        """How many runs were finished, and the top of the high-score table."""
        best = self.high_scores(1)
        return sum(run.is_finished for run in self._runs()), best[0].score if best else 0

    def daily(self, day: date) -> StoredRun | None:
        """The first go at that day's run, finished or not."""
        return next((run for run in self._runs() if run.is_daily and run.day == day), None)

    def has_tried_daily(self, day: date) -> bool:
        return self.daily(day) is not None

    def due(self, today: date) -> list[MissedReading]:
        """The longest overdue first."""
        query = f"SELECT topic, seed, {_SCHEDULE} FROM reading_misses WHERE due <= ? ORDER BY due"
        rows = self.database.read(query, (today.isoformat(),))
        return [MissedReading(topic, seed, Schedule.of_row(*rest)) for topic, seed, *rest in rows]

    def schedule_of(self, topic: str, seed: int) -> Schedule | None:
        query = f"SELECT {_SCHEDULE} FROM reading_misses WHERE topic = ? AND seed = ?"
        rows = self.database.read(query, (topic, seed))
        return Schedule.of_row(*rows[0]) if rows else None

    def _runs(self) -> list[StoredRun]:
        """The oldest first, with any that wait to be stored."""
        waiting = {run.id: run for run in self.database.unsaved("arcade").values() if run}
        rows = self.database.read("SELECT * FROM arcade_runs ORDER BY rowid")
        stored = {
            row["id"]: replace(StoredRun(**row), day=date.fromisoformat(row["day"])) for row in rows
        }
        return [*(stored | waiting).values()]
