"""The computed play before the flop, against the hands of the Pluribus experiment: six seats, 100
big blinds. The model was fitted on the odd-numbered hands, and these are the even-numbered ones. A
choice agrees if it is the likeliest of fold, call and raise. A re-solve is timed from nothing kept,
so it includes reading every earlier action, and once more with stacks from 40 to 160 big blinds.
The hands are not shipped: they are read from `../shared/data`, and without them only the tables'
size is measured.
"""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs

from game.rules.moves import Fold, PlayerAction
from game.rules.view import SeatView
from game.strategy.preflop.choices import PreflopStrategy
from game.strategy.preflop.lookup import look_up_preflop
from game.strategy.preflop.model import FOLDER
from game.strategy.preflop.solving import forget_answers, solve_preflop
from tools.bench import SHARED_DATA
from tools.figure import Figure
from tools.fit_to_experts import JUDGED, preflop_decisions

EXPERTS = SHARED_DATA / "phh" / "pluribus.phhs"
TIMED = 120
SEED = 1993


def figures() -> Iterator[Figure]:
    yield Figure("Shipped tables", sum(f.stat().st_size for f in FOLDER.iterdir()) / 1e6, "MB")
    if not EXPERTS.exists():
        return
    decisions = list(preflop_decisions(EXPERTS, JUDGED))
    yield from _agreement("Solved", solve_preflop, decisions, at_least=88, at_most=10)
    yield from _agreement("Looked up", look_up_preflop, decisions)

    rng = random.Random(SEED)
    entered = [view for view, _ in decisions if any(acted.paid for acted in view.actions)]
    timed = rng.sample(entered, TIMED)
    uneven = [_with_uneven_stacks(view, rng) for view in timed]
    for name, views in ("Mid-hand re-solve", timed), ("The same, with uneven stacks", uneven):
        seconds = _seconds(solve_preflop, views)
        yield Figure(f"{name}, median of {TIMED}", float(np.median(seconds)), "s")
        yield Figure(f"{name}, 95% within", float(np.percentile(seconds, 95)), "s", at_most=0.3)
    seconds = _seconds(look_up_preflop, [view for view, _ in decisions])
    yield Figure(
        "Looking up, 99% within", 1000 * float(np.percentile(seconds, 99)), "ms", at_most=1
    )


def _agreement(
    name: str,
    strategy_at: Callable[[SeatView], PreflopStrategy],
    decisions: Sequence[tuple[SeatView, PlayerAction]],
    at_least: float | None = None,
    at_most: float | None = None,
) -> Iterator[Figure]:
    agreed, folded = [], []
    for view, action in decisions:
        ours = strategy_at(view).likeliest(view.down_cards).action
        agreed.append(type(ours) is type(action))
        if view.options and view.options.to_call and not isinstance(action, Fold):
            folded.append(isinstance(ours, Fold))
    agrees, folds = 100 * sum(agreed) / len(agreed), 100 * sum(folded) / len(folded)
    yield Figure(f"{name}: agrees, of {len(agreed):,} decisions", agrees, "%", at_least=at_least)
    yield Figure(f"{name}: folds, of {len(folded):,} that played on", folds, "%", at_most=at_most)


def _seconds(work: Callable[[SeatView], object], views: Sequence[SeatView]) -> list[float]:
    seconds = []
    for view in views:
        forget_answers()
        began = time.thread_time()
        work(view)
        seconds.append(time.thread_time() - began)
    return seconds


def _with_uneven_stacks(view: SeatView, rng: random.Random) -> SeatView:
    """The same betting, which each stack still covers. The solver reads stacks from the setup."""
    assert view.options
    blind, price = view.setup.big_blind, view.options.bet_to_match
    players = tuple(
        structs.replace(player, stack=max(rng.randint(40 * blind, 160 * blind), 2 * price))
        for player in view.setup.players
    )
    return structs.replace(view, setup=replace(view.setup, players=players))
