"""How an all-in stands: each hand's chances and the outs, from the cards that are face up."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from cachetools import LRUCache, cached

from game.jobs import Progress
from game.rules.events import Pot
from game.rules.setup import Seat
from game.study.outs import Outs, cards_to_come, outs_of, shares_as_they_stand
from game.study.seen_cards import SeenCards
from game.ui.table.chances import QUICK_TRIALS
from game.ui.table.state import TableState


@dataclass(frozen=True, slots=True)
class Race:
    """All that the odds depend on."""

    seen: SeenCards
    seats: tuple[Seat, ...]  # of its hands; the first is the one that the watcher is backing
    pots: tuple[Pot, ...]

    @classmethod
    def of(cls, state: TableState, seats: tuple[Seat, ...], pots: Sequence[Pot]) -> "Race | None":
        """None until every hand has been turned up."""
        if all(state.seats[seat].shown for seat in seats):
            return cls(state.seen_cards(seats), seats, tuple(pots))
        return None

    @property
    def is_run(self) -> bool:
        return max(cards_to_come(self.seen)) <= 0


@dataclass(frozen=True, slots=True)
class RaceOdds:
    shares: Sequence[Mapping[Seat, float]] = ()  # of each contested pot, the main pot first
    outs: Outs | None = None
    is_final: bool = False

    @property
    def main(self) -> Mapping[Seat, float]:
        return self.shares[0] if self.shares else {}

    @property
    def is_settled(self) -> bool:
        return bool(self.main) and all(1 in pot.values() for pot in self.shares)

    def of_side_pot(self, seat: Seat) -> float | None:
        """Of the last that the seat plays for."""
        return next((shares[seat] for shares in self.shares[:0:-1] if seat in shares), None)


@cached(LRUCache(maxsize=48), key=lambda race, _progress: race, lock=threading.Lock())
def odds_of(race: Race, progress: Progress) -> RaceOdds:
    """For a worker. There are no chances while the deck is too short to deal every hand out."""
    contested = [pot.contenders for pot in race.pots if len(pot.contenders) > 1]
    shares = [_shares(race, contenders, progress) for contenders in contested]
    return RaceOdds(shares, outs_of(race.seen, 0), race.is_run)


def _shares(race: Race, contenders: Sequence[Seat], progress: Progress) -> dict[Seat, float]:
    held = dict(zip(race.seats, race.seen.hands, strict=True))
    hands = tuple(held.pop(seat) for seat in contenders)
    seen = replace(race.seen, hands=hands, dead=(*race.seen.dead, *chain(*held.values())))
    if race.is_run:
        shares = shares_as_they_stand(seen)
    else:
        is_quick = sum(cards_to_come(seen)) <= 2 or len(seen.board) > 1
        shares = seen.shares(progress, None if is_quick else QUICK_TRIALS)
    return dict(zip(contenders, shares, strict=False))
