"""Pace and sound: the timeline lets events happen one at a time, on its owner's clock."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from game.room import events as room
from game.rules import events as ev
from game.storage.settings import PRESETS, Delays
from game.ui.audio import Sound
from game.ui.table.moments.wins import is_a_loss, win_size
from game.ui.table.state import TableEvent, TableState, TurnCame

_BY_VERB = {
    ev.Verb.FOLD: (Sound.FOLD,),
    ev.Verb.CHECK: (Sound.CHECK,),
    ev.Verb.CALL: (Sound.CHIPS,),
    ev.Verb.BRING_IN: (Sound.CHIPS,),
    ev.Verb.BET: (Sound.CHIPS, Sound.OPEN_BEEP),
    ev.Verb.COMPLETE: (Sound.CHIPS, Sound.OPEN_BEEP),
    ev.Verb.RAISE: (Sound.CHIPS, Sound.RAISE_BEEP),
}


@dataclass(frozen=True, slots=True)
class Pace:
    """The three delays in seconds, and the times that follow from them."""

    deal: float
    think: float
    pause: float
    reading: float = 1.0  # the least for which a result stays, if other news is to replace it

    @classmethod
    def of(cls, delays: Delays) -> "Pace":
        return cls(delays.deal_ms / 1000, delays.think_ms / 1000, delays.pause_ms / 1000)

    @property
    def total(self) -> float:
        return self.deal + self.think + self.pause

    @property
    def hold(self) -> float:
        """How long a moment is left to be taken in: one second at Normal."""
        return min(2.5, self.total / NORMAL.total)

    @property
    def travel(self) -> float:
        """How long a card or a chip takes to cross the table."""
        return 0.36 * math.sqrt(self.hold)

    @property
    def turn_over(self) -> float:
        """From a card's leaving the dealer until its face can be seen."""
        return 1.25 * self.travel

    def wait_after(self, state: TableState) -> float:
        """From the start of the state's latest event to the start of the next."""
        match state.latest:
            case TurnCame(is_human=False):
                return self.think
            case room.HandAnnounced() if any(seat.is_new for seat in state.seats.values()):
                return 2.5 * self.travel  # they walk to their chair
            case ev.Acted() | ev.CardsMucked():
                return self.pause
            case ev.CardsDealt() | ev.AntePosted():
                return self.deal
            case ev.BlindPosted() | ev.BoardDealt():
                return 2 * self.deal
            case room.HandAnnounced() | ev.BetReturned() | ev.BetsCollected() | ev.RakeTaken():
                return self.travel
            case ev.CardsShown():
                return max(self.hold / 3, self.travel)
            case room.PlayerLeft(place=place) if place:
                return self.hold / 2  # for the stamp
            case ev.PotAwarded() | room.PrizeWon():
                return 2 * self.travel
        return 0

    def wait_before(self, event: TableEvent, state: TableState) -> float:
        """The least time for which the state stays, because of what comes next."""
        dealing = isinstance(event, ev.BoardDealt | ev.CardsDealt)
        match event, state.latest:
            case ev.StreetStarted() | ev.HandRanked(), _ if state.is_running_out:
                return self.hold * any(seat.shown for seat in state.seats.values())
            case _, ev.CardsShown() if dealing:
                return self.hold
            case ev.HandRanked(), ev.CardsShown():
                return 1.5 * self.travel
            case ev.PotAwarded() | ev.RakeTaken(), ev.HandRanked():
                return self.travel
            case ev.BetsCollected() | ev.BetReturned(), ev.Acted():
                return 1.5 * self.travel  # the last bet has to land before it is swept up
            case _, ev.CardsDealt() | ev.BoardDealt() if not dealing:
                return self.turn_over
            case ev.PotAwarded(), _ if state.awards:
                return 1.8 * self.hold
            case room.PrizeWon(), _ if state.awards:
                return max(self.reading, 1.8 * self.hold)
            case ev.HandEnded(), _ if len(state.awards) > 1:
                return 1.8 * self.hold
            case room.RungClimbed(is_first=True), _:
                return max(self.reading, 2 * self.hold)
            case room.PlayerLeft(), _:
                return self.hold / 2
        return 0


NORMAL, FAST, INSTANT = (Pace.of(PRESETS[name]) for name in ("Normal", "Fast", "Instant"))
HURRIED = replace(INSTANT, reading=0)
_CATCH_UP = 0.05  # seconds; a delay is made up across frames, but a long wait is not


class Timeline:
    def __init__(self) -> None:
        self._queue: deque[TableEvent] = deque()
        self._latest_at = -math.inf

    @property
    def waiting(self) -> tuple[TableEvent, ...]:
        return tuple(self._queue)

    def add(self, events: Iterable[TableEvent]) -> None:
        self._queue.extend(card_by_card(events))

    def take_due(
        self,
        now: float,
        state: TableState,
        pace: Pace,
        may_happen: Callable[[TableEvent], bool] = lambda _event: True,
    ) -> TableEvent | None:
        """The next event, if its time has come. The pace may differ from call to call."""
        if not self._queue:
            return None
        event = self._queue[0]
        due = self._latest_at + max(pace.wait_after(state), pace.wait_before(event, state))
        if now < due or not may_happen(event):
            return None
        self._latest_at = due if now - due < _CATCH_UP else now
        return self._queue.popleft()

    def has_caught_up(self, now: float, state: TableState, pace: Pace) -> bool:
        return not self._queue and now >= self._latest_at + pace.wait_after(state)


def card_by_card(events: Iterable[TableEvent]) -> Iterator[TableEvent]:
    """The rules deal a player's cards all at once; a dealer goes round the table."""
    for is_deal, run in groupby(events, key=lambda event: isinstance(event, ev.CardsDealt)):
        singles = [_singly(event) for event in run]
        rounds = zip_longest(*singles) if is_deal else singles
        yield from (event for one_round in rounds for event in one_round if event is not None)


def _singly(event: TableEvent) -> list[TableEvent]:
    match event:
        case ev.CardsDealt(seat, down, up):
            return [
                *(ev.CardsDealt(seat, (card,), ()) for card in down),
                *(ev.CardsDealt(seat, (), (card,)) for card in up),
            ]
        case ev.BoardDealt(cards):
            return [ev.BoardDealt((card,)) for card in cards]
    return [event]


def sounds_of(state: TableState) -> tuple[Sound, ...]:
    """For the state's latest event."""
    match event := state.latest:
        case room.HandAnnounced():
            return (Sound.SHUFFLE,)
        case ev.CardsDealt():
            return (Sound.DEAL,)
        case ev.BoardDealt() | ev.CardsShown():
            return (Sound.FLIP,)
        case ev.CardsMucked():
            return (Sound.FOLD,)
        case ev.AntePosted() | ev.BlindPosted() | ev.BetReturned() | room.ChipsBought():
            return (Sound.CHIPS,)
        case ev.Acted():
            return _BY_VERB[event.verb]
        case TurnCame(is_human=True):
            return (Sound.YOUR_TURN,)
        case ev.PotAwarded() if size := win_size(state):
            return Sound.POT, size.sound
        case ev.PotAwarded():
            return (Sound.POT, Sound.LOSS) if is_a_loss(state) else (Sound.POT,)
        case room.PlayerLeft(seat) if state.seats[seat].stack <= 0:
            return (Sound.KNOCKOUT if event.place else Sound.STAMP,)
        case room.TurnHandedBack():
            return (Sound.RAISE_BEEP,)
        case room.PrizeWon() | room.RungClimbed():
            return (Sound.WIN_BIG,)
    return ()
