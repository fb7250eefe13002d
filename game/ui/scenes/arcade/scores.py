"""The high-score table, the wheels that spell your initials, and the arcade's lights."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from string import ascii_uppercase, digits

from game.room.venues import venue_named
from game.storage.arcade import StoredRun
from game.study.arcade.rules import arcade_rules
from game.study.medals import Medal
from game.ui.art import emblems, showbiz
from game.ui.art.showbiz import Spotlight
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Child, Column, Node, Ruler
from game.ui.widgets.labels import Caption
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.widget import Widget, focus_ring

TABLE_LENGTH = 10
LETTERS = ascii_uppercase + digits
PANEL_WIDTH = 430


def paint_arcade(canvas: Canvas, rays_from: Point) -> None:
    x, y = rays_from[0] / canvas.area.w, rays_from[1] / canvas.area.h
    lights = (
        Spotlight(x, y, 0.3, (150, 36, 110), has_rays=True),
        Spotlight(0.95, 0.9, 0.3, (16, 60, 110)),
        Spotlight(0.02, 1, 0.2, (70, 24, 110)),
    )
    showbiz.draw_dimmed_room(canvas.surface, venue_named("casino"), lights, 0.3)


def score_panel(runs: Sequence[StoredRun], *below: Child, yours: str = "", grow: float = 0) -> Node:
    """The run whose id is `yours` is lit."""
    places = [*runs, *[None] * TABLE_LENGTH][:TABLE_LENGTH]
    rows = (
        Drawing(partial(_draw_row, place, run, yours), height=0, grow=1)
        for place, run in enumerate(places, 1)
    )
    return Panel(
        Caption("High scores", rule=True),
        Column(*rows, gap=3, grow=1),
        *below,
        border=theme.BRASS,
        pad=Gap.L,
        width=PANEL_WIDTH,
        grow=grow,
    )


def _draw_row(place: int, run: StoredRun | None, yours: str, canvas: Canvas, box: Box) -> None:
    is_lit = run is not None and run.id == yours
    if is_lit:
        canvas.glow(box, radius=8, blur=10)
    canvas.plate(box, theme.GOLD if is_lit else theme.WELL, 8)
    ink, faint = (theme.INK, theme.INK) if is_lit else (theme.CREAM, theme.FAINT)
    cells = box.inset(Gap.S, 0).columns(28, 74, 100, None, 30, gap=Gap.S)
    number, initials, reach, score, medal = cells
    canvas.heading(str(place), number, TextSize.BODY, faint, "right")
    if run is None:
        canvas.heading("· · ·", initials, TextSize.HEADING, theme.TRACK)
        return
    canvas.heading(run.initials, initials, TextSize.HEADING, ink if is_lit else theme.PALE_GOLD)
    words = ("Daily · " * run.is_daily) + ("All clear" if run.is_cleared else f"Round {run.round}")
    canvas.text(words, reach, TextSize.CAPTION, ink if is_lit else theme.MUTED, Face.BOLD)
    canvas.heading(f"{run.score:,}", score, TextSize.HEADING, ink, "right")
    if earned := Medal.earned(run.score, arcade_rules().medals):
        canvas.blit(emblems.medal(earned, canvas.px(min(28, box.h))), medal.center)


@dataclass(eq=False)
class LetterWheel(Widget):
    """One initial. Its arrows, the mouse wheel, and Up and Down turn it."""

    letter: str
    on_change: Callable[[str], object]
    _: KW_ONLY
    is_next: bool = False  # to be typed

    focus_on_click = True
    is_pressable = False

    def content_width(self, ruler: Ruler) -> float:
        return 62

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 116

    def parts(self) -> dict[str, Box]:
        up, down = self.box.grid(1, 2)
        return {f"{self.label} up": up, f"{self.label} down": down}

    def on_click(self, point: Point) -> None:
        self.on_wheel(1 if point[1] < self.box.centery else -1)

    def on_wheel(self, steps: int) -> None:
        self.on_change(LETTERS[(LETTERS.find(self.letter) + steps) % len(LETTERS)])

    def on_key(self, press: KeyPress) -> bool:
        _, down = press.heading or (0, 0)
        if down:
            self.on_wheel(-down)
        return bool(down)

    def draw(self, canvas: Canvas) -> None:
        up, face, down = self.box.rows(26, None, 26)
        edge = theme.BRASS if self.is_next else theme.DULL_BRASS
        canvas.plate(face, theme.WELL, 10, border=edge, border_width=2.5 if self.is_next else 1.25)
        canvas.heading(self.letter, face, 40, theme.PALE_GOLD, "centre")
        for way, arrow in (-1, up), (1, down):
            is_over = self.state.hovered and (self.state.pointer[1] - face.centery) * way > 0
            x, y = arrow.center
            corners = (x - 13, y - 7 * way), (x + 13, y - 7 * way), (x, y + 8 * way)
            canvas.polygon(corners, theme.CREAM if is_over else theme.BRASS)
        if self.state.focused:
            focus_ring(canvas, face)
