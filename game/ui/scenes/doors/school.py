"""The School: every way to study, behind one door."""

from functools import partial

from game.cards.card import parse_cards
from game.study.drills.trainer import standing
from game.ui.actions import Action
from game.ui.art.expressions import THINKING
from game.ui.art.portraits import portrait
from game.ui.art.props import draw_cards, draw_felt
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Fill, Gap
from game.ui.layout import Column, Grid, Node
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scenes.doors import door
from game.ui.scenes.doors.door import Door, Painter
from game.ui.widgets.pictures import VerdictSign


class School(Page):
    title = "School"
    subtitle = "Learn it, drill it, look it up"
    back_label = "Menu"

    def on_show(self) -> None:
        self._trainer_text = standing(self.app.database)

    def body(self) -> Node:
        to = self._door
        practice = (
            to("Teach me", Route.LESSONS, Action.LESSONS, door.GREEN, door.teacher("mae"))(
                detail="Never played? Three hands, step by step"
            ),
            to("Trainer", Route.TRAINER, Action.TRAINER, door.BLUE, door.cards_and_chips("As Ks"))(
                detail=self._trainer_text, default=True
            ),
            to("Spots", Route.SPOTS, Action.SPOTS, door.PINK, _draw_a_flop)(
                detail="No-limit decisions, graded as you go"
            ),
            to("Mistakes", Route.MISTAKES, Action.MISTAKE_DRILLS, door.BRICK, _draw_verdicts)(
                detail="Meet your own again, and get them right"
            ),
        )
        reference = (
            to("Guide", Route.GUIDE, Action.GUIDE, door.AMBER, _draw_a_book)(
                detail="The ideas behind good play, in short chapters"
            ),
            to("Strategy", Route.STRATEGY, Action.STRATEGY, door.PLUM, _draw_a_range)(
                detail="What every hand does, in any no-limit spot"
            ),
            to("Advisor", Route.ADVISOR, Action.ADVISOR, door.TEAL, _draw_the_odds)(
                detail="Ask about a hand: ranges, odds and equity"
            ),
        )
        shelves = (
            Grid(*doors, across=len(doors), gap=Gap.L, wrap=True, grow=1)
            for doors in (practice, reference)
        )
        return Column(*shelves, gap=Gap.L)

    def _door(
        self, label: str, route: Route, action: Action, ground: Fill, picture: Painter
    ) -> partial[Door]:
        enter = partial(self.app.open, route)
        return partial(Door, label, enter, action=action, ground=ground, picture=picture, lines=2)


def _draw_a_flop(canvas: Canvas, box: Box) -> None:
    felt = box.centred(min(250, box.w - 2 * Gap.M), 140)
    draw_felt(canvas, felt, 70, rail=9)
    draw_cards(canvas, parse_cards("Qh 9s 4h"), felt.centred(felt.w - 40, 76))


def _draw_verdicts(canvas: Canvas, box: Box) -> None:
    draw_cards(canvas, parse_cards("7d 2c"), box.centred(box.w, 104).move(0, -6), fan=13)
    for side, sign, tone in (
        (-1, VerdictSign.CROSS, theme.Tone.RED),
        (1, VerdictSign.TICK, theme.Tone.GREEN),
    ):
        badge = box.centred(54, 54).move(76 * side, 40)
        canvas.plate(badge, tone.value.fill, 27, border=theme.CREAM, border_width=3)
        sign.draw(canvas, badge, theme.CREAM)


def _draw_a_book(canvas: Canvas, box: Box) -> None:
    book = box.centred(min(250, box.w - 2 * Gap.M), 150)
    canvas.shadow(book)
    canvas.plate(book, door.BRICK, 8)
    left, right = book.inset(7).grid(2, gap=2)
    for page in left, right:
        canvas.plate(page, theme.PAPER, 5)
    draw_cards(canvas, parse_cards("Ah Ad"), left.centred(left.w, 72), fan=10)
    for line in right.inset(Gap.M, Gap.L).grid(1, 7, gap=11):
        canvas.plate(line, theme.FAINT, 2)


def _draw_a_range(canvas: Canvas, box: Box) -> None:
    door.draw_hand_grid(canvas, box.inset(Gap.L), across=9)


def _draw_the_odds(canvas: Canvas, box: Box) -> None:
    face, cards = box.centred(min(270, box.w - 2 * Gap.M), 110).move(0, -16).grid(2)
    canvas.blit(portrait("doc", canvas.px(face.w - 24), expression=THINKING), face.center)
    draw_cards(canvas, parse_cards("Js Ts"), cards.inset(0, 12), fan=12)
    canvas.meter(Box(face.x + 8, face.bottom + 16, 2 * face.w - 16, 16), 0.62, radius=8)
