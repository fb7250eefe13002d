"""Questions, messages and waits, over the scene that raised them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Node, Row, Spacer
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.panels import Meter, popup

_WIDTH = 580
_ANSWER_WIDTH = 200


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    then: Callable[[], object] | None = None
    action: Action | None = None
    default: bool = False
    tone: Tone | None = None


class Dialog(Scene):
    """It closes before the answer acts. Going back closes it without an answer."""

    overlay = True

    def __init__(self, app: App, title: str, text: str, *answers: Answer) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.answers = answers or (Answer("OK", default=True),)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "A message", "It has one answer.")

    def body(self) -> Node:
        return Paragraph(self.text)

    def view(self) -> Node:
        is_alone = len(self.answers) == 1
        buttons = [
            Button(
                answer.label,
                partial(self._answer, answer),
                action=answer.action,
                default=answer.default,
                tone=answer.tone,
                size=TextSize.HEADING,
                width=_ANSWER_WIDTH if is_alone else None,
                grow=not is_alone,
            )
            for answer in self.answers
        ]
        has_a_way_out = any(not each.then or each.action is Action.BACK for each in self.answers)
        return popup(
            self.title,
            self.body(),
            Row(is_alone and Spacer(), *buttons),
            close=None if has_a_way_out else self.back,
            width=max(_WIDTH, (_ANSWER_WIDTH + 2 * Gap.XL) * len(buttons)),
            gap=Gap.XL,
        )

    def _answer(self, answer: Answer) -> None:
        self.app.pop()
        if answer.then:
            answer.then()


def confirm(app: App, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. The default is not to."""
    go_ahead = Answer(yes, then, Action.YES, tone=Tone.RED)
    app.push(Dialog(app, title, text, go_ahead, Answer("Cancel", default=True)))


class Busy(Scene):
    """Shown while slow work is done, with a button to stop it."""

    overlay = True
    title = "One moment"
    can_stop = True

    @property
    def fraction(self) -> float | None:
        """How much is done; None if that cannot be known."""
        return None

    def view(self) -> Node:
        is_still = self.app.settings.display.reduce_motion
        swing = 0.5 if is_still else (1 - math.cos(3 * self.now)) / 2
        stop = Button("Stop", self.back, action=Action.BACK, width=_ANSWER_WIDTH)
        meter = Meter(self.fraction, swing=swing)
        return popup(
            self.title, meter, self.can_stop and Row(Spacer(), stop), width=_WIDTH, gap=Gap.XL
        )
