"""The guide: chapters down the side, and one illustrated page at a time."""

from collections.abc import Callable, Iterable
from functools import partial

from game.cards.ranking import Ranking
from game.study.guide import GuidePage, chapters
from game.ui import doors
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.page import Page
from game.ui.scenes.guide.charts import draw_groups, draw_plan
from game.ui.scenes.guide.figures import draw_figures, draw_points
from game.ui.scenes.guide.hand_ranks import draw_hand_ranks
from game.ui.scenes.guide.ranking import RankingScene
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_CHARTS: dict[str, Callable[[Canvas, Box], None]] = {
    "hand-ranks": partial(draw_hand_ranks, ranking=Ranking.HIGH),
    "groups": draw_groups,
    "plan": draw_plan,
}


class Guide(Page):
    title = "Guide"
    subtitle = "How to play limit Hold’em, and how to win at it"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.pages = [(chapter, page) for chapter in chapters() for page in chapter.pages]
        self.place = 0

    def _layout(self) -> list[Box]:
        """The chapters, and the page's panel with its title, its turning buttons and its body."""
        if self.is_upright:
            side, panel = self.body.rows(226, None, gap=16)
            title, body, turning = panel.inset(26, 18).rows(40, None, 44, gap=12)
            return [side, panel, title, turning, body]
        side, panel = self.body.columns(236, None, gap=16)
        head, body = panel.inset(26, 18).rows(40, None, gap=8)
        return [side, panel, *head.columns(None, 400, gap=12), body]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        side, panel, title, turning, body = self._layout()
        _, page = self.pages[self.place]
        canvas.panel(side)
        canvas.panel(panel)
        count, _ = turning.columns(None, 322)
        canvas.heading(page.title, title, 28)
        canvas.text(f"{self.place + 1} of {len(self.pages)}", count, 15, theme.MUTED, align="right")
        draw_page(canvas, body, page)

    def widgets(self) -> Iterable[Widget]:
        side, _, _, turning, _ = self._layout()
        if self.is_upright:
            *rows, _, teach, ranking = side.inset(14).grid(3, 4, gap=7)
        else:
            *rows, _, teach, ranking = side.inset(14).rows(
                *[44] * len(chapters()), None, 44, 44, gap=7
            )
        open_chapter, _ = self.pages[self.place]
        for number, (chapter, row) in enumerate(zip(chapters(), rows, strict=True), 1):
            turn = partial(self._turn_to, self.pages.index((chapter, chapter.pages[0])))
            tone = Tone.BRASS if chapter is open_chapter else Tone.WALNUT
            yield Button(row, chapter.title, turn, key=str(number), tone=tone, size=16, spread=True)
        app, green = self.app, partial(Button, tone=Tone.GREEN, size=16, spread=True)
        if app.scenes.index(self) <= 1:  # the lessons end at a table, so not from within a game
            yield green(teach, "Teach me", partial(doors.lessons, app), key="L")
        yield green(ranking, "All 169 hands", lambda: app.push(RankingScene(app)), key="A")
        _, earlier, later = turning.columns(None, 170, 130, gap=10)
        yield Button(
            earlier,
            "Previous",
            partial(self._turn_to, self.place - 1),
            key="PgUp",
            also=("Left",),
            enabled=self.place > 0,
        )
        yield Button(
            later,
            "Next",
            partial(self._turn_to, self.place + 1),
            also=("Right", "PgDn"),
            default=True,
            enabled=self.place < len(self.pages) - 1,
        )
        yield from super().widgets()

    def help_keys(self) -> list[tuple[str, str]]:
        return [
            ("Enter Right PgDn", "The next page"),
            ("Left PgUp", "The page before"),
            (f"1–{len(chapters())}", "A chapter"),
            ("A", "All 169 starting hands, ranked"),
        ]

    def _turn_to(self, place: int) -> None:
        self.place = place
        self.app.repaint()


def draw_page(canvas: Canvas, box: Box, page: GuidePage) -> None:
    lead_height = canvas.type.paragraph_height(page.lead, box.w, 18) + 14 if page.lead else 0
    if box.is_tall:
        points_height = 108 * len(page.points)
    else:
        points_height = (104 if page.chart else 164) if page.points else 0
    lead, picture, points = box.rows(lead_height, None, points_height)
    canvas.paragraph(page.lead, lead, 18)
    if page.chart:
        _CHARTS[page.chart](canvas, picture)
    else:
        draw_figures(canvas, picture.inset(0, 6), page.figures)
    if page.points:
        draw_points(canvas, points.rows(18, None)[1], page.points, stacked=box.is_tall)
