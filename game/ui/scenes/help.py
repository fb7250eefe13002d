"""F1: the keys of the scene on top, and at a table the hand ranks and the rules before them."""

from collections.abc import Callable, Sequence
from functools import partial

from game.room.table import Table
from game.room.table_files import DEFAULT_TABLE, load_table
from game.study.guide import rules_page
from game.study.house_rules import house_rules
from game.ui.actions import EVERYWHERE, Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Grid, Node, Row, Spacer, Stack
from game.ui.routes import Route
from game.ui.scene import KeyHelp, Scene, Shortcuts
from game.ui.scenes.guide.illustrations import (
    figures_on_felt,
    hand_ranks,
    points,
    rankings_by_title,
)
from game.ui.widgets.buttons import Link, close_link
from game.ui.widgets.choices import Choice
from game.ui.widgets.labels import Caption, Heading, KeyCaps, Text
from game.ui.widgets.panels import Panel

RULES, KEYS = "Rules", "Keys"
_WIDTH, _TALLEST = 1120, 1300
_KEYS_IN_A_COLUMN = 14


class Help(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        keys: KeyHelp,
        table: Table | None = None,
        on_guide: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.keys, self.table, self._on_guide = keys, table, on_guide
        self.rankings = rankings_by_title(table.variant) if table else {}
        self.pages = [*self.rankings, RULES, KEYS] if table else [KEYS]
        self.page = self.pages[0]

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, {"The guide": (Action.GUIDE,)}, load_table(DEFAULT_TABLE))

    def view(self) -> Node:
        title = Heading(self.table.variant.name if self.table else "Help", TextSize.TITLE)
        pages = {page: page for page in self.pages}
        turner = Choice("Page", pages, self.page, self._turn_to, action=Action.NEXT_SHEET, grow=2)
        links = (
            Link("Guide", self._open_guide, action=Action.ON_TO_THE_GUIDE),
            close_link(self.back),
        )
        head = Row(
            Row(title, len(pages) > 1 and turner, gap=Gap.XL, wrap=True, grow=4),
            Spacer(),
            *links,
            align="start",
        )
        # With several pages it keeps one size, so that their tabs stay under the pointer.
        height = _TALLEST if self.table else None
        panel = Panel(head, self._page(), border=theme.BRASS, width=_WIDTH, height=height)
        return Stack(Anchor(panel), pad=Gap.L)

    def _page(self) -> Node:
        if self.page in self.rankings:
            note = "The best hand is first. At a showdown, each is tagged with its short name."
            ranks = hand_ranks(self.rankings[self.page])
            return Column(ranks, Text(note, TextSize.SMALL, theme.MUTED), grow=1)
        if self.table and self.page == RULES:
            page = rules_page(self.table.variant)
            return Column(
                figures_on_felt(page.figures, self.table.felt),
                points([*page.points, *house_rules(self.table)], TextSize.SMALL, across=3),
                gap=Gap.L,
                grow=1,
            )
        here = [*self.keys.items()]
        everywhere = [(action.value.words, (action,)) for action in EVERYWHERE if action.caps]
        first, rest = here[:_KEYS_IN_A_COLUMN], here[_KEYS_IN_A_COLUMN:]
        return Row(
            _key_list("On this screen", first),
            Column(_key_list("", rest), _key_list("Everywhere", everywhere), grow=1),
            gap=Gap.XL,
            wrap=True,
        )

    def shortcuts(self) -> Shortcuts:
        return {Action.PREVIOUS_SHEET: partial(self._turn, -1), Action.CONFIRM: self.back}

    def show_help(self) -> None:
        self.back()

    def _open_guide(self) -> None:
        if self._on_guide:
            self._on_guide()
        self.app.pop()
        self.app.open(Route.GUIDE)

    def _turn(self, step: int) -> None:
        self._turn_to(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])

    def _turn_to(self, page: str) -> None:
        self.page = page


def _key_list(title: str, keys: Sequence[tuple[str, tuple[Action, ...]]]) -> Node | None:
    cells = [cell for words, actions in keys for cell in (KeyCaps(actions), Text(words))]
    rows = Grid(*cells, across=2, weights=(0, 1), gap=Gap.S)
    return Column(Caption(title) if title else None, rows, grow=1) if keys else None
