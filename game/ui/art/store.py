"""Loading sprites, and remembering what was drawn from them within one budget of memory."""

import threading
from collections.abc import Callable, Hashable
from functools import partial
from typing import ParamSpec, cast

import pygame
from cachetools import LRUCache, cached, keys

from game.files import MB
from game.paths import ASSETS

SPRITES = ASSETS / "sprites"

P = ParamSpec("P")

_drawn: LRUCache[Hashable, pygame.Surface] = LRUCache(
    maxsize=40 * MB, getsizeof=lambda surface: surface.get_pitch() * surface.height
)
_lock = threading.Lock()  # the table loads its sprites ahead of time, on a worker


def remembered(draw: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """Keep the function's surfaces. Its callers share them, so none may draw on one."""
    keep = cached(_drawn, key=partial(keys.hashkey, draw), lock=_lock)
    return cast(Callable[P, pygame.Surface], keep(draw))


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)


@remembered
def sprite(name: str, width: int) -> pygame.Surface:
    """A sprite at this width, in the pixel order that is quickest to draw."""
    image = pygame.image.load(SPRITES / f"{name}.png")
    size = max(1, width), max(1, round(width * image.height / image.width))
    return pygame.transform.smoothscale(image.convert(blank((1, 1))), size)
