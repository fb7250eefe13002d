"""Esc at a table or in a drill."""

from collections.abc import Callable, Iterable

from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.scene import Scene
from game.ui.scenes.settings.scene import SettingsScene
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

ROW, GAP, HEAD = 52, 11, 76


class Pause(Scene):
    """Pauses the scene on top. It closes itself before it calls `on_leave` or `on_setup`."""

    overlay = True

    def __init__(
        self,
        app: App,
        on_leave: Callable[[], object],
        note: str = "",
        on_setup: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.paused = app.scene
        self.on_leave, self.on_setup, self.note = on_leave, on_setup, note
        if app.database.trouble:
            self.note = "Your play could not be saved."

    @classmethod
    def sample(cls, app: App) -> Scene:
        app.push(Scene(app))
        return cls(app, app.pop)

    def _layout(self) -> list[Box]:
        rows = 6 if self.on_setup else 5
        inside = self.area.centred(360, HEAD + rows * (ROW + GAP))
        return [inside.inset(-26), *inside.rows(HEAD, *[ROW] * rows, gap=GAP)]

    def paint(self, canvas: Canvas) -> None:
        panel, head, *_ = self._layout()
        title, note = head.rows(36, None) if self.note else head.rows(None, 0)
        canvas.panel(panel, theme.BRASS)
        canvas.heading("Paused", title, 32, align="centre")
        canvas.paragraph(self.note, note.move(0, 4), 15, theme.MUTED, align="centre")

    def widgets(self) -> Iterable[Widget]:
        app, rows = self.app, iter(self._layout()[2:])
        yield Button(next(rows), "Resume", self.back, default=True, also=("R",))
        if on_setup := self.on_setup:
            yield Button(next(rows), "Table setup", lambda: self._close_and(on_setup), key="T")
        yield Button(next(rows), "Settings", lambda: app.push(SettingsScene(app)), key="S")
        yield Button(next(rows), "Help", self.show_help, key="F1", also=("H",))
        yield Button(next(rows), "Leave", lambda: self._close_and(self.on_leave), key="L")
        yield Button(next(rows), "Quit", app.quit, key="Q", tone=Tone.RED)

    def show_help(self) -> None:
        self.paused.show_help()

    def _close_and(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()
