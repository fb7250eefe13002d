"""What a panel shows until there is something to put in it."""

from game.cards.card import UNKNOWN
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas


def draw_blank(canvas: Canvas, box: Box, title: str, advice: str) -> None:
    """A few cards still face down, what is missing, and how to come by it."""
    cards = min(112, box.h * 0.32)
    fan, heading, words = box.centred(box.w - 24, cards + 76).rows(cards + 16, 34, 26)
    draw_cards(canvas, (UNKNOWN,) * 3, fan.rows(cards)[0], fan=12)
    canvas.heading(title, heading, 22, align="centre")
    canvas.text(advice, words, 16, theme.MUTED, align="centre")
