"""Drives the app in this process, on a clock that the test moves."""

import pygame

from game.ui.app import App
from game.ui.key_presses import KEY_NAMES
from game.ui.shell.probe import describe
from tools.stress.unseen import pad_event

CODES = {name: code for code, name in reversed(KEY_NAMES.items())}
MODIFIERS = {"Shift": pygame.KMOD_LSHIFT, "Ctrl": pygame.KMOD_LCTRL}


class Driver:
    def __init__(self, size=(1280, 720)):
        self.time = 0.0
        self.app = App(size, clock=lambda: self.time)

    def open(self, scene_class, *arguments, **keywords):
        scene = scene_class(self.app, *arguments, **keywords)
        self.app.push(scene)
        self.app.step()
        return scene

    @property
    def scene(self):
        return type(self.app.scene).__name__

    @property
    def text(self):
        """Everything written on the screen."""
        return "\n".join(describe(self.app)["texts"])

    @property
    def labels(self):
        return [widget["label"] for widget in describe(self.app)["widgets"] if widget["enabled"]]

    @property
    def study_tools(self):
        """At a table, the labels of those that can be used just now."""
        return [tool.label for tool in self.app.scene.study_tools() if tool.enabled]

    def send(self, kind, **fields):
        self.app.step([pygame.Event(kind, fields)])

    def wait(self, seconds, frame=0.05):
        for _ in range(max(1, round(seconds / frame))):
            self.time += frame
            self.app.step()

    def press(self, *keys):
        """Keys by the names that buttons show: "F", "Enter", "Shift+Tab"."""
        for key in keys:
            modifier, _, name = key.partition("+") if key[1:].count("+") else ("", "", key)
            code = ord(name.lower()) if len(name) == 1 else CODES[name]
            typed = "" if modifier else " " if name == "Space" else name if len(name) == 1 else ""
            self.send(pygame.KEYDOWN, key=code, mod=MODIFIERS.get(modifier, 0), unicode=typed)
            if typed:
                self.send(pygame.TEXTINPUT, text=typed)
            self.send(pygame.KEYUP, key=code, mod=0)

    def push(self, *buttons):
        """Press a gamepad's buttons, and let go of each."""
        for button in buttons:
            self.hold(button)
            self.hold(button, down=False)

    def hold(self, button, down=True):
        self.app.step([pad_event(button, is_down=down)])

    def type(self, text):
        self.press(*("Space" if letter == " " else letter for letter in text))

    def rect(self, label):
        found = [w["rect"] for w in describe(self.app)["widgets"] if w["label"] == label]
        assert found, f"{label!r} is not among {self.labels}"
        return pygame.Rect(found[0])

    def click(self, target, button=pygame.BUTTON_LEFT):
        """Click a widget by its label, or a point in pixels."""
        point = self.rect(target).center if isinstance(target, str) else target
        self.send(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=button)

    def screenshot(self, path):
        pygame.image.save(self.app.canvas.surface, path)
