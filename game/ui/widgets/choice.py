"""One of a few options, side by side."""

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Generic, TypeVar

from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.key_caps import draw_key_cap
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Tone
from game.ui.widgets.button import label_and_key, raised
from game.ui.widgets.widget import State, Widget, focus_ring

T = TypeVar("T")


@dataclass
class Choice(Widget, Generic[T]):
    """Left and Right move along it; its hotkey and Space go round. The label is not drawn."""

    options: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]
    _: KW_ONLY
    size: float = 15
    lines: int = 1

    def activate(self) -> None:
        values = list(self.options)
        self.on_change(values[(self._place() + 1) % len(values)])

    def on_key(self, key: str) -> bool:
        place = self._place() + (1 if key == "Right" else -1)
        if key in ("Left", "Right") and 0 <= place < len(self.options):
            self.on_change(list(self.options)[place])
        return key in ("Left", "Right")

    def on_click(self, point: Point) -> None:
        for value, cell in self._cells().items():
            if cell.inset(-3).collidepoint(point):
                self.on_change(value)
                return

    def parts(self) -> dict[str, Box]:
        return {self.options[value]: cell for value, cell in self._cells().items()}

    def draw(self, canvas: Canvas, state: State) -> None:
        for value, cell in self._cells().items():
            tone = Tone.BRASS if value == self.value else Tone.WALNUT
            finish = (tone if self.enabled else Tone.DISABLED).value
            under = cell.collidepoint(state.pointer)
            own = replace(state, hovered=state.hovered and under, pressed=state.pressed and under)
            face = raised(canvas, cell, finish, own, 8).inset(4, 0)
            label_and_key(canvas, face, self.options[value], "", self.size, finish, Face.BOLD)
        if self.key:
            draw_key_cap(canvas, self.key, self.box.midright, "right")
        if state.focused:
            focus_ring(canvas, self.box, 8)

    def _place(self) -> int:
        return list(self.options).index(self.value) if self.value in self.options else -1

    def _cells(self) -> dict[T, Box]:
        row = self.box.columns(None, 24 + 8 * len(self.key) if self.key else 0)[0]
        cells = row.grid(math.ceil(len(self.options) / self.lines), self.lines, gap=5)
        return dict(zip(self.options, cells, strict=False))
