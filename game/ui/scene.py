"""A scene is one screen. It overrides whichever of these hooks it needs."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, ClassVar, TypeAlias

import pygame

from game.ui.actions import EVERYWHERE, Action
from game.ui.art.furniture import draw_wall
from game.ui.audio import Sound
from game.ui.drawing.box import DESIGN_SIZE, Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap
from game.ui.key_presses import KeyPress
from game.ui.layout import Node, Ruler
from game.ui.routes import Route
from game.ui.widgets.banner import NewsBanner
from game.ui.widgets.counter import Counters, CountingFigure
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from game.ui.app import App

BAR_HEIGHT = 46  # of the title bar, on the screens that have one

Shortcuts: TypeAlias = Mapping[Action, Callable[[], object] | None]
KeyHelp: TypeAlias = dict[str, tuple[Action, ...]]  # what can be done, and by which actions


class Scene:
    overlay: ClassVar[bool] = False  # drawn over a dimmed still of the scenes below
    key_words: ClassVar[Mapping[Action, str]] = {}  # for F1, where an action means more here
    has_table_keys: ClassVar[bool] = False  # the keys that the user chose for playing hold here
    first_focus = ""  # the id of the widget that starts with the focus

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus()
        self.counters = Counters()
        self.banners: list[NewsBanner] = []  # the first is shown, and the rest wait
        self._banner_box = Box()
        self.nodes: list[Node] = []  # the latest view, laid out, from the back to the front
        self.now = 0.0  # seconds spent on top of the stack, so an overlay stops this clock

    @classmethod
    def sample(cls, app: "App") -> "Scene":
        """A typical one, for the self-test to draw."""
        return cls(app)

    @property
    def area(self) -> Box:
        return self.app.canvas.area.copy()

    @property
    def is_upright(self) -> bool:
        return round(self.area.w) < DESIGN_SIZE[0]

    @property
    def music(self) -> str:
        """A venue's id, or "menu". With none, the music of the scene below plays on."""
        return ""

    def box_of(self, id: str) -> Box:
        """Where the layout has put a node."""
        return next(node.box for node in self.nodes if node.id == id)

    def refresh(self) -> None:
        """Make the view afresh, and lay it out."""
        self.catch_up()
        root, ruler = self.view(), Ruler(self.app.canvas.type, self.is_upright)
        still = self.app.settings.display.reduce_motion
        root.place(ruler, self.area)
        self.nodes = root.walk()
        if self.banners:
            banner = self.banners[0].laid_out(ruler, self.notice_room, still=still)
            self._banner_box = banner[0].box
            self.nodes += banner
        self.focus.show(node for node in self.nodes if isinstance(node, Widget))
        self.counters.show(node for node in self.nodes if isinstance(node, CountingFigure))
        if still:
            self.counters.finish()

    def animate_controls(self, seconds: float) -> bool:
        """True while a control or a figure moves. That needs a frame, but no new view."""
        self._update_banner(seconds)
        is_counting = self.counters.are_moving
        if is_counting and self.counters.update(seconds):
            self.app.audio.play(Sound.COUNT)
        return self.focus.update(seconds) or is_counting

    def _update_banner(self, seconds: float) -> None:
        is_held = self._banner_box.collidepoint(self.focus.pointer)
        if self.banners and self.banners[0].update(seconds, is_held=is_held):
            if self.banners[0].is_over:
                del self.banners[0]
            self.app.redraw()

    def render(self, canvas: Canvas) -> None:
        self.focus.mark(still=canvas.display.reduce_motion)
        for node in self.nodes:
            node.draw(canvas)
        self.draw_over(canvas)

    # What it shows, from the back to the front.

    def paint(self, canvas: Canvas) -> None:
        """The backdrop. It is kept until the scene or the size changes, or `app.repaint()`."""
        if not self.overlay:
            draw_wall(canvas.surface)

    def view(self) -> Node:
        """What is on the screen in the scene's present state. It changes nothing."""
        return Node()

    def draw_over(self, canvas: Canvas) -> None:
        """Whatever flies or floats over the view."""

    @property
    def notice_room(self) -> Box:
        """A notice goes in the middle of this, at its top, and is no larger."""
        return self.area.rows(BAR_HEIGHT + Gap.S, 128)[1].inset(Gap.L, 0)

    # What happens to it.

    def update(self, seconds: float) -> bool:
        """Time has passed. True if a frame is needed; one is drawn after any input anyway."""
        return False

    def catch_up(self) -> None:
        """Follow whatever input has changed. It comes before each call of `view`."""

    def shortcuts(self) -> Shortcuts:
        """What it does by a key, besides what its widgets do. None: listed on F1, but not now."""
        return {}

    def on_key(self, press: KeyPress) -> bool:
        """The focused widget comes first, then the shortcuts, then the other widgets."""
        if self.focus.offer_to_focused(press):
            return True
        for action, handler in self.shortcuts().items():
            if handler and action in press:
                handler()
                return True
        return self.focus.on_key(press)

    def on_unused_key(self, press: KeyPress) -> None:
        """Nothing had a use for the key."""

    def on_press(self, point: Point, button: int) -> None:
        """A mouse button went down and no widget took it."""

    def on_event(self, event: pygame.Event) -> None:
        """Sees every raw event first, such as a key's release or the window losing focus."""

    def on_show(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def on_close(self) -> None:
        """It has left the stack, or the program is ending."""

    def back(self) -> None:
        self.app.pop()

    def close_then(self, then: Callable[..., object], *arguments: object) -> None:
        """Leave first, so that whatever comes next meets the scene below."""
        self.app.pop()
        then(*arguments)

    # What it says about itself.

    def key_help(self) -> KeyHelp:
        """Its page of keys, from its widgets and its shortcuts."""
        offered = dict.fromkeys(self.shortcuts(), "")
        for widget in self.focus.widgets:
            if action := widget.action or (Action.CONFIRM if widget.default else None):
                offered[action] = widget.label
        listed: KeyHelp = {}
        for action, label in offered.items():
            words = self.words_for(action) or label
            if words and action.caps and action not in EVERYWHERE:
                listed[words] = (*listed.get(words, ()), action)
        return listed

    def words_for(self, action: Action) -> str:
        """What an action does here. With none, it goes by the label of its widget."""
        return self.key_words.get(action, "" if action is Action.CONFIRM else action.value.words)

    def show_help(self) -> None:
        self.app.open(Route.HELP, self.key_help())

    def report(self) -> dict[str, object]:
        """Facts for a test that drives the window, as JSON values."""
        return {}
