"""One of many options, shown one at a time between two arrows."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.ui.drawing import theme
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Tone
from game.ui.widgets.button import raised
from game.ui.widgets.widget import State, Widget, focus_ring

T = TypeVar("T")


@dataclass
class Cycler(Widget, Generic[T]):
    """Left, Right and the wheel go round, as do its hotkey and a click. The label is not drawn."""

    options: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]

    def activate(self) -> None:
        self._turn(1)

    def on_key(self, key: str) -> bool:
        if key in ("Left", "Right"):
            self._turn(1 if key == "Right" else -1)
        return key in ("Left", "Right")

    def on_click(self, point: Point) -> None:
        self._turn(-1 if point[0] < self.box.x + self.box.w / 4 else 1)

    def on_wheel(self, steps: int) -> None:
        self._turn(-steps)

    def draw(self, canvas: Canvas, state: State) -> None:
        face = raised(canvas, self.box, Tone.WALNUT.value, state, 8)
        key_room = canvas.key_cap_width(self.key) + 4 if self.key else 0
        left, words, key, right = face.columns(28, None, key_room, 28)
        for way, end in ((-1, left), (1, right)):
            x, y = end.center
            corners = (x - 3 * way, y - 6), (x + 4 * way, y), (x - 3 * way, y + 6)
            canvas.polygon(corners, theme.BRASS)
        canvas.text(self.options[self.value], words, 15, theme.CREAM, Face.BOLD, "centre")
        if self.key:
            canvas.key_cap(self.key, key.midright, "right")
        if state.focused:
            focus_ring(canvas, self.box, 8)

    def _turn(self, steps: int) -> None:
        values = list(self.options)
        self.on_change(values[(values.index(self.value) + steps) % len(values)])
