"""How controls answer the hand: they light up, spring back from a press, and click."""

from game.ui.audio import Sound
from game.ui.drawing.motion import ease_in_out, ease_out
from game.ui.widgets.widget import Widget

_LIGHT_UP, _DIE_DOWN, _SPRING_BACK = 0.09, 0.18, 0.16  # seconds


class Feedback:
    """Widgets are made afresh for each view, so what they are in the middle of is kept here."""

    def __init__(self) -> None:
        self._lights: dict[object, float] = {}  # from 0 to 1; those at 0 are dropped
        self._rebounds: dict[object, float] = {}  # from 1 down to 0, likewise
        self._sounds: list[Sound] = []

    def light(self, widget: Widget) -> float:
        return ease_out(self._lights.get(_identity(widget), 0)) if self._lights else 0

    def rebound(self, widget: Widget) -> float:
        return ease_in_out(self._rebounds.get(_identity(widget), 0)) if self._rebounds else 0

    def sound(self, widget: Widget, sound: Sound) -> None:
        if not widget.is_silent:
            self._sounds.append(sound)

    def spring(self, widget: Widget) -> None:
        """It has been activated."""
        self._rebounds[_identity(widget)] = 1

    def take_sounds(self) -> list[Sound]:
        sounds, self._sounds = self._sounds, []
        return sounds

    def update(self, seconds: float, lit: Widget | None) -> bool:
        """True if anything has moved."""
        before = self._lights, self._rebounds
        self._lights = _run_down(self._lights, seconds / _DIE_DOWN)
        if lit:
            risen = before[0].get(_identity(lit), 0) + seconds / _LIGHT_UP
            self._lights[_identity(lit)] = min(risen, 1)
        self._rebounds = _run_down(self._rebounds, seconds / _SPRING_BACK)
        return before != (self._lights, self._rebounds)

    def rest(self) -> None:
        self._lights, self._rebounds = {}, {}


def _identity(widget: Widget) -> object:
    """Two widgets may share an id, but not a place as well."""
    return widget.id, round(widget.box.centerx), round(widget.box.centery)


def _run_down(levels: dict[object, float], by: float) -> dict[object, float]:
    return {key: level - by for key, level in levels.items() if level > by}
