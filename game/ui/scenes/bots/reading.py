"""A large bot takes seconds to read, and the window stays alive meanwhile."""

import math
from collections.abc import Callable, Iterable
from pathlib import Path

from game.jobs import Job
from game.players import bot_files
from game.ppl.bot import Bot
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_SHORTEST_STAY = 0.4  # seconds; any less would be a flicker


def read_bot(app: App, file: Path, then: Callable[[Bot], object]) -> None:
    if bot_files.is_slow_to_load(file):
        app.push(ReadingBot(app, file, then))
    else:
        then(bot_files.load_bot(file))


class ReadingBot(Scene):
    overlay = True

    def __init__(self, app: App, file: Path, then: Callable[[Bot], object]) -> None:
        super().__init__(app)
        self._file, self._then = file, then
        self._job = Job(lambda _progress: bot_files.load_bot(file))

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, next(iter(bot_files.bot_files().values())), lambda bot: None)

    def update(self, seconds: float) -> bool:
        if self._job.done and self.now > _SHORTEST_STAY:
            self.app.pop()
            self._then(self._job.result())
        return True

    def _layout(self) -> list[Box]:
        inside = self.area.centred(440, 150)
        return [inside.inset(-30), *inside.rows(36, 14, None, 48, gap=16)]

    def paint(self, canvas: Canvas) -> None:
        panel, title, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading(f"Reading {self._file.name}", title, 26)

    def draw(self, canvas: Canvas) -> None:
        track = self._layout()[2]
        share = 0.5 if canvas.display.reduce_motion else (1 - math.cos(3 * self.now)) / 2
        canvas.plate(track, theme.TRACK, 7)
        canvas.plate(track.columns(share * (track.w - 90), 90)[1], theme.BRASS, 7)

    def widgets(self) -> Iterable[Widget]:
        yield Button(self._layout()[-1].columns(None, 180)[1], "Stop", self.back, key="Esc")
