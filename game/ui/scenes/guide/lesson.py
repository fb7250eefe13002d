"""Teach me: three scripted hands at the real table, a step at a time."""

from collections.abc import Callable
from functools import partial

from game.room.table_files import DEFAULT_TABLE, load_table, shipped_table
from game.room.venues import venue_named
from game.rules.variants import HOLDEM
from game.rules.view import Visibility
from game.study.lessons import LEARNER, LessonStep, course, first_lesson
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import Point
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Node, Row, Spacer, Stack
from game.ui.routes import Route
from game.ui.scene import Shortcuts
from game.ui.scenes import lobby
from game.ui.table.action_bar import BETTING_ACTIONS, HumanTurn
from game.ui.table.page import TablePage
from game.ui.table.playback import Playback
from game.ui.table.state import TableState, TurnCame
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.panels import Plate

_KEY_WORDS = {Action.CONFIRM: "Go on, or make the marked move"}


class LessonScene(TablePage):
    back_label = "Leave"
    key_words = _KEY_WORDS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        empty = TableState(variant=HOLDEM, chairs=len(course().lessons[0].players))
        self._playback = Playback(app, empty, "green", venue=venue_named("kitchen"))
        self._playback.watch_as(Visibility(frozenset({LEARNER})), LEARNER)
        self.is_waiting = False  # for the learner
        self._begin(1)

    @property
    def playback(self) -> Playback:
        return self._playback

    @property
    def title(self) -> str:
        return "Teach me"

    @property
    def step(self) -> LessonStep:
        return self.script.lesson.steps[self._place]

    def advance(self, seconds: float) -> bool:
        self._playback.update(self.now)
        was_waiting, self.is_waiting = self.is_waiting, self._playback.has_caught_up
        self._playback.is_hurried &= not self.is_waiting
        return self.is_waiting != was_waiting

    def status(self) -> str:
        return f"Hand {self.script.number} of {len(course().lessons)} · {self.script.lesson.title}"

    def controls(self) -> Node:
        said = Anchor(Paragraph(self.step.say, colour=theme.INK, face=Face.BOLD), x="fill")
        note = Plate(said, fill=theme.PAPER, border=theme.BRASS, pad=(Gap.L, Gap.XS))
        if turn := self._turn:
            buttons: list[Node] = [
                self._button(label, partial(self._try, action), action, self._is_right(action))
                for action, label in turn.labels.items()
            ]
        else:
            label = "Next" if self.is_waiting else "Hurry"
            buttons = [Spacer(grow=2), self._button(label, self._go_on, None, is_default=True)]
        return Row(Stack(self.is_waiting and note, grow=1), Row(*buttons, width=520), wrap=True)

    def shortcuts(self) -> Shortcuts:
        moves = {each: partial(self._try, each) if self._turn else None for each in BETTING_ACTIONS}
        go_on = None if self._turn else self._go_on
        return {Action.CONFIRM: None, **moves, Action.HURRY: self._hurry, Action.PRESS: go_on}

    def on_press(self, point: Point, button: int) -> None:
        self._hurry()

    def show_help(self) -> None:
        self.app.open(Route.HELP, self.key_help(), shipped_table(DEFAULT_TABLE))

    def report(self) -> dict[str, object]:
        return {"lesson": self.script.number, "waiting": self.is_waiting, "ask": self.step.ask}

    @property
    def _turn(self) -> HumanTurn | None:
        options = self.script.hand.options
        is_asked = self.is_waiting and self.step.ask
        return HumanTurn.of(options, self._playback.state) if options and is_asked else None

    def _button(
        self, label: str, then: Callable[[], object], action: Action | None, is_default: bool
    ) -> Node:
        return Button(label, then, action=action, default=is_default, size=TextSize.HEADING, grow=1)

    def _is_right(self, action: Action) -> bool:
        turn = self._turn
        return turn is not None and turn.move(action) == self.script.action(self.step.ask)

    def _try(self, action: Action) -> None:
        if not (self._turn and (meant := self._turn.meaning_of(action))):
            return
        if self._is_right(meant):
            self._go_on()
        else:
            self.app.toast(f"You could, but this time try it our way: {self.step.ask}.")

    def _begin(self, number: int) -> None:
        self.script = first_lesson(number, self.app.settings.name)
        self._playback.play(self.script.deal())
        self._start_step(0)

    def _start_step(self, place: int) -> None:
        self._place, hand = place, self.script.hand
        for word in self.step.play.split():
            assert hand.options
            self._playback.play([TurnCame(hand.options.seat), *self.script.play(word)])
        if self.step.ask:
            self._playback.play([TurnCame(LEARNER, is_human=True)])
        self.is_waiting = self._playback.has_caught_up

    def _hurry(self) -> None:
        self._playback.is_hurried = not self.is_waiting

    def _go_on(self) -> None:
        if not self.is_waiting:
            self._hurry()
        elif self._place + 1 < len(self.script.lesson.steps):
            if self.step.ask:
                self._playback.play(self.script.play(self.step.ask))
            self._start_step(self._place + 1)
        elif self.script.number < len(course().lessons):
            self._begin(self.script.number + 1)
        else:
            self._graduate()

    def _graduate(self) -> None:
        app = self.app
        app.pop()
        answers = (
            Answer(
                "Deal me in", lambda: lobby.sit_down(app, load_table(DEFAULT_TABLE)), default=True
            ),
            Answer("Trainer", partial(app.open, Route.TRAINER), Action.TRAINER),
            Answer("Guide", partial(app.open, Route.GUIDE), Action.GUIDE),
        )
        text = (
            "You know enough to take a seat, and the chips are only play money. "
            "The trainer teaches which hands to start with, and the guide has the rest."
        )
        app.push(Dialog(app, "That is the game", text, *answers))
