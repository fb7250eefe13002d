"""Editing a range as text: in one field, or on many lines if it is too long for that."""

import math
import re
import textwrap
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from game.cards.range_reader import LONGEST_RANGE, parse_range
from game.cards.range_writer import combos_text
from game.files import BadInput
from game.names import printable
from game.study.advisor.typed import sentence
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Node, Row
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from game.ui.widgets.field import TextField
from game.ui.widgets.labels import Text
from game.ui.widgets.panels import popup
from game.ui.widgets.widget import COMPACT_HEIGHT

LONGEST_EDITED = 600  # characters; pygame_gui takes seconds over a weight for every combo
_LINE, _LINES_A_PAGE = 72, 12
_POPUP_WIDTH = 768
_WIDTHS = ("", *(f"{share}%" for share in (2, 5, 10, 15, 20, 25, 30, 40, 50, 75)))


def clipboard_line() -> str:
    return " ".join(printable(pygame.scrap.get_text()[: LONGEST_RANGE + 1]).split())


@dataclass(eq=False)
class RangeField(TextField):
    _: KW_ONLY
    limit: int = LONGEST_EDITED

    def take_long_paste(self) -> None:
        """A short one is left for the editor, to put at the caret."""
        if self.on_change and len(pasted := clipboard_line()) > self.limit:
            self.on_change(pasted)


def range_field(
    app: App,
    label: str,
    text: str,
    write: Callable[[str], object],
    *,
    action: Action | None = None,
    placeholder: str = "",
    invalid: bool = False,
    has_arrows: bool = False,
) -> Node:
    """A field, or for a range too long for one, the button that opens it on many lines.

    Arrows step through shares of the best hands. They go once anything else is typed.
    """

    def step(way: int) -> None:
        write(_WIDTHS[(_WIDTHS.index(text) + way) % len(_WIDTHS)])

    if len(text) > LONGEST_EDITED:
        return Button(
            "Edit the long range",
            lambda: app.push(LongRange(app, text, write)),
            id=label,
            action=action,
            size=TextSize.SMALL,
            grow=1,
        )
    return RangeField(
        label,
        text,
        write,
        id=label,
        action=action,
        suffix=action.key_or("") if action else "",
        placeholder=placeholder,
        invalid=invalid,
        on_step=step if has_arrows and text in _WIDTHS else None,
        size=TextSize.SMALL,
        grow=1,
    )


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

    def view(self) -> Node:
        page, pages = self._page, self._pages
        places = range(page * _LINES_A_PAGE, len(self._lines))[:_LINES_A_PAGE]
        whole_page = _LINES_A_PAGE * (COMPACT_HEIGHT + Gap.XS)  # so that the buttons stay put
        colour, done = (
            theme.GOOD if self._is_range else theme.BAD,
            partial(self._finish, self._text),
        )
        earlier, later = partial(self._turn, -1), partial(self._turn, 1)
        return popup(
            "The range as text",
            Column(*map(self._line, places), gap=Gap.XS, height=whole_page),
            Row(
                Text(self._verdict, TextSize.SMALL, colour, width=0, grow=1),
                Text(f"Page {page + 1} of {pages}", TextSize.SMALL, theme.MUTED),
            ),
            Row(
                Button("Previous", earlier, action=Action.PAGE_UP, enabled=page > 0),
                Button("Next", later, action=Action.PAGE_DOWN, enabled=page + 1 < pages),
                Button("Clear", partial(self._finish, ""), action=Action.CLEAR),
                Button("Done", done, default=True, enabled=self._is_range, grow=1),
            ),
            close=self.back,
            width=_POPUP_WIDTH,
        )

    def _line(self, place: int) -> Node:
        return TextField(
            f"Line {place + 1}",
            self._lines[place],
            partial(self._edit, place),
            limit=LONGEST_EDITED,
            size=TextSize.SMALL,
            height=COMPACT_HEIGHT,
        )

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
