"""What strategy, and every player, is given to decide from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from game.rng import Rng
from game.rules.setup import Seat
from game.rules.view import LegalActions, SeatView, TableFacts
from game.strategy.tendencies import Tendencies

Memory: TypeAlias = dict[str, Any]  # a player's own notes, saved with the game as JSON


@dataclass(frozen=True, slots=True)
class DecisionPoint:
    """All that a player is told when it must act."""

    view: SeatView
    facts: TableFacts
    tendencies: Mapping[Seat, Tendencies]  # as the hand began; a missing seat is a newcomer
    memory: Memory
    rng: Rng  # the same for a seat throughout a hand
    by_the_book: bool = False  # the seat has followed the strategy, so it knows its own range

    @property
    def options(self) -> LegalActions:
        assert self.view.options is not None, "only the seat to act has a decision to make"
        return self.view.options
