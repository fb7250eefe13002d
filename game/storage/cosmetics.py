"""The catalogue of what can be equipped, and what of it is yours. None of it changes a card.

Each item is a value of a display setting. One that is neither free nor a trophy's is for sale.
"""

import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import get_args, get_type_hints

from game.files import BadInput
from game.storage.database import Database
from game.storage.settings import Display, SettingsFile, defaults, flattened
from game.storage.trophies import trophies_won

_FACE_NAMES = {"you-7": "high roller face", "you-8": "card sharp face", "you-9": "night owl face"}


class CosmeticKind(StrEnum):
    """The values are display settings."""

    CARD_BACK = "card_back"
    FELT = "felt"
    CHIP_SET = "chip_set"
    AVATAR = "avatar"

    @property
    def words(self) -> str:
        return self.replace("_", " ")


_FREE = {
    "card_back:red",
    "felt:table",
    "chip_set:house",
    *(f"avatar:you-{number}" for number in range(1, 7)),
}
_TROPHY_FOR = {
    "card_back:navy": "first pot",
    "card_back:emerald": "perfect deck",
    "card_back:sunset": "scoop",
    "card_back:plum": "a week at school",
    "card_back:onyx": "champion",
    "card_back:gold": "royal flush",
    "felt:moss": "by the book",
    "felt:copper": "double up",
    "felt:slate": "a rung up",
    "felt:lagoon": "all-rounder",
    "felt:wine": "regular",
    "felt:midnight": "four of a kind",
}


@dataclass(frozen=True, slots=True)
class Cosmetic:
    kind: CosmeticKind
    style: str

    @property
    def id(self) -> str:
        """It is stored."""
        return f"{self.kind}:{self.style}"

    @property
    def name(self) -> str:
        if self.kind is CosmeticKind.AVATAR:
            return _FACE_NAMES.get(self.style) or self.style.replace("you-", "face ")
        return "room’s own felt" if self.style == "table" else f"{self.style} {self.kind.words}"

    @property
    def setting(self) -> str:
        return f"display.{self.kind}"

    @property
    def is_free(self) -> bool:
        return self.id in _FREE

    @property
    def trophy(self) -> str:
        """The one that unlocks it, if any does."""
        return _TROPHY_FOR.get(self.id, "")

    @property
    def is_for_sale(self) -> bool:
        return not (self.is_free or self.trophy)

    @property
    def how_it_is_got(self) -> str:
        if self.is_free:
            return "is free"
        if self.trophy:
            return f"needs the trophy “{self.trophy.capitalize()}”"
        return "is bought in the career"

    def is_equipped(self, display: Display) -> bool:
        return bool(getattr(display, self.kind) == self.style)


def _every_item() -> Iterator[Cosmetic]:
    settings = get_type_hints(Display)
    for kind in CosmeticKind:
        yield from (Cosmetic(kind, style) for style in get_args(settings[kind]))


CATALOGUE = {item.id: item for item in _every_item()}


def unlock(connection: sqlite3.Connection, item_id: str) -> None:
    """Make an item yours for good. Call it in the transaction that pays for it."""
    query = "INSERT OR IGNORE INTO cosmetics (item, unlocked_at) VALUES (?, ?)"
    connection.execute(query, (CATALOGUE[item_id].id, time.time()))


def owned(database: Database) -> set[Cosmetic]:
    won = trophies_won(database)
    bought = {item for (item,) in database.read("SELECT item FROM cosmetics")}
    return {
        item
        for item in CATALOGUE.values()
        if item.is_free or item.trophy in won or item.id in bought
    }


def needs_unlocking(display: Display) -> list[Cosmetic]:
    """What is equipped and is not free."""
    return [item for item in CATALOGUE.values() if item.is_equipped(display) and not item.is_free]


def still_locked(database: Database, display: Display) -> list[BadInput]:
    """A fault for each of these settings that equips something not yet yours."""
    return [
        BadInput(f"{item.style} {item.how_it_is_got}", key=item.setting)
        for item in needs_unlocking(display)
        if item not in owned(database)
    ]


def put_away_locked(file: SettingsFile, database: Database) -> None:
    """As with any other problem in the settings, the default stands in and the file is left."""
    faults, shipped = still_locked(database, file.values.display), flattened(defaults())
    if not database.trouble:  # what cannot be read there is no fault of the settings
        file.problems += faults
    file.apply({fault.key: shipped[fault.key] for fault in faults if fault.key})
