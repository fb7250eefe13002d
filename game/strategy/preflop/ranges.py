"""Ranges before the flop: a weight from 0 to 1 for each of the 169 starting hands."""

from functools import cache

import numpy as np

from game.cards.ranges import Range
from game.cards.starting import COMBOS, STARTING_HANDS, ranked_hands
from game.engine.cardsets import Floats, Ints
from game.engine.preflop.solver import COMBO_COUNTS
from game.rules.setup import Betting
from game.strategy.preflop.choices import StepValues, hand_index
from game.strategy.preflop.model import all_in_equities
from game.strategy.preflop.state import BetStep, PreflopState

# People do not mix as a solver does, so a range keeps some of the hands that nearly play so.
# They are few, or every bluff against that range would seem to pay.
NEAR_MISSES = 0.08  # beside the hands that do play so
NEAR = 0.04  # of the pot: a hand that would lose this much by the step is half as likely
OTHER_SIZE = 0.3  # of each hand that raises to another size and would gain by this one

LIMPERS_WIDTH = 0.45
LIMPERS_RAISE = 0.06  # the best hands, most of which even a limper raises
COLD_CALLERS_WIDTH = 0.25
COLD_CALLERS_WEIGHT = {Betting.FIXED_LIMIT: 0.7, Betting.POT_LIMIT: 0.15, Betting.NO_LIMIT: 0.15}
LEAST_VALUE_WIDTH = 0.047  # about nines or better, and ace-queen
HUGE_RAISE = 80  # pots, as an open shove of 200 big blinds: beyond it, fewer hands are good enough
FULL_STACK = 100  # big blinds
ACES_AND_KINGS = 12 / len(COMBOS)


def width(weights: Floats) -> float:
    """The range's share of all combos."""
    return float(weights @ COMBO_COUNTS / len(COMBOS))


def top_range(share: float) -> Floats:
    """About this share of the hands that play best in a crowd, fading out at its edge."""
    if share >= 1:
        return np.ones(len(STARTING_HANDS))
    fade = 0.15 * max(min(share, 1 - share), 0.01)
    weights: Floats = 0.5 + 0.5 * np.tanh((share - _percentiles()) / (2 * fade))
    return weights


def limping_range(share: float = LIMPERS_WIDTH) -> Floats:
    """What people limp with. A solver would limp a few good hands, which is no guide to them."""
    return top_range(share) * (1 - 0.8 * top_range(LIMPERS_RAISE))


def likelihoods(state: PreflopState, values: StepValues, row: int, held: Floats) -> Floats:
    """How likely each hand is to take this call or raise, beside the likeliest hand."""
    often, evs, pot = values.frequencies[row], values.evs[row], state.pot + state.owed
    if values.steps[row] > state.price:
        raising = values.frequencies[np.array(values.steps) > state.price].sum(axis=0)
        often = often + OTHER_SIZE * (raising - often) * np.clip(evs / pot, 0, 1)
    nearly = (1 - often) / (1 + (np.minimum(evs, 0) / (NEAR * pot)) ** 2)
    wanted = NEAR_MISSES * max(width(held * often), 0.05 * width(held))
    weights: Floats = often + nearly * wanted / max(width(held * nearly), 4 * wanted)
    return weights / float(weights.max())


def with_loose_calls(weights: Floats, state: PreflopState) -> Floats:
    """People call an ordinary raise with more hands than a solver does, and at limit far more."""
    if len(state.raisers) > 1 or state.price > 5 * state.game.blind or state.call >= state.depth:
        return weights
    loose = limping_range(COLD_CALLERS_WIDTH) * COLD_CALLERS_WEIGHT[state.game.betting]
    return np.maximum(weights, loose)


def times_huge(state: PreflopState, step: BetStep) -> float:
    """How many times larger than a huge raise this step is, or else 1."""
    pot = max(state.pot + state.owed, state.game.blind, 1)
    return max(1.0, (min(step, state.depth) - state.price) / pot / HUGE_RAISE)


def nerve_for(state: PreflopState, step: BetStep) -> Floats | float:
    """How many of a solver's 4-bets and later raises people make, with each hand.

    Past a full stack they soon have nothing but aces and kings.
    """
    stacks = min(step, state.depth) / (FULL_STACK * (state.game.blind or 1))
    if stacks <= 1 or step <= state.price or len(state.raisers) < 2:
        return 1.0
    return np.maximum(top_range(ACES_AND_KINGS), stacks**-2)


def with_plain_value(weights: Floats, held: Floats, hugeness: float) -> Floats:
    """For a raise of an odd size. A solver makes it with aces and bluffs, people with good hands.

    So half of its range is simply the best of the hands held, as many as the solver has.
    """
    least = min(LEAST_VALUE_WIDTH, width(held) / 2) / hugeness ** (1 / 3)
    wanted = max(width(held * weights), least)
    order = np.argsort(-all_in_equities() @ (top_range(0.15) * COMBO_COUNTS))
    sizes = np.maximum(held * COMBO_COUNTS / len(COMBOS), 1e-9)[order]
    best = np.zeros(len(order))
    best[order] = np.clip((wanted - sizes.cumsum()) / sizes + 1, 0, 1)
    return (weights + best) / float((weights + best).max())


def by_combo(weights: Floats) -> Floats:
    """The range over all 1,326 combos, in the order of `COMBOS`."""
    return weights[_hand_of_each_combo()]


def as_range(weights: Floats, least: float = 0.001) -> Range:
    """Scaled so that the likeliest hand has weight 1, and without those below `least`."""
    scaled = by_combo(weights / weights.max()).tolist()
    return Range({combo: w for combo, w in zip(COMBOS, scaled, strict=True) if w >= least and w})


@cache
def _hand_of_each_combo() -> Ints:
    return np.array([hand_index(combo) for combo in COMBOS])


@cache
def _percentiles() -> Floats:
    """The share of combos that are better than each hand, against four opponents."""
    order = [STARTING_HANDS.index(hand) for hand, _ in ranked_hands(4)]
    better = np.zeros(len(order))
    better[order] = COMBO_COUNTS[order].cumsum() - COMBO_COUNTS[order] / 2
    return better / len(COMBOS)
