"""Every stored hand, the newest first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.storage.games import running_games
from game.storage.hand_list import HandFilter, HandHistory, tables_played
from game.storage.hands import Origin
from game.study.history.past import listed_outcome
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import confirm
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Column, Grid, Node, Row, Stack
from game.ui.routes import Route
from game.ui.scene import Shortcuts
from game.ui.scenes.history.filters import Filters
from game.ui.scenes.history.rows import HandPager, HandRows
from game.ui.scenes.history.section import HistoryPage
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.labels import Heading
from game.ui.widgets.panels import Panel, empty_state
from game.wording import counted

_MOVES = (Action.UP, Action.DOWN, Action.PAGE_UP, Action.PAGE_DOWN, Action.FIRST, Action.LAST)
_FOR_GOOD = "What is deleted also leaves your statistics, but trophies stay. It cannot be undone."


class HistoryScene(HistoryPage):
    route = Route.HISTORY
    title = "History"
    subtitle = "Drop a poker site’s hand histories on the window"
    first_focus = "Hands"
    key_words = dict.fromkeys((Action.UP, Action.DOWN), "Choose a hand")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pager = HandPager(
            HandHistory(app.database, running_games(app.database)),
            partial(listed_outcome, app.database),
        )
        self._filters = Filters(app, self.pager.show)
        self._unsaved = app.database.unsaved_hands
        self._has_imports = False

    def on_show(self) -> None:
        self._filters.tables = tables_played(self.app.database)
        self._filters.apply()
        self._has_imports = bool(self.pager.hands.page(HandFilter(origin=Origin.IMPORTED), 0, 1))
        self.pager.outcome_of.cache_clear()  # you may be another player now
        self.app.reviewer.wake()  # a command may have imported hands

    def body(self) -> Node:
        rows = HandRows("Hands", self.pager, self._watch)
        hands = Panel(Stack(rows, self._why_none()), border=theme.BRASS, pad=(Gap.M, Gap.S), grow=1)
        return Row(self._filters.view(), Column(hands, self._buttons(), width=0, grow=1), wrap=True)

    def _why_none(self) -> Node | None:
        if self.pager.count:
            return None
        if self.pager.wanted == HandFilter():
            return empty_state(
                "No hands yet", "Play a hand, or import some, and they are kept here."
            )
        return empty_state("No hand fits the filters", "Clear them to see every hand.")

    def _buttons(self) -> Node:
        chosen, count = self.pager.chosen, self.pager.count
        button = partial(Button, enabled=chosen is not None)
        change = partial(Button, enabled=chosen is not None and chosen.is_stored)
        star = "Unstar" if chosen and chosen.starred else "Star"
        tally = f"{self.pager.place + 1:,} of {count:,}" if count else ""
        return Grid(
            button("Watch", self._watch, action=Action.WATCH_HAND, default=True),
            change(star, self.pager.toggle_star, action=Action.STAR),
            button("Copy", partial(self._open_chosen, Route.COPY_HAND), action=Action.COPY),
            Heading(tally, TextSize.BODY, align="centre", width=0),
            change("Delete", self._delete, action=Action.DELETE_HAND),
            button("Delete these", self._delete_listed, action=Action.DELETE_LISTED),
            *(self._importing(Button) if self.is_upright else ()),  # its bar has no room
            across=6,
            gap=Gap.S,
            wrap=True,
        )

    def links(self) -> Iterator[Node]:
        if not self.is_upright:
            yield from self._importing(Link)
        yield from super().links()

    def _importing(self, kind: type[Button]) -> Iterator[Node]:
        go = partial(partial, self.app.open)
        yield kind("Import", go(Route.CHOOSE_HAND_FILES), action=Action.IMPORT_HANDS)
        if self._has_imports:
            yield kind("You", go(Route.WHO_ARE_YOU), action=Action.WHO_ARE_YOU)

    def update(self, seconds: float) -> bool:
        before, self._unsaved = self._unsaved, self.app.database.unsaved_hands
        if before != self._unsaved:  # those that waited have new ids
            self.on_show()
        return before != self._unsaved

    def shortcuts(self) -> Shortcuts:
        return dict.fromkeys(self.key_words)  # the list answers to these

    def on_key(self, press: KeyPress) -> bool:
        """After a click on a button nothing has the focus, and the list should still answer."""
        if self.focus.focused is None and press.among(_MOVES):
            self.focus.move_to(self.focus.find(self.first_focus))
        return super().on_key(press)

    def _watch(self) -> None:
        self._open_chosen(Route.REPLAY)

    def _open_chosen(self, route: Route) -> None:
        if hand := self.pager.chosen:
            self.app.open(route, hand.id)

    def _delete(self) -> None:
        if hand := self.pager.chosen:
            delete = partial(self._remove, HandFilter(hand=hand.id))
            confirm(self.app, "Delete this hand?", _FOR_GOOD, "Delete", delete)

    def _delete_listed(self) -> None:
        doomed = replace(self.pager.wanted, starred=False)
        count = 0 if self.pager.wanted.starred else self.pager.hands.count_stored(doomed)
        if not count:
            is_unsaved = self.pager.chosen and not self.pager.chosen.is_stored
            only_one = "Starred hands are deleted only one at a time."
            self.app.toast("Hands can be deleted once they are saved." if is_unsaved else only_one)
            return
        title = f"Delete {counted(count, 'hand')}?"
        text = f"Every hand in this list goes, unless it is starred. {_FOR_GOOD}"
        confirm(self.app, title, text, "Delete", partial(self._remove, doomed))

    def _remove(self, doomed: HandFilter) -> None:
        self.pager.delete(doomed)
        self.on_show()

    def report(self) -> dict[str, object]:
        return {"hands": self.pager.count, "chosen": self.pager.chosen and self.pager.chosen.id}
