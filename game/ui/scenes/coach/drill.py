"""One mistake, dealt again at its table. Your action is graded, and the hand goes no further."""

from collections.abc import Callable, Iterable

from game.rules.moves import Action
from game.sitting.practice import PracticeHand
from game.study.coach.verdict import Verdict
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.bots import autopilot
from game.ui.scenes.coach.talk import CoachTalk, talk_about
from game.ui.scenes.replay.practice import PracticeScene
from game.ui.scenes.replay.sample import sample_play
from game.ui.table.bars import Notice
from game.ui.widgets.widget import Widget
from game.wording import counted

_HELPERS = {autopilot.KEY, "H", "A"}  # they would give the answer away


class SpotScene(PracticeScene):
    def __init__(
        self, app: App, hand: PracticeHand, left: int, then: Callable[[Verdict | None], object]
    ) -> None:
        """`then` is given None if the coach was not heard out."""
        super().__init__(app, hand, Notice("Drill", f"{counted(left, 'spot')} to go"))
        self._then = then
        self._talk: CoachTalk | None = None
        self.flow.show_from_the_deal()

    @classmethod
    def sample(cls, app: App) -> Scene:
        play = sample_play()
        return cls(app, PracticeHand(app.database, play, 0), 1, lambda _verdict: None)

    def _act(self, action: Action) -> None:
        self.flow.playback.settle()
        self._talk = talk_about(self.app, self.sitting, action)

    def update(self, seconds: float) -> bool:
        if self._talk is None:
            return super().update(seconds)
        self.app.pop()
        self._then(next(iter(self._talk.verdicts), None))
        return True

    def widgets(self) -> Iterable[Widget]:
        return (widget for widget in super().widgets() if widget.key not in _HELPERS)

    def help_keys(self) -> list[tuple[str, str]]:
        return [entry for entry in super().help_keys() if entry[0] not in {*_HELPERS, "D S"}]
