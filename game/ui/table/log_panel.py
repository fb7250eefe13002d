"""The log on screen: its last lines in the bar, or the whole hand when opened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from game.cards.card import DIAMONDS, HEARTS
from game.ui.art.cards import suit
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face, wrapped
from game.ui.drawing.theme import Colour
from game.ui.drawing.typesetter import SMALLEST_TEXT
from game.ui.table.layout import TOP_BAR, bottom_bar
from game.ui.table.log import SUIT_SIGNS, HandLog
from game.ui.widgets.button import Link
from game.ui.widgets.widget import Widget

_SIZE, _LINE = 14, 20
_OPEN_WIDTH = 340
_PAGING, _LINES_A_NOTCH = {"PgUp": 8, "PgDn": -8}, 3


@dataclass
class LogPanel:
    is_open: bool = False
    _lines_back: int = 0

    def toggle(self) -> None:
        self.is_open, self._lines_back = not self.is_open, 0

    def on_key(self, key: str) -> bool:
        if key in _PAGING:
            self._scroll(_PAGING[key])
        return key in _PAGING

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(_LINES_A_NOTCH * event.y)

    def _scroll(self, lines: int) -> None:
        self._lines_back = max(0, self._lines_back + lines) if self.is_open else 0

    def widgets(self, box: Box) -> Iterator[Widget]:
        corner = Box(box.right - 122, box.y + 2, 120, 28)
        yield Link(corner, "Hide" if self.is_open else "Whole hand", self.toggle, key="L", size=13)

    def draw(self, canvas: Canvas, box: Box, log: HandLog) -> None:
        canvas.plate(box, theme.WELL, 8, border=theme.TRACK)
        caption, *rows = box.inset(12, 5).rows(22, None, None)
        canvas.caption("Log", caption)
        lines = _lines(canvas, log.sentences[-2:], rows[0].w)
        size: float = _SIZE
        if len(lines) > len(rows):  # the sentence before is shown only if both fit whole
            lines = _lines(canvas, log.sentences[-1:], rows[0].w)
        if len(lines) > len(rows):
            size = SMALLEST_TEXT / canvas.type.text_scale  # whatever the setting
            lines = _lines(canvas, log.sentences[-1:], rows[0].w, size)
        for row, (line, colour) in zip(rows, lines, strict=False):
            is_cut = row is rows[-1] and len(lines) > len(rows)
            _draw_line(canvas, line + "…" * is_cut, row, colour, size)
        if self.is_open:
            self._draw_whole(canvas, box, log)

    def _draw_whole(self, canvas: Canvas, below: Box, log: HandLog) -> None:
        width = max(below.w, _OPEN_WIDTH)
        lines = _lines(canvas, log.paragraphs or ["Nothing has happened yet."], width - 28)
        floor = bottom_bar(canvas.area).top
        shown = min(len(lines), int((floor - TOP_BAR - 46) / _LINE))
        self._lines_back = min(self._lines_back, len(lines) - shown)
        panel = Box(below.x, 0, width, shown * _LINE + 24).move_to(bottom=floor - 8)
        canvas.panel(panel, radius=10)
        first = len(lines) - shown - self._lines_back
        rows = panel.inset(14, 12).grid(1, shown)
        for row, (line, colour) in zip(rows, lines[first:], strict=False):
            _draw_line(canvas, line, row, colour)


def _lines(
    canvas: Canvas, paragraphs: list[str], width: float, size: float = _SIZE
) -> list[tuple[str, Colour]]:
    """Paragraphs take two colours in turn, and the last is the brighter."""
    height, room = canvas.type.font_pixels(size), canvas.px(width - 8)
    return [
        (line, theme.CREAM if (len(paragraphs) - number) % 2 else theme.MUTED)
        for number, text in enumerate(paragraphs)
        for line in wrapped(text, Face.TEXT, height, room)
    ]


def _draw_line(canvas: Canvas, line: str, row: Box, colour: Colour, size: float = _SIZE) -> None:
    """The typefaces have no suits, so those are drawn."""
    x = row.x
    for part in filter(None, re.split(f"([{SUIT_SIGNS}])", line)):
        if part in SUIT_SIGNS:
            which = SUIT_SIGNS.index(part)
            ink = theme.BAD if which in (DIAMONDS, HEARTS) else theme.CREAM
            canvas.blit(suit(which, canvas.px(11), ink), (x + 6, row.centery))
            x += 11
        else:
            x += canvas.text(part, (x, row.centery), size, colour).w
