"""The seating plan for any game, any number of chairs and any shape of window."""

from dataclasses import replace

from game.rules.setup import Seat
from game.rules.variants import Variant
from game.ui.drawing.box import Box
from game.ui.table.fan_plan import plan_fans
from game.ui.table.layout import Layout
from game.ui.table.plot import Plot
from game.ui.table.row_plan import plan_rows


def lay_out(variant: Variant, chairs: int, home: Seat, size: tuple[float, float]) -> Layout:
    """The table seen from the chair `home`, in a window of this size in design units."""
    plot = Plot.for_window(Box((0, 0), size))
    if variant.has_up_cards:
        layout = plan_rows(chairs, plot)
    else:
        layout = plan_fans(chairs, variant.hand_size, plot)
    places = tuple(layout.places[(seat - home) % chairs] for seat in range(chairs))
    return replace(layout, home=home, places=places)
