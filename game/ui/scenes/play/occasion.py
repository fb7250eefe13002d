"""Why a person is at the table: for a game, to practise a hand, or to be tested on one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ui.scenes.play.choices import Choices
from game.ui.table.bars import Notice


@dataclass(frozen=True, slots=True, kw_only=True)
class Occasion:
    """All that a table does differently from one to another. The defaults are a game's."""

    notice: Notice | None = None  # in place of the room's news and the night's figure
    choices: Choices | None = None  # in place of dealing, buying and leaving
    keys: Mapping[str, str] = field(default_factory=dict)  # of those choices, for F1
    has_a_past: bool = True  # earlier hands, to replay and to hear the coach on
    gives_help: bool = True  # hints, the advisor and the autopilot


A_GAME = Occasion()
