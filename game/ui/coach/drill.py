"""One mistake, dealt again at its table. Your action is graded, and the hand goes no further."""

from collections.abc import Iterable

from game.rules.moves import Action
from game.sitting.practice import PracticeHand
from game.study.coach.drills import MistakeDrill
from game.ui.app import App
from game.ui.bots import autopilot
from game.ui.coach.talk import CoachTalk, talk_about
from game.ui.replay.practice import PracticeScene
from game.ui.scene import Scene
from game.ui.table.bars import Notice
from game.ui.widgets.widget import Widget

_HELPERS = {autopilot.KEY, "H", "A"}  # they would give the answer away


class SpotScene(PracticeScene):
    def __init__(self, app: App, drill: MistakeDrill) -> None:
        hand = PracticeHand(app.database, *drill.deal())
        left = f"{drill.left} {'spot' if drill.left == 1 else 'spots'} to go"
        super().__init__(app, hand, Notice("Drill", left))
        self._drill = drill
        self._talk: CoachTalk | None = None
        self.flow.show_from_the_deal()

    @classmethod
    def sample(cls, app: App) -> Scene:
        return PracticeScene.sample(app)

    def _act(self, action: Action) -> None:
        self.flow.playback.settle()
        self._talk = talk_about(self.app, self.sitting, action)

    def update(self, seconds: float) -> bool:
        if self._talk is None:
            return super().update(seconds)
        for verdict in self._talk.verdicts:  # none, if it was closed before the coach had spoken
            self._drill.answer(verdict)
        if self._drill.left:
            self.app.replace(SpotScene(self.app, self._drill))
        else:
            self.app.pop()
        return True

    def widgets(self) -> Iterable[Widget]:
        return (widget for widget in super().widgets() if widget.key not in _HELPERS)

    def help_keys(self) -> list[tuple[str, str]]:
        return [entry for entry in super().help_keys() if entry[0] not in {*_HELPERS, "D S"}]
