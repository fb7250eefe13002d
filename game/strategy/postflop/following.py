"""Following a two-player pot from street to street, narrowing both ranges by each action."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.engine.cardsets import Floats
from game.engine.equity.runouts import without
from game.engine.solver.betting_tree import ActionLine
from game.engine.solver.solution import NodeStrategy
from game.jobs import Progress
from game.rules.events import Acted, Verb
from game.rules.setup import Chips, Seat
from game.rules.view import SeatView
from game.strategy.decision_point import DecisionPoint
from game.strategy.postflop.leaning import first_of
from game.strategy.postflop.likelihoods import ByTheBook
from game.strategy.postflop.street import (
    CHECKED,
    FLOP,
    MOST_ACTIONS,
    HeadsUpStreet,
)
from game.strategy.ranges.reader import read_ranges
from game.strategy.reads import betting_leak, folding_leak, is_out_of_character
from game.strategy.tendencies import NEWCOMER, Tendencies, invested
from game.strategy.traps import shipped_traps

MOST_GIVEN_UP = 0.85  # of a calling range, or of any hand in it: no read rules a hand out


@dataclass(frozen=True, slots=True)
class HeadsUpPot:
    """A street, and its betting so far."""

    seats: tuple[Seat, ...]  # in the order that they act
    street: HeadsUpStreet
    line: ActionLine
    acts: Sequence[Acted]  # the whole hand's, up to the end of the line

    def ranges(self, tendencies: Mapping[Seat, Tendencies], progress: Progress) -> Floats:
        """Both ranges after the line. One who is seen to do a thing too often does it with more.

        And one who folds too often has only its better hands left when it calls.
        """
        street, ranges = self.street, self.street.ranges.copy()
        for turn in range(len(street.past), len(self.line)):
            action = self.line[turn]
            node = street.deciding(self.line[:turn], action, progress)
            seat, chances = self.seats[node.player], street.likelihoods(node, action)
            is_by_the_book = street.book and street.book.player == node.player
            seen = NEWCOMER if is_by_the_book else tendencies.get(seat, NEWCOMER)
            row = node.actions.index(action)
            is_invested = seat in invested(self.acts[: turn - len(self.line)])
            extra = _surplus(seat, seen, street.number, node, row, is_invested=is_invested)
            ranges[node.player] *= _with_surplus(chances, extra, node, row)
        scaled: Floats = ranges / ranges.max(axis=1, keepdims=True)
        return scaled


def heads_up_pot(decision: DecisionPoint, progress: Progress) -> HeadsUpPot | None:
    """For two players after the flop. None if this street's betting is beyond the solver."""
    view = decision.view
    seats = tuple(player.seat for player in view.players if not player.folded)
    first = _solvable_from(view)
    if first is None:
        return None
    read = read_ranges(view, decision.tendencies, first).weights
    ranges = np.array([read[seat] for seat in seats])
    number = view.actions[first].street if first < len(view.actions) else view.street
    pot = _street_from(decision, seats, number, first, ranges)
    while number < view.street:
        ranges, number = pot.ranges(decision.tendencies, progress), number + 1
        first = sum(act.street < number for act in view.actions)
        pot = _street_from(decision, seats, number, first, ranges)
    return pot


def checks_to_the_raiser(view: SeatView) -> bool:
    """Whether the seat is first to speak on a two-player flop, having only called before it.

    The strategy then always checks, as experts do. Leading gains next to nothing, and leaving it
    out halves the solve. A lead that is really made gets a solve of its own.
    """
    is_first = view.street == FLOP and not view.actions_on(FLOP)
    return is_first and [player.seat for player in view.opponents] == [_last_raiser(view)]


def _last_raiser(view: SeatView, street: int = 0) -> Seat | None:
    raisers = [act.seat for act in view.actions_on(street) if act.verb.is_aggressive]
    return raisers[-1] if raisers else None


def _solvable_from(view: SeatView) -> int | None:
    """The place of the first action to solve: after the flop, the last fold and any raise war."""
    first = len(view.actions_on(0))
    for place, act in enumerate(view.actions, start=1):
        if act.verb is Verb.FOLD:
            first = max(first, place)
    for street in range(1, view.street + 1):
        acts = view.actions_on(street)
        totals = {act.seat: act.total for act in acts}
        is_left_unmatched = any(
            act.verb is Verb.FOLD and not act.owed and totals[act.seat] for act in acts
        )
        if len(acts) > MOST_ACTIONS + len(totals) - 2 or is_left_unmatched:
            if street == view.street:
                return None
            first = max(first, sum(act.street <= street for act in view.actions))
    return first


def _street_from(
    decision: DecisionPoint, seats: Sequence[Seat], number: int, first: int, ranges: Floats
) -> HeadsUpPot:
    """The street in which the action at place `first` falls, with the ranges just before it."""
    view = decision.view
    earlier = [act for act in view.actions[:first] if act.street == number]
    later = [act for act in view.actions[first:] if act.street == number]
    bets = [max([act.total for act in earlier if act.seat == seat], default=0) for seat in seats]
    pot, actor = (later[0].pot, later[0].seat) if later else (view.pot, view.seat)
    stack = _effective_stack(view, seats, [act for act in view.actions if act.street >= number])
    past = tuple(min(total, stack) for total in _line_to(bets, seats.index(actor)))
    line = (*past, *(min(act.total, stack) for act in later))
    if number == FLOP and not past and line[:1] in ((), CHECKED) and _last_raiser(view) == seats[1]:
        past = CHECKED  # see `checks_to_the_raiser`
    board = view.board[: number + 2]
    weights = np.array([without(each, board) for each in ranges]).tobytes()
    book = _book(decision, seats, number) if decision.by_the_book else None
    pot -= sum(bets)
    street = HeadsUpStreet(board, weights, pot, stack, view.setup.stakes, past, book=book)
    return HeadsUpPot(tuple(seats), street, line, view.actions[: first + len(later)])


def _book(decision: DecisionPoint, seats: Sequence[Seat], street: int) -> ByTheBook:
    view, player = decision.view, seats.index(decision.view.seat)
    shown = decision.tendencies.get(seats[1 - player], NEWCOMER).shown_traps
    return ByTheBook(
        player,
        straightforwardness=shipped_traps().straightforwardness(shown.done, shown.chances),
        is_awaited=player == 1 and _last_raiser(view, street - 1) == view.seat,
    )


def _line_to(bets: Sequence[Chips], player: int) -> ActionLine:
    """The shortest line that leaves these bets standing, and this player to act."""
    if player == 0:
        return (bets[0], bets[1]) if bets[1] else ()
    return (0, bets[1], bets[0]) if bets[1] else (bets[0],)


def _effective_stack(view: SeatView, seats: Sequence[Seat], since: Sequence[Acted]) -> Chips:
    """Before these actions. A player on credit can match whatever the other bets."""
    stacks = {
        seat: max(0, view.player(seat).stack) + sum(act.paid for act in since if act.seat == seat)
        for seat in seats
    }
    on_credit = {player.seat for player in view.setup.players if player.credit}
    bounded = [stack for seat, stack in stacks.items() if seat not in on_credit]
    return min(bounded, default=max(stacks.values()))


def _surplus(
    seat: Seat, seen: Tendencies, street: int, node: NodeStrategy, row: int, *, is_invested: bool
) -> float:
    """How much more of its range this seat takes the action with, by its record."""
    often, faced = node.range_frequencies, max(node.bets)
    is_facing = faced > min(node.bets)
    if not faced and is_out_of_character(seen, node.actions[row] / node.pot):
        return 0.0
    if node.actions[row] > faced:
        leak = betting_leak(seat, seen, street, is_raise=is_facing)
        usual = float(often[1 + is_facing :].sum())
        more = leak.rate(usual) / max(usual, 0.005) - 1 if leak else 0
        return max(0.0, float(more * often[row]))
    leak = folding_leak(seat, seen, street, is_invested=is_invested, is_raise=all(node.bets))
    return float(often[0] - leak.rate(often[0])) if leak and is_facing else 0.0


def _with_surplus(chances: Floats, surplus: float, node: NodeStrategy, row: int) -> Floats:
    """More comes evenly from the other hands, and less from the weakest of those that act so."""
    often = float(node.range_frequencies[row])
    if surplus >= 0:
        return chances + min(1.0, surplus / max(1 - often, 0.01)) * (1 - chances)
    acting = node.deals * chances
    share = min(MOST_GIVEN_UP, -surplus / max(often, 0.01))
    gone = first_of(acting, node.evs[row].argsort(kind="stable"), share * float(acting.sum()))
    return chances * (1 - MOST_GIVEN_UP * gone / np.where(acting > 0, acting, 1))
