"""The spot trainer's first page: the ready-made sets, a spot of your choosing, and your misses."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from game.cards.card import Cards, parse_cards
from game.strategy.position import Position
from game.study.spots.practice import SET_LENGTH, SpotPractice
from game.study.spots.topics import PREFLOP, SPOT_SETS, SpotTopic, Story, stories_on
from game.ui.actions import DIGITS, Action, numbered
from game.ui.app import App
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Column, Grid, Node, Row, Ruler, Spacer
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scenes.spots.drill import SpotCourse, SpotDrill, drill_misses
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice
from game.ui.widgets.labels import Caption, Heading
from game.ui.widgets.panels import Panel
from game.ui.widgets.widget import draw_key_cap, focus_ring

_GREEN, _BLUE = ((34, 128, 80), (16, 80, 50)), ((44, 96, 156), (22, 54, 100))
_RED = ((158, 48, 44), (96, 24, 26))
_EMBLEMS = {
    "opens": ("As Js", _GREEN),
    "blinds": ("9h 7h", _GREEN),
    "3-bets": ("Qc Qd", _GREEN),
    "push-fold": ("Ah 8c", _RED),
    "bubble": ("Kd Js", _RED),
    "c-bets": ("Kh 9d 4c", _BLUE),
    "facing-c-bets": ("Js Ts 6d", _BLUE),
    "turns": ("Qh 8s 3d Ac", _BLUE),
    "rivers": ("Kc 9h 5h 2s 7h", _BLUE),
}
_STREETS = dict(enumerate(("Pre-flop", "Flop", "Turn", "River")))


class SpotTrainer(Page):
    title = "Spot trainer"
    subtitle = f"No-limit Hold’em · {SET_LENGTH} decisions a set, scored in EV lost"
    key_words = dict.fromkeys(DIGITS, "A ready-made set")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._street, self._story, self._depth = PREFLOP, Story.FOLDED_TO_YOU, 100
        self._seat: Position | None = None

    def on_show(self) -> None:
        practice = SpotPractice(self.app.database)
        self._best, self._due = practice.log.best_sets(), len(practice.due())

    def catch_up(self) -> None:
        """Each choice is kept to what the one above it allows."""
        if self._story not in (stories := stories_on(self._street)):
            self._story = stories[0]
        self._depth = min(self._story.depths, key=lambda depth: abs(depth - self._depth))
        self._seats = SpotTopic(self._story, self._street, (self._depth,)).your_seats
        if self._seat not in self._seats:
            self._seat = None

    def body(self) -> Node:
        sets = Grid(*self._sets(), across=3, width=0, grow=1)
        misses = Button(
            "Your misses",
            lambda: self.app.push(drill_misses(self.app)),
            action=Action.MISSED_SPOTS,
            detail=f"{self._due:,} due" if self._due else "None is due today",
            enabled=self._due > 0,
            tone=Tone.GREEN,
            size=TextSize.HEADING,
            height=72,
        )
        return Row(sets, Column(self._own(), misses, width=430), gap=Gap.L, wrap=True)

    def _sets(self) -> Iterator[Node]:
        for number, (key, each) in enumerate(SPOT_SETS.items(), 1):
            cards, felt = _EMBLEMS[key]
            yield SetCard(
                each.title,
                partial(self.app.open, Route.DRILL_SET, key),
                action=numbered(number),
                detail=each.about,
                cards=parse_cards(cards),
                felt=felt,
                best=self._best.get(key),
            )

    def _own(self) -> Node:
        def choice(
            label: str, name: str, options: dict[Any, str], action: Action, lines: int = 1
        ) -> Node:
            chosen, change = getattr(self, name), partial(setattr, self, name)
            return Column(
                Caption(label),
                Choice(label, options, chosen, change, action=action, lines=lines),
                gap=Gap.XS,
            )

        stories = {story: story.capitalize() for story in stories_on(self._street)}
        seats = {None: "Any"} | {seat: seat.value for seat in self._seats}
        depths = {depth: str(depth) for depth in self._story.depths}
        return Panel(
            Heading("A spot of your choosing"),
            choice("Street", "_street", _STREETS, Action.SPOT_STREET),
            choice(
                "What has happened", "_story", stories, Action.SPOT_STORY, (len(stories) + 1) // 2
            ),
            choice("Your seat", "_seat", seats, Action.SPOT_SEAT),
            choice("Big blinds deep", "_depth", depths, Action.SPOT_DEPTH),
            Spacer(),
            Button("Deal", self._deal, default=True, size=TextSize.HEADING),
            pad=Gap.L,
            grow=1,
        )

    def _deal(self) -> None:
        seats = (self._seat,) if self._seat else ()
        topic = SpotTopic(self._story, self._street, (self._depth,), seats)
        course = SpotCourse.of(self.app, "own", self._story.capitalize(), (topic,))
        self.app.push(SpotDrill(self.app, course))

    def report(self) -> dict[str, object]:
        return {"due": self._due}


@dataclass(eq=False)
class SetCard(Button):
    _: KW_ONLY
    cards: Cards
    felt: theme.Fill
    best: float | None  # the least EV lost

    stretches = True

    def content_width(self, ruler: Ruler) -> float:
        return 0

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 180

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        is_lit = state.hovered or state.focused
        box = self.box.move(0, -3 * max(state.lift, state.focused) * (1 - state.sunk))
        if is_lit:
            canvas.glow(box, radius=14, blur=16)
        canvas.panel(box, theme.BRASS if is_lit else theme.DULL_BRASS)
        felt, _, name, about = box.inset(Gap.S).rows(None, 6, 28, 22)
        canvas.plate(felt, self.felt, 9)
        height = min(felt.h - 44, 96 if len(self.cards) == 2 else 68)
        cards = felt.centred(felt.w - 2 * Gap.M, height).move(0, -Gap.XS)
        draw_cards(canvas, self.cards, cards, fan=12 if len(self.cards) == 2 else 0)
        if self.best is not None:
            pill = Box.around((felt.centerx, felt.bottom - 8), 150, 22)
            canvas.plate(pill, theme.GOLD, 11)
            words = f"Best: {self.best:.2f} bb lost"
            canvas.text(words, pill.inset(6, 0), TextSize.CAPTION, theme.INK, Face.BOLD, "centre")
        name = name.inset(Gap.XS, 0)
        name.w -= draw_key_cap(canvas, self.key, name.midright, "right").w + Gap.XS
        canvas.heading(self.label, name, TextSize.HEADING)
        canvas.text(self.detail, about.inset(Gap.XS, 0), TextSize.SMALL, theme.MUTED)
        if state.focused:
            focus_ring(canvas, box, 14)
