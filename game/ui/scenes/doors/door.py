"""A door: a large button with a picture, and the pictures on the menu's and the School's."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from game.cards.card import parse_cards
from game.ui.art import chips, emblems
from game.ui.art.expressions import PLEASED
from game.ui.art.portraits import portrait
from game.ui.art.props import draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Fill, Gap, TextSize
from game.ui.layout import Ruler
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import draw_key_cap, focus_ring, room_for_key

Painter: TypeAlias = Callable[[Canvas, Box], object]

PICTURE_RADIUS = 9
GREEN: Fill = (44, 156, 98), (16, 96, 58)
BLUE: Fill = (54, 118, 204), (22, 66, 132)
PINK: Fill = (200, 58, 110), (96, 26, 102)
AMBER: Fill = (214, 132, 48), (128, 62, 24)
TEAL: Fill = (36, 150, 158), (14, 78, 96)
PLUM: Fill = (122, 78, 178), (58, 34, 104)
BRICK: Fill = (196, 70, 56), (108, 28, 30)

_RADIUS, _RISE = 14, 5
_LINE = 23


@dataclass(eq=False)
class Door(Button):
    """The picture takes whatever height its words leave."""

    _: KW_ONLY
    picture: Painter
    ground: Fill = theme.WELL
    tag: str = ""  # across the picture's top corner
    lines: int = 1  # of its detail
    size: TextSize = TextSize.HEADING

    stretches = True

    def content_width(self, ruler: Ruler) -> float:
        return 200

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 170

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        box = self.box.move(0, -_RISE * state.lift * (1 - state.sunk) + 2 * state.sunk)
        light = max(state.light, state.focused, self.default)
        canvas.shadow(box, _RADIUS)
        if light:
            canvas.glow(box, radius=_RADIUS, blur=18, opacity=0.7 * light)
        canvas.plate(box, theme.PANEL, _RADIUS, border=theme.BRASS if light else theme.DULL_BRASS)
        picture, _, label, detail, _ = box.inset(6).rows(None, 6, 32, _LINE * self.lines, 4)
        canvas.plate(picture, self.ground, PICTURE_RADIUS)
        with canvas.clipped(picture):
            self.picture(canvas, picture)
        self._draw_words(canvas, label.inset(Gap.S, 0), detail.inset(Gap.S, 0))
        if self.tag:
            width = canvas.type.width(self.tag, TextSize.CAPTION, Face.BOLD) + 2 * Gap.S
            tag = Box(picture.x + 6, picture.y + 6, width, 22)
            canvas.plate(tag, theme.GOLD, 11)
            canvas.text(self.tag, tag, TextSize.CAPTION, theme.INK, Face.BOLD, "centre")
        if state.focused:
            focus_ring(canvas, box, _RADIUS)

    def _draw_words(self, canvas: Canvas, label: Box, detail: Box) -> None:
        if key := self.shown_key:
            draw_key_cap(canvas, key, label.midright, "right")
            label.w -= room_for_key(canvas.type, key)
        canvas.heading(self.label, label, self.size, theme.CREAM if self.enabled else theme.FAINT)
        write = canvas.paragraph if self.lines > 1 else canvas.text
        write(self.detail, detail, TextSize.SMALL, theme.MUTED)


def cards_and_chips(cards: str) -> Painter:
    def draw(canvas: Canvas, box: Box) -> None:
        fan = box.centred(0.8 * box.w, min(104, 0.66 * box.h)).move(0, -4)
        draw_cards(canvas, parse_cards(cards, allow_unknown=True), fan, fan=13)
        for value, count, x in (5, 3, box.left + 30), (100, 5, box.right - 30):
            canvas.blit(chips.stack(value, count, canvas.px(40)), (x, box.bottom - 28))

    return draw


def teacher(face: str) -> Painter:
    """A face, beside a grid of starting hands."""

    def draw(canvas: Canvas, box: Box) -> None:
        side = min(box.h - 30, 0.58 * box.w)
        draw_hand_grid(canvas, Box(box.x + 14, box.centery - side / 2, side, side))
        across = 0.76 * side
        picture = portrait(face, canvas.px(across), expression=PLEASED)
        canvas.blit(picture, (box.right - 12 - across / 2, box.centery + 0.13 * side))

    return draw


def draw_hand_grid(canvas: Canvas, box: Box, across: int = 6) -> None:
    side = min(box.size)
    for place, cell in enumerate(box.centred(side, side).grid(across, across, gap=2)):
        row, column = divmod(place, across)
        weakness = (row + column + (row > column) - 2 * (row == column)) / across
        colour = (244, 196, 88) if weakness < 0.6 else (72, 196, 138)
        canvas.plate(cell, colour if weakness < 1.05 else theme.faded(theme.INK, 0.4), 3)


def draw_rising_stacks(canvas: Canvas, box: Box) -> None:
    """Chips that climb to a star."""
    for place, value in enumerate((1, 5, 25, 100)):
        stack = chips.stack(value, 2 + 3 * place, canvas.px(42))
        x, height = box.centerx + 48 * (place - 1.5), stack.height / canvas.scale
        canvas.blit(stack, (x, box.bottom - 4 - height / 2))
    canvas.blit(emblems.star(canvas.px(42)), (box.centerx + 72, box.y + 28))
    canvas.lettering("×4", (box.centerx - 50, box.y + 42), 44, theme.PALE_GOLD)
