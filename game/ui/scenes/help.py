"""F1: the keys of the scene on top, and at a table the hand ranks and the rules before them."""

from collections.abc import Iterable

from game.rules.variants import STUD_HI_LO, Variant
from game.ui import theme
from game.ui.app import App
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.hand_ranks import draw_hand_ranks, rankings_by_title
from game.ui.widgets.button import Link
from game.ui.widgets.choice import Choice
from game.ui.widgets.widget import Widget

KEYS = "Keys"
KEY_ROW = 34
EVERYWHERE = [
    ("F1", "Help"),
    ("Esc", "Go back, or pause a game"),
    ("Tab", "In a form, the next control"),
    ("Space", "Press the marked control"),
    ("M", "Sound off or on"),
    ("F11", "Full screen"),
]


class Help(Scene):
    overlay = True

    def __init__(
        self, app: App, keys: list[tuple[str, str]], variant: Variant | None = None
    ) -> None:
        super().__init__(app)
        self.keys, self.variant = keys, variant
        self.rankings = rankings_by_title(variant) if variant else {}
        self.pages = [*self.rankings, KEYS]
        self.page = self.pages[0]

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, [("F", "Fold")], STUD_HI_LO)

    def _layout(self) -> list[Box]:
        keys_height = 120 + KEY_ROW * max(len(self.keys), len(EVERYWHERE))
        inside = self.area.centred(1000, 630 if self.variant else min(630, keys_height))
        return [inside.inset(-24, -20), *inside.rows(40, None, 22, gap=12)]

    def paint(self, canvas: Canvas) -> None:
        panel, head, body, foot = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading(self.variant.name if self.variant else "Help", head.columns(230)[0], 26)
        if self.page in self.rankings:
            draw_hand_ranks(canvas, body, self.rankings[self.page])
            note = "The best hand is first. At a showdown, each is tagged with its short name."
            canvas.text(note, foot, 14, theme.MUTED)
        else:
            here, everywhere = body.columns(None, 340, gap=30)
            _draw_keys(canvas, here, "On this screen", self.keys)
            _draw_keys(canvas, everywhere, "Everywhere", EVERYWHERE)

    def widgets(self) -> Iterable[Widget]:
        _, head, _, _ = self._layout()
        _, tabs, _, close = head.columns(240, 130 * len(self.pages) + 32, None, 100)
        if len(self.pages) > 1:
            pages = {page: page for page in self.pages}
            yield Choice(tabs, "Page", pages, self.page, self._turn_to, key="Tab")
        yield Link(close, "Close", self.back, key="Esc", also=("Enter",))

    def on_key(self, key: str) -> bool:
        step = {"Left": -1, "PgUp": -1, "Shift+Tab": -1, "Right": 1, "PgDn": 1}.get(key, 0)
        if step:
            self._turn_to(self.pages[(self.pages.index(self.page) + step) % len(self.pages)])
        return bool(step)

    def show_help(self) -> None:
        self.back()

    def _turn_to(self, page: str) -> None:
        self.page = page
        self.app.repaint()


def _draw_keys(canvas: Canvas, box: Box, title: str, keys: list[tuple[str, str]]) -> None:
    if not keys:
        return
    head, rest = box.rows(28, None)
    canvas.caption(title, head)
    caps = max(sum(canvas.key_cap_width(key) + 5 for key in names.split()) for names, _ in keys)
    rows = rest.rows(*[min(KEY_ROW, rest.h / len(keys))] * len(keys))
    for (names, use), row in zip(keys, rows, strict=True):
        x = row.x
        for key in names.split():
            x = canvas.key_cap(key, (x, row.centery), "left").right + 5
        canvas.text(use, row.columns(caps + 12, None)[1])
