"""What the database keeps under names from the code. A change to it needs a new schema step."""

from enum import Enum
from pathlib import Path

import msgspec
from msgspec import inspect

from game.career.plays import Feat
from game.career.road import Star
from game.career.state import Career, NewsKind
from game.ppl.spot import BotMemory, RaiseKind
from game.rules.setup import Betting
from game.storage.games import SavedGame
from game.storage.hands import Origin
from game.storage.schema import STEPS
from game.study.coach.habit import Habit
from game.study.coach.situations import Situation
from game.study.drills.drill import Mode
from game.study.trophies import Trophy

LISTING = Path(__file__).parent / "formats" / f"{len(STEPS)}.txt"


def fields_of(kind, path, seen):
    """A line for each field with its default. A structure is spelt out where it is first met."""
    match kind:
        case inspect.StructType() | inspect.DataclassType() if kind.cls not in seen:
            seen.add(kind.cls)
            path += f"({kind.tag})" if getattr(kind, "tag", None) else ""
            for field in kind.fields:
                name, default = f"{path}.{field.encode_name}", field.default
                is_plain = isinstance(default, int | float | str | Enum)
                yield f"{name} = {msgspec.json.encode(default).decode()}" if is_plain else name
                yield from fields_of(field.type, name, seen)
        case inspect.UnionType():
            for each in kind.types:
                yield from fields_of(each, path, seen)
        case inspect.CollectionType():
            yield from fields_of(kind.item_type, f"{path}[]", seen)
        case inspect.DictType():
            yield from fields_of(kind.value_type, f"{path}.*", seen)
        case inspect.LiteralType():
            yield f"{path}: {', '.join(kind.values)}"


def test_the_stored_names_are_those_of_this_version():
    lines = [
        *fields_of(inspect.type_info(SavedGame), "game", set()),
        *fields_of(inspect.type_info(BotMemory), "notebook", set()),
        *fields_of(inspect.type_info(Career), "career", {SavedGame}),
        *(", ".join(words) for words in (Star, Feat, NewsKind)),
        *(", ".join(words) for words in (Betting, RaiseKind, Origin, Habit, Mode, Trophy)),
        ", ".join(Situation),
    ]
    if not LISTING.exists():
        LISTING.write_text("\n".join(lines) + "\n", encoding="utf-8")
        raise AssertionError(f"{LISTING.name} was missing, and has been written: commit it")
    assert lines == LISTING.read_text(encoding="utf-8").splitlines()
