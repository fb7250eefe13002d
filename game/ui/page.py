"""A full screen with a title bar."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from game.ui.actions import Action
from game.ui.art import tokens
from game.ui.drawing import theme
from game.ui.drawing.box import UPRIGHT_SIZE, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Node, Row, Ruler, Stack
from game.ui.scene import BAR_HEIGHT, Scene
from game.ui.widgets.buttons import Link
from game.ui.widgets.labels import Heading, Text, UnsavedMark
from game.ui.widgets.pictures import Icon

_LARGEST_BODY = (1440, 800)
_LARGEST_UPRIGHT_BODY = (UPRIGHT_SIZE[0], 1500)


class TitleBar(Stack):
    """Across the top: a title, whatever the scene adds, Help, and the way back."""

    def __init__(
        self, scene: Scene, title: str, subtitle: str = "", *extras: Child, back_label: str = "Back"
    ) -> None:
        links = Row(
            (mark := scene.app.unsaved_mark) != "" and UnsavedMark(mark),
            *extras,
            Link("Help", scene.show_help, action=Action.HELP),
            Link(back_label, scene.back, action=Action.BACK),
            gap=Gap.S,
        )
        about = Subtitle(subtitle, TextSize.SMALL, theme.MUTED, grow=1)
        row = Row(Icon(tokens.badge, 32), Heading(title), about, links)
        super().__init__(row, pad=(Gap.M, 0), height=BAR_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        bar = self.box
        canvas.shadow(bar.inset(-Gap.XL, 0), 0)
        canvas.plate(bar, theme.PANEL, 0)
        canvas.plate(Box(bar.x, bar.bottom - 1, bar.w, 1.25), theme.DULL_BRASS, 0)


@dataclass(eq=False)
class Subtitle(Text):
    """It takes what room is left, and leaves out its last parts rather than be cut short."""

    is_snug: bool = False  # it asks for room, where its parent is only as wide as its content

    def content_width(self, ruler: Ruler) -> float:
        return super().content_width(ruler) + 1 if self.is_snug else 0

    def draw(self, canvas: Canvas) -> None:
        text = self.text
        while text and not canvas.type.fits(text, self.box):
            text = text.rpartition("·")[0].rstrip()
        canvas.text(text, self.box, self.size, self.colour)


class _Frame(Column):
    """The bar is at the top, but comes last for Tab."""

    def __init__(self, bar: Node, below: Node) -> None:
        super().__init__(bar, below, gap=0)
        self._bar, self._below = bar, below

    def place(self, ruler: Ruler, box: Box) -> None:
        for node, row in zip(self.children, box.rows(BAR_HEIGHT, None), strict=True):
            node.place(ruler, row)

    def walk(self) -> list[Node]:
        return self._below.walk() + self._bar.walk()


def under_bar(bar: Node, below: Node) -> Node:
    return _Frame(bar, below)


class Page(Scene, ABC):
    """Subclasses give a `body`. It fills the room under the bar, up to a size."""

    title = ""
    subtitle = ""
    back_label = "Back"

    @abstractmethod
    def body(self) -> Node: ...

    def links(self) -> Iterable[Child]:
        """Further things for the bar."""
        return ()

    def view(self) -> Node:
        bar = TitleBar(self, self.title, self.subtitle, *self.links(), back_label=self.back_label)
        width, height = _LARGEST_UPRIGHT_BODY if self.is_upright else _LARGEST_BODY
        return under_bar(bar, Anchor(Stack(self.body(), pad=Gap.L, width=width, height=height)))
