"""The row of buttons that turns a page to one of its sheets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.ui.drawing.box import Box
from game.ui.drawing.theme import Tone
from game.ui.widgets.button import Button

Name = TypeVar("Name", bound=str)

_GAP = 8
_FRAME = 5.5  # a button's margins and key, in letters


def tabs(
    row: Box, names: Sequence[Name], chosen: Name, turn_to: Callable[[Name], object], keys: str = ""
) -> Iterator[Button]:
    """Each is as wide as its name needs, so all keep one size of type. Keys default to digits."""
    letters = [len(name) + _FRAME for name in names]
    letter = (row.w - _GAP * (len(names) - 1)) / sum(letters)
    cells = row.columns(*(count * letter for count in letters), gap=_GAP)
    for name, cell, key in zip(names, cells, keys or "123456789", strict=False):
        tone = Tone.BRASS if name == chosen else Tone.WALNUT
        yield Button(cell, name, partial(turn_to, name), key=key, tone=tone, size=17)
