"""One step of drawing, as a value, so that two frames can be compared before either is drawn."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import pygame

Pixels: TypeAlias = tuple[int, int, int, int]  # left, top, width and height


class Stamp(NamedTuple):
    """The part of an image that begins at `source`. The image must never change."""

    rect: Pixels
    image: pygame.Surface
    opacity: float = 1
    source: tuple[int, int] = (0, 0)

    def within(self, clip: pygame.Rect) -> "Stamp":
        x, y, width, height = clip.clip(self.rect)
        source = self.source[0] + x - self.rect[0], self.source[1] + y - self.rect[1]
        return self._replace(rect=(x, y, width, height), source=source)

    def draw(self, surface: pygame.Surface) -> None:
        rect, image, opacity, source = self
        if opacity >= 1:
            surface.blit(image, rect, (source, rect[2:]))
        elif opacity > 0:
            image.set_alpha(round(255 * opacity))
            surface.blit(image, rect, (source, rect[2:]))
            image.set_alpha(255)  # it may be shared through a cache


class Sketch(NamedTuple):
    """Any other drawing. Its function is new in each frame, so it always counts as a change."""

    rect: Pixels
    paint: Callable[[pygame.Surface], object]

    def within(self, clip: pygame.Rect) -> "Sketch":
        x, y, width, height = clip.clip(self.rect)
        return Sketch((x, y, width, height), self.paint)

    def draw(self, surface: pygame.Surface) -> None:
        before = surface.get_clip()
        surface.set_clip(before.clip(self.rect))
        self.paint(surface)
        surface.set_clip(before)


Mark: TypeAlias = Stamp | Sketch
