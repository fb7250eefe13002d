"""Words among a form's controls. They take neither clicks nor the focus."""

from dataclasses import KW_ONLY, dataclass

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.widgets.widget import State, Widget


@dataclass
class Label(Widget):
    _: KW_ONLY
    quiet: bool = False
    enabled: bool = False

    def parts(self) -> dict[str, Box]:
        return {}

    def draw(self, canvas: Canvas, state: State) -> None:
        colour = theme.FAINT if self.quiet else theme.CREAM
        if canvas.type.fits(self.label, self.box, Face.BOLD):
            canvas.text(self.label, self.box, 16, colour, Face.BOLD)
        else:
            canvas.paragraph(self.label, self.box, 14, colour, Face.BOLD)


@dataclass
class Note(Label):
    """Small print under a control."""

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.text(self.label, self.box, 14, theme.BRASS)


@dataclass
class Heading(Label):
    def draw(self, canvas: Canvas, state: State) -> None:
        words = canvas.caption(self.label, self.box.move(0, 6))
        rule = Box(words.right + 12, words.centery, self.box.right - words.right - 12, 1)
        canvas.plate(rule, theme.DULL_BRASS, 0)
