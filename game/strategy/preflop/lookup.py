"""Play before the flop without solving: the nearest shipped decision, put at the real price."""

from collections.abc import Sequence
from math import isnan

import numpy as np

from game.engine.cardsets import Floats
from game.engine.preflop.arrays import HANDS
from game.rules.setup import Betting, Seat
from game.rules.view import SeatView
from game.strategy.icm import bubble_factor
from game.strategy.preflop.choices import PreflopStrategy, StepValues, in_chips
from game.strategy.preflop.menu import COMMITTED, SHOVE_WITHIN, usual_raise
from game.strategy.preflop.raise_war import (
    WELL_AHEAD,
    is_raise_war,
    war_likelihoods,
    with_value_raises,
)
from game.strategy.preflop.state import FOLD, BetStep, PreflopState, replayed
from game.strategy.preflop.tables import (
    CALLING,
    FOLDING,
    OVERSIZED,
    RAISING,
    SHOVING,
    TableEntry,
    nearest_entry,
    nearest_table,
    spot_of,
)

SAME_ODDS = 0.01  # pot odds this near to the table's leave its answer as it is
_WITHOUT_SHOVES = np.array([[1.0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 1], [0, 0, 0, 0]])


def look_up_preflop(view: SeatView, *, prizes: Sequence[float] = ()) -> PreflopStrategy:
    """An estimate of `solve_preflop`, in a small part of a millisecond. It needs no kernel."""
    if view.street or not view.options:
        raise ValueError("it is not this seat's turn before the flop")
    state = replayed(view, prizes)[1]
    if is_raise_war(state):
        by_seat = looked_up_ranges(view)
        ranges = {player: by_seat[view.players[player].seat] for player in state.live}
        values = with_value_raises(_values(state._replace(may_raise=False)), state, ranges)
    else:
        values = _values(state)
    return in_chips(values, state, view, is_solved=False)


def _values(state: PreflopState) -> StepValues:
    entry, unit = _entry_for(state), state.game.blind or 1
    frequencies, evs = entry.frequencies, entry.evs * unit
    if state.entered and state.owed:
        frequencies, evs = _at_the_real_price(entry, state, evs)
    steps = FOLD, state.call, _raise_step(state), state.depth
    rows = [row for row, ev in enumerate(evs[:, 0].tolist()) if not isnan(ev)]
    if RAISING in rows and state.depth > (SHOVE_WITHIN + 1) * steps[RAISING]:
        frequencies = _WITHOUT_SHOVES @ frequencies  # the table faced a larger raise than this
    return StepValues(tuple([steps[row] for row in rows]), frequencies[rows], evs[rows])


def looked_up_ranges(view: SeatView) -> dict[Seat, Floats]:
    """An estimate of `solved_ranges`, from the shipped tables."""
    line, now = replayed(view)
    # A raiser who has since folded still explains the raises that answered it.
    ranges = {player: np.ones(HANDS) for player in {*now.live, *now.raisers}}
    for state, step in line:
        if state.actor not in ranges or step == FOLD:
            continue
        if is_raise_war(state):
            ranges[state.actor] *= war_likelihoods(state, step, ranges)
        else:
            entry = _entry_for(state)
            rows = _rows_like(state, step)
            legal = next(row for row in rows if not np.isnan(entry.evs[row, 0]))
            ranges[state.actor] *= entry.likelihoods[legal]
    return {view.players[player].seat: ranges[player] for player in now.live}


def _entry_for(state: PreflopState) -> TableEntry:
    """Antes make a short stack shorter, since there is more to win and each round costs more."""
    key, depth = spot_of(state)
    blind = state.game.blind or 1
    if not state.entered and depth <= 20 * blind:
        depth *= 1.5 * blind / (1.5 * blind + state.game.antes)
    return nearest_entry(nearest_table(state, depth / blind), key)


def _raise_step(state: PreflopState) -> BetStep:
    if state.game.betting is Betting.FIXED_LIMIT:
        return state.price + 1
    usual = usual_raise(state)
    return state.depth if usual > COMMITTED * state.depth else usual


def _rows_like(state: PreflopState, step: BetStep) -> tuple[int, ...]:
    if step <= state.price:
        return (CALLING,)
    is_oversized = step - state.price > OVERSIZED * (state.pot + state.owed)
    if is_oversized or step > COMMITTED * state.depth:
        return SHOVING, RAISING, CALLING
    return RAISING, SHOVING, CALLING


def _at_the_real_price(
    entry: TableEntry, state: PreflopState, evs: Floats
) -> tuple[Floats, Floats]:
    """A hand keeps the share of the pot that it had in the table, whatever the call costs."""
    call, owed, game = state.call, state.owed, state.game
    pot = game.antes + owed + sum([min(bet, call) for bet in state.bets])
    fear = 1.0
    if game.prizes and state.raisers:
        # The less of my stack is at stake, the nearer chips are to money.
        at_stake = min(
            1.0, 2 * call / min(game.stacks[state.actor], game.stacks[state.raisers[-1]])
        )
        fear += at_stake * (
            bubble_factor(game.stacks, game.prizes, state.actor, state.raisers[-1]) - 1
        )
    # Whoever is all in for less is no dead money, but a rival for its part of the pot.
    short = [bet for p in state.live if (bet := state.bets[p]) == game.stacks[p] < state.price]
    callers = state.callers + sum([min(1.0, bet / call) for bet in short])
    crowding = (entry.callers + 2) / (callers + 2)
    can_reraise = state.may_raise and np.isnan(evs[RAISING:, 0]).all()
    is_alike = abs(owed / pot / crowding - entry.owed / entry.pot) < SAME_ODDS
    if is_alike and fear == 1 and not can_reraise:
        return entry.frequencies, evs

    shares = (entry.evs[CALLING] + entry.owed) / entry.pot * crowding
    evs[CALLING] = shares * pot - owed
    if fear != 1:
        losing = np.clip(1 - shares, 0, 1) * (fear - 1)
        evs[CALLING] -= losing * owed
        for row, step in (RAISING, _raise_step(state)), (SHOVING, state.depth):
            evs[row] -= losing * max(owed, (step - state.bets[state.actor]) / 2)
    frequencies = entry.frequencies.copy()
    if can_reraise:
        extra = _raise_step(state) - call
        evs[RAISING] = evs[CALLING] + extra * (shares - WELL_AHEAD)
        frequencies[RAISING] = (shares > WELL_AHEAD) & (evs[CALLING] > 0)
    elif fear != 1:
        frequencies[RAISING:] *= evs[RAISING:] > 0
    passive = np.maximum(1 - frequencies[RAISING] - frequencies[SHOVING], 0)
    frequencies[CALLING] = passive * (evs[CALLING] > 0)
    frequencies[FOLDING] = passive - frequencies[CALLING]
    return frequencies, evs
