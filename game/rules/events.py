"""What happens in a hand, in order. Every watcher builds its picture from these."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.cards.card import Cards
from game.cards.ranking import HandValue, Ranking
from game.rules.setup import Blind, Chips, HandSetup, Seat


class HandStarted(Struct, frozen=True):
    setup: HandSetup


class AntePosted(Struct, frozen=True):
    """An ante goes straight to the pot."""

    seat: Seat
    paid: Chips
    all_in: bool


class BlindPosted(Struct, frozen=True):
    seat: Seat
    paid: Chips
    all_in: bool
    kind: Blind


class StreetStarted(Struct, frozen=True):
    street: int  # its place in the variant's streets


class CardsDealt(Struct, frozen=True):
    seat: Seat
    down: Cards  # UNKNOWN for a watcher who may not see them
    up: Cards


class BoardDealt(Struct, frozen=True):
    """Shared cards; at stud, the common last card when the deck runs short."""

    cards: Cards


class Verb(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BRING_IN = "bring in"
    BET = "bet"
    COMPLETE = "complete"
    RAISE = "raise"

    @property
    def is_aggressive(self) -> bool:
        return self in _AGGRESSIVE


_AGGRESSIVE = frozenset({Verb.BET, Verb.COMPLETE, Verb.RAISE})


class Acted(Struct, frozen=True):
    seat: Seat
    verb: Verb
    street: int
    paid: Chips  # added by this action
    total: Chips  # the seat's bet on this street, afterwards
    all_in: bool
    owed: Chips  # what a call would have cost
    pot: Chips  # every chip in the middle beforehand, this street's bets included
    could_raise: bool


class BetReturned(Struct, frozen=True):
    seat: Seat
    amount: Chips


class Pot(Struct, frozen=True):
    amount: Chips
    contenders: tuple[Seat, ...]


class BetsCollected(Struct, frozen=True):
    """A round of betting is over."""

    pots: tuple[Pot, ...]  # the main pot first
    betting_over: bool  # no more can follow: one player is left, or all are all-in, or the river


class CardsShown(Struct, frozen=True):
    seat: Seat
    cards: Cards  # all that the seat holds, in the order dealt


class CardsMucked(Struct, frozen=True):
    seat: Seat


class HandRanked(Struct, frozen=True):
    """A shown hand's worth once all cards are out, under each of the variant's rankings."""

    seat: Seat
    values: tuple[HandValue | None, ...]


class RakeTaken(Struct, frozen=True):
    amount: Chips


class Share(Struct, frozen=True):
    seat: Seat
    amount: Chips
    hand: HandValue | None  # None when nobody contested it


class PotAwarded(Struct, frozen=True):
    """One pot, or one half of it at hi-lo, after the rake."""

    pot: int  # 0 is the main pot
    shares: tuple[Share, ...]
    ranking: Ranking | None  # None when nobody contested it
    is_half: bool
    runner_up: Share | None  # the best hand that lost, with nothing won


class RunStarted(Struct, frozen=True):
    """The rest of the board is dealt again, for the next equal part of every pot."""

    run: int  # 1 is the second
    board: Cards  # the cards that all runs share


class HandEnded(Struct, frozen=True):
    stacks: tuple[tuple[Seat, Chips], ...]


HandEvent: TypeAlias = (
    HandStarted
    | AntePosted
    | BlindPosted
    | StreetStarted
    | CardsDealt
    | BoardDealt
    | Acted
    | BetReturned
    | BetsCollected
    | CardsShown
    | CardsMucked
    | HandRanked
    | RakeTaken
    | PotAwarded
    | RunStarted
    | HandEnded
)
