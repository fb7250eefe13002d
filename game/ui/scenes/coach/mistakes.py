"""The trainer's page for your mistakes: what they cost, and the way into their drill."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from game.storage.heroes import import_times
from game.storage.mistakes import MistakeLog
from game.study.coach.drills import MistakeDrill
from game.study.coach.review import MistakeReport, review_waiting
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row
from game.ui.page import Page
from game.ui.pending import Pending
from game.ui.scenes.coach.drill import run_drill
from game.ui.scenes.coach.sheet import mistakes_sheet
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Spinner
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.panels import Panel

_WHOSE = {False: "Played here", True: "Imported"}


class MistakesScene(Page):
    title = "Your mistakes"
    subtitle = "Meet the same spot again, until you get it right"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._log = MistakeLog(app.database)
        self._has_imports = import_times(app.database) is not None
        self._drill: MistakeDrill | None = None
        self._review: Pending[None] = Pending(lambda _: self.on_show())
        if app.settings.play.coach != "off" and self._log.hands_waiting():
            self._review.start(partial(review_waiting, self._log))
        if self._has_imports and not self._log.due(date.today()):
            self._log = replace(self._log, is_imported=True)

    def _turn_to(self, is_imported: bool) -> None:
        self._log, self._drill = replace(self._log, is_imported=is_imported), None
        self.on_show()

    def on_show(self) -> None:
        self._report, self._due = MistakeReport.of(self._log), len(self._log.due(date.today()))

    def on_close(self) -> None:
        self._review.cancel()

    def update(self, seconds: float) -> bool:
        return self._review.update()

    def body(self) -> Node:
        status: Node = Anchor(Paragraph(self._status(), colour=theme.CREAM), x="fill")
        label = f"Drill: {self._due:,} due" if self._due else "Drill"
        drill = Button(
            label, self._start, default=True, enabled=self._due > 0, size=TextSize.HEADING, grow=1
        )
        whose = Spinner(
            "Hands", _WHOSE, self._log.is_imported, self._turn_to, action=Action.WHICH_TABLE
        )
        status = Panel(status, pad=(Gap.XL, Gap.S), width=0, grow=3)
        foot = Row(status, self._has_imports and whose, drill)
        return Column(mistakes_sheet(self._report), foot)

    def _status(self) -> str:
        if (drill := self._drill) and not drill.left:
            return drill.summary
        if self._review.is_working:
            return "The coach is going over the hands that it has not seen…"
        if self._due:
            return "Each spot is dealt again at its table, with the suits changed."
        if self.app.settings.play.coach == "off":
            return "Nothing is due, and the coach is off. Turn it on in Settings."
        return "Nothing is due. New mistakes come here as you play."

    def _start(self) -> None:
        self._drill = MistakeDrill(self._log, date.today(), Random())
        run_drill(self.app, self._drill, self.on_show)

    def report(self) -> dict[str, object]:
        return {"due": self._due, "working": self._review.is_working}
