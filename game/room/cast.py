"""The fictional regulars who fill the house's seats: the shipped ones, and the user's own."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, structs

from game import paths
from game.files import KB, BadInput, checked, is_there, read_text, toml_data
from game.names import clean_name, initials, printable
from game.players.temperament import Temperament, styles_as_numbers

VERSION = 1
LARGEST_FILE = 256 * KB
LONGEST_LINE = 60
FILE_NAME = "cast.toml"
THE_PRO = "The Pro"
FACES = paths.ASSETS / "faces"
YOUR_PORTRAIT = "you"  # whichever avatar is chosen
EVERY_AVATAR = tuple(f"you-{number}" for number in range(1, 10))
AVATARS = EVERY_AVATAR[:6]  # these are free

Lines = tuple[Annotated[str, Meta(min_length=1, max_length=LONGEST_LINE)], ...]


GESTURES = {
    "ear": "tugs an ear",
    "chin": "strokes their chin",
    "sweat": "sweats",
    "blush": "blushes",
    "grin": "grins",
    "stare": "gapes at the chips",
}


class Tell(Struct, frozen=True, forbid_unknown_fields=True):
    gesture: Literal["ear", "chin", "sweat", "blush", "grin", "stare"]
    means: Literal["strength", "weakness"]

    @property
    def words(self) -> str:
        """To follow their name."""
        hand = "a strong hand" if self.means == "strength" else "a weak hand"
        return f"{GESTURES[self.gesture]} with {hand}"


class Regular(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    portrait: str = ""  # one of the shipped faces; without one, their initials
    temperament: Temperament | None = None  # their usual one
    tells: Annotated[tuple[Tell, ...], Meta(max_length=2)] = ()
    wins: Lines = ()
    losses: Lines = ()
    bad_beats: Lines = ()
    bluffs: Lines = ()  # their own, called and shown
    catches: Lines = ()  # on calling someone else's
    you_win: Lines = ()
    you_fold: Lines = ()  # this and the next two: when you have made a habit of it
    you_raise: Lines = ()
    you_call: Lines = ()
    about: dict[str, Lines] = {}  # when the one named wins
    chatter: Lines = ()
    returns: Lines = ()  # on seeing you come back
    first_meeting: Lines = ()  # this and the next two: greetings, by their record against you
    ahead: Lines = ()
    behind: Lines = ()
    tilt: Lines = ()

    @property
    def face(self) -> str:
        """An avatar is recoloured, so that nobody is taken for you."""
        if self.portrait in (YOUR_PORTRAIT, *EVERY_AVATAR):
            avatar = self.portrait if self.portrait in EVERY_AVATAR else AVATARS[0]
            return f"{avatar}+{avatar}+180"
        return self.portrait or initials(self.name)


OCCASIONS = tuple(field.name for field in structs.fields(Regular) if field.type == Lines)


class _CastFile(Struct, forbid_unknown_fields=True):
    version: int = VERSION
    cast: tuple[dict[str, Any], ...] = ()


def cast() -> tuple[Regular, ...]:
    """While the user's file is at fault the shipped regulars play on, and `cast_faults` tells."""
    found = _with_the_users()
    return shipped_cast() if isinstance(found, BadInput) else found


def cast_faults() -> list[BadInput]:
    found = _with_the_users()
    return [found] if isinstance(found, BadInput) else []


def regular_named(name: str) -> Regular | None:
    return next((each for each in cast() if each.name.casefold() == name.casefold()), None)


def read_cast(path: Path, known: tuple[Regular, ...] = ()) -> tuple[Regular, ...]:
    """The known regulars and the file's. An entry for a known one changes the keys it gives."""
    return _cast_in(read_text(path, LARGEST_FILE), path, known)


def _cast_in(text: str, path: Path, known: tuple[Regular, ...]) -> tuple[Regular, ...]:
    data = toml_data(text, path, VERSION)
    regulars, given = {each.name.casefold(): each for each in known}, set()
    for number, entry in enumerate(checked(data, _CastFile, path).cast, 1):
        key = f"regular {number}"
        regular = _regular(entry, path, key)
        name = regular.name.casefold()
        if name in given:
            raise BadInput(f"'{regular.name}' is given twice", path, key=key)
        given.add(name)
        changes = {field: getattr(regular, field) for field in entry if field != "name"}
        was = regulars.get(name, regular)
        if was.temperament and regular.temperament:
            traits = {trait: getattr(regular.temperament, trait) for trait in entry["temperament"]}
            changes["temperament"] = structs.replace(was.temperament, **traits)
        regulars[name] = structs.replace(was, **changes)
    return tuple(regulars.values())


@cache
def shipped_cast() -> tuple[Regular, ...]:
    return read_cast(paths.CONFIG / FILE_NAME)


def _with_the_users() -> tuple[Regular, ...] | BadInput:
    path = paths.user_folder() / FILE_NAME
    try:
        return (
            _users_cast(read_text(path, LARGEST_FILE), path) if is_there(path) else shipped_cast()
        )
    except BadInput as fault:
        return fault


@lru_cache(maxsize=1)  # a screen looks up several regulars for every frame
def _users_cast(text: str, path: Path) -> tuple[Regular, ...] | BadInput:
    try:
        return _cast_in(text, path, shipped_cast())
    except BadInput as fault:
        return BadInput(*fault.args)  # without the traceback, which would keep its callers alive


def _regular(entry: dict[str, Any], path: Path, key: str) -> Regular:
    regular = checked(styles_as_numbers(entry, path, key), Regular, path, key)
    name, portrait = clean_name(regular.name), regular.portrait.strip().lower()
    if not name:
        raise BadInput("expected a name that can be seen", path, key=f"{key}.name")
    if portrait and portrait not in portrait_names():
        known = ", ".join(portrait_names())
        cause = f"there is no portrait '{portrait[:LONGEST_LINE]}'; expected one of {known}"
        raise BadInput(cause, path, key=f"{key}.portrait")
    if len({tell.gesture for tell in regular.tells}) < len(regular.tells):
        raise BadInput("expected a different gesture for each", path, key=f"{key}.tells")
    talk = {occasion: _tidy(getattr(regular, occasion)) for occasion in OCCASIONS}
    about = {clean_name(other).casefold(): _tidy(lines) for other, lines in regular.about.items()}
    return structs.replace(regular, name=name, portrait=portrait, about=about, **talk)


def _tidy(lines: Lines) -> Lines:
    return tuple(printable(line).strip() for line in lines)


@cache
def portrait_names() -> list[str]:
    return sorted([YOUR_PORTRAIT, *(file.stem for file in FACES.glob("*.svg"))])
