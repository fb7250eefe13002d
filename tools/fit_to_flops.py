"""Fit the pre-flop model's numbers to what hands really win on solved flops, in config/preflop/.

It takes a few minutes. At no-limit, run `tools.fit_to_experts` next. Then make the tables again.
"""

import argparse
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.cards.card import FULL_DECK, Cards, rank_of, suit_of
from game.cards.ranges import Range
from game.cards.starting import COMBOS, STARTING_HANDS
from game.engine.cardsets import Floats, weight_met
from game.engine.equity import equity_by_combo
from game.engine.preflop.arrays import HANDS
from game.engine.preflop.solver import COMBO_COUNTS, combos_met
from game.engine.solver.betting_tree import BetSizes
from game.engine.solver.sampling import RunoutSample
from game.engine.solver.solution import Effort, solve
from game.engine.solver.subgame import Subgame
from game.rules.setup import Betting, Stakes
from game.rules.variants import HOLDEM
from game.strategy.preflop.choices import hand_index
from game.strategy.preflop.menu import raise_steps
from game.strategy.preflop.model import (
    FlopModel,
    all_in_equities,
    edges,
    shipped_model,
    write_model,
)
from game.strategy.preflop.ranges import as_range, by_combo
from game.strategy.preflop.solving import DecisionSolver
from game.strategy.preflop.state import FOLD, PreflopGame, PreflopState

BY_CARDS = ("suited", "pair", "high_pair", "connected", "big_lead")
NUMBERS = ("position", "initiative", *BY_CARDS)
# Six seats: a depth, and each fold, call and raise up to the flop.
LINES = {
    Betting.NO_LIMIT: (
        (100, "fffrfc"),
        (100, "rffcff"),
        (100, "fffrrfc"),
        (100, "rffrffc"),
        (100, "fffrfrrc"),
        (20, "fffrfc"),
    ),
    Betting.FIXED_LIMIT: (
        (20, "fffrfc"),
        (20, "ffffrc"),
        (20, "rffrffc"),
        (20, "fffrfrc"),
        (20, "fffrfrrc"),
        (20, "ffffrrc"),
    ),
}
SIZES = {
    Betting.NO_LIMIT: (BetSizes((0.5,), (0.7,), most_bets=3), BetSizes((0.8,), most_bets=2)),
    Betting.FIXED_LIMIT: (BetSizes(most_bets=3), BetSizes(most_bets=2)),
}
CHIPS = 20  # to the big blind
STRAY = 0.003  # the least weight of a hand, so that every hand is valued
OUT_OF_RANGE = 0.15  # how much a hand counts in the fit, though it is not played so
_GOLDEN = (5**0.5 - 1) / 2


class Observations(NamedTuple):
    """For one player on one line, by starting hand."""

    terms: Floats  # [hand, number]: what each of the model's numbers would give, at 1
    edges: Floats  # the share of the pot that was won beyond the equity
    weights: Floats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("betting", type=Betting, choices=LINES)
    parser.add_argument("--flops", type=int, default=20, help="for each line")
    options = parser.parse_args()
    model, seen = shipped_model(options.betting), list[Observations]()
    for place, (depth, line) in enumerate(LINES[options.betting]):
        state, ranges = _at_the_flop(options.betting, depth, line)
        seen += _observe(state, ranges, _spread_flops(options.flops, place * options.flops), model)
        print(f"solved {line} at {depth}", flush=True)
    terms, won, weights = (np.concatenate(column) for column in zip(*seen, strict=True))
    # A rough solve flatters every hand alike. The last term takes that up, and is dropped.
    terms, scale = np.column_stack([terms, np.ones(len(won))]), np.sqrt(weights)
    fitted = np.linalg.lstsq(terms * scale[:, None], won * scale)[0].round(3).tolist()
    model = structs.replace(model, **dict(zip(NUMBERS, fitted, strict=False)))
    explained = 1 - weights @ (won - terms @ fitted) ** 2 / (weights @ won**2)
    print(f"{model} explains {explained:.0%} of the edges' variance")
    write_model(options.betting, model)


def _at_the_flop(betting: Betting, depth: float, line: str) -> tuple[PreflopState, Floats]:
    """The ending of a line, and the ranges of its two players."""
    state = PreflopState.posted(PreflopGame(betting, (depth,) * 6, first=2), [0.5, 1, 0, 0, 0, 0])
    steps = []
    for letter in line:
        step = raise_steps(state)[0] if letter == "r" else state.call if letter == "c" else FOLD
        steps.append((state, step))
        state = state.after(step)
    solver = DecisionSolver(shipped_model(betting), uses_tables=False)
    ranges = solver.ranges_after(steps, 6, {})[list(state.live)]
    return state, np.maximum(ranges / ranges.max(axis=1, keepdims=True), STRAY)


def _spread_flops(count: int, first: int) -> list[Cards]:
    """Spread evenly over suits, pairs and height."""

    def texture(flop: Cards) -> tuple[int, int, list[int]]:
        ranks = [rank_of(card) for card in reversed(flop)]
        return len(set(map(suit_of, flop))), len(set(ranks)), ranks

    flops = sorted(combinations(FULL_DECK, 3), key=texture)
    return [flops[int(n * _GOLDEN % 1 * len(flops))] for n in range(first + 1, first + count + 1)]


def _observe(
    state: PreflopState, ranges: Floats, flops: list[Cards], model: FlopModel
) -> Iterator[Observations]:
    solved = np.array([_solve_flop(state, ranges, flop, seed) for seed, flop in enumerate(flops)])
    nothing = structs.replace(model, **dict.fromkeys(NUMBERS, 0.0))
    by_cards = [edges(structs.replace(nothing, **{name: 1.0})) for name in BY_CARDS]
    counts = model.weight(state.game.stacks[0] - state.price, state.pot)
    leader = model.leader(state.raisers)
    for me, player in enumerate(state.live):
        deals, shares, equities = solved[:, me].transpose(1, 0, 2)  # each [flop, hand]
        deals /= deals.sum(axis=0)
        met = combos_met() * ranges[1 - me]
        met /= met.sum(axis=1, keepdims=True)
        # A hand wins more on flops that it hits, and it is known how much luck these few gave it.
        luck, won = equities - (met * all_in_equities()).sum(axis=1), shares - equities
        per_luck = np.cov(luck.ravel(), won.ravel(), aweights=deals.ravel())[0]
        won = (deals * (won - luck * per_luck[1] / per_luck[0])).sum(axis=0)
        signs = [1 if me else -1, (player == leader) - (state.live[1 - me] == leader)]
        terms = [np.full(HANDS, sign) for sign in signs] + [(met * e).sum(axis=1) for e in by_cards]
        weights = np.sqrt(COMBO_COUNTS) * (ranges[me] + OUT_OF_RANGE)
        yield Observations(counts * np.column_stack(terms), won, weights)


def _solve_flop(state: PreflopState, ranges: Floats, flop: Cards, seed: int) -> Floats:
    """As `[player, figure, hand]`: how often it is dealt, its share of the pot, and its equity."""
    betting, pot = state.game.betting, round(CHIPS * state.pot)
    subgame = Subgame(
        flop,
        (by_combo(ranges[0]), by_combo(ranges[1])),
        pot,
        round(CHIPS * (state.game.stacks[0] - state.price)),
        stakes=Stakes(betting=betting, small_bet=CHIPS, big_bet=2 * CHIPS),
        sizes=SIZES[betting],
    )
    solution = solve(subgame, Effort(50, sample=RunoutSample(18, 2, seed=seed)), threads=1)
    first = solution.strategy_at()
    replies = [solution.strategy_at((action,)) for action in first.actions]
    met = [weight_met(weights) for weights in first.ranges[::-1]]
    won = [
        first.evs.max(axis=0) * met[0],
        np.sum([reply.evs.max(axis=0) * weight_met(reply.ranges[0]) for reply in replies], axis=0),
    ]
    figures = np.zeros((2, 3, HANDS))
    for me in range(2):
        rival = as_range(ranges[1 - me], least=0)
        equities = equity_by_combo(HOLDEM, Range.of_hands(STARTING_HANDS), rival, flop)[1]
        for combo, weight, chips in zip(COMBOS, met[me], won[me], strict=True):
            if combo in equities:
                figures[me, :, hand_index(combo)] += weight, chips / pot, weight * equities[combo]
    figures[:, 1:] /= np.maximum(figures[:, :1], 1e-12)
    return figures


if __name__ == "__main__":
    main()
