"""A full screen with a title bar."""

from collections.abc import Iterable, Iterator

from game.ui.art import tokens
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.scene import Scene
from game.ui.widgets.button import Link
from game.ui.widgets.widget import Widget

BAR_HEIGHT = 46


def title_bar(canvas: Canvas, title: str, subtitle: str = "", spare: float = 240) -> None:
    """The bar across the top. `spare` is the room kept clear at its right."""
    bar = Box(0, 0, canvas.area.w, BAR_HEIGHT)
    canvas.shadow(bar.inset(-20, 0), 0)
    canvas.plate(bar, theme.PANEL, 0)
    canvas.plate(Box(0, bar.bottom - 1, bar.w, 1.25), theme.DULL_BRASS, 0)
    canvas.blit(tokens.badge(canvas.px(32)), (29, bar.centery - 1))
    _, words, _ = bar.columns(54, None, spare)
    taken = canvas.heading(title, words, 21)
    canvas.text(subtitle, words.columns(taken.w + 18, None)[1], 15, theme.MUTED)


def link_box(area: Box, place: int, width: float = 100) -> Box:
    """Room in the bar for a link, counting from the right. Back and Help are 0 and 1."""
    return Box(area.w - 12 - 104 * place - width, 6, width, 34)


def bar_links(scene: Scene, back_label: str, also: tuple[str, ...] = ()) -> Iterator[Link]:
    """Help, and the way back, which `also` gives more keys."""
    yield Link(link_box(scene.area, 1), "Help", scene.show_help, key="F1")
    yield Link(link_box(scene.area, 0), back_label, scene.back, key="Esc", also=also)


class Page(Scene):
    """Subclasses lay out in `body`, and add `super().widgets()` after their own."""

    title = ""
    subtitle = ""
    back_label = "Back"

    @property
    def body(self) -> Box:
        """The room under the bar, which stops growing on a large screen. It may be tall."""
        below = self.area.rows(BAR_HEIGHT, None)[1].inset(20, 16)
        width, height = (760, 1500) if self.is_upright else (1440, 800)
        return below.centred(min(below.w, width), min(below.h, height))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        links = min((w.box.x for w in self.widgets() if w.box.y < BAR_HEIGHT), default=self.area.w)
        needed = canvas.type.width(self.title, 21, Face.HEADING) + canvas.type.width(
            self.subtitle, 13
        )
        subtitle = self.subtitle if needed + 90 < links else ""
        title_bar(canvas, self.title, subtitle, self.area.w - links + 12)

    def widgets(self) -> Iterable[Widget]:
        return bar_links(self, self.back_label)
