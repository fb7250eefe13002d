"""Drawing the top scene over its still background, which is slow to paint and so is kept."""

from collections.abc import Sequence

import pygame

from game.ui.canvas import Canvas
from game.ui.scene import Scene

_DIMMED = (96, 90, 86)


class Backdrops:
    def __init__(self) -> None:
        self._painted: dict[Scene, Canvas] = {}
        self._beneath: dict[Scene, pygame.Surface] = {}  # each overlay's still of what is below

    def forget(self, scene: Scene) -> None:
        self._painted.pop(scene, None)

    def clear(self) -> None:
        self._painted.clear()
        self._beneath.clear()

    def draw(self, scenes: Sequence[Scene], canvas: Canvas) -> None:
        scene = scenes[-1]
        backdrop = self._painted[scene] = self._painted.get(scene) or self._paint(scenes, canvas)
        canvas.surface.blit(backdrop.surface)
        canvas.texts = list(backdrop.texts)
        scene.focus.show(scene.widgets())
        scene.draw(canvas)
        scene.focus.draw(canvas)
        scene.draw_over(canvas)

    def _paint(self, scenes: Sequence[Scene], screen: Canvas) -> Canvas:
        *below, scene = scenes
        canvas = _blank_like(screen)
        if scene.overlay and below:
            if scene not in self._beneath:
                self._beneath[scene] = self._dimmed_still(below, screen)
            canvas.surface.blit(self._beneath[scene])
        scene.paint(canvas)
        return canvas

    def _dimmed_still(self, scenes: Sequence[Scene], screen: Canvas) -> pygame.Surface:
        picture, shade = _blank_like(screen), _blank_like(screen).surface
        self.draw(scenes, picture)
        shade.fill(_DIMMED)
        shade.blit(picture.surface, special_flags=pygame.BLEND_RGB_MULT)
        return shade


def _blank_like(screen: Canvas) -> Canvas:
    return Canvas(pygame.Surface(screen.size), screen.display)
