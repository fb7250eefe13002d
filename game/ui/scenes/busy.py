"""Over a scene while slow work is done, with a button to stop it."""

import math
from collections.abc import Iterable

from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.button import Button
from game.ui.widgets.meter import draw_meter
from game.ui.widgets.widget import Widget

_SHUTTLE = 90


class Busy(Scene):
    overlay = True
    title = "One moment"

    @property
    def fraction(self) -> float | None:
        """How much is done; None if that cannot be known."""
        return None

    def _layout(self) -> list[Box]:
        inside = self.area.centred(440, 150)
        return [inside.inset(-30), *inside.rows(36, 14, None, 48, gap=16)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading(self.title, title, 26)

    def draw(self, canvas: Canvas) -> None:
        track, fraction = self._layout()[2], self.fraction
        draw_meter(canvas, track, fraction or 0)
        if fraction is None:
            swing = 0.5 if canvas.display.reduce_motion else (1 - math.cos(3 * self.now)) / 2
            canvas.plate(track.columns(swing * (track.w - _SHUTTLE), _SHUTTLE)[1], theme.GOLD, 7)

    def widgets(self) -> Iterable[Widget]:
        yield Button(self._layout()[-1].columns(None, 180)[1], "Stop", self.back, key="Esc")
