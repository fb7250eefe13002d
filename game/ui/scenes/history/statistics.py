"""Your statistics, on five sheets."""

from functools import partial
from typing import Protocol

from game.jobs import Progress
from game.storage.heroes import import_times, is_latest_imported
from game.storage.results import YourHands, hands_awaiting_chances, hands_awaiting_luck
from game.study.history.luck import work_out_luck
from game.study.history.player_stats import count_your_chances
from game.study.history.scopes import EVERY_CASH_TABLE, Scope, imported_scopes, played_scopes
from game.ui.app import App
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.pending import Pending
from game.ui.routes import Route
from game.ui.scenes.coach.sheet import CoachSheet
from game.ui.scenes.history.section import HistoryPage, remark, scope_choice
from game.ui.scenes.history.sheets import ChanceSheet, HandsSheet, ResultsSheet
from game.ui.scenes.history.tracker_sheet import TrackerSheet
from game.ui.widgets.buttons import tabs
from game.ui.widgets.panels import Panel, empty_state


class Sheet(Protocol):
    def __init__(self, hands: YourHands, scope: Scope) -> None: ...

    def view(self) -> Node: ...


SHEETS: dict[str, type[Sheet]] = {
    "Results": ResultsSheet,
    "Seats": HandsSheet,
    "Is it fair?": ChanceSheet,
    "Mistakes": CoachSheet,
    "Tracker": TrackerSheet,
}


class StatisticsScene(HistoryPage):
    route = Route.STATISTICS
    title = "Statistics"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scopes: list[Scope] = []
        self._scope = EVERY_CASH_TABLE
        self._name = next(iter(SHEETS))
        self._sheet: Sheet | None = None
        self._import_times = import_times(app.database)
        self._counting: Pending[object] = Pending(lambda _: self._turn_to(self._name, self._scope))

    def on_show(self) -> None:
        """Hands may have been dropped on it."""
        database = self.app.database
        before, self._import_times = self._import_times, import_times(database)
        if self._scopes and before == self._import_times:
            return
        (every_table, *tables), imported = played_scopes(database), imported_scopes(database)
        self._scopes = [every_table, *tables, *imported]
        prefers_imports = before != self._import_times or is_latest_imported(database)
        first, *_ = *(imported if prefers_imports else []), *tables, *imported, every_table
        self._turn_to(self._name, first)
        if hands_awaiting_luck(database) or hands_awaiting_chances(database):
            self._counting.start(self._count)

    def _count(self, progress: Progress) -> None:
        work_out_luck(self.app.database, progress)
        count_your_chances(self.app.database, progress)

    def on_close(self) -> None:
        self._counting.cancel()

    def update(self, seconds: float) -> bool:
        return self._counting.update()

    def _turn_to(self, name: str, scope: Scope) -> None:
        hands = scope.hands(self.app.database)
        self._name, self._scope = name, scope
        self._sheet = SHEETS[name](hands, scope) if hands.dates() else None
        self.subtitle = "Your own hands here, without practice or imports"
        if scope.is_imported:
            self.subtitle = "Your imported hands, apart from play money"

    def body(self) -> Node:
        sheets = tabs(
            {name: name for name in SHEETS}, self._name, partial(self._turn_to, scope=self._scope)
        )
        scope = Row(
            Anchor(remark("Counting…" if self._counting.is_working else ""), width=0, grow=1),
            scope_choice(self._scopes, self._scope, partial(self._turn_to, self._name)),
            grow=1,
        )
        nothing = empty_state("No hands yet", "Play some hands, and they are summed up here.")
        sheet = self._sheet.view() if self._sheet else Panel(nothing)
        return Column(Row(sheets, scope, wrap=True), Stack(sheet, height=0, grow=1))

    def report(self) -> dict[str, object]:
        return {"sheet": self._name, "working": self._counting.is_working}
