"""Sums over the stored hands. SQLite does the adding, so a long history opens as a short one."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

import msgspec

from game.formats.phh.fields import MOST_DECIMALS
from game.room.tally import PlayerStats
from game.room.tracker_stats import Chances
from game.rules.totals import COUNTED
from game.storage.database import Database
from game.storage.hands import Origin


def _tally_columns(net: str = "net") -> str:
    """In the order of PlayerStats's fields."""
    sums = ", ".join(f"sum({column})" for column in (net, *COUNTED))
    return f"count(*), {sums}, count(*), sum(big_blinds), sum(big_blinds * big_blinds)"


_TALLY = _tally_columns()
_FINE = 10**MOST_DECIMALS  # parts of a unit
PLAY_MONEY, TOURNAMENT_CHIPS = "play money", "tournament chips"
_YOURS = "your_hands", "your_imports"
_SEATS = "hand_seats JOIN (SELECT id, origin FROM hands) ON hand = id WHERE origin = ?"


def tallies_by_name(database: Database, origin: Origin) -> dict[str, PlayerStats]:
    """Everyone who has been dealt in, those with the most hands first."""
    query = f"SELECT name, {_TALLY} FROM {_SEATS} GROUP BY name ORDER BY 2 DESC, 1"
    tallies = {name: PlayerStats(*sums) for name, *sums in database.read(query, (origin,))}
    query = f"SELECT name, chances, count(*) FROM {_SEATS} AND chances != '[]' GROUP BY 1, 2"
    for name, chances, times in database.read(query, (origin,)):
        if name in tallies:  # a game in another window may have dealt in someone new
            tallies[name].count_chances(msgspec.json.decode(chances, type=Chances), times)
    return tallies


def imported_nets(database: Database) -> dict[str, dict[str, float]]:
    """What each name has won in each unit: a currency, a site's own chips, or tournament chips."""
    unit = (
        f"CASE WHEN is_tournament THEN '{TOURNAMENT_CHIPS}' WHEN currency != '' THEN currency "
        "ELSE ltrim(site || ' chips') END"
    )
    return _nets(database, unit, "hand_seats JOIN imported_hands USING (hand)")


def played_nets(database: Database) -> dict[str, dict[str, float]]:
    """Likewise in play money and tournament chips. Your own hands tell which a game was for."""
    games = "SELECT hands.table_name, game_id FROM hands JOIN your_hands ON hand = id"
    is_tournament = f"(table_name, game_id) IN ({games} WHERE NOT is_cash)"
    unit = f"CASE WHEN {is_tournament} THEN '{TOURNAMENT_CHIPS}' ELSE '{PLAY_MONEY}' END"
    seats = f"hand_seats JOIN hands ON hand = id WHERE origin = '{Origin.PLAYED}'"
    return _nets(database, unit, seats)


def _nets(database: Database, unit: str, seats: str) -> dict[str, dict[str, float]]:
    nets: dict[str, dict[str, float]] = {}
    query = f"SELECT name, {unit}, sum(hand_seats.net) FROM {seats} GROUP BY 1, 2"
    for name, its, net in database.read(query):
        nets.setdefault(name, {})[its] = round(net, MOST_DECIMALS)
    return nets


def seats_awaiting_chances(database: Database, origin: Origin) -> list[tuple[int, int, str]]:
    """Hand, seat and name, by hand."""
    query = f"SELECT hand, seat, name FROM {_SEATS} AND chances IS NULL ORDER BY hand"
    return [(hand, seat, name) for hand, seat, name in database.read(query, (origin,))]


def chances_as_stored(chances: Chances) -> str:
    return msgspec.json.encode(chances).decode()


def set_chances(database: Database, seats: Sequence[tuple[int, int, Chances]]) -> None:
    rows = [(chances_as_stored(chances), hand, seat) for hand, seat, chances in seats]
    statement = "UPDATE hand_seats SET chances = ? WHERE hand = ? AND seat = ?"
    database.write(lambda connection: connection.executemany(statement, rows))


def tally_of_seat(
    database: Database, game_id: int, seat: int, name: str, hands: int
) -> PlayerStats:
    """One player in one game, over its first hands. Elsewhere that name may play differently."""
    # A game that is started again from its seed has the same id, so each number's latest counts.
    dealt = "SELECT max(id) FROM hands WHERE game_id = ? AND number <= ? GROUP BY number"
    query = f"SELECT {_TALLY} FROM hand_seats WHERE hand IN ({dealt}) AND seat = ? AND name = ?"
    return _tally(database.read(query, (game_id, hands, seat, name))[0][:])


def _tally(sums: Sequence[Any]) -> PlayerStats:
    counts: list[Any] = [each or 0 for each in sums]
    return PlayerStats(*counts)


@dataclass(frozen=True, slots=True)
class Totals:
    tally: PlayerStats
    rake: float
    luck: float  # won at all-in showdowns, less what the hands' equity was worth
    plan_asked: int
    plan_kept: int


@dataclass(frozen=True, slots=True)
class Winnings:
    hands: int = 0
    net: float = 0
    big_blinds: float = 0

    @property
    def bb100(self) -> float:
        return 100 * self.big_blinds / max(1, self.hands)


TABLE_SIZES = {2: range(2, 3), 6: range(3, 7), 9: range(7, 24)}  # each stands for those players


class GameKind(NamedTuple):
    """Hands whose rates can be added up."""

    game: str
    betting: str
    size: int  # one of TABLE_SIZES

    @classmethod
    def of(cls, game: str, betting: str, players: int) -> "GameKind":
        return cls(game, betting, next(n for n, sizes in TABLE_SIZES.items() if players in sizes))

    @property
    def key(self) -> str:
        return f"{self.game} {self.betting} {self.size}"


@dataclass(frozen=True, slots=True)
class YourHands:
    """Those that you played for keeps at one table, or with None at every cash table.

    If they are imported, a table is an account, and None is all of them.
    """

    database: Database
    table: str | None
    running_games: Collection[int] = ()  # where friends share one, its cards are kept back
    _: KW_ONLY
    is_imported: bool = False
    since: float = 0  # when they were imported
    in_blinds: bool = False  # for imported sums in units that cannot be added

    def totals(self) -> Totals:
        is_open = f"FILTER (WHERE hand NOT IN ({self._secret_hands}))"  # the plan hints at cards
        plan = f"total(plan_asked) {is_open}, total(plan_kept) {is_open}"
        plan = "0, 0" if self.is_imported else plan
        net, *others = map(self._in_units, ("net", "rake", "luck"))
        columns = _tally_columns(net), *(f"total({each})" for each in others), plan
        *sums, rake, luck, asked, kept = self._select(", ".join(columns))[0]
        return Totals(_tally(sums), rake, luck, int(asked), int(kept))

    def nets_and_lucks(self) -> tuple[list[float], list[float]]:
        """Hand by hand, the oldest first. Whole numbers in JSON come far faster than rows."""
        net, luck = (
            f"CAST(round({_FINE} * ifnull({self._in_units(column)}, 0)) AS INTEGER) AS {column}"
            for column in ("net", "luck")
        )
        ordered = f"SELECT {net}, {luck} FROM {self._rows} ORDER BY {self._time}"
        query = f"SELECT json_group_array(net), json_group_array(luck) FROM ({ordered})"
        nets, lucks = (
            [amount / _FINE for amount in msgspec.json.decode(column)]
            for column in self.database.read(query, self._values)[0]
        )
        return nets, lucks

    def dates(self) -> list[float]:
        """When the first and the last were played."""
        stored_at = "(SELECT stored_at FROM hands WHERE id = hand)"
        orders = (f"ORDER BY {self._time} {way} LIMIT 1" for way in ("ASC", "DESC"))
        return [row[0] for order in orders for row in self._select(stored_at, order)]

    def games(self) -> dict[tuple[str, str, int], int]:
        """How many hands there were of each game, betting structure and number of players."""
        rows = self._select("game, betting, players, count(*)", "GROUP BY 1, 2, 3")
        return {(game, betting, players): count for game, betting, players, count in rows}

    def tallies(self, kind: GameKind | None = None) -> dict[str, PlayerStats]:
        """By position, with the chances of those hands in which they have been counted."""
        test = ""
        if kind:
            players = TABLE_SIZES[kind.size]
            test = f"AND {_among('game', [kind.game])} AND {_among('betting', [kind.betting])} "
            test += f"AND players BETWEEN {players[0]} AND {players[-1]}"
        columns = f"position, chances, {_tally_columns(self._in_units('net'))}"
        tallies: dict[str, PlayerStats] = {}
        for position, chances, *sums in self._select(columns, f"{test} GROUP BY 1, 2"):
            alike = PlayerStats(*sums)
            alike.count_chances(msgspec.json.decode(chances or "[]", type=Chances), alike.hands)
            tallies[position] = tallies.get(position, PlayerStats()) + alike
        return tallies

    def by_position(self) -> dict[str, Winnings]:
        return self._results("position", "position != ''")

    def by_starting_hand(self, games: Sequence[str]) -> dict[str, Winnings]:
        return self._results("starting_hand", self._open_hands_of(games))

    def first_cards(self, games: Sequence[str]) -> str:
        """Every card that you were dealt before your first decision, run together."""
        test = self._open_hands_of(games)
        return self._select("group_concat(first_cards, '')", f"AND {test}")[0][0] or ""

    def has_cards_kept_back(self) -> bool:
        return bool(self._select("1", f"AND hand IN ({self._secret_hands}) LIMIT 1"))

    def _open_hands_of(self, games: Sequence[str]) -> str:
        return f"{_among('game', games)} AND hand NOT IN ({self._secret_hands})"

    @property
    def _secret_hands(self) -> str:
        return secret_hands(self.running_games)

    def _results(self, column: str, test: str) -> dict[str, Winnings]:
        sums = f"{column}, count(*), sum({self._in_units('net')}), sum(big_blinds)"
        return {key: Winnings(*rest) for key, *rest in self._select(sums, f"AND {test} GROUP BY 1")}

    @property
    def _rows(self) -> str:
        if not self.is_imported:
            return f"your_hands WHERE {'is_cash' if self.table is None else 'table_name = :table'}"
        return f"your_imports WHERE {imports_among(self.table, self.since)}"

    @property
    def _values(self) -> dict[str, object]:
        return {"table": self.table, "since": self.since}

    @property
    def _time(self) -> str:
        return "played_at" if self.is_imported else "hand"

    def _in_units(self, column: str) -> str:
        return f"{column} / big_blind" if self.in_blinds else column

    def _select(self, columns: str, rest: str = "") -> list[Any]:
        return self.database.read(f"SELECT {columns} FROM {self._rows} {rest}", self._values)


def imports_among(account: str | None, since: float) -> str:
    """A test of `your_imports`, for a query that is given `:table` and `:since`.

    Most rows usually pass, so each `+` keeps SQLite from an index that is slower than a scan.
    """
    tests = {"+table_name = :table": account is not None, "+imported_at >= :since": since > 0}
    return " AND ".join(test for test, applies in tests.items() if applies) or "1"


def secret_hands(running_games: Collection[int]) -> str:
    """A query for the hands of games that friends are still playing. Nothing may hint at those."""
    return f"SELECT id FROM hands WHERE is_shared AND {_among('game_id', running_games)}"


def _among(column: str, values: Collection[str | int]) -> str:
    return f"{column} IN ({', '.join(map(repr, values))})"


def hands_awaiting_luck(database: Database) -> list[int]:
    unsaved = database.unsaved("luck")
    rows = database.read(
        " UNION ALL ".join(f"SELECT hand FROM {table} WHERE luck IS NULL" for table in _YOURS)
    )
    return [hand for (hand,) in rows if hand not in unsaved]


def set_luck(database: Database, hand: int, luck: float) -> None:
    def store(connection: sqlite3.Connection) -> None:
        for table in _YOURS:
            connection.execute(f"UPDATE {table} SET luck = ? WHERE hand = ?", (luck, hand))

    database.write(store, "luck", hand)


def hands_awaiting_chances(database: Database) -> list[int]:
    return [hand for (hand,) in database.read("SELECT hand FROM your_hands WHERE chances IS NULL")]


def set_your_chances(database: Database, by_hand: Mapping[int, Chances]) -> None:
    rows = [(chances_as_stored(chances), hand) for hand, chances in by_hand.items()]
    statement = "UPDATE your_hands SET chances = ? WHERE hand = ?"
    database.write(lambda connection: connection.executemany(statement, rows))
