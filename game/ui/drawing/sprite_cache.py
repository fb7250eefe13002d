"""Loading sprites, and remembering what was drawn from them within one budget of memory."""

import threading
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import ParamSpec, cast
from weakref import WeakSet

import pygame
from cachetools import LRUCache, cached, keys

from game.paths import ASSETS

SPRITES = ASSETS / "sprites"

P = ParamSpec("P")

_LEAST_SCREEN = 1920 * 1080
_BUDGET = 3 * _LEAST_SCREEN


class _Drawn(LRUCache[Hashable, pygame.Surface]):
    """Sprites grow with the window, so on a large one their pixels count for less."""

    screen_pixels = _LEAST_SCREEN

    def getsizeof(self, surface: pygame.Surface) -> int:  # type: ignore[override]
        return 1 + surface.width * surface.height * _LEAST_SCREEN // self.screen_pixels

    def __getitem__(self, key: Hashable) -> pygame.Surface:
        surface = super().__getitem__(key)
        if _this_thread.scratch is not None:
            _this_thread.scratch[key] = surface
        return surface

    def __setitem__(self, key: Hashable, surface: pygame.Surface) -> None:
        if _this_thread.scratch is None:
            super().__setitem__(key, surface)
        else:
            _this_thread.scratch[key] = surface

    def __missing__(self, key: Hashable) -> pygame.Surface:
        for kept in (_this_thread.scratch or {}, *(reserve.kept for reserve in _reserves)):
            if key in kept:
                return kept[key]
        raise KeyError(key)


class _PerThread(threading.local):
    scratch: dict[Hashable, pygame.Surface] | None = None  # while it fills a reserve


class Reserve:
    """Sprites for one occasion, kept outside the budget for as long as this is.

    A big moment has more pictures than the budget holds, and they would crowd out the table's.
    """

    def __init__(self) -> None:
        self.kept: dict[Hashable, pygame.Surface] = {}
        with _lock:
            _reserves.add(self)

    def fill(self, sprites: Iterable[pygame.Surface]) -> None:
        """For a worker. Give a generator that draws them; what they are made from is not kept."""
        scratch: dict[Hashable, pygame.Surface] = {}
        _this_thread.scratch = scratch
        try:
            for wanted in sprites:
                self.kept |= {key: each for key, each in scratch.items() if each is wanted}
                scratch.clear()
        finally:
            _this_thread.scratch = None


_drawn = _Drawn(_BUDGET)
_reserves: WeakSet[Reserve] = WeakSet()
_this_thread = _PerThread()
_lock = threading.Lock()  # the table loads its sprites ahead of time, on a worker


def fit_to_screen(size: tuple[int, int]) -> None:
    _drawn.screen_pixels = max(_LEAST_SCREEN, size[0] * size[1])


def remembered(draw: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """Keep the function's surfaces. Its callers share them, so none may draw on one.

    Give `pygame.transform` a copy: it locks its source, and another thread could not draw that.
    """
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
