"""The rooms that a table can stand in: a name, a picture, what moves in it, and its music."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from game import paths
from game.files import KB, BadInput, checked, files_in, plain_choices, read_toml
from game.room.table import Table
from game.rules.setup import Betting

LARGEST_FILE = 64 * KB

_ID = re.compile(rb"""\sid=["']([^"']*)""")

_Figure = Annotated[float, Meta(ge=-10_000, le=10_000)]
_Length = Annotated[int, Meta(ge=-10_000, le=10_000)]
Keyframes = Annotated[tuple[_Figure, ...], Meta(min_length=1)]


class VenueMotion(Struct, frozen=True, forbid_unknown_fields=True):
    """A loop. Each list of keyframes is spread evenly over it, from its start to its end."""

    groups: Annotated[tuple[str, ...], Meta(min_length=1)]  # ids in the picture; they take turns
    box: tuple[
        _Length, _Length, _Length, _Length
    ]  # left, top, width and height of all that changes
    seconds: Annotated[float, Meta(ge=0.1, le=3600)]
    frames: Annotated[int, Meta(ge=2, le=200)]
    opacity: Keyframes = (1,)
    right: Keyframes = (0,)
    down: Keyframes = (0,)
    turn: Keyframes = (0,)  # in degrees, clockwise
    pivot: tuple[_Figure, _Figure] = (0, 0)


class Venue(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    picture: str  # an SVG file of 1280 by 720 in assets/venues
    music: str
    motion: tuple[VenueMotion, ...] = ()

    @property
    def picture_file(self) -> Path:
        return paths.ASSETS / "venues" / self.picture


class _Usual(Struct, forbid_unknown_fields=True):
    tournament: str
    stud: str
    limit: str
    other: str


class _VenuesFile(Struct, forbid_unknown_fields=True):
    usual: _Usual
    venue: tuple[Venue, ...]


def venues() -> dict[str, Venue]:
    return {venue.id: venue for venue in _shipped().venue}


def venue_named(id: str) -> Venue:
    if id not in venues():
        raise BadInput(f"there is no venue '{id}'; expected one of {', '.join(venues())}")
    return venues()[id]


def venue_of(table: Table) -> Venue:
    """A saved game may name one that has gone since, and then stands in the usual one."""
    return venues().get(table.venue) or usual_venue(
        is_tournament=table.tournament is not None,
        is_stud=table.variant.has_up_cards,
        is_limit=table.betting is Betting.FIXED_LIMIT,
    )


def usual_venue(
    *, is_tournament: bool = False, is_stud: bool = False, is_limit: bool = False
) -> Venue:
    usual = _shipped().usual
    if is_tournament:
        return venue_named(usual.tournament)
    return venue_named(usual.stud if is_stud else usual.limit if is_limit else usual.other)


@cache
def _shipped() -> _VenuesFile:
    return read_venues(paths.CONFIG / "venues.toml")


def read_venues(path: Path) -> _VenuesFile:
    data = plain_choices(read_toml(path, LARGEST_FILE), {"id", *_Usual.__struct_fields__})
    file = checked(data, _VenuesFile, path)
    for key, cause in _faults(file):
        raise BadInput(cause, path, key=key)
    return file


def _faults(file: _VenuesFile) -> Iterator[tuple[str, str]]:
    ids = [venue.id for venue in file.venue]
    for kind, id in structs.asdict(file.usual).items():
        if id not in ids:
            yield f"usual.{kind}", f"expected one of {', '.join(ids)}"
    pictures = [path.name for path in files_in(paths.ASSETS / "venues") if path.suffix == ".svg"]
    songs = [path.stem for path in files_in(paths.ASSETS / "music")]
    for place, venue in enumerate(file.venue):
        key = f"venue[{place}]"
        if ids.index(venue.id) < place:
            yield f"{key}.id", f"another venue is called '{venue.id}'"
        if venue.music not in songs or f"{venue.music}-swell" not in songs:
            yield f"{key}.music", f"there is no song '{venue.music}' in assets/music"
        if venue.picture not in pictures:
            yield f"{key}.picture", f"there is no drawing '{venue.picture}' in assets/venues"
            continue
        drawn = _ID.findall(venue.picture_file.read_bytes())
        for number, motion in enumerate(venue.motion):
            for group in (group for group in motion.groups if group.encode() not in drawn):
                yield f"{key}.motion[{number}].groups", f"the drawing has no id '{group}'"
