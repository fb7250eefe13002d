"""Random numbers and random cards, from a SplitMix64 generator."""

import numpy as np

from game.engine.cardsets import CardSet, Floats, Generator, Ints
from game.engine.jit import helper

# numba turns unsigned mixed with signed into a float, so every constant here is unsigned.
STEP = np.uint64(0x9E3779B97F4A7C15)
_MULTIPLIERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_SHIFTS = np.uint64(30), np.uint64(27), np.uint64(31)
_FRACTION_BITS = 53
_SPARE_BITS = np.uint64(64 - _FRACTION_BITS)


@helper
def scramble(state: np.uint64) -> np.uint64:
    """64 random bits from a state, which goes up by `STEP` between draws."""
    state = (state ^ state >> _SHIFTS[0]) * _MULTIPLIERS[0]
    state = (state ^ state >> _SHIFTS[1]) * _MULTIPLIERS[1]
    return state ^ state >> _SHIFTS[2]


@helper
def _fraction(rng: Generator) -> int:
    rng[0] += STEP
    return np.int64(scramble(rng[0]) >> _SPARE_BITS)  # type: ignore[return-value]


@helper
def uniform(rng: Generator) -> float:
    """From 0 up to, but never, 1."""
    return _fraction(rng) / (1 << _FRACTION_BITS)


@helper
def below(rng: Generator, limit: int) -> int:
    """A whole number from 0 up to, but never, a limit of at most two million."""
    return (_fraction(rng) >> 11) * limit >> (_FRACTION_BITS - 11)


@helper
def deal(rng: Generator, stub: Ints, count: int, taken: CardSet) -> CardSet:
    """So many random cards that are not yet taken. The stub must hold that many."""
    dealt = 0
    while count > 0:
        card = stub[below(rng, len(stub))]
        if not card & (taken | dealt):
            dealt |= card
            count -= 1
    return dealt


@helper
def pick(rng: Generator, cumulative: Floats) -> int:
    """An index, drawn by weight. `cumulative` holds the running totals, and ends above 0."""
    target = uniform(rng) * cumulative[-1]
    first, span = 0, len(cumulative)
    while span > 1:
        half = span >> 1
        first += half * (cumulative[first + half - 1] <= target)
        span -= half
    return first
