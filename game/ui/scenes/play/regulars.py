"""What the table tells of the house players: their talk, tells, temperaments and styles."""

from collections.abc import Mapping

from game.players.temperament import CARD_ROOM_STYLES
from game.rng import Rng
from game.room.events import PlayerInfo
from game.room.state import Room
from game.room.talk import Conversation, Remark, Standing
from game.room.tells import TELL_STREET, tells_in
from game.rules.setup import Seat
from game.ui.app import App
from game.ui.scenes.play.controller import Controller
from game.ui.table.state import TableState

_SECONDS = 4
_MOST_GREETINGS = 3


class Regulars:
    def __init__(self, app: App, controller: Controller) -> None:
        self._app, self._controller = app, controller
        self._conversation = Conversation(app.lines_heard)
        self._waiting: list[Remark] = []  # the first of them is being said
        self._until: float | None = None
        self._considered = controller.room.hands_played
        self._tells: dict[int, dict[Seat, str]] = {}  # of the one hand with that number
        if controller.room.hands_played and app.settings.play.table_talk:
            remark = self._conversation.on_your_return(self._players(), self._rng("greeting"))
            self._waiting = [remark] if remark else []

    def greet(self, standings: Mapping[str, Standing]) -> None:
        """A few of those named say a word, one after another, on their record against you."""
        known = [who for who in self._players() if who.temperament and who.name in standings]
        self._rng("greeters").generator().shuffle(known)
        remarks = (
            self._conversation.greeting(who, standings[who.name], self._rng(who.name))
            for who in known[:_MOST_GREETINGS]
        )
        self._waiting, self._until = list(filter(None, remarks)), None

    def update(self, now: float) -> None:
        play, controller = self._app.settings.play, self._controller
        on_ladder = play.temperaments == "ladder" and controller.mode.sets_levels
        controller.playback.faces.gestures = self._gestures(controller.state)
        controller.playback.restyle(
            remarks=self._said(controller.state, now),
            shows_temperaments=on_ladder or play.temperaments == "always",
            traits_in_words=play.traits == "words",
            suffixes=_style_letters(controller.room),
        )

    def _gestures(self, state: TableState) -> dict[Seat, str]:
        """From the first turn of the tells' street, once its cards have turned, to its end."""
        room, playback = self._controller.room, self._controller.playback
        is_ranked = room.climb is not None and room.climb.counts
        is_on = (self._app.settings.play.tells or room.table.house.tells) and not is_ranked
        if not is_on or state.street != TELL_STREET or state.betting_over:
            return {}
        if state.number not in self._tells and state.to_act is not None:
            seen = tells_in(room, playback.events)
            self._tells = {state.number: {each.seat: each.tell.gesture for each in seen}}
        return self._tells.get(state.number, {})

    def _said(self, state: TableState, now: float) -> dict[Seat, str]:
        played, talks = self._controller.room.hands_played, self._app.settings.play.table_talk
        if played != self._considered and state.is_over:
            self._considered, events = played, self._controller.events
            if talks and (remark := self._conversation.after_hand(events, self._rng("remark"))):
                self._waiting, self._until = [remark], None
        if not (talks and self._waiting):
            self._waiting = []
            return {}
        self._until = self._until or now + _SECONDS
        seat, line = self._waiting[0]
        if now > self._until or _is_interrupted(state, seat):
            self._waiting, self._until = self._waiting[1:], None
            return {}
        return {seat: line}

    def _players(self) -> list[PlayerInfo]:
        return [PlayerInfo.of(*seated) for seated in self._controller.room.seated.items()]

    def _rng(self, purpose: str) -> Rng:
        return self._controller.room.rng("talk", purpose)


def _is_interrupted(state: TableState, seat: Seat) -> bool:
    """The speaker has gone, or needs the bubble for an action."""
    speaker = state.seats.get(seat)
    has_acted = speaker and speaker.action and speaker.is_live and not state.is_over
    return speaker is None or speaker.is_new or bool(has_acted)


def _style_letters(room: Room) -> dict[Seat, str]:
    """For peek: L, M or T, by the card-room style nearest to each house player's."""

    def letter(style: float) -> str:
        nearest = min(CARD_ROOM_STYLES, key=lambda name: abs(CARD_ROOM_STYLES[name].style - style))
        return f"({nearest[0].upper()})"

    house = {seat: who for seat, who in room.seated.items() if room.peek and not who.human}
    return {
        seat: "(bot)" if who.bot else letter(who.temperament.style) for seat, who in house.items()
    }
