"""What the window shows, as data, for tests that drive it from outside."""

import json
import os
import time
from pathlib import Path
from typing import Any

import pygame

from game.ui.app import App

PROBE_VARIABLE = "BRASSBUTTON_PROBE"  # names a file that gets a line of JSON for each frame

_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def describe(app: App) -> dict[str, Any]:
    scene = app.scene
    widgets = [
        {
            "label": label,
            "id": widget.id,
            "group": widget.label,
            "kind": type(widget).__name__,
            "key": widget.key,
            "rect": list(app.canvas.pixels(box)),
            "enabled": widget.enabled,
            "default": widget.default,
            "focused": widget is scene.focus.focused,
        }
        for widget in scene.focus.widgets
        for label, box in widget.parts().items()
    ]
    return {
        "frame": app.frames,
        "scene": type(scene).__name__,
        "stack": [type(each).__name__ for each in app.scenes],
        "size": list(app.canvas.surface.size),
        "widgets": widgets,
        "texts": [text for text in app.canvas.texts if text],
        "fading": app.compositor.is_fading,
        "state": scene.report(),
    }


class Probe:
    """Runs each turn of the loop, and reports those that draw, take input or change the scene."""

    def __init__(self, app: App, path: Path) -> None:
        self._app, self._path = app, path
        self._inputs = 0  # keys and clicks dealt with, so that a test can wait for its own
        self._last_seen: object = None

    def step(self, events: list[pygame.Event]) -> None:
        app, began = self._app, time.thread_time()
        app.step(events)
        cpu_seconds = time.thread_time() - began
        self._inputs += sum(map(_ends_an_input, events))
        if app.scenes:
            seen = (app.frames, app.scene.report())
            if events or seen != self._last_seen:
                self._last_seen = seen
                self._report(cpu_seconds)

    def _report(self, cpu_seconds: float) -> None:
        report = describe(self._app) | {
            "time": time.time(),
            "cpu_ms": 1000 * cpu_seconds,
            "pid": os.getpid(),
            "inputs": self._inputs,
            "has_keyboard": self._app.window.focused,
            "place": list(self._app.window.position),
            "keys_held": len(self._app.controls.held),
        }
        with self._path.open("a", encoding="utf-8") as file:
            print(json.dumps(report), file=file)


def _ends_an_input(event: pygame.Event) -> bool:
    if event.type == pygame.KEYUP:
        return event.key not in _MODIFIERS
    return event.type == pygame.MOUSEBUTTONUP
