"""What each action gains or loses where the real pot is not the solver's: a read, or prizes.

The equilibrium is solved once for everybody. A read then moves the opponent's most doubtful hands
from one action to another, and the hero's EVs move by what those hands are worth to it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.cards.card import Cards
from game.engine.cardsets import Floats, Ints
from game.engine.equity.runouts import runouts_on, without
from game.engine.solver.betting_tree import FOLD, ActionLine
from game.engine.solver.solution import NodeStrategy
from game.rules.setup import Chips
from game.strategy.action_values import ReadKind
from game.strategy.reads import Deviation

MOST_BLUFFS = 0.4  # of a sound player's bets, so no more can be missing from a timid one's


@dataclass(frozen=True)
class HandAtNode:
    """The hero's hand at one node of a solved street. Gains are in chips, by the node's actions."""

    nodes: Mapping[ActionLine, NodeStrategy]
    line: ActionLine
    cards: Cards
    board: Cards
    stack: Chips  # the most that either can bet on this street

    @property
    def node(self) -> NodeStrategy:
        return self.nodes[self.line]

    @cached_property
    def theirs(self) -> Floats:
        """The opponent's range, which adds up to 1."""
        weights = without(self.node.ranges[1 - self.node.player].astype(float), self.cards)
        return weights / (weights.sum() or 1)

    @cached_property
    def shares(self) -> Floats:
        """The hero's share of the pot against each combo."""
        return runouts_on(self.board).shares_against_each(self.cards)

    def cost_of(self, total: Chips) -> Chips:
        return total - self.node.bets[self.node.player]

    def pot_if_called(self, total: Chips) -> Chips:
        return self.node.pot + 2 * total - sum(self.node.bets)

    def continuing(self, total: Chips) -> Floats:
        """The part of the opponent's range that stays in after this call or raise."""
        if total <= max(self.node.bets):
            return self.theirs
        staying: Floats = self.theirs * (1 - self.nodes[(*self.line, total)].frequencies[0])
        return staying

    def fold_equity(self, total: Chips) -> float:
        """The chips that this action takes from the shares of the hands that fold to it."""
        return self.node.pot * float((self.theirs - self.continuing(total)) @ (1 - self.shares))

    def gains_from_folding(self, leak: Deviation) -> list[float]:
        """Against one who folds more or less than is sound. Only bets and raises are touched."""
        return [
            self._gain_from_folding(leak, total) if total > max(self.node.bets) else 0.0
            for total in self.node.actions
        ]

    def _gain_from_folding(self, leak: Deviation, total: Chips) -> float:
        reply = self.nodes[(*self.line, total)]
        staying, best_first = self.continuing(total), np.argsort(-reply.evs[1], kind="stable")
        usual = 1 - float(staying.sum())
        more_folds = leak.rate(usual) - usual
        if more_folds > 0:
            moved = first_of(staying, best_first[::-1], more_folds)
        else:
            moved = -first_of(self.theirs - staying, best_first, -more_folds)
        if_called = self.shares * self.pot_if_called(total) - self.cost_of(total)
        return float(moved @ (self.node.pot - if_called))

    def extra_bets(self, leak: Deviation) -> Floats:
        """Facing a bet from one who makes more or fewer than is sound: what to add to `theirs`."""
        before = self.nodes[self.line[:-1]]
        is_raise = np.array(before.actions) > max(before.bets)
        strengths = runouts_on(self.board).equities(before.ranges[1 - before.player].astype(float))
        weakest_first = np.argsort(strengths, kind="stable")
        rest = without(before.ranges[before.player], self.cards)
        rest *= before.frequencies[~is_raise].sum(axis=0)
        if leak.read.kind in (ReadKind.BLUFFS_TOO_MUCH, ReadKind.BLUFFS_TOO_LITTLE):
            bluffs = leak.rate(leak.usual)
            more = (bluffs - leak.usual) / (1 - bluffs)
            rest = first_of(rest, weakest_first, rest.sum() / 2)
        else:
            usual = max(float(before.range_frequencies[is_raise].sum()), 0.005)
            more = leak.rate(usual) / usual - 1
            more = max(more, more * MOST_BLUFFS)
        if more < 0:
            return -first_of(self.theirs, weakest_first, -more)
        return rest * (more / float(rest.sum() or 1))

    def gains_from_bets(self, extra: Floats, evs: Sequence[float], folds: float) -> list[float]:
        """The hands that come or go are priced at a showdown, unless they fold to a raise.

        Missing bluffs would all have folded, and the share `folds` of extra hands do. That is a
        guess, so a raise of more than the pot is credited with no more than a call.
        """
        more, faced, pot = float(extra.sum()), max(self.node.bets), self.node.pot
        equity = float(extra @ self.shares) / (more or 1)

        def worth(total: Chips) -> float:
            shown, called = (
                equity * self.pot_if_called(t) - self.cost_of(t) for t in (total, faced)
            )
            if total == faced:
                return shown
            if more < 0:
                return pot
            if total - faced > self.pot_if_called(faced):
                return min(shown, called)
            return folds * pot + (1 - folds) * shown

        return [
            0.0 if total == FOLD else (worth(total) - ev) * more / (1 + more)
            for total, ev in zip(self.node.actions, evs, strict=True)
        ]

    def chance_to_lose(self, total: Chips) -> float:
        """That the chips of this call or raise go to a showdown, and are lost."""
        return float(self.continuing(total) @ (1 - self.shares))


def first_of(weights: Floats, order: Ints, amount: float) -> Floats:
    """So much of these weights, taken in this order."""
    taken = np.zeros_like(weights)
    in_order = weights[order]
    taken[order] = np.clip(amount - (in_order.cumsum() - in_order), 0, in_order)
    return taken
