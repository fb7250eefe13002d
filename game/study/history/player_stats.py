"""Everyone's statistics over the stored hands, those from before the tracker's among them."""

from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from game.files import BadInput
from game.jobs import Progress
from game.room.tally import PlayerStats
from game.room.tracker_stats import Chances, chances_in
from game.storage.database import Database
from game.storage.hands import Origin
from game.storage.results import (
    hands_awaiting_chances,
    seats_awaiting_chances,
    set_chances,
    set_your_chances,
    tallies_by_name,
)
from game.study.history.past import PastHand
from game.study.history.scopes import imported_scopes

_BATCH = 200  # hands to a transaction


def stats_by_name(database: Database, origin: Origin, progress: Progress) -> dict[str, PlayerStats]:
    """A hand stored without its chances is replayed, once: they are then kept with it."""
    tallies, waiting = tallies_by_name(database, origin), seats_awaiting_chances(database, origin)
    counted: list[tuple[int, int, Chances]] = []
    for hand_id, seats in groupby(waiting, key=itemgetter(0)):
        progress.report(len(counted) / len(waiting))
        try:
            chances = chances_in(PastHand.load(database, hand_id).hand)
        except BadInput:
            continue  # a damaged record has no chances, but its stored sums still count
        for _, seat, name in seats:
            tallies[name].count_chances(chances[seat])
            counted.append((hand_id, seat, chances[seat]))
    if counted:
        set_chances(database, counted)
    return tallies


def your_imported_stats(database: Database) -> dict[str, PlayerStats]:
    """By account. `net` is in its currency, or for chips in big blinds."""
    return {
        scope.title: sum(scope.hands(database).tallies().values(), PlayerStats())
        for scope in imported_scopes(database)
        if scope.table
    }


def count_your_chances(database: Database, progress: Progress) -> None:
    """In those of your hands that were stored without them."""
    waiting = hands_awaiting_chances(database)
    for start in range(0, len(waiting), _BATCH):
        counted = {}
        for hand_id in waiting[start : start + _BATCH]:
            progress.report(start / len(waiting))
            with suppress(BadInput):  # a damaged record has none
                past = PastHand.load(database, hand_id)
                counted[hand_id] = [] if past.you is None else chances_in(past.hand)[past.you]
        set_your_chances(database, counted)
