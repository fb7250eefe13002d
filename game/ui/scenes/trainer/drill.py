"""A drill being played."""

import math
from functools import partial

import pygame

from game.cards.card import cards_text
from game.cards.group_file import shipped_groups
from game.cards.groups import Group
from game.cards.ranges import Range
from game.storage.drills import Score
from game.strategy.spot import ActionKind
from game.study.drills.drill import (
    STREAK_A_STEP,
    DrillPhase,
    DrillReply,
    Mode,
)
from game.study.drills.trainer import Trainer
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.key_presses import KeyPress
from game.ui.layout import Anchor, Column, Node, Row
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.pause import Pause
from game.ui.scenes.trainer.felt import HURRY_SECONDS, DrillFelt, load_ahead
from game.ui.scenes.trainer.groups_window import GroupsWindow, RangeWindow, answers_of, group_key
from game.ui.scenes.trainer.modes import MODES, play_name
from game.ui.scenes.trainer.result import ResultScene
from game.ui.scenes.trainer.scoreboard import Cheer, scoreboard
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.countdown import StartCountdown
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.widget import CONTROL_HEIGHT

_SETTLED_SECONDS = 0.6  # by when every phase's own motion has ended
_WIDEST = 1000
_ANSWER_WIDTH = 150
_PLAYS = {
    ActionKind.FOLD: (Action.FOLD, Tone.RED),
    ActionKind.CALL: (Action.CHECK_OR_CALL, Tone.WALNUT),
    ActionKind.RAISE: (Action.RAISE, Tone.GREEN),
}


def drill_range(app: App, name: str, held: Range) -> Scene:
    return DrillScene(app, Trainer.of_range(app.database, name, held), Mode.RANGE)


class DrillScene(Page):
    has_table_keys = True
    title = "Trainer"
    key_words = dict.fromkeys(DIGITS, "Name the group") | {Action.RAISE: "Raise"}

    def __init__(self, app: App, trainer: Trainer, mode: Mode) -> None:
        super().__init__(app)
        self.trainer = trainer
        self.drill = trainer.start(mode, app.settings.trainer.seconds)
        self.window = GroupsWindow(trainer.groups)
        if mode is Mode.RANGE:
            self.window = RangeWindow(trainer.groups, name=trainer.range_name)
        self._score: Score | None = None
        self._scored = False
        self._unfocused = False
        self._cheer: Cheer | None = None
        self._step = trainer.step if mode is Mode.PATH else None
        self._start = StartCountdown(app.audio) if mode in (Mode.SPRINT, Mode.PATH) else None
        app.audio.play(Sound.SHUFFLE)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, Trainer(app.database, shipped_groups()), Mode.DECK)

    @property
    def _paused(self) -> bool:
        return self._unfocused or self.app.scene is not self

    def catch_up(self) -> None:
        look = MODES[self.drill.mode]
        stage = "Review of your misses" if self.drill.in_review else look.about
        if self._step and not self.drill.in_review:
            stage = self._step.name
        self.subtitle = f"{look.name}  ·  {self.trainer.range_name or stage}"
        self.back_label = "Back" if self.drill.groups_open else "Pause"

    def body(self) -> Node:
        drill, still = self.drill, self.app.settings.display.reduce_motion
        colour = "amber" if drill.in_review else MODES[drill.mode].felt
        felt = DrillFelt(drill, self.trainer.groups, colour, still, self._paused)
        table = felt.under(Drawing(self._start.draw)) if self._start else felt.view()
        parts = scoreboard(drill), table, self._answer_row(), self._foot()
        if not drill.groups_open:
            return Anchor(Column(*parts, width=_WIDEST), y="fill")
        is_corrected = drill.in_review or drill.phase is DrillPhase.MISSED
        window = self.window.view(drill.question.hand if is_corrected else None)
        return Row(Column(*parts, width=0, grow=1), window, gap=Gap.L, wrap=True)

    def _answer_row(self) -> Node:
        keys = self._answer_keys()
        return Anchor(Row(*keys, gap=Gap.S, width=_ANSWER_WIDTH * max(len(keys), 5)))

    def _answer_keys(self) -> list[Button]:
        """After a miss, only what was right stands out."""
        question, phase = self.drill.question, self.drill.phase
        missed = phase is DrillPhase.MISSED
        if question.asks_for_a_play:
            return [
                Button(
                    play_name(play, question),
                    partial(self._answer, play),
                    action=action,
                    tone=tone,
                    size=TextSize.TITLE,
                    enabled=not missed or play in question.right,
                    grow=1,
                )
                for play, (action, tone) in _PLAYS.items()
                if question.situation or play is not ActionKind.CALL
            ]
        lit = question.group if missed or phase is DrillPhase.RIGHT else None
        return [
            group_key(
                group,
                self._answer,
                TextSize.DISPLAY,
                lit=group == lit,
                faded=missed and group != lit,
            )
            for group in (self._step.answers if self._step else answers_of(self.trainer.groups))
        ]

    def _foot(self) -> Node:
        drill = self.drill
        onward = Button(
            "Next",
            self._carry_on,
            action=Action.AFTER_MISS,
            default=True,
            size=TextSize.SMALL,
            enabled=drill.may_carry_on,
        )
        label = "Close" if drill.groups_open else self.window.label
        return Row(
            Paragraph(self._guidance(), TextSize.SMALL, grow=1),
            drill.phase is DrillPhase.MISSED and onward,
            Link(label, drill.toggle_groups, action=Action.SHOW_GROUPS),
            height=CONTROL_HEIGHT,
        )

    def _guidance(self) -> str:
        drill = self.drill
        if drill.phase is DrillPhase.MISSED:
            return f"Press {', '.join(Action.AFTER_MISS.caps)} or the right answer."
        if drill.groups_open:
            return "With the groups open, answers set no records."
        if drill.question.situation:
            return "What does the plan say? Where it allows two plays, each is right."
        if drill.mode is Mode.RANGE:
            return "Raise what is in the range, and fold the rest. Misses come back for review."
        if drill.mode is Mode.SPRINT:
            return f"Every {STREAK_A_STEP} in a row raise the multiplier. A miss resets it."
        if self._step:
            return f"{self._step.medals[0]} right at first sight earn a medal, and open the way on."
        return "Press the group’s digit, or 0 for no group. Misses come back for review."

    def draw_over(self, canvas: Canvas) -> None:
        if not self._cheer or self._paused:
            return
        if self.drill.question.situation:
            at = self.box_of("seats").move(0, -2 * Gap.XL).center
        else:
            at = self.box_of("clock").move(0, Gap.XL).midbottom
        self._cheer.draw(canvas, at, self.now, still=self.app.settings.display.reduce_motion)

    def update(self, seconds: float) -> bool:
        if self._unfocused:
            return False
        if self._start:
            self._start.update(seconds)
            self._start = None if self._start.is_over else self._start
            return True
        drill, before = self.drill, self.drill.seconds_left
        stage = self._stage
        self._follow(drill.tick(seconds), stage)
        if math.ceil(drill.seconds_left) < math.ceil(before) <= HURRY_SECONDS and drill.clock_runs:
            self.app.audio.play(Sound.TICK)
        cheering = self._cheer is not None
        if self._cheer and self._cheer.is_over(self.now):
            self._cheer = None
        moving = drill.phase_seconds <= _SETTLED_SECONDS + seconds
        return moving or cheering or drill.seconds_left != before

    def shortcuts(self) -> Shortcuts:
        return {
            Action.AFTER_MISS: self._carry_on if self.drill.phase is DrillPhase.MISSED else None,
            Action.PREVIOUS_GROUP: partial(self._turn_page, -1),
            Action.NEXT_GROUP: partial(self._turn_page, 1),
        }

    def on_key(self, press: KeyPress) -> bool:
        is_deaf = self.drill.phase is DrillPhase.MISSED and not self.drill.may_carry_on
        return (is_deaf and not press.among((Action.BACK, Action.MUTE))) or super().on_key(press)

    def on_unused_key(self, press: KeyPress) -> None:
        if self.drill.phase is not DrillPhase.ASKING:
            return
        if press.button:
            self.app.toast(f"Mark an answer with the D-pad, and press {Action.PRESS.key}")
        elif len(press.key) == 1:
            *keys, last = (button.key for button in self._answer_keys())
            self.app.toast(f"Answer with {', '.join(keys)} or {last}")

    def on_show(self) -> None:
        self._unfocused = False  # an overlay may have seen the focus return

    def on_press(self, point: Point, button: int) -> None:
        self._carry_on()

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._unfocused = True
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._unfocused = False

    def back(self) -> None:
        if self.drill.groups_open:
            self.drill.toggle_groups()
        else:
            self.app.push(Pause(self.app, self.app.pop, "Every answer so far is saved."))

    def show_help(self) -> None:
        self.app.open(Route.HELP, self.key_help(), None, self.drill.mark_aided)

    def report(self) -> dict[str, object]:
        drill = self.drill
        return {
            "phase": "countdown" if self._start else drill.phase,
            "cards": cards_text(drill.question.cards),
            "hand": drill.question.hand,
            "answers": len(drill.replies),
            "right": drill.right_count,
            "in_review": drill.in_review,
            "groups_open": drill.groups_open,
            "may_carry_on": drill.may_carry_on,
        }

    @property
    def _stage(self) -> tuple[DrillPhase, bool]:
        return self.drill.phase, self.drill.in_review

    def _answer(self, given: Group | ActionKind) -> None:
        stage = self._stage
        self._follow(self.drill.answer(str(given)), stage)

    def _carry_on(self) -> None:
        stage = self._stage
        self.drill.carry_on()
        self._follow(None, stage)

    def _turn_page(self, step: int) -> None:
        if not self.drill.groups_open:
            self.drill.toggle_groups()
        self.window.turn(step)

    def _follow(self, reply: DrillReply | None, before: tuple[DrillPhase, bool]) -> None:
        """Store, sound and show whatever the drill has just done."""
        drill = self.drill
        if reply:
            if reply.is_right and drill.mode is Mode.SPRINT:
                self.app.audio.play_combo(drill.streak)
            else:
                self.app.audio.play(Sound.RIGHT if reply.is_right else Sound.WRONG)
            self._cheer = Cheer.for_last_reply(drill, self.now)
            self.trainer.record(drill.mode, reply)
        if drill.first_pass_is_over and not self._scored:
            self._scored = True
            self._score = self.trainer.record_score(drill)
        if self._stage == before:
            return
        if drill.phase is DrillPhase.OVER:
            again = partial(DrillScene, self.app, self.trainer, drill.mode)
            self.app.replace(ResultScene(self.app, self.trainer, drill, self._score, again))
        elif drill.phase is DrillPhase.ASKING and drill.upcoming:
            load_ahead(self.app.canvas, self.box_of("cards"), drill.upcoming)
        elif drill.phase is DrillPhase.ARRIVING:
            self.app.audio.play(Sound.DEAL)
            if drill.in_review:
                self.window.turn_to(drill.question.group)
