"""A field for a range, which may be far longer than a line of text can be edited."""

from dataclasses import KW_ONLY, dataclass

import pygame

from game.cards.range_reader import LONGEST_RANGE
from game.names import printable
from game.ui.widgets.field import TextField

LONGEST_EDITED = 600  # characters; pygame_gui takes seconds over a weight for every combo


def clipboard_line() -> str:
    return " ".join(printable(pygame.scrap.get_text()[: LONGEST_RANGE + 1]).split())


@dataclass
class RangeField(TextField):
    """A range too long to edit still counts. The field looks empty, and typing replaces it."""

    _: KW_ONLY
    limit: int = LONGEST_EDITED

    def __post_init__(self) -> None:
        if len(self.text) > self.limit:
            self.text, self.placeholder = "", "A long range; type to replace it"

    def take_long_paste(self) -> None:
        """A short one is left for the editor, to put at the caret."""
        if self.on_change and len(pasted := clipboard_line()) > self.limit:
            self.on_change(pasted)
