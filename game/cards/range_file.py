"""Files of named ranges: the shipped charts, and those that the user keeps."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import tomli_w
from msgspec import Struct, field

from game.cards.range_reader import parse_range
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.files import MB, BadInput, checked, is_there, read_toml, write_text
from game.names import printable
from game.paths import CONFIG, user_folder

VERSION = 1
LONGEST_RANGE_NAME = 30
MOST_RANGES = 200
_FILE_NAME = "ranges.toml"
_SIZE_LIMIT = 8 * MB


class _Entry(Struct, forbid_unknown_fields=True):
    name: str
    hands: str


class _File(Struct, forbid_unknown_fields=True):
    version: int = VERSION
    entries: list[_Entry] = field(default_factory=list, name="range")


@cache
def shipped_ranges() -> Mapping[str, Range]:
    return _read(CONFIG / _FILE_NAME)


def kept_ranges() -> dict[str, Range]:
    path = user_folder() / _FILE_NAME
    return _read(path) if is_there(path) else {}


def keep_range(name: str, held: Range) -> None:
    """It replaces a kept range of the same name. A file that cannot be read is left alone."""
    name = _checked_name(name)
    if name in shipped_ranges():
        raise BadInput(f"'{name}' is the name of a shipped range; choose another")
    _write(kept_ranges() | {name: held})


def forget_range(name: str) -> None:
    _write({kept: held for kept, held in kept_ranges().items() if kept != name})


def _checked_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if not 1 <= len(name) <= LONGEST_RANGE_NAME:
        raise BadInput(f"a range needs a name of 1 to {LONGEST_RANGE_NAME} characters")
    return name


def _read(path: Path) -> dict[str, Range]:
    data = read_toml(path, _SIZE_LIMIT, VERSION)
    entries = checked(data, _File, path).entries
    _check_count(len(entries), path)
    ranges: dict[str, Range] = {}
    for place, entry in enumerate(entries):
        try:
            name = _checked_name(entry.name)
            if name in ranges:
                raise BadInput(f"there are two ranges called '{name}'")
            ranges[name] = parse_range(entry.hands)
        except BadInput as problem:
            raise problem.within(path, key=f"range[{place}]") from problem
    return ranges


def _write(ranges: Mapping[str, Range]) -> None:
    path = user_folder() / _FILE_NAME
    _check_count(len(ranges), path)
    entries = [tomli_w.dumps({"name": n, "hands": range_text(held)}) for n, held in ranges.items()]
    heading = f"# The advisor rewrites this file, and keeps no comments.\nversion = {VERSION}\n"
    write_text(path, "\n[[range]]\n".join([heading, *entries]))


def _check_count(ranges: int, path: Path) -> None:
    if ranges > MOST_RANGES:
        raise BadInput(f"holds at most {MOST_RANGES} ranges", path)
