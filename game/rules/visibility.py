"""Whose down cards a watcher may see."""

from dataclasses import dataclass
from typing import TypeVar, cast

from game.cards.card import UNKNOWN
from game.rules.events import CardsDealt
from game.rules.setup import Seat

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
