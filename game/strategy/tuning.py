"""How people stray from sound play at each kind of table. `tools.fit_house` fits the numbers."""

from functools import cache

import tomli_w
from msgspec import Struct, structs

from game.files import KB, checked, read_toml, write_text
from game.paths import CONFIG
from game.rules.setup import Betting, HandSetup
from game.rules.variants import Variant
from game.strategy.bands import FULL_TABLE

TUNING_FILE = CONFIG / "house.toml"
TUNING_VERSION = 1

_HEADING = "# Made by tools.fit_house; game/strategy/tuning.py says what the numbers are.\n"


class Tuning(Struct, frozen=True, forbid_unknown_fields=True):
    """All in log odds. Level 3 and below stray so far, level 4 less far, and level 5 not at all."""

    # Of the shares of hands that play the first round, and that raise it.
    entering: float = 0
    opening: float = 0
    style: float = 4  # more of `entering`, for each unit of style and at any level
    # Of a hand's chances later: for a call in a small pot with cards to come, and with none; and
    # for a bet or raise.
    calling: float = 0
    last_calling: float = 0
    betting: float = 0
    later_style: float = 1.5  # more of `calling`, for each unit of style and at any level


def table_kind(variant: Variant, betting: Betting, players: int) -> str:
    if variant.has_up_cards:
        return variant.plays_like
    is_limit = betting is Betting.FIXED_LIMIT
    if players == 2 and not is_limit:
        return "heads_up"
    if variant.plays_like != "holdem" and players > 2:
        return variant.plays_like
    return f"{'limit' if is_limit else 'big_bet'}_{'full' if players >= FULL_TABLE else 'short'}"


def tuning_for(setup: HandSetup) -> Tuning:
    kind = table_kind(setup.variant, setup.stakes.betting, len(setup.players))
    return shipped_tunings().get(kind) or Tuning()


@cache
def shipped_tunings() -> dict[str, Tuning]:
    tables = read_toml(TUNING_FILE, 8 * KB, TUNING_VERSION).get("tables")
    return checked(tables, dict[str, Tuning], TUNING_FILE, "tables")


def write_tuning(kind: str, tuning: Tuning) -> None:
    tables = {
        name: {key: round(number, 2) for key, number in structs.asdict(each).items()}
        for name, each in (shipped_tunings() | {kind: tuning}).items()
    }
    write_text(TUNING_FILE, _HEADING + tomli_w.dumps({"version": TUNING_VERSION, "tables": tables}))
    shipped_tunings.cache_clear()
