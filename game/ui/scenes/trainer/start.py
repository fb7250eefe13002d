"""The trainer's start screen: the drills, the countdown, and the groups to learn first."""

from functools import partial
from pathlib import Path

from game.cards.group_file import file_in_use, read_groups, shipped_groups, user_file
from game.files import BadInput
from game.storage.arcade import ArcadeLog
from game.storage.mistakes import MistakeLog
from game.storage.settings import LONGEST_COUNTDOWN
from game.study.drills.drill import Mode
from game.study.drills.questions import DECK_LENGTH
from game.study.drills.trainer import Trainer
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scenes.trainer.drill import DrillScene
from game.ui.scenes.trainer.groups_window import GroupsWindow
from game.ui.scenes.trainer.modes import MISTAKES, MODES, READING, drill_button
from game.ui.scenes.trainer.painter import PainterScene
from game.ui.scenes.trainer.path import PathScene
from game.ui.scenes.trainer.progress import ProgressScene, streak_tile
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.choices import Slider
from game.ui.widgets.labels import Caption, Heading
from game.ui.widgets.panels import Panel, tile
from game.wording import counted


class TrainerScene(Page):
    title = "Trainer"
    subtitle = "Know any two cards at a glance"

    def __init__(self, app: App, file: Path | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self.file = file
        self.trainer = Trainer(app.database, shipped_groups(), seed)
        self.window = GroupsWindow(self.trainer.groups)
        self._refusal = ""  # the last one shown, so that it is not shown again
        self._details: dict[Mode, str] = {}
        self._mistakes_due = self._readings_due = self._due = self._streak = 0
        self._best_deck = ""

    def on_show(self) -> None:
        self._read_groups()
        trainer = self.trainer
        self._due, self._streak = len(trainer.due()), trainer.streak_of_days()
        logs = (MistakeLog(self.app.database, is_imported=each) for each in (False, True))
        self._mistakes_due = sum(len(log.due(trainer.today())) for log in logs)
        self._readings_due = len(ArcadeLog(self.app.database).due(trainer.today()))
        medals = trainer.path().values()
        decks, sprints = trainer.high_scores(Mode.DECK), trainer.high_scores(Mode.SPRINT)
        self._best_deck = str(decks[0].score) if decks else "–"
        sprint = f"Beat {sprints[0].score:,} in 60 seconds" if sprints else "60 seconds flat out"
        self._details = {
            Mode.PATH: f"{sum(map(bool, medals))} of {len(medals)} medals" * any(medals),
            Mode.SPRINT: sprint,
            Mode.WEAK_SPOTS: f"{self._due} due now" if self._due else "None due: the least known",
            Mode.DAILY: "Done for today" if trainer.daily_is_done() else "Today’s deck is waiting",
        }

    def catch_up(self) -> None:
        self.back_label = "Back" if self.window.page is None else "All groups"

    def body(self) -> Node:
        tiles = Grid(
            streak_tile(self._streak),
            tile("Due", str(self._due), "hand" if self._due == 1 else "hands"),
            tile("Best deck", self._best_deck, f"of {DECK_LENGTH}"),
            across=3,
        )
        button = partial(Button, size=TextSize.SMALL, grow=1)
        more = Row(
            button("Learn groups", partial(self.window.turn, 1), action=Action.LEARN_GROUPS),
            button("Progress", self._show_progress, action=Action.PROGRESS),
            button("Your groups", self._paint_groups, action=Action.OWN_GROUPS),
            button("Ranges", partial(self.app.open, Route.RANGES), action=Action.RANGE_DRILLS),
            gap=Gap.S,
        )
        left = Column(tiles, self._drills(), self._countdown(), more, gap=Gap.M, width=0, grow=1)
        return Row(left, self.window.view(), gap=Gap.L, wrap=True)

    def _drills(self) -> Node:
        buttons = [
            drill_button(look, partial(self._start, mode), self._details.get(mode, ""))
            for mode, look in MODES.items()
            if mode is not Mode.RANGE
        ]
        due = f"{self._mistakes_due:,} due now" if self._mistakes_due else ""
        mistakes = drill_button(MISTAKES, partial(self.app.open, Route.MISTAKES), due)
        due = f"{self._readings_due:,} due now" if self._readings_due else ""
        reading = drill_button(READING, partial(self.app.open, Route.CARD_READING), due)
        return Grid(*buttons, mistakes, reading, across=2, gap=Gap.S, grow=1)

    def _countdown(self) -> Node:
        seconds = self.app.settings.trainer.seconds
        figure = Heading(counted(seconds, "second") if seconds else "Off")
        track = Row(
            Link("Less", partial(self._set_countdown, seconds - 1), action=Action.LESS_TIME),
            Slider("Countdown", seconds, self._set_countdown, high=LONGEST_COUNTDOWN, grow=1),
            Link("More", partial(self._set_countdown, seconds + 1), action=Action.MORE_TIME),
        )
        head = Row(Caption("Countdown for each hand", grow=1), figure)
        return Panel(head, track, pad=(Gap.L, Gap.M), gap=Gap.XS)

    def back(self) -> None:
        if self.window.page is None:
            self.app.pop()
        else:
            self.window.turn_to(None)

    def _set_countdown(self, seconds: int) -> None:
        self.app.change_settings({"trainer.seconds": min(max(seconds, 0), LONGEST_COUNTDOWN)})

    def _start(self, mode: Mode) -> None:
        if self._read_groups():
            app, trainer = self.app, self.trainer
            app.push(
                PathScene(app, trainer) if mode is Mode.PATH else DrillScene(app, trainer, mode)
            )

    def _show_progress(self) -> None:
        self.app.push(ProgressScene(self.app, self.trainer))

    def _paint_groups(self) -> None:
        self.app.push(PainterScene(self.app, self.trainer.groups, self.file or user_file()))

    def _read_groups(self) -> bool:
        """Follow the file, which may be edited at any time. False if it raised a new question."""
        refusal = ""
        try:
            groups = read_groups(self.file or file_in_use())
        except BadInput as problem:
            groups, refusal = shipped_groups(), str(problem)
        if groups != self.trainer.groups:
            self.trainer.groups = groups
            self.window = GroupsWindow(groups)
        is_news, self._refusal = refusal not in ("", self._refusal), refusal
        if is_news:
            text = f"{refusal}\nYour file has been left as it is."
            answers = (
                Answer("Back", self.app.pop, Action.LEAVE_TRAINER),
                Answer("Use the shipped groups", default=True),
            )
            self.app.push(Dialog(self.app, "Your groups cannot be used", text, *answers))
        return not is_news
