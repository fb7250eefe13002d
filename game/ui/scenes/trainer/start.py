"""The trainer's start screen: the drills, the countdown, and the groups to learn first."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.cards.group_file import file_in_use, read_groups, shipped_groups, user_file
from game.files import BadInput
from game.storage.mistakes import MistakeLog
from game.storage.settings import LONGEST_COUNTDOWN
from game.study.drills.drill import Mode
from game.study.drills.trainer import Trainer
from game.ui import doors
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.page import Page
from game.ui.scenes.dialog import Answer, Dialog
from game.ui.scenes.trainer import groups_window
from game.ui.scenes.trainer.drill import DrillScene
from game.ui.scenes.trainer.groups_window import GroupsWindow
from game.ui.scenes.trainer.modes import MISTAKES, MODES, ModeButton
from game.ui.scenes.trainer.painter import PainterScene
from game.ui.scenes.trainer.progress import ProgressScene
from game.ui.widgets.button import Button, Link
from game.ui.widgets.panels import draw_tile
from game.ui.widgets.slider import Slider
from game.ui.widgets.widget import Widget
from game.wording import counted


class TrainerScene(Page):
    title = "Trainer"
    subtitle = "Know any two cards at a glance"
    back_label = "Menu"

    def __init__(self, app: App, file: Path | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self.file = file
        self.trainer = Trainer(app.database, shipped_groups(), seed)
        self.window = GroupsWindow(self.trainer.groups)
        self._refusal = ""  # the last one shown, so that it is not shown again
        self._details: dict[Mode, str] = {}
        self._mistakes_due = 0
        self._tiles: list[tuple[str, str, str]] = []

    def on_show(self) -> None:
        self._read_groups()
        trainer = self.trainer
        due, days, decks = (
            len(trainer.due()),
            trainer.streak_of_days(),
            trainer.high_scores(Mode.DECK),
        )
        self._tiles = [
            ("Streak", str(days), "day" if days == 1 else "days in a row"),
            ("Due", str(due), "hand" if due == 1 else "hands"),
            ("Best deck", str(decks[0].score) if decks else "–", "of 26"),
        ]
        self._mistakes_due = len(MistakeLog(self.app.database).due(trainer.today()))
        sprints = trainer.high_scores(Mode.SPRINT)
        self._details = {
            Mode.SPRINT: f"Beat {sprints[0].score:,} in 60 seconds"
            if sprints
            else "60 seconds flat out",
            Mode.WEAK_SPOTS: f"{due} due now" if due else "None due: the least known",
            Mode.DAILY: "Done for today" if trainer.daily_is_done() else "Today’s deck is waiting",
        }

    def _layout(self) -> list[Box]:
        left, window = self.body.pair(*groups_window.SIZE, gap=18)
        return [*left.rows(74, None, 96, 50, gap=16), window]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        tiles, _, clock, _, window = self._layout()
        for box, tile in zip(tiles.grid(3, gap=12), self._tiles, strict=False):
            draw_tile(canvas, box, *tile)
        canvas.panel(clock)
        canvas.panel(window, theme.BRASS)

    def draw(self, canvas: Canvas) -> None:
        *_, clock, _, window = self._layout()
        seconds = self.app.settings.trainer.seconds
        words = clock.inset(18, 12).rows(30, None)[0]
        canvas.caption("Countdown for each hand", words)
        figure = counted(seconds, "second") if seconds else "Off"
        canvas.heading(figure, words, 21, align="right")
        self.window.draw(canvas, window)

    def widgets(self) -> Iterable[Widget]:
        _, drills, clock, more, window = self._layout()
        *boxes, mistakes = drills.grid(2, 3, gap=14)
        modes = (mode for mode in MODES if mode is not Mode.RANGE)
        for box, mode in zip(boxes, modes, strict=True):
            billing = MODES[mode]
            yield ModeButton(
                box,
                billing.name,
                partial(self._start, mode),
                key=billing.key,
                default=mode is Mode.DECK,
                detail=self._details.get(mode, billing.about),
                billing=billing,
            )
        show, due = partial(doors.mistakes, self.app), self._mistakes_due
        detail = f"{due:,} due now" if due else MISTAKES.about
        yield ModeButton(
            mistakes, MISTAKES.name, show, key=MISTAKES.key, detail=detail, billing=MISTAKES
        )
        yield from self._countdown(clock.inset(14, 12).rows(36, None)[1])
        learn, progress, own, ranges = more.columns(
            *(more.w * share for share in (0.275, 0.215, 0.26)), None, gap=10
        )
        yield Button(learn, "Learn groups", partial(self.window.turn, 1), key="L", size=16)
        yield Button(progress, "Progress", self._show_progress, key="R", size=16)
        yield Button(own, "Your groups", self._paint_groups, key="Y", size=16)
        yield Button(ranges, "Ranges", partial(doors.ranges, self.app), key="N", size=16)
        yield from self.window.widgets(window)
        yield from super().widgets()

    def _countdown(self, row: Box) -> Iterable[Widget]:
        seconds = self.app.settings.trainer.seconds
        less, track, more = row.columns(96, None, 96, gap=8)
        yield Link(less, "Less", partial(self._set_countdown, seconds - 1), key="-")
        yield Slider(track, "Countdown", seconds, self._set_countdown, high=LONGEST_COUNTDOWN)
        yield Link(more, "More", partial(self._set_countdown, seconds + 1), key="+")

    def _set_countdown(self, seconds: int) -> None:
        self.app.change_settings({"trainer.seconds": min(max(seconds, 0), LONGEST_COUNTDOWN)})

    def _start(self, mode: Mode) -> None:
        if self._read_groups():
            self.app.push(DrillScene(self.app, self.trainer, mode))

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
                Answer("Back", self.back, key="B"),
                Answer("Use the shipped groups", default=True),
            )
            self.app.push(Dialog(self.app, "Your groups cannot be used", text, *answers))
        return not is_news
