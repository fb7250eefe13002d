"""What the coach has to say about one decision. Costs and worths are in big blinds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.cards.ranges import Range
from game.players.preflop.charts import Chart
from game.players.pro.assessment import Source
from game.rules.moves import Action
from game.rules.setup import Seat
from game.rules.view import PlayerView, SeatView
from game.study.advisor.odds import Odds


class Grade(StrEnum):
    SOUND = "sound"  # the coach, the chart or the solver plays it too
    CLOSE = "close"  # another play looks better, but not beyond doubt
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


@dataclass(frozen=True, slots=True)
class Read:
    """What one opponent's betting says of their hand."""

    seat: Seat
    name: str
    held: Range


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    view: SeatView
    source: Source
    odds: Odds | None  # None when the deck is too short to deal every hand out
    reason: str
    taken: Action | None = None  # None while the decision is still to be made
    # The rest is for Hold'em alone.
    best: Action | None = None
    grade: Grade | None = None
    cost: float = 0
    margin: float = 0
    worths: Mapping[Action, float] = field(default_factory=dict)  # counted from folding
    picture: Read | Chart | None = None

    @property
    def is_flagged(self) -> bool:
        return self.grade in (Grade.INACCURACY, Grade.MISTAKE)


def contesting(view: SeatView) -> tuple[PlayerView, ...]:
    """Those whom equity is counted against. The price leaves out any who have yet to call."""
    assert view.options
    price = view.options.bet_to_match if view.options.to_call else 0
    return tuple(p for p in view.opponents if p.bet >= price or p.all_in) or view.opponents
