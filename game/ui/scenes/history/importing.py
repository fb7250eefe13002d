"""Files that were dropped on the window or chosen: their progress, and then what came of them."""

import re
from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import pygame

from game.jobs import Cancelled, Job
from game.names import printable
from game.study.history.importing import Imported, import_what_can_be
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Busy
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Child, Grid, Node, Row
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.labels import Caption, Label, Paragraph
from game.ui.widgets.listing import Browsing, ListColumn, Listing
from game.ui.widgets.panels import popup
from game.wording import counted

_WIDTH, _WIDTH_WITH_A_LIST = 780, 1040
_LIST_HEIGHT, _DETAIL_HEIGHT = 244, 64
_PLACED = re.compile(r"(.*?), line (\d+)[:,] (.*)|(.*?)(): (.*)", re.DOTALL)


def import_paths(app: App, *paths: Path) -> None:
    """What is dropped during an import waits its turn."""
    scene = app.scene
    if not isinstance(scene, Importing):
        app.push(scene := Importing(app))
    scene.waiting += paths


class Importing(Busy):
    title = "Importing hands"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.waiting: list[Path] = []
        self._job: Job[Imported] | None = None
        self._so_far = Imported()

    def update(self, seconds: float) -> bool:
        if self._job is None and self.waiting:
            files, self.waiting = self.waiting, []
            self._job = Job(partial(import_what_can_be, self.app.database, files))
        elif self._job and self._job.done:
            job, self._job = self._job, None
            if is_the_last := not self.waiting:
                self.app.pop()
            self._report(job, is_the_last=is_the_last)
        return self._job is not None

    def _report(self, job: Job[Imported], *, is_the_last: bool) -> None:
        self.app.reviewer.wake()
        try:
            self._so_far = self._so_far.plus(job.result())
        except Cancelled:
            self.app.toast("Stopped. The hands read so far are kept; import again for the rest.")
        else:
            if is_the_last:
                self.app.push(ImportResult(self.app, self._so_far))

    @property
    def fraction(self) -> float:
        return self._job.progress.fraction if self._job else 0

    def back(self) -> None:
        self.waiting = []
        if self._job:
            self._job.cancel()
        else:
            self.app.pop()

    def on_close(self) -> None:
        if self._job:
            self._job.cancel()


class _Refusal(NamedTuple):
    place: int  # in the list
    file: str
    line: str
    cause: str
    whole: str

    @classmethod
    def of(cls, place: int, fault: str) -> "_Refusal":
        found = _PLACED.fullmatch(whole := printable(fault))
        parts = [part for part in found.groups() if part is not None] if found else ["", "", whole]
        file, line, cause = parts
        return cls(place, Path(file).name, line, cause, whole)


_COLUMNS: list[ListColumn[_Refusal]] = [
    ListColumn("File", attrgetter("file"), attrgetter("place"), 300),
    ListColumn("Line", attrgetter("line"), lambda each: int(each.line or 0), 76),
    ListColumn("Cause", attrgetter("cause"), attrgetter("cause")),
]


class ImportResult(Scene):
    """What was added, whether you were found, and each refusal with its file, line and cause."""

    overlay = True
    first_focus = "Refused"

    def __init__(self, app: App, outcome: Imported) -> None:
        super().__init__(app)
        self._outcome = outcome
        said = [*outcome.faults, *outcome.notes]
        self._refusals = [_Refusal.of(place, fault) for place, fault in enumerate(said)]
        self._at = Browsing(next(iter(self._refusals), None))

    @classmethod
    def sample(cls, app: App) -> Scene:
        fault = "hands/Monday.txt, line 212: hand 9, Badugi is not a game that we deal"
        return cls(app, Imported(added=412, faults=[fault], first=1, yours=412))

    def view(self) -> Node:
        outcome = self._outcome
        has_hands = outcome.first is not None
        return popup(
            "Hands imported" if has_hands else "Nothing was imported",
            has_hands and Label(outcome.summary, TextSize.HEADING, theme.PALE_GOLD),
            has_hands and Paragraph(self._about_you(), colour=theme.CREAM),
            *self._refused(),
            self._buttons() if has_hands else Button("OK", self.back, default=True),
            close=self.back,
            width=_WIDTH_WITH_A_LIST if self._refusals else _WIDTH,
            gap=Gap.M,
        )

    def _about_you(self) -> str:
        yours, hands = self._outcome.yours, self._outcome.added + self._outcome.skipped
        if not yours:
            return "They do not say which player you are. Choose once, and the coach goes to work."
        found = "You were found" + (f" in {counted(yours, 'hand')}." if yours < hands else ".")
        if self.app.settings.play.coach == "off":
            return f"{found} The coach is off; turn it on in Settings to have them reviewed."
        return f"{found} The coach goes over them in the background, the biggest pots first."

    def _refused(self) -> Iterator[Child]:
        if chosen := self._at.chosen:
            copy = Link("Copy the list", self._copy, action=Action.COPY)
            yield Row(Caption("Refused, or passed over", rule=True, grow=1), copy)
            yield Listing("Refused", self._refusals, _COLUMNS, self._at, height=_LIST_HEIGHT)
            yield Paragraph(chosen.whole, TextSize.SMALL, height=_DETAIL_HEIGHT)

    def _buttons(self) -> Node:
        yours, first = self._outcome.yours > 0, self._outcome.first
        go = partial(partial, self.close_then, self.app.open)
        return Grid(
            Button(
                "What it cost you",
                go(Route.LEAKS),
                action=Action.LEAKS,
                default=yours,
                enabled=yours,
            ),
            Button("Who are you?", go(Route.WHO_ARE_YOU), action=Action.WHO_ARE_YOU),
            Button(
                "Watch the first",
                go(Route.REPLAY, first),
                action=Action.REPLAY_HAND,
                default=not yours,
            ),
            Button("History", go(Route.HISTORY), action=Action.HISTORY),
            across=4,
            gap=Gap.S,
            wrap=True,
        )

    def _copy(self) -> None:
        pygame.scrap.put_text("\n".join(each.whole for each in self._refusals))
        self.app.toast("Copied")

    def report(self) -> dict[str, object]:
        return {"added": self._outcome.added, "refused": len(self._outcome.faults)}
