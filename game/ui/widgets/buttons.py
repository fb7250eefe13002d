"""Buttons."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import TypeVar

from game.ui.actions import Action, numbered
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Finish, Gap, TextSize, Tone
from game.ui.layout import Row, Ruler
from game.ui.widgets.widget import (
    Widget,
    WidgetState,
    draw_key_cap,
    focus_ring,
    key_cap_width,
    room_for_key,
)

T = TypeVar("T")

LIP = 4  # the button's thickness, which a press takes away
_LIFT = 2  # how far it rises to meet the pointer
_HEIGHT_FOR_TWO_LINES = 60
_BEFORE_DETAIL = 120  # so that the details of a column of buttons line up


@dataclass(eq=False)
class Button(Widget):
    """Its `size` of text sets its natural height."""

    on_activate: Callable[[], object]
    _: KW_ONLY
    tone: Tone | None = None  # by default brass for the default button, else walnut
    detail: str = ""  # a second, quieter text: below the label if there is room, else beside it
    size: TextSize = TextSize.BODY
    spread: bool = False  # the label at the left and the key at the right, as in a list

    takes_enter = True

    @property
    def shown_key(self) -> str:
        return self.key or (Action.CONFIRM.key if self.default else "")

    def activate(self) -> None:
        self.on_activate()

    def content_width(self, ruler: Ruler) -> float:
        words = ruler.type.width(self.label, self.size, Face.HEADING)
        if self.detail:
            words = max(words, _BEFORE_DETAIL) + ruler.type.width(self.detail, TextSize.SMALL)
        return words + room_for_key(ruler.type, self.shown_key) + 2 * Gap.L

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 2 * self.size + 10

    def draw(self, canvas: Canvas) -> None:
        tone = self.tone or (Tone.BRASS if self.default else Tone.WALNUT)
        finish = (tone if self.enabled else Tone.DISABLED).value
        radius = min(12, self.box.h / 4)
        if self.default and self.enabled:
            canvas.glow(self.box, radius=radius, blur=16, opacity=0.55)
        face = raised(canvas, self.box, finish, self.state, radius)
        if self.state.focused:
            focus_ring(canvas, self.box, radius)
        if self.detail or self.spread:
            self._draw_with_detail(canvas, face.inset(Gap.L, 0), finish)
        else:
            inside = face.inset(Gap.S, 0)
            label_and_key(canvas, inside, self.label, self.shown_key, self.size, finish)

    def _draw_with_detail(self, canvas: Canvas, box: Box, finish: Finish) -> None:
        tall = box.h >= _HEIGHT_FOR_TWO_LINES
        if tall and self.detail:
            title, detail = box.centred(box.w, min(box.h - 6, 62)).rows(None, 24)
        else:
            title, detail = box.columns(_BEFORE_DETAIL if self.detail else box.w, None, gap=Gap.M)
        keyed = detail if self.detail and not tall else title
        if self.shown_key:
            cap = draw_key_cap(canvas, self.shown_key, keyed.midright, "right", finish.text)
            keyed.w -= cap.w + Gap.S
        canvas.heading(self.label, title, self.size, finish.text)
        face = Face.BOLD if tall else Face.TEXT
        canvas.text(self.detail, detail, TextSize.SMALL, finish.detail, face)


@dataclass(eq=False)
class Link(Button):
    """A button without a body, for a bar or the corner of a panel."""

    _: KW_ONLY
    size: TextSize = TextSize.SMALL

    def content_width(self, ruler: Ruler) -> float:
        words = ruler.type.width(self.label, self.size, Face.BOLD)
        return words + room_for_key(ruler.type, self.key) + Gap.S * (2 if self.label else 1)

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 2 * self.size + 4

    def draw(self, canvas: Canvas) -> None:
        if light := 0.09 * self.state.light + 0.08 * self.state.sunk:
            canvas.plate(self.box, theme.CREAM, 8, opacity=light)
        if self.state.focused:
            focus_ring(canvas, self.box.inset(3), 5)
        finish = (Tone.WALNUT if self.enabled else Tone.DISABLED).value
        inside = self.box.inset(Gap.XS, 0).move(0, 2 * self.state.sunk - self.state.lift)
        label_and_key(canvas, inside, self.label, self.key, self.size, finish, Face.BOLD)


@dataclass(eq=False)
class Arrow(Button):
    """A button that shows only which way it leads: -1 is left and 1 is right."""

    _: KW_ONLY
    way: int

    def content_width(self, ruler: Ruler) -> float:
        return 36

    def draw(self, canvas: Canvas) -> None:
        finish = (Tone.BRASS if self.enabled else Tone.DISABLED).value
        x, y = raised(canvas, self.box, finish, self.state).center
        tip, tail = x + 7 * self.way, x - 5 * self.way
        canvas.polygon([(tail, y - 10), (tip, y), (tail, y + 10)], finish.text)
        if self.state.focused:
            focus_ring(canvas, self.box)


def close_link(close: Callable[[], object]) -> Link:
    return Link("Close", close, action=Action.BACK)


def tabs(
    names: Mapping[T, str],
    chosen: T,
    turn_to: Callable[[T], object],
    actions: Mapping[T, Action] | None = None,
) -> Row:
    """The buttons that turn a page to one of its sheets. By default they are numbered."""
    return Row(
        *(
            Button(
                name,
                partial(turn_to, sheet),
                action=actions[sheet] if actions else numbered(number),
                tone=Tone.BRASS if sheet == chosen else Tone.WALNUT,
                grow=1,
            )
            for number, (sheet, name) in enumerate(names.items(), 1)
        ),
        gap=Gap.S,
    )


def raised(canvas: Canvas, box: Box, finish: Finish, state: WidgetState, radius: float = 10) -> Box:
    """Draw a button's body, and return its top face."""
    rise = _LIFT * state.lift * (1 - state.sunk) - (LIP - 1) * state.sunk
    top, bottom = finish.top, finish.bottom
    face = Box(box.x, box.y - rise, box.w, box.h - LIP)
    if state.light:
        canvas.glow(box, radius=radius, blur=9, opacity=0.4 * state.light)
    canvas.plate(face.move_to(bottom=box.bottom), theme.mix(bottom, theme.BLACK, 0.45), radius)
    canvas.plate(face, (theme.mix(top, theme.WHITE, 0.32), bottom), radius)
    canvas.plate(Box(face.x, face.y + 1.25, face.w, face.h - 1.25), (top, bottom), radius)
    if state.light and not state.pressed:
        canvas.plate(face, theme.WHITE, radius, opacity=0.12 * state.light)
    return face


def label_and_key(
    canvas: Canvas,
    box: Box,
    label: str,
    key: str,
    size: float,
    finish: Finish,
    face: Face = Face.HEADING,
) -> None:
    """A label followed by its key, centred together."""
    cap = room_for_key(canvas.type, key) if label else key_cap_width(canvas.type, key)
    width = min(canvas.type.width(label, size, face), box.w - cap)
    both = box.centred(width + cap, box.h)
    canvas.text(label, Box(both.x, box.y, width, box.h), size, finish.text, face, "centre")
    if key:
        draw_key_cap(canvas, key, both.midright, "right", finish.text)
