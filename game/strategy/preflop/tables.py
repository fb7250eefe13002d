"""The shipped answers: for each kind of table and depth, a few hundred typical decisions.

A file holds one table, as numpy arrays with a row for each decision. `tools.make_preflop` makes it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from math import log
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from game.engine.cardsets import Floats
from game.files import BadInput
from game.rules.setup import Betting
from game.strategy.preflop.choices import StepValues
from game.strategy.preflop.menu import COMMITTED, raise_steps
from game.strategy.preflop.model import FOLDER
from game.strategy.preflop.state import FOLD, BetStep, PreflopState

TABLES_VERSION = 1
FOLDING, CALLING, RAISING, SHOVING = range(4)  # the rows of a decision's arrays
NEW, CALLER, RAISER = range(3)  # what a player has done so far
OVERSIZED = 2.2  # pots, above which a raise says as much as a shove
MOST_RAISES = 4
MOST_CALLERS = 3


class TableName(NamedTuple):
    is_limit: bool
    small_blind: float
    depth: float

    @property
    def path(self) -> Path:
        kind = "limit" if self.is_limit else "nolimit"
        return FOLDER / f"{kind}-{self.depth:g}-{round(100 * self.small_blind)}.npz"


_NO_LIMIT_DEPTHS = (1.5, 2, 3, 4, 5, 6.5, 8, 10, 12, 15, 20, 25, 30, 40, 60, 100, 200, 500, 1500)
TABLE_NAMES = (
    *(TableName(False, 1 / 2, depth) for depth in _NO_LIMIT_DEPTHS),
    *(TableName(True, 1 / 2, depth) for depth in (2, 3, 5, 12)),
    TableName(True, 1 / 3, 12),
)


class SpotKey(NamedTuple):
    """What a table knows of a decision. A place is the number who act later in the first round."""

    heads_up: int
    place: int
    role: int
    raises: int
    raiser: int  # the place of the last; for one who faces two raises and made neither, the first
    shove: int
    callers: int


@dataclass(frozen=True, slots=True)
class TableEntry:
    """The arrays have the four rows, and NaN for the EVs of a step that was not legal."""

    frequencies: Floats
    evs: Floats
    likelihoods: Floats
    owed: float
    pot: float  # after a call
    callers: int

    def played_values(self, state: PreflopState) -> StepValues:
        """For a state that the entry was solved for: folding, calling and the usual raises."""
        steps = (FOLD, state.call, *raise_steps(state))
        rows = [row_of(state, step) for step in steps]
        return StepValues(steps, self.frequencies[rows], self.evs[rows])

    def likelihoods_of(self, state: PreflopState, step: BetStep) -> Floats:
        weights: Floats = self.likelihoods[row_of(state, step)]
        return weights


def row_of(state: PreflopState, step: BetStep) -> int:
    if step <= state.price:
        return FOLDING if step == FOLD else CALLING
    is_limit = state.game.betting is Betting.FIXED_LIMIT
    return SHOVING if step >= state.depth and not is_limit else RAISING


def spot_of(state: PreflopState) -> tuple[SpotKey, float]:
    """The decision's key, and the depth that matters to it."""
    game, me, raisers, price = state.game, state.actor, state.raisers, state.price
    players, depth, shove = len(game.stacks), state.depth, False
    role = RAISER if me in raisers else CALLER if me in state.entered else NEW
    if raisers and game.betting is not Betting.FIXED_LIMIT:
        between_us = min(game.stacks[me], game.stacks[raisers[-1]])
        is_oversized = state.full_raise > OVERSIZED * (state.pot - state.full_raise)
        # A shove of a few blinds is only a raise to those who have much more to lose.
        if not (len(raisers) == 1 and price <= 4 * game.blind and price < COMMITTED * depth):
            shove = is_oversized or price > COMMITTED * between_us
            depth = min(between_us, 3 * price) if shove else between_us
        elif between_us > price / COMMITTED:
            depth = between_us
    place, raiser, callers = (game.first - 1 - me) % players, 0, 0
    if len(raisers) > 1 and role != RAISER:
        raiser = 3 if (game.first - 1 - raisers[0]) % players <= 3 else 5
    elif raisers:
        raiser = (game.first - 1 - raisers[-1]) % players
    if len(raisers) < 2:
        callers = min(state.callers, MOST_CALLERS)
    raises = min(len(raisers), MOST_RAISES)
    return SpotKey(players == 2, place, role, raises, raiser, shove, callers), depth


def nearest_table(state: PreflopState, depth: float) -> TableName:
    is_limit = state.game.betting is Betting.FIXED_LIMIT
    small_blind = _small_blind(state) if is_limit and not state.entered else 1 / 2
    return _nearest_table(is_limit, small_blind, round(log(max(depth, 1)), 2))


@lru_cache(maxsize=320)  # of 16 kB each
def nearest_entry(name: TableName, key: SpotKey) -> TableEntry:
    return _packed_table(name).entry(_nearest_row(name, key))


def shipped_opening(state: PreflopState, *, roughly: bool) -> TableEntry | None:
    """The answer for the first player in, if it was solved for a table like this one.

    To read an opener's range, roughly will do: a few short stacks change it little.
    """
    game, me = state.game, state.actor
    blinds = sorted(state.bets)[-3:]
    if state.entered or game.prizes or game.antes or game.betting is Betting.POT_LIMIT:
        return None
    if game.blind != 1 or blinds[-1] != 1 or not state.owed or not state.may_raise:
        return None
    name, key = nearest_table(state, state.depth), spot_of(state)[0]
    is_usual = blinds[-2] == name.small_blind and sum(state.bets) == 1 + name.small_blind
    if not is_usual or state.bets[state.waiting[-1]] != 1 or not state.bets[state.waiting[-2]]:
        return None
    depths = [min(game.stacks[me], game.stacks[p]) for p in state.waiting[1:]]
    if name.is_limit:
        fits = game.raise_cap == 3 and min(depths) >= name.depth == TABLE_NAMES[-1].depth
    elif name.depth < 40:
        fits = all(abs(log(depth / name.depth)) < 0.04 for depth in depths)
    elif roughly:
        fits = median(depths) >= 35
    else:
        fits = all(abs(log(depth / name.depth)) < 0.25 for depth in depths)
    if not fits:
        return None
    entry = nearest_entry(name, key)
    rows = [row_of(state, step) for step in raise_steps(state)]
    has_its_sizes = not entry.frequencies[[r for r in (RAISING, SHOVING) if r not in rows]].any()
    return entry if has_its_sizes and not np.isnan(entry.evs[rows]).any() else None


# An EV is stored finely near 0, and to one part in fifty when it is large.
_EV_UNIT, _EV_STEPS, _NO_EV = 0.4, 25, np.iinfo(np.int16).min


class PackedTable:
    """A file's arrays as they are stored, in a sixth of the memory that its entries would take."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            if file["version"] != TABLES_VERSION:
                raise BadInput("the table is of another version of Brass Button", path)
            self.rows = {SpotKey(*key): row for row, key in enumerate(file["keys"].tolist())}
            self._prices, self._evs = file["prices"], file["evs"]
            self._frequencies, self._likelihoods = file["frequencies"], file["likelihoods"]

    def entry(self, row: int) -> TableEntry:
        codes, (owed, pot, callers) = self._evs[row], self._prices[row].tolist()
        frequencies = self._frequencies[row] / self._frequencies[row].sum(axis=0)
        evs = _EV_UNIT * np.sinh(np.where(codes == _NO_EV, np.nan, codes / _EV_STEPS))
        likelihoods = (self._likelihoods[row] / 255) ** 2
        for shared in frequencies, evs, likelihoods:
            shared.flags.writeable = False
        return TableEntry(frequencies, evs, likelihoods, owed, pot, round(callers))


@lru_cache(maxsize=12)  # of about 1 MB each
def _packed_table(name: TableName) -> PackedTable:
    return PackedTable(name.path)


@cache
def _nearest_row(name: TableName, key: SpotKey) -> int:
    rows = _packed_table(name).rows
    return rows[key if key in rows else min(rows, key=lambda other: _distance(key, other))]


def write_table(path: Path, entries: Mapping[SpotKey, TableEntry]) -> None:
    each = entries.values()
    codes = np.rint(_EV_STEPS * np.arcsinh(np.array([e.evs for e in each]) / _EV_UNIT))
    roots = np.sqrt([e.likelihoods for e in each])
    np.savez_compressed(
        path,
        version=TABLES_VERSION,
        keys=np.array(list(entries), np.int8),
        prices=np.array([(e.owed, e.pot, e.callers) for e in each]),
        frequencies=np.rint(50 * np.array([e.frequencies for e in each])).astype(np.uint8),
        evs=np.nan_to_num(codes, nan=_NO_EV).astype(np.int16),
        likelihoods=np.clip(5 * np.rint(51 * roots), 5, 255).astype(np.uint8),
    )


@cache
def _nearest_table(is_limit: bool, small_blind: float, log_depth: float) -> TableName:
    return min(
        (name for name in TABLE_NAMES if name.is_limit == is_limit),
        key=lambda name: (abs(log(name.depth) - log_depth), abs(name.small_blind - small_blind)),
    )


def _small_blind(state: PreflopState) -> float:
    return round(sorted(state.bets)[-2] / (state.game.blind or 1), 2)


# How far apart the places play: the blinds are unlike any other, the early seats much alike.
_PLACE_SCALE = (0, 5, 10, 12, 13.5, 14.5, 15.2, 15.8, 16.3, 16.7, 17)


def _distance(wanted: SpotKey, other: SpotKey) -> float:
    return (
        1000 * (wanted.heads_up != other.heads_up)
        + 200 * ((wanted.raises == 0) != (other.raises == 0))
        + 100 * (wanted.shove != other.shove)
        + 40 * abs(wanted.raises - other.raises)
        + 10 * abs(wanted.role - other.role)
        + 3 * abs(wanted.callers - other.callers)
        + abs(_PLACE_SCALE[wanted.place] - _PLACE_SCALE[other.place])
        + abs(_PLACE_SCALE[wanted.raiser] - _PLACE_SCALE[other.raiser])
    )
