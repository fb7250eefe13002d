"""What the spot trainer keeps: every answer, the misses and when each is due, and whole sets."""

import sqlite3
from dataclasses import asdict, dataclass
from datetime import date

import msgspec

from game.storage.database import Database, insert
from game.storage.drills import Schedule, stored_values

_SCHEDULE = "rating, stability, difficulty, seen, due"
_RECENT = 500  # answers, by which the often-missed kinds of hand are known


@dataclass(frozen=True, slots=True, kw_only=True)
class SpotAnswer:
    day: date
    set_key: str
    street: int
    is_facing: bool  # there was a bet to call
    kind: str  # of hand
    cards: str
    given: str | None  # such as `fold` or `raise 40`; None when the time ran out
    is_missed: bool
    cost: float  # in big blinds


@dataclass(frozen=True, slots=True)
class MissedSpot:
    id: int | None  # None until it is stored
    phh: str  # the hand, up to the decision
    prizes: tuple[float, ...]
    schedule: Schedule


@dataclass(frozen=True, slots=True)
class SpotLog:
    database: Database

    def add_answer(self, answer: SpotAnswer, miss: MissedSpot | None) -> None:
        """With a miss, that is stored or rescheduled in the same step."""

        def add(connection: sqlite3.Connection) -> None:
            insert(connection, "spot_answers", asdict(answer) | {"day": answer.day.isoformat()})
            if miss:
                prizes = msgspec.json.encode(miss.prizes).decode()
                values = miss.id, miss.phh, prizes, *stored_values(miss.schedule)
                connection.execute("REPLACE INTO spot_misses VALUES (?,?,?,?,?,?,?,?)", values)

        self.database.write(add)

    def add_set(self, set_key: str, day: date, ev_lost: float) -> None:
        values = set_key, day.isoformat(), ev_lost
        self.database.execute("INSERT INTO spot_sets VALUES (?,?,?)", values)

    def best_sets(self) -> dict[str, float]:
        """The least EV lost in a whole set of each kind."""
        rows = self.database.read("SELECT set_key, min(ev_lost) AS lost FROM spot_sets GROUP BY 1")
        return {row["set_key"]: row["lost"] for row in rows}

    def miss_rates(self) -> dict[tuple[int, bool, str], float]:
        """Lately. Each counts one more right answer, so that a single miss is not yet a habit."""
        rows = self.database.read(
            "SELECT street, is_facing, kind, total(is_missed) / (count(*) + 1) "
            "FROM (SELECT * FROM spot_answers ORDER BY rowid DESC LIMIT ?) GROUP BY 1, 2, 3",
            (_RECENT,),
        )
        return {(street, bool(facing), kind): rate for street, facing, kind, rate in rows}

    def due(self, today: date) -> list[MissedSpot]:
        """The longest overdue first."""
        query = f"SELECT id, phh, prizes, {_SCHEDULE} FROM spot_misses WHERE due <= ? ORDER BY due"
        return [
            MissedSpot(
                miss,
                phh,
                msgspec.json.decode(prizes, type=tuple[float, ...]),
                Schedule.of_row(*schedule),
            )
            for miss, phh, prizes, *schedule in self.database.read(query, (today.isoformat(),))
        ]

    def schedule_of(self, miss: int) -> Schedule | None:
        query = f"SELECT {_SCHEDULE} FROM spot_misses WHERE id = ?"
        rows = self.database.read(query, (miss,), surely=True)
        return Schedule.of_row(*rows[0]) if rows else None
