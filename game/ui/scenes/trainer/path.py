"""The path through the groups: its steps and their medals, beside the lesson of the chosen one."""

from dataclasses import KW_ONLY, dataclass
from functools import partial
from math import ceil

from game.cards.group_file import shipped_groups
from game.cards.groups import Group, Groups
from game.cards.starting import COMBOS_OF, STARTING_HANDS, StartingHand
from game.study.drills.drill import Mode
from game.study.drills.path import QUIZ_SECONDS, PathStep
from game.study.drills.trainer import Trainer
from game.study.medals import Medal
from game.study.plan import group_name
from game.ui.actions import numbered
from game.ui.app import App
from game.ui.art import emblems
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Column, Node, Row, Ruler
from game.ui.page import Page
from game.ui.scene import Scene
from game.ui.scenes.trainer.drill import DrillScene
from game.ui.scenes.trainer.groups_window import (
    GRID_HEIGHT,
    WINDOW_WIDTH,
    definition_text,
)
from game.ui.widgets.buttons import Button, raised
from game.ui.widgets.hand_grid import Cell, GridPicture, group_cell, key_colour, lettering_on
from game.ui.widgets.labels import Heading, Paragraph
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.widget import draw_key_cap, focus_ring

_EXAMPLES, _LEAST_CARD = 6, 36
_HOW_TO_READ = "Suited (s) is above the diagonal, offsuit (o) below. A(K-T) is AK, AQ, AJ and AT."


class PathScene(Page):
    title = "The path"
    subtitle = "Learn two groups, pass their quiz, and open the next"

    def __init__(self, app: App, trainer: Trainer) -> None:
        super().__init__(app)
        self.trainer = trainer
        self.medals = trainer.path()
        self.step = self._open_steps[-1]

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, Trainer(app.database, shipped_groups()))

    def on_show(self) -> None:
        were_open, self.medals = self._open_steps, self.trainer.path()
        if self._open_steps != were_open:
            self.step = self._open_steps[-1]

    @property
    def _open_steps(self) -> list[PathStep]:
        won = max((step.number for step, medal in self.medals.items() if medal), default=0)
        return [*self.medals][: won + 1]

    def body(self) -> Node:
        step = self.step
        bronze, silver, gold = step.medals
        terms = (
            f"{step.length} hands, {QUIZ_SECONDS} seconds each. "
            f"Bronze for {bronze} right, silver for {silver}, gold for all {gold}."
        )
        lesson = Column(
            *map(self._definition, step.taught),
            Paragraph(terms, TextSize.SMALL),
            Button("Take the quiz", self._quiz, default=True, size=TextSize.TITLE),
            width=0,
            grow=1,
        )
        grid = Panel(
            GridPicture(self._cell, [], height=GRID_HEIGHT, grow=1),
            Paragraph(_HOW_TO_READ, TextSize.CAPTION),
            pad=Gap.M,
            gap=Gap.S,
            width=WINDOW_WIDTH,
        )
        steps = Row(*map(self._stone, self.medals), gap=Gap.S, wrap=True)
        return Column(steps, Row(lesson, grid, gap=Gap.L, wrap=True, height=0, grow=1))

    def _stone(self, step: PathStep) -> Node:
        return _SteppingStone(
            step.name,
            partial(setattr, self, "step", step),
            action=numbered(step.number),
            enabled=step in self._open_steps,
            tone=Tone.BRASS if step == self.step else Tone.WALNUT,
            medal=self.medals[step],
            width=0,
            grow=1,
        )

    def _definition(self, group: Group) -> Node:
        colour = key_colour(group)
        name = Heading(group_name(group), TextSize.TITLE, lettering_on(colour))
        hands = Paragraph(definition_text(self.trainer.groups, group), colour=theme.CREAM)
        return Panel(
            Plate(name, fill=colour, pad=(Gap.M, Gap.XS)),
            hands,
            Drawing(partial(_draw_examples, self.trainer.groups, group), height=0, grow=1),
            pad=Gap.M,
            gap=Gap.S,
            height=0,
            grow=1,
        )

    def _cell(self, hand: StartingHand) -> Cell:
        """Only the hands of this lesson stand out."""
        groups, taught = self.trainer.groups, self.step.taught
        is_lit = self.step.is_whole_deck or groups.of(hand) in taught
        return group_cell(groups, hand, only=None if is_lit else taught[0])

    def _quiz(self) -> None:
        self.trainer.step = self.step
        self.app.push(DrillScene(self.app, self.trainer, Mode.PATH))

    def report(self) -> dict[str, object]:
        return {"step": self.step.number, "medals": [*self.medals.values()]}


def _draw_examples(groups: Groups, group: Group, canvas: Canvas, box: Box) -> None:
    """A few of its hands, from across its whole span."""
    hands = [hand for hand in STARTING_HANDS if groups.of(hand) == group]
    shown = hands[:: ceil(len(hands) / _EXAMPLES) or 1]
    for number, (hand, cell) in enumerate(zip(shown, box.grid(_EXAMPLES), strict=False)):
        cards = COMBOS_OF[hand][number % len(COMBOS_OF[hand])]
        if box.h >= _LEAST_CARD:
            draw_cards(canvas, cards[::-1], cell.centred(cell.w - Gap.M, min(box.h, 76)), fan=10)


@dataclass(eq=False)
class _SteppingStone(Button):
    _: KW_ONLY
    medal: Medal

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 56 if ruler.is_upright else 76

    def draw(self, canvas: Canvas) -> None:
        finish = (self.tone if self.tone and self.enabled else Tone.DISABLED).value
        face = raised(canvas, self.box, finish, self.state, 14).inset(Gap.S, Gap.XS)
        sign, words, key = face.columns(face.h, None, 32, gap=Gap.XS)
        size = canvas.px(sign.h * (0.9 if self.enabled else 0.55))
        picture = emblems.medal(self.medal, size) if self.enabled else emblems.padlock(size)
        canvas.blit(picture, sign.center, 1 if self.enabled else 0.45)
        canvas.heading(self.label, words, TextSize.HEADING, finish.text)
        if self.enabled and self.key:
            draw_key_cap(canvas, self.key, key.center, colour=finish.text)
        if self.state.focused:
            focus_ring(canvas, self.box, 14)
