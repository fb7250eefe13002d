"""Who you are in imported hands, and the accounts that those hands add up to."""

import sqlite3
import time
from dataclasses import dataclass

from game.storage.database import Database, insert
from game.storage.hands import NewHand, Origin
from game.storage.results import imports_among

ANONYMOUS_SITES = ("Ignition",)  # its players are named for their positions
_MOST_NAMES = 300  # of a site; you are among those with the most hands


@dataclass(frozen=True, slots=True)
class SiteAccount:
    """Your hands of one site in one currency, or its tournaments."""

    key: str
    site: str  # empty for PHH
    currency: str
    is_tournament: bool


@dataclass(frozen=True, slots=True)
class SitePlayer:
    site: str
    name: str
    hands: int
    as_you: int  # in how many of them you are this player


def accounts(database: Database, since: float = 0) -> list[SiteAccount]:
    """The one last imported comes first."""
    query = (
        "SELECT table_name, site, currency, is_tournament FROM imported_hands JOIN "
        "(SELECT table_name, max(hand) AS hand FROM your_imports "
        f"WHERE {imports_among(None, since)} GROUP BY 1) USING (hand) ORDER BY hand DESC"
    )
    return [SiteAccount(*row) for row in database.read(query, {"since": since})]


def import_times(database: Database) -> tuple[float, float] | None:
    """When the first and the latest of your hands were imported."""
    ends = (f"(SELECT {end}(imported_at) FROM your_imports)" for end in ("min", "max"))
    first, latest = database.read(f"SELECT {', '.join(ends)}")[0]
    return None if latest is None else (first, latest)


def is_latest_imported(database: Database) -> bool:
    """Whether you have imported hands of your own since you last played one here."""
    times = import_times(database)
    query = "SELECT stored_at FROM hands WHERE id = (SELECT max(hand) FROM your_hands)"
    return times is not None and all(played < times[1] for (played,) in database.read(query))


def import_time_of(database: Database, hand: int) -> float:
    query = (
        "SELECT ifnull(imported_at, stored_at) FROM hands "
        "LEFT JOIN imported_hands ON hand = id WHERE id = ?"
    )
    return next((moment for (moment,) in database.read(query, (hand,))), time.time())


def your_names(database: Database) -> dict[str, str]:
    """Those that you have chosen, by site."""
    return {row["site"]: row["name"] for row in database.read("SELECT * FROM your_names")}


def site_players(database: Database) -> list[SitePlayer]:
    """Whoever you might be, those with the most hands first."""
    query = """
        SELECT site, name, count(*) AS hands, total(seat = hero) AS as_you,
            row_number() OVER (
                PARTITION BY site ORDER BY total(seat = hero) DESC, count(*) DESC) AS place
        FROM imported_hands JOIN hand_seats USING (hand) GROUP BY site, name
    """
    query = f"SELECT * FROM ({query}) WHERE place <= ? ORDER BY hands DESC, name"
    return [
        SitePlayer(site, name, hands, int(as_you))
        for site, name, hands, as_you, _ in database.read(query, (_MOST_NAMES,))
        if site not in ANONYMOUS_SITES
    ]


def choose_name(database: Database, site: str, name: str | None) -> None:
    """With None, you are whoever was dealt cards. The hands that may change become stale."""
    stale = """
        UPDATE imported_hands SET is_stale = 1 WHERE site = :site AND EXISTS (
            SELECT 1 FROM hand_seats WHERE hand = imported_hands.hand
            AND name IN (:name, (SELECT name FROM your_names WHERE site = :site))
            AND NOT (name IS :name AND seat IS hero))
    """
    with database.writing() as connection:
        connection.execute(stale, {"site": site, "name": name})
        connection.execute("DELETE FROM your_names WHERE site = ?", (site,))
        if name is not None:
            insert(connection, "your_names", {"site": site, "name": name})


def stale_imports(database: Database) -> list[int]:
    """Those whose hero has to be found again, and those that the first release imported."""
    query = """
        SELECT hand FROM imported_hands WHERE is_stale UNION ALL
        SELECT id FROM hands WHERE origin = ? AND id NOT IN (SELECT hand FROM imported_hands)
    """
    return [hand for (hand,) in database.read(query, (Origin.IMPORTED,))]


def restate(connection: sqlite3.Connection, hand: int, entry: NewHand) -> None:
    """Make a stored hand's rows those of its new hero. The old hero's review goes."""
    assert entry.imported
    listed = "cards", "starting_hand", "position", "net", "currency"
    update = f"UPDATE hands SET {' = ?, '.join(listed)} = ? WHERE id = ? AND fingerprint = ?"
    values = *(entry.row.get(column) for column in listed), hand, entry.row["fingerprint"]
    if not connection.execute(update, values).rowcount:  # it has been deleted meanwhile
        return
    query = "DELETE FROM imported_hands WHERE hand = ? RETURNING hero"
    before = [hero for (hero,) in connection.execute(query, (hand,)).fetchall()]
    insert(connection, "imported_hands", {"hand": hand, **entry.imported})
    if before != [entry.imported["hero"]]:
        for table in "your_imports", "reviews":
            connection.execute(f"DELETE FROM {table} WHERE hand = ?", (hand,))
        if entry.yours:
            insert(connection, "your_imports", {"hand": hand, **entry.yours})
