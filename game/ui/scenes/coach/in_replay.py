"""The coach in the replayer: marks on the timeline, and a word at each of them."""

from collections.abc import Mapping
from functools import partial

from game.study.coach.review import review
from game.study.coach.verdict import Verdict
from game.study.coach.wording import remark
from game.ui.actions import Action
from game.ui.app import App
from game.ui.pending import Pending
from game.ui.scenes.coach.talk import CoachTalk
from game.ui.scenes.replay.playback import ReplayPlayback
from game.ui.widgets.buttons import Link


class ReplayCoach:
    def __init__(self, app: App, table: ReplayPlayback) -> None:
        self._app, self._table = app, table
        self._by_step: dict[int, Verdict] = {}
        self._review: Pending[Mapping[int, Verdict]] = Pending(self._mark)
        self._is_due = not table.past.is_secret and app.settings.play.coach != "off"

    @property
    def flagged_steps(self) -> list[int]:
        return [step for step, verdict in self._by_step.items() if verdict.is_flagged]

    @property
    def remark(self) -> str:
        if self._table.step not in self.flagged_steps:
            return ""
        verdict = self._by_step[self._table.step]
        said = remark(verdict)
        return f"{said} {Action.COACH.key_or('The coach')} says why."

    def update(self) -> bool:
        """True if it looks different."""
        if self._is_due and not self._app.compositor.is_fading:  # the screen comes up first
            past, self._is_due = self._table.past, False
            self._review.start(partial(review, past.record, tendencies=past.tendencies))
        return self._review.update()

    def stop(self) -> None:
        self._review.cancel()

    def _mark(self, verdicts: Mapping[int, Verdict]) -> None:
        self._by_step = {
            number: verdicts[step.decision]
            for number, step in enumerate(self._table.stepped.steps)
            if step.to_act is not None and step.decision in verdicts
        }

    def link(self) -> Link | None:
        return Link("Coach", self._talk, action=Action.COACH) if self._by_step else None

    def _talk(self) -> None:
        """About the decision on the table, if it is one of yours."""
        self._table.go_to(self._table.step)
        self._table.settle()
        verdicts, names = self._by_step, self._table.past.record.names
        self._app.push(CoachTalk(self._app, lambda _: iter([verdicts]), names, self._table.step))
