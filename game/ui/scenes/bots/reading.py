"""A large bot takes seconds to read, and the window stays alive meanwhile."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from game.files import BadInput
from game.jobs import Job, Progress
from game.players.bots import bot_files
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.busy import Busy

_SHORTEST_STAY = 0.4  # seconds; any less would be a flicker


def after_reading(app: App, bots: Iterable[str], then: Callable[[], object]) -> None:
    """Takes names or files. Large ones are compiled first, so that `then` finds them ready."""
    files = filter(None, map(bot_files.find_bot, sorted(set(bots) - {""})))
    if large := list(filter(bot_files.is_slow_to_load, files)):
        app.push(ReadingBots(app, large, then))
    else:
        then()


class ReadingBots(Busy):
    def __init__(self, app: App, files: Sequence[Path], then: Callable[[], object]) -> None:
        super().__init__(app)
        self.title = f"Reading {', '.join(file.name for file in files)}"
        self._files, self._then = files, then
        self._job = Job(self._read)

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, list(bot_files.bot_files().values())[:1], lambda: None)

    def update(self, seconds: float) -> bool:
        if self._job.done and self.now > _SHORTEST_STAY:
            self.app.pop()
            self._then()
        return True

    def _read(self, _progress: Progress) -> None:
        for file in self._files:
            with suppress(BadInput):  # whoever wanted it meets the fault, and tells of it
                bot_files.load_bot(file)
