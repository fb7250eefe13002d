"""The one drawing of a table, for play, lessons and replays alike."""

from itertools import chain

from game.ui.art import furniture
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.table.hands import cards
from game.ui.table.layout import Layout
from game.ui.table.middle import middle
from game.ui.table.scenery import Scenery
from game.ui.table.seats import seats
from game.ui.table.stage import Arrangement, Stage


class TableView:
    def __init__(self) -> None:
        self._stage = Stage()

    def show(self, scenery: Scenery, now: float, seconds: float = 0, travel: bool = True) -> None:
        """Move everything to where the scenery has it, taking this long."""
        self._stage.arrange(arrangement(scenery), now, seconds, travel)

    def is_moving(self, now: float) -> bool:
        return now < self._stage.settles_at

    def draw(self, canvas: Canvas, now: float) -> None:
        self._stage.draw(canvas, now)


def arrangement(scenery: Scenery) -> Arrangement:
    return dict(chain(seats(scenery), cards(scenery), middle(scenery)))


def paint_table(canvas: Canvas, layout: Layout, felt: str) -> None:
    """The room's floor and the empty table."""
    canvas.surface.blit(furniture.backdrop(canvas.surface.size))
    rail = Box(layout.table)
    radius = min(rail.h / 2, 215 if layout.in_rows else 280) * canvas.scale
    line = None if layout.in_rows else 62 * canvas.scale
    furniture.draw_table(canvas.surface, canvas.pixels(rail), radius, felt, canvas.px(29), line)
