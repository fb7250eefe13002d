"""A night of a career. Each step is stored with the career, in one transaction, or not taken."""

from collections.abc import Iterable

import msgspec
from msgspec import structs

from game.career import nights
from game.career.nights import YOU
from game.career.road import Stop
from game.career.slots import CareerSlot
from game.career.state import UnreviewedHand
from game.files import BadInput
from game.players.player import Decision, Trace
from game.room.events import Event, RoomEvent
from game.room.table import Table
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Fold
from game.rules.setup import Chips, Seat
from game.rules.view import LegalActions
from game.session.saving import FinishedHand
from game.session.session import Session
from game.storage import careers
from game.storage.games import SavedGame, damaged_game


class CareerSession(Session):
    """A step that cannot be stored raises `BadInput`, shows nothing, and can be tried again."""

    def __init__(self, slot: CareerSlot) -> None:
        """Carry on with the night in progress."""
        self.slot, self.career = slot, slot.load()  # the career, as the latest step left it
        stored = careers.load_career(slot.database, slot.number)
        if not (stored and stored.game):
            raise BadInput("That career has no night in progress.")
        self._stored: bytes = stored.game
        super().__init__(slot.database, f"career/{slot.number}", self._stored_game())
        self._stored_events = self.events

    @classmethod
    def sit_down(cls, slot: CareerSlot, stop: Stop, table: str) -> "CareerSession":
        """Pay for a seat at one of the room's tables."""
        with slot.changing() as (career, connection):
            game = SavedGame(nights.begin_night(career, stop, table))
            careers.store_night(connection, slot.number, msgspec.json.encode(game))
        return cls(slot)

    @property
    def top_up(self) -> Chips:
        """The most chips that the bankroll can buy you now."""
        return 0 if self.hand else nights.top_up(self.slot.load(), self.room)

    def buy(self, seat: Seat, chips: Chips) -> list[Event]:
        if seat != YOU or chips > self.top_up:
            raise BadInput(f"You can buy at most {self.top_up:,} chips just now.")
        return super().buy(seat, chips)

    def end_night(self) -> list[Event]:
        """At any time. A hand in play is finished first, and is checked or folded for you."""
        events = []
        while options := self.options:
            events += self.act(
                self._giving_up(options) if options.seat == YOU else self.thinking()()
            )
        return events if self.room.is_over else events + self._record([nights.walk_away(self.room)])

    def set_autopilot(self, seat: Seat, bot: str, *, prefold_only: bool = False) -> list[Event]:
        raise BadInput("In a career, you play your own hands.")

    def change_table(self, table: Table) -> list[Event]:
        raise BadInput("In a career, the house sets the table.")

    def restart(self, table: Table, your_name: str = "You") -> list[Event]:
        return self.change_table(table)

    def _giving_up(self, options: LegalActions) -> Decision:
        """It has a trace, as a bot's move has, so that the coach does not take it for yours."""
        move = Fold(YOU) if options.to_call else CheckOrCall(YOU)
        return Decision(move, self.decision_point.memory, "leaving the table", Trace())

    def _after_hand(self, hand: Hand) -> Iterable[RoomEvent]:
        return nights.move_on(self.room, hand)

    def _record(self, events: list[Event]) -> list[Event]:
        try:
            events = super()._record(events)
        except BadInput:
            game = self._stored_game()
            self.room, self._dealer = game.room, self._rebuild(game)
            self.events = self._stored_events
            raise
        self._stored_events = self.events
        return events

    def _save(self, game: SavedGame, finished: FinishedHand | None) -> None:
        stored = msgspec.json.encode(game)
        with self.slot.changing() as (career, connection):
            row = careers.career_in(connection, self.slot.number)
            if not row or row.game != self._stored:
                raise BadInput("This night has been played on in another Brass Button window.")
            if finished:
                play = finished.entry.record.play
                assert play
                finished.store(connection, game.room)
                if worth := nights.book_hand(career, finished.hand, play.room, finished.events):
                    if any(each.trace and each.action.seat == YOU for each in play.decisions):
                        worth = structs.replace(worth, has_the_play=False, highlight=None)
                    fingerprint = finished.entry.row["fingerprint"]
                    career.unreviewed.append(UnreviewedHand(worth, play, fingerprint))
            nights.book_chips(career, game.room)
            careers.store_night(connection, self.slot.number, None if game.room.is_over else stored)
        self.career, self._stored = career, stored

    def _stored_game(self) -> SavedGame:
        try:
            return msgspec.json.decode(self._stored, type=SavedGame)
        except (msgspec.DecodeError, TypeError) as error:
            raise damaged_game(self.slot.database, f"career {self.slot.number}") from error
