"""A table that plays events. Play, lessons and replays each feed one, and draw it.

It is given the events unmasked, and shows of them only what its visibility allows.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from game.jobs import Job
from game.room.events import HandAnnounced
from game.room.venues import Venue, usual_venue
from game.rules.events import BoardDealt, CardsDealt, CardsShown
from game.rules.setup import Seat
from game.rules.view import PUBLIC, Visibility
from game.ui.app import App
from game.ui.art.venues import backdrop, has_backdrop
from game.ui.audio import Sound
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.table.chances import AllInChances
from game.ui.table.faces import Faces
from game.ui.table.layout import TableLayout, between_bars
from game.ui.table.log import HandLog
from game.ui.table.moments.director import Moments
from game.ui.table.seating import seat_layout
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.state import TableEvent, TableState
from game.ui.table.timeline import HURRIED, Pace, Timeline, card_by_card, sounds_of
from game.ui.table.view import TableView

_BRING_CARDS = CardsDealt, BoardDealt, CardsShown
_QUICK_TURN = 0.18  # seconds to turn a card over when the watcher asks to see it


class Playback:
    def __init__(
        self, app: App, empty: TableState, felt: str, home: Seat = 0, venue: Venue | None = None
    ) -> None:
        self.log = HandLog()
        self.faces = Faces()
        self.felt = felt
        self.venue = venue or usual_venue(is_stud=empty.variant.has_up_cards)
        self.moments = Moments(app)
        self.pace_limit: Pace | None = None  # it plays no slower than this
        self.is_hurried = False  # everything happens at once, and silently
        self.is_moving = False  # during the latest update, so a frame is needed
        self.on_event: Callable[[TableState], object] | None = None
        self._app, self._empty, self._home = app, empty, home
        self._visibility = PUBLIC
        self._past: list[TableEvent] = []
        self._turning: list[TableState] = []  # each after a card whose face cannot be seen yet
        self._turned_at = 0.0
        self._timeline, self._view, self._chances = Timeline(), TableView(), AllInChances()
        self._now = 0.0
        self._is_draft = False
        self._painting: Job[bool] | None = None
        self._room = between_bars(app.canvas.area)
        self.scenery = Scenery(state=empty, layout=self._layout())

    @property
    def state(self) -> TableState:
        return self.scenery.state

    @property
    def events(self) -> tuple[TableEvent, ...]:
        """This hand's, unmasked, as far as the timeline has come."""
        return tuple(self._past)

    @property
    def pace(self) -> Pace:
        chosen = HURRIED if self.is_hurried else Pace.of(self._app.settings.delays)
        return min(chosen, self.pace_limit or chosen, key=lambda pace: pace.total)

    @property
    def has_caught_up(self) -> bool:
        return not self._turning and self._timeline.has_caught_up(self._now, self.state, self.pace)

    def play(self, events: Iterable[TableEvent]) -> None:
        self._timeline.add(events)
        if not self.pace.travel:
            return
        coming = [self._visibility.mask(event) for event in self._timeline.waiting]
        self.moments.prepare(self.scenery, coming)
        if any(isinstance(event, _BRING_CARDS) for event in coming):
            self._view.prepare(self.scenery, coming, self._app.canvas)

    def jump_to(self, events: Iterable[TableEvent], seconds: float = 0) -> None:
        """Forget what was playing, and show the table as these events leave it."""
        self._timeline, self._past, self.log = Timeline(), [], HandLog()
        self.moments.cut()
        self.scenery, self._turning = replace(self.scenery, state=self._empty, dealt=None), []
        for event in card_by_card(events):
            self._fold(event)
        self._read_the_cards()
        self.scenery = replace(self.scenery, chances=self._chances.of(self.state))
        self._show(seconds)

    def watch_as(self, visibility: Visibility, viewer: Seat | None) -> None:
        """Change whose cards show, and whose hand is named."""
        if (visibility, viewer) != (self._visibility, self.scenery.viewer):
            self._visibility = visibility
            self._read_the_cards()
            state = self._empty.after(map(visibility.mask, self._past))
            self.restyle(state=state, viewer=viewer)

    def restyle(self, **changes: Any) -> None:
        """Change fields of the scenery."""
        if any(getattr(self.scenery, name) != value for name, value in changes.items()):
            self.scenery = replace(self.scenery, **changes)
            self._show(min(_QUICK_TURN, self.pace.travel))

    def settle(self) -> None:
        """Put whatever is moving in its place."""
        self._read_the_cards()
        self._show(0)

    def finish(self, now: float) -> None:
        """Let everything that is waiting happen at once."""
        was_hurried, self.is_hurried = self.is_hurried, True
        self.update(now)
        self.is_hurried = was_hurried

    def update(self, now: float) -> None:
        """Let happen whatever is due."""
        self.is_moving = self._view.is_moving(self._now) or self.moments.is_moving
        self._now, pace, before = now, self.pace, self.scenery
        sounds: dict[Sound, None] = {}  # in order, and each once however many events are due
        self.moments.update(now, pace)
        while event := self._timeline.take_due(now, self._dealt, pace, self._may_happen):
            self._fold(event)
            self.moments.follow(self.scenery)
            sounds |= dict.fromkeys(sounds_of(self._dealt))
            if self.on_event:
                self.on_event(self.state)
            if pace.travel:
                self._show(pace.travel)
        if self._turning and (now >= self._turned_at or not pace.travel):
            self._read_the_cards()
            self._show(min(_QUICK_TURN, pace.travel))
        elif self.scenery is not before and not pace.travel:
            self._show(0)
        for sound in () if self.is_hurried else sounds:
            self._app.audio.play(sound)
        self.moments.make_sounds(self.state)
        if (chances := self._chances.of(self.state)) != self.scenery.chances:
            self.restyle(chances=chances)
        self._move_the_faces()

    def fit_into(self, room: Box) -> bool:
        """Lay the seats out in this part of the window. True if the table needs painting again."""
        if math.dist(room, self._room) < 0.01:
            return False
        self._room = room
        self.scenery = replace(self.scenery, layout=self._layout())
        self._show(0)
        return True

    def paint(self, canvas: Canvas) -> None:
        """The empty table. A real window does not wait for the venue: a draft stands in."""
        self._is_draft = self._app.is_live and not has_backdrop(self.venue, canvas.size)
        layout = self.scenery.layout
        self._view.paint(canvas, layout, self.felt, self.venue, as_draft=self._is_draft)
        self.moments.forget_images()

    def animate_the_venue(self, now: float) -> None:
        animation, venue, size = self._view.venue_animation, self.venue, self._app.canvas.size
        if self._is_draft:
            if has_backdrop(venue, size):
                self._app.repaint()
            elif self._painting is None or self._painting.done:
                self._painting = Job(lambda _progress: bool(backdrop(venue, size)))
        elif animation and self._app.allows_idle_motion and animation.update(now):
            self._app.redraw_idly()

    def draw(self, canvas: Canvas) -> None:
        if self._view.venue_animation and not canvas.display.reduce_motion:
            canvas.put(self._view.venue_animation.stamps)
        self.moments.draw_under(canvas)
        self._view.draw(canvas, self._now)
        self.moments.draw_over(canvas)

    def _move_the_faces(self) -> None:
        app, layout = self._app, self.scenery.layout
        pixels = round(layout.portrait_diameter * (app.canvas.scale * layout.zoom))
        self.faces.update(self.scenery, self._past, self._now, pixels, app.allows_idle_motion)
        if self._view.express(self.scenery, self.faces.expressions):
            app.redraw_idly()

    def _layout(self) -> TableLayout:
        return seat_layout(self._empty.variant, self._empty.chairs, self._home, self._room)

    @property
    def _dealt(self) -> TableState:
        return self.scenery.dealt or self.state

    def _may_happen(self, event: TableEvent) -> bool:
        return self.moments.lets_through(self._visibility.mask(event))

    def _fold(self, event: TableEvent) -> None:
        """A card sets off at once, but nothing else learns of it until it has turned over."""
        if not isinstance(event, _BRING_CARDS):
            self._read_the_cards()
        if isinstance(event, HandAnnounced):
            self._past, self.log = [], HandLog()
        self._past.append(event)
        state = self._dealt.then(self._visibility.mask(event))
        if isinstance(event, _BRING_CARDS):
            self._turning.append(state)
            pace = self.pace
            self._turned_at = self._now + (
                pace.travel if isinstance(event, CardsShown) else pace.turn_over
            )
            self.scenery = replace(self.scenery, dealt=state)
        else:
            self._take_in(state)

    def _read_the_cards(self) -> None:
        turned, self._turning = self._turning, []
        for state in turned:
            self._take_in(state)

    def _take_in(self, state: TableState) -> None:
        self.scenery = replace(self.scenery, state=state, dealt=None)
        self.log.note(state)

    def _show(self, seconds: float) -> None:
        travel = not self._app.settings.display.reduce_motion
        self._view.show(self.scenery, self._now, seconds, travel)
        self.moments.show(self.scenery, seconds)
