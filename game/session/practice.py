"""A past hand, taken up again at one of its decisions. No bankroll or statistic feels it."""

from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from itertools import islice
from random import Random

from game.cards.card import UNKNOWN, Cards
from game.formats.record import HandRecord
from game.names import initials
from game.players.player import Decision
from game.rng import Rng
from game.room.dealer import Dealer, DeckCommitment
from game.room.events import Event
from game.room.hand_record import played_hand_as_phh
from game.room.modes import open_room
from game.room.state import Ledger, Positions, Room, SeatedPlayer
from game.room.table import MenuCard, Table, TableStakes
from game.room.table_files import DEFAULT_TABLE, load_table
from game.rules.moves import CheckOrCall
from game.rules.setup import Blind, Rake
from game.rules.variants import SHORTDECK_WRAPAROUND
from game.rules.view import SeatView
from game.session.session import Session
from game.storage.database import Database
from game.storage.games import SavedGame
from game.storage.hands import StoredHand, store_hand
from game.study.history.entries import can_be_dealt_again, practice_entry
from game.study.history.past import PastHand


class PracticeHand(Session):
    """The seat to act is yours, and the house plays every other."""

    holds_the_table = False

    def __init__(
        self, database: Database, past: PastHand, decision: int, shuffler: Random | None = None
    ) -> None:
        """With a shuffler, every card that the seat has not seen changes places."""
        self._source, self._decision = past, decision
        record, play = past.record, past.play
        *earlier, (view, _) = islice(record.decisions(), decision + 1)
        room = deepcopy(play.room) if play else _room_for(record)
        for seat, player in room.seated.items():
            player.human, player.autopilot = seat == view.seat, ""
        # Here the players' own notes were kept with their actions.
        before = play.decisions[:decision] if play else [Decision(act, {}) for _, act in earlier]
        deck = record.deck or _deck_for(record)
        if shuffler:
            deck = unseen_shuffled(deck, view, shuffler)
        super().__init__(database, room.table.name, SavedGame(room, deck, tuple(before)))
        self.commitment = None

    def _rebuild(self, game: SavedGame) -> Dealer:
        # What a site took from the real pot is no guide to what it would take from this one.
        record = self._source.record
        setup = None if self._source.play else replace(record.setup, rake=Rake(), runs=1)
        return Dealer.after(game.room, game.deck, game.decisions, setup)

    def again(self, shuffler: Random | None) -> "PracticeHand":
        return PracticeHand(self._database, self._source, self._decision, shuffler)

    @property
    def can_deal(self) -> bool:
        return False

    def _record(self, events: list[Event]) -> list[Event]:
        if self._dealer and self._dealer.hand.is_over:
            entry = practice_entry(self._dealer, datetime.now())
            if not self._source.play:  # its room could not deal it again, so the PHH stands alone
                entry = replace(entry, record=StoredHand(entry.record.phh))
            self._database.write(lambda connection: store_hand(connection, entry), hand=entry)
            self._dealer = None
        self.events += events
        return events


def can_practise(past: PastHand) -> bool:
    record = past.record
    is_dealable = past.play or can_be_dealt_again(record.setup)
    return bool(is_dealable) and any(
        view.seat == record.hero and UNKNOWN not in view.cards for view, _ in record.decisions()
    )


def _room_for(record: HandRecord) -> Room:
    """A plain table of house players, for a hand from elsewhere."""
    setup, seats = record.setup, len(record.setup.players)
    small_blinds = (each.blind for each in setup.players if each.blind_kind is Blind.SMALL)
    stakes = TableStakes(
        small_blind=next(small_blinds, 0), big_blind=setup.big_blind, big_bet=setup.stakes.big_bet
    )
    table = Table(
        game=setup.variant.key,
        betting=setup.stakes.betting,
        seats=seats,
        wraparound=setup.variant == SHORTDECK_WRAPAROUND,
        stakes=stakes,
        menu=MenuCard(label="Imported"),
    )
    names = record.names
    chairs: list[SeatedPlayer | None] = [
        SeatedPlayer(name=names[each.seat], portrait=initials(names[each.seat]), stack=each.stack)
        for each in setup.players
    ]
    # Where the blinds must have been, for the button to come to the last seat.
    last = Positions(0, 0, 1) if seats == 2 else Positions(seats - 2, seats - 1, 0)
    ledger = Ledger(brought=sum(player.stack for player in chairs if player))
    return Room(table=table, seed=0, chairs=chairs, last_positions=last, ledger=ledger)


def _deck_for(record: HandRecord) -> Cards:
    """One that deals the known cards as they fell. The rest lie as they will every time."""
    hand, variant = record.hand, record.setup.variant
    holes = zip(*(hand.cards_of(seat) for seat in hand.stacks), strict=True)
    board, *_ = *hand.earlier_boards, hand.board
    top = [*(card for each in holes for card in each), *board]
    rest = [card for card in variant.deck if card not in top]
    Rng(0).child(*top).generator().shuffle(rest)
    return (*(rest.pop() if card == UNKNOWN else card for card in top), *rest)


def unseen_shuffled(deck: Cards, view: SeatView, shuffler: Random) -> Cards:
    seen = {*view.cards, *view.board, *(card for each in view.players for card in each.up_cards)}
    unseen = [card for card in deck if card not in seen]
    shuffler.shuffle(unseen)
    return tuple(card if card in seen else unseen.pop() for card in deck)


def _called_down() -> Dealer:
    dealer = Dealer(open_room(load_table(DEFAULT_TABLE), seed=1, your_name="You"))
    while options := dealer.hand.options:
        dealer.act(Decision(CheckOrCall(options.seat), {}))
    return dealer


def sample_hand() -> PastHand:
    """A finished hand for the self-test to draw."""
    dealer = _called_down()
    play = SavedGame(dealer.room, dealer.deck, tuple(dealer.decisions))
    salt = DeckCommitment.of(dealer).salt
    return PastHand.dealt_here(StoredHand(played_hand_as_phh(dealer), play, salt))


def your_first_decision(past: PastHand) -> int:
    return next(place for place, _, _ in past.record.heros_decisions())
