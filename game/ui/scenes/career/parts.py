"""What the career's screens share: its figures, a goal's row, and a word from one of the cast."""

from collections.abc import Callable
from functools import partial

import pygame

from game.career import goals
from game.career.goals import GoalProgress
from game.career.road import Star, road
from game.career.slots import CareerSlot
from game.career.state import Career
from game.room.cast import YOUR_PORTRAIT, regular_named
from game.storage.cosmetics import Cosmetic, CosmeticKind
from game.ui.app import App
from game.ui.art import chips, emblems
from game.ui.art.expressions import PLEASED, REST, Expression
from game.ui.art.portraits import portrait
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing import theme
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row
from game.ui.scene import Scene
from game.ui.table.frame import pill
from game.ui.table.words import money
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.labels import Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Meter, Plate
from game.ui.widgets.pictures import Icon


def face_of(name: str) -> str:
    regular = regular_named(name)
    return regular.face if regular else name[:1]


def your_face(career: Career) -> str:
    return career.face or YOUR_PORTRAIT


def face_icon(name: str, size: float, expression: Expression = REST) -> Node:
    picture: Callable[[int], pygame.Surface] = partial(
        portrait, face_of(name), expression=expression
    )
    return Icon(picture, size)


def quoted(line: str, size: TextSize = TextSize.HEADING) -> Node:
    return Paragraph(f"“{line}”", size, theme.PALE_GOLD, face=Face.LOGO)


def figures_pill(career: Career) -> Node:
    """For a title bar."""
    return pill(
        Icon(partial(chips.stack, 25, 2), 26),
        CountingFigure("bankroll", career.worth, money, TextSize.BODY, theme.PALE_GOLD),
        Node(width=Gap.XS),
        Icon(emblems.star, 24),
        Label(f"{career.stars} of {road().stars}"),
        Node(width=Gap.XS),
        Heading(goals.career_rank(career).name, TextSize.BODY),
    )


def goal_row(goal: GoalProgress, *, is_next: bool = False, note: str = "") -> Node:
    colour = theme.GOOD if goal.is_done else theme.MUTED
    has_a_bar = not goal.is_done and goal.star is not Star.BOSS
    progress = Row(
        has_a_bar and Meter(goal.fraction, height=8, width=60, grow=1),
        Text(note or goal.note, TextSize.CAPTION, colour, face=Face.BOLD, grow=not has_a_bar),
        not goal.is_done and Label(f"+{money(goal.purse)}", TextSize.CAPTION, theme.BRASS),
        gap=Gap.S,
    )
    words = Column(Label(goal.text, TextSize.SMALL), progress, gap=0)
    sign = emblems.padlock if goal.is_locked else partial(emblems.star, is_won=goal.is_done)
    inside = Row(
        Anchor(Icon(sign, 22 if goal.is_locked else 32), width=32),
        Anchor(words, x="fill", grow=1, width=0),
        gap=Gap.S,
    )
    return Plate(inside, border=theme.BRASS if is_next else theme.TRACK, pad=(Gap.S, Gap.XS))


def equip(app: App, slot: CareerSlot, item: Cosmetic) -> None:
    """A career has a face of its own, which follows."""
    if item.kind is CosmeticKind.AVATAR:
        with slot.changing() as (career, _):
            career.face = item.style
    app.change_settings({item.setting: item.style})


def sample_slot(app: App) -> CareerSlot:
    """For the self-test, which has a scratch folder."""
    slot = CareerSlot(app.database, 1)
    if slot.is_empty:
        slot.start(app.settings.name, seed=1)
    return slot


class Encounter(Dialog):
    """One of the cast has something to say."""

    def __init__(
        self, app: App, name: str, line: str, title: str, text: str, *answers: Answer
    ) -> None:
        super().__init__(app, title, text, *answers)
        self._name, self._line = name, line

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "Mae", "Loser dries.", "Heads-up with Mae", "The winner takes it all.")

    def body(self) -> Node:
        words = Column(quoted(self._line, TextSize.TITLE), Paragraph(self.text))
        face = face_icon(self._name, 150, PLEASED)
        return Row(face, Anchor(words, x="fill", grow=1, width=0), gap=Gap.XL)
