"""Files dropped on the window: their progress, and then what came of them."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.files import BadInput
from game.jobs import Cancelled, Job
from game.study.history.importing import Imported, import_files
from game.ui import doors
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.dialog import Answer, Dialog
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_FAULTS_SHOWN = 3


class Importing(Scene):
    """It starts a frame after it opens, since files dropped together arrive one by one."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting: list[Path] = []
        self._job: Job[Imported] | None = None

    def update(self, seconds: float) -> bool:
        if self._job is None and self.waiting:
            files, self.waiting = self.waiting, []
            self._job = Job(partial(import_files, self.app.database, files))
        elif self._job and self._job.done:
            job, self._job = self._job, None
            if not self.waiting:
                self.app.pop()
            self._report(job)
        return self._job is not None

    def _report(self, job: Job[Imported]) -> None:
        try:
            outcome = job.result()
        except Cancelled:
            self.app.toast("Stopped. Drop the file again for the rest of its hands.")
        except BadInput as fault:
            self.app.push(Dialog(self.app, "Nothing was imported", str(fault)))
        else:
            self.app.push(_summary(self.app, outcome))

    def _layout(self) -> list[Box]:
        inside = self.area.centred(440, 150)
        return [inside.inset(-30), *inside.rows(36, 14, None, 48, gap=16)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading("Importing hands", title, 26)

    def draw(self, canvas: Canvas) -> None:
        track = self._layout()[2]
        done = self._job.progress.fraction if self._job else 0
        canvas.plate(track, theme.TRACK, 7)
        canvas.plate(track.move_to(w=max(14, round(track.w * done))), theme.BRASS, 7)

    def widgets(self) -> Iterable[Widget]:
        yield Button(self._layout()[-1].columns(None, 180)[1], "Stop", self.back, key="Esc")

    def back(self) -> None:
        self.waiting = []
        if self._job:
            self._job.cancel()
        else:
            self.app.pop()

    def on_close(self) -> None:
        if self._job:
            self._job.cancel()


def _summary(app: App, outcome: Imported) -> Dialog:
    faults = outcome.faults[:_FAULTS_SHOWN]
    faults += ["The command “history import” lists the rest."] * (faults != outcome.faults)
    text = "\n\n".join([outcome.summary, *faults])
    if outcome.first is None:
        return Dialog(app, "Nothing was imported", text)
    watch = Answer("Watch the first", partial(doors.replayer, app, outcome.first), default=True)
    browse = Answer("History", partial(doors.history, app), key="H")
    return Dialog(app, "Hands imported", text, watch, browse, Answer("Close", key="Esc"))
