"""Finding, reading, checking and saving table files."""

import hashlib
import os
from collections.abc import Iterator
from itertools import count
from os.path import isfile
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec import structs

from game import paths
from game.files import KB, BadInput, checked, files_in, is_there, read_text, toml_data, write_text
from game.players.temperament import styles_as_numbers
from game.room.table import TABLE_VERSION, SeatConfig, Table
from game.room.venues import venue_named
from game.rules.setup import Betting

LARGEST_FILE = 64 * KB
DEFAULT_TABLE = "california"

_LONGEST_LABEL = 60
_FREE_TEXT = {"name", "label", "blurb", "host"}
_SPELLINGS = {"limit": "fixed-limit", "hold'em": "holdem", "hold’em": "holdem"}
_NOBODY = {"name": "", "human": False, "bot": ""}

# Each table as it was last handed out, by user folder and name. With it, saving can tell a change
# made in the game from one made by hand in the file meanwhile.
_as_loaded: dict[tuple[Path, str], Table] = {}


def table_files() -> dict[str, Path]:
    """Every table's file by name. The user's own replace the shipped ones."""
    return _tables_in(paths.CONFIG / "tables") | _tables_in(_own_folder())


def all_tables() -> tuple[list[Table], list[BadInput]]:
    """The tables in menu order, and what is wrong with each file that cannot be used."""
    tables, faults = [], []
    for name, path in table_files().items():
        try:
            tables.append(_load(path, name))
        except BadInput as fault:
            faults.append(fault)
    return sorted(tables, key=lambda table: (table.menu.order, table.name)), faults


def load_table(name_or_file: str) -> Table:
    files, name = table_files(), name_or_file.lower()
    if name in files:
        return _load(files[name], name)
    path = Path(name_or_file)
    if not path.suffix and len(path.parts) <= 1 and not isfile(path):  # noqa: PTH113
        raise BadInput(f"there is no table called '{name_or_file}'; choose from {', '.join(files)}")
    name = _name_of(path)
    if name in files and os.path.realpath(files[name]) == os.path.realpath(path):
        return _load(path, name)
    # The name keys the saved game, so a file from elsewhere adds a mark of where it is.
    table = _read(path, name)
    menu = structs.replace(table.menu, label=table.label[:_LONGEST_LABEL])
    mark = hashlib.sha256(bytes(path.resolve())).hexdigest()[:6]
    return structs.replace(table, name=f"{name}-{mark}", menu=menu)


def plain_name(table: Table) -> str:
    """The name of a table from a file elsewhere, without the mark of where that is."""
    return table.name.rpartition("-")[0]


def shipped_table(name: str) -> Table | None:
    path = _tables_in(paths.CONFIG / "tables").get(name)
    return _read(path, name) if path else None


def save_table(table: Table, *, with_players: bool) -> Path:
    """Keep the table as the user's own, for every later start.

    In a file that is there already, only what has changed since the table was loaded is written.
    Without `with_players`, who sits where stays as the file has it.
    """
    table = check_table(table)
    path = _tables_in(_own_folder()).get(table.name) or _own_folder() / f"{table.name}.toml"
    on_file = _read(path, table.name) if is_there(path) else None  # refuses a damaged one
    loaded = _as_loaded.get((_own_folder(), table.name), on_file)
    if not with_players:
        table = _seated_as(table, loaded if on_file else None)
    if on_file:
        _edit(path, loaded or on_file, table)
    else:
        write_text(path, tomli_w.dumps(_as_data(table)))
    _as_loaded[_own_folder(), table.name] = table
    return path


def restore_shipped(name: str) -> None:
    """Set the user's own file aside, as NAME.toml.old, so that the shipped one is used again."""
    if path := _tables_in(_own_folder()).get(name):
        places = (path.with_name(f"{path.name}.old{number or ''}") for number in count())
        try:
            path.replace(next(place for place in places if not place.exists()))
        except OSError as error:
            raise BadInput(f"cannot be set aside ({error.strerror})", path) from error


def table_from(section: object, path: Path, name: str, key: str) -> Table:
    """One that is written under a key of some other file."""
    typed = checked(section, dict[str, Any], path, key)
    table = checked(_plain_choices(typed) | {"name": name}, Table, path, key)
    for inner, cause in _impossibilities(table):
        raise BadInput(cause, path, key=f"{key}.{inner}")
    return table


def check_table(table: Table, file: Path | None = None) -> Table:
    """The table, if it can be played; otherwise an error that gives the reason."""
    table = checked(msgspec.to_builtins(table), Table, file)
    for key, cause in _impossibilities(table):
        raise BadInput(cause, file, key=key)
    return table


def _impossibilities(table: Table) -> Iterator[tuple[str, str]]:
    variant, stakes = table.variant, table.stakes
    is_limit = table.betting is Betting.FIXED_LIMIT
    if not 2 <= table.seats <= variant.max_seats:
        yield "seats", f"{variant.name} takes 2 to {variant.max_seats} seats, not {table.seats}"
    if table.venue:
        try:
            venue_named(table.venue)
        except BadInput as fault:
            yield "venue", fault.cause
    if is_limit and stakes.big_bet < stakes.small_bet:
        yield "stakes.big_bet", "the big bet cannot be less than the small bet"
    if variant.has_up_cards:
        if stakes.bring_in >= stakes.small_bet:
            yield "stakes.bring_in", "the bring-in must be less than the small bet"
    elif stakes.small_blind > stakes.big_blind:
        yield "stakes.small_blind", "the small blind cannot be more than the big blind"
    elif is_limit and stakes.big_blind != stakes.small_bet:
        yield "stakes.big_blind", "at limit the big blind must equal the small bet"
    elif stakes.summer_blind > stakes.big_blind:
        yield "stakes.summer_blind", "the summer blind cannot be more than the big blind"
    if stakes.credit and (table.tournament or not is_limit):
        yield "stakes.credit", "credit is only for limit cash tables"
    amounts = [("default", table.buy_in.default), ("house", table.buy_in.house)]
    for key, amount in amounts + [("choices", choice) for choice in table.buy_in.choices]:
        if amount < table.big_blind:
            yield f"buy_in.{key}", f"a player needs at least {table.big_blind} chips to sit down"
    if table.tournament:
        prizes = table.tournament.prizes
        if sum(prizes) != 100 or len(prizes) > table.seats:
            yield "tournament.prizes", "the prizes must add up to 100, with at most one a seat"
    taken = [plan.seat for plan in table.players]
    if table.game != "holdem" and any(plan.bot and not plan.human for plan in table.players):
        yield "players", "bots play Hold’em only"
    for seat in taken:
        if seat > table.chairs:
            yield "players", f"there is no seat {seat} at a table of {table.chairs}"
        if taken.count(seat) > 1:
            yield "players", f"seat {seat} is given twice"


def _read(path: Path, name: str) -> Table:
    return _table_in(read_text(path, LARGEST_FILE), path, name)


def _load(path: Path, name: str) -> Table:
    table = _as_loaded[_own_folder(), name] = _read(path, name)
    return table


def _table_in(text: str, path: Path, name: str) -> Table:
    data = styles_as_numbers(toml_data(text, path, TABLE_VERSION), path)
    return check_table(checked(_plain_choices(data) | {"name": name}, Table, path), path)


def _edit(path: Path, loaded: Table, table: Table) -> None:
    from game import editing  # tomlkit is slow to import, and the menu needs this module

    text = read_text(path, LARGEST_FILE)
    old = _by_seat(_table_in(text, path, table.name))
    new = dict(_merged(_by_seat(loaded), _by_seat(table), old))
    old_seats, new_seats = old.pop("players"), new.pop("players")

    def edit(document: editing.TomlSection) -> None:
        editing.stamp_version(document, TABLE_VERSION)
        editing.apply_changes(document, old, new)
        editing.apply_list_changes(document, "players", old_seats, new_seats, _NOBODY)

    edited = editing.edited_toml(text, edit, path)
    try:
        _table_in(edited, path, table.name)
    except BadInput as fault:
        cause = f"was not saved, since it clashes with an edit made meanwhile: {fault.cause}"
        raise BadInput(cause, path, key=fault.key) from fault
    editing.rewrite_text(path, edited)


def _merged(loaded: Any, wanted: Any, on_file: Any) -> Any:
    """What is wanted, wherever that differs from what was loaded; elsewhere, what is on file."""
    if wanted == loaded:
        return on_file
    if not all(isinstance(each, dict) for each in (loaded, wanted, on_file)):
        return wanted
    values = {k: _merged(loaded.get(k), wanted.get(k), on_file.get(k)) for k in on_file | wanted}
    return {key: value for key, value in values.items() if value is not None}


def _as_data(table: Table) -> dict[str, Any]:
    data: dict[str, Any] = _without_blanks(msgspec.to_builtins(table))
    del data["name"]
    return data


def _by_seat(table: Table) -> dict[str, Any]:
    data = _as_data(table)
    return data | {"players": {entry["seat"]: entry for entry in data.get("players", ())}}


def _plain_choices(section: dict[str, Any]) -> dict[str, Any]:
    """`"No Limit"` means `"no-limit"`."""

    def plain(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return _plain_choices(value)
        if isinstance(value, str) and key not in _FREE_TEXT:
            word = "-".join(value.lower().split())
            return _SPELLINGS.get(word, word)
        return value

    return {key: plain(key, value) for key, value in section.items()}


def _seated_as(table: Table, other: Table | None) -> Table:
    """With the other's people and bots. How the house plays each seat is part of the table."""
    seats = {each.seat: each for each in (other.players if other else ())}
    styles = {each.seat: each.temperament for each in table.players if not each.human}
    players = []
    for seat in range(1, table.chairs + 1):
        entry = seats.get(seat, SeatConfig(seat))
        if not entry.human:
            entry = structs.replace(entry, temperament=styles.get(seat))
        if entry != SeatConfig(seat) or entry == seats.get(seat):
            players.append(entry)
    return structs.replace(table, players=tuple(players))


def _without_blanks(data: Any) -> Any:
    """TOML has no way to write "none"."""
    if isinstance(data, dict):
        return {key: _without_blanks(item) for key, item in data.items() if item not in (None, ())}
    return [_without_blanks(item) for item in data] if isinstance(data, tuple) else data


def _own_folder() -> Path:
    return paths.user_folder() / "tables"


def _tables_in(folder: Path) -> dict[str, Path]:
    return {_name_of(path): path for path in files_in(folder) if path.suffix.lower() == ".toml"}


def _name_of(path: Path) -> str:
    """A file's name may hold bytes that are not text, and those could not be saved."""
    return path.stem.lower().encode(errors="replace").decode()
