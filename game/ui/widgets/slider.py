"""A slider over whole numbers."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.widgets.meter import draw_meter
from game.ui.widgets.widget import State, Widget, focus_ring

KNOB = 22
KEY_PRESSES_END_TO_END = 40


@dataclass
class Slider(Widget):
    """Its label is not drawn."""

    value: int
    on_change: Callable[[int], object]
    _: KW_ONLY
    low: int = 0
    high: int = 100
    step: int = 1
    curve: float = 1  # above 1, the low end gets more of the track

    focus_on_click = True

    def on_press(self, point: Point) -> None:
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        self._set(self._value_at((point[0] - self._track.x) / self._track.w))

    def on_wheel(self, steps: int) -> None:
        value = self._value_at(self._share + steps / KEY_PRESSES_END_TO_END)
        self._set(value if value != self.value else value + steps * self.step)

    def on_key(self, key: str) -> bool:
        if key in ("Left", "Right"):
            self.on_wheel(1 if key == "Right" else -1)
        elif key in ("Home", "End"):
            self._set(self.low if key == "Home" else self.high)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, state: State) -> None:
        finish = (Tone.BRASS if self.enabled else Tone.DISABLED).value
        rail = self._track.inset(-4, 0)
        knob = Box.around((self._track.x + self._share * self._track.w, rail.centery), KNOB, KNOB)
        draw_meter(canvas, rail, (knob.centerx - rail.x) / rail.w, finish.fill, 4)
        canvas.shadow(knob, KNOB, blur=5)
        lit = theme.WHITE if state.hovered or state.pressed else theme.CREAM
        canvas.plate(knob, (lit, theme.MUTED) if self.enabled else theme.FAINT, KNOB)
        if state.focused:
            focus_ring(canvas, knob, KNOB)

    @property
    def _track(self) -> Box:
        return self.box.centred(self.box.w - KNOB, 8)

    @property
    def _share(self) -> float:
        along = (self.value - self.low) / max(1, self.high - self.low)
        return math.pow(min(max(along, 0), 1), 1 / self.curve)

    def _value_at(self, share: float) -> int:
        if share >= 1:
            return self.high
        span = (self.high - self.low) * math.pow(max(share, 0), self.curve)
        return self.low + round(span / self.step) * self.step

    def _set(self, value: int) -> None:
        value = min(max(value, self.low), self.high)
        if value != self.value:
            self.on_change(value)
