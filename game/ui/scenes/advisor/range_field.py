"""Editing a range as text: in one field, or on many lines if it is too long for that."""

import math
import re
import textwrap
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

import pygame

from game.cards.range_reader import LONGEST_RANGE, parse_range
from game.cards.range_writer import combos_text
from game.files import BadInput
from game.names import printable
from game.study.advisor.typed import sentence
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.button import Button, close_link
from game.ui.widgets.field import TextField
from game.ui.widgets.widget import Widget

LONGEST_EDITED = 600  # characters; pygame_gui takes seconds over a weight for every combo
_LINE, _LINES_A_PAGE = 72, 12


def clipboard_line() -> str:
    return " ".join(printable(pygame.scrap.get_text()[: LONGEST_RANGE + 1]).split())


@dataclass
class RangeField(TextField):
    _: KW_ONLY
    limit: int = LONGEST_EDITED

    def take_long_paste(self) -> None:
        """A short one is left for the editor, to put at the caret."""
        if self.on_change and len(pasted := clipboard_line()) > self.limit:
            self.on_change(pasted)


def range_field(
    app: App, box: Box, label: str, text: str, write: Callable[[str], object], **looks: Any
) -> Widget:
    """A field, or for a range too long for one, the button that opens it on many lines."""
    if len(text) <= LONGEST_EDITED:
        return RangeField(box, label, text, write, **looks)

    def edit() -> None:
        app.push(LongRange(app, text, write))

    return Button(box, "Edit the long range", edit, key=looks.get("key", ""))


class LongRange(Scene):
    """Done hands the text back, and Esc leaves the range as it was."""

    overlay = True

    def __init__(self, app: App, text: str, write: Callable[[str], object]) -> None:
        super().__init__(app)
        self._write, self._page = write, 0
        self._lines = textwrap.wrap(re.sub("([,;]) ?", r"\1 ", text), _LINE, break_on_hyphens=False)
        self._lines.append("")  # room to add more
        self._read()

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, "AhKh:0.25,AsQs:0.75," * 60, lambda _text: None)

    @property
    def _text(self) -> str:
        return " ".join(self._lines).strip()

    @property
    def _pages(self) -> int:
        return math.ceil(len(self._lines) / _LINES_A_PAGE)

    def _layout(self) -> list[Box]:
        inside = self.area.centred(720, 620)
        return [inside.inset(-24), *inside.rows(36, None, 26, 48, gap=12)]

    def paint(self, canvas: Canvas) -> None:
        panel, head, *_ = self._layout()
        canvas.panel(panel, theme.BRASS)
        canvas.heading("The range as text", head, 26)

    def draw(self, canvas: Canvas) -> None:
        words, page = self._layout()[3].columns(None, 130)
        canvas.text(self._verdict, words, 15, theme.GOOD if self._is_range else theme.BAD)
        canvas.text(f"Page {self._page + 1} of {self._pages}", page, 15, theme.MUTED, align="right")

    def widgets(self) -> Iterable[Widget]:
        _, head, lines, _, buttons = self._layout()
        places = range(self._page * _LINES_A_PAGE, len(self._lines))
        for place, row in zip(places, lines.grid(1, _LINES_A_PAGE, gap=5), strict=False):
            text, edit = self._lines[place], partial(self._edit, place)
            yield TextField(row, f"Line {place + 1}", text, edit, limit=LONGEST_EDITED, size=15)
        earlier, later, clear, done = buttons.columns(190, 170, 140, None, gap=12)
        button = partial(Button, size=17)
        yield button(
            earlier, "Previous", partial(self._turn, -1), key="PgUp", enabled=self._page > 0
        )
        has_more = self._page + 1 < self._pages
        yield button(later, "Next", partial(self._turn, 1), key="PgDn", enabled=has_more)
        yield button(clear, "Clear", partial(self._finish, ""), key="X")
        yield button(
            done, "Done", partial(self._finish, self._text), default=True, enabled=self._is_range
        )
        yield close_link(head, self.back)

    def _turn(self, way: int) -> None:
        self._page += way

    def _edit(self, place: int, text: str) -> None:
        self._lines[place] = text
        self._read()

    def _read(self) -> None:
        try:
            self._is_range, self._verdict = True, combos_text(parse_range(self._text).combos)
        except BadInput as fault:
            self._is_range, self._verdict = False, sentence(fault)

    def _finish(self, text: str) -> None:
        self.app.pop()
        self._write(text)
