"""What a watcher sees at one moment, folded from the events so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from itertools import chain, compress
from typing import Any, TypeAlias

from game.cards.card import UNKNOWN, Cards
from game.cards.draws import Draws, draws_of
from game.cards.ranking import HandValue
from game.players.temperament import Temperament
from game.room import events as room
from game.rules import events as ev
from game.rules.setup import Blind, Chips, HandSetup, Seat
from game.rules.variants import Variant
from game.study.seen_cards import SeenCards
from game.wording import DOLLARS, Currency


@dataclass(frozen=True, slots=True)
class TurnCame:
    """It is a seat's turn. Unless a person decides, the think delay passes before it acts."""

    seat: Seat
    is_human: bool = False


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """With no action to show for it, as when a drill's question is over."""


TableEvent: TypeAlias = room.Event | TurnCame | TurnEnded


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatState:
    name: str
    portrait: str
    stack: Chips
    is_human: bool = False
    temperament: Temperament | None = None
    tilt: int = 0  # hands left of it
    is_new: bool = False  # it has just come to the table
    dealt_in: bool = False
    blind: Blind | None = None
    bet: Chips = 0
    cards: Cards = ()  # in the order dealt
    face_up: tuple[bool, ...] = ()
    action: ev.Acted | None = None  # its latest on this street
    all_in: bool = False
    folded_on: int | None = None  # the street
    given_up: bool = False  # by the Autopilot, ahead of the seat's turn
    shown: bool = False
    won: Chips = 0
    has_left: bool = False  # its hand stays in sight until the next deal
    place: int = 0  # where it finished in a tournament

    @property
    def is_live(self) -> bool:
        return self.dealt_in and self.folded_on is None

    @property
    def known_cards(self) -> Cards:
        return tuple(card for card in self.cards if card != UNKNOWN)

    @property
    def up_cards(self) -> Cards:
        return tuple(card for card in compress(self.cards, self.face_up) if card != UNKNOWN)

    @property
    def is_readable(self) -> bool:
        """The watcher knows all of its cards."""
        return self.is_live and bool(self.cards) and UNKNOWN not in self.cards


@dataclass(frozen=True, slots=True, kw_only=True)
class TableState:
    variant: Variant
    chairs: int
    seats: Mapping[Seat, SeatState] = field(default_factory=dict)
    number: int = 0
    button: Seat | None = None
    setup: HandSetup | None = None
    street: int = 0
    board: Cards = ()
    pots: tuple[Chips, ...] = ()  # in the middle, the main pot first
    swept: Mapping[Seat, Chips] = field(default_factory=dict)  # the bets last gathered in
    to_act: Seat | None = None
    betting_over: bool = False
    ranked: bool = False
    rake: Chips = 0
    awards: tuple[ev.PotAwarded, ...] = ()
    prize: room.PrizeWon | None = None
    climb: room.RungClimbed | None = None
    is_over: bool = False
    latest: TableEvent | None = None
    step: int = 0  # how many events have been folded into this hand

    @property
    def currency(self) -> Currency:
        return self.setup.currency if self.setup else DOLLARS

    @property
    def bets(self) -> Chips:
        return sum(seat.bet for seat in self.seats.values())

    @property
    def live(self) -> dict[Seat, SeatState]:
        return {place: seat for place, seat in self.seats.items() if seat.is_live}

    @property
    def humans(self) -> list[Seat]:
        return [place for place, seat in self.seats.items() if seat.is_human]

    @property
    def is_running_out(self) -> bool:
        """The betting ended with players all in, and their hands have yet to be ranked."""
        live = self.live.values()
        all_in = any(seat.all_in for seat in live)
        return self.betting_over and all_in and len(live) > 1 and not self.ranked

    def values(self, seat: Seat) -> tuple[HandValue | None, ...]:
        """The seat's hand so far under each ranking; nothing if the watcher cannot read it."""
        held = self.seats.get(seat)  # the watcher's own chair may have emptied
        return _values(self.variant, held.cards, self.board) if held and held.is_readable else ()

    def draws(self, seat: Seat) -> Draws:
        """What the seat is one card short of, if the watcher can read it and a card may come."""
        high, *_ = *self.values(seat), None
        if high is None or high.ranking.is_low:
            return Draws()
        hole, variant = self.seats[seat].cards, self.variant
        is_complete = len(hole) + len(self.board) >= variant.hand_size + variant.board_size
        return Draws() if is_complete else draws_of(high, hole, self.board, variant.hole_cards_used)

    def seen_cards(self, seats: Iterable[Seat], *, with_mucked: bool = False) -> SeenCards:
        """These seats' hands. A folded hand's up cards are dead, and if wanted its others too."""
        folded = (seat for seat in self.seats.values() if not seat.is_live)
        dead = (seat.known_cards if with_mucked else seat.up_cards for seat in folded)
        hands = tuple(self.seats[seat].known_cards for seat in seats)
        return SeenCards(self.variant, hands, self.board, tuple(chain(*dead)))

    def after(self, events: Iterable[TableEvent]) -> "TableState":
        return reduce(TableState.then, events, self)

    def then(self, event: TableEvent) -> "TableState":
        changed = _after_hand_event(self, event) or _after_room_event(self, event) or self
        return replace(changed, latest=event, step=changed.step + 1)

    def with_seat(self, seat: Seat, **changes: Any) -> "TableState":
        return replace(self, seats={**self.seats, seat: replace(self.seats[seat], **changes)})

    def paying(self, seat: Seat, amount: Chips, **changes: Any) -> "TableState":
        """The seat's stack is less by the amount."""
        return self.with_seat(seat, stack=self.seats[seat].stack - amount, **changes)


@lru_cache(maxsize=64)
def _values(variant: Variant, cards: Cards, board: Cards) -> tuple[HandValue | None, ...]:
    return tuple(variant.value(ranking, cards, board) for ranking in variant.rankings)


def _after_hand_event(state: TableState, event: TableEvent) -> TableState | None:
    seats = state.seats
    match event:
        case ev.HandStarted(setup):
            for player in setup.players:
                state = state.with_seat(player.seat, stack=player.stack, dealt_in=True)
            pots = (setup.dead_money,) if setup.dead_money else state.pots
            return replace(state, setup=setup, variant=setup.variant, pots=pots)
        case ev.AntePosted(seat, paid, all_in):
            state = replace(state, pots=(sum(state.pots) + paid,))
            return state.paying(seat, paid, all_in=all_in)
        case ev.BlindPosted(seat, paid, all_in, kind):
            return state.paying(seat, paid, bet=seats[seat].bet + paid, all_in=all_in, blind=kind)
        case ev.StreetStarted(street):
            return replace(state, street=street)
        case ev.CardsDealt(seat, down, up):
            face_up = seats[seat].face_up + (False,) * len(down) + (True,) * len(up)
            return state.with_seat(seat, cards=seats[seat].cards + down + up, face_up=face_up)
        case ev.BoardDealt(cards):
            return replace(state, board=state.board + cards)
        case TurnCame(seat, is_human=True):
            return replace(state, to_act=seat).with_seat(seat, given_up=False)
        case TurnCame(seat):
            return replace(state, to_act=seat)
        case TurnEnded():
            return replace(state, to_act=None)
        case ev.Acted():
            folded_on = event.street if event.verb is ev.Verb.FOLD else None
            changes = {"bet": event.total, "all_in": event.all_in, "folded_on": folded_on}
            return replace(state, to_act=None).paying(
                event.seat, event.paid, action=event, **changes
            )
        case ev.BetReturned(seat, amount):
            return state.paying(seat, -amount, bet=seats[seat].bet - amount, all_in=False)
        case ev.BetsCollected(pots, betting_over):
            cleared = {
                place: replace(seat, bet=0, action=None, given_up=False)
                for place, seat in seats.items()
            }
            amounts = tuple(pot.amount for pot in pots)
            swept = {place: seat.bet for place, seat in seats.items() if seat.bet}
            return replace(
                state, seats=cleared, pots=amounts, swept=swept, betting_over=betting_over
            )
    return _after_showdown_event(state, event)


def _after_showdown_event(state: TableState, event: TableEvent) -> TableState | None:
    match event:
        case ev.CardsShown(seat, cards):
            return state.with_seat(seat, cards=cards, shown=True)
        case ev.CardsMucked(seat):
            return state.with_seat(seat, folded_on=state.street)
        case ev.HandRanked():
            return replace(state, ranked=True)
        case ev.RakeTaken(amount):
            return replace(state, rake=amount, pots=_less(state.pots, amount))
        case ev.PotAwarded(shares=shares):
            for share in shares:
                won = state.seats[share.seat].won + share.amount
                state = state.paying(share.seat, -share.amount, won=won)
            pots = _less(state.pots, sum(share.amount for share in shares))
            return replace(state, pots=pots, awards=(*state.awards, event))
        case ev.RunStarted(_, board):
            return replace(state, board=board, ranked=False, rake=0, awards=())
        case ev.HandEnded():
            return replace(state, is_over=True)
    return None


def _less(pots: tuple[Chips, ...], amount: Chips) -> tuple[Chips, ...]:
    """The pots with an amount taken out, from the main pot on."""
    left = []
    for pot in pots:
        left.append(max(0, pot - amount))
        amount = max(0, amount - pot)
    return tuple(left)


def _after_room_event(state: TableState, event: TableEvent) -> TableState | None:
    match event:
        case room.HandAnnounced(number, chairs, players, button):
            vacated = {seat for seat, held in state.seats.items() if held.has_left}
            seats = {each.seat: _seated(each, is_new=each.seat in vacated) for each in players}
            return TableState(
                variant=state.variant, chairs=chairs, seats=seats, number=number, button=button
            )
        case room.ChipsBought(seat, chips):
            return state.paying(seat, -chips, all_in=False)
        case room.PrizeWon(seat, amount):
            won = state.seats[seat].won + amount
            return replace(state, prize=event).paying(seat, -amount, won=won)
        case room.TipPaid(seat, amount):
            return state.paying(seat, amount)
        case room.PlayerLeft(seat, place=place):
            return state.with_seat(seat, has_left=True, place=place)
        case room.PlayerArrived(player) if player.seat not in state.seats:
            arrived = {player.seat: _seated(player, is_new=True)}
            return replace(state, seats={**state.seats, **arrived})
        case room.RungClimbed(is_first=True):
            return replace(state, climb=event)
        case room.HandGivenUp(seat):
            return state.with_seat(seat, given_up=True)
        case room.AutopilotSet(seat):
            return state.with_seat(seat, given_up=False)
        case room.PlayerChanged(seat, name, human):
            temperament = None if human else state.seats[seat].temperament
            return state.with_seat(seat, name=name, is_human=human, temperament=temperament)
    return None


def _seated(player: room.PlayerInfo, *, is_new: bool) -> SeatState:
    return SeatState(
        name=player.name,
        portrait=player.portrait,
        stack=player.stack,
        is_human=player.human,
        temperament=player.temperament,
        tilt=player.tilt,
        is_new=is_new,
    )
