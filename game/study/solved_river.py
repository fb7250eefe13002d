"""A river solved from two ranges, and put in a player's words."""

from dataclasses import dataclass

import numpy as np

from game.cards.card import Cards, cards_text
from game.cards.ranges import Range
from game.cards.starting import COMBOS
from game.engine.cardsets import Ints
from game.engine.game_tree import FIRST, SECOND
from game.engine.river import FOLD, Line, River, combo_weights, river_hands
from game.engine.solver import Solution, solve, weight_met
from game.files import BadInput
from game.jobs import Progress
from game.rules.setup import Chips
from game.rules.variants import HOLDEM

PRECISION = 0.001  # of the pot
RARE = 0.001  # a decision that comes up less often than this is left out


@dataclass(frozen=True, slots=True)
class Play:
    """What one player does after some actions."""

    after: tuple[str, ...]
    player: int  # 0 acts first
    reached: float  # the share of all deals that come here
    actions: dict[str, float]  # how often the range takes each
    hands: dict[str, list[float]]  # the same for each combo that comes here


@dataclass(frozen=True, slots=True)
class SolvedRiver:
    """Values are shares of the pot."""

    ev: tuple[float, float]
    exploitability: float
    iterations: int
    strategy: list[Play]


def solve_river(
    first: Range, second: Range, board: Cards, river: River, progress: Progress | None = None
) -> SolvedRiver:
    if len(board) != HOLDEM.board_size:
        raise BadInput(f"a river has {HOLDEM.board_size} cards on the board, not {len(board)}")
    for name, held in (("first", first), ("second", second)):
        if not held.without(board).weights:
            raise BadInput(f"every hand in the {name} range uses a card on the board")
    weights = np.array([combo_weights(first), combo_weights(second)])
    places, hands = river_hands(board, weights)
    ranges = weights[:, places]
    if not ranges[FIRST] @ weight_met(hands, ranges[SECOND]):
        raise BadInput("the two ranges cannot be dealt together, since they need the same cards")
    within = PRECISION * river.pot
    solution = solve(river.tree(), hands, ranges, within=within, progress=progress)
    share = 0.5 + solution.value(FIRST) / river.pot
    plays = (_play(solution, places, line) for line in sorted(solution.tree.places))
    return SolvedRiver(
        ev=(share, 1 - share),
        exploitability=solution.exploitability / river.pot,
        iterations=solution.rounds,
        strategy=[play for play in plays if play],
    )


def _play(solution: Solution[Chips], places: Ints, line: Line) -> Play | None:
    player, steps = len(line) % 2, solution.tree.steps[solution.tree.places[line]]
    held = solution.range_at(line, player)
    deals = held * weight_met(solution.hands, solution.range_at(line, 1 - player))
    all_deals = solution.ranges[FIRST] @ weight_met(solution.hands, solution.ranges[SECOND])
    if not steps or deals.sum() < RARE * all_deals:
        return None
    chances = solution.chances(line).astype(float)
    names = [_action_name(line, step) for step in steps]
    return Play(
        after=tuple(_action_name(line[:place], step) for place, step in enumerate(line)),
        player=player,
        reached=round(float(deals.sum() / all_deals), 4),
        actions=dict(zip(names, (chances @ deals / deals.sum()).round(4).tolist(), strict=True)),
        hands={
            cards_text(reversed(COMBOS[places[hand]])): chances[:, hand].round(4).tolist()
            for hand in np.flatnonzero(held > RARE * solution.ranges[player])[::-1]
        },
    )


def _action_name(line: Line, total: Chips) -> str:
    faced = line[-1] if line else 0
    if total == FOLD:
        return "fold"
    if total == faced:
        return "call" if faced else "check"
    return f"raise to {total}" if faced else f"bet {total}"
