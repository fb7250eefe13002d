"""The news that opens a tournament's hand: higher stakes, the bubble, the money and heads-up."""

from collections.abc import Iterator

from game.room.modes import mode_of
from game.room.modes.sit_and_go import LevelStatus
from game.room.state import Room
from game.ui.scenes.play.controller import Controller
from game.ui.scenes.play.notices import forced_bets
from game.ui.table.moments.signs import TitleCard
from game.ui.table.words import listed, money


class TitleCards:
    """It reads the controller's room, which changes only once a result has been shown."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._room = controller.room

    def update(self) -> None:
        before, self._room = self._room, self._controller.room
        if before is self._room or before.seed != self._room.seed or self._room.is_over:
            return
        was, now = (mode_of(room.table).status(room) for room in (before, self._room))
        if isinstance(was, LevelStatus) and isinstance(now, LevelStatus):
            for card in news_between(was, now, self._room):
                self._controller.playback.moments.announce(card)


def news_between(was: LevelStatus, now: LevelStatus, room: Room) -> Iterator[TitleCard]:
    left, paid = now.players_left, len(now.prizes)
    caption = f"{left} players left"
    if left == 2 < was.players_left:
        names = listed(list(room.names.values()))
        yield TitleCard(f"For {money(now.prizes[0])}", "Heads-up!", names)
    elif left == paid + 1 < was.players_left:
        yield TitleCard(caption, "The bubble", "The next one out wins nothing")
    elif left <= paid < was.players_left:
        yield TitleCard(caption, "In the money!", f"All win {money(now.prizes[left - 1])} or more")
    if now.level > was.level:
        title = "Stakes up!" if room.table.variant.has_up_cards else "Blinds up!"
        yield TitleCard(f"Level {now.level}", title, forced_bets(room.table, now.stakes))
