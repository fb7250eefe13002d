"""A game in progress, saved after every step. The window calls it from its main thread alone."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial

from msgspec import structs

from game.files import BadInput
from game.names import clean_name
from game.players.lineup import player_with
from game.players.player import Decision
from game.rng import fresh_seed
from game.room import cashier, changes
from game.room.dealer import Dealer, DeckCommitment, announcement
from game.room.events import AutopilotSet, Event, PlayerChanged, PlayerLeft, RoomEvent
from game.room.modes import GameMode, mode_of, open_room
from game.room.state import Clock
from game.room.table import Table
from game.room.table_files import check_table
from game.rules.hand import Hand
from game.rules.moves import IllegalMove, PlayerAction
from game.rules.setup import Chips, Seat
from game.rules.view import LegalActions
from game.session.bots import Bots, with_rules
from game.session.saving import FinishedHand, SaveSlot
from game.storage.database import Database
from game.storage.games import SavedGame, damaged_game
from game.storage.trophies import ladder_record
from game.strategy.decision_point import DecisionPoint
from game.study.history.entries import played_entry


class Session:
    """Each step gives the events that it caused, unmasked: watchers apply their Visibility."""

    holds_the_table = True  # against other copies of the program

    def __init__(self, database: Database, table_name: str, fresh: SavedGame | None = None) -> None:
        """Use `start` or `resume`."""
        self._database = database
        self._slot = SaveSlot(database, table_name, hold=self.holds_the_table)
        try:
            game = fresh or self._slot.load()
            self.room, self.next_table = game.room, game.next_table
            self._dealer = self._rebuild(game)
        except BadInput:
            self.close()
            raise
        self.commitment = (
            DeckCommitment.of(self._dealer) if self._dealer else None
        )  # of the latest deal
        # Everything since the last hand was announced: enough to draw the table as it stands.
        self.events = self._idle_table()
        self.bots = Bots()
        self.bots.reload(self.room)
        if dealer := self._dealer:
            so_far = with_rules(dealer.events, dealer.decisions, self.room)
            self.events = [*so_far, *self.bots.prefolds(dealer)]

    @classmethod
    def start(
        cls,
        database: Database,
        table: Table,
        *,
        your_name: str = "You",
        buy_in: Chips | None = None,
        summer: bool = False,
        peek: bool = False,
        tells: bool = False,
        seed: int | None = None,
    ) -> "Session":
        """A new game, which replaces any that was saved at this table."""
        if buy_in is not None:
            cashier.check_purchase(buy_in, table)
        seed = fresh_seed() if seed is None else seed
        room = open_room(table, seed, your_name=your_name, buy_in=buy_in)
        room.summer, room.peek, room.began_with_tells = summer, peek, tells
        session = cls(database, table.name, SavedGame(room))
        session._begin([])
        return session

    @classmethod
    def resume(cls, database: Database, table_name: str) -> "Session":
        return cls(database, table_name)

    def close(self) -> None:
        """Let go of the game. It is saved already."""
        self._slot.release()

    @property
    def mode(self) -> GameMode:
        return mode_of(self.room.table)

    @property
    def hand(self) -> Hand | None:
        """The hand in play; None between hands."""
        return self._dealer.hand if self._dealer else None

    @property
    def options(self) -> LegalActions | None:
        return self._dealer.hand.options if self._dealer else None

    @property
    def decision_point(self) -> DecisionPoint:
        """All that the seat to act knows."""
        assert self._dealer and self.options
        return self._dealer.decision_point(self.options.seat)

    @property
    def human_to_act(self) -> bool:
        if not (self._dealer and (options := self.options)):
            return False
        return self.room[options.seat].human and not self.bots.acts_for(self._dealer, options.seat)

    @property
    def short_humans(self) -> list[Seat]:
        """Those who must `buy` or `give_up` before the next deal."""
        return [] if self._dealer else self.mode.short_humans(self.room)

    @property
    def can_deal(self) -> bool:
        return not (self._dealer or self.room.is_over or self.short_humans)

    def deal(self) -> list[Event]:
        if not self.can_deal:
            raise IllegalMove("the next hand cannot be dealt yet")
        if self.next_table:
            idle = self._apply_next_table()
            if not self.can_deal:  # the stakes have risen past someone's chips, for one
                return self._record(idle)
        self.bots.before_deal(self.room)
        self._dealer = Dealer(self.room)
        self.commitment = DeckCommitment.of(self._dealer)
        opening, self.events = self._dealer.events, []
        return self._record(opening)

    def thinking(self) -> Callable[[], Decision]:
        """The computer's decision for the seat to act, as pure work for another thread."""
        decision_point = self.decision_point
        seat = decision_point.view.seat
        player = self.bots.player(self.room, seat) or player_with(self.room[seat].plays_as)
        return partial(player.decide, decision_point)

    def act(self, choice: PlayerAction | Decision) -> list[Event]:
        """Apply a human's action, or the result of `thinking`."""
        if self._dealer is None:
            raise IllegalMove("no hand is being played")
        if not isinstance(choice, Decision):
            choice = Decision(choice, self._dealer.decision_point(choice.seat).memory)
        return self._record(self.bots.apply(self._dealer, choice))

    def set_autopilot(self, seat: Seat, bot: str, *, prefold_only: bool = False) -> list[Event]:
        """It takes effect at once. With no bot, the human plays again."""
        if bot:
            self.bots.engage(bot)
        self.bots.release(seat)
        self.room[seat].autopilot, self.room[seat].prefold_only = bot, prefold_only
        return self._record([AutopilotSet(seat, bool(bot))])

    def price(self, seat: Seat, chips: Chips) -> int:
        room = self.room
        return cashier.price_of(chips, room.table, Clock(room.hands_played), room[seat])

    def buy(self, seat: Seat, chips: Chips) -> list[Event]:
        if self._dealer or self.room.is_over or not self.mode.allows_rebuys:
            raise IllegalMove("chips are sold only between the hands of a cash game")
        cashier.check_purchase(chips, self.room.table, self.room[seat].stack)
        return self._record([self.mode.sell_chips(self.room, seat, chips)])

    def give_up(self, seat: Seat) -> list[Event]:
        """A human who is short of chips buys no more. With the last of them, the game ends."""
        if seat not in self.short_humans:
            raise IllegalMove("that player is not out of chips")
        return self._record([*self.mode.give_up(self.room, seat)])

    def leave(self) -> list[Event]:
        """Suspend the game, or end it if no human has the chips to play on."""
        short = self.short_humans
        ending = short if short == self.room.humans else []
        events = [event for seat in ending if self.short_humans for event in self.give_up(seat)]
        self.close()
        return events

    def change_table(self, table: Table) -> list[Event]:
        """Names, who is human and the practice options change now; the rest, between hands."""
        table = check_table(structs.replace(table, name=self.room.table.name))
        if changes.needs_restart(self.room.table, table):
            raise BadInput("In a tournament or on the ladder, that changes only with a restart.")
        changed = self._reseat(table)
        self.room.table = structs.replace(self.room.table, practice=table.practice)
        self.next_table = table
        return self._record(changed if self._dealer else self._apply_next_table())

    def restart(self, table: Table, your_name: str = "You") -> list[Event]:
        """Begin again at this table with every bankroll reset. A hand in play is abandoned."""
        table = check_table(structs.replace(table, name=self.room.table.name))
        self.room = changes.restarted(self.room, table, fresh_seed(), your_name)
        self._dealer, self.next_table, self.events = None, None, []
        return self._begin(self._idle_table())

    def _begin(self, events: list[Event]) -> list[Event]:
        if self.room.climb:
            self.room.climb.to_beat = ladder_record(self._database, self.room.table) or 0
        return self._record(events)

    def _reseat(self, table: Table) -> list[Event]:
        events: list[Event] = []
        for seat, config in table.seat_configs.items():
            if player := self.room.seated.get(seat):
                wanted = clean_name(config.name) or player.name, config.human
                if wanted != (player.name, player.human):
                    player.name, player.human = wanted
                    events.append(PlayerChanged(seat, *wanted))
        return events

    def _apply_next_table(self) -> list[Event]:
        assert self.next_table
        changes.change_table(self.room, self.next_table)
        self.next_table, self.events = None, []
        return self._idle_table()

    def _idle_table(self) -> list[Event]:
        positions = self.room.last_positions
        return [announcement(self.room, positions.button if positions else None)]

    def _rebuild(self, game: SavedGame) -> Dealer | None:
        try:
            return Dealer.after(game.room, game.deck, game.decisions) if game.deck else None
        except IllegalMove as error:
            raise damaged_game(self._database, game.room.table.name) from error

    def _record(self, events: list[Event]) -> list[Event]:
        """Save the game. A finished hand is stored in one transaction with the room after it."""
        self.mode.referee(self.room)
        finished = None
        if (dealer := self._dealer) and dealer.hand.is_over:
            entry = played_entry(dealer, datetime.now())
            self.bots.close_hand(dealer)
            dealer.settle()
            events = [*events, *self._after_hand(dealer.hand)]
            finished, self._dealer = FinishedHand(entry, dealer.hand, events), None
        if self.next_table and (left := {e.seat for e in events if isinstance(e, PlayerLeft)}):
            self.next_table = changes.without_leavers(self.next_table, left)
        game = SavedGame(self.room, next_table=self.next_table)
        if self._dealer:
            events = [*events, *self.bots.prefolds(self._dealer)]
            game.deck, game.decisions = self._dealer.deck, tuple(self._dealer.decisions)
        self._save(game, finished)
        self.events += events
        return events

    def _after_hand(self, hand: Hand) -> Iterable[RoomEvent]:
        return self.mode.after_hand(self.room, hand)

    def _save(self, game: SavedGame, finished: FinishedHand | None) -> None:
        self._slot.save(game, finished)
