"""Help with a decision, offered on a key while a person can see their own cards."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from game.jobs import Job, Progress
from game.rules.setup import Seat
from game.strategy.decision_point import DecisionPoint
from game.study.advisor.at_table import TableTurn, advises_at
from game.study.coach.explanation import hint, sharpening
from game.ui.actions import Action
from game.ui.app import App
from game.ui.pending import Answerer
from game.ui.routes import Route
from game.ui.scenes.coach.talk import talk_about
from game.ui.scenes.play.controller import Controller
from game.ui.table.action_bar import ActionBar
from game.ui.widgets.buttons import Link


class Hints:
    def __init__(self, app: App, controller: Controller, action_bar: ActionBar) -> None:
        self._app, self._controller, self._action_bar = app, controller, action_bar
        self._note: Answerer[str] | None = None  # while it is asked for
        self._moment: object = None
        self._ahead: tuple[DecisionPoint, Job[object]] | None = None

    @property
    def offered(self) -> dict[Action, tuple[str, Callable[[], object]]]:
        advises = advises_at(self._controller.room.table.variant)
        advisor = {Action.ADVISOR: ("Advisor", self._advisor)} if advises else {}
        return {Action.HINT: ("Hint", self._hint), **advisor}

    def links(self, *, enabled: bool) -> list[Link]:
        offered = self.offered.items()
        return [Link(*link, action=action, enabled=enabled) for action, link in offered]

    @property
    def note(self) -> str:
        return str(self._note.shown or "Thinking it over…") if self._note else ""

    def update(self) -> bool:
        """True if it looks different."""
        if self._moment != self._controller.moment:
            self._moment = self._controller.moment
            self._solve_ahead(self._controller.next_decision)
        before = self.note
        if self._note:
            self._note.update(seconds=0)
        self._controller.playback.restyle(is_hint_up=bool(self._note))
        return self.note != before

    def put_away(self) -> None:
        if self._note:
            self._note.close()
        self._note = None

    def stop(self) -> None:
        self.put_away()
        self._solve_ahead(None)

    def _solve_ahead(self, decision: DecisionPoint | None) -> None:
        """The answers are dropped: the strategy keeps its solves for whoever asks next."""
        if self._ahead and decision and self._ahead[0].view == decision.view:
            return
        if self._ahead:
            self._ahead[1].cancel()
        self._ahead = None
        if decision and advises_at(decision.view.setup.variant):  # nothing else is solved
            self._ahead = decision, Job(lambda progress: list(sharpening(decision, progress)))

    def _hint(self) -> None:
        """The coach's card after the first round, and else a note. Asking again puts that away."""
        self._action_bar.prompt = ""
        session = self._controller.session()
        if session.decision_point.view.street and self._app.settings.play.coach != "off":
            talk_about(self._app, session)
        elif self._note:
            self.put_away()
        else:
            self._note = Answerer()
            self._note.ask(partial(_hints, session.decision_point, session.room.names))

    def _advisor(self) -> None:
        session = self._controller.session()
        self._app.open(Route.ADVISOR, TableTurn(session.decision_point, session.room.names))


def _hints(decision: DecisionPoint, names: Mapping[Seat, str], progress: Progress) -> Iterator[str]:
    return (hint(analysis, names) for analysis in sharpening(decision, progress))
