"""Where the seats lie, for any game, any number of chairs and any shape of window."""

from dataclasses import replace

from game.rules.setup import Seat
from game.rules.variants import Variant
from game.ui.drawing.box import Box
from game.ui.table.layout import TableLayout
from game.ui.table.seating.fans import fan_layout
from game.ui.table.seating.paper import Projection
from game.ui.table.seating.rows import row_layout


def seat_layout(variant: Variant, chairs: int, home: Seat, room: Box) -> TableLayout:
    """The table seen from the chair `home`, in this part of the window."""
    project = Projection.onto(room)
    if variant.has_up_cards:
        layout = row_layout(chairs, project)
    else:
        layout = fan_layout(chairs, variant.hand_size, project)
    places = tuple(layout.places[(seat - home) % chairs] for seat in range(chairs))
    return replace(layout, home=home, places=places)
