"""What the coach keeps: which hands it has gone over, their mistakes, and when each is due."""

import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import date
from typing import Any

from game.storage.database import Database
from game.storage.drills import Schedule, stored_values
from game.storage.results import YourHands, imports_among

COACH_VERSION = 2  # raise it when grading changes so much that stored hands should be graded again


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    hand: int
    game: str
    decision: int  # its place among all of the hand's
    cost: float  # in big blinds
    source: str
    habit: str
    street: int
    played: str  # such as `fold`, `call 12` or `raise 40`
    better: str
    cards: str
    situation: str = ""
    sign: str = "$"  # with the scale, how the chips of those plays are written
    scale: int = 1


@dataclass(frozen=True, slots=True)
class SpotCost:
    """All the mistakes made in one kind of spot."""

    game: str
    street: int
    situation: str
    times: int
    cost: float  # in big blinds
    money: float  # in the units of an imported account


_MISTAKE = ", ".join(field.name for field in fields(Mistake))
_REVIEW = """
    INSERT INTO reviews (hand, decisions, cost, coach)
    SELECT id, :decisions, :cost, :coach FROM hands WHERE id = :hand
    ON CONFLICT DO UPDATE SET (decisions, cost, coach) = (:decisions, :cost, :coach)
    WHERE coach < :coach
"""
_FOUND = """
    INSERT INTO mistakes (hand, decision, cost, source, habit, street, played, better, cards,
        situation, sign, scale)
    VALUES (:hand, :decision, :cost, :source, :habit, :street, :played, :better, :cards,
        :situation, :sign, :scale)
    ON CONFLICT DO UPDATE SET (cost, source, habit, street, played, better, situation, cleared)
        = (:cost, :source, :habit, :street, :played, :better, :situation, 0)
"""
_PLAYED = """
    SELECT hand, game, stored_at, 0 AS big_blind, 1 AS can_practise
    FROM your_hands AS yours JOIN hands ON id = hand
    WHERE NOT is_shared AND stored_at >= :since
        AND is_cash >= :cash_only AND ifnull(yours.table_name = :table, 1)
"""
_IMPORTED = """
    SELECT hand, game, played_at AS stored_at, big_blind, can_practise, pot_in_blinds
    FROM your_imports
"""
_UP_TO_DATE = "hand IN (SELECT hand FROM reviews WHERE coach >= :coach)"


@dataclass(frozen=True, slots=True)
class MistakeLog:
    """Over your hands. Those shared with other people are left out, as not only yours."""

    database: Database
    table: str | None = None  # None for every table
    cash_only: bool = False
    since: float = 0
    is_imported: bool = False  # then a table is an account, and `since` goes by the import

    @classmethod
    def over(cls, hands: YourHands) -> "MistakeLog":
        """The same hands as those statistics."""
        return cls(hands.database, hands.table, hands.table is None, hands.since, hands.is_imported)

    def hands_waiting(self, only: int | None = None) -> list[int]:
        """Asking after one hand spares a search of the whole history."""
        test = "hand = :only AND " if only else ""
        test += f"NOT {_UP_TO_DATE} ORDER BY hand DESC"
        return self._hands("", test, only=only)

    def biggest_pots_waiting(self, most: int) -> list[int]:
        """Among imported hands."""
        return self._hands(
            "", f"NOT {_UP_TO_DATE} ORDER BY pot_in_blinds DESC LIMIT :most", most=most
        )

    def progress(self) -> tuple[int, int]:
        """How many hands this coach has gone over, and how many there are."""
        done, hands = self._select(f"total({_UP_TO_DATE}), count(*)", "", "1")[0]
        return int(done), hands

    def has_reviewed(self, hand: int) -> bool:
        query = "SELECT 1 FROM reviews WHERE hand = ? AND coach >= ?"
        return bool(self.database.read(query, (hand, COACH_VERSION)))

    def hands_outdated(self) -> list[int]:
        """Those that an earlier coach went over. The ones that it found fault with come first."""
        return self._hands("reviews", "coach < :coach ORDER BY cost DESC, hand DESC")

    def add_review(self, hand: int, decisions: int, mistakes: Sequence[Mistake]) -> None:
        """It takes the place of an earlier coach's, whose drills keep their history.

        Nothing happens if the hand has been deleted, or reviewed, meanwhile.
        """
        cost = sum(mistake.cost for mistake in mistakes)
        review = {"hand": hand, "decisions": decisions, "cost": cost, "coach": COACH_VERSION}

        def add(connection: sqlite3.Connection) -> None:
            if connection.execute(_REVIEW, review).rowcount:
                connection.execute("UPDATE mistakes SET cleared = 1 WHERE hand = ?", (hand,))
                connection.executemany(_FOUND, map(asdict, mistakes))

        self.database.write(add, "review", hand)

    def costs(self) -> list[tuple[float, float]]:
        """When each hand that you decided something in was played, and what its mistakes cost."""
        order = "stored_at" if self.is_imported else "hand"
        return [
            *map(tuple, self._select("stored_at, cost", "reviews", f"decisions ORDER BY {order}"))
        ]

    def by_habit(self) -> list[tuple[str, int, float]]:
        """Each habit, how often it showed and what it cost, the most expensive first."""
        rows = self._select(
            "habit, count(*), sum(cost)", "mistakes", "NOT cleared GROUP BY 1 ORDER BY 3 DESC"
        )
        return [(habit, times, cost) for habit, times, cost in rows]

    def by_spot(self) -> list[SpotCost]:
        """The most expensive first."""
        columns = "game, street, situation, count(*), sum(cost), sum(cost * big_blind)"
        rest = "NOT cleared AND situation != '' GROUP BY 1, 2, 3 ORDER BY 5 DESC"
        return [SpotCost(*row) for row in self._select(columns, "mistakes", rest)]

    def in_spot(self, spot: SpotCost, most: int, *, to_drill: bool = False) -> list[Mistake]:
        test = "game = :game AND street = :street AND situation = :situation"
        return self._mistakes(test + " AND can_practise" * to_drill, most, **asdict(spot))

    def costliest(self, most: int) -> list[Mistake]:
        return self._mistakes("1", most=most)

    def in_hand(self, hand: int) -> list[Mistake]:
        return self._mistakes("hand = :hand", hand=hand)

    def due(self, today: date) -> list[Mistake]:
        """A new mistake is due at once. One that an earlier coach found waits to be confirmed."""
        test = f"ifnull(due, '') <= :today AND can_practise AND {_UP_TO_DATE}"
        return self._mistakes(test, today=today.isoformat())

    def schedule_of(self, mistake: Mistake) -> Schedule | None:
        query = (
            "SELECT rating, stability, difficulty, seen, due FROM mistakes "
            "WHERE hand = ? AND decision = ? AND due IS NOT NULL"
        )
        rows = self.database.read(query, (mistake.hand, mistake.decision), surely=True)
        return Schedule.of_row(*rows[0]) if rows else None

    def set_schedule(self, mistake: Mistake, schedule: Schedule) -> None:
        query = (
            "UPDATE mistakes SET (rating, stability, difficulty, seen, due) = (?, ?, ?, ?, ?) "
            "WHERE hand = ? AND decision = ?"
        )
        self.database.execute(query, [*stored_values(schedule), mistake.hand, mistake.decision])

    def _hands(self, joined: str, rest: str, **values: object) -> list[int]:
        unsaved = self.database.unsaved("review")
        rows = self._select("hand", joined, rest, **values)
        return [hand for (hand,) in rows if hand not in unsaved]

    def _mistakes(self, test: str, most: int = -1, **values: object) -> list[Mistake]:
        """The costliest first."""
        rest = f"{test} AND NOT cleared ORDER BY cost DESC LIMIT :most"
        rows = self._select(_MISTAKE, "mistakes", rest, most=most, **values)
        return [Mistake(**row) for row in rows]

    def _select(self, columns: str, joined: str, rest: str, **values: object) -> list[Any]:
        yours = _PLAYED
        if self.is_imported:
            yours = f"{_IMPORTED} WHERE {imports_among(self.table, self.since)}"
        join = f"JOIN {joined} USING (hand)" if joined else ""
        scope = {"table": self.table, "cash_only": self.cash_only, "since": self.since}
        query = f"SELECT {columns} FROM ({yours}) {join} WHERE {rest}"
        return self.database.read(query, scope | {"coach": COACH_VERSION} | values)
