"""The coach behind your chair: it goes over each hand once its result has been shown."""

import time
from functools import partial

from game.storage.games import game_id
from game.storage.hands import last_hand_of
from game.storage.mistakes import MistakeLog
from game.study.coach.review import review_waiting
from game.study.coach.wording import remark
from game.ui.actions import Action
from game.ui.app import App
from game.ui.pending import Pending
from game.ui.scenes.coach.talk import talk_over
from game.ui.scenes.play.controller import Controller, TablePhase
from game.ui.widgets.buttons import Link

_SECONDS = 8  # that a remark stays, where the next hand follows by itself


class TableCoach:
    def __init__(self, app: App, controller: Controller) -> None:
        self.log = MistakeLog(app.database, since=time.time())  # of this session
        self.remark = ""
        self._app, self._controller = app, controller
        self._hands_seen = controller.room.hands_played
        self._last_hand: int | None = None
        self._review: Pending[None] = Pending(lambda _: self._speak())
        self._now = self._spoke_at = 0.0

    @property
    def _is_on(self) -> bool:
        """Among several people it keeps quiet, since a remark would tell of somebody's cards."""
        return self._app.settings.play.coach != "off" and len(self._controller.room.humans) == 1

    @property
    def is_reviewing(self) -> bool:
        return self._review.is_working

    def update(self, now: float) -> bool:
        """True if it looks different."""
        before, controller, self._now = self.remark, self._controller, now
        room, at_result = controller.room, controller.phase is TablePhase.RESULT
        if at_result and room.hands_played != self._hands_seen:
            self._hands_seen, self.remark = room.hands_played, ""
            self._review_last_hand()
        self._review.update()
        lingers = controller.auto_deals and now < self._spoke_at + _SECONDS
        if not (self._is_on and (at_result or lingers)):
            self.remark = ""
        return self.remark != before

    def stop(self) -> None:
        self._review.cancel()

    def link(self) -> Link | None:
        has_a_word = self._is_on and self._last_hand
        return Link("Coach", self.talk, action=Action.COACH) if has_a_word else None

    def talk(self) -> None:
        self.remark = ""
        if self._last_hand:
            talk_over(self._app, self._last_hand)

    def _review_last_hand(self) -> None:
        self.stop()
        self._last_hand = None
        if self._is_on:
            self._last_hand = last_hand_of(self._app.database, game_id(self._controller.room))
            self._review.start(partial(review_waiting, self.log, only=self._last_hand))

    def _speak(self) -> None:
        if self._app.settings.play.coach == "after" and self._last_hand:
            for mistake in self.log.in_hand(self._last_hand)[:1]:
                said = remark(mistake)
                coach = Action.COACH.key_or("The coach, in Study,")
                self.remark = f"Last hand: {said[0].lower()}{said[1:]} {coach} says why."
                self._spoke_at = self._now
