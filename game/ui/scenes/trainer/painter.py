"""Your own groups: paint hands into them on the grid, or make a file to edit."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.cards.group_file import shipped_groups, user_file, write_groups
from game.cards.groups import MOST_GROUPS, NO_GROUP, Group, Groups
from game.cards.starting import COMBOS, StartingHand, starting_hand_of
from game.files import is_there
from game.study.plan import group_name
from game.ui.actions import ARROWS, DIGITS, Action
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Grid, Node, Row
from game.ui.page import Page
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.trainer.groups_window import definition_text, group_key
from game.ui.widgets.buttons import Button
from game.ui.widgets.hand_grid import GridCursor, HandGrid, group_cell, key_colour
from game.ui.widgets.labels import Caption, Heading, Paragraph
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing

_BRUSHES = (*range(1, MOST_GROUPS + 1), NO_GROUP)
_DEALS = Counter(map(starting_hand_of, COMBOS))
_GRID_WIDTH = 660
_BARS_HEIGHT = 80
_HOW = "Choose a group, then click or drag over the grid. The arrows move too, and {} paints."


class PainterScene(Page):
    title = "Trainer"
    subtitle = "Your own groups"
    first_focus = "Hands"
    key_words = dict.fromkeys(ARROWS, "Move on the grid") | dict.fromkeys(
        DIGITS, "Choose the group to paint"
    )

    def __init__(self, app: App, groups: Groups, file: Path) -> None:
        super().__init__(app)
        self.groups = self.saved = groups
        self.file = file
        self.brush: Group = 1
        self.cursor = GridCursor()
        self._earlier: list[Groups] = []

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, shipped_groups(), user_file())

    def body(self) -> Node:
        brushes = (
            group_key(group, self._choose, TextSize.HEADING, lit=group == self.brush)
            for group in _BRUSHES
        )
        tools = Panel(
            Paragraph(_HOW.format(Action.PAINT.key), TextSize.SMALL),
            Caption("Share of all deals"),
            Drawing(partial(_draw_shares, self.groups), height=_BARS_HEIGHT),
            Row(*brushes, gap=Gap.S),
            Heading(group_name(self.brush)),
            Paragraph(
                definition_text(self.groups, self.brush), colour=theme.CREAM, height=0, grow=1
            ),
            Caption("Your file" if is_there(self.file) else "Your file will be"),
            Paragraph(str(self.file), TextSize.SMALL),
            self._buttons(),
            gap=Gap.S,
            width=0,
            grow=1,
        )
        cell = partial(group_cell, self.groups)
        grid = HandGrid("Hands", cell, self.cursor, on_paint=self._paint_hand)
        chart = Panel(grid, border=theme.BRASS, pad=Gap.L, width=_GRID_WIDTH)
        return Row(tools, chart, gap=Gap.L, wrap=True)

    def _buttons(self) -> Node:
        is_changed, has_file = self.groups != self.saved, is_there(self.file)
        return Grid(
            Button("Undo", self._undo, action=Action.UNDO_STROKE, enabled=bool(self._earlier)),
            Button("Shipped groups", self._restore, action=Action.RESTORE),
            Button("Make my copy", self._make_copy, action=Action.COPY, enabled=not has_file),
            Button("Save", self._save, action=Action.SAVE, default=True, enabled=is_changed),
            across=2,
        )

    def back(self) -> None:
        if self.groups == self.saved:
            self.app.pop()
            return
        discard = Answer("Discard", self.app.pop, Action.DISCARD_PAINTING, tone=Tone.RED)
        save = Answer("Save", partial(self._save, self.app.pop), default=True)
        text = "You have painted hands into other groups since you last saved."
        self.app.push(Dialog(self.app, "Save your groups?", text, discard, save))

    def shortcuts(self) -> Shortcuts:
        return dict.fromkeys((*ARROWS, Action.PAINT))  # the grid answers to these

    def _choose(self, group: Group) -> None:
        self.brush = group

    def _paint_hand(self, hand: StartingHand, first: bool) -> None:
        if first:
            self._earlier.append(self.groups)
        self.groups = self.groups.painted(hand, self.brush)

    def _restore(self) -> None:
        self._earlier.append(self.groups)
        self.groups = shipped_groups()

    def _undo(self) -> None:
        self.groups = self._earlier.pop()

    def _make_copy(self) -> None:
        self._save()
        text = f"Edit it in any text editor, and the trainer will follow it:\n{self.file}"
        self.app.push(Dialog(self.app, "Your copy is ready", text))

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        since = self.saved if is_there(self.file) else None
        self.saved = self.groups = write_groups(self.file, self.groups, since)
        self.app.toast("Your groups are saved")
        then()


def _draw_shares(groups: Groups, canvas: Canvas, box: Box) -> None:
    """Over each brush, a bar for how often a deal falls in its group."""
    deals: Counter[Group] = Counter()
    for hand, combos in _DEALS.items():
        deals[groups.of(hand)] += combos
    for group, column in zip(_BRUSHES, box.grid(len(_BRUSHES), gap=Gap.S), strict=True):
        height = max(2, round((column.h - 22) * deals[group] / max(deals.values())))
        _, figure, bar = column.inset(6, 0).rows(None, 20, height)
        canvas.plate(bar, key_colour(group), 3)
        share = f"{deals[group] / len(COMBOS):.0%}"
        canvas.text(share, figure.center, TextSize.CAPTION, align="centre")
