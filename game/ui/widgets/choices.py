"""Controls that hold a value: one of a few, on or off, or a number along a track."""

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Generic, TypeVar

from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.key_presses import KeyPress
from game.ui.layout import Ruler, share_out
from game.ui.widgets.buttons import label_and_key, raised
from game.ui.widgets.widget import (
    CONTROL_HEIGHT,
    Widget,
    WidgetState,
    draw_key_cap,
    focus_ring,
    room_for_key,
)

T = TypeVar("T")

_ARROW_WIDTH = 24
_MOST_ON_A_NARROW_LINE = 4
_LEVER = (66, 28)
_KNOB = 22
_KEY_PRESSES_END_TO_END = 40


def _step_across(press: KeyPress) -> int:
    return press.heading[0] if press.heading else 0


@dataclass(eq=False)
class Choice(Widget, Generic[T]):
    """Side by side. Left and Right move along it, and its action goes round. No label is drawn."""

    options: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]
    _: KW_ONLY
    size: TextSize = TextSize.SMALL
    lines: int = 1
    wrap: bool = False  # in a tall window, a long one takes more lines
    _cells: dict[T, Box] = field(default_factory=dict, init=False)

    def content_width(self, ruler: Ruler) -> float:
        widths = self._column_widths(ruler)
        return sum(widths) + Gap.XS * (len(widths) - 1) + room_for_key(ruler.type, self.key)

    def content_height(self, ruler: Ruler, width: float) -> float:
        return self._lines(ruler) * (CONTROL_HEIGHT + Gap.XS) - Gap.XS

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = box
        room = box.columns(None, room_for_key(ruler.type, self.key))[0]
        naturals = self._column_widths(ruler)
        widths = share_out(naturals, [1] * len(naturals), room.w, Gap.XS)
        rows = room.grid(1, self._lines(ruler), gap=Gap.XS)
        cells = (cell for row in rows for cell in row.columns(*widths, gap=Gap.XS))
        self._cells = dict(zip(self.options, cells, strict=False))

    def activate(self) -> None:
        self._go_round(1)

    def on_key(self, press: KeyPress) -> bool:
        step = _step_across(press)
        if step and 0 <= self._place() + step < len(self.options):
            self._go_round(step)
        return bool(step)

    def on_click(self, point: Point) -> None:
        for value, cell in self._cells.items():
            if cell.inset(-Gap.XS / 2).collidepoint(point):
                self.on_change(value)
                return

    def parts(self) -> dict[str, Box]:
        return {self.options[value]: cell for value, cell in self._cells.items()}

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        for value, cell in self._cells.items():
            tone = Tone.BRASS if value == self.value else Tone.WALNUT
            finish = (tone if self.enabled else Tone.DISABLED).value
            own = state if cell.collidepoint(state.pointer) else WidgetState()
            own = replace(own, rebound=state.rebound * (value == self.value))
            face = raised(canvas, cell, finish, own, 8).inset(Gap.XS, 0)
            label_and_key(canvas, face, self.options[value], "", self.size, finish, Face.BOLD)
        if self.key:
            draw_key_cap(canvas, self.key, self.box.midright, "right")
        if state.focused:
            focus_ring(canvas, self.box, 8)

    def _lines(self, ruler: Ruler) -> int:
        wraps = self.wrap and ruler.is_upright
        return math.ceil(len(self.options) / _MOST_ON_A_NARROW_LINE) if wraps else self.lines

    def _column_widths(self, ruler: Ruler) -> list[float]:
        widths = [ruler.type.width(name, self.size, Face.BOLD) for name in self.options.values()]
        across = math.ceil(len(widths) / self._lines(ruler))
        return [max(widths[column::across]) + 2 * Gap.S for column in range(across)]

    def _place(self) -> int:
        return list(self.options).index(self.value) if self.value in self.options else -1

    def _go_round(self, step: int) -> None:
        values = list(self.options)
        self.on_change(values[(self._place() + step) % len(values)])


@dataclass(eq=False)
class Spinner(Choice[T]):
    """A choice with room to show only one. A click on its left third goes back, and else on."""

    def content_width(self, ruler: Ruler) -> float:
        widest = max(self._column_widths(ruler))
        return widest + 2 * _ARROW_WIDTH + room_for_key(ruler.type, self.key)

    def on_click(self, point: Point) -> None:
        self._go_round(-1 if point[0] < self.box.x + self.box.w / 3 else 1)

    def on_wheel(self, steps: int) -> None:
        if 0 <= self._place() + steps < len(self.options):
            self._go_round(steps)

    def parts(self) -> dict[str, Box]:
        return {self.label: self.box}

    def draw(self, canvas: Canvas) -> None:
        finish = (Tone.WALNUT if self.enabled else Tone.DISABLED).value
        face = raised(canvas, self.box, finish, self.state, 8)
        key_room = room_for_key(canvas.type, self.key)
        left, words, key, right = face.columns(_ARROW_WIDTH, None, key_room, _ARROW_WIDTH)
        canvas.text(self.options[self.value], words, self.size, finish.text, Face.BOLD, "centre")
        for (x, y), way in ((left.center, -1), (right.center, 1)):
            corners = [(x - 2 * way, y - 5), (x + 4 * way, y), (x - 2 * way, y + 5)]
            canvas.polygon(corners, theme.BRASS if self.enabled else theme.FAINT)
        if self.key:
            draw_key_cap(canvas, self.key, key.midright, "right")
        if self.state.focused:
            focus_ring(canvas, self.box, 8)


@dataclass(eq=False)
class Switch(Widget):
    value: bool
    on_change: Callable[[bool], object]
    _: KW_ONLY
    detail: str = ""  # a quieter line under the label

    def content_width(self, ruler: Ruler) -> float:
        label = ruler.type.width(self.label, TextSize.BODY, Face.BOLD)
        words = max(label, ruler.type.width(self.detail, TextSize.SMALL))
        return words + Gap.S + room_for_key(ruler.type, self.key) + _LEVER[0]

    def content_height(self, ruler: Ruler, width: float) -> float:
        lines = ruler.type.line_height(TextSize.BODY) + ruler.type.line_height(TextSize.SMALL)
        return lines if self.detail else CONTROL_HEIGHT - Gap.XS

    def activate(self) -> None:
        self.on_change(not self.value)

    def draw(self, canvas: Canvas) -> None:
        if light := self.state.light:
            canvas.plate(self.box.inset(-Gap.XS, 0), theme.CREAM, 8, opacity=0.07 * light)
        key_room = room_for_key(canvas.type, self.key)
        words, _, key, lever = self.box.columns(None, Gap.S, key_room, _LEVER[0])
        colour = theme.CREAM if self.enabled else theme.FAINT
        if self.detail:
            words, below = words.centred(words.w, min(words.h, 48)).rows(None, None)
            quiet = theme.MUTED if self.enabled else theme.FAINT
            canvas.text(self.detail, below, TextSize.SMALL, quiet)
        canvas.text(self.label, words, TextSize.BODY, colour, Face.BOLD)
        if self.key:
            draw_key_cap(canvas, self.key, key.midleft, "left", colour)
        self._draw_lever(canvas, lever.centred(*_LEVER))

    def _draw_lever(self, canvas: Canvas, track: Box) -> None:
        lit = self.value and self.enabled
        finish = Tone.BRASS.value
        canvas.plate(track, (finish.bottom, finish.top) if lit else theme.TRACK, 14)
        if self.value:
            word, knob = track.inset(3).columns(None, _KNOB)
        else:
            knob, word = track.inset(3).columns(_KNOB, None)
        slide = self.state.rebound  # from the side that it has just left
        knob = knob.move(word.w * slide * (-1 if self.value else 1), 0).inset(-self.state.lift)
        canvas.plate(knob, theme.INK if lit else theme.MUTED if self.enabled else theme.FAINT, 12)
        colour = theme.INK if lit else theme.MUTED
        text = "On" if self.value else "Off"
        canvas.text(text, word, TextSize.CAPTION, colour, Face.BOLD, "centre", opacity=1 - slide)
        if self.state.focused:
            focus_ring(canvas, track, 14)


@dataclass(eq=False)
class Slider(Widget):
    """Over whole numbers. No label is drawn."""

    value: int
    on_change: Callable[[int], object]
    _: KW_ONLY
    low: int = 0
    high: int = 100
    step: int = 1
    curve: float = 1  # above 1, the low end gets more of the track

    focus_on_click = True
    is_pressable = False

    def content_width(self, ruler: Ruler) -> float:
        return 5 * _KNOB

    def content_height(self, ruler: Ruler, width: float) -> float:
        return _KNOB + Gap.S

    def on_press(self, point: Point) -> None:
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        self._set(self._value_at(self._along(point)))

    def part_at(self, point: Point) -> object:
        """Dragged, it ticks like a ratchet."""
        return self._value_at(self._along(point)) if self.state.pressed else self.label

    def on_wheel(self, steps: int) -> None:
        value = self._value_at(self._share + steps / _KEY_PRESSES_END_TO_END)
        self._set(value if value != self.value else value + steps * self.step)

    def on_key(self, press: KeyPress) -> bool:
        if step := _step_across(press):
            self.on_wheel(step)
        elif end := press.among((Action.FIRST, Action.LAST)):
            self._set(self.low if end is Action.FIRST else self.high)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        finish, state = (Tone.BRASS if self.enabled else Tone.DISABLED).value, self.state
        rail = self._track.inset(-4, 0)
        knob = Box.around((self._track.x + self._share * self._track.w, rail.centery), _KNOB, _KNOB)
        canvas.meter(rail, (knob.centerx - rail.x) / rail.w, finish.fill, 4)
        if state.light:
            canvas.glow(knob.inset(-2), radius=_KNOB, blur=9, opacity=0.8 * state.light)
        knob = knob.inset(-round(2 * state.lift))
        canvas.shadow(knob, _KNOB, blur=5)
        lit = theme.WHITE if state.hovered or state.pressed else theme.CREAM
        canvas.plate(knob, (lit, theme.MUTED) if self.enabled else theme.FAINT, _KNOB)
        if state.focused:
            focus_ring(canvas, knob, _KNOB)

    @property
    def _track(self) -> Box:
        return self.box.centred(max(1, self.box.w - _KNOB), 8)

    @property
    def _share(self) -> float:
        along = (self.value - self.low) / max(1, self.high - self.low)
        return math.pow(min(max(along, 0), 1), 1 / self.curve)

    def _along(self, point: Point) -> float:
        return (point[0] - self._track.x) / self._track.w

    def _value_at(self, share: float) -> int:
        if share >= 1:
            return self.high
        span = (self.high - self.low) * math.pow(max(share, 0), self.curve)
        return self.low + round(span / self.step) * self.step

    def _set(self, value: int) -> None:
        value = min(max(value, self.low), self.high)
        if value != self.value:
            self.on_change(value)
