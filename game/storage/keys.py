"""The keys that the user has chosen for playing. Each job has one, and no two share it."""

from collections.abc import Mapping
from pathlib import Path
from string import ascii_lowercase

import msgspec

from game.files import BadInput

# Digits type sizes. M, F1, F11 and the keys that move about do the same on every screen.
FREE_KEYS = {
    *ascii_lowercase.replace("m", ""),
    *"+-,./;'[]\\`#<",
    *(f"f{number}" for number in (*range(2, 11), 12)),
}
WHICH_ARE_FREE = "a letter other than M, a punctuation mark, or F2 to F12 other than F11"


class TableKeys(msgspec.Struct, frozen=True):
    fold: str
    call: str
    check: str
    bet: str
    raise_: str = msgspec.field(name="raise")
    multiplier: str
    deal: str
    leave: str
    auto_deal: str
    slower: str
    faster: str
    study: str
    hint: str
    advisor: str
    coach: str
    replay: str
    win_chance: str
    win_chance_ranges: str
    opponents: str
    log: str
    autopilot: str

    def by_job(self) -> dict[str, str]:
        jobs: dict[str, str] = msgspec.to_builtins(self)
        return jobs


def key_clash(keys: TableKeys, shipped: TableKeys, file: Path | None = None) -> BadInput | None:
    """Of two jobs on one key, it names one that has been moved."""
    usual, holders = shipped.by_job(), dict[str, str]()
    for job, key in sorted(keys.by_job().items(), key=lambda each: each[1] != usual[each[0]]):
        if key in holders:
            cause = f"{key.upper()} is already the key of keys.{holders[key]}"
            return BadInput(cause, file, key=f"keys.{job}")
        holders[key] = job
    return None


def moved_keys(keys: TableKeys, shipped: TableKeys) -> dict[str, str]:
    """Where each shipped key's work has gone, by the names on the caps."""
    pairs = zip(shipped.by_job().values(), keys.by_job().values(), strict=True)
    return {usual.upper(): chosen.upper() for usual, chosen in pairs if usual != chosen}


def as_changes(keys: Mapping[str, str]) -> dict[str, str]:
    return {f"keys.{job}": key for job, key in keys.items()}
