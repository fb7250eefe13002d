"""A solved street, put in a player's words; and sizes, read from them."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from math import isfinite

import numpy as np

from game.cards.card import cards_text
from game.cards.starting import COMBOS
from game.engine.solver.betting_tree import ALL_IN, FOLD, ActionLine
from game.engine.solver.solution import Effort, NodeStrategy, Solution, load_kernels, solve
from game.engine.solver.subgame import Subgame
from game.files import BadInput
from game.jobs import Progress
from game.rules.setup import Chips

MOST_SIZES = 100
RARE = 0.001  # a decision that comes up less often than this is left out


@dataclass(frozen=True, slots=True)
class SolvedDecision:
    """What one player does after some actions."""

    after: tuple[str, ...]
    player: int  # 0 acts first
    reached: float  # the share of all deals that come here
    actions: dict[str, float]  # how often the range takes each
    hands: dict[str, list[float]]  # the same for each combo that comes here, the best first
    evs: dict[str, list[float]]  # what each wins for that combo, in chips, counted from folding


@dataclass(frozen=True, slots=True)
class SolvedStreet:
    """Values are shares of the pot."""

    ev: tuple[float, float]
    exploitability: float
    iterations: int
    seconds: float  # to set up and solve
    strategy: list[SolvedDecision]


def pot_shares(text: str, key: str) -> tuple[float, ...]:
    """Read `0.33,75%,allin`, or `none`."""
    words = text.lower().replace("all in", "allin").replace("all-in", "allin")
    if (items := words.replace(",", " ").split()) == ["none"]:
        return ()
    if not 1 <= len(items) <= MOST_SIZES:
        raise BadInput(f"give from 1 to {MOST_SIZES} sizes, or the word none", key=key)
    return tuple(ALL_IN if item == "allin" else _share(item, key) for item in items)


def _share(item: str, key: str) -> float:
    try:
        share = float(item.removesuffix("%")) / (100 if item.endswith("%") else 1)
    except ValueError:
        share = 0
    if not (isfinite(share) and share > 0):
        cause = f"'{item}' is not a size; write a share of the pot like 0.75, or allin"
        raise BadInput(cause, key=key)
    return share


def solve_street(
    subgame: Subgame,
    effort: Effort,
    *,
    threads: int | None = None,
    most_bytes: int | None = None,
    progress: Progress | None = None,
) -> SolvedStreet:
    load_kernels()
    started = time.perf_counter()
    solution = solve(subgame, effort, threads=threads, most_bytes=most_bytes, progress=progress)
    share = round(solution.ev[0], 6)  # further digits are only the rounding of floats
    seconds = time.perf_counter() - started
    return SolvedStreet(
        ev=(share, round(1 - share, 6)),
        exploitability=solution.exploitability,
        iterations=solution.iterations,
        seconds=seconds,
        strategy=list(_decisions(solution, (), solution.strategy_at())),
    )


def _decisions(
    solution: Solution, line: ActionLine, opening: NodeStrategy
) -> Iterator[SolvedDecision]:
    """This decision and those that follow on its street."""
    if solution.cards_at(line) or not solution.actions_at(line):
        return
    here = solution.strategy_at(line)
    reached = float(here.deals.sum() / opening.deals.sum())
    if reached < RARE:
        return
    names = [_action_name(line, action) for action in here.actions]
    combos = np.flatnonzero(here.ranges[here.player] > RARE * opening.ranges[here.player])
    best_first = combos[np.argsort(-here.evs[:, combos].max(axis=0).round(2), kind="stable")]
    hands = {cards_text(reversed(COMBOS[combo])): combo for combo in best_first}
    yield SolvedDecision(
        after=tuple(_action_name(line[:turn], action) for turn, action in enumerate(line)),
        player=here.player,
        reached=round(reached, 4),
        actions=dict(zip(names, here.range_frequencies.round(4).tolist(), strict=True)),
        hands={hand: here.frequencies[:, at].round(4).tolist() for hand, at in hands.items()},
        evs={hand: (here.evs[:, at].round(2) + 0).tolist() for hand, at in hands.items()},
    )
    for action in here.actions:
        yield from _decisions(solution, (*line, action), opening)


def _action_name(line: ActionLine, total: Chips) -> str:
    faced = line[-1] if line else 0
    if total == FOLD:
        return "fold"
    if total == faced:
        return "call" if faced else "check"
    return f"raise to {total}" if faced else f"bet {total}"
