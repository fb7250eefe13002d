"""The bars of a table in play. They change only between hands, so as to give no result away."""

from game.rules.setup import Betting
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scenes.play import notices
from game.ui.scenes.play.flow import Flow
from game.ui.table import bars, words
from game.ui.table.layout import TOP_BAR


class Surround:
    def __init__(self, app: App, flow: Flow) -> None:
        self._app, self._flow = app, flow
        self._table = flow.sitting.room.table
        self._trouble: str | None = None
        self.warming_up = ""
        self.refresh()

    @property
    def bar(self) -> bars.BottomBar:
        big_bet = self._table.betting is not Betting.FIXED_LIMIT
        return bars.BottomBar.of(self._app.canvas.area, with_sizing=big_bet)

    def refresh(self) -> None:
        room = self._flow.sitting.room
        self._notice = notices.notice(room)
        self._figure = notices.figure(room)
        self.style_letters = notices.style_letters(room)

    def update(self) -> bool:
        """True if it looks different."""
        before, warmup = (self._table, self.warming_up), self._app.warmup
        if self._table is not self._flow.sitting.room.table:
            self._table = self._flow.sitting.room.table
            self.refresh()
            self._app.repaint()
        if (trouble := self._app.database.trouble) and trouble != self._trouble:
            self._trouble = trouble
            self._app.toast(trouble)
        self.warming_up = ""
        if warmup and not warmup.ready_to_play and self._flow.is_waiting_for_the_house:
            self.warming_up = f"The regulars are warming up: {words.percent(warmup.play_fraction)}"
        return before != (self._table, self.warming_up)

    def paint(self, canvas: Canvas) -> None:
        bars.paint_bars(canvas, self._table.title)

    def draw(self, canvas: Canvas, *, with_figure: bool) -> None:
        status = notices.status(self._flow.playback.picture, self._table)
        bars.draw_top_bar(canvas, self._table.title, status, self._notice)
        if seal := self._flow.sitting.seal:
            canvas.text(f"Deck {seal.short}", (12, TOP_BAR + 15), 13, theme.MUTED)
        if with_figure and self._figure:
            caption, text = self._figure.caption, self._figure.text
            colour = {"Up": theme.GOOD, "Down": theme.BAD}.get(text.split()[0], theme.CREAM)
            bars.draw_figure(canvas, self.bar.side, caption, text, colour)
