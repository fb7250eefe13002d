"""One hand as it was played, here or anywhere else."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TypeGuard

from msgspec import structs

from game.cards.card import UNKNOWN, Card, Cards
from game.rules.hand import Hand
from game.rules.moves import Deal, DealBoard, Move, PlayerAction, PostBringIn, Show
from game.rules.setup import Chips, HandSetup, Seat
from game.rules.view import SeatView, TableFacts


@dataclass(frozen=True, slots=True, kw_only=True)
class HandSource:
    """Where and when a poker site dealt a hand."""

    site: str
    hand_id: str = ""
    table: str = ""
    time: datetime | None = None  # without a zone, where the site names none
    currency: str = ""  # such as USD; empty for chips
    is_tournament: bool = False
    unclaimed_cards: Cards = ()  # "your" cards, in a log that does not say who you are

    @property
    def timestamp(self) -> float | None:
        """A time without a zone is taken as this computer's."""
        try:
            return self.time.timestamp() if self.time else None
        except (ValueError, OverflowError, OSError):  # too far from today
            return None


@dataclass(frozen=True, slots=True, kw_only=True)
class Settlement:
    """By seat, the chips in a site's finishing stacks that the rules know nothing of."""

    over_the_cap: Mapping[Seat, Chips] = field(default_factory=dict)  # never in play
    odd_chips: Mapping[Seat, Chips] = field(default_factory=dict)  # given to another winner
    cash_outs: Mapping[Seat, Chips] = field(default_factory=dict)  # gained or lost by insuring

    def gain(self, seat: Seat) -> Chips:
        return self.odd_chips.get(seat, 0) + self.cash_outs.get(seat, 0)


@dataclass(frozen=True, kw_only=True)
class HandRecord:
    """The moves are legal, and may stop before the hand ends. Cards may be unknown."""

    setup: HandSetup
    moves: tuple[Move, ...]
    names: Mapping[Seat, str]
    facts: TableFacts
    hero: Seat | None = None  # whose hand it is
    deck: Cards = ()  # from the top, if it was dealt here
    scale: int = 1  # chips to one unit of its money: 100 for a hand with cents
    autopilot: frozenset[int] = frozenset()  # the places of the decisions that a bot took
    source: HandSource | None = None
    settlement: Settlement = field(default_factory=Settlement)

    @cached_property
    def hand(self) -> Hand:
        """After the last move. It is shared, so play on with `after`."""
        return Hand(self.setup).after(*self.moves)

    def played_as(self, hand: Hand) -> "HandRecord":
        """Spares playing it again, for a reader that has just done so."""
        vars(self)["hand"] = hand
        return self

    @property
    def finishing_stacks(self) -> dict[Seat, Chips]:
        extra = self.settlement
        return {
            seat: stack + extra.over_the_cap.get(seat, 0) + extra.gain(seat)
            for seat, stack in self.hand.stacks.items()
        }

    def claimed_by(self, seat: Seat) -> "HandRecord":
        """With that seat as the hero, and holding any cards that the log calls yours."""
        cards = self.source.unclaimed_cards if self.source else ()
        others = (move for move in self.moves if isinstance(move, Deal | DealBoard | Show))
        is_free = {*cards}.isdisjoint(card for move in others for card in move.cards)
        blank = Deal(seat, (UNKNOWN,) * len(cards))
        moves = (Deal(seat, cards) if is_free and move == blank else move for move in self.moves)
        return replace(self, hero=seat, moves=tuple(moves))

    def decisions(self) -> Iterator[tuple[SeatView, PlayerAction]]:
        """Each choice in order, with what its player knew. A decision's place counts these."""
        hand = Hand(self.setup)
        for move in self.moves:
            if is_decision(move):
                yield hand.view(move.seat), move
            hand.apply(move)

    def heros_decisions(self) -> Iterator[tuple[int, SeatView, PlayerAction]]:
        """Those that the hero took in person, each with its place, if we see all that they saw."""
        for place, (view, action) in enumerate(self.decisions()):
            seen = view.down_cards, *(player.up_cards for player in view.players)
            is_own = view.seat == self.hero and place not in self.autopilot
            if is_own and not any(UNKNOWN in cards for cards in seen):
                yield place, view, action

    def with_cards(self, change: Callable[[Card], Card]) -> "HandRecord":
        """The same betting, with every known card exchanged."""

        def changed(cards: Cards) -> Cards:
            return tuple(card if card == UNKNOWN else change(card) for card in cards)

        moves = (
            structs.replace(move, cards=changed(move.cards))
            if isinstance(move, Deal | DealBoard | Show)
            else move
            for move in self.moves
        )
        return replace(self, moves=tuple(moves), deck=changed(self.deck))


def is_decision(move: Move) -> TypeGuard[PlayerAction]:
    """A bring-in posts itself."""
    return isinstance(move, PlayerAction) and not isinstance(move, PostBringIn)
