"""The one door to the strategy: the Pro plays an `Analysis`, and the hint and coach word it."""

from dataclasses import dataclass

from game.cards.ranges import Range
from game.cards.starting import COMBOS
from game.engine.equity.runouts import without
from game.jobs import Progress
from game.rules.moves import PlayerAction
from game.rules.setup import Seat
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.action_values import (
    ActionValue,
    Precision,
    Valuation,
    likeliest,
    value_among,
)
from game.strategy.decision_point import DecisionPoint
from game.strategy.estimate import estimate
from game.strategy.first_round import solve_first_round
from game.strategy.odds import Odds, odds_for
from game.strategy.postflop.heads_up import solve_heads_up
from game.strategy.prizes import for_prizes
from game.strategy.ranges.reader import with_strays


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Analysis(Valuation):
    decision: DecisionPoint
    precision: Precision

    @property
    def view(self) -> SeatView:
        return self.decision.view

    @property
    def odds(self) -> Odds:
        return odds_for(self.view, self.equity)

    @property
    def best(self) -> ActionValue:
        """The advice."""
        return likeliest(self.actions)

    @property
    def equilibrium(self) -> tuple[ActionValue, ...]:
        """The actions with no read applied."""
        return self.without_read or self.actions

    def value_of(self, action: PlayerAction) -> ActionValue:
        return value_among(self.actions, action)

    @property
    def main_opponent(self) -> Seat:
        """Of those still in, whoever bet or raised last; failing that, whoever acted last."""
        live = [player.seat for player in self.view.opponents]
        acts = [act for act in self.view.actions if act.seat in live]
        telling = [act for act in acts if act.verb.is_aggressive] or acts
        return telling[-1].seat if telling else live[-1]

    def range_of(self, seat: Seat) -> Range:
        """For a seat in `ranges`. The likeliest combo has weight 1."""
        seen = self.view.board + (self.view.down_cards if seat != self.view.seat else ())
        weights = without(self.ranges[seat], seen)
        scaled = (weights / weights.max()).tolist()
        return Range({combo: w for combo, w in zip(COMBOS, scaled, strict=True) if w})


def analyse(
    decision: DecisionPoint,
    precision: Precision = Precision.CAREFUL,
    *,
    also: PlayerAction | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """It may take seconds, so a window calls it from a job. Solves are kept for the next caller.

    `also` is a legal action to value beside the usual ones, such as the one really taken.
    """
    found = _valuation(decision, precision, also, progress or Progress())
    return Analysis(
        decision=decision,
        precision=precision,
        source=found.source,
        actions=found.actions,
        equity=found.equity,
        ranges=with_strays(found.ranges, decision.view, decision.tendencies),
        priced_against={**found.ranges, **found.priced_against},
        read=found.read,
        without_read=found.without_read,
    )


def _valuation(
    decision: DecisionPoint, precision: Precision, also: PlayerAction | None, progress: Progress
) -> Valuation:
    view, solved = decision.view, None
    if view.setup.variant == HOLDEM and view.street == 0:
        solved = solve_first_round(decision, precision, also, progress)
    elif view.setup.variant == HOLDEM and len(view.opponents) == 1:
        solved = solve_heads_up(decision, precision, also, progress)
    if solved:
        return solved
    estimated = estimate(decision, precision, also, progress)
    return for_prizes(decision, estimated, lambda _: 1 - estimated.equity)
