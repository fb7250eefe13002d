"""Keeps a session and its playback in step, and keeps the screen from knowing what is to come.

A session settles a hand the moment that the last decision is made, seconds before the last card is
seen. So the parts of the table scene are given no session. They draw from `playback.state`, and
from `room`, which is a copy of the session's as far as the timeline has shown it.
"""

import time
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from enum import StrEnum

from game.jobs import Job
from game.players.player import Decision
from game.room.events import Event, HandAnnounced, PlayerChanged, RoomEvent
from game.room.modes import GameMode, mode_of
from game.room.venues import Venue, venue_of
from game.rules.events import StreetStarted
from game.rules.moves import CheckOrCall
from game.rules.setup import Betting, Seat
from game.session.session import Session
from game.strategy.decision_point import DecisionPoint
from game.ui.app import App
from game.ui.table.playback import Playback
from game.ui.table.state import TableEvent, TableState, TurnCame
from game.ui.table.timeline import FAST

RESULT_HOLDS = 2.5  # how long a result stays when the next hand follows by itself
_SHORTEST_RESULT = 0.4  # seconds, so that it shows even at Instant
_FRAME_BUDGET = 0.02  # seconds of one frame that may go to play that has no delays


class TablePhase(StrEnum):
    PLAYING = "playing"
    YOUR_TURN = "your_turn"
    RESULT = "result"


class Controller:
    def __init__(self, app: App, session: Session) -> None:
        self.phase = TablePhase.PLAYING
        self.deals_by_itself = False  # whatever the switch says, since nobody is playing
        self.may_auto_deal = False
        self.usually_auto_deals = mode_of(session.room.table).deals_by_itself
        self.skips_to_the_end = False
        self.bots = session.bots
        self._app, self._session = app, session
        self._thinking: Job[Decision] | None = None
        self._turn: TurnCame | None = None  # the last event that was given to the timeline
        self._hurrying = self._recapping = False
        self._now = self._result_at = 0.0
        self._home: Seat = 0
        self._set_table(arriving=True)

    @property
    def state(self) -> TableState:
        return self.playback.state

    @property
    def mode(self) -> GameMode:
        return mode_of(self.room.table)

    @property
    def is_between_hands(self) -> bool:
        return self.phase is TablePhase.RESULT or not self.room.humans

    @property
    def is_big_bet(self) -> bool:
        return self.room.table.betting is not Betting.FIXED_LIMIT

    @property
    def is_waiting_for_the_house(self) -> bool:
        return self._thinking is not None and self.playback.has_caught_up

    @property
    def seconds_at_rest(self) -> float:
        """For how long the result has been on show."""
        return self._now - self._result_at if self.phase is TablePhase.RESULT else 0

    @property
    def auto_deals(self) -> bool:
        choice = self._app.settings.play.auto_deal
        is_on = self.usually_auto_deals if choice == "usual" else choice == "always"
        return is_on and self.may_auto_deal

    def set_auto_deal(self, is_on: bool) -> None:
        """Putting it back as this game has it leaves every other game as that has it."""
        choice = "usual" if is_on == self.usually_auto_deals else "always" if is_on else "never"
        self._app.change_settings({"play.auto_deal": choice})
        self._result_at = self._now

    def session(self) -> Session:
        """For acting on the game, which by then knows no more than the screen."""
        self.show_the_result()
        return self._session

    @property
    def moment(self) -> object:
        """It changes whenever the game moves on, whether or not that has been shown."""
        return id(self._opening), self._followed

    @property
    def next_decision(self) -> DecisionPoint | None:
        """A person's, to start work on while the cards are still in the air. Never to be shown.

        If a lone opponent is first to speak, it is the decision that their check would leave.
        """
        session, options = self._session, self._session.options
        if session.hand is None or options is None:
            return None
        turn = session.decision_point
        if session.human_to_act:
            return turn
        (rival, *others), view = turn.view.opponents, turn.view
        if others or not view.street or view.actions_on(view.street):
            return None
        checked = session.hand.after(CheckOrCall(options.seat))
        if not (checked.options and session.room[rival.seat].human):
            return None
        return replace(turn, view=checked.view(rival.seat), memory={})

    def seen_from(self, seat: Seat) -> DecisionPoint | None:
        """What a seat knows, at the moments when the timeline has shown it all."""
        session = self._session
        if session.hand is None or self._turn is None or self.state.latest is not self._turn:
            return None
        return replace(session.decision_point, view=session.hand.view(seat), memory={})

    def show_the_result(self) -> None:
        """At once, if the session has one that the screen has yet to reach."""
        self.follow()
        if self._is_ahead:
            self.playback.finish(self._now)
            self._come_to_rest()

    def hurry(self) -> None:
        """Play on at once, as far as a person's turn or the result."""
        self._hurrying = self.phase is TablePhase.PLAYING

    def update(self, now: float) -> None:
        deadline = time.perf_counter() + _FRAME_BUDGET
        self._now = now
        self.skips_to_the_end &= not self.room.humans  # someone may have sat down again
        while True:
            self.follow()
            self._set_pace()
            self.playback.update(now)
            patience = 0 if self.playback.pace.total else deadline - time.perf_counter()
            if patience < 0 or not (self.playback.has_caught_up and self._move_on(patience)):
                return

    def follow(self) -> None:
        """Pass on whatever has happened in the session, whoever caused it."""
        events = self._session.events
        news = events[self._followed :] if events[0] is self._opening else events
        reseated = any(isinstance(event, HandAnnounced | PlayerChanged) for event in news)
        if reseated and self._seating != self._seating_now():
            self._set_table()
            self._app.repaint()
        elif news:
            self.playback.play([*news, *self._next_turn()])
        has_changed = any(isinstance(event, RoomEvent) for event in news)
        if not self._is_ahead and (has_changed or self.room.table is not self._session.room.table):
            self._copy_the_room()

    def recap_the_street(self) -> None:
        """Play out this street so far, briskly. The earlier ones are in the pot and the log."""
        events = self._session.events
        starts = (place for place, event in enumerate(events) if isinstance(event, StreetStarted))
        start = max(starts, default=1)
        self.playback.jump_to(events[:start])
        self.playback.play([*events[start:], *self._next_turn()])
        self._recapping = True

    @property
    def _is_ahead(self) -> bool:
        """The room changes only between hands, so only then can it tell what is to come."""
        return self._session.hand is None and self.phase is TablePhase.PLAYING

    def _copy_the_room(self) -> None:
        session, table = self._session, self._session.room.table
        self.room = deepcopy(session.room, {id(table): table})
        self.events: tuple[Event, ...] = tuple(session.events)  # those that led to this room
        self.commitment = session.commitment

    def _set_table(self, *, arriving: bool = False) -> None:
        """Show the game as it stands: on sitting down, and when the table itself changes."""
        self._seating = empty, felt, venue, self._home = self._seating_now()
        self.playback = Playback(self._app, empty, felt, self._home, venue)
        self.playback.moments.setting = venue, felt
        # Arriving takes a moment, which also spreads the drawing of each seat over some frames.
        seconds = self.playback.pace.travel if arriving else 0
        self.playback.jump_to([*self._session.events, *self._next_turn()], seconds)
        self._copy_the_room()

    def _seating_now(self) -> tuple[TableState, str, Venue, Seat]:
        """The empty table, its felt and venue, and the bottom chair, which stays while it can."""
        room = self._session.room
        empty = TableState(variant=room.table.variant, chairs=len(room.chairs))
        humans = empty.after(self._session.events).humans
        stays = self._home in (humans or range(empty.chairs))
        home = self._home if stays else next(iter(humans), 0)
        return empty, room.table.felt, venue_of(room.table), home

    def _next_turn(self) -> list[TableEvent]:
        """A house player starts to think at once; an answer to an older question is dropped."""
        session = self._session
        self._opening, self._followed = session.events[0], len(session.events)
        self.phase, self._thinking, self._turn = TablePhase.PLAYING, None, None
        if session.options is None:
            return []
        if not session.human_to_act:
            decide = session.thinking()
            self._thinking = Job(lambda _progress: decide())
        self._turn = TurnCame(session.options.seat, session.human_to_act)
        return [self._turn]

    def _set_pace(self) -> None:
        state = self.state
        humans_out = state.setup and not any(seat.is_human for seat in state.live.values())
        choice = self._app.settings.play.after_fold if humans_out and not state.is_over else None
        if choice == "skip" and not self.room.humans:
            choice = "fast"  # they have asked to watch
        is_brisk = self._recapping or (choice == "fast" and not state.awards)
        self.playback.pace_limit = FAST if is_brisk else None
        self.playback.is_hurried = self._hurrying or self.skips_to_the_end or choice == "skip"

    def _move_on(self, patience: float) -> bool:
        """Everything so far has been shown. True if that let the game take another step."""
        if self._thinking:
            with suppress(TimeoutError):
                self._session.act(self._thinking.result(timeout=patience))
                return True
        elif self.phase is TablePhase.PLAYING:
            self._come_to_rest()
        elif (self.deals_by_itself or self.auto_deals) and self._session.can_deal:
            stay = max(_SHORTEST_RESULT, RESULT_HOLDS * self.playback.pace.hold)
            if self.skips_to_the_end or self._now >= self._result_at + stay:
                self._session.deal()
                return True
        return False

    def _come_to_rest(self) -> None:
        self.phase = TablePhase.YOUR_TURN if self._session.options else TablePhase.RESULT
        self._hurrying, self._recapping, self._result_at = False, False, self._now
        if self.phase is TablePhase.RESULT:
            self._copy_the_room()
