"""Panels for figures: with a title, or as tiles of one figure each."""

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour


def titled_panel(canvas: Canvas, box: Box, title: str) -> list[Box]:
    """Gives the title's row, and the room under it."""
    canvas.panel(box)
    head, body = panel_parts(box)
    canvas.heading(title, head, 19)
    return [head, body]


def panel_parts(box: Box) -> list[Box]:
    return box.inset(18, 12).rows(30, None, gap=8)


def four_tiles(box: Box, gap: float) -> tuple[list[Box], Box]:
    """Room for them across the top of the box, two by two if it is tall, and what is left."""
    down = 2 if box.is_tall else 1
    tiles, rest = box.rows(down * (74 + gap) - gap, None, gap=gap)
    return tiles.grid(4 // down, down, gap=gap), rest


def draw_tile(
    canvas: Canvas, box: Box, name: str, figure: str, detail: str, colour: Colour = theme.CREAM
) -> None:
    canvas.plate(box, theme.PANEL, 12, border=theme.DULL_BRASS)
    top, bottom = box.inset(15, 8).rows(20, None)
    canvas.caption(name, top)
    taken = canvas.heading(figure, bottom, 30, colour)
    canvas.text(detail, bottom.columns(taken.w + 10, None)[1].move(0, 4), 15, theme.MUTED)
