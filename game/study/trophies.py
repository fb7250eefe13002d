"""The trophies, what each unlocks, and how they are earned at the table."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from enum import StrEnum

from game.cards.names import is_royal
from game.cards.ranking import Category
from game.room.events import Event, RungClimbed
from game.room.modes.ladder import toward_the_next_rung
from game.room.state import Room
from game.rules import events as ev
from game.rules.hand import Hand
from game.rules.setup import Seat
from game.rules.totals import seat_totals
from game.rules.variants import VARIANTS
from game.storage import games
from game.storage import trophies as stored
from game.storage.cosmetics import CATALOGUE
from game.storage.database import Database
from game.storage.drills import DrillLog
from game.study.drills.drill import Drill, Mode
from game.study.drills.memory import streak_of_days
from game.study.drills.questions import DECK_LENGTH

REGULAR_HANDS = 500
PLAN_HANDS = 30
STREAK_DAYS = 7
DOUBLE_UP_BLINDS = 20
STARTING_RUNG = 2
_WHOLE_DECKS = Mode.DECK, Mode.DAILY


class Trophy(StrEnum):
    """The values are stored."""

    FIRST_POT = "first pot"
    BY_THE_BOOK = "by the book"
    PERFECT_DECK = "perfect deck"
    DOUBLE_UP = "double up"
    SCOOP = "scoop"
    RUNG = "a rung up"
    CHAMPION = "champion"
    ALL_ROUNDER = "all-rounder"
    REGULAR = "regular"
    WEEK = "a week at school"
    QUADS = "four of a kind"
    ROYAL = "royal flush"


DEEDS = {
    Trophy.FIRST_POT: "Win a pot.",
    Trophy.BY_THE_BOOK: f"Keep to the guide’s plan for {PLAN_HANDS} limit Hold’em hands in a row.",
    Trophy.PERFECT_DECK: "Get a whole deck right in the trainer.",
    Trophy.DOUBLE_UP: f"Double a stack of {DOUBLE_UP_BLINDS} big blinds or more in one hand.",
    Trophy.SCOOP: "Take both the high and the low of one pot.",
    Trophy.RUNG: f"Climb a rung of the ladder: gain {toward_the_next_rung(0)[1]} big blinds.",
    Trophy.CHAMPION: "Win a tournament.",
    Trophy.ALL_ROUNDER: "Play a hand of every game.",
    Trophy.REGULAR: f"Play {REGULAR_HANDS} hands.",
    Trophy.WEEK: f"Train on {STREAK_DAYS} days in a row.",
    Trophy.QUADS: "Show down four of a kind.",
    Trophy.ROYAL: "Make a royal flush.",
}
PRIZES = {Trophy(item.trophy): item for item in CATALOGUE.values() if item.trophy}


def trophy_progress(database: Database) -> dict[Trophy, tuple[int, int]]:
    """How much is done toward each, and how much it takes. Some come in one stroke."""
    best_deck = max(stored.best_drill_score(database, mode) for mode in _WHOLE_DECKS)
    on_plan = stored.plan_streak(database, PLAN_HANDS, games.running_games(database))
    counted = {
        Trophy.BY_THE_BOOK: (on_plan, PLAN_HANDS),
        Trophy.PERFECT_DECK: (best_deck, DECK_LENGTH),
        Trophy.RUNG: toward_the_next_rung(stored.best_climb(database)),
        Trophy.ALL_ROUNDER: (len(stored.games_played(database) & set(VARIANTS)), len(VARIANTS)),
        Trophy.REGULAR: (stored.hands_played(database, REGULAR_HANDS), REGULAR_HANDS),
        Trophy.WEEK: (streak_of_days(DrillLog(database).days(), date.today()), STREAK_DAYS),
    }
    won = stored.trophies_won(database)
    steps = dict.fromkeys(Trophy, (0, 1)) | counted
    return {
        trophy: (needed if trophy in won else min(done, needed), needed)
        for trophy, (done, needed) in steps.items()
    }


def award_for_hand(
    connection: sqlite3.Connection,
    room: Room,
    hand: Hand,
    events: Iterable[Event],
    running_games: Collection[int] = (),
) -> None:
    """Once the hand is stored and settled. A peek or an autopilot earns nothing."""
    if room.you is None or room[room.you].autopilot or room.allows_peeking:
        return
    stored.award(connection, _in_the_hand(room, hand, room.you))
    stored.award(connection, _over_time(connection, running_games))
    stored.award(connection, [Trophy.RUNG] * any(map(_is_a_real_climb, events)))


def award_for_drill(database: Database, drill: Drill, days_in_a_row: int) -> None:
    is_perfect = drill.mode in _WHOLE_DECKS and drill.record_score == drill.length
    earned = [Trophy.PERFECT_DECK] * is_perfect + [Trophy.WEEK] * (days_in_a_row >= STREAK_DAYS)
    if earned:
        database.write(lambda connection: stored.award(connection, earned))


def _is_a_real_climb(event: Event) -> bool:
    """Above the rung that the buy-in reaches, and not one regained."""
    if not isinstance(event, RungClimbed):
        return False
    return event.counts and event.is_first and event.rung > STARTING_RUNG


def _in_the_hand(room: Room, hand: Hand, you: Seat) -> Iterator[Trophy]:
    setup, totals = hand.setup, seat_totals(hand.events)[you]
    began_with = hand.stacks[you] - totals.net
    value = setup.variant.value(setup.variant.rankings[0], hand.cards_of(you), hand.board)
    high = value if value and not (totals.folded or value.ranking.is_low) else None
    main_pot = [e for e in hand.events if isinstance(e, ev.PotAwarded) and e.pot == 0]
    takers = {share.seat for half in main_pot for share in half.shares}
    earned = {
        Trophy.FIRST_POT: totals.net > 0,
        Trophy.DOUBLE_UP: totals.net >= began_with >= DOUBLE_UP_BLINDS * setup.big_blind,
        Trophy.SCOOP: len(main_pot) == 2 and takers == {you},
        Trophy.CHAMPION: room[you].is_you and room[you].place == 1,
        Trophy.QUADS: high and totals.showed_down and high.category is Category.FOUR_OF_A_KIND,
        Trophy.ROYAL: high and is_royal(high) and (totals.showed_down or len(room.humans) < 2),
    }
    return (trophy for trophy, is_earned in earned.items() if is_earned)


def _over_time(connection: sqlite3.Connection, running_games: Collection[int]) -> Iterator[Trophy]:
    if stored.has_played_hands(connection, REGULAR_HANDS):
        yield Trophy.REGULAR
    if stored.has_kept_the_plan(connection, PLAN_HANDS, running_games):
        yield Trophy.BY_THE_BOOK
    if all(stored.has_played_game(connection, game) for game in VARIANTS):
        yield Trophy.ALL_ROUNDER
