"""The run's rounds, perks and scoring, as `config/arcade.toml` gives them."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from game import paths
from game.files import KB, BadInput, checked, plain_choices, read_toml
from game.room.cast import regular_named
from game.room.venues import venues

VERSION = 1
LARGEST_FILE = 256 * KB
PERKS_OFFERED = 3

_CHOICES = {"venue", "topics", "boss_topic", "icon"}
_Words = Annotated[str, Meta(min_length=1, max_length=80)]
_Count = Annotated[int, Meta(ge=0, le=100)]
_Several = Annotated[int, Meta(ge=1, le=100)]
_Points = Annotated[int, Meta(ge=1, le=10**9)]
_Seconds = Annotated[float, Meta(ge=0, le=600)]
_Clock = Annotated[float, Meta(ge=1, le=600)]
_Factor = Annotated[float, Meta(ge=0.1, le=100)]


class PuzzleTopic(StrEnum):
    """The values are stored."""

    SHOWDOWNS = "showdowns"
    CLOSE_SHOWDOWNS = "close showdowns"
    GROUPS = "groups"
    OUTS = "outs"
    POT_ODDS = "pot odds"
    OPENS = "opens"
    BLIND_DEFENCE = "blind defence"
    SHOVES = "shoves"
    ALL_IN_CALLS = "all-in calls"
    RIVERS = "rivers"
    RIVER_CALLS = "river calls"


class ArcadeRound(Struct, frozen=True, forbid_unknown_fields=True):
    name: _Words
    about: _Words
    venue: str
    topics: Annotated[tuple[PuzzleTopic, ...], Meta(min_length=1)]  # taken in turn
    hands: _Several  # before the boss's
    seconds: tuple[_Clock, _Clock]  # for the first hand and the last
    points: _Points
    boss: str
    boss_topic: PuzzleTopic


class Perk(Struct, frozen=True, forbid_unknown_fields=True):
    """No field bears on the cards, so a seed deals the same hands whatever is picked."""

    name: _Words
    about: _Words
    icon: Literal[
        "bolt", "clock", "eye", "flame", "gem", "heart", "hourglass", "shield", "star", "target"
    ]

    # Factors
    points: _Factor = 1
    clock: _Factor = 1
    speed_bonus: _Factor = 1
    combo_speed: _Factor = 1
    boss_points: _Factor = 1
    flawless_bonus: _Factor = 1
    life_bonus: _Factor = 1

    # Additions
    seconds: _Seconds = 0
    time_bank: _Seconds = 0
    top_multiplier: _Count = 0
    lives: _Count = 0
    shields: _Count = 0
    hints: _Count = 0
    passes: _Count = 0

    boss_heals: bool = False
    shows_price: bool = False


class ArcadeRules(Struct, frozen=True, forbid_unknown_fields=True):
    lives: _Several
    combo_step: _Several  # right answers in a row, for each step of the multiplier
    top_multiplier: _Several
    speed_bonus: Annotated[float, Meta(ge=0, le=100)]  # of a hand's points, for an instant answer
    boss_points: _Factor
    boss_seconds: _Seconds  # on top of the round's first clock
    flawless_bonus: _Count  # times the round's points
    life_bonus: _Points
    medals: tuple[_Points, _Points, _Points]
    rounds: Annotated[tuple[ArcadeRound, ...], Meta(min_length=1, max_length=12)] = field(
        name="round"
    )
    perks: tuple[Perk, ...] = field(name="perk")
    version: int = VERSION


@cache
def arcade_rules() -> ArcadeRules:
    return read_rules(paths.CONFIG / "arcade.toml")


def read_rules(path: Path) -> ArcadeRules:
    data = plain_choices(read_toml(path, LARGEST_FILE, VERSION), _CHOICES)
    rules = checked(data, ArcadeRules, path)
    for key, cause in _faults(rules):
        raise BadInput(cause, path, key=key)
    return rules


def _faults(rules: ArcadeRules) -> Iterator[tuple[str, str]]:
    if list(rules.medals) != sorted(set(rules.medals)):
        yield "medals", "expected rising scores, for bronze, silver and gold"
    for place, each in enumerate(rules.rounds):
        if each.venue not in venues():
            yield f"round[{place}].venue", f"expected one of {', '.join(venues())}"
        if not regular_named(each.boss):
            yield f"round[{place}].boss", f"nobody in the cast is called '{each.boss}'"
    names = [perk.name.casefold() for perk in rules.perks]
    for place, perk in enumerate(rules.perks):
        if names.index(names[place]) < place:
            yield f"perk[{place}].name", f"another perk is called '{perk.name}'"
        if perk == Perk(perk.name, perk.about, perk.icon):
            yield f"perk[{place}]", "it changes nothing"
    if len(names) < (needed := len(rules.rounds) - 2 + PERKS_OFFERED):
        yield "perk", f"{needed} are needed, so that there are always {PERKS_OFFERED} to pick from"
