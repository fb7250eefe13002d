"""The road as it is written in `config/career`: one file for the whole, and one for each room."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from game import paths
from game.career.plays import SkillPlay
from game.files import KB, BadInput, checked, plain_choices, read_toml
from game.players.temperament import LEVELS, styles_as_numbers
from game.room.cast import THE_PRO, regular_named
from game.room.table import Amount, PositiveAmount, Table
from game.room.table_files import table_from
from game.room.venues import venue_named
from game.storage.cosmetics import CATALOGUE, Cosmetic, CosmeticKind
from game.study.lessons import Lesson, ScriptedHand

VERSION = 1
FOLDER = paths.CONFIG / "career"
LARGEST_FILE = 64 * KB
BOSS_TABLE = "boss"
MAP_SIZE = (880, 720)

Words = Annotated[str, Meta(min_length=1, max_length=200)]
_CHOICES = {"venue", "gift", "measure", "play", "ask", "sign"}
_MapPoint = tuple[
    Annotated[int, Meta(ge=0, le=MAP_SIZE[0])], Annotated[int, Meta(ge=0, le=MAP_SIZE[1])]
]
_Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]


class Star(StrEnum):
    """Each room's three. The values are stored."""

    RESULT = "result"
    SKILL = "skill"
    BOSS = "boss"


class Measure(StrEnum):
    """What a goal for a result counts."""

    NIGHT_AHEAD = "night ahead"  # dollars, on leaving
    BIG_POT = "big pot"  # dollars, won in one hand
    POTS_WON = "pots won"
    CASHES = "cashes"  # tournaments finished in the money


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class ResultGoal(_Section, frozen=True):
    text: Words  # `{target}` stands for the target, here and below
    measure: Measure
    target: PositiveAmount
    purse: Amount


class SkillGoal(_Section, frozen=True):
    """A hand with the play and no fault counts one. Any hand with a slip takes some back."""

    text: Words
    play: SkillPlay
    target: PositiveAmount
    purse: Amount
    slip: Annotated[float, Meta(ge=0)] = 1  # big blinds that a hand's mistakes must cost
    setback: PositiveAmount = 1


class Boss(_Section, frozen=True):
    name: Words
    blurb: Words
    challenge: Words  # what they say before the match,
    beaten: Words  # on losing it,
    gloat: Words  # and on winning it
    purse: Amount

    @property
    def called(self) -> str:
        """In the middle of a sentence."""
        return self.name.replace("The ", "the ", 1)


class Company(_Section, frozen=True):
    """Who fills the seats: so many of the regulars each night, and strangers."""

    levels: Annotated[tuple[_Level, ...], Meta(min_length=1)]  # of the strangers
    styles: Annotated[tuple[Annotated[float, Meta(ge=-0.2, le=0.2)], ...], Meta(min_length=1)]
    regulars: tuple[str, ...] = ()
    seated: Amount = 0


class Rank(_Section, frozen=True):
    name: Words
    stars: Amount


class _StopFile(_Section, frozen=True, kw_only=True):
    version: int = VERSION
    venue: str
    region: Words
    route: Annotated[tuple[_MapPoint, ...], Meta(min_length=1)]  # from the room before, to this one
    sign: Literal["left", "right", "above", "below"] = "right"  # where its name stands on the map
    teaches: Words
    bankroll: Amount  # that opens it, once the boss before it is beaten
    stake: PositiveAmount  # what Mae makes your bankroll up to, while this is your furthest room
    tells: Annotated[float, Meta(ge=0.5, le=1)]  # how often one is true
    gift: str  # for all three stars: the id of something to equip
    company: Company
    result: ResultGoal
    skill: SkillGoal
    boss: Boss
    tables: dict[str, Any]
    intro: Lesson


class Stop(_StopFile, frozen=True, kw_only=True):
    """One room on the road."""

    id: str
    number: int  # from 1
    name: str
    tables: dict[str, Table]  # the main one first, then any side tables, and the boss's

    @property
    def main_key(self) -> str:
        return next(iter(self.tables))

    @property
    def main_table(self) -> Table:
        return self.tables[self.main_key]

    def seat_price(self, table: str) -> int:
        return self.tables[table].buy_in.default

    def purse(self, star: Star) -> int:
        purses = self.result.purse, self.skill.purse, self.boss.purse
        return dict(zip(Star, purses, strict=True))[star]

    def scripted_hand(self, your_name: str, face: str = "") -> ScriptedHand:
        return ScriptedHand(self.intro, self.main_table, your_name, face=face)


class _RoadFile(_Section, frozen=True, kw_only=True):
    version: int = VERSION
    start: PositiveAmount
    rooms: Annotated[tuple[Annotated[str, Meta(pattern=r"^[\w-]+$")], ...], Meta(min_length=1)]
    ranks: Annotated[tuple[Rank, ...], Meta(min_length=1)]
    tilt: dict[str, Any] = {}
    prices: dict[str, Any]


@dataclass(frozen=True)
class Road:
    start: int  # dollars
    stops: tuple[Stop, ...]
    ranks: tuple[Rank, ...]
    tilt: dict[str, int]  # for how many hands, by name in lower case
    prices: dict[str, int]  # by an item's id, or else by its kind

    @cached_property
    def stars(self) -> int:
        return len(Star) * len(self.stops)

    def price(self, item: Cosmetic) -> int:
        return self.prices.get(item.id) or self.prices[item.kind]

    def after(self, stop: Stop) -> Stop | None:
        return next(iter(self.stops[stop.number :]), None)

    def stop(self, id: str) -> Stop:
        for stop in self.stops:
            if stop.id == id:
                return stop
        raise BadInput(f"There is no room called '{id}' on the road.")


@cache
def road() -> Road:
    return read_road(FOLDER)


def read_road(folder: Path) -> Road:
    path = folder / "road.toml"
    whole = checked(read_toml(path, LARGEST_FILE, VERSION), _RoadFile, path)
    ids = [id.lower() for id in whole.rooms]
    for id in (id for id in ids if not os.path.isfile(folder / f"{id}.toml")):  # noqa: PTH113
        raise BadInput(f"there is no file {id}.toml beside it", path, key="rooms")
    stops = tuple(_read_stop(folder / f"{id}.toml", n) for n, id in enumerate(ids, 1))
    tilt, prices = (
        {name: checked(n, PositiveAmount, path, f"{key}.{name}") for name, n in section.items()}
        for key, section in (("tilt", whole.tilt), ("prices", whole.prices))
    )
    found = Road(whole.start, stops, whole.ranks, tilt, prices)
    for key, cause in _road_faults(found):
        raise BadInput(cause, path, key=key)
    for stop in stops:
        for key, cause in _stop_faults(stop, cheapest_seat=stops[0].main_table.buy_in.default):
            raise BadInput(cause, folder / f"{stop.id}.toml", key=key)
    return found


def _read_stop(path: Path, number: int) -> Stop:
    data = plain_choices(styles_as_numbers(read_toml(path, LARGEST_FILE, VERSION), path), _CHOICES)
    typed = checked(data, _StopFile, path)
    try:
        venue = venue_named(typed.venue)
    except BadInput as fault:
        raise fault.within(path, key="venue") from fault
    if BOSS_TABLE not in typed.tables or len(typed.tables) < 2:
        raise BadInput(f"it needs a table, and one called '{BOSS_TABLE}'", path, key="tables")
    tables = {}
    for key in sorted(typed.tables, key=lambda key: key == BOSS_TABLE):
        # No table file can have this name, so nothing else is stored under it.
        table = table_from(typed.tables[key], path, f"career/{path.stem}/{key}", f"tables.{key}")
        usual = f"Against {typed.boss.name}" if key == BOSS_TABLE else venue.name
        menu = structs.replace(table.menu, label=table.menu.label or usual)
        house = structs.replace(table.house, temperaments="usual", tells=typed.tells)
        tables[key] = structs.replace(table, venue=venue.id, menu=menu, house=house)
    fields: dict[str, Any] = structs.asdict(typed) | {"tables": tables} | _names(typed, path)
    stop = Stop(id=path.stem, number=number, name=venue.name, **fields)
    try:
        stop.scripted_hand("You").rehearse()
    except BadInput as fault:
        raise fault.within(path, key=f"intro.{fault.key}") from fault
    return stop


def _names(typed: _StopFile, path: Path) -> dict[str, Any]:
    """The boss and the company, named as the cast spells them."""

    def spelt(name: str, key: str) -> str:
        if not (regular := regular_named(name)):
            raise BadInput(f"nobody in the cast is called '{name}'", path, key=key)
        return regular.name

    regulars = dict.fromkeys(spelt(name, "company.regulars") for name in typed.company.regulars)
    return {
        "boss": structs.replace(typed.boss, name=spelt(typed.boss.name, "boss.name")),
        "company": structs.replace(typed.company, regulars=tuple(regulars)),
    }


def _road_faults(road: Road) -> Iterator[tuple[str, str]]:
    if len({stop.id for stop in road.stops}) < len(road.stops):
        yield "rooms", "a room is given twice"
    stars = [rank.stars for rank in road.ranks]
    if stars[0] or stars != sorted(set(stars)) or stars[-1] > road.stars:
        yield "ranks", f"their stars must rise from 0, to at most {road.stars}"
    if road.start < road.stops[0].main_table.buy_in.default:
        yield "start", "it must pay for a seat in the first room"
    for name in road.tilt:
        if not regular_named(name):
            yield f"tilt.{name}", "nobody in the cast has that name"
    for kind in CosmeticKind:
        if kind not in road.prices:
            yield "prices", f"it needs the key '{kind}'"
    for key in road.prices.keys() - set(CosmeticKind):
        if not _is_for_sale(key):
            yield f"prices.{key}", "nothing of that name is for sale"


def _is_for_sale(item: str) -> bool:
    return item in CATALOGUE and CATALOGUE[item].is_for_sale


def _stop_faults(stop: Stop, cheapest_seat: int) -> Iterator[tuple[str, str]]:
    company, boss = stop.company, stop.boss
    if stop.stake < 2 * cheapest_seat:
        yield "stake", "it must pay for two seats in the first room"
    if not _is_for_sale(stop.gift):
        yield "gift", "nothing of that name is for sale"
    if company.seated > len(company.regulars):
        yield "company.seated", "there are not so many regulars"
    match = stop.tables[BOSS_TABLE]
    if match.seats != 2 or not match.tournament:
        yield f"tables.{BOSS_TABLE}", "a boss plays a tournament for two"
    if boss.name == THE_PRO and match.game != "holdem":
        yield f"tables.{BOSS_TABLE}.game", "the Pro plays Hold’em only"
    tables = [table for table in stop.tables.values() if table is not match]
    wants_tournament = stop.result.measure is Measure.CASHES
    if not any(bool(table.tournament) == wants_tournament for table in tables):
        yield "result.measure", "none of the room’s tables can give that result"
    for key, table in stop.tables.items():
        if not (table.tournament or table.night_hands):
            yield f"tables.{key}.night_hands", "a night must have an end"
        unfit = {
            "ladder": table.ladder != "off",
            "players": table.players,
            "stakes.credit": table.stakes.credit,
            "customs.morning_chips": table.customs.morning_chips,
            "practice": table.practice.allows_peeking,
        }
        yield from (
            (f"tables.{key}.{k}", "not for a career") for k, is_so in unfit.items() if is_so
        )
