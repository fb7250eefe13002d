"""How deep a seat plays, as the coach, the advisor and the spots all count it."""

from game.rules.moves import PlayerAction, RaiseTo
from game.rules.setup import Chips
from game.rules.view import SeatView
from game.strategy.sizing import effective_stack


def starting_depth(view: SeatView) -> Chips:
    """The most that could change hands between the seat and any opponent, as the hand began."""
    mine, *others = (each.stack + each.invested for each in (view.me, *view.opponents))
    return min(mine, max(others))


def is_all_in(view: SeatView, action: PlayerAction) -> bool:
    """Whether it is a raise that leaves nothing more to bet."""
    return isinstance(action, RaiseTo) and action.to >= effective_stack(view)
