"""Words on a screen."""

from dataclasses import KW_ONLY, dataclass
from string import digits

from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.drawing.typesetter import CAPTION_SPACING, Align
from game.ui.layout import Node, Ruler
from game.ui.widgets.widget import KEY_CAP_HEIGHT, draw_key_cap, key_cap_width

_EASY_TO_READ = 320  # the width that a paragraph asks for, though it takes more gladly


@dataclass(eq=False)
class Text(Node):
    """One line. Short of room it shrinks, and at last it is cut short."""

    text: str
    size: TextSize = TextSize.BODY
    colour: Colour = theme.CREAM
    _: KW_ONLY
    face: Face = Face.TEXT
    align: Align = "left"

    def content_width(self, ruler: Ruler) -> float:
        return ruler.type.width(self.text, self.size, self.face)

    def content_height(self, ruler: Ruler, width: float) -> float:
        return ruler.type.line_height(self.size)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.box, self.size, self.colour, self.face, self.align)


@dataclass(eq=False)
class Label(Text):
    """The name of a control."""

    _: KW_ONLY
    face: Face = Face.BOLD


@dataclass(eq=False)
class Heading(Text):
    size: TextSize = TextSize.HEADING
    _: KW_ONLY
    face: Face = Face.HEADING


@dataclass(eq=False)
class Paragraph(Text):
    """Wrapped. Short of room it shrinks, and at last it is cut short."""

    colour: Colour = theme.MUTED

    stretches = False

    def content_width(self, ruler: Ruler) -> float:
        return min(super().content_width(ruler) + 1, _EASY_TO_READ)

    def content_height(self, ruler: Ruler, width: float) -> float:
        return ruler.type.paragraph_height(self.text, width, self.size, self.face)

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, self.box, self.size, self.colour, self.face, self.align)


@dataclass(eq=False)
class Caption(Node):
    """Small spaced capitals that name a part of the screen, perhaps with a rule after them."""

    text: str
    colour: Colour = theme.BRASS
    _: KW_ONLY
    align: Align = "left"
    rule: bool = False

    def content_width(self, ruler: Ruler) -> float:
        letters = ruler.type.width(self.text.upper(), TextSize.CAPTION, Face.BOLD)
        return letters + (CAPTION_SPACING + 0.5) * len(self.text)

    def content_height(self, ruler: Ruler, width: float) -> float:
        return ruler.type.line_height(TextSize.CAPTION)

    def draw(self, canvas: Canvas) -> None:
        words = canvas.caption(self.text, self.box, self.colour, self.align)
        left = words.right + Gap.M
        if self.rule and left < self.box.right:
            canvas.plate(Box(left, words.centery, self.box.right - left, 1), theme.DULL_BRASS, 0)


@dataclass(eq=False)
class KeyCaps(Node):
    """The keys of some actions, side by side."""

    actions: tuple[Action, ...]

    @property
    def keys(self) -> list[str]:
        keys = [key for action in self.actions for key in action.caps]
        is_a_run = len(keys) > 2 and "".join(sorted(keys)) in digits
        return [f"{min(keys)}–{max(keys)}"] if is_a_run else keys

    def content_width(self, ruler: Ruler) -> float:
        return sum(key_cap_width(ruler.type, key) + Gap.XS for key in self.keys) - Gap.XS

    def content_height(self, ruler: Ruler, width: float) -> float:
        return KEY_CAP_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        x = self.box.x
        for key in self.keys:
            x = draw_key_cap(canvas, key, (x, self.box.centery), "left").right + Gap.XS


@dataclass(eq=False)
class UnsavedMark(Text):
    """It stays for as long as anything waits to be stored."""

    size: TextSize = TextSize.SMALL

    stretches = False

    def content_width(self, ruler: Ruler) -> float:
        return ruler.type.width(self.text, self.size, Face.BOLD) + 2 * Gap.M

    def content_height(self, ruler: Ruler, width: float) -> float:
        return ruler.type.line_height(self.size) + Gap.XS

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.box, theme.RED, Gap.S, border=theme.CREAM, border_width=1)
        canvas.text(self.text, self.box, self.size, self.colour, Face.BOLD, "centre")
