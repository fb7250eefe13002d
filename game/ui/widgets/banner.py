"""News that drops in over a scene, and leaves by itself. Unlike a toast, it can hold a button."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.drawing.box import Box
from game.ui.drawing.motion import ease_out, progress
from game.ui.layout import Node, Ruler

_STAYS, _SLIDES = 8.0, 0.3  # seconds


@dataclass(slots=True)
class NewsBanner:
    view: Callable[[Box], Node]  # given the room that it must keep within
    on_arrival: Callable[[], object]
    age: float | None = None  # None while it waits its turn

    @property
    def is_over(self) -> bool:
        return (self.age or 0) >= _STAYS

    def update(self, seconds: float, *, is_held: bool) -> bool:
        """True if it has moved. It stays for as long as it is held."""
        if self.age is None:
            self.age = 0
            self.on_arrival()
            return True
        before = self._hidden
        if not (is_held and self.age > _SLIDES and not before):
            self.age += seconds
        return self._hidden != before

    def laid_out(self, ruler: Ruler, room: Box, *, still: bool) -> list[Node]:
        root = self.view(room)
        width = min(root.natural_width(ruler), room.w)
        height = min(root.natural_height(ruler, width), room.h)
        rise = 0 if still else self._hidden * (room.y + height)
        root.place(ruler, Box(room.centerx - width / 2, room.y - rise, width, height))
        return root.walk()

    @property
    def _hidden(self) -> float:
        age = self.age or 0
        return 1 - ease_out(progress(min(age, _STAYS - age), 0, _SLIDES))
