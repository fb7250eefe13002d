"""Help with a decision, offered on a key while a person can see their own cards."""

from collections.abc import Callable
from dataclasses import dataclass

from game.cards.group_file import groups_in_use
from game.players.plan import hint
from game.room.table import Table
from game.rules.setup import Betting
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.ui.app import App


@dataclass(frozen=True, slots=True)
class Aid:
    label: str
    key: str
    suits: Callable[[Table], bool]
    give: Callable[[App, SeatView], str | None]  # a note to show, or None if it opens a scene


def _hint(app: App, view: SeatView) -> str:
    return hint(view, groups_in_use())


def _is_limit_holdem(table: Table) -> bool:
    return table.variant == HOLDEM and table.betting is Betting.FIXED_LIMIT


AIDS = (Aid("Hint", "H", _is_limit_holdem, _hint),)
