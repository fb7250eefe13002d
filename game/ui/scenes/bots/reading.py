"""A large bot takes seconds to read, and the window stays alive meanwhile."""

from collections.abc import Callable
from pathlib import Path

from game.jobs import Job
from game.players import bot_files
from game.ppl.bot import Bot
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.busy import Busy

_SHORTEST_STAY = 0.4  # seconds; any less would be a flicker


def read_bot(app: App, file: Path, then: Callable[[Bot], object]) -> None:
    if bot_files.is_slow_to_load(file):
        app.push(ReadingBot(app, file, then))
    else:
        then(bot_files.load_bot(file))


class ReadingBot(Busy):
    def __init__(self, app: App, file: Path, then: Callable[[Bot], object]) -> None:
        super().__init__(app)
        self.title, self._then = f"Reading {file.name}", then
        self._job = Job(lambda _progress: bot_files.load_bot(file))

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, next(iter(bot_files.bot_files().values())), lambda bot: None)

    def update(self, seconds: float) -> bool:
        if self._job.done and self.now > _SHORTEST_STAY:
            self.app.pop()
            self._then(self._job.result())
        return True
