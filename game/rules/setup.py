"""Everything that is fixed before a hand is dealt."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.rules.variants import Variant
from game.wording import DOLLARS, Currency

Chips: TypeAlias = int
Seat: TypeAlias = int  # a chair at the table, clockwise from 0


class Betting(StrEnum):
    FIXED_LIMIT = "fixed-limit"
    POT_LIMIT = "pot-limit"
    NO_LIMIT = "no-limit"


@dataclass(frozen=True, slots=True, kw_only=True)
class Stakes:
    betting: Betting
    small_bet: Chips  # in a big-bet game, the least bet
    big_bet: Chips  # fixed limit only
    bring_in: Chips = 0
    raise_cap: int | None = None  # raises a street in fixed limit, after the bet
    heads_up_uncapped: bool = False
    open_pair_doubles: bool = False  # a pair showing on fourth street allows the big bet


@dataclass(frozen=True, slots=True, kw_only=True)
class Rake:
    """The house takes `drop` plus `percent` of the pot, rounded down, up to `cap` a hand."""

    percent: float = 0
    cap: Chips | None = None
    drop: Chips = 0
    by_pot: tuple[Chips, ...] = ()  # what each pot pays of it, where the main pot does not pay all

    def of(self, pot: Chips) -> Chips:
        share = pot * round(self.percent * 100) // 10_000
        return min(pot, self.drop + (share if self.cap is None else min(share, self.cap)))


class Blind(StrEnum):
    SMALL = "small blind"
    BIG = "big blind"
    STRADDLE = "straddle"
    BUTTON = "button blind"  # live, but it does not move the first to act
    LATE = "late blind"  # the same, from a player who joins without waiting for the big blind


class PlayerSetup(Struct, frozen=True, kw_only=True):
    seat: Seat
    stack: Chips
    ante: Chips = 0
    blind: Chips = 0  # at full size, even if the stack cannot cover it
    blind_kind: Blind | None = None
    credit: bool = False  # never all-in: may call into a negative stack, but not bet or raise


@dataclass(frozen=True, slots=True, kw_only=True)
class HandSetup:
    variant: Variant
    stakes: Stakes
    players: tuple[PlayerSetup, ...]  # clockwise from the dealer's left; the last has the button
    rake: Rake = Rake()
    antes_trimmed: bool = True  # false: all antes are dead money in the main pot
    dead_small_blind: Chips = 0  # an unposted one still counts toward the pot-limit maximum
    dead_money: Chips = 0  # what the house adds to the main pot
    runs: int = 1  # how often the rest of the board is dealt once the players are all in
    currency: Currency = DOLLARS  # only for showing its chips

    def __hash__(self) -> int:
        return hash(self.players)  # a setup keys many caches, and the rest seldom differs

    @property
    def big_blind(self) -> Chips:
        """The unit in which results and strategies are measured; at stud, the small bet."""
        return self.stakes.small_bet

    @property
    def has_stakes(self) -> bool:
        """A history may have no forced bet at all, and then there is nothing to play for."""
        return bool(self.stakes.bring_in) or any(p.blind or p.ante for p in self.players)

    def limit_bet(self, street: int) -> Chips:
        stakes = self.stakes
        return stakes.big_bet if self.variant.streets[street].big_bet else stakes.small_bet
