"""Starts and ends a table's big moments, and holds its events back while one plays."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import accumulate, dropwhile

import pygame

from game.jobs import Job, Progress
from game.room.events import HandAnnounced
from game.room.venues import Venue
from game.rules import events as ev
from game.ui.app import App
from game.ui.art.showers import Shower, confetti, tumbling_chip
from game.ui.audio import Sound
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import progress
from game.ui.drawing.sprite_cache import Reserve
from game.ui.table.moments.all_in import AllInStage, contenders
from game.ui.table.moments.flourishes import cheer_for, cheer_sprites, stamps
from game.ui.table.moments.peel import Peel
from game.ui.table.moments.signs import StageSet, TitleCard
from game.ui.table.moments.wins import WinSize, tension
from game.ui.table.sprites.animator import Animator, pictures_of
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.sprite import Arrangement, Entrance, Sprite
from game.ui.table.state import TableEvent, TableState
from game.ui.table.timeline import INSTANT, Pace
from game.ui.table.view import arrangement, zoomed
from game.ui.widgets.widget import Widget

_SHOWERS = {
    WinSize.HUGE: (Shower(tumbling_chip, 90),),
    WinSize.RARE: (Shower(tumbling_chip, 50), Shower(confetti, 70, fall=0.7, sway=16)),
}
# In the times that a card takes to cross the table.
_CHEER = {WinSize.BIG: 4, WinSize.HUGE: 7, WinSize.RARE: 9}
_TITLE_CARD = 4.5
_CLEAR_OF_YOU = 36  # how far above the board a title card leaves your face in sight


@dataclass(frozen=True, slots=True)
class _Cheer:
    size: WinSize
    sprites: Arrangement
    began: float


class Moments:
    """It is told of events only as the table shows them, so it can give none away."""

    def __init__(self, app: App) -> None:
        self.setting: tuple[Venue, str] | None = None  # the venue and the felt, if it has a stage
        self._app = app
        self._stage: AllInStage | None = None
        self._cheer: _Cheer | None = None
        self._title_cards: deque[TitleCard] = deque()
        self._title_since: float | None = None  # when the first of them came up
        self._animator = Animator()
        self._scenery: Scenery | None = None
        self._for_the_stage: Reserve | None = None  # pictures, drawn ahead
        self._for_the_table: Reserve | None = None
        self._heard: set[Sound] = set()  # of the stage's sounds
        self._now, self._pace = 0.0, INSTANT

    @property
    def name(self) -> str:
        """Of the moment that is playing, if one is."""
        if self._stage:
            return "peel" if self._stage.peel else "all-in"
        if self._title_since is not None:
            return "title card"
        if self._cheer:
            return f"{self._cheer.size.name.lower()} win"
        return "stamp" if self._animator.is_moving(self._now) else ""

    @property
    def is_moving(self) -> bool:
        on_stage = self._stage is not None and self._stage.is_moving
        return on_stage or bool(self._cheer) or self._animator.is_moving(self._now)

    @property
    def hides_the_table(self) -> bool:
        return self._stage is not None and self._stage.hides_the_table

    def announce(self, card: TitleCard) -> None:
        """It is shown before the next deal, while there are no cards to cover."""
        self._title_cards.append(card)
        if self._scenery:
            canvas = zoomed(self._app.canvas, self._scenery.layout.zoom)
            Job(lambda _progress: card.image(canvas))

    def prepare(self, scenery: Scenery, coming: Sequence[TableEvent]) -> None:
        """Draw the pictures for the moments among these events, on a worker."""
        if not any(isinstance(event, ev.HandEnded) for event in coming):
            return  # every moment comes with the end of a hand
        states = accumulate(coming, TableState.then, initial=scenery.dealt or scenery.state)
        sceneries = [replace(scenery, state=state, dealt=None) for state in states][1:]
        canvas, home = self._app.canvas, scenery.layout.home
        self._for_the_table = reserve = Reserve()
        staged = list(dropwhile(lambda each: not contenders(each.state, home), sceneries))
        if staged and self.setting:
            stage = AllInStage(staged[0], canvas, *self.setting)
            run_out = [each.state for each in staged[1:] if not each.state.ranked]
            self._for_the_stage = props = Reserve()

            def draw_both(progress: Progress) -> None:
                props.fill(stage.pictures(run_out, canvas, progress))
                reserve.fill(_table_pictures(sceneries, canvas))

            Job(draw_both)
        elif any(cheer_for(each.state) for each in sceneries):
            Job(lambda _progress: reserve.fill(_table_pictures(sceneries, canvas)))
        elif any(stamps(sceneries[-1])):
            Job(lambda _progress: reserve.fill(_table_pictures(sceneries[-1:], canvas)))

    def update(self, now: float, pace: Pace) -> None:
        self._now, self._pace = now, pace
        if not pace.travel:
            self.cut()
        if self._stage:
            self._stage.update(now, pace, self._app.canvas)
            if self._stage.is_gone:
                self._clear_the_stage()
        if self._cheer and self._cheered() == 1:
            self._cheer = None
            self._arrange()

    def lets_through(self, event: TableEvent) -> bool:
        """Whether an event that is due may happen now."""
        stage = self._stage
        if isinstance(event, ev.HandStarted):
            return self._show_title_cards()
        if stage is None:
            return True
        if stage.is_closed:
            return isinstance(event, ev.HandRanked)  # the pot is paid in full view
        if not stage.lets_through(event):
            return False
        if isinstance(event, ev.HandRanked | ev.PotAwarded):
            stage.close()
        return True

    def follow(self, scenery: Scenery) -> None:
        """An event has just happened."""
        state = scenery.dealt or scenery.state
        if isinstance(state.latest, HandAnnounced):
            self._cheer = self._for_the_table = None
        if not self._pace.travel:
            return
        if self.setting and contenders(state, scenery.layout.home):
            self._stage, self._heard = AllInStage(scenery, self._app.canvas, *self.setting), set()
            self._stage.open(self._now, self._pace, self._travels)
        elif cheer := cheer_for(state):
            self._cheer = _Cheer(cheer[0], dict(cheer_sprites(scenery, *cheer)), self._now)

    def show(self, scenery: Scenery, seconds: float) -> None:
        self._scenery = scenery
        if self._stage and not self._stage.is_closed:
            self._stage.show(scenery)
        self._arrange(at_once=not (seconds or self._cheer))

    def cut(self) -> None:
        """End whatever is playing, at once."""
        was_playing = self._cheer or self._title_since is not None
        if self._for_the_stage or self._stage:
            self._clear_the_stage()
        if self._title_since is not None:
            self._title_cards.clear()
        self._cheer = self._title_since = None
        if was_playing:
            self._arrange(at_once=True)

    def make_sounds(self, state: TableState) -> None:
        """And swell the music with the pot."""
        audio, stage = self._app.audio, self._stage
        audio.swell(1 if stage else tension(state))
        for sound in stage.sounds if stage else ():
            if sound not in self._heard:
                self._heard.add(sound)
                audio.play(sound)

    def draw_under(self, canvas: Canvas) -> None:
        """A shower falls behind all that is on the table, so that it covers no card."""
        if self._cheer and self._travels:
            for shower in _SHOWERS.get(self._cheer.size, ()):
                shower.draw(canvas, canvas.area, self._cheered())

    def draw_over(self, canvas: Canvas) -> None:
        if self._scenery:
            canvas.put(self._animator.stamps(zoomed(canvas, self._scenery.layout.zoom), self._now))
            canvas.texts += self._animator.words

    def draw_stage(self, canvas: Canvas) -> None:
        if self._stage:
            self._stage.draw(canvas)

    def forget_images(self) -> None:
        self._animator.forget_images()
        if self._stage:
            self._stage.forget_images()

    def control(self, hurry: Callable[[], object]) -> Widget | None:
        """While the stage is up, it takes every click."""
        if self._stage is None or self._stage.is_closed:
            return None
        if peel := self._stage.peel:
            return _Stage("Turn it over", peel.finish, peel=peel, default=True, id="stage")
        return _Stage("All-in", hurry, id="stage")

    def let_go(self) -> None:
        """No mouse button is held, so a card that was being dragged goes on by itself."""
        if self._stage and self._stage.peel:
            self._stage.peel.grip = None

    @property
    def _travels(self) -> bool:
        return not self._app.settings.display.reduce_motion

    def _clear_the_stage(self) -> None:
        self._stage = self._for_the_stage = None
        StageSet.strike()

    def _cheered(self) -> float:
        assert self._cheer
        return progress(self._now, self._cheer.began, _CHEER[self._cheer.size] * self._pace.travel)

    def _show_title_cards(self) -> bool:
        """One after another. True once there are none left."""
        since, travel = self._title_since, self._pace.travel
        if not travel:
            self._title_cards.clear()
        elif since is not None and self._now >= since + _TITLE_CARD * travel:
            self._title_cards.popleft()
            self._title_since = None
            self._arrange()
        if self._title_cards and self._title_since is None:
            self._title_since = self._now
            self._app.audio.play(Sound.STAMP)
            self._arrange()
        return not self._title_cards

    def _arrange(self, *, at_once: bool = False) -> None:
        if self._scenery is None:
            return
        sprites = dict(stamps(self._scenery)) | dict(self._cheer.sprites if self._cheer else {})
        if self._title_since is not None:
            card, at = self._title_cards[0], self._scenery.layout.board.moved(0, -_CLEAR_OF_YOU)
            sprites[card] = Sprite(card, at, Layer.BANNER, Entrance.POP)
        seconds = 0 if at_once else self._pace.travel
        self._animator.arrange(sprites, self._now, seconds, self._travels)


def _table_pictures(coming: list[Scenery], canvas: Canvas) -> Iterator[pygame.Surface]:
    """From the showdown on: the table itself, its flourishes and its stamps."""
    for scenery in (each for each in coming if each.state.ranked or each.state.awards):
        sprites = dict(arrangement(scenery)) | dict(stamps(scenery))
        if cheer := cheer_for(scenery.state):
            sprites |= dict(cheer_sprites(scenery, *cheer))
            for shower in _SHOWERS.get(cheer[0], ()):
                yield from shower.pictures(canvas)
        yield from pictures_of(sprites, zoomed(canvas, scenery.layout.zoom))


@dataclass(eq=False)
class _Stage(Widget):
    """The whole window, as one control. The stage draws itself."""

    on_activate: Callable[[], object]
    _: KW_ONLY
    peel: Peel | None = None

    is_silent = True

    def activate(self) -> None:
        self.on_activate()

    def on_press(self, point: Point) -> None:
        if self.peel:
            self.peel.take_hold(point)

    def on_drag(self, point: Point) -> None:
        if self.peel:
            self.peel.drag(point)

    def on_click(self, point: Point) -> None:
        if not (self.peel and self.peel.was_dragged):
            self.activate()
