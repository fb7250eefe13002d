"""The way into the career."""

from game.career import goals
from game.career.slots import all_slots, latest_slot
from game.session.career import CareerSession
from game.ui.app import App
from game.ui.routes import Route


def open_career(app: App, seed: int | None = None) -> None:
    """Take a seat in the latest career, or in a new one."""
    slot = latest_slot(app.database) or all_slots(app.database)[0]
    career = slot.start(app.settings.name, seed=seed) if slot.is_empty else slot.load()
    if career.is_at_table:
        session = CareerSession(slot)
    else:
        session = CareerSession.sit_down(slot, goals.current_stop(career), "main")
    app.open(Route.TABLE, session)
