"""One mistake, dealt again at its table. Your action is graded, and the hand goes no further."""

from collections.abc import Callable

from game.rules import moves
from game.session.practice import PracticeHand, sample_hand, your_first_decision
from game.study.coach.drills import MistakeDrill
from game.study.coach.verdict import Verdict
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.coach.talk import CoachTalk, talk_about
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.play.table_mode import TableMode
from game.ui.table.frame import Notice
from game.wording import counted


def run_drill(app: App, drill: MistakeDrill, then: Callable[[], object]) -> None:
    """Deal its spots one after another. `then` comes after the last, and not if it is left."""

    def go_on(verdict: Verdict | None) -> None:
        if verdict:
            drill.answer(verdict)
        if drill.left:
            app.push(SpotScene(app, PracticeHand(app.database, *drill.deal()), drill.left, go_on))
        else:
            then()

    go_on(None)


class DrillMode(TableMode):
    """It never comes to a result, so it has nothing to offer there."""

    gives_help = False

    def __init__(self, app: App, left: int) -> None:
        self._app, self.notice = app, Notice("Drill", f"{counted(left, 'spot')} to go")

    def back(self) -> None:
        self._app.pop()


class SpotScene(TableScene):
    back_label = "Back"

    def __init__(
        self, app: App, hand: PracticeHand, left: int, then: Callable[[Verdict | None], object]
    ) -> None:
        """`then` is given None if the coach was not heard out."""
        super().__init__(app, hand, DrillMode(app, left))
        self._then = then
        self._talk: CoachTalk | None = None
        self.controller.recap_the_street()

    @classmethod
    def sample(cls, app: App) -> Scene:
        past = sample_hand()
        hand = PracticeHand(app.database, past, your_first_decision(past))
        return cls(app, hand, 1, lambda _verdict: None)

    def act(self, move: moves.PlayerAction) -> None:
        self.playback.settle()
        self._talk = talk_about(self.app, self.session, move)

    def update(self, seconds: float) -> bool:
        if self._talk is None:
            return super().update(seconds)
        self.app.pop()
        self._then(next(iter(self._talk.verdicts), None))
        return True
