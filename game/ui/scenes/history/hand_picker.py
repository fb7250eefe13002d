"""Choosing starting hands on the grid."""

from collections.abc import Callable, Iterable

from game.cards.starting import StartingHand
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.button import Button, close_link
from game.ui.widgets.hand_grid import EMPTY, Cell, Cursor, HandGrid
from game.ui.widgets.widget import Widget
from game.wording import counted


class HandPicker(Scene):
    """Done hands them back, and Esc leaves things as they were."""

    overlay = True
    first_focus = "Starting hands"

    def __init__(
        self, app: App, hands: Iterable[StartingHand], use: Callable[[set[StartingHand]], object]
    ) -> None:
        super().__init__(app)
        self._hands, self._use = set(hands), use
        self._cursor, self._is_adding = Cursor(), True

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, ("AA", "KK", "AKs"), lambda _hands: None)

    def _layout(self) -> list[Box]:
        panel = self.area.centred(600, 680)
        title, grid, foot = panel.inset(24, 18).rows(36, None, 48, gap=12)
        return [panel, title, grid, *foot.columns(None, 130, 170, gap=12)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading("Pick starting hands", title, 26)

    def draw(self, canvas: Canvas) -> None:
        note = counted(len(self._hands), "hand") if self._hands else "Click or drag"
        canvas.text(note, self._layout()[3], 16, theme.MUTED)

    def widgets(self) -> Iterable[Widget]:
        _, title, grid, _, clear, done = self._layout()
        yield HandGrid(grid, "Starting hands", self._cell, self._cursor, on_paint=self._paint)
        yield Button(clear, "Clear", self._hands.clear, key="X", enabled=bool(self._hands))
        yield Button(done, "Done", self._finish, default=True)
        yield close_link(title, self.back)

    def _cell(self, hand: StartingHand) -> Cell:
        return Cell(theme.BRASS if hand in self._hands else EMPTY)

    def _paint(self, hand: StartingHand, begins_a_stroke: bool) -> None:
        if begins_a_stroke:
            self._is_adding = hand not in self._hands
        (self._hands.add if self._is_adding else self._hands.discard)(hand)

    def _finish(self) -> None:
        self.app.pop()
        self._use(self._hands)
