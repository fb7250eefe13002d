"""One street between two players: which solve answers for a line of its betting.

A solve knows nothing of whose turn it is or who is asking, so all who give it the same ranges share
it. Which solve serves a line never depends on what is cached.
"""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache, cached

from game.cards.card import Cards
from game.cards.starting import COMBOS, COMBOS_OF, StartingHand, starting_hand_of
from game.engine.cardsets import Floats
from game.engine.equity.runouts import place_of
from game.engine.solver.betting_tree import ALL_IN, FOLD, ActionLine, BetSizes
from game.engine.solver.sampling import RiverSample, RunoutSample
from game.engine.solver.solution import (
    QUICK,
    THOROUGH,
    Effort,
    NodeStrategy,
    Solution,
    solve,
)
from game.engine.solver.subgame import Subgame
from game.jobs import Progress
from game.rules.setup import Betting, Chips, Stakes
from game.strategy.action_values import Precision
from game.strategy.postflop.likelihoods import ByTheBook
from game.strategy.postflop.straying import shipped_straying

FLOP, TURN, RIVER = 1, 2, 3
CHECKED: ActionLine = (0,)
MOST_ACTIONS = 7  # on one street; a longer raise war is left to the estimate
LEAST_FREQUENCY = 0.02  # every hand is made to take a real action so often, to train the replies
TRAINED = 0.05  # of a range: the replies to an action that is taken so often need no such help
CACHE_BYTES = 14_000_000  # enough for every solve of a long hand, the Pro's and the hint's

# Shares of the pot, once any call is in.
BETS = {FLOP: (0.33, 0.75), TURN: (0.4, 0.85), RIVER: (0.33, 0.75, 1.3)}
RAISE, LATER_BET = 0.6, 0.75
COMMITTED = 0.75  # of what is left: nobody bets more and keeps the rest
# Pots behind, up to which all in is weighed as a bet, as a raise and as a re-raise.
SHOVES_WITHIN = {FLOP: (1.5, 4, 20), TURN: (2, 5, 12), RIVER: (4, 8, 25)}
HUGE_BET = 5  # pots: it magnifies whatever is left unsolved, so the solver runs twice as long

_TRIMMED = {FLOP: 0.04, TURN: 0.015, RIVER: 0.0}  # the lightest share of a range, left out
_FEWEST_COMBOS = 100  # more than any two cards can block, so that the ranges can always be dealt
_TRACE = 1e-4  # of the likeliest combo: a weight that changes nobody else's play
_EFFORTS = {
    FLOP: (replace(QUICK, iterations=40), Effort(60, 0.005, RunoutSample(49, 3, 28e6)), THOROUGH),
    TURN: (Effort(40, 0.01, RiverSample(12)), Effort(100, 0.004), Effort(100, 0.004)),
    RIVER: (Effort(200, 0.002), Effort(400, 0.001), Effort(400, 0.001)),
}
_LATER_RAISES_FROM = {FLOP: Precision.THOROUGH, TURN: Precision.CAREFUL, RIVER: Precision.QUICK}


class StreetSolution(NamedTuple):
    """What is kept of a solve, whose tables are far larger."""

    nodes: Mapping[ActionLine, NodeStrategy]
    exploitability: float  # in chips

    @property
    def bytes(self) -> int:
        return sum(2 * node.evs.nbytes + node.ranges.nbytes for node in self.nodes.values())


@dataclass(frozen=True, slots=True)
class HeadsUpStreet:
    """The rest of a street, to be solved. Player 0 acts first. An action is a total, or FOLD."""

    board: Cards
    weights: bytes = field(repr=False)  # `[player, combo]`, in a form that can be a key
    pot: Chips  # without the two players' bets on this street
    stack: Chips  # the shorter, as the street began
    stakes: Stakes
    past: ActionLine = ()  # the solve begins after these actions; `weights` are as of then
    real: Chips | None = None  # the next action, if the usual solve does not cover it
    has_other_sizes: bool = True  # beside that action
    odd_hand: tuple[int, StartingHand] | None = None  # a player's, that trimming would leave out
    book: ByTheBook | None = field(default=None, compare=False)  # it shows only in later `weights`

    @property
    def number(self) -> int:
        return len(self.board) - 2

    @property
    def ranges(self) -> Floats:
        return np.frombuffer(self.weights).reshape(2, len(COMBOS))

    def solved(self, precision: Precision, progress: Progress) -> StreetSolution:
        if self.number != FLOP:
            precision = min(precision, Precision.CAREFUL)  # no cards are left out, so that is all
        return _solved(self, precision, progress)

    def serving(self, line: ActionLine, progress: Progress) -> "HeadsUpStreet":
        """What to solve for the decision after this line.

        An odd size or a rare action is solved again from just before it, as the player's one way
        to raise. That gives it a range for which it makes sense, and takes only a small tree.
        A check that says more than the solve's does is followed by a solve from just after it.
        """
        if len(line) <= len(self.past):
            return self
        before, last = line[:-1], line[-1]
        earlier = self.serving(before, progress)
        if line == CHECKED and self.book and self.book.reads_into_a_check(actor=0):
            return earlier.after(line, progress)
        if earlier.is_trained(before, last, progress):
            return earlier
        is_check = last == 0
        return replace(earlier.after(before, progress), real=last, has_other_sizes=is_check)

    def deciding(self, line: ActionLine, action: Chips, progress: Progress) -> NodeStrategy:
        """The decision at which this action was taken, after this line."""
        street = self.serving(line if closes(line, action) else (*line, action), progress)
        if len(street.past) > len(line):
            street = self.serving(line, progress)
        return street.solved(Precision.QUICK, progress).nodes[line]

    def likelihoods(self, node: NodeStrategy, action: Chips) -> Floats:
        if self.book:
            return self.book.likelihoods(node, action, self.board)
        return shipped_straying().chances(node, action)

    def is_trained(self, line: ActionLine, action: Chips, progress: Progress) -> bool:
        """Whether this solve takes the action often enough to have learnt the replies to it."""
        if not self.offers(line, action):
            return False
        node = self.solved(Precision.QUICK, progress).nodes[line]
        return bool(node.range_frequencies[node.actions.index(action)] >= TRAINED)

    def offers(self, line: ActionLine, action: Chips) -> bool:
        betting = self.subgame(later=BetSizes()).betting
        node = replace(betting, streets=betting.streets[:1]).grow()
        for earlier in line:
            node = node.children[earlier]
        return action in node.children

    def after(self, line: ActionLine, progress: Progress) -> "HeadsUpStreet":
        """What is left after a line of this solve, with both ranges narrowed by it."""
        ranges = self.ranges.copy()
        for turn in range(len(self.past), len(line)):
            node = self.solved(Precision.QUICK, progress).nodes[line[:turn]]
            ranges[node.player] *= self.likelihoods(node, line[turn])
        return HeadsUpStreet(
            self.board, ranges.tobytes(), self.pot, self.stack, self.stakes, line, book=self.book
        )

    def holding(self, player: int, cards: Cards) -> "HeadsUpStreet":
        """With these cards sure to be solved for."""
        if self._trimmed(player)[place_of(cards)]:
            return self
        return replace(self, odd_hand=(player, starting_hand_of(cards)))

    def subgame(self, later: BetSizes) -> Subgame:
        played = self.past if self.real is None else (*self.past, self.real)
        return Subgame(
            self.board,
            (self._trimmed(0), self._trimmed(1)),
            self.pot,
            self.stack,
            stakes=self.stakes,
            sizes=(self._sizes(played), later),
            played=played,
            start=len(self.past),
            least_frequency=LEAST_FREQUENCY,
            held={} if self.has_other_sizes else {self.past: {played[-1]: np.zeros(len(COMBOS))}},
        )

    def _trimmed(self, player: int) -> Floats:
        """Without the least likely hands, which would double the work and change little."""
        weights = self.ranges[player]
        rising, trace = np.sort(weights), _TRACE * weights.max()
        least = rising[np.searchsorted(rising.cumsum(), _TRIMMED[self.number] * rising.sum())]
        least = 0.999 * min(max(least, trace), rising[-_FEWEST_COMBOS])  # so that suits stay alike
        kept = np.where((weights >= least) & (weights > 0), np.maximum(weights, trace), 0)
        if self.odd_hand and self.odd_hand[0] == player:
            places = [place_of(combo) for combo in COMBOS_OF[self.odd_hand[1]]]
            kept[places] = np.maximum(kept[places], trace)
        return kept

    def _sizes(self, played: ActionLine) -> BetSizes:
        depth, (bet, raised, reraised) = self.stack / self.pot, SHOVES_WITHIN[self.number]
        is_limit = self.stakes.betting is Betting.FIXED_LIMIT
        usual = 4 if is_limit or self.number == RIVER else 3
        return BetSizes(
            bets=(*BETS[self.number], *[ALL_IN] * (depth <= bet)),
            raises=(RAISE, *[ALL_IN] * (depth <= raised)),
            reraises=(ALL_IN if depth <= reraised else RAISE,),
            most_bets=max(usual, sum(total > 0 for total in played) + 1),
            committed=COMMITTED,
        )


_solves: LRUCache[object, StreetSolution] = LRUCache(CACHE_BYTES, lambda solved: solved.bytes)


# The condition makes a second caller wait for a solve that is under way, and not repeat it.
@cached(_solves, key=lambda *asked: asked[:-1], condition=threading.Condition())
def _solved(street: HeadsUpStreet, precision: Precision, progress: Progress) -> StreetSolution:
    effort = _EFFORTS[street.number][precision]
    if (street.real or 0) > HUGE_BET * street.pot:
        effort = replace(effort, iterations=2 * effort.iterations)
    has_raises = precision >= _LATER_RAISES_FROM[street.number]
    subgame = street.subgame(later=BetSizes((LATER_BET,), (RAISE,), most_bets=1 + has_raises))
    solution = solve(subgame, effort, threads=1, progress=Progress(progress.report))
    first = () if street.past == CHECKED else street.past
    nodes = {line: _compact(solution.strategy_at(line)) for line in _decisions(solution, first)}
    return StreetSolution(nodes, solution.exploitability * street.pot)


def _compact(node: NodeStrategy) -> NodeStrategy:
    """In single precision, which is all that the solver has."""
    arrays = "ranges", "frequencies", "evs"
    return replace(node, **{name: getattr(node, name).astype(np.float32) for name in arrays})


def _decisions(solution: Solution, line: ActionLine) -> Iterator[ActionLine]:
    """This decision, and all that can follow it on the street."""
    yield line
    for action in solution.actions_at(line):
        if not closes(line, action):
            yield from _decisions(solution, (*line, action))


def closes(line: ActionLine, action: Chips) -> bool:
    """Whether the action ends the street."""
    return action == FOLD or (bool(line) and action == line[-1])


def forget_solves() -> None:
    _solved.cache_clear()
