"""A finished hand cut into steps, and a table that shows it at any of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from game.cards.card import UNKNOWN
from game.room.events import Event
from game.room.venues import venue_of
from game.rules import events as ev
from game.rules.setup import Seat
from game.rules.variants import Variant
from game.rules.view import PUBLIC, Visibility
from game.storage.settings import PRESETS
from game.study.history.past import PastHand
from game.ui.app import App
from game.ui.table.playback import Playback
from game.ui.table.state import TableEvent, TableState, TurnCame
from game.ui.table.timeline import Pace

SPEEDS = ("Relaxed", "Normal", "Fast")
_STEP_SECONDS = 0.22
_DEALS = ev.CardsDealt | ev.BoardDealt


@dataclass(frozen=True, slots=True)
class ReplayStep:
    events: int  # how many have happened by its end
    chapter: str  # its street, or the result
    to_act: Seat | None = None
    decision: int = 0  # how many of the hand's decisions came before it


class SteppedHand:
    def __init__(self, events: Iterable[Event], variant: Variant) -> None:
        self.events = list(_with_turns(events))
        self.steps = list(self._cut(variant))
        self.last = len(self.steps) - 1

    @property
    def chapters(self) -> dict[str, int]:
        """The step at which each street's cards are out."""
        first: dict[str, int] = {}
        for number, step in enumerate(self.steps[1:], start=1):
            first.setdefault(step.chapter, number)
        return first

    def up_to(self, step: int) -> list[TableEvent]:
        return self.events[: self.steps[step].events]

    def leading_to(self, step: int) -> list[TableEvent]:
        return self.events[self.steps[step - 1].events : self.steps[step].events]

    def _cut(self, variant: Variant) -> Iterator[ReplayStep]:
        chapter, decisions, street = _name(variant, 0), 0, 0
        for count, (event, following) in enumerate(
            zip_longest(self.events, self.events[1:]), start=1
        ):
            match event:
                case ev.StreetStarted():
                    street = event.street
                case ev.CardsDealt() | ev.BoardDealt():
                    chapter = _name(variant, street)
                case ev.PotAwarded():
                    chapter = "Result"
            if isinstance(event, TurnCame):
                yield ReplayStep(count, chapter, event.seat, decisions)
                decisions += 1
            elif _ends_a_step(event, following):
                yield ReplayStep(count, chapter)


def _name(variant: Variant, street: int) -> str:
    return variant.streets[street].name.removesuffix(" street").capitalize()


def _with_turns(events: Iterable[Event]) -> Iterator[TableEvent]:
    for event in events:
        if isinstance(event, ev.Acted) and event.verb is not ev.Verb.BRING_IN:
            yield TurnCame(event.seat)
        yield event


def _ends_a_step(event: TableEvent, following: TableEvent | None) -> bool:
    match event:
        case ev.HandStarted():
            return True
        case ev.Acted():
            return not isinstance(following, TurnCame)
        case ev.CardsDealt() | ev.BoardDealt():
            return not isinstance(following, _DEALS | TurnCame | ev.Acted)
        case ev.CardsShown():
            return not isinstance(following, ev.CardsShown | ev.HandRanked | ev.CardsMucked)
        case ev.PotAwarded():
            return isinstance(following, ev.PotAwarded | ev.RunStarted)
    return following is None


class ReplayPlayback(Playback):
    def __init__(self, app: App, past: PastHand) -> None:
        variant = past.hand.setup.variant
        empty = TableState(variant=variant, chairs=past.announced.chairs)
        own_felt = past.play.room.table.felt if past.play else None
        felt = own_felt or ("blue" if variant.has_up_cards else "green")
        venue = venue_of(past.play.room.table) if past.play else None
        super().__init__(app, empty, felt, _home(past), venue)
        self.past, self.stepped = past, SteppedHand(past.events, variant)
        self.speed = "Normal"  # its own, since at Instant there would be nothing to watch
        self.step = 0
        self.go_to(0)
        self.show_all(past.play is None)

    @property
    def pace(self) -> Pace:
        return Pace.of(PRESETS[self.speed])

    def show_all(self, wanted: bool) -> None:
        self.shows_all = self._chances.at_every_street = wanted
        viewer = None if self.past.is_secret else self.past.you
        self.watch_as(visibility_of(self.past, shows_all=wanted), viewer)
        self.restyle(shows_folded=wanted)

    def go_to(self, step: int) -> None:
        """Sprites travel for one step. A longer jump is a cut."""
        seconds = _STEP_SECONDS if abs(step - self.step) <= 1 else 0
        self.step, self.is_playing = min(max(step, 0), self.stepped.last), False
        self.jump_to(self.stepped.up_to(self.step), seconds)

    def play_or_pause(self) -> None:
        was_playing = self.is_playing
        self.go_to(0 if self.step == self.stepped.last and not was_playing else self.step)
        self.is_playing = not was_playing

    def update(self, now: float) -> None:
        super().update(now)
        if not (self.is_playing and self.has_caught_up):
            return
        self.is_playing = self.step < self.stepped.last
        if self.is_playing:
            self.step += 1
            self.play(self.stepped.leading_to(self.step))


def visibility_of(past: PastHand, *, shows_all: bool) -> Visibility:
    """While several people share a game, any of them may be the one who is looking."""
    if past.is_secret:
        return PUBLIC
    if shows_all or (past.play and past.play.room.table.practice.show_all_cards == "always"):
        return Visibility(frozenset(range(past.announced.chairs)))
    return PUBLIC if past.you is None else Visibility(frozenset({past.you}))


def _home(past: PastHand) -> Seat:
    """The chair at the bottom: yours, or else that of a known hand which stayed to the end."""
    if past.you is not None:
        return past.you
    players = past.hand.view(past.announced.players[0].seat).players
    return min(players, key=lambda p: (UNKNOWN in past.hand.cards_of(p.seat), p.folded)).seat
