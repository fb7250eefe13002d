"""Drawing only what has changed. Most of a screen lies still in most frames."""

from collections.abc import Iterable
from itertools import chain, zip_longest

import pygame

from game.ui.drawing.marks import Mark


class Retoucher:
    """Keeps a surface showing a background with marks on it. Nothing else may draw there."""

    def __init__(self, surface: pygame.Surface, background: pygame.Surface) -> None:
        self._surface, self.background = surface, background
        self._shown: list[Mark] | None = None

    def show(self, marks: list[Mark]) -> None:
        """The marks are in order, from the back to the front."""
        rects = [mark.rect for mark in marks]
        for patch in self._patches(marks):
            self._surface.set_clip(patch)
            self._surface.blit(self.background)
            for index in patch.collidelistall(rects):
                marks[index].draw(self._surface)
        self._surface.set_clip(None)
        self._shown = marks

    def _patches(self, marks: list[Mark]) -> list[pygame.Rect]:
        if self._shown is None:
            return [self._surface.get_rect()]
        changed = set(self._shown) ^ set(marks)
        # Those that stay may have changed their order.
        before, after = ([m for m in each if m not in changed] for each in (self._shown, marks))
        if before != after:
            moved = (pair for pair in zip_longest(before, after) if pair[0] != pair[1])
            changed.update(filter(None, chain.from_iterable(moved)))
        return _merged(pygame.Rect(mark.rect) for mark in changed)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover the same ground, and none of it twice."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(merged)) >= 0:
            rect.union_ip(merged.pop(touched))
        merged.append(rect)
    return merged
