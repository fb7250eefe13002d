"""The user folders that are kept from each release."""

import shutil
import zlib
from contextlib import closing
from pathlib import Path

from game.storage.database import Database

HOMES = Path(__file__).parent / "homes"
RELEASES = "0.1.0", "0.2.0"  # each folder is the one before it, migrated and played on


def opened(folder, home):
    shutil.copytree(folder, home, dirs_exist_ok=True)
    return closing(Database())


def is_within(old, new):
    """Whether all that was stored is still there. A later release may add to it."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def stored_games(database):
    """The JSON of each game in progress, and of each hand that was played here."""
    hands = database.read("SELECT play FROM hand_records WHERE play IS NOT NULL")
    games = database.read("SELECT game FROM games UNION ALL SELECT game FROM careers")
    return [game for (game,) in games if game] + [zlib.decompress(play) for (play,) in hands]
