"""Play before the flop, solved for the real seats, stacks, sizes and prizes.

Every decision is solved afresh from the ranges so far, and its answer narrows the range of whoever
made it. Answers are kept, so a hand that is followed as it goes costs one solve for each action.
"""

import hashlib
import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import log

import numpy as np
from cachetools import LRUCache

from game.cards.card import UNKNOWN
from game.engine.cardsets import Floats
from game.engine.preflop.arrays import HANDS
from game.engine.preflop.solver import combos_met
from game.jobs import Progress
from game.rules.moves import PlayerAction, RaiseTo
from game.rules.setup import Betting, Seat
from game.rules.view import SeatView
from game.strategy.preflop.all_in import with_counted_equity
from game.strategy.preflop.choices import PreflopStrategy, StepValues, in_chips
from game.strategy.preflop.menu import (
    MOST_CONTENDERS,
    completes_behind_limpers,
    is_raise_or_fold,
    raise_steps,
    usual_steps,
)
from game.strategy.preflop.model import FlopModel, all_in_equities, shipped_model
from game.strategy.preflop.raise_war import is_raise_war, war_likelihoods, with_value_raises
from game.strategy.preflop.ranges import (
    likelihoods,
    limping_range,
    nerve_for,
    times_huge,
    top_range,
    width,
    with_loose_calls,
    with_plain_value,
)
from game.strategy.preflop.state import FOLD, BetStep, PreflopState, replayed
from game.strategy.preflop.tables import shipped_opening
from game.strategy.preflop.tree import solve_decision

SAME_SIZE = 1.4  # raises within this ratio are taken for one another
SELDOM = 0.02  # of a range: a raise that is made less often says nothing of who makes it
NOISE = 0.03  # a lower frequency is left over from the first rounds
GOOD_HAND = 0.15  # big blinds won by raising
WORTH_A_CAP = 0.05  # big blinds: the last raise at limit gives away more than the model counts
DEEP = 25  # big blinds, above which stacks are rounded so that answers can be used again
DEEPEST = 5000
SHORT = 25  # blinds, up to which one who opens all in is taken to have no smaller raise
DEEP_SHOVE = 60  # blinds
CALLS_A_SHOVE = 0.035  # of all hands, however deep the stacks
STANDS_A_CALL = 0.36  # equity against those, which takes about ace-queen or tens

_answers: LRUCache[object, StepValues] = LRUCache(maxsize=200)  # of 10 kB each
_answers_lock = threading.Lock()


def solve_preflop(
    view: SeatView,
    *,
    prizes: Sequence[float] = (),
    known_ranges: Mapping[Seat, Floats] | None = None,
    reckless: Collection[Seat] = (),
    taken: PlayerAction | None = None,
    progress: Progress | None = None,
) -> PreflopStrategy:
    """The strategy of a seat whose turn it is, before the flop at Hold'em.

    `prizes` make it a tournament whose remaining players are all in the hand. `known_ranges` are
    what seats have been seen to enter a pot with, in place of what the solver would. If `taken` is
    a raise far from the usual sizes, it is valued too. `reckless` seats re-raise too often for a
    deep raise of theirs to mean aces or kings.
    """
    if view.street or not view.options:
        raise ValueError("it is not this seat's turn before the flop")
    line, state = replayed(view, prizes)
    solver = DecisionSolver(shipped_model(state.game.betting), progress)
    wild = [player for player, each in enumerate(view.players) if each.seat in reckless]
    ranges = solver.ranges_after(line, len(view.players), _by_player(view, known_ranges), wild)
    extra = [taken.to / view.setup.big_blind] if isinstance(taken, RaiseTo) else []
    values = _with_smaller_bluffs(solver.with_steps(state, ranges, [state.call, *extra]), state)
    if UNKNOWN not in view.down_cards:
        values = with_counted_equity(values, state, ranges, view.down_cards, solver.model)
    return in_chips(values, state, view, is_solved=state.contenders <= MOST_CONTENDERS)


def solved_ranges(
    view: SeatView,
    *,
    prizes: Sequence[float] = (),
    known_ranges: Mapping[Seat, Floats] | None = None,
    reckless: Collection[Seat] = (),
    progress: Progress | None = None,
) -> dict[Seat, Floats]:
    """The range of each seat that has not folded before the flop, this one's too, as others see it.

    On a later street these are the ranges that saw the flop.
    """
    line, state = replayed(view, prizes)
    solver = DecisionSolver(shipped_model(state.game.betting), progress)
    wild = [player for player, each in enumerate(view.players) if each.seat in reckless]
    ranges = solver.ranges_after(line, len(view.players), _by_player(view, known_ranges), wild)
    return {view.players[player].seat: ranges[player] for player in state.live}


@dataclass(frozen=True, slots=True)
class DecisionSolver:
    """Ranges are `[player, hand]`. The tool that makes the tables solves without them."""

    model: FlopModel
    progress: Progress | None = None
    uses_tables: bool = True

    def usual(self, state: PreflopState, ranges: Floats) -> StepValues:
        """With the usual steps alone."""
        if is_raise_war(state):
            capped = self.usual(state._replace(may_raise=False), ranges)
            return with_value_raises(capped, state, ranges)
        return self._solve(state, ranges, usual_steps(state))

    def with_steps(
        self, state: PreflopState, ranges: Floats, extra: Sequence[BetStep]
    ) -> StepValues:
        """With these steps valued too, though never played, if no usual step is like them."""
        shipped = shipped_opening(state, roughly=False) if self.uses_tables else None
        values = shipped.played_values(state) if shipped else self.usual(state, ranges)
        for step in extra:
            if _row_like(step, values, state) is None:
                step = min(step, state.depth) if step > state.price else step
                # Made only with the hands that it suits best, the step would be seen through.
                evs = np.minimum(self._made(state, ranges, step).evs[-1], values.evs.max(axis=0))
                row = int(np.searchsorted(values.steps, step))
                values = StepValues(
                    (*values.steps[:row], step, *values.steps[row:]),
                    np.insert(values.frequencies, row, 0, axis=0),
                    np.insert(values.evs, row, evs, axis=0),
                )
        return values

    def ranges_after(
        self,
        line: Sequence[tuple[PreflopState, BetStep]],
        players: int,
        known: Mapping[int, Floats],
        reckless: Collection[int] = (),
    ) -> Floats:
        """A known range stands for a player's first call or raise."""
        ranges = np.ones((players, HANDS))
        for state, step in line:
            me = state.actor
            if me in known and me not in state.entered and step > state.bets[me]:
                ranges[me] = known[me]
            elif step != FOLD:
                nerve = 1.0 if me in reckless else nerve_for(state, step)
                ranges[me] *= self.likelihoods(state, ranges, step) * nerve
        return ranges

    def likelihoods(self, state: PreflopState, ranges: Floats, step: BetStep) -> Floats:
        """How likely each hand is to have made this call or raise."""
        if is_raise_war(state):
            return war_likelihoods(state, step, ranges)
        is_cold_call = step <= state.price and not state.bets[state.actor]
        if is_cold_call and not state.raisers and state.may_raise:
            return limping_range()
        step = min(step, state.depth) if step > state.price else step
        if self.uses_tables and (shipped := shipped_opening(state, roughly=True)):
            played = shipped.played_values(state)
            if (row := _row_like(step, played, state)) is not None:
                return shipped.likelihoods_of(state, played.steps[row])
        held = ranges[state.actor]
        if not state.entered and state.price < step == state.depth <= SHORT * state.game.blind:
            return likelihoods(state, self._solve(state, ranges, [FOLD, step]), -1, held)
        values = self.usual(state, ranges)
        row = _row_like(step, values, state)
        if row is None or (step > state.price and _is_seldom(values, row, state, ranges)):
            made = likelihoods(state, self._made(state, ranges, step), -1, held)
            # A shipped table stands for many depths, so it is made with no regard to this one.
            hugeness = times_huge(state, step) if self.uses_tables else 1.0
            return with_plain_value(made, held, hugeness) if step > state.price else made
        weights = likelihoods(state, values, row, held)
        return with_loose_calls(weights, state) if is_cold_call else weights

    def _made(self, state: PreflopState, ranges: Floats, step: BetStep) -> StepValues:
        """Solved for a player to whom this is the way to raise, or else the only way to play on.

        A step that the solver would not take has no range of its own. This finds one that it suits.
        """
        if step > state.price and not is_raise_or_fold(state):
            values = self._solve(state, ranges, [FOLD, state.call, step])
            if not state.owed or not _is_seldom(values, -1, state, ranges):
                return values
        return self._solve(state, ranges, [FOLD, step])

    def _solve(self, state: PreflopState, ranges: Floats, steps: Sequence[BetStep]) -> StepValues:
        rounded = _rounded(state, self.model)
        asked = tuple(
            rounded.depth
            if step > state.price and step >= min(state.depth, rounded.depth)
            else step
            for step in steps
        )
        # The cut-down tree folds every limper to a re-raise, which makes a trap seem a gift.
        may_trap = not (self.uses_tables and completes_behind_limpers(state))
        key = (
            may_trap,
            rounded,
            asked,
            self.model,
            hashlib.sha256(ranges[list(state.live)].tobytes()).digest(),
        )
        with _answers_lock:
            values = _answers.get(key)
        if values is None:
            values = _tidied(
                solve_decision(
                    rounded, asked, ranges, self.model, self._stage(), may_trap=may_trap
                ),
                state,
            )
            with _answers_lock:
                _answers[key] = values
        return values._replace(steps=tuple(steps))

    def _stage(self) -> Progress | None:
        """Nobody knows how many solves there will be, so each fills half of what is left."""
        if not (whole := self.progress):
            return None
        began = whole.fraction
        return Progress(lambda done: whole.report(began + (1 - began) * done / 2))


def forget_answers() -> None:
    with _answers_lock:
        _answers.clear()


def _by_player(view: SeatView, ranges: Mapping[Seat, Floats] | None) -> dict[int, Floats]:
    seats = [player.seat for player in view.players]
    return {seats.index(seat): weights for seat, weights in (ranges or {}).items() if seat in seats}


def _row_like(step: BetStep, values: StepValues, state: PreflopState) -> int | None:
    """The row of that call, or of the raise that is near enough in size."""
    if step <= state.price:
        return values.steps.index(step) if step in values.steps else None
    step = min(step, state.depth)
    ratios = [(abs(log(step / s)), row) for row, s in enumerate(values.steps) if s > state.price]
    ratio, row = min(ratios, default=(np.inf, 0))
    return row if ratio <= log(SAME_SIZE) else None


def _is_seldom(values: StepValues, row: int, state: PreflopState, ranges: Floats) -> bool:
    held = ranges[state.actor]
    return width(held * values.frequencies[row]) < SELDOM * width(held)


def _rounded(state: PreflopState, model: FlopModel) -> PreflopState:
    """The state without the differences of stack that hardly matter. With prizes, all matter."""
    game = state.game
    if game.prizes:
        return state
    deep = max(DEEP, 4 * state.price)
    most = min(sorted([game.stacks[p] for p in state.live])[-2], max(DEEPEST, deep))
    if game.betting is Betting.FIXED_LIMIT:
        most = min(most, state.price + game.raise_cap + 1 + model.most_behind)
    stacks = list(state.bets)
    for player in state.live:
        stack = min(game.stacks[player], max(most, state.price))
        stacks[player] = 100 * 1.07 ** round(log(stack / 100, 1.07)) if stack > deep else stack
    return state._replace(game=game._replace(stacks=tuple(stacks)))


def _with_smaller_bluffs(values: StepValues, state: PreflopState) -> StepValues:
    """A deep stack bluffs with the usual raise. A shove gains no more, and only on exact ranges."""
    raises = raise_steps(state)
    if len(raises) < 2 or state.depth < DEEP_SHOVE * state.game.blind:
        return values
    usual, shove = (_row_like(step, values, state) for step in raises)
    if usual is None or shove is None:
        return values
    callers = top_range(CALLS_A_SHOVE) * combos_met()
    equities = (callers * all_in_equities()).sum(axis=1) / callers.sum(axis=1)
    frequencies = values.frequencies.copy()
    bluffs = frequencies[shove] * (equities < STANDS_A_CALL)
    frequencies[[usual, shove]] += [bluffs, -bluffs]
    return values._replace(frequencies=frequencies)


def _tidied(values: StepValues, state: PreflopState) -> StepValues:
    """Without the traces of steps that were not quite given up. It is shared, so read-only."""
    frequencies = np.where(values.frequencies < NOISE, 0, values.frequencies)
    if state.entered and not state.raisers and not state.bets[state.actor] and len(frequencies) > 2:
        # A solver may limp behind with a good hand, as a trap that gains nothing. We raise it.
        traps = frequencies[1] * (values.evs[2] > np.maximum(0.9 * values.evs[1], GOOD_HAND))
        frequencies[1:3] += [-traps, traps]
    may_cap = state.game.betting is Betting.FIXED_LIMIT and len(state.raisers) > 1
    if may_cap and len(frequencies) > 2:
        calling, raising = values.evs[1:]
        thin = frequencies[2] * (calling > 0) * (raising < calling + WORTH_A_CAP)
        frequencies[1:] += [thin, -thin]
    frequencies /= frequencies.sum(axis=0)
    frequencies.flags.writeable = values.evs.flags.writeable = False
    return values._replace(frequencies=frequencies)
