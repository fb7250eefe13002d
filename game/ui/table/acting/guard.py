"""A click or a key that lands just as the buttons change was meant for the ones before."""

import math
from collections.abc import Callable

from game.ui.scene import Scene
from game.ui.table.timeline import Pace

SECONDS = 0.25


class Guard:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._changed_at = -math.inf

    @property
    def is_open(self) -> bool:
        return self.is_open_at(self._scene.now)

    def is_open_at(self, moment: float) -> bool:
        at_instant = not Pace.of(self._scene.app.settings.delays).total
        return at_instant or moment >= self._changed_at + SECONDS

    def buttons_changed(self) -> None:
        self._changed_at = self._scene.now

    def around(self, action: Callable[[], object]) -> Callable[[], object]:
        return lambda: self.is_open and action()
