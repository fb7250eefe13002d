"""What the coach makes of one decision. Costs are in big blinds."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.moves import PlayerAction
from game.rules.view import SeatView
from game.strategy.action_values import Source
from game.strategy.analysis import Analysis
from game.strategy.odds import Odds


class Grade(StrEnum):
    SOUND = "sound"  # the strategy plays it too, or it gives up next to nothing
    CLOSE = "close"  # another play looks better, but not beyond doubt
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    analysis: Analysis  # the one that settled the grade
    taken: PlayerAction | None = None  # like the grade, None while the decision is still due
    grade: Grade | None = None
    cost: float = 0
    margin: float = 0

    @property
    def view(self) -> SeatView:
        return self.analysis.view

    @property
    def source(self) -> Source:
        return self.analysis.source

    @property
    def odds(self) -> Odds:
        return self.analysis.odds

    @property
    def best(self) -> PlayerAction:
        return self.analysis.best.action

    @property
    def is_flagged(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE)
