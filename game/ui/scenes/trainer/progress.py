"""What you know, and how accuracy and speed have gone."""

from collections import Counter
from collections.abc import Iterable

from game.cards.group_file import shipped_groups
from game.cards.starting import STARTING_HANDS, StartingHand
from game.study.drills.memory import SLOW_SECONDS, Knowledge, knowledge
from game.study.drills.trainer import Trainer
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.trainer import groups_window
from game.ui.widgets.chart import Series, draw_chart
from game.ui.widgets.hand_grid import EMPTY, Cell, Cursor, HandGrid, lettering_on
from game.ui.widgets.panels import draw_tile
from game.ui.widgets.widget import Widget
from game.wording import percent_of

DAYS_SHOWN = 60
# Each has a sign as well as a colour.
_CELLS = {
    Knowledge.UNSEEN: Cell(EMPTY),
    Knowledge.MISSED: Cell((190, 48, 42), "×"),
    Knowledge.SHAKY: Cell((236, 176, 66), "?"),
    Knowledge.KNOWN: Cell((36, 128, 82), "+"),
    Knowledge.MASTERED: Cell((126, 217, 150), "++"),
}


class ProgressScene(Page):
    title = "Trainer"
    subtitle = "Your progress"

    def __init__(self, app: App, trainer: Trainer) -> None:
        super().__init__(app)
        self.trainer = trainer
        self.memories = trainer.memories()
        self.known = {hand: knowledge(self.memories.get(hand)) for hand in STARTING_HANDS}
        self.cursor = Cursor()

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, Trainer(app.database, shipped_groups()))

    def _layout(self) -> list[Box]:
        left, panel = self.body.pair(*groups_window.SIZE, gap=18)
        parts = panel.inset(18, 12).rows(34, None, 52, gap=10)
        return [*left.rows(74, None, None, gap=14), panel, *parts]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        tiles, accuracy, speed, panel, title, _, legend = self._layout()
        self._paint_tiles(canvas, tiles)
        days = self.trainer.log.practice(DAYS_SHOWN)
        labels = [f"{practice.day.day} {practice.day:%b}" for practice in days]
        shares = Series([100 * day.right / day.answers for day in days], theme.GOOD)
        seconds = Series([day.mean_seconds for day in days], theme.BRASS)
        for box, name, series, unit, top in (
            (accuracy, "Right at first sight, day by day", shares, "{:g}%", 100),
            (speed, "Seconds an answer, day by day", seconds, "{:g} s", SLOW_SECONDS),
        ):
            canvas.panel(box)
            caption, plot = box.inset(18, 12).rows(26, None, gap=8)
            canvas.caption(name, caption)
            invitation = "Play a drill, and it shows here."
            draw_chart(canvas, plot, [series], labels, unit.format, invitation, top)
        canvas.panel(panel, theme.BRASS)
        canvas.heading("What you know", title, 22)
        self._paint_legend(canvas, legend)

    def widgets(self) -> Iterable[Widget]:
        grid = self._layout()[-2]
        yield HandGrid(grid, "Hands", lambda h: _CELLS[self.known[h]], self.cursor, tip=self._tip)
        yield from super().widgets()

    def _tip(self, hand: StartingHand) -> str:
        text = f"{hand}: {self.known[hand].name.lower()}"
        if memory := self.memories.get(hand):
            days = (memory.due - self.trainer.today()).days
            text += ", due " + (
                "now" if days < 1 else "tomorrow" if days == 1 else f"in {days} days"
            )
        return text

    def _paint_tiles(self, canvas: Canvas, row: Box) -> None:
        streak, due, total = row.grid(3, gap=12)
        days, (answers, right) = self.trainer.streak_of_days(), self.trainer.log.totals()
        draw_tile(canvas, streak, "Streak", str(days), "day" if days == 1 else "days in a row")
        draw_tile(canvas, due, "Due", str(len(self.trainer.due())), "for Weak spots")
        share = f"with {percent_of(right, answers)} right" if answers else "so far"
        draw_tile(canvas, total, "All answers", f"{answers:,}", share)

    def _paint_legend(self, canvas: Canvas, row: Box) -> None:
        counts = Counter(self.known.values())
        for box, (level, cell) in zip(row.grid(len(_CELLS), gap=6), _CELLS.items(), strict=True):
            canvas.plate(box, cell.colour, 8)
            count, name = box.inset(4).rows(None, 18)
            ink = lettering_on(cell.colour)
            canvas.heading(str(counts[level]), count, 20, ink, "centre")
            words = f"{cell.figure} {level.name.capitalize()}".strip()
            canvas.text(words, name, 13, ink, Face.BOLD, "centre")
