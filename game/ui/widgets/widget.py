"""What every control has in common, its focus ring and its key cap too.

A widget is a cheap value that a scene makes afresh from its own state. It changes nothing itself:
it calls back, and the scene's next view shows the result.
"""

from dataclasses import dataclass, field
from typing import ClassVar

from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize, Tone
from game.ui.drawing.typesetter import ALONG, Align, Typesetter
from game.ui.gamepad import Glyph
from game.ui.key_presses import KeyPress
from game.ui.layout import Node, Ruler
from game.ui.widgets.glyphs import draw_glyph, is_round

CONTROL_HEIGHT = 40
COMPACT_HEIGHT = 30  # of a control on a crowded screen
NOWHERE = (-1.0, -1.0)

KEY_CAP_HEIGHT = 24
_GREYED = theme.FAINT, Tone.DISABLED.value.text


@dataclass(frozen=True, slots=True)
class WidgetState:
    hovered: bool = False
    pressed: bool = False
    focused: bool = False
    pointer: Point = NOWHERE
    light: float = 0  # eases up to 1 under the pointer, and back down after it
    rebound: float = 0  # eases from 1 to 0 once it is activated, by key or by mouse
    lift: float = 0  # the light, as far as it may move things: with Reduce motion, not at all

    @property
    def sunk(self) -> float:
        """How far it is pushed in, from 0 to 1."""
        return 1 if self.pressed else self.rebound


@dataclass(eq=False)
class Widget(Node):
    """With no `id`, it is known by its action, or failing that by its label."""

    label: str
    action: Action | None = field(default=None, kw_only=True)  # activates it; its key is shown
    enabled: bool = field(default=True, kw_only=True)
    default: bool = field(default=False, kw_only=True)  # for Enter, unless a button has the focus
    state: WidgetState = field(default=WidgetState(), init=False)  # set by the focus layer

    stretches = False
    focus_on_click: ClassVar[bool] = False
    takes_focus: ClassVar[bool] = True  # if not, it is the mouse's way to what keys also do
    takes_enter: ClassVar[bool] = False  # when focused, ahead of the default
    is_pressable: ClassVar[bool] = True  # if not, a gamepad's A goes past it to the default
    is_silent: ClassVar[bool] = False  # for one that is not seen as a control

    def __post_init__(self) -> None:
        self.id = self.id or (self.action.name if self.action else self.label)

    @property
    def key(self) -> str:
        return next(iter(self.action.caps), "") if self.action else ""

    def content_height(self, ruler: Ruler, width: float) -> float:
        return CONTROL_HEIGHT

    def activate(self) -> None:
        """Its action was asked for, or it was pressed while it had the focus."""

    def on_key(self, press: KeyPress) -> bool:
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

    def part_at(self, point: Point) -> object:
        """Whatever tells its parts apart. The pointer ticks as it comes to each but None."""
        return next((name for name, box in self.parts().items() if box.collidepoint(point)), None)


def focus_ring(canvas: Canvas, box: Box, radius: float = 10) -> None:
    canvas.plate(box.inset(-4), None, radius + 4, border=theme.CREAM, border_width=2)


def key_cap_width(type: Typesetter, key: str) -> float:
    if isinstance(key, Glyph) and is_round(key):
        return KEY_CAP_HEIGHT
    return max(KEY_CAP_HEIGHT, type.width(key, TextSize.CAPTION, Face.BOLD) + 13)


def room_for_key(type: Typesetter, key: str) -> float:
    """What a key, if there is one, takes beside a label."""
    return key_cap_width(type, key) + Gap.S if key else 0


def draw_key_cap(
    canvas: Canvas, key: str, at: Point, align: Align = "centre", colour: Colour = theme.CREAM
) -> Box:
    """Pass INK as the colour on a light ground."""
    width = key_cap_width(canvas.type, key)
    box = Box(at[0] - width * ALONG[align], at[1] - KEY_CAP_HEIGHT / 2, width, KEY_CAP_HEIGHT)
    if not key:  # a gamepad has no button for it
        return box.move_to(w=0)
    if isinstance(key, Glyph):
        draw_glyph(canvas, key, box, 0.45 if colour in _GREYED else 1)
        return box
    if colour == theme.INK:
        canvas.plate(box, theme.INK, 6)
        colour = theme.CREAM
    else:
        canvas.plate(box, theme.faded(theme.INK, 0.45), 6, border=theme.faded(colour, 0.5))
    canvas.text(key, box.center, TextSize.CAPTION, colour, Face.BOLD, "centre")
    return box
