"""Choosing which table to set up."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from game.room.table import Table
from game.room.table_files import all_tables
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.button import Button, close_link
from game.ui.widgets.widget import Widget


class TablePicker(Scene):
    overlay = True

    def __init__(self, app: App, on_pick: Callable[[Table], object]) -> None:
        super().__init__(app)
        self.tables, _ = all_tables()
        self.on_pick = on_pick
        self.across = 3 if len(self.tables) <= 30 else 5
        self.down = max(1, math.ceil(len(self.tables) / self.across))

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, lambda table: None)

    def _layout(self) -> list[Box]:
        inside = self.area.centred(self.across * 240, min(640, 44 + self.down * 60))
        return [inside.inset(-24), *inside.rows(36, None, gap=16)]

    def paint(self, canvas: Canvas) -> None:
        panel, head, _ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading("Which table?", head, 26)

    def widgets(self) -> Iterable[Widget]:
        _, head, grid = self._layout()
        cells = grid.grid(self.across, self.down, gap=10)
        for number, (table, cell) in enumerate(zip(self.tables, cells, strict=False), 1):
            key, pick = str(number) if number < 10 else "", partial(self._pick, table)
            yield Button(cell, table.label, pick, key=key, size=16, spread=True)
        yield close_link(head, self.back)

    def _pick(self, table: Table) -> None:
        self.app.pop()
        self.on_pick(table)
