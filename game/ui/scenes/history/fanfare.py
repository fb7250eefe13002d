"""Telling the player of a trophy."""

from game.storage.trophies import take_unannounced
from game.study.trophies import PRIZES, Trophy
from game.ui.app import App
from game.ui.table.words import listed


def announce_trophies(app: App) -> None:
    """Call it when a result has been shown, so that it gives nothing away."""
    if won := [Trophy(name) for name in take_unannounced(app.database) if name in PRIZES]:
        names = listed([trophy.capitalize() for trophy in won])
        prizes = listed([f"the {PRIZES[trophy].name}" for trophy in won])
        app.toast(f"Trophy: {names}! You can use {prizes}, under History.")
