"""Smooth rounded shapes in screen pixels, each made once for its size."""

from collections.abc import Iterator

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.drawing.store import remembered
from game.ui.drawing.theme import Colour

Field = NDArray[np.floating]

_MIDDLE = 192  # pixels of a wide shape's middle that are kept, and repeated across it


def narrowed(size: tuple[int, int], radius: float, margin: float) -> tuple[int, int]:
    """The size at which to make a shape. Whole panels would crowd every sprite out of memory."""
    end = int(min(radius, size[1] / 2) + margin) + 4
    return min(size[0], 2 * end + _MIDDLE), size[1]


def spread(shape: pygame.Surface, width: int) -> Iterator[tuple[int, pygame.Surface]]:
    """The parts that bring a narrowed shape to its full width, each with its place."""
    if shape.width == width:
        yield 0, shape
        return
    end, height = (shape.width - _MIDDLE) // 2, shape.height
    yield 0, shape.subsurface(0, 0, end, height)
    for left in range(end, width - end, _MIDDLE):
        yield left, shape.subsurface(end, 0, min(_MIDDLE, width - end - left), height)
    yield width - end, shape.subsurface(shape.width - end, 0, end, height)


@remembered
def plate(
    size: tuple[int, int],
    radius: float,
    fill: tuple[Colour, Colour],
    border: Colour | None,
    border_width: float,
) -> pygame.Surface:
    """A rounded rectangle with a vertical gradient and a border."""
    distance = _edge_distance(size, radius, margin=0)
    colours = np.linspace(_rgba(fill[0]), _rgba(fill[1]), size[1], dtype=np.float32)[:, None]
    pixels = np.repeat(colours, distance.shape[1], axis=1)
    if border is not None:
        edge = _rgba(border)
        cover = np.clip(distance + border_width + 0.5, 0, 1)[..., None] * edge[3] / 255
        under = pixels[..., 3:] / 255 * (1 - cover)
        pixels[..., :3] = (edge[:3] * cover + pixels[..., :3] * under) / (cover + under + 1e-6)
        pixels[..., 3:] = 255 * (cover + under)
    pixels[..., 3] *= np.clip(0.5 - distance, 0, 1)
    return _widened(pixels, size[0])


@remembered
def halo(size: tuple[int, int], radius: float, blur: int, colour: Colour) -> pygame.Surface:
    """A shadow or glow for a plate of that size. It is larger by `blur` on every side."""
    inside = np.clip(0.5 - _edge_distance(size, radius, margin=blur) / (2 * blur), 0, 1)
    pixels = np.tile(_rgba(colour), (*inside.shape, 1))
    pixels[..., 3] *= inside * inside * (3 - 2 * inside)
    return _widened(pixels, size[0] + 2 * blur)


def _rgba(colour: Colour) -> Field:
    return np.array(pygame.Color(colour), dtype=np.float32)


def _edge_distance(size: tuple[int, int], radius: float, margin: int) -> Field:
    """Each pixel's distance outside the shape, for its two ends and one column between them."""
    radius = min(radius, size[0] / 2, size[1] / 2)
    width, height = min(size[0], 2 * (int(radius) + margin + 4) + 1), size[1]

    def beyond_corner(length: int) -> Field:
        centres = np.arange(-margin, length + margin, dtype=np.float32) + 0.5
        return np.abs(centres - length / 2) - (length / 2 - radius)

    x, y = beyond_corner(width)[None, :], beyond_corner(height)[:, None]
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    distance: Field = outside + np.minimum(np.maximum(x, y), 0) - radius
    return distance


def _widened(pixels: Field, width: int) -> pygame.Surface:
    """Repeat the middle column until the picture is as wide as asked."""
    height, narrow = pixels.shape[:2]
    packed = np.rint(pixels[..., [2, 1, 0, 3]]).astype(np.uint8, order="C").view(np.uint32)
    repeats = np.ones(narrow, dtype=np.intp)
    repeats[narrow // 2] += width - narrow
    return pygame.image.frombuffer(packed.repeat(repeats, axis=1).data, (width, height), "BGRA")
