"""The starting hands in order of their share of pots won, from a table that a tool computes."""

from functools import cache
from typing import Any

from game.cards.starting import StartingHand
from game.files import MB, read_toml
from game.paths import CONFIG

RANKINGS_FILE = CONFIG / "rankings.toml"
RANKINGS_VERSION = 1
MOST_OPPONENTS = 10


@cache
def ranked_hands(
    opponents: int = 2, short_deck: bool = False
) -> tuple[tuple[StartingHand, float], ...]:
    """Each hand and its equity against so many random hands that all stay in, best first."""
    if not 1 <= opponents <= MOST_OPPONENTS:
        raise ValueError(f"there are no rankings against {opponents} opponents")
    rows = _table()["shortdeck" if short_deck else "holdem"]
    hands = ((key[:2].upper() + key[2:], row[opponents - 1]) for key, row in rows.items())
    return tuple(sorted(hands, key=lambda entry: -entry[1]))


@cache
def _table() -> dict[str, Any]:
    return read_toml(RANKINGS_FILE, MB, RANKINGS_VERSION)
