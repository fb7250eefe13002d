"""The front door."""

from collections.abc import Iterable

from game.cards.card import parse_cards
from game.ui import theme
from game.ui.art import chips, tokens
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.props import draw_card, draw_felt
from game.ui.scene import Scene
from game.ui.scenes.settings import SettingsScene
from game.ui.text import Face
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

# Value, height and place, from the back forward; places are from the middle of the logo.
_STACKS = (
    *((100, 8, -257, 178), (5, 5, -194, 198), (1, 3, -302, 222)),
    *((25, 10, 283, 176), (5, 5, 221, 198), (1, 3, 334, 222)),
)


def draw_sign(canvas: Canvas, stage: Box) -> None:
    """The logo on the edge of a table, between two cards and some chips."""
    x, y = stage.x + 376, stage.y + 204
    table = Box(canvas.area.x - 90, y + 82, canvas.area.w + 180, canvas.area.h + 400)
    draw_felt(canvas, table, 300, rail=34)
    ace, king = parse_cards("As Kh")
    draw_card(canvas, ace, (x - 236, y + 22), 134, angle=14)
    draw_card(canvas, king, (x + 236, y + 22), 134, angle=-14)
    canvas.blit(tokens.logo(canvas.px(322)), (x, y))
    for value, count, across, down in _STACKS:
        canvas.blit(chips.stack(value, count, canvas.px(61)), (x + across, y + down))
    for colour, drop in ((theme.INK, 2), (theme.CREAM, 0)):
        canvas.text(
            "The California card room", (x, y + 210 + drop), 29, colour, Face.LOGO, "centre"
        )


class Menu(Scene):
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_sign(canvas, self.area.centred(1280, 720))

    def widgets(self) -> Iterable[Widget]:
        app = self.app
        left, right = Box(806, 368, 404, 46).grid(2, gap=12)
        yield Button(left, "Settings", lambda: app.push(SettingsScene(app)), key="S")
        yield Button(right, "Quit", app.quit, key="Q")

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""
