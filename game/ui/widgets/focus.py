"""The focus layer: it takes keys and the mouse to a scene's widgets."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import pygame

from game.ui.actions import Action
from game.ui.audio import Sound
from game.ui.drawing.box import Point
from game.ui.gamepad import Glyph
from game.ui.key_presses import KeyPress
from game.ui.widgets.feedback import Feedback
from game.ui.widgets.field import TextField
from game.ui.widgets.widget import NOWHERE, Widget, WidgetState

if TYPE_CHECKING:
    from game.ui.widgets.editor import Editor


_LEAVE_A_FIELD = (Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL, Action.UP, Action.DOWN)


class Focus:
    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self.pressed: Widget | None = None
        self.pointer: Point = NOWHERE
        self.editor: Editor | None = None  # while a text field has the focus
        self.feedback = Feedback()

    def show(self, widgets: Iterable[Widget]) -> None:
        """Take a scene's newest widgets. The focus and a press pass to their successors."""
        before = self.focused
        self.widgets = list(widgets)
        self.focused, self.pressed = self._successor(before), self._successor(self.pressed)
        if not isinstance(self.focused, TextField):
            self.editor = None
        elif isinstance(before, TextField) and self.editor:
            if self.focused.text not in (before.text, self.editor.text):  # the scene changed it
                self._edit(self.focused)
            self.focused.editor = self.editor

    def update(self, seconds: float) -> bool:
        """True if a widget is lighting up, dying down or springing back."""
        return self.feedback.update(seconds, self._hovered)

    def mark(self, *, still: bool) -> None:
        """Tell each widget how it stands, before it is drawn. A `still` one only fades."""
        hovered, feedback = self._hovered, self.feedback
        for widget in self.widgets:
            flags = widget is hovered, widget is self.pressed, widget is self.focused
            light = feedback.light(widget)
            motion = (0, 0) if still else (feedback.rebound(widget), light)
            widget.state = WidgetState(*flags, self.pointer, light, *motion)

    def at(self, point: Point) -> Widget | None:
        return next((w for w in reversed(self._usable()) if w.box.collidepoint(point)), None)

    def find(self, id: str) -> Widget | None:
        return next((widget for widget in self._usable() if widget.id == id), None)

    def move_to(self, widget: Widget | None) -> None:
        if widget is self.focused:
            return
        self._commit()
        self.focused, self.editor = widget, None
        if isinstance(widget, TextField):
            self._edit(widget)

    def offer_to_focused(self, press: KeyPress) -> bool:
        """True if the focused widget had a use of its own for the key."""
        if not ((focused := self.focused) and focused.on_key(press)):
            return False
        self.feedback.sound(focused, Sound.HOVER)
        return True

    def on_key(self, press: KeyPress) -> bool:
        """True if the key activated a widget or moved the focus."""
        focused = self.focused
        if Action.CONFIRM in press and focused and focused.takes_enter:
            target: Widget | None = focused
        elif target := next((w for w in self._usable() if w.action in press), None):
            if target.focus_on_click:
                self.move_to(target)
        elif Action.CONFIRM in press:
            target = self._default() or focused
        elif Action.PRESS in press:
            target = focused
        else:
            return self._navigate(press)
        if target:
            self.press(target)
        return target is not None

    def press(self, widget: Widget) -> None:
        self.feedback.sound(widget, Sound.PRESS)
        self.feedback.spring(widget)
        widget.activate()

    def on_pad_in_field(self, press: KeyPress) -> bool:
        """A gamepad cannot type. It steps an amount or moves on, and else lets go of the field."""
        field, across = self.focused, (press.heading or (0, 0))[0]
        assert isinstance(field, TextField)
        if across and field.on_step:
            self.feedback.sound(field, Sound.HOVER)
            field.on_step(across)
        elif not self._navigate(press):
            self.move_to(None)
            return False
        return True

    def on_typing(self, event: pygame.Event, press: KeyPress | None = None) -> None:
        """Every key belongs to the field being typed in, but for those that leave it."""
        field, editor = self.focused, self.editor
        assert isinstance(field, TextField) and editor
        if press and press.among(_LEAVE_A_FIELD):
            self._navigate(press)
        elif press and Action.BACK in press:
            self.focused = self.editor = None
        elif press and Action.CONFIRM in press and field.submits:
            self._commit()
        elif press and Action.CONFIRM in press:
            self._step(1)
        else:
            before = editor.text
            editor.handle(event)
            if editor.text != before and field.on_change:
                field.on_change(editor.text)

    def on_press(self, point: Point) -> bool:
        self.pointer = point
        self.pressed = self.at(point)
        self.move_to(self.pressed if self.pressed and self.pressed.focus_on_click else None)
        if self.pressed:
            self.feedback.sound(self.pressed, Sound.PRESS)
            self.pressed.on_press(point)
        return self.pressed is not None

    def on_motion(self, point: Point) -> bool:
        """True if the widgets may now look different."""
        was_over, was_at = self._hovered, self.pointer
        self.pointer = point
        if (over := self._hovered) and (part := over.part_at(point)) is not None:
            is_new = over is not was_over or part != over.part_at(was_at)
            if is_new:
                self.feedback.sound(over, Sound.HOVER)
        if self.pressed:
            self.pressed.on_drag(point)
        return bool(was_over or over)

    def on_release(self, point: Point) -> None:
        pressed, self.pressed = self.pressed, None
        if pressed and pressed.box.collidepoint(point):
            self.feedback.spring(pressed)
            pressed.on_click(point)

    @property
    def _hovered(self) -> Widget | None:
        return self.pressed or self.at(self.pointer)

    def _usable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.enabled]

    def _stops(self) -> list[Widget]:
        return [widget for widget in self._usable() if widget.takes_focus]

    def _successor(self, old: Widget | None) -> Widget | None:
        """The widget with the same id and place, or failing that with either."""
        if old is None:
            return None

        def likeness(widget: Widget) -> int:
            return 2 * (widget.id == old.id) + (widget.box == old.box)

        alike = [w for w in self._usable() if type(w) is type(old) and likeness(w)]
        return max(alike, key=likeness, default=None)

    def _default(self) -> Widget | None:
        return next((widget for widget in self._usable() if widget.default), None)

    def _navigate(self, press: KeyPress) -> bool:
        before = self.focused
        if tab := press.among((Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL)):
            is_used = self._step(1 if tab is Action.NEXT_CONTROL else -1)
        else:
            is_used = press.heading is not None and self._go(pygame.Vector2(press.heading))
        if self.focused and self.focused is not before:
            self.feedback.sound(self.focused, Sound.HOVER)
        return is_used

    def _edit(self, field: TextField) -> None:
        from game.ui.widgets.editor import Editor  # pygame_gui would slow the first frame

        self.editor = field.editor = Editor(field.text, field.allowed, field.limit)

    def _commit(self) -> None:
        field, editor = self.focused, self.editor
        if isinstance(field, TextField) and editor and editor.text != editor.committed:
            editor.committed = editor.text
            if field.on_commit:
                field.on_commit(editor.text)

    def _step(self, step: int) -> bool:
        stops = self._stops()
        places = [place for place, widget in enumerate(stops) if widget is self.focused]
        if stops:
            self.move_to(stops[(places[0] + step) % len(stops) if places else min(step, 0)])
        return bool(stops)

    def _go(self, heading: pygame.Vector2) -> bool:
        """Move to the nearest widget that way, preferring one in line with this."""
        start = self.focused or self._default()
        if start is None:  # first to one that a gamepad has no other way to
            self.move_to(min(self._stops(), key=_has_a_button, default=None))
            return self.focused is not None
        box = start.box

        def ahead(widget: Widget) -> bool:
            reach = box.w if heading.x else box.h
            return (pygame.Vector2(widget.box.center) - box.center).dot(heading) > reach / 2

        def distance(widget: Widget) -> float:
            other = widget.box
            across = max(other.left - box.right, box.left - other.right, 0)
            down = max(other.top - box.bottom, box.top - other.bottom, 0)
            gap = across + 8 * down if heading.x else down + 8 * across
            return gap + pygame.Vector2(other.topleft).distance_to(box.topleft) / 100

        self.move_to(min(filter(ahead, self._stops()), key=distance, default=start))
        return True


def _has_a_button(widget: Widget) -> bool:
    return isinstance(widget.key, Glyph)
