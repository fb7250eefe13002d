"""A screen with a table on it: the felt in its venue, pills above it and a bar below."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import pygame

from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.dirty_rects import Mark
from game.ui.drawing.theme import Gap
from game.ui.layout import Anchor, Child, Column, Node, Row, Stack
from game.ui.page import under_bar
from game.ui.scene import BAR_HEIGHT, Scene, Shortcuts
from game.ui.table.frame import PILL_HEIGHT, Notice, notice_pill, pill, title_pill
from game.ui.table.layout import bottom_bar_height
from game.ui.table.log import LogPanel
from game.ui.table.playback import Playback
from game.ui.table.tips import Prompt
from game.ui.widgets.buttons import Link
from game.ui.widgets.labels import UnsavedMark

_WIDEST_BAR, _LEAST_NOTICE = 1600, 480
_FLOOR_SHADE, _SHADE_REACH = 0.86, 56  # the room darkens toward the bottom bar


class TablePage(Scene, ABC):
    """Play, lessons and replays each feed a playback, and say what goes round it."""

    back_label = "Back"
    has_table_keys = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.log_panel = LogPanel()
        self._view_stands = False  # for the coming frame
        self._view_is_behind = False  # the playback, by one frame
        self._drawn_view: tuple[Canvas, list[Mark], list[str]] | None = None

    # What a subclass gives.

    @property
    @abstractmethod
    def playback(self) -> Playback: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def advance(self, seconds: float) -> bool:
        """Let time pass, for the playback too. True if anything has changed but its scenery."""

    def status(self) -> str:
        return ""

    def notice(self) -> Notice | None:
        return None

    def goal(self) -> Notice | None:
        return None

    def links(self) -> Iterable[Node]:
        """At the top right, before the way back."""
        return [Link("Help", self.show_help, action=Action.HELP)]

    def seal(self) -> str:
        """For the foot of the log."""
        return ""

    @abstractmethod
    def controls(self) -> Node:
        """What is on the bottom bar."""

    def over_the_felt(self) -> Iterable[Child]:
        """Links in its corners, and tips. Each is given the felt's whole box."""
        return ()

    # The frame.

    @property
    def music(self) -> str:
        return self.playback.venue.music

    def update(self, seconds: float) -> bool:
        """In most frames of a hand only sprites move, and the view and its marks are kept.

        After an event the sprites set off first and the view follows a frame later, so that no
        one frame does both.
        """
        playback = self.playback
        scenery, was_behind = playback.scenery, self._view_is_behind
        playback.animate_the_venue(self.now)
        has_changed = self.advance(seconds) or was_behind
        has_moved_on = self.playback.scenery is not scenery
        can_wait = not (has_changed or self.focus.editor) and self.playback is playback
        self._view_is_behind = has_moved_on and can_wait and playback.pace.travel > 0
        self._view_stands = (
            self._view_is_behind if has_moved_on else can_wait and playback.is_moving
        )
        return has_changed or has_moved_on or playback.is_moving

    def view(self) -> Node:
        pills = [notice_pill(each) for each in (self.notice(), self.goal()) if each]
        news = None
        if self.is_upright:  # the title leaves no room for them
            news, pills = Anchor(Row(*pills, gap=Gap.S), height=PILL_HEIGHT), []
        links = *self.links(), Link(self.back_label, self.back, action=Action.BACK)
        top = Row(
            title_pill(self.title, self.status()),
            (mark := self.app.unsaved_mark) != "" and UnsavedMark(mark),
            *pills,
            Row(*(pill(link, pad=Gap.XS) for link in links), gap=Gap.S, id="links"),
            gap=Gap.S,
        )
        felt = Stack(*self.over_the_felt(), id="felt", grow=1, width=0)
        log = self.log_panel.whole(self.playback.log, self.is_upright, self.seal())
        middle = Row(log, felt, gap=0, wrap=True, grow=1)
        controls = Column(
            news, Stack(self.controls(), grow=1, height=0), gap=Gap.S, width=_WIDEST_BAR
        )
        bottom = Stack(
            Anchor(controls, y="fill"), pad=(Gap.M, Gap.XS), height=bottom_bar_height(self.area)
        )
        bar = Stack(Anchor(top, "fill", "end"), pad=(Gap.M, 2))
        return under_bar(bar, Column(middle, bottom, gap=0))

    def log(self, prompt: str = "", heading: str = "") -> Node:
        """For the bottom bar: the latest of the log, or over it a note for the player."""
        note = Prompt(prompt, self.playback.scenery) if prompt else None
        return Stack(self.log_panel.latest(self.playback.log, heading), note, width=200, grow=1)

    def refresh(self) -> None:
        """The seats are laid out in whatever room the view leaves them."""
        if self._view_stands:
            self._view_stands = False
            return
        self._drawn_view = None
        super().refresh()
        if self.playback.fit_into(self.box_of("felt")):
            self.app.repaint()
            super().refresh()

    def paint(self, canvas: Canvas) -> None:
        self.playback.paint(canvas)
        _, fading, bar = canvas.area.rows(None, _SHADE_REACH, bottom_bar_height(canvas.area))
        shade, top = theme.faded(theme.INK, _FLOOR_SHADE), canvas.pixels(bar).top / canvas.scale
        canvas.plate(Box(0, top, bar.w, bar.h + 1), shade, 0)
        fading.bottom = top + fading.h - canvas.pixels(fading).h / canvas.scale
        canvas.plate(fading, (theme.faded(theme.INK, 0), shade), 0)

    def render(self, canvas: Canvas) -> None:
        self.playback.draw(canvas)
        if self._drawn_view is None or self._drawn_view[0] is not canvas:
            written = len(canvas.texts)
            with canvas.recording() as marks:
                super().render(canvas)
            self._drawn_view = canvas, marks, canvas.texts[written:]
        else:
            canvas.texts += self._drawn_view[2]
        canvas.put(self._drawn_view[1])

    @property
    def notice_room(self) -> Box:
        """Over the title, and no more of the pills than it must: anywhere lower may lie cards."""
        width = min(max(self.box_of("title").right + Gap.S, _LEAST_NOTICE), self.box_of("links").x)
        return Box(0, 0, width, BAR_HEIGHT).inset(Gap.S, 2)

    def shortcuts(self) -> Shortcuts:
        return self.log_panel.shortcuts()

    def on_event(self, event: pygame.Event) -> None:
        self.log_panel.on_event(event)
