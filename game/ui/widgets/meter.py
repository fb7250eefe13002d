"""A bar that is filled so far."""

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Fill


def draw_meter(
    canvas: Canvas, track: Box, share: float, fill: Fill = theme.GOLD, radius: float = 7
) -> None:
    canvas.plate(track, theme.TRACK, radius)
    fill_meter(canvas, track, share, fill, radius)


def fill_meter(canvas: Canvas, track: Box, share: float, fill: Fill, radius: float = 7) -> None:
    """Cut from one whole plate, so that a moving meter makes no new sprites."""
    if share > 0:
        with canvas.clipped(track.move_to(w=track.w * share)):
            canvas.plate(track, fill, radius)
