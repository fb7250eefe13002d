"""A field for typed text."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING

from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Ruler
from game.ui.widgets.widget import Widget, focus_ring

if TYPE_CHECKING:
    from game.ui.widgets.editor import Editor

NUMERALS = "0123456789"
_ARROWS_WIDTH = 26


@dataclass(eq=False)
class TextField(Widget):
    """Shows `text`, or what is being typed while it has the focus. The label is not drawn."""

    text: str
    on_change: Callable[[str], object] | None = None  # after every edit
    _: KW_ONLY
    on_commit: Callable[[str], object] | None = None  # on Enter, or when the focus leaves
    on_step: Callable[[int], object] | None = None  # gives it arrows, for the mouse: 1 or -1
    submits: bool = True  # Enter goes on to press the default; otherwise, to the next control
    allowed: str = ""  # the only characters accepted, if given
    limit: int = 40
    placeholder: str = ""
    prefix: str = ""  # such as "$"
    suffix: str = ""  # such as "ms"
    size: TextSize = TextSize.BODY
    invalid: bool = False
    editor: "Editor | None" = None  # lent by the focus layer

    focus_on_click = True
    is_pressable = False

    def content_width(self, ruler: Ruler) -> float:
        """Room for as many characters as it takes, up to a dozen."""
        longest = self.prefix + "0" * min(self.limit, 12) + self.suffix
        arrows = _ARROWS_WIDTH if self.on_step else 0
        return ruler.type.width(longest, self.size, Face.BOLD) + arrows + 2 * Gap.M

    def on_wheel(self, steps: int) -> None:
        if self.on_step:
            self.on_step(steps)

    def on_click(self, point: Point) -> None:
        for step, arrow in self._arrows().items():
            if arrow.collidepoint(point):
                self.on_wheel(step)

    def _arrows(self) -> dict[int, Box]:
        if not (self.on_step and self.enabled):
            return {}
        return dict(zip((1, -1), self.box.columns(None, _ARROWS_WIDTH)[1].grid(1, 2), strict=True))

    def draw(self, canvas: Canvas) -> None:
        border = (
            theme.RED if self.invalid else theme.BRASS if self.state.hovered else theme.DULL_BRASS
        )
        fill = theme.PAPER if self.enabled else theme.TRACK
        if self.state.light:
            canvas.glow(self.box, radius=8, blur=9, opacity=0.5 * self.state.light)
        canvas.plate(self.box, fill, 8, border=border, border_width=3 if self.invalid else 1.5)
        if self.state.focused:
            focus_ring(canvas, self.box, 8)
        for step, arrow in self._arrows().items():
            x, y = arrow.centerx - 1, arrow.centery + 2 * step
            colour = theme.INK if arrow.collidepoint(self.state.pointer) else theme.DULL_BRASS
            canvas.polygon(
                [(x - 5, y + 3 * step), (x + 5, y + 3 * step), (x, y - 3 * step)], colour
            )
        prefix, line, suffix, _ = self.box.inset(10, 2).columns(
            canvas.type.width(self.prefix, self.size, Face.BOLD),
            None,
            canvas.type.width(self.suffix, TextSize.SMALL) + (8 if self.suffix else 2),
            _ARROWS_WIDTH - 8 if self._arrows() else 0,
        )
        ink = theme.INK if self.enabled else theme.FAINT
        canvas.text(self.prefix, prefix.midleft, self.size, ink, Face.BOLD)
        canvas.text(
            self.suffix,
            suffix.midright,
            TextSize.SMALL,
            theme.DULL_BRASS if self.enabled else ink,
            align="right",
        )
        if self.editor:
            self.editor.draw(canvas, line, self.size)
        elif self.text:
            canvas.text(self.text, line, self.size, ink, Face.BOLD)
        else:
            canvas.text(self.placeholder, line, TextSize.SMALL, theme.FAINT)
