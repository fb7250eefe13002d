"""A two-player spot with the user's own ranges, pot, stack and sizes, solved a street at a time."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.cards.card import FULL_DECK, Cards
from game.engine.cardsets import Floats
from game.engine.solver.betting_tree import ActionLine, BetSizes
from game.engine.solver.solution import THOROUGH, Solution
from game.engine.solver.subgame import Subgame
from game.files import BadInput
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.moves import CheckOrCall, DealBoard
from game.rules.setup import Chips, HandSetup, PlayerSetup, Stakes
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.postflop.street import LEAST_FREQUENCY
from game.study.explorer.walk import LineWalk
from game.study.spots.lines import actors_view, dealt, then
from game.study.spots.range_strategy import RangeStrategy, at_node

TARGET = 0.003  # exploitability, as a share of the pot
MOST_ITERATIONS = 1000
_FIRST_ITERATIONS = 8


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class OwnSpot:
    """As a street begins. The first player acts first on every street."""

    names: tuple[str, str]
    ranges: tuple[Floats, Floats]
    street: int
    pot: Chips
    stack: Chips
    stakes: Stakes
    sizes: BetSizes
    every_runout: bool = False  # on the flop, which is otherwise solved on a sample

    def walk(self, board: Cards) -> LineWalk:
        """The pot is made of antes, and the streets before this one are checked round."""
        antes = self.pot // 2, self.pot - self.pot // 2
        players = tuple(
            PlayerSetup(seat=seat, stack=self.stack + ante, ante=ante)
            for seat, ante in enumerate(antes)
        )
        setup = HandSetup(variant=HOLDEM, stakes=self.stakes, players=players, antes_trimmed=False)
        line = replace(dealt(setup), names=dict(enumerate(self.names)))
        while (hand := line.hand).street < self.street:
            any_cards = FULL_DECK[len(hand.board) :][: hand.board_cards_due]
            line = then(
                line, CheckOrCall(hand.options.seat) if hand.options else DealBoard(any_cards)
            )
        walk = LineWalk.along(line)
        return replace(walk, board=board, first=walk.place)


class OwnSolver:
    """It keeps the latest solve of each street, so a step along the line costs nothing."""

    def __init__(self, spot: OwnSpot, most_bytes: int | None = None) -> None:
        self.spot, self._most_bytes = spot, most_bytes
        self._solves: dict[int, tuple[object, Solution]] = {}
        self._lock = threading.Lock()  # a cancelled job may still be at work

    def strategies(self, line: HandRecord, progress: Progress) -> Iterator[RangeStrategy]:
        """Ever sharper. A tree that is too large is refused before any memory is taken."""
        view, ranges = actors_view(line), self.spot.ranges
        with self._lock:
            for street in range(self.spot.street, view.street):
                *_, solution = _sharpened(self._solution(view, street, ranges), progress)
                first, second = solution.ranges_at(_totals(view, street))
                if not (first.any() and second.any()):
                    raise BadInput(
                        "no hand in the range plays this way; go back and try another line"
                    )
                ranges = first, second
            for solution in _sharpened(self._solution(view, view.street, ranges), progress):
                node = solution.strategy_at(_totals(view, view.street))
                yield at_node(node, view, dict(enumerate(ranges)), solution.exploitability)

    def _solution(self, view: SeatView, street: int, ranges: tuple[Floats, Floats]) -> Solution:
        spot, line = self.spot, _totals(view, street)
        earlier = tuple(act for act in view.actions if act.street < street)
        paid = sum(act.paid for act in earlier)
        subgame = Subgame(
            view.board[: street + 2],
            ranges,
            spot.pot + paid,
            spot.stack - paid // 2,
            stakes=spot.stakes,
            sizes=(spot.sizes,),
        )
        if odd := _up_to_an_odd_size(subgame, line):
            subgame = replace(subgame, played=odd, least_frequency=LEAST_FREQUENCY)
        key = subgame.board, earlier, odd
        if self._solves.get(street, (None,))[0] != key:
            self._solves = {each: kept for each, kept in self._solves.items() if each < street}
            sample = None if spot.every_runout else THOROUGH.sample
            self._solves[street] = key, Solution(subgame, sample, most_bytes=self._most_bytes)
        return self._solves[street][1]


def _totals(view: SeatView, street: int) -> ActionLine:
    return tuple(act.total for act in view.actions_on(street))


def _up_to_an_odd_size(subgame: Subgame, line: ActionLine) -> ActionLine:
    """The line as far as its last action that the sizes do not offer."""
    odd: ActionLine = ()
    for turn in range(1, len(line) + 1):
        betting = replace(subgame, played=odd).betting
        node = replace(betting, streets=betting.streets[:1]).grow()
        for action in line[: turn - 1]:
            node = node.children[action]
        if line[turn - 1] not in node.children:
            odd = line[:turn]
    return odd


def _sharpened(solution: Solution, progress: Progress) -> Iterator[Solution]:
    """At least once, and then each time that a third more work has gone into it."""
    quietly = Progress(lambda _: progress.stop_if_cancelled())
    if not solution.iterations:
        solution.improve(_FIRST_ITERATIONS, progress=quietly)
    yield solution
    while solution.iterations < MOST_ITERATIONS and solution.exploitability > TARGET:
        progress.report((TARGET / solution.exploitability) ** 0.5)
        solution.improve(max(_FIRST_ITERATIONS, solution.iterations // 3), progress=quietly)
        yield solution
