"""The settings that have a key of their own at the table."""

from game.room.state import Room
from game.storage.pace import pace_name, step_pace
from game.ui.app import App


def change_setting(app: App, room: Room, key: str) -> bool:
    """True if the key was one of them."""
    if key in ("-", "+"):
        app.change_settings(step_pace(app.settings, faster=key == "+"))
        app.toast(f"Pace: {pace_name(app.settings.delays)}")
    elif key == "W" and room.humans:  # once they are all out, W is for watching
        shown = not app.settings.play.win_chance
        app.change_settings({"play.win_chance": shown})
        app.toast(f"Win chance {'on' if shown else 'off'}")
    else:
        return False
    return True
