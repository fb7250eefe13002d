"""A screen with a table on it: the felt, the bars above and below, and the links in its corners."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

import pygame

from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.dirty_rects import Mark
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Edge, Node, Row, Stack
from game.ui.page import TitleBar, under_bar
from game.ui.scene import BAR_HEIGHT, Scene, Shortcuts
from game.ui.table.layout import bottom_bar_height
from game.ui.table.log import LogPanel
from game.ui.table.playback import Playback
from game.ui.table.tips import Prompt
from game.ui.widgets.labels import Caption, Text
from game.ui.widgets.panels import Plate

_WIDEST_BAR = 1600
_BURGUNDY = (72, 22, 20)


@dataclass(frozen=True, slots=True)
class Notice:
    """What the house has on, in a pill beside the status."""

    caption: str
    text: str


class TablePage(Scene, ABC):
    """Play, lessons and replays each feed a playback, and say what goes round it."""

    back_label = "Back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.log_panel = LogPanel()
        self._view_stands = False  # for the coming frame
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
        """In most frames of a hand only sprites move, and the view and its marks are kept."""
        scenery = self.playback.scenery
        has_changed = self.advance(seconds) or self.playback.scenery is not scenery
        self._view_stands = self.playback.is_moving and not (has_changed or self.focus.editor)
        return has_changed or self.playback.is_moving

    def view(self) -> Node:
        status, notice = self.status(), self.notice()
        pill = _pill(notice) if notice else None
        if self.is_upright:  # the title leaves no room for the news
            top = TitleBar(self, self.title, back_label=self.back_label)
            news = Row(Text(status, TextSize.SMALL, theme.MUTED, grow=1), pill, height=Gap.XXL)
        else:
            top, news = TitleBar(self, self.title, status, pill, back_label=self.back_label), None
        felt = Stack(*self.over_the_felt(), id="felt", grow=1, width=0)
        middle = Row(
            self.log_panel.whole(self.playback.log, self.is_upright), felt, gap=0, wrap=True, grow=1
        )
        controls = Column(
            news, Stack(self.controls(), grow=1, height=0), gap=Gap.S, width=_WIDEST_BAR
        )
        bottom = _BottomBar(
            Anchor(controls, y="fill"), pad=(Gap.M, Gap.S), height=bottom_bar_height(self.area)
        )
        return under_bar(top, Column(middle, bottom, gap=0))

    def log(self, prompt: str = "") -> Node:
        """For the bottom bar: the latest of the log, or over it a note for the player."""
        note = Prompt(prompt, self.playback.scenery) if prompt else None
        return Stack(self.log_panel.latest(self.playback.log), note, width=200, grow=1)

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
        """On the title bar, short of its links: anywhere lower there may be cards."""
        links = self.box_of(Action.HELP.name)
        return Box(0, 0, links.left, BAR_HEIGHT).inset(Gap.S, 2)

    def shortcuts(self) -> Shortcuts:
        return self.log_panel.shortcuts()

    def on_event(self, event: pygame.Event) -> None:
        self.log_panel.on_event(event)


def corner(x: Edge, y: Edge, *children: Child) -> Node:
    """Links, one above another, in a corner of the felt."""
    return Stack(Anchor(Column(*children, gap=0, align=x), x, y), pad=Gap.XS)


def _pill(notice: Notice) -> Node:
    words = Row(Caption(notice.caption), Text(notice.text, TextSize.SMALL))
    pill = Plate(words, fill=_BURGUNDY, border=theme.BRASS, radius=15, pad=(Gap.L, 0), height=30)
    return Anchor(pill, x="fill")


class _BottomBar(Stack):
    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.box, theme.PANEL, 0)
        canvas.plate(self.box.rows(1.25, None)[0], theme.DULL_BRASS, 0)
