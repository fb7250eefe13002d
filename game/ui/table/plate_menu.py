"""The menu that opens while the left button is held on your name plate."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.table.acting.keymap import Intent
from game.ui.table.layout import TOP_BAR
from game.ui.widgets.widget import State, Widget

_WIDTH, _ROW, _EDGE = 176, 42, 6


@dataclass
class PlateMenu(Widget):
    choices: Mapping[Intent, str]
    on_choice: Callable[[Intent], object]
    is_open: bool

    def on_let_go(self, point: Point) -> None:
        for intent, row in self._rows().items():
            if row.collidepoint(point):
                self.on_choice(intent)

    def parts(self) -> dict[str, Box]:
        rows = self._rows().items() if self.is_open else ()
        return {self.label: self.box} | {f"Menu: {self.choices[i]}": row for i, row in rows}

    def draw(self, canvas: Canvas, state: State) -> None:
        if not state.pressed:
            return
        canvas.panel(self._panel(), theme.BRASS, radius=12)
        for intent, row in self._rows().items():
            pointed_at = row.collidepoint(state.pointer)
            if pointed_at:
                canvas.plate(row, theme.BRASS, 8)
            colour = theme.INK if pointed_at else theme.CREAM
            canvas.heading(self.choices[intent], row.inset(8, 0), 18, colour, "centre")

    def _panel(self) -> Box:
        """Above the plate, or below it at the top of the table."""
        panel = self.box.centred(_WIDTH, _ROW * len(self.choices) + 2 * _EDGE)
        above = panel.move_to(bottom=self.box.top - 2)
        return above if above.top > TOP_BAR else panel.move_to(top=self.box.bottom + 2)

    def _rows(self) -> dict[Intent, Box]:
        rows = self._panel().inset(_EDGE).grid(1, len(self.choices))
        return dict(zip(self.choices, rows, strict=True))
