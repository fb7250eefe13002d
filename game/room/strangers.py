"""Those who fill the seats that no regular can. A name always has the same face and temperament."""

from functools import cache

from msgspec import Struct, structs

from game import paths
from game.files import checked, read_toml
from game.players.temperament import RANDOM_GAMMAS, STYLES, Temperament
from game.rng import Rng
from game.room.cast import LARGEST_FILE, VERSION, Regular, regular_named

_HUES = range(40, 340, 20)  # degrees by which their clothes and wall are recoloured


class _StrangersFile(Struct, forbid_unknown_fields=True):
    levels: dict[str, dict[str, str]]  # the face of each name
    talk: Regular


@cache
def strangers() -> tuple[Regular, ...]:
    path = paths.CONFIG / "strangers.toml"
    file = checked(read_toml(path, LARGEST_FILE, VERSION), _StrangersFile, path)
    return tuple(
        _stranger(name.title(), int(level), face, file.talk)
        for level, faces in file.levels.items()
        for name, face in faces.items()
    )


def person_named(name: str) -> Regular:
    """A regular or a stranger. Any other name gets a face of its own, and the strangers' talk."""
    if regular := regular_named(name):
        return regular
    for stranger in strangers():
        if stranger.name.casefold() == name.casefold():
            return stranger
    chance = Rng(0).child(name.casefold()).generator()
    double = chance.choice(strangers())
    portrait = f"{double.portrait.rpartition('+')[0]}+{chance.choice(_HUES) + 10}"
    return structs.replace(double, name=name, portrait=portrait, temperament=None)


def is_stranger(person: Regular) -> bool:
    return regular_named(person.name) is None


def _stranger(name: str, level: int, face: str, talk: Regular) -> Regular:
    chance = Rng(0).child(name).generator()
    gamma, style = chance.choice(RANDOM_GAMMAS), chance.choice(list(STYLES.values()))
    portrait = f"{face}+{chance.choice(_HUES)}"
    return structs.replace(
        talk, name=name, portrait=portrait, temperament=Temperament(level, gamma, style)
    )
