"""What the lists share: the bar down their right side, and the keys that move through them."""

from dataclasses import dataclass

from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas

HEAD, BAR = 32, 16  # the height of a list's titles, and the width of its bar
_SHORTEST_THUMB = 24


@dataclass(frozen=True, slots=True)
class ScrollBar:
    listing: Box  # the whole list, with its titles
    count: int
    room: int  # rows in sight

    @property
    def track(self) -> Box:
        return self.listing.rows(HEAD, None)[1].columns(None, BAR)[1]

    @property
    def steps(self) -> dict[str, int]:
        """How many rows each key moves."""
        page, whole = self.room, self.count
        return {"Up": -1, "Down": 1, "PgUp": -page, "PgDn": page, "Home": -whole, "End": whole}

    def top_for(self, pointer: Point) -> int:
        """The first row in sight, when the thumb is held there."""
        return round((pointer[1] - self.track.y) / self.track.h * self.count - self.room / 2)

    def draw(self, canvas: Canvas, top: int) -> None:
        if self.count > self.room:
            groove = self.track.inset(4, 3).move(1, 0)
            each = groove.h / self.count
            thumb = groove.move_to(
                y=groove.y + top * each, h=max(_SHORTEST_THUMB, self.room * each)
            )
            canvas.plate(groove, theme.WELL, 4)
            canvas.plate(thumb.clamp(groove), theme.FAINT, 4)
