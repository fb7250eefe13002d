"""Everything that decides what is on the felt: a state, a layout and the watcher's choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from game.cards.card import Cards
from game.rules.events import PotAwarded
from game.rules.setup import Seat
from game.ui.table.layout import TableLayout
from game.ui.table.state import TableState


class Layer(IntEnum):
    """From the felt up. A hand's cards take one step each above their layer."""

    FELT = 0
    BETS = 5
    BACKS = 10
    PORTRAITS = 25
    CARDS = 30
    PLATES = 40
    FIGURES = 45
    LABELS = 50
    SPARKS = 55
    BANNER = 60
    FLYING = 70


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenery:
    state: TableState
    layout: TableLayout
    dealt: TableState | None = None  # the state to come, while its cards are still turning over
    viewer: Seat | None = None  # whose hand is named as it grows
    sorts_down_cards: bool = True
    shows_folded: bool = False  # folded hands come back from the muck, if the watcher knows them
    suffixes: Mapping[Seat, str] = field(default_factory=dict)  # shown after a name
    shows_temperaments: bool = False
    traits_in_words: bool = True  # and not as Lv, g and s
    remarks: Mapping[Seat, str] = field(default_factory=dict)  # table talk
    chances: Mapping[Seat, float] = field(default_factory=dict)  # of all-in hands
    is_hint_up: bool = False

    @property
    def award(self) -> PotAwarded | None:
        """The pot being paid; once all are, the one that mattered most to the viewer."""
        awards = self.state.awards
        if not (awards and self.state.is_over):
            return awards[-1] if awards else None
        own = (a for a in awards if any(share.seat == self.viewer for share in a.shares))
        return next(own, awards[0])

    def cards_used(self, seat: Seat) -> Cards:
        """A ranked hand's five cards, for the half being paid if it has a hand for that."""
        values = [value for value in self.state.values(seat) if value]
        if not (self.state.ranked and values):
            return ()
        ranking = self.award.ranking if self.award else None
        return next((value for value in values if value.ranking is ranking), values[0]).cards
