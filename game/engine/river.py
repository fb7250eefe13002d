"""The last round of betting between two Hold'em players, as a game for the solver."""

from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from game.cards.card import Cards
from game.cards.ranges import Range
from game.cards.starting import COMBOS
from game.engine.cardsets import COMBO_SETS, Floats, Ints, card_set
from game.engine.game_tree import FOLDED, SHOWDOWN, Hands, Node, Tree, grow
from game.engine.values import hand_values
from game.rules.setup import Betting, Chips
from game.rules.variants import HOLDEM

Line: TypeAlias = tuple[Chips, ...]  # each action as the player's total on the river, or FOLD
FOLD = -1

BETS = (0.5, 1.0)  # shares of the pot
RAISE = 0.75  # of the pot, once the call is in
MOST_BETS = 4  # with the raises
_ALIKE = 1.3  # a size within this factor of one really bet gives way to it

COMBO_CARDS: Ints = np.array(COMBOS)


@dataclass(frozen=True, slots=True)
class River:
    pot: Chips
    stack: Chips  # the shorter of the two
    betting: Betting = Betting.NO_LIMIT
    least_bet: Chips = 1  # at fixed limit, the only one
    most_bets: int = MOST_BETS

    def tree(self, played: Line = ()) -> Tree[Chips]:
        """The usual sizes, and those in the line that was really played."""
        return grow(partial(self._node_after, played))

    def _node_after(self, played: Line, line: Line) -> Node[Chips]:
        player = len(line) % 2
        own, faced = (0, 0, *line)[-2:]
        if faced == FOLD:
            lost = self.pot / 2 + (0, 0, *line)[-3]
            return Node(FOLDED, stake=-lost if player else lost)
        if len(line) > 1 and own == faced:
            return Node(SHOWDOWN, stake=self.pot / 2 + faced)
        raises = self._raises(line, own, faced)
        real = played[len(line)] if len(played) > len(line) and played[: len(line)] == line else 0
        if real > faced and (real not in raises or real == self.stack):
            unlike = {to for to in raises if not 1 / _ALIKE < to / real < _ALIKE}
            raises = unlike | (raises & {self.stack}) | {real}
        return Node(player, (*[FOLD] * (faced > own), faced, *sorted(raises)))

    def _raises(self, line: Line, own: Chips, faced: Chips) -> set[Chips]:
        bets = sum(total > 0 for total in line)
        if faced >= self.stack or bets >= self.most_bets:
            return set()
        if self.betting is Betting.FIXED_LIMIT:
            return {min(self.stack, faced + self.least_bet)}
        called_pot = self.pot + 2 * faced
        least = faced + max(self.least_bet, faced - own)
        most = self.stack if self.betting is Betting.NO_LIMIT else faced + called_pot
        shares = BETS if bets == 0 else (RAISE,) if bets == 1 else ()
        totals = [most, *(faced + round(share * called_pot) for share in shares)]
        return {min(self.stack, max(least, total)) for total in totals}


def river_hands(board: Cards, ranges: Floats) -> tuple[Ints, Hands]:
    """The combos that the board allows and either range holds: their places, and the hands."""
    shared = card_set(board)
    places = np.flatnonzero((COMBO_SETS & shared == 0) & ranges.any(axis=0))
    values = hand_values(HOLDEM, COMBO_SETS[places], shared)
    order = values[0].argsort(kind="stable")  # so that a showdown walks straight through memory
    return places[order], Hands.of(COMBO_CARDS[places[order]], values[:, order])


def combo_weights(hands: Range) -> Floats:
    return np.array([hands.weights.get(combo, 0.0) for combo in COMBOS])
