"""The way to a seat: carry on with a table's saved game, or buy in to a new one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial

from game.files import BadInput
from game.room.modes import GameMode, mode_of
from game.room.modes.ladder import Ladder
from game.room.table import Table
from game.room.table_files import DEFAULT_TABLE, load_table
from game.storage.games import load_game, saved_tables
from game.ui.actions import Action, numbered
from game.ui.app import App
from game.ui.dialogs import Answer, Dialog, confirm
from game.ui.routes import Route
from game.ui.scene import Scene


@dataclass(frozen=True, slots=True)
class Wishes:
    """What the command line asked of a new game."""

    peek: bool = False
    summer: bool = False
    seed: int | None = None


NO_WISHES = Wishes()
_DIFFICULTIES = "easy", "normal", "hard"
_STARTS: dict[type[GameMode], Route] = {Ladder: Route.LADDER_START}  # the rest have a plain buy-in


def sit_down(app: App, table: Table, wishes: Wishes = NO_WISHES) -> None:
    if table.name not in saved_tables(app.database, surely=True):
        new_game(app, table, wishes)
        return
    answers = (
        Answer("Resume", partial(resume, app, table.name), default=True),
        Answer("New game", partial(new_game, app, table, wishes), Action.NEW_GAME),
    )
    app.push(Dialog(app, "You have a game here", saved_game_text(app, table.name), *answers))


def table_groups(tables: Sequence[Table]) -> list[list[Table]]:
    """Each has a card and a digit. Those with a difficulty share one, where Normal would be."""
    graded = [t for level in _DIFFICULTIES for t in tables if t.menu.difficulty == level]
    first = next((table for table in tables if table.menu.difficulty), None)
    return [graded if t is first else [t] for t in tables if t is first or not t.menu.difficulty]


def usual_of(group: Sequence[Table]) -> Table:
    return next((table for table in group if table.menu.difficulty == "normal"), group[0])


def choose_among(app: App, group: Sequence[Table]) -> None:
    if len(group) == 1:
        sit_down(app, group[0])
        return
    levels = [str(table.menu.difficulty).capitalize() for table in group]
    names = levels if len(set(levels)) == len(levels) else [table.label for table in group]
    answers = (
        Answer(name, partial(sit_down, app, table), numbered(n), table is usual_of(group))
        for n, (name, table) in enumerate(zip(names, group, strict=True), 1)
    )
    saved = saved_tables(app.database)
    lines = (
        f"{name}: {saved_game_text(app, table.name) if table.name in saved else _outline(table)}"
        for name, table in zip(names, group, strict=True)
    )
    app.push(Dialog(app, "How hard a game?", "\n".join(lines), *answers))


def _outline(table: Table) -> str:
    facts = [table.menu.blurb, f"{table.seats} seats"]
    if tournament := table.tournament:
        antes = f"antes from level {tournament.ante_from_level}"
        facts += f"{len(tournament.prizes)} paid", antes if table.stakes.ante else "no antes"
    return " · ".join(filter(None, facts))


def start_again(app: App, tables: Sequence[Table]) -> None:
    """A new game at the table of the latest saved one, or else at the usual table."""
    latest = saved_tables(app.database)[:1]
    table = next((table for table in tables if table.name in latest), None)
    new_game(app, table or load_table(DEFAULT_TABLE))


def resume(app: App, table_name: str) -> None:
    from game.session.session import Session  # the menu comes up sooner without these
    from game.ui.scenes.bots.loading import after_reading

    game = load_game(app.database, table_name)
    players = game.room.seated.values() if game else ()
    bots = [player.bot or player.autopilot for player in players]
    after_reading(
        app, bots, lambda: app.open(Route.TABLE, Session.resume(app.database, table_name))
    )


def new_game(
    app: App,
    table: Table,
    wishes: Wishes = NO_WISHES,
    leaving: Scene | None = None,
    back_to: Scene | None = None,
) -> None:
    """Go to the buy-in, in place of the scene `leaving`. A saved game is not lost unasked."""

    def buy_in() -> None:
        start = _STARTS.get(type(mode_of(table)), Route.BUY_IN).load()
        scene = start(app, table, **asdict(wishes), back_to=back_to)
        (app.replace if leaving else app.push)(scene)

    if table.name in saved_tables(app.database, surely=True):
        text = f"{saved_game_text(app, table.name)}\nThat game ends when you buy in to a new one."
        confirm(app, "Start anew?", text, "Start anew", buy_in)
    else:
        buy_in()


def saved_game_text(app: App, table_name: str) -> str:
    """Such as "California $3/$6 · hand #47 · $94 in chips"."""
    try:
        game = load_game(app.database, table_name)
    except BadInput as fault:
        return f"{fault.cause.capitalize()}."
    if game is None:
        return ""
    room = game.room
    table = room.table
    stakes_rise = mode_of(table).hands_per_level(table)
    parts = [table.label if stakes_rise else f"{table.label} {table.stakes_text}"]
    if number := room.hands_played + bool(game.deck):
        parts.append(f"hand #{number:,}")
    if room.you is not None:
        parts.append(f"${room[room.you].stack:,} in chips")
    return " · ".join(parts)
