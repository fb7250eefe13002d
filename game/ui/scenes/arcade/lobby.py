"""The arcade's door: the rounds and their bosses, the high scores, and the ways to start."""

from functools import partial

from game.room.cast import Regular, regular_named
from game.study.arcade.records import ArcadeRecords
from game.study.arcade.rules import ArcadeRound, arcade_rules
from game.study.medals import Medal
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art import emblems, expressions
from game.ui.art.portraits import portrait
from game.ui.art.showbiz import gild
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.scenes.arcade.run import ArcadeTable
from game.ui.scenes.arcade.scores import TABLE_LENGTH, paint_arcade, score_panel
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Heading, Label
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing, Icon

_BULBS_APART = 30


class ArcadeLobby(Page):
    title = "Arcade"
    subtitle = "Scored on your decisions, and never on luck"
    back_label = "Menu"

    def __init__(self, app: App, seed: int | None = None) -> None:
        super().__init__(app)
        self.rules, self.records = arcade_rules(), ArcadeRecords(app.database, seed)

    @property
    def music(self) -> str:
        return "casino"

    def on_show(self) -> None:
        log = self.records.log
        self._scores, self._daily = log.high_scores(TABLE_LENGTH), log.daily(self.records.today())

    def paint(self, canvas: Canvas) -> None:
        paint_arcade(canvas, self.box_of("marquee").center)

    def body(self) -> Node:
        rules, daily = self.rules, self._daily
        rounds = (Drawing(partial(_draw_round, each), height=124) for each in rules.rounds)
        starts = Row(
            Button("Start a run", self._start, default=True, size=TextSize.DISPLAY, grow=3),
            Button(
                "Daily run",
                partial(self._start, is_daily=True),
                action=Action.DAILY_RUN,
                detail=f"Today: {daily.score:,}. Again, unranked"
                if daily
                else "One ranked go a day",
                tone=Tone.GREEN,
                size=TextSize.TITLE,
                width=0,
                height=82,
                grow=2,
            ),
        )
        left = Column(
            Drawing(self._draw_marquee, id="marquee", height=250, grow=not self.is_upright),
            Heading(
                f"{rules.lives} lives. Beat the clock, build a combo, and topple each boss.",
                align="centre",
            ),
            Panel(Grid(*rounds, across=len(rules.rounds), gap=2), pad=(Gap.S, Gap.M)),
            starts,
            gap=Gap.L,
            width=0,
            grow=not self.is_upright,
        )
        medals = (
            Row(
                Icon(partial(emblems.medal, Medal(rank)), 34),
                Label(f"{score:,}", TextSize.SMALL),
                gap=Gap.XS,
            )
            for rank, score in enumerate(rules.medals, 1)
        )
        scores = score_panel(self._scores, Grid(*medals, across=3), grow=self.is_upright)
        return Row(left, scores, gap=Gap.XL, wrap=True)

    def _draw_marquee(self, canvas: Canvas, box: Box) -> None:
        sign = box.centred(min(box.w - Gap.XL, 640), 220)
        canvas.glow(sign, (255, 70, 150), 44, blur=34, opacity=0.8)
        canvas.plate(sign, theme.GOLD, 44)
        canvas.plate(sign.inset(4), ((150, 30, 44), (84, 14, 28)), 40)
        inside = sign.inset(30)
        canvas.plate(inside, ((58, 18, 78), (22, 10, 40)), 22, border=theme.BRASS, border_width=2.5)
        track = sign.inset(17)
        across = int(track.w - 40) // _BULBS_APART
        bulbs = [
            *(
                (c.centerx, y)
                for c in track.inset(14, 0).grid(across)
                for y in (track.y, track.bottom)
            ),
            *(
                (x, c.centery)
                for c in track.inset(0, 14).grid(1, 5)
                for x in (track.x, track.right)
            ),
        ]
        for at in bulbs:
            canvas.glow(Box.around(at, 11, 11), theme.PALE_GOLD, 6, blur=8, opacity=1)
            canvas.plate(Box.around(at, 11, 11), (255, 248, 214), 6)
        gild(canvas, "Arcade", inside.inset(70, 0), 132, Face.LOGO)
        for x in inside.left + 52, inside.right - 52:
            canvas.blit(emblems.star(canvas.px(52)), (x, inside.centery))

    def _start(self, *, is_daily: bool = False) -> None:
        self.app.push(ArcadeTable(self.app, self.records, is_daily=is_daily))


def _draw_round(each: ArcadeRound, canvas: Canvas, box: Box) -> None:
    face, name = box.rows(None, 40, gap=Gap.XS)
    boss = regular_named(each.boss) or Regular(each.boss)
    size = canvas.px(min(face.size))
    canvas.blit(portrait(boss.face, size, expression=expressions.CONFIDENT), face.center)
    canvas.paragraph(
        each.name, name.inset(Gap.XS, 0), TextSize.SMALL, theme.CREAM, Face.BOLD, "centre"
    )
