"""The career's map: the country, and the road through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from typing import TypeAlias

import numpy as np
import pygame
from pygame import Vector2

from game.career.road import MAP_SIZE, Stop
from game.paths import ASSETS
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas

Leg: TypeAlias = list[Vector2]  # the road from one room to the next, in small steps

_PICTURE = ASSETS / "venues" / "map.png"
_IN_SIGHT = Box(0, 46, 870, 674)  # whatever the window's shape
_STEPS = 8  # from one point of a route to the next


@dataclass(frozen=True, slots=True)
class MapFrame:
    """Where the map lies on the screen."""

    left: float
    top: float
    zoom: float

    @classmethod
    def within(cls, box: Box) -> "MapFrame":
        zoom = min(box.w / _IN_SIGHT.w, box.h / _IN_SIGHT.h)
        left = box.centerx - zoom * _IN_SIGHT.centerx
        return cls(left, box.centery - zoom * _IN_SIGHT.centery, zoom)

    def at(self, point: Point) -> Vector2:
        return Vector2(point) * self.zoom + (self.left, self.top)


def legs_of(stops: Sequence[Stop]) -> list[Leg]:
    return [[*_curve((start.route[-1], *end.route))] for start, end in pairwise(stops)]


def along(legs: Sequence[Leg], distance: float) -> Vector2:
    """The place so many legs from the start."""
    number = min(max(0, int(distance)), len(legs) - 1)
    leg = legs[number]
    miles = np.cumsum([0, *(a.distance_to(b) for a, b in pairwise(leg))])
    x, y = (np.interp((distance - number) * miles[-1], miles, axis) for axis in np.array(leg).T)
    return Vector2(x, y)


def draw_map(canvas: Canvas, frame: MapFrame, legs: Sequence[Leg], travelled: int) -> None:
    """Cover a backdrop with it. So many legs of the road are red."""
    place = canvas.pixels(Box(frame.at((0, 0)), Vector2(MAP_SIZE) * frame.zoom))
    canvas.surface.blit(_country(canvas.size, tuple(place)))
    drawing = "".join(_road(leg, n < travelled) for n, leg in enumerate(legs))
    view = f"0 0 {MAP_SIZE[0]} {MAP_SIZE[1]}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{drawing}</svg>'
    canvas.surface.blit(pygame.image.load_sized_svg(BytesIO(svg.encode()), place.size), place)


@lru_cache(maxsize=1)  # every night leads back to it
def _country(size: tuple[int, int], place: tuple[int, int, int, int]) -> pygame.Surface:
    """The sea and the desert run on from the picture's edges to the window's."""
    country, whole = pygame.Surface(size), pygame.Rect((0, 0), size)
    picture = pygame.image.load(_PICTURE).convert(country)
    seen = country.blit(pygame.transform.smoothscale(picture, place[2:]), place)
    for edge, beyond in (
        ((seen.x, seen.y, 1, seen.h), (0, seen.y, seen.x, seen.h)),
        ((seen.right - 1, seen.y, 1, seen.h), (seen.right, seen.y, whole.w - seen.right, seen.h)),
        ((0, seen.y, whole.w, 1), (0, 0, whole.w, seen.y)),
        ((0, seen.bottom - 1, whole.w, 1), (0, seen.bottom, whole.w, whole.h - seen.bottom)),
    ):
        country.blit(pygame.transform.scale(country.subsurface(edge), beyond[2:]), beyond)
    return country


def _road(leg: Leg, is_travelled: bool) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in leg)
    line = f'<polyline points="{points}" fill="none" stroke-linejoin="round"'
    return (
        f'{line} stroke="#000" stroke-opacity=".2" stroke-width="20"/>'
        f'{line} stroke="#fbeec4" stroke-width="15"/>'
        f'{line} stroke="{"#cc402a" if is_travelled else "#5c5048"}" stroke-width="10"/>'
        f'{line} stroke="#fbe6a8" stroke-width="1.6" stroke-dasharray="7 7"/>'
    )


def _curve(route: Sequence[Point]) -> Iterator[Vector2]:
    """A Catmull-Rom spline, which passes through every point."""
    points = [Vector2(point) for point in (route[0], *route, route[-1])]
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False):
        for t in (step / _STEPS for step in range(_STEPS)):
            bend = (2 * a - 5 * b + 4 * c - d) + t * (3 * b - a - 3 * c + d)
            yield b + t / 2 * (c - a + t * bend)
    yield points[-1]
