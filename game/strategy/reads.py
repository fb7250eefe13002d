"""Reads: where an opponent has been seen to differ from sound play, by more than luck explains."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from game.rules.moves import Fold, RaiseTo
from game.rules.setup import Seat
from game.strategy.action_values import ActionValue, OpponentRead, ReadKind, likeliest
from game.strategy.tendencies import LARGE_BET, Tendencies, TendencyCount

LEAST_SURPLUS = 2  # times, more or fewer than expected
STANDARD_ERRORS = 2.3  # luck alone takes a count so far, either way, about once in fifty
WORTH_A_CHANGE = 0.02  # of the pot: for less, the strategy stays as it is


class Deviation(NamedTuple):
    """A read, with the count behind it."""

    read: OpponentRead
    record: TendencyCount

    @property
    def usual(self) -> float:
        """A sound player's rate, over the chances that were counted."""
        return self.record.expected / self.record.chances

    def rate(self, usual: float) -> float:
        """How often the seat does what was counted, where a sound player's rate is `usual`."""
        return self.record.rate(min(max(usual, 0.005), 0.995))


def folding_leak(
    seat: Seat, seen: Tendencies, street: int, *, is_invested: bool = False, is_raise: bool = False
) -> Deviation | None:
    """When facing a bet on this street of Hold'em; failing that, on any after the first.

    One who gives up every hand that has missed may never give up one that it has invested in. So
    only its record from there says that it will, and nothing says that it will fold to a raise.
    """
    by_street = seen.first_folds, seen.flop_folds, seen.turn_folds, seen.river_folds
    is_river = street == len(by_street) - 1
    count, where = (seen.invested_river_folds, street) if is_river else (seen.invested_folds, None)
    if is_invested and not is_raise and (leak := _folding_leak(seat, count, where)):
        return leak._replace(read=replace(leak.read, is_invested=True))
    leak = _folding_leak(seat, by_street[street], street)
    if street and not leak:
        leak = _folding_leak(seat, seen.later_folds, None)
    return None if is_invested and leak and leak.read.kind is ReadKind.FOLDS_TOO_MUCH else leak


def _folding_leak(seat: Seat, count: TendencyCount, street: int | None) -> Deviation | None:
    if not (direction := _direction(count)):
        return None
    if direction > 0:
        return _leak(seat, ReadKind.FOLDS_TOO_MUCH, count, count.done, street)
    return _leak(seat, ReadKind.CALLS_TOO_MUCH, count, count.chances - count.done, street)


def betting_leak(seat: Seat, seen: Tendencies, street: int, *, is_raise: bool) -> Deviation | None:
    """In making a street's first bet, or else a raise. Before the flop the first is the open."""
    first, again = (seen.bets, seen.raises) if street else (seen.opens, seen.reraises)
    count = again if is_raise else first
    if not (direction := _direction(count)):
        return None
    kind = ReadKind.BETS_TOO_MUCH if direction > 0 else ReadKind.BETS_TOO_LITTLE
    return _leak(seat, kind, count, count.done, None if street else 0)


def bluffing_leak(seat: Seat, seen: Tendencies, last_street: int) -> Deviation | None:
    """By what the seat's last bets have turned out to be."""
    count = seen.shown_bluffs
    if not (direction := _direction(count)):
        return None
    kind = ReadKind.BLUFFS_TOO_MUCH if direction > 0 else ReadKind.BLUFFS_TOO_LITTLE
    return _leak(seat, kind, count, count.done, last_street)


def is_out_of_character(seen: Tendencies, pots: float) -> bool:
    """Whether this is a large bet from one whose loose name was earned with small ones."""
    is_counted = seen.large_bets.chances > 0
    return (
        is_counted and pots > LARGE_BET and _direction(seen.bets) > 0 >= _direction(seen.large_bets)
    )


def shoving_leak(seat: Seat, seen: Tendencies) -> Deviation | None:
    """In making huge raises before the flop, with a deep stack."""
    if _direction(seen.shoves) <= 0:
        return None
    return _leak(seat, ReadKind.SHOVES_TOO_MUCH, seen.shoves, seen.shoves.done, 0)


def shifted(
    actions: Sequence[ActionValue], gains: Sequence[float], pot: float
) -> tuple[ActionValue, ...]:
    """With these gains in EV. The hand gives up whichever actions they have left clearly behind."""
    moved = [replace(each, ev=each.ev + gain) for each, gain in zip(actions, gains, strict=True)]
    top = max(range(len(moved)), key=lambda row: moved[row].ev)
    least = WORTH_A_CHANGE * pot
    kept = [
        0.0 if min(moved[top].ev - each.ev, gains[top] - gain) > least else each.frequency
        for each, gain in zip(moved, gains, strict=True)
    ]
    kept[top] += 1 - sum(kept)
    return tuple(replace(each, frequency=max(0.0, f)) for each, f in zip(moved, kept, strict=True))


def matters(with_read: Sequence[ActionValue], without: Sequence[ActionValue], pot: float) -> float:
    """How much a read changes, as a share of the pot; a change of advice counts above all.

    Facing a bet, a raise that would not be made either way is beside the point.
    """
    is_facing = isinstance(without[0].action, Fold)
    change = max(
        abs(one.ev - other.ev)
        for one, other in zip(with_read, without, strict=True)
        if one.frequency or other.frequency or not (is_facing and isinstance(one.action, RaiseTo))
    )
    return change / pot + (likeliest(with_read).action != likeliest(without).action)


def _direction(count: TendencyCount) -> int:
    """1 for too often, -1 for too seldom, and 0 while it may be luck."""
    surplus = count.done - count.expected
    if abs(surplus) < LEAST_SURPLUS:
        return 0
    error = sqrt(max(0.0, count.expected * (1 - count.expected / count.chances)))
    if abs(surplus) - 0.5 <= STANDARD_ERRORS * error:  # a count moves in whole steps
        return 0
    return 1 if surplus > 0 else -1


def _leak(
    seat: Seat, kind: ReadKind, count: TendencyCount, times: float, street: int | None
) -> Deviation:
    return Deviation(OpponentRead(seat, kind, round(times), round(count.chances), street), count)
