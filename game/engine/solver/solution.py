"""Solving a subgame, and reading the answer."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np

from game.cards.card import Cards
from game.cards.starting import COMBOS
from game.engine.cardsets import Floats, Singles, weight_met
from game.engine.solver.betting_tree import FOLD, ActionLine, NodeKind
from game.engine.solver.boards import StandIn
from game.engine.solver.plan import SolvePlan
from game.engine.solver.records import EXPLOIT, FOLLOW, LEARN, MOST_STREETS, Walk
from game.engine.solver.sampling import RunoutSample, Sample
from game.engine.solver.subgame import Subgame
from game.engine.solver.walker import Crew
from game.jobs import Progress
from game.rules.setup import Chips

MOST_ITERATIONS = 3000
_FIRST_CHECK = 12
_CONVERGENCE = 1.9  # exploitability falls about as this power of the iterations
_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True, slots=True)
class Effort:
    """It is counted in iterations, never by the clock, so that an answer repeats."""

    iterations: int = MOST_ITERATIONS
    target: float = 0  # stop sooner, once exploitable by no more than this share of the pot
    sample: Sample | None = None  # its street is solved on these run-outs only

    def __post_init__(self) -> None:
        if self.iterations < 1 or not self.target >= 0:
            raise ValueError("an effort takes at least one iteration, and no negative target")


QUICK = Effort(60, sample=RunoutSample(25, 2, table_bytes=9e6))
"""Enough to play from."""
CAREFUL = Effort(80, 0.004, RunoutSample(49, 3, table_bytes=40e6))
"""Enough to clear a play."""
THOROUGH = Effort(120, 0.003, RunoutSample(49, 8, table_bytes=120e6))
"""Enough to call one a mistake."""


@dataclass(frozen=True, slots=True, eq=False)
class NodeStrategy:
    """The play at one decision. Arrays end in an axis of all 1,326 combos."""

    player: int
    actions: tuple[Chips, ...]  # FOLD if there is a bet, the check or call, then the raises
    pot: Chips  # with this street's bets
    bets: tuple[Chips, Chips]  # each player's on this street
    ranges: Floats  # [player]: the subgame's weights, times how often each combo plays to here
    frequencies: Floats  # [action]: they add up to 1 for each combo that can be dealt
    evs: Floats  # [action]: in chips, counted from folding, with the best play afterwards

    @property
    def deals(self) -> Floats:
        """The player's range, with each combo counted as often as the opponent's cards allow."""
        deals: Floats = self.ranges[self.player] * weight_met(self.ranges[1 - self.player])
        return deals

    @property
    def range_frequencies(self) -> Floats:
        """How often the whole range takes each action."""
        deals = self.deals
        return self.frequencies @ (deals / (deals.sum() or 1))


def load_kernels() -> None:
    """The first solve does this by itself. Call it beforehand to keep it out of a timing."""
    from game.engine.kernels import solver, values

    values.warm_up()
    solver.warm_up()


def solve(
    subgame: Subgame,
    effort: Effort,
    *,
    threads: int | None = None,
    most_bytes: int | None = None,
    progress: Progress | None = None,
) -> "Solution":
    """By default it uses every core, and refuses a tree that would fill the free memory."""
    solution = Solution(subgame, effort.sample, threads=threads, most_bytes=most_bytes)
    solution.improve(effort.iterations, effort.target, progress)
    return solution


class _Rows(NamedTuple):
    """What a walk left on one board."""

    reach: Singles  # the opponent's
    values: Singles  # with the player's best play


class Solution:
    """Both players' strategies.

    Any thread may ask about them, but waits while they improve. To show them as they sharpen, ask
    from the progress report, or improve them a few iterations at a time.
    """

    def __init__(
        self,
        subgame: Subgame,
        sample: Sample | None = None,
        *,
        threads: int | None = None,
        most_bytes: int | None = None,
    ) -> None:
        """Set up, with every action equally likely."""
        self._plan = plan = SolvePlan(subgame, sample, threads)
        self._walker = plan.walker(most_bytes)
        self.subgame, self.iterations, self.bytes = subgame, 0, plan.bytes
        self._lock = threading.RLock()
        self._first_street: dict[int, _Rows] = {}  # by player, until the play changes
        self._deals = float(plan.weights[0] @ weight_met(plan.weights[1]))
        self._range_sizes = np.sum(subgame.ranges, axis=1, where=plan.weights > 0, keepdims=True)

    def improve(self, iterations: int, target: float = 0, progress: Progress | None = None) -> None:
        """Run so many more iterations, or fewer if they reach the target."""
        progress = progress or Progress()
        with self._crew(progress) as crew:
            first, last = self.iterations, self.iterations + iterations
            due, expected = max(first + 1, _FIRST_CHECK) if target else last, last
            shown = 0.0
            while self.iterations < last:
                self._first_street.clear()
                for player in range(2):
                    self._walker.walk(_learning(player, self.iterations + 1), crew)
                self.iterations += 1
                if due <= self.iterations < last:
                    excess = self._exploitability(crew) / target
                    if excess <= 1:
                        break
                    expected = ceil(min(last, self.iterations * excess ** (1 / _CONVERGENCE)))
                    due = _next_check(self.iterations, expected)
                shown = max(shown, (self.iterations - first) / (max(expected, due) + 1 - first))
                progress.report(shown)
            self._exploitability(crew)  # these walks answer every question about the first street
            progress.report(1)

    @property
    def exploitability(self) -> float:
        """The mean of what each could gain by knowing the other's strategy, as a share of the pot.

        It is measured within the tree, the play that is laid down and the sample of run-outs.
        """
        with self._crew() as crew:
            return self._exploitability(crew)

    @property
    def ev_bounds(self) -> tuple[float, float]:
        """The first player's share of the pot under perfect play is proven to lie between these.

        Each strategy makes sure of some share against any reply. So does giving up, of nothing.
        """
        with self._crew() as crew:
            least, most = 1 - self._best_share(1, crew), self._best_share(0, crew)
        least, most = min(least, most), max(least, most)  # rounding may have crossed them
        if self._plan.forced or self.subgame.start:
            return least, most
        return min(max(least, 0.0), 1.0), min(max(most, 0.0), 1.0)

    @property
    def ev(self) -> tuple[float, float]:
        """Each player's share of the pot, later bets included.

        It is what the two strategies win from each other, as their remaining mistakes mostly
        cancel out. Where that is proven wrong, it is the middle of what is proven.
        """
        with self._crew() as crew:
            least, most = self.ev_bounds
            played = self._share(0, self._walker.walk(Walk(0, FOLLOW), crew).values)
        share = played if least <= played <= most else (least + most) / 2
        return share, 1 - share

    def actions_at(self, line: ActionLine = ()) -> tuple[Chips, ...]:
        """What may be done after this line. There is nothing once the betting is over."""
        return tuple(self._plan.node_after(line, MOST_STREETS)[0].children)

    def cards_at(self, line: ActionLine) -> int:
        """How many cards come, after the subgame's board, before anyone acts after this line."""
        return self._plan.node_after(line, MOST_STREETS)[1]

    def strategy_at(self, line: ActionLine = (), dealt: Cards = ()) -> NodeStrategy:
        """The decision after these actions, which run on from street to street.

        A decision on a later street needs the cards `dealt` since the subgame's board.
        """
        node, cards = self._plan.node_after(line, MOST_STREETS)
        if node.kind is not NodeKind.DECISION:
            raise ValueError(f"nobody is to act after {line}")
        player, opponent = node.player, 1 - node.player
        board, place = self._plan.board_after(dealt, cards), self._plan.betting.places[node]
        actions = slice(place.first, place.first + len(node.children))
        with self._lock:
            own = self._rows(opponent, board, place.part).reach
            theirs, values = self._rows(player, board, place.part, with_values=True)
        taken = self._walker.by_combo(player, board, own[actions])
        reach = np.empty((2, len(COMBOS)))
        reach[player] = taken.sum(axis=0)
        reach[opponent] = self._walker.by_combo(opponent, board, theirs[place.rows[opponent]])

        met = weight_met(reach[opponent]) * self._plan.boards.chances[board.number]
        won = _divided(self._walker.by_combo(player, board, values[actions]), met)
        put_in = self.subgame.pot / 2 + node.earlier + node.bets[player]
        counts = (met > 0) & (reach[player] > 0) & (np.array([*node.children]) != FOLD)[:, None]
        return NodeStrategy(
            player=player,
            actions=tuple(node.children),
            pot=self.subgame.pot + 2 * node.earlier + sum(node.bets),
            bets=node.bets,
            ranges=reach * self._range_sizes,
            frequencies=_divided(taken, reach[player]),
            evs=np.where(counts, won * self._plan.betting.largest_stake + put_in, 0),
        )

    def ranges_at(self, line: ActionLine, dealt: Cards = ()) -> Floats:
        """Both ranges after any line. If it closes a street, the next card may be `dealt` too."""
        node, cards = self._plan.node_after(line, len(dealt))
        board, place = self._plan.board_after(dealt, cards), self._plan.betting.places[node]
        with self._lock:
            rows = [self._rows(1 - player, board, place.part).reach for player in range(2)]
        reach = [self._walker.by_combo(p, board, rows[p][place.rows[p]]) for p in range(2)]
        ranges: Floats = np.array(reach) * self._range_sizes
        return ranges

    def _rows(self, player: int, board: StandIn, part: int, *, with_values: bool = False) -> _Rows:
        if not board.number:
            with self._crew() as crew:
                return self._first_rows(player, crew)
        scratch = self._walker.walk_to(board.number, part, Walk(player, EXPLOIT), with_values)
        return _Rows(scratch.reach.copy(), scratch.values.copy())

    def _first_rows(self, player: int, crew: Crew) -> _Rows:
        if player not in self._first_street:
            left = self._walker.walk(Walk(player, EXPLOIT), crew)
            rows = self._plan.betting.first_street_rows
            self._first_street[player] = _Rows(left.reach[:rows].copy(), left.values[:rows].copy())
        return self._first_street[player]

    def _best_share(self, player: int, crew: Crew) -> float:
        """What the best reply to the other's strategy wins."""
        return self._share(player, self._first_rows(player, crew).values)

    def _share(self, player: int, values: Singles) -> float:
        won = np.sum(self._walker.ranges[player] * values[0], dtype=float) / self._deals
        return 0.5 + float(won) * self._plan.betting.largest_stake / self.subgame.pot

    def _exploitability(self, crew: Crew) -> float:
        return max(0.0, (self._best_share(0, crew) + self._best_share(1, crew) - 1) / 2)

    @contextmanager
    def _crew(self, progress: Progress | None = None) -> Iterator[Crew]:
        """The sole use of the walker, with threads that start only if they are given work."""
        threads = self._plan.threads
        with self._lock, ThreadPoolExecutor(max(1, threads - 1)) as pool:
            yield Crew(pool, threads, progress or Progress())


def _learning(player: int, iteration: int) -> Walk:
    """Old regrets and old play fade. Rounding varies, or small changes would never add up.

    The average leaves out the first iteration, whose play is random.
    """
    done = iteration - 1
    return Walk(
        player,
        LEARN,
        regret_kept=done**1.5 / (done**1.5 + 1),
        average_kept=(1 - 1 / max(1, done)) ** 4,
        rounding=iteration * _GOLDEN % 1,
    )


def _next_check(iterations: int, expected: int) -> int:
    """A check costs most of an iteration, so the next comes when the target should be near."""
    return max(iterations + 2 + iterations // 25, min(expected, 4 * iterations))


def _divided(top: Floats, bottom: Floats) -> Floats:
    return top / np.where(bottom > 0, bottom, np.inf)
