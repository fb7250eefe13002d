"""Playing on from a past decision, at the table as it was."""

from functools import partial
from random import Random

from game.sitting.practice import PracticeHand
from game.storage.games import SavedGame
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.dialog import Answer, Dialog
from game.ui.scenes.play.between import BetweenHands, Option
from game.ui.scenes.play.flow import Flow
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.play.surround import Surround
from game.ui.scenes.replay.sample import sample_play
from game.ui.table.bars import Notice

_PRACTICE = Notice("Practice", "Nothing here counts")


def offer_practice(app: App, play: SavedGame, decision: int) -> None:
    def begin(shuffler: Random | None) -> None:
        app.push(PracticeScene(app, PracticeHand(app.database, play, decision, shuffler)))

    text = (
        "Take this decision again, with the same cards to come, or with every card that you had "
        "not seen shuffled. It is practice: no bankroll or statistic changes."
    )
    same = Answer("Same deck", partial(begin, None), default=True)
    shuffled = Answer("Shuffle the unseen", partial(begin, Random()), key="S")
    app.push(Dialog(app, "Play on from here", text, same, shuffled))


class _PracticeSurround(Surround):
    def __init__(self, app: App, flow: Flow, notice: Notice) -> None:
        self._own_notice = notice
        super().__init__(app, flow)

    def refresh(self) -> None:
        super().refresh()
        self._notice, self._figure, self._gauge = self._own_notice, None, None


class _AfterPractice(BetweenHands):
    @property
    def prompt(self) -> str:
        return ""

    def deal(self) -> None:
        self._again(None)

    def leave(self) -> None:
        self._app.pop()

    def _options(self) -> tuple[Option, Option, Option]:
        return (
            Option("Shuffle", lambda: self._again(Random()), "S"),
            Option("Same deck", self.deal, "D", ("Y",)),
            Option("Back to replay", self.leave, "N", ("Q",)),
        )

    def _again(self, shuffler: Random | None) -> None:
        assert isinstance(self._sitting, PracticeHand)
        self._app.replace(PracticeScene(self._app, self._sitting.again(shuffler)))


class PracticeScene(TableScene):
    back_label = "Back"

    def __init__(self, app: App, hand: PracticeHand, notice: Notice = _PRACTICE) -> None:
        super().__init__(app, hand)
        self._between = _AfterPractice(app, self.flow, self._guard)
        self._surround = _PracticeSurround(app, self.flow, notice)
        self._hindsight.offers_replay = False

    @classmethod
    def sample(cls, app: App) -> Scene:
        play = sample_play()
        return cls(app, PracticeHand(app.database, play, 0))

    def back(self) -> None:
        self.app.pop()

    def help_keys(self) -> list[tuple[str, str]]:
        playing = [
            entry for entry in super().help_keys() if entry[0] not in ("D Y", "N Q", "V", "K")
        ]
        return [*playing, ("D S", "Again, with the same deck or shuffled")]
