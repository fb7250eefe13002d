"""Drawing the top scene over its still background, which is slow to paint and so is kept."""

from collections.abc import Sequence

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene

_DIMMED = (96, 90, 86)


class Backdrops:
    def __init__(self) -> None:
        self._painted: dict[Scene, Canvas] = {}

    def forget(self, scene: Scene) -> None:
        self._painted.pop(scene, None)

    def clear(self) -> None:
        self._painted.clear()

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
        canvas = Canvas(pygame.Surface(screen.size), screen.display, screen.scale)
        if scene.overlay and below:
            self.draw(below, screen)
            canvas.surface.fill(_DIMMED)
            canvas.surface.blit(screen.surface, special_flags=pygame.BLEND_RGB_MULT)
        scene.paint(canvas)
        return canvas
