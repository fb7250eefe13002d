"""A night: a cash game that ends by itself after so many hands, as the career's do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.room import promotions, seating
from game.room.cast import regular_named
from game.room.events import Ending, RoomEvent
from game.room.modes.cash import CashGame, CashStatus
from game.room.state import Room
from game.room.table import Table
from game.rules.setup import Chips, Seat


@dataclass(frozen=True, slots=True, kw_only=True)
class NightStatus(CashStatus):
    hands_left: int  # counting the hand now due or in play


class NightGame(CashGame):
    deals_by_itself = True

    def move_on(self, room: Room, began_with: Mapping[Seat, Chips]) -> Iterator[RoomEvent]:
        """The last hand also ends the shift, so that its best hand is paid."""
        if room.hands_played < room.table.night_hands:
            yield from super().move_on(room, began_with)
        else:
            yield from promotions.end_shift(room)
            yield seating.end_game(room, Ending.NIGHT_OVER)

    def replace_opponent(self, room: Room, seat: Seat) -> list[RoomEvent]:
        """The regulars stay all night: one who is broke buys in again."""
        if not regular_named(room[seat].name):
            return super().replace_opponent(room, seat)
        return [self.sell_chips(room, seat, room.table.buy_in.house - room[seat].stack)]

    def fixed_terms(self, table: Table) -> tuple[object, ...]:
        return (table.night_hands,)

    def status(self, room: Room) -> NightStatus:
        cash = super().status(room)
        left = room.table.night_hands - room.hands_played
        return NightStatus(cash.net, cash.discount, hands_left=left)
