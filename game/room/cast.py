"""The fictional regulars who fill the house's seats."""

from functools import cache

from msgspec import Struct

from game import paths
from game.files import KB, checked, read_toml

LARGEST_FILE = 256 * KB
YOUR_PORTRAIT = "you"


class Regular(Struct, frozen=True):
    name: str
    portrait: str


@cache
def cast() -> tuple[Regular, ...]:
    path = paths.CONFIG / "cast.toml"
    return checked(read_toml(path, LARGEST_FILE)["cast"], tuple[Regular, ...], path, "cast")
