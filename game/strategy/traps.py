"""Whether a check may hide a good hand. `tools.fit_traps` fits the numbers.

A balanced player often checks one, and a straightforward player hardly ever does. Showdowns tell
which of the two a seat is.
"""

from functools import cache

import numpy as np
import tomli_w
from msgspec import Struct, to_builtins

from game.engine.cardsets import Floats
from game.files import KB, checked, read_toml, write_text
from game.paths import CONFIG

TRAPS_FILE = CONFIG / "traps.toml"
TRAPS_VERSION = 1
STRANGERS_ODDS = 3  # to one, on being straightforward

_HEADING = "# Made by tools.fit_traps; game/strategy/traps.py says what the numbers are.\n"


class ValueBetting(Struct, frozen=True):
    """Which hands a straightforward player bets for value, by equity against the other's range."""

    least: float  # the equity at which it bets half as often as with the nuts
    blur: float  # how gradually it comes to that
    most: float  # how often it bets the nuts

    def chances(self, equities: Floats) -> Floats:
        chances: Floats = self.most / (1 + np.exp((self.least - equities) / self.blur))
        return chances


class Traps(Struct, frozen=True):
    early: ValueBetting  # with cards to come
    river: ValueBetting
    # Of the top pairs and better that went on to be shown: the share that checked, and could bet.
    straightforward: float
    balanced: float

    def straightforwardness(self, traps: float, chances: float) -> float:
        """The chance that one who has shown so many traps is a straightforward player."""
        by_trap = self.straightforward / self.balanced
        by_bet = (1 - self.straightforward) / (1 - self.balanced)
        odds: float = STRANGERS_ODDS * by_trap**traps * by_bet ** (chances - traps)
        return odds / (1 + odds)


@cache
def shipped_traps() -> Traps:
    return checked(read_toml(TRAPS_FILE, 8 * KB, TRAPS_VERSION), Traps, TRAPS_FILE)


def write_traps(traps: Traps) -> None:
    numbers = {"version": TRAPS_VERSION, **to_builtins(traps)}
    write_text(TRAPS_FILE, _HEADING + tomli_w.dumps(numbers))
