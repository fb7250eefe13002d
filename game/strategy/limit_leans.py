"""How sound play at fixed limit differs from no-limit's. `tools.fit_limit` fits the numbers.

Bets are small beside the pot, so more hands bet and raise, and fewer fold.
"""

from functools import cache

import tomli_w
from msgspec import Struct, to_builtins

from game.files import KB, checked, read_toml, write_text
from game.paths import CONFIG
from game.rules.setup import Betting, HandSetup
from game.rules.variants import HOLDEM
from game.strategy.spot import Spot

LIMIT_FILE = CONFIG / "limit.toml"
LIMIT_VERSION = 1

_HEADING = "# Made by tools.fit_limit; game/strategy/limit_leans.py says what the numbers are.\n"


class LimitLeans(Struct, frozen=True):
    """In log odds, added to the usual chances."""

    bluffing: float  # on the last street, of the bets that are shown
    raising: dict[str, float]  # by `situation`
    folding: dict[str, float]
    folding_by_game: dict[str, float]  # on top of that: with more cards, hands run closer

    def to_raise(self, setup: HandSetup, spot: Spot) -> float:
        return self.raising.get(situation(setup, spot), 0)

    def to_fold(self, setup: HandSetup, spot: Spot) -> float:
        by_game = self.folding_by_game.get(setup.variant.plays_like, 0)
        return self.folding.get(situation(setup, spot), 0) + by_game


def leans_apply(setup: HandSetup, spot: Spot) -> bool:
    """Another game's first round is read against the habits of people there, and needs none."""
    is_limit = setup.stakes.betting is Betting.FIXED_LIMIT
    return is_limit and (spot.street > 0 or setup.variant == HOLDEM)


def situation(setup: HandSetup, spot: Spot) -> str:
    is_heads_up = spot.opponents == 1 if spot.street else len(setup.players) == 2
    return f"{_facing(spot)}_{'heads_up' if is_heads_up else 'in_company'}"


def _facing(spot: Spot) -> str:
    if not spot.street:
        return "unopened" if not spot.raises else "reraised" if spot.has_paid else "opened"
    if spot.owed:
        return "raised" if spot.has_paid else "bet_into"
    return "continuing" if spot.is_aggressor else "donking" if spot.aggressor_behind else "free"


@cache
def shipped_limit_leans() -> LimitLeans:
    return checked(read_toml(LIMIT_FILE, 8 * KB, LIMIT_VERSION), LimitLeans, LIMIT_FILE)


def write_limit_leans(leans: LimitLeans) -> None:
    numbers = {"version": LIMIT_VERSION, **to_builtins(leans)}
    write_text(LIMIT_FILE, _HEADING + tomli_w.dumps(numbers))
    shipped_limit_leans.cache_clear()
