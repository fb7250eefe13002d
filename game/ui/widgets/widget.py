"""What every control has in common.

A widget is a cheap value that a scene makes afresh from its own state. It changes nothing itself:
it calls back, and the scene's next set of widgets shows the result.
"""

from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas


@dataclass(frozen=True, slots=True)
class State:
    hovered: bool
    pressed: bool
    focused: bool
    pointer: Point


@dataclass
class Widget:
    box: Box
    label: str
    _: KW_ONLY
    key: str = ""  # the hotkey, which is shown
    also: tuple[str, ...] = ()  # further hotkeys, which are not
    enabled: bool = True
    default: bool = False  # Enter activates it, unless another button has the focus

    focus_on_click: ClassVar[bool] = False
    takes_enter: ClassVar[bool] = False  # when focused, ahead of the default

    def draw(self, canvas: Canvas, state: State) -> None:
        raise NotImplementedError

    def activate(self) -> None:
        """Its hotkey was pressed, or Space while it had the focus."""

    def on_key(self, key: str) -> bool:
        """A key was pressed while it had the focus. True if the key was used."""
        return False

    def on_press(self, point: Point) -> None:
        """The left button went down on it."""

    def on_drag(self, point: Point) -> None:
        """The pointer moved after a press on it."""

    def on_click(self, point: Point) -> None:
        """The left button went down and came up on it."""
        self.activate()

    def on_wheel(self, steps: int) -> None:
        """The wheel turned over it; up is positive."""

    def parts(self) -> dict[str, Box]:
        """Whatever in it can be clicked, by name."""
        return {self.label: self.box}


def focus_ring(canvas: Canvas, box: Box, radius: float = 10) -> None:
    canvas.plate(box.inset(-4), None, radius + 4, border=theme.CREAM, border_width=2)
