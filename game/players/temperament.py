"""How one house player differs from the next."""

from typing import Annotated

from msgspec import Meta, Struct

from game.rules.variants import HOLDEM, Variant

LEVELS = range(1, 6)
PRO_LEVEL = LEVELS[-1] + 1  # the Pro has a mind of its own, and no use for gamma or style
_SIMULATIONS = (30, 100, 300, 1_000, 10_000)
LEAST_GAMMA, MOST_GAMMA = -1.0, 2.0

# In the order of the index that a name plate shows.
STYLES = {"loose1": 0.1, "loose2": 0.2, "neutral": 0.0, "tight1": -0.1, "tight2": -0.2}


class Temperament(Struct, frozen=True):
    """Saved games store these under their field names."""

    level: Annotated[int, Meta(ge=LEVELS[0], le=PRO_LEVEL)] = 3
    gamma: Annotated[float, Meta(ge=LEAST_GAMMA, le=MOST_GAMMA)] = 0  # aversion to risk
    style: Annotated[float, Meta(ge=STYLES["tight2"], le=STYLES["loose2"])] = 0  # optimism

    @property
    def is_pro(self) -> bool:
        return self.level == PRO_LEVEL

    @property
    def inattention(self) -> float:
        """Delta: the share of the table's clues ignored, from 0.8 at level 1 to 0 at level 5."""
        return self.misjudgement / len(LEVELS)

    @property
    def misjudgement(self) -> int:
        """Lambda: how far its sense of its chances strays, from 4 at level 1 to 0 at level 5."""
        return LEVELS[-1] - self.level

    @property
    def simulations(self) -> int:
        return _SIMULATIONS[self.level - LEVELS[0]]


def levels_for(variant: Variant) -> range:
    """The Pro is on offer only at Hold'em."""
    return range(LEVELS[0], PRO_LEVEL + 1) if variant == HOLDEM else LEVELS


CARD_ROOM_STYLES = {
    "loose": Temperament(style=STYLES["loose1"]),
    "medium": Temperament(style=STYLES["neutral"]),
    "tight": Temperament(style=STYLES["tight1"]),
}
