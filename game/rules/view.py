"""What a seat or a watcher knows. Nothing here leads to the deck or to others' down cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar, cast, overload

from msgspec import Struct

from game.cards.card import UNKNOWN, Cards
from game.rules.events import Acted, CardsDealt, HandEvent, Verb
from game.rules.setup import Betting, Chips, HandSetup, Seat

Item = TypeVar("Item")


class SoFar(Sequence[Item]):
    """What a list held at one moment. The list only grows, so nothing need be copied."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[Item]) -> None:
        self._items, self._length = items, len(items)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | Sequence[Item]:
        if isinstance(index, slice):
            return tuple(self._items[: self._length][index])
        return self._items[range(self._length)[index]]

    def __reversed__(self) -> Iterator[Item]:
        return reversed(self._items[: self._length])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SoFar) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(self._length)

    def __repr__(self) -> str:
        return f"SoFar({list(self)})"


class LegalActions(Struct, frozen=True):
    """What the player to act may do. Folding and calling are legal unless a bring-in is due."""

    seat: Seat
    to_call: Chips  # 0 is a check; never more than an all-in costs
    bet_to_match: Chips  # the street's highest total
    raise_verb: Verb  # bet, complete or raise
    min_raise_to: Chips | None  # None when the seat may not bet or raise
    max_raise_to: Chips | None  # at fixed limit only these two ends are legal
    bring_in: Chips = 0  # when due, the seat must post it or complete

    @property
    def can_raise(self) -> bool:
        return self.min_raise_to is not None


class PlayerView(Struct, frozen=True):
    seat: Seat
    stack: Chips  # behind
    bet: Chips  # on this street
    invested: Chips  # in the whole hand, this street's bet and the ante included
    up_cards: Cards  # a folded player's stay here, since everyone saw them
    folded: bool
    all_in: bool


class SeatView(Struct, frozen=True):
    """Swapping any cards that this seat cannot see gives an equal view."""

    seat: Seat
    setup: HandSetup
    street: int
    down_cards: Cards
    board: Cards
    players: tuple[PlayerView, ...]  # in the order of the setup's players
    events: Sequence[HandEvent]  # public: all down cards are UNKNOWN, this seat's too
    actions: Sequence[Acted]  # the line: every fold, check, call, bet and raise among the events
    options: LegalActions | None  # None when it is not this seat's turn

    def player(self, seat: Seat) -> PlayerView:
        for player in self.players:
            if player.seat == seat:
                return player
        raise KeyError(seat)

    def actions_on(self, street: int) -> Sequence[Acted]:
        return tuple([act for act in self.actions if act.street == street])

    @property
    def me(self) -> PlayerView:
        return self.player(self.seat)

    @property
    def cards(self) -> Cards:
        return self.down_cards + self.me.up_cards

    @property
    def opponents(self) -> tuple[PlayerView, ...]:
        """Those still in the hand."""
        return tuple([p for p in self.players if not p.folded and p.seat != self.seat])

    @property
    def pot(self) -> Chips:
        """Every chip in the middle, this street's bets included."""
        return self.setup.dead_money + sum([player.invested for player in self.players])

    @property
    def pot_to_win(self) -> Chips:
        """Without the chips that this seat cannot match. On credit it can match any bet."""
        me, to_call = self.me, self.options.to_call if self.options else 0
        reach = me.invested + max(me.stack, to_call)
        return self.setup.dead_money + sum(min(player.invested, reach) for player in self.players)

    def nearest_raise(self, total: Chips) -> Chips:
        """For a seat that may raise, the legal total nearest to this; at limit, the usual one."""
        assert self.options and self.options.min_raise_to and self.options.max_raise_to
        if self.setup.stakes.betting is Betting.FIXED_LIMIT:
            return self.options.min_raise_to
        return max(self.options.min_raise_to, min(self.options.max_raise_to, total))


class TableFacts(Struct, frozen=True):
    """What anyone at the table knows beyond the hand in play."""

    chairs: int
    hands_played: int = 0
    paid_places: int = 0  # 0 at a cash table
    prizes: tuple[float, ...] = ()  # a tournament's, by place; all who are left are in the hand


Event = TypeVar("Event")


@dataclass(frozen=True, slots=True)
class Visibility:
    open_seats: frozenset[Seat] = frozenset()

    def sees(self, seat: Seat) -> bool:
        return seat in self.open_seats

    def mask(self, event: Event) -> Event:
        """The event as this watcher saw it. Only a deal has anything to hide."""
        if isinstance(event, CardsDealt) and not self.sees(event.seat):
            return cast(Event, CardsDealt(event.seat, (UNKNOWN,) * len(event.down), event.up))
        return event


PUBLIC = Visibility()
