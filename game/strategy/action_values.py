"""What an analysis is made of: each action's EV and frequency, and where the figures came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from game.engine.cardsets import Floats
from game.rules.moves import PlayerAction, RaiseTo, size_gap
from game.rules.setup import Seat


class Source(StrEnum):
    """The values are stored."""

    SOLVED = "solved"
    ESTIMATE = "estimate"


class Precision(IntEnum):
    """How much work goes into an answer. It is never counted by the clock, so answers repeat."""

    QUICK = 0  # enough to play from
    CAREFUL = 1  # the hint's last word
    THOROUGH = 2  # enough to call a play a mistake


class ReadKind(StrEnum):
    CALLS_TOO_MUCH = "calls too much"  # counts calls and raises, of the bets faced
    FOLDS_TOO_MUCH = "folds too much"  # counts folds, of the bets faced
    BETS_TOO_MUCH = "bets too much"  # counts bets or raises, of the chances to make one
    BETS_TOO_LITTLE = "bets too little"  # likewise
    SHOVES_TOO_MUCH = "shoves too much"  # counts huge first-round raises, of the chances to raise
    BLUFFS_TOO_MUCH = "bluffs too much"  # counts bluffs, of the last bets that were shown down
    BLUFFS_TOO_LITTLE = "bluffs too little"  # likewise


@dataclass(frozen=True, slots=True)
class OpponentRead:
    """How an opponent has been seen to differ from sound play: so many times, in so many."""

    seat: Seat
    kind: ReadKind
    times: int
    chances: int
    street: int | None  # where it was counted; None for all the streets after the first
    is_invested: bool = False  # counted only where it had already called or bet big


@dataclass(frozen=True, slots=True)
class ActionValue:
    action: PlayerAction  # always legal
    frequency: float  # how often the strategy takes it with this hand
    ev: float  # in chips, counted from folding now
    margin: float  # in chips: how far out the EV may be


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Valuation:
    source: Source

    actions: tuple[ActionValue, ...]
    """A fold if there is a bet, the check or call, then the raises by size. Any read is applied."""

    equity: float
    """The share of the pot at a showdown, against the ranges of `odds.contesting`."""

    ranges: Mapping[Seat, Floats] = field(default_factory=dict)
    """At Hold'em, a weight for each of `COMBOS` for every live seat, as the table would read it."""

    priced_against: Mapping[Seat, Floats] = field(default_factory=dict)
    """The opponents' ranges that give `equity`, where `ranges` leave more room for doubt."""

    read: OpponentRead | None = None  # of those that apply, the one that changes most, if any does
    without_read: tuple[ActionValue, ...] = ()
    """Where a read applies: the same actions against a sound opponent."""


def likeliest(actions: Sequence[ActionValue]) -> ActionValue:
    """The commonest of folding, calling and raising, and of raises the commonest size."""
    raising = sum(each.frequency for each in actions if isinstance(each.action, RaiseTo))
    return max(
        actions,
        key=lambda each: (
            raising if isinstance(each.action, RaiseTo) else each.frequency,
            each.frequency,
            each.ev,
        ),
    )


def value_among(actions: Sequence[ActionValue], action: PlayerAction) -> ActionValue:
    """The entry that stands for a legal action: of raises, the nearest in size."""
    alike = [each for each in actions if type(each.action) is type(action)]
    if not alike:
        return ActionValue(action, 0, 0, 0)  # a fold, where checking is free
    return min(alike, key=lambda each: size_gap(each.action, action))
