"""Help with a decision, offered on a key while a person can see their own cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.cards.group_file import groups_in_use
from game.room.table import Table
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.study.advisor.at_table import TableSpot
from game.ui import doors
from game.ui.app import App
from game.ui.box import Box
from game.ui.table.layout import BOTTOM_BAR
from game.ui.widgets.button import Link


@dataclass(frozen=True, slots=True)
class Aid:
    label: str
    key: str
    suits: Callable[[Table], bool]
    give: Callable[[App, SeatView, Table], str | None]  # a note, or None if it opens a scene


def _hint(app: App, view: SeatView, table: Table) -> str:
    return TableSpot(view, table.tournament is not None).hint(groups_in_use())


def _advisor(app: App, view: SeatView, table: Table) -> None:
    doors.advisor(app, TableSpot(view, table.tournament is not None))


def _is_holdem(table: Table) -> bool:
    return table.variant == HOLDEM


AIDS = (Aid("Hint", "H", _is_holdem, _hint), Aid("Advisor", "A", _is_holdem, _advisor))


def aid_links(
    table: Table, area: Box, give: Callable[[Aid], object], *, enabled: bool
) -> Iterator[Link]:
    for place, aid in enumerate(aid for aid in AIDS if aid.suits(table)):
        box = Box(area.w - 116, area.h - BOTTOM_BAR - 36 - 32 * place, 108, 30)
        yield Link(box, aid.label, partial(give, aid), key=aid.key, enabled=enabled)
