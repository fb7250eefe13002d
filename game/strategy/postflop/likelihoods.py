"""How likely each combo is to take an action of a solve, which depends on who holds it."""

from dataclasses import dataclass

import numpy as np

from game.cards.card import Cards
from game.engine.cardsets import Floats
from game.engine.equity.runouts import runouts_on
from game.engine.solver.solution import NodeStrategy
from game.rules.setup import Chips
from game.rules.variants import HOLDEM
from game.strategy.postflop.straying import RAREST, shipped_straying
from game.strategy.traps import shipped_traps

OFF_THE_BOOK = 0.05  # even one who follows the solve leaves it for a read


@dataclass(frozen=True, slots=True)
class ByTheBook:
    """A street as it looks to a player who follows the solve, and so knows its own range."""

    player: int
    straightforwardness: float  # the opponent's; see `game.strategy.traps`
    is_awaited: bool  # it bet last and acts second, so the opponent checks to it with anything

    def reads_into_a_check(self, actor: int) -> bool:
        return actor != self.player and not self.is_awaited

    def likelihoods(self, node: NodeStrategy, action: Chips, board: Cards) -> Floats:
        straying = shipped_straying()
        usual, row = straying.chances(node, action), node.actions.index(action)
        if node.player == self.player:
            own: Floats = (1 - OFF_THE_BOOK) * node.frequencies[row] + OFF_THE_BOOK * usual
            return own
        if any(node.bets) or not self.reads_into_a_check(node.player):
            return usual
        # The traps that the solve sets are bets, of each size as often as the whole range's.
        traps = shipped_traps()
        betting = traps.river if len(board) == HOLDEM.board_size else traps.early
        equities = runouts_on(board).equities(node.ranges[self.player])
        sprung = straying.chances(node, 0) * self.straightforwardness * betting.chances(equities)
        if not action:
            return usual - sprung
        sizes = np.maximum(node.range_frequencies[1:], RAREST)
        return usual + sprung * float(sizes[row - 1] / sizes.sum())
