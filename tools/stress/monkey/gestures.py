"""One input at a time, aimed at the screen as it then is."""

import math
import string
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeAlias

import pygame

from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing.box import Box
from game.ui.gamepad import AXES, DIRECTIONS, Pad
from game.ui.key_presses import KEY_NAMES
from game.ui.widgets.widget import Widget
from tools.stress.unseen import keystroke, pad_event, push

Events: TypeAlias = Iterator[pygame.Event]

SMALLEST = (960, 540)  # where it spends most of its time, since that is quickest to draw
SIZES = [(1280, 720), (1366, 768), (1024, 768), (961, 1283), (1920, 1080), (2200, 540)]
LETTERS = string.ascii_lowercase + string.digits + "-+=., "
PHRASES = [
    *("<b>x", "%s", "'; --", "🂡😀", "Жора", "\u200b", "W" * 20, "../x", "{0}", "²", "٣"),
    *("9999999", "0", "-1", "3", "40", "250", "1.5", "1e9", "AhKd", "22+,AKs", "2020-02-30"),
]
_CODES = {name: code for code, name in reversed(KEY_NAMES.items())}
_MODIFIERS = {"Shift": pygame.KMOD_LSHIFT, "Ctrl": pygame.KMOD_LCTRL, "Alt": pygame.KMOD_LALT}


class Gestures:
    def __init__(self, app: App, rng: Random, used: Counter[str], files: Sequence[Path]) -> None:
        """`used` counts the uses of each control, and `files` may be dropped on the window."""
        self._app, self._rng, self._used, self._files = app, rng, used, files
        self._weights: dict[Callable[[], Events], float] = {
            self.control: 36,
            self.key: 32,
            self.click: 14,
            self.drag: 8,
            self.phrase: 3,
            self.wheel: 3,
            self.modifier: 1,
            self.focus: 0.6,
            self.resize: 0.1,
            self.drop: 0.05,
        }
        self.holds_a_pad = False  # it then seldom touches anything else
        self._pad_weights: dict[Callable[[], Events], float] = {
            self.pad_control: 40,
            self.pad_button: 50,
            self.pad_hold: 4,
            self.pad_stick: 4,
            self.pad_unplug: 0.3,
        }

    def choose(self) -> Callable[[], Events]:
        if self.holds_a_pad and self._rng.random() < 0.98:
            return self._one_of(self._pad_weights)
        if self._app.scene.focus.editor and self._rng.random() < 0.4:
            return self.phrase
        if self._app.window.size != SMALLEST and self._rng.random() < 0.02:
            return self.resize
        return self._one_of(self._weights)

    def control(self) -> Events:
        """By its key or by the mouse, and the less that it has been used, the likelier."""
        if widget := self._a_control():
            if widget.action and self._rng.random() < 0.4:
                yield from press(widget.action.keys[0])
            else:
                yield from self.click_on(self._rng.choice(list(widget.parts().values())))

    def pad_control(self) -> Events:
        if widget := self._a_control():
            yield from self.steer_to(widget)

    def steer_to(self, widget: Widget) -> Events:
        """Press its own button, or else move the mark to it and press A."""
        if widget.action and widget.action.buttons:
            yield from push(widget.action.buttons[0])
            return
        app, scene = self._app, self._app.scene
        way = self._rng.choice([Pad.LB, Pad.LB, Pad.RB, Pad.DOWN])
        for _ in scene.focus.widgets:
            yield from push(way)
            if app.scenes[-1:] != [scene]:
                return
            if (marked := scene.focus.focused) and marked.id == widget.id:
                yield from push(Pad.A)
                return

    def pad_button(self) -> Events:
        return push(self._rng.choice([*Pad, Pad.A, *DIRECTIONS, *DIRECTIONS]))

    def pad_hold(self) -> Events:
        """It stays down until that button is next pushed."""
        yield pad_event(self._rng.choice([*Pad]), is_down=True)

    def pad_stick(self) -> Events:
        axis = self._rng.choice([*AXES])
        for value in (self._rng.randint(-32768, 32767), self._rng.randint(-32768, 32767), 0):
            yield pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=axis, value=value)

    def pad_unplug(self) -> Events:
        yield pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)

    def key(self) -> Events:
        rng = self._rng
        if rng.random() < 0.55:
            typed = rng.choice(LETTERS)
            code = ord(typed)
        else:
            code, typed = rng.choice([pygame.K_RETURN] * 8 + [*KEY_NAMES]), ""
        if code != pygame.K_F11 or rng.random() < 0.02:  # it is slow, like any resize
            modifiers = rng.choice([0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])
            yield from keystroke(code, "" if modifiers & pygame.KMOD_CTRL else typed, modifiers)

    def escape(self) -> Events:
        """Esc alone would only open and close a pause."""
        leave = self._app.scene.focus.find("LEAVE")
        if leave and self._rng.random() < 0.5:
            return self.steer_to(leave) if self.holds_a_pad else press(Action.LEAVE.keys[0])
        return push(Pad.B) if self.holds_a_pad else press("Esc")

    def click(self) -> Events:
        return _stroke(self._anywhere(), button=self._rng.choice([1, 1, 1, 2, 3]))

    def click_on(self, box: Box) -> Events:
        return _stroke(self._within(box))

    def drag(self) -> Events:
        """Often from a control, and now and then with a key pressed on the way."""
        rng, widgets = self._rng, self._app.scene.focus.widgets
        start = self._within(rng.choice(widgets).box) if widgets else self._anywhere()
        *held, release = _stroke(rng.choice([start, self._anywhere()]), self._anywhere(), start)
        yield from held
        if rng.random() < 0.2:
            yield from self.key()
        yield release

    def phrase(self) -> Events:
        yield from keystroke(pygame.K_UNKNOWN)
        if self._rng.random() < 0.8:
            yield pygame.Event(pygame.TEXTINPUT, text=self._rng.choice(PHRASES))
        else:
            pygame.scrap.put_text("\n".join(self._rng.choices(PHRASES, k=self._rng.randint(1, 2))))
            yield from press("Ctrl+V")

    def wheel(self) -> Events:
        yield pygame.Event(pygame.MOUSEWHEEL, x=0, y=self._rng.choice([-5, -1, 1, 5]))

    def modifier(self) -> Events:
        kind = self._rng.choice([pygame.KEYDOWN, pygame.KEYUP, pygame.KEYUP])
        key = self._rng.choice([pygame.K_RSHIFT, pygame.K_LCTRL])
        yield pygame.Event(kind, key=key, mod=0, unicode="")

    def focus(self) -> Events:
        yield pygame.Event(self._rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
        yield pygame.Event(pygame.WINDOWFOCUSGAINED)

    def resize(self) -> Events:
        window = self._app.window
        window.size = self._rng.choice(SIZES) if window.size == SMALLEST else SMALLEST
        yield pygame.Event(pygame.WINDOWSIZECHANGED, x=window.size[0], y=window.size[1])

    def drop(self) -> Events:
        yield pygame.Event(pygame.DROPFILE, file=str(self._rng.choice(self._files)))

    def _one_of(self, weights: dict[Callable[[], Events], float]) -> Callable[[], Events]:
        return self._rng.choices(list(weights), list(weights.values()))[0]

    def _a_control(self) -> Widget | None:
        if not (widgets := [widget for widget in self._app.scene.focus.widgets if widget.enabled]):
            return None
        (widget,) = self._rng.choices(widgets, list(map(self._appeal, widgets)))
        self._used[self._name(widget)] += 1
        return widget

    def _name(self, widget: Widget) -> str:
        words = "".join(letter for letter in widget.label if letter.isalpha())
        return f"{type(self._app.scene).__name__} {words}"

    def _appeal(self, widget: Widget) -> float:
        """Ways out are mostly passed over, or it would never get far into anything."""
        leaves = goes_back(widget) or widget.label.startswith(("Quit", "Leave"))
        novelty = 1 / math.sqrt(1 + self._used[self._name(widget)])
        return novelty / 20 if leaves else novelty + widget.default / 2

    def _anywhere(self) -> tuple[int, int]:
        width, height = self._app.window.size
        return self._rng.randint(-5, width + 5), self._rng.randint(-5, height + 5)

    def _within(self, box: Box) -> tuple[int, int]:
        x, y = box.x + box.w * self._rng.random(), box.y + box.h * self._rng.random()
        return self._app.canvas.px(x), self._app.canvas.px(y)


def goes_back(widget: Widget) -> bool:
    return widget.action is Action.BACK


def press(key: str) -> Events:
    """A key by the name that a button shows."""
    modifier, _, name = key.partition("+") if "+" in key[1:] else ("", "", key)
    typed = name.lower() if len(name) == 1 else ""
    code = ord(typed) if typed else _CODES.get(name, pygame.K_UNKNOWN)
    return keystroke(code, "" if modifier else typed, _MODIFIERS.get(modifier, 0))


def _stroke(*path: tuple[int, int], button: int = pygame.BUTTON_LEFT) -> Events:
    yield pygame.Event(pygame.MOUSEMOTION, pos=path[0], rel=(0, 0), buttons=(0, 0, 0))
    yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=path[0], button=button)
    for point in path[1:]:
        yield pygame.Event(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))
    yield pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=button)
