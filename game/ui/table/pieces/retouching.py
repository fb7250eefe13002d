"""Drawing only what has changed. Most of a table lies still in most frames."""

from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas


class Stamp(NamedTuple):
    image: pygame.Surface
    rect: tuple[int, int, int, int]  # in pixels
    alpha: int

    @classmethod
    def of(cls, canvas: Canvas, image: pygame.Surface, centre: Point, opacity: float) -> "Stamp":
        width, height = image.size
        left, top = canvas.px(centre[0]) - width // 2, canvas.px(centre[1]) - height // 2
        return cls(image, (left, top, width, height), round(255 * min(opacity, 1)))


class Retoucher:
    """Keeps stamps on the scene's background itself, which the window copies to each frame."""

    def __init__(self, background: pygame.Surface) -> None:
        self._background = background
        self._bare: pygame.Surface | None = None
        self._shown: set[Stamp] = set()

    def show(self, stamps: list[Stamp], frame: pygame.Surface) -> None:
        background = self._background
        self._bare = self._bare or background.copy()  # not until the scene has done painting
        before, self._shown = self._shown, set(stamps)
        rects = [stamp.rect for stamp in stamps]
        for patch in _merged(pygame.Rect(stamp.rect) for stamp in before ^ self._shown):
            background.set_clip(patch)
            background.blit(self._bare)
            for index in patch.collidelistall(rects):
                image, rect, alpha = stamps[index]
                image.set_alpha(alpha)
                background.blit(image, rect)
                image.set_alpha(255)  # it is shared through a cache
            if frame is not background:
                frame.blit(background, patch, patch)
        background.set_clip(None)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover the same ground, and none of it twice."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(touched))
        merged.append(rect)
    return merged
