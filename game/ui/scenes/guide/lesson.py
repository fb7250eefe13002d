"""Scripted hands at the real table, a step at a time, and the three of Teach me."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from game.room.table_files import DEFAULT_TABLE, load_table
from game.room.venues import Venue, venue_named
from game.rules.moves import RaiseTo
from game.rules.view import Visibility
from game.study.lessons import LEARNER, LessonStep, ScriptedHand, course, first_lesson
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
from game.ui.table.sizer import BetSizer, SizingPanel
from game.ui.table.state import TableState, TurnCame
from game.ui.table.words import money
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.panels import Plate

_KEY_WORDS = {Action.CONFIRM: "Go on, or make the marked move"}


class ScriptedTable(TablePage):
    """It says a step, and waits for the move that the step asks for."""

    back_label = "Leave"
    key_words = _KEY_WORDS

    def __init__(self, app: App, script: ScriptedHand, venue: Venue) -> None:
        super().__init__(app)
        empty = TableState(variant=script.table.variant, chairs=len(script.lesson.players))
        self._playback = Playback(app, empty, script.table.felt, venue=venue)
        self._playback.watch_as(Visibility(frozenset({LEARNER})), LEARNER)
        self._sizing_panel = SizingPanel()
        self._turn: HumanTurn | None = None
        self.is_waiting = False  # for the learner
        self.begin(script)

    @abstractmethod
    def after_the_hand(self) -> None: ...

    @property
    def playback(self) -> Playback:
        return self._playback

    @property
    def step(self) -> LessonStep:
        return self.script.lesson.steps[self._place]

    def begin(self, script: ScriptedHand) -> None:
        self.script = script
        self._playback.play(script.deal())
        self._start_step(0)

    def advance(self, seconds: float) -> bool:
        self._playback.update(self.now)
        was_waiting = self.is_waiting
        self._follow_playback()
        self._playback.is_hurried &= not self.is_waiting
        return self.is_waiting != was_waiting

    def controls(self) -> Node:
        size = TextSize.SMALL if self._sizer else TextSize.BODY
        said = Anchor(Paragraph(self.step.say, size, theme.INK, face=Face.BOLD), x="fill")
        note = Plate(said, fill=theme.PAPER, border=theme.BRASS, pad=(Gap.M, Gap.XS))
        buttons: list[Node]
        if self._turn and self._sizer:
            bet = self._button(self._turn.labels[Action.RAISE], self._bet, Action.RAISE, True)
            sizes = self._sizing_panel.view(self._sizer, self._turn.all_in_total)
            panel = Plate(sizes, fill=theme.INK, border=theme.DULL_BRASS, pad=(Gap.S, 6), grow=1)
            buttons = [panel, Anchor(bet, x="fill", width=200)]
        elif self._turn:
            buttons = [
                self._button(label, partial(self._try, action), action, self._is_right(action))
                for action, label in self._turn.labels.items()
            ]
        else:
            label = "Next" if self.is_waiting else "Hurry"
            buttons = [Spacer(grow=2), self._button(label, self._go_on, None, is_default=True)]
        moves = Row(*buttons, gap=Gap.S, width=780 if self._sizer else 520)
        return Row(Stack(self.is_waiting and note, grow=1), moves, wrap=True)

    def shortcuts(self) -> Shortcuts:
        moves = {each: partial(self._try, each) if self._turn else None for each in BETTING_ACTIONS}
        return {
            Action.CONFIRM: self._size_or_bet if self._sizer else None,
            **moves,
            **(self._sizer.shortcuts() if self._sizer else {}),
            Action.HURRY: self._hurry,
            Action.PRESS: None if self._turn else self._go_on,
        }

    def on_press(self, point: Point, button: int) -> None:
        self._hurry()

    def show_help(self) -> None:
        self.app.open(Route.HELP, self.key_help(), self.script.table)

    def report(self) -> dict[str, object]:
        return {"lesson": self.script.number, "waiting": self.is_waiting, "ask": self.step.ask}

    @property
    def _total(self) -> int | None:
        """That of the bet which is asked for, if one is."""
        move = self.script.action(self.step.ask) if self._turn else None
        return move.to if isinstance(move, RaiseTo) else None

    @property
    def _sizer(self) -> BetSizer | None:
        sizer = self._turn.sizer if self._turn and self._total else None
        return sizer if sizer and sizer.has_a_choice and not sizer.ends_only else None

    def _follow_playback(self) -> None:
        self.is_waiting, options = self._playback.has_caught_up, self.script.hand.options
        if self.is_waiting and self.step.ask and options and not self._turn:
            self._turn = HumanTurn.of(options, self._playback.state)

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
        elif self._sizer and self._total:
            how = f"Choose a size, type it, or press {Action.CONFIRM.key}."
            self.app.toast(f"This time, make it {money(self._total)}. {how}")
        else:
            self.app.toast(f"You could, but this time try it our way: {self.step.ask}.")

    def _bet(self) -> None:
        self._try(Action.RAISE)

    def _size_or_bet(self) -> None:
        """So that Enter alone goes on, and still shows where a size is set."""
        if self._is_right(Action.RAISE):
            self._go_on()
        elif self._sizer and self._total:
            self._sizer.choose(self._total)

    def _start_step(self, place: int) -> None:
        self._place, self._turn, hand = place, None, self.script.hand
        self.focus.move_to(None)
        for word in self.step.play.split():
            assert hand.options
            self._playback.play([TurnCame(hand.options.seat), *self.script.play(word)])
        if self.step.ask:
            self._playback.play([TurnCame(LEARNER, is_human=True)])
        self._follow_playback()

    def _hurry(self) -> None:
        self._playback.is_hurried = not self.is_waiting

    def _go_on(self) -> None:
        if not self.is_waiting:
            self._hurry()
        elif self._place + 1 < len(self.script.lesson.steps):
            if self.step.ask:
                self.app.dismiss_toast()
                self._playback.play(self.script.play(self.step.ask))
            self._start_step(self._place + 1)
        else:
            self.after_the_hand()


class LessonScene(ScriptedTable):
    def __init__(self, app: App, *, offers_a_table: bool = True) -> None:
        super().__init__(app, first_lesson(1, app.settings.name), venue_named("kitchen"))
        self._offers_a_table = offers_a_table

    @property
    def title(self) -> str:
        return "Teach me"

    def status(self) -> str:
        return f"Hand {self.script.number} of {len(course().lessons)} · {self.script.lesson.title}"

    def after_the_hand(self) -> None:
        if self.script.number < len(course().lessons):
            self.begin(first_lesson(self.script.number + 1, self.app.settings.name))
            return
        self.app.pop()
        if self._offers_a_table:
            self._graduate()

    def _graduate(self) -> None:
        app = self.app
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
