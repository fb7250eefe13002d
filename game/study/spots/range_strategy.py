"""How a whole range plays one decision, read from the very solves that the coach uses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from game.cards.ranges import Range
from game.cards.starting import COMBOS, COMBOS_OF, StartingHand
from game.engine.cardsets import Floats
from game.engine.equity.runouts import place_of, without
from game.engine.solver.betting_tree import FOLD
from game.engine.solver.solution import NodeStrategy
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Chips, Seat
from game.rules.view import SeatView
from game.strategy.action_values import Precision, Source
from game.strategy.postflop.following import heads_up_pot
from game.strategy.postflop.heads_up import RARE
from game.strategy.preflop.ranges import by_combo
from game.strategy.preflop.solving import solve_preflop, solved_ranges
from game.study.spots.kinds import HandKind, kinds_on
from game.study.spots.lines import decision_at

PLACES_OF = {hand: [place_of(combo) for combo in combos] for hand, combos in COMBOS_OF.items()}
_WEIGHT_STEP = 0.05  # of a range that is written out


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class RangeStrategy:
    """The arrays end in an axis of all 1,326 combos."""

    view: SeatView
    source: Source
    actions: tuple[PlayerAction, ...]  # a fold if there is a bet, the check or call, then raises
    weights: Floats  # the range of the player to act; its likeliest combo has 1
    frequencies: Floats  # [action]
    evs: Floats  # [action]: in big blinds, counted from folding
    street_ranges: Mapping[Seat, Floats]  # of all who are still in, as this street's solve began
    exploitability: float | None = None  # as a share of the pot, where it is measured

    def mix(self, places: Sequence[int] | slice = slice(None)) -> Floats:
        """How often these combos take each action; by default the whole range."""
        weights = self.weights[places]
        mixed: Floats = self.frequencies[:, places] @ weights / (weights.sum() or 1)
        return mixed

    def share_of(self, hand: StartingHand) -> float:
        """How much of a starting hand is in the range, of its combos that the board allows."""
        seen = set(self.view.board)
        possible = sum(seen.isdisjoint(combo) for combo in COMBOS_OF[hand])
        return float(self.weights[PLACES_OF[hand]].sum()) / max(1, possible)

    def by_kind(self) -> dict[HandKind, list[int]]:
        """The places of the range's combos, for each kind of hand that it has."""
        kinds, places = kinds_on(self.view.board), np.flatnonzero(self.weights).tolist()
        found = {kind: [at for at in places if kinds[at] is kind] for kind in HandKind}
        return {kind: members for kind, members in found.items() if members}

    def range_taking(self, action: PlayerAction | None = None) -> Range:
        """The hands that take an action, or all of them."""
        taking = 1 if action is None else self.frequencies[self.actions.index(action)]
        return plain_range(self.weights * taking, self.view)


def plain_range(weights: Floats, view: SeatView) -> Range:
    """With round weights, and without the holes that the board makes, so its text is short."""
    possible, filled = without(np.ones(len(COMBOS)), view.board) > 0, weights.copy()
    for places in map(np.array, PLACES_OF.values()):
        if possible[places].any():
            filled[places[~possible[places]]] = weights[places[possible[places]]].mean()
    rounded = (np.round(filled / _WEIGHT_STEP) * _WEIGHT_STEP).round(2).tolist()
    return Range({combo: weight for combo, weight in zip(COMBOS, rounded, strict=True) if weight})


def range_strategy(
    line: HandRecord, precision: Precision, progress: Progress
) -> RangeStrategy | None:
    """None where nothing is solved: after the flop in a crowd, or in a long raise war."""
    decision = decision_at(line)
    view, prizes = decision.view, line.facts.prizes
    if view.street == 0:
        solved = solve_preflop(view, prizes=prizes, progress=progress)
        ranges = solved_ranges(view, prizes=prizes, progress=progress)
        return RangeStrategy(
            view=view,
            source=Source.SOLVED if solved.is_solved else Source.ESTIMATE,
            actions=solved.actions,
            weights=by_combo(ranges[view.seat] / ranges[view.seat].max()),
            frequencies=np.array([by_combo(row) for row in solved.frequencies]),
            evs=np.array([by_combo(row) for row in solved.evs]),
            street_ranges={seat: by_combo(each) for seat, each in ranges.items()},
        )
    if len(view.opponents) > 1 or not (pot := heads_up_pot(decision, progress)):
        return None
    street = pot.street.serving(pot.line, progress).solved(precision, progress)
    began = dict(zip(pot.seats, pot.street.ranges, strict=True))
    return at_node(street.nodes[pot.line], view, began, street.exploitability / pot.street.pot)


def at_node(
    node: NodeStrategy, view: SeatView, began: Mapping[Seat, Floats], exploitability: float
) -> RangeStrategy:
    """A solver's decision, as the table's actions. Sizes that come to the same one are merged."""
    legal = [_legal(total, node, view) for total in node.actions]
    rows = {action: [row for row, a in enumerate(legal) if a == action] for action in legal}
    frequencies = np.array([node.frequencies[each].sum(axis=0) for each in rows.values()], float)
    frequencies[frequencies < RARE] = 0
    weights = node.ranges[node.player].astype(float)
    return RangeStrategy(
        view=view,
        source=Source.SOLVED,
        actions=tuple(rows),
        weights=weights / (weights.max() or 1),
        frequencies=frequencies / np.maximum(frequencies.sum(axis=0), RARE),
        evs=np.array([node.evs[each[0]] for each in rows.values()], float) / view.setup.big_blind,
        street_ranges=began,
        exploitability=exploitability,
    )


def _legal(total: Chips, node: NodeStrategy, view: SeatView) -> PlayerAction:
    assert view.options
    if total == FOLD:
        return Fold(view.seat)
    if total <= max(node.bets) or not view.options.can_raise:
        return CheckOrCall(view.seat)
    return RaiseTo(view.seat, view.nearest_raise(total))
