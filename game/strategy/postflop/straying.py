"""How far people stray from a solve. `tools.fit_straying` fits the numbers.

They do not mix as a solver does. So a hand also takes an action, as often as its whole range does,
in some shares of cases: when that loses next to nothing, and whatever it loses.
"""

from functools import cache

import numpy as np
import tomli_w
from msgspec import Struct, to_builtins

from game.engine.cardsets import Floats
from game.engine.solver.solution import NodeStrategy
from game.files import KB, checked, read_toml, write_text
from game.paths import CONFIG
from game.rules.setup import Chips

STRAYING_FILE = CONFIG / "straying.toml"
STRAYING_VERSION = 1
RAREST = 0.01  # no action is taken to be rarer, over a whole range

_HEADING = "# Made by tools.fit_straying; game/strategy/postflop/straying.py explains it.\n"


class Straying(Struct, frozen=True):
    near_misses: float
    any_hand: float
    near: float  # of the pot: a hand that would lose this much makes half of its near misses

    def chances(self, node: NodeStrategy, action: Chips) -> Floats:
        """That each combo takes the action."""
        row = node.actions.index(action)
        usual = max(float(node.range_frequencies[row]), RAREST)
        loss = (node.evs.max(axis=0) - node.evs[row]) / (self.near * node.pot)
        strays = usual * (self.any_hand + self.near_misses / (1 + loss**2))
        chances = (1 - self.any_hand - self.near_misses) * node.frequencies[row] + strays
        return np.where(node.ranges[node.player] > 0, chances, usual * (1 - self.near_misses))


@cache
def shipped_straying() -> Straying:
    return checked(read_toml(STRAYING_FILE, 8 * KB, STRAYING_VERSION), Straying, STRAYING_FILE)


def write_straying(straying: Straying) -> None:
    numbers = {"version": STRAYING_VERSION, **to_builtins(straying)}
    write_text(STRAYING_FILE, _HEADING + tomli_w.dumps(numbers))
