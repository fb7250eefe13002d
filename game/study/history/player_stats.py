"""Everyone's statistics over the stored hands, those from before the tracker's among them."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from game.files import BadInput
from game.jobs import Progress
from game.room.tally import PlayerStats
from game.room.tracker_stats import Chances, chances_in
from game.storage.database import Database
from game.storage.hands import Origin
from game.storage.heroes import accounts
from game.storage.results import (
    PLAY_MONEY,
    TOURNAMENT_CHIPS,
    hands_awaiting_chances,
    imported_nets,
    played_nets,
    seats_awaiting_chances,
    set_chances,
    set_your_chances,
    tallies_by_name,
)
from game.study.history.heroes import settle_heroes
from game.study.history.past import PastHand
from game.study.history.scopes import account_scope

_BATCH = 200  # hands to a transaction
BIG_BLINDS = "bb"


class StatsInUnits(NamedTuple):
    tally: PlayerStats
    unit: str  # of its `net`
    nets: dict[str, float]  # by unit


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


def played_stats(database: Database, progress: Progress) -> dict[str, StatsInUnits]:
    """Everyone's `net` is in play money, unless nothing but tournaments has been played."""
    tallies, nets = stats_by_name(database, Origin.PLAYED, progress), played_nets(database)
    unit = PLAY_MONEY if any(PLAY_MONEY in own for own in nets.values()) else TOURNAMENT_CHIPS
    return {
        name: StatsInUnits(replace(tally, net=nets[name].get(unit, 0)), unit, nets[name])
        for name, tally in tallies.items()
        if name in nets
    }


def imported_stats(database: Database, progress: Progress) -> dict[str, StatsInUnits]:
    """Whoever has played for several units has a `net` in big blinds, which alone can be added."""
    settle_heroes(database, progress)  # the first release kept no currency
    tallies, nets = stats_by_name(database, Origin.IMPORTED, progress), imported_nets(database)
    stats = {}
    for name, tally in tallies.items():
        own = nets.get(name, {})
        unit, net = next(iter(own.items())) if len(own) == 1 else (BIG_BLINDS, tally.sample_sum)
        stats[name] = StatsInUnits(replace(tally, net=net), unit, own)
    return stats


def your_imported_stats(database: Database) -> dict[str, StatsInUnits]:
    """By account. `net` is in its currency, or for chips in big blinds."""
    stats = {}
    for account in accounts(database):
        scope = account_scope(account)
        tally = sum(scope.hands(database).tallies().values(), PlayerStats())
        unit = account.currency if scope.currency else BIG_BLINDS
        stats[scope.title] = StatsInUnits(tally, unit, {unit: tally.net})
    return stats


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
