"""The rooms that a table can stand in: a name, a picture, what moves in it, and its music."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game import paths
from game.files import KB, BadInput, checked, read_toml
from game.room.table import Table
from game.rules.setup import Betting

LARGEST_FILE = 64 * KB

Keyframes = Annotated[tuple[float, ...], Meta(min_length=1)]


class VenueMotion(Struct, frozen=True, forbid_unknown_fields=True):
    """A loop. Each list of keyframes is spread evenly over it, from its start to its end."""

    groups: tuple[str, ...]  # by their ids in the picture; several take turns
    box: tuple[int, int, int, int]  # left, top, width and height of all that changes
    seconds: Annotated[float, Meta(gt=0)]
    frames: Annotated[int, Meta(ge=2, le=200)]
    opacity: Keyframes = (1,)
    right: Keyframes = (0,)
    down: Keyframes = (0,)
    turn: Keyframes = (0,)  # in degrees, clockwise
    pivot: tuple[float, float] = (0, 0)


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
    path = paths.CONFIG / "venues.toml"
    return checked(read_toml(path, LARGEST_FILE), _VenuesFile, path)
