"""Playing on from a past decision, at the table as it was."""

from collections.abc import Iterable
from functools import partial
from random import Random

from game.session.practice import PracticeHand, sample_hand, your_first_decision
from game.study.history.past import PastHand
from game.ui.actions import Action
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog
from game.ui.scene import Scene
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.play.table_mode import Offer, TableMode
from game.ui.table.frame import Notice
from game.ui.widgets.buttons import Button


def offer_practice(app: App, past: PastHand, decision: int) -> None:
    def begin(shuffler: Random | None) -> None:
        app.push(PracticeScene(app, PracticeHand(app.database, past, decision, shuffler)))

    text = (
        "Take this decision again, with the same cards to come, or with every card that you had "
        "not seen shuffled. It is practice: no bankroll or statistic changes."
    )
    same = Answer("Same deck", partial(begin, None), default=True)
    shuffled = Answer("Shuffle the unseen", partial(begin, Random()), Action.SHUFFLE_UNSEEN)
    app.push(Dialog(app, "Play on from here", text, same, shuffled))


class PracticeMode(TableMode):
    """A hand that does not count."""

    notice = Notice("Practice", "Nothing here counts")

    def __init__(self, app: App, hand: PracticeHand) -> None:
        self.app, self.hand = app, hand

    def offer(self) -> Offer:
        return Offer(
            Button("Shuffle", lambda: self._again(Random()), action=Action.SHUFFLE_UNSEEN),
            Button("Same deck", self.deal, action=Action.SAME_DECK),
            Button("Back to replay", self.back, action=Action.LEAVE),
        )

    def actions(self) -> Iterable[Action]:
        return Action.SAME_DECK, Action.SHUFFLE_UNSEEN

    def deal(self) -> None:
        self._again(None)

    def back(self) -> None:
        self.app.pop()

    def _again(self, shuffler: Random | None) -> None:
        self.app.replace(PracticeScene(self.app, self.hand.again(shuffler)))


class PracticeScene(TableScene):
    back_label = "Back"

    def __init__(self, app: App, hand: PracticeHand) -> None:
        super().__init__(app, hand, PracticeMode(app, hand))

    @classmethod
    def sample(cls, app: App) -> Scene:
        past = sample_hand()
        return cls(app, PracticeHand(app.database, past, your_first_decision(past)))
