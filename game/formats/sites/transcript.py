"""What a site says of one hand, in terms that all sites share. None of it is checked yet."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.cards.card import Cards

Cents: TypeAlias = int  # hundredths of the hand's unit, be that a dollar or a tournament chip


class Deed(Enum):
    # Forced bets
    ANTE = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    BOTH_BLINDS = auto()  # whatever is over the big blind is dead
    DEAD_BLIND = auto()
    LATE_BLIND = auto()
    BUTTON_BLIND = auto()
    STRADDLE = auto()
    # The play
    BRING_IN = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()  # the amount is added to the player's bet
    BET = auto()  # the same, for a bet, a raise, or an all-in that may be either or a call
    CALL_TO = auto()  # the amount is the player's total for the street
    RAISE_TO = auto()
    LEAVE = auto()
    STREET = auto()
    # Cards
    DEALT = auto()
    SHOW = auto()
    MUCK = auto()
    BOARD = auto()  # all of it, in a summary
    # Money
    DEAD_MONEY = auto()  # from the house
    RETURNED = auto()
    COLLECTED = auto()
    WON = auto()  # from a summary, which may repeat what was collected
    STAKED = auto()  # all that a player put in, from a summary
    CASHED_OUT = auto()  # taken in place of any share of the pot
    INSURANCE_PAID = auto()  # to the player
    INSURANCE_COST = auto()
    TOTAL_POT = auto()
    FEE = auto()  # the rake, a jackpot drop and the like
    CANCELLED = auto()

    __hash__ = object.__hash__  # an enum's own is slow, and these key the readers' inner loops


class Statement(Struct, frozen=True):
    """One thing that a line says."""

    deed: Deed
    amount: Cents = 0
    cards: Cards = ()
    street: int = 0  # with STREET: its place among the game's streets
    run: int = 0  # with STREET: 1 for the second board
    reaches_cap: bool = False


class Told(NamedTuple):
    line: int
    player: str  # empty if it is about nobody
    said: Statement


class Seated(NamedTuple):
    number: int
    stack: Cents


@dataclass(frozen=True, slots=True, kw_only=True)
class Bookkeeping:
    """How a site adds up."""

    site: str
    currency: str = ""  # of its cash games, where the text has no sign of one
    # Whether a bet that no line returns is among the winnings. None: only the sums can tell.
    uncalled_is_won: bool | None = False
    late_small_blind_is_live: bool = False
    states_pot: bool = False
    pot_is_after_fees: bool = False
    states_all_fees: bool = False
    may_keep_dead_blinds: bool = False  # they are then in neither its pot nor its fees
    takes_rake: bool = True
    deals_only_to_hero: bool = True  # nobody else's down cards are given at the deal
    seats_are_in_order: bool = False  # their numbers mean nothing


@dataclass(slots=True)
class Transcript:
    books: Bookkeeping
    # Any of: id, game, low, high, cap, time, table, button, dealer, tournament and hero.
    heading: dict[str, str] = field(default_factory=dict)
    seats: dict[str, Seated] = field(default_factory=dict)
    told: list[Told] = field(default_factory=list)
