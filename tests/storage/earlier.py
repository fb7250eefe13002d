"""The user folders that are kept from each release."""

import shutil
import zlib
from contextlib import closing
from pathlib import Path

from game.storage.database import Database

HOMES = Path(__file__).parent / "homes"


def opened(folder, home):
    shutil.copytree(folder, home, dirs_exist_ok=True)
    return closing(Database())


def stored_games(database):
    """The JSON of each game in progress, and of each hand that was played here."""
    hands = database.read("SELECT play FROM hand_records WHERE play IS NOT NULL")
    games = database.read("SELECT game FROM games")
    return [game for (game,) in games] + [zlib.decompress(play) for (play,) in hands]
