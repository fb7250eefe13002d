"""How one house player differs from the next."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.files import BadInput
from game.rules.variants import HOLDEM, Variant
from game.strategy.heuristics.judgement import Leaks

LEVELS = range(1, 6)
MIDDLE_LEVEL = 3
PRO_LEVEL = LEVELS[-1] + 1  # the Pro has a mind of its own, and no use for gamma or style
_SIMULATIONS = (30, 100, 300, 1_000, 10_000)
# From level 1 to level 5. `python -m tools.leaks` shows what they cost.
_LEAKS_BY_LEVEL = {
    "habits": (1, 1, 1, 0.65, 0),
    "mood": (1.6, 1.3, 1.0, 0.7, 0),
    "looseness": (0.18, 0.095, 0, 0, 0),
    "stubbornness": (4.4, 3.3, 3.0, 1.7, 0),
    "chasing": (4.8, 3.1, 2.0, 1.3, 0),
    "paying_off": (1.3, 1, 1, 0.7, 0),
    "overrating": (0.35, 0.3, 0.3, 0.15, 0),
    "overplaying": (1.9, 1.5, 1.5, 0.7, 0),
    "missed_value": (0.95, 0.78, 0.7, 0.45, 0),
    "underbetting": (1.0, 0.7, 0.5, 0.3, 0),
}
_LEAKS = [
    Leaks(**dict(zip(_LEAKS_BY_LEVEL, sizes, strict=True)))
    for sizes in zip(*_LEAKS_BY_LEVEL.values(), strict=True)
]
LEAST_GAMMA, MOST_GAMMA = -1.0, 2.0
RANDOM_GAMMAS = (-0.5, 0, 0.5, 1, 2)

# In the order of the index that a name plate shows.
STYLES = {"loose1": 0.1, "loose2": 0.2, "neutral": 0.0, "tight1": -0.1, "tight2": -0.2}


class Temperament(Struct, frozen=True, forbid_unknown_fields=True):
    """Saved games store these under their field names."""

    level: Annotated[int, Meta(ge=LEVELS[0], le=PRO_LEVEL)] = 3
    gamma: Annotated[float, Meta(ge=LEAST_GAMMA, le=MOST_GAMMA)] = 0  # aversion to risk
    style: Annotated[float, Meta(ge=STYLES["tight2"], le=STYLES["loose2"])] = 0  # optimism

    @property
    def is_pro(self) -> bool:
        return self.level == PRO_LEVEL

    @property
    def on_tilt(self) -> "Temperament":
        """A level worse, and as loose and reckless as anyone gets."""
        return Temperament(max(LEVELS[0], self.level - 1), LEAST_GAMMA, STYLES["loose2"])

    @property
    def inattention(self) -> float:
        """Delta: the share of the table's clues ignored, from 0.8 at level 1 to 0 at level 5."""
        return self.misjudgement / len(LEVELS)

    @property
    def misjudgement(self) -> int:
        """Lambda: how far its sense of its chances strays, from 4 at level 1 to 0 at level 5."""
        return LEVELS[-1] - self.level

    @property
    def leaks(self) -> Leaks:
        return _LEAKS[self.level - LEVELS[0]]

    @property
    def simulations(self) -> int:
        return _SIMULATIONS[self.level - LEVELS[0]]


def levels_for(variant: Variant) -> range:
    """The Pro is on offer only at Hold'em."""
    return range(LEVELS[0], PRO_LEVEL + 1) if variant == HOLDEM else LEVELS


def styles_as_numbers(typed: Any, file: Path, key: str = "") -> Any:
    """Part of a file, in which a temperament's style may be given by its name."""
    if isinstance(typed, dict):
        return {name: styles_as_numbers(v, file, f"{key}.{name}") for name, v in typed.items()}
    if isinstance(typed, list):
        return [styles_as_numbers(v, file, f"{key}[{place}]") for place, v in enumerate(typed)]
    if not (key.endswith(".style") and isinstance(typed, str)):
        return typed
    if (name := "".join(typed.lower().split())) not in STYLES:
        cause = f"expected a number or one of {', '.join(STYLES)}"
        raise BadInput(cause, file, key=key.lstrip("."))
    return STYLES[name]


CARD_ROOM_STYLES = {
    "loose": Temperament(style=STYLES["loose1"]),
    "medium": Temperament(style=STYLES["neutral"]),
    "tight": Temperament(style=STYLES["tight1"]),
}
