"""Peeling the last card of an all-in: its corner is bent back, by the clock or by the mouse."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pygame

from game.cards.card import UNKNOWN, Card
from game.ui.art import cards
from game.ui.art.props import CARD_SHAPE
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import blank
from game.ui.table.layout import FeltPoint

GROWTH = 1.22  # it is larger than its neighbours
# How far it has turned as its time passes. The corner creeps, and the index is the last to show.
_TIMES, _TURNED = (0, 0.22, 0.55, 0.85, 1), (0, 0, 0.13, 0.36, 1)
_SLIP = 0.015  # the pointer may move this little in a click
_CREASE = 10  # lines of shade along the fold


@dataclass(slots=True)
class Peel:
    card: Card
    at: FeltPoint
    width: float
    elapsed: float = 0  # a share of its time
    grip: Point | None = None  # where the mouse took hold, as if the card had been flat
    was_dragged: bool = False  # since it last took hold

    @property
    def turned(self) -> float:
        return float(np.interp(self.elapsed, _TIMES, _TURNED))

    @property
    def is_done(self) -> bool:
        return self.elapsed >= 1

    @property
    def box(self) -> Box:
        return Box.around(self.at, self.width, self.width * CARD_SHAPE)

    def advance(self, share: float) -> None:
        if self.grip is None:
            self.elapsed += share

    def finish(self) -> None:
        self.elapsed, self.grip = 1, None

    def take_hold(self, point: Point) -> None:
        self.was_dragged = False
        self.grip = pygame.Vector2(point) + 2 * self.turned * pygame.Vector2(self.box.size)

    def drag(self, point: Point) -> None:
        """The corner follows the pointer, toward the opposite one."""
        if self.grip is not None:
            diagonal = pygame.Vector2(self.box.size)
            pulled = (pygame.Vector2(self.grip) - point).dot(diagonal) / diagonal.length_squared()
            self.was_dragged |= abs(pulled / 2 - self.turned) > _SLIP
            if self.was_dragged:
                self.elapsed = float(np.interp(pulled / 2, _TURNED[1:], _TIMES[1:]))

    def pictures(self, canvas: Canvas) -> Iterator[pygame.Surface]:
        return (self._side(canvas, card) for card in (UNKNOWN, self.card))

    def draw(self, canvas: Canvas, *, bends: bool) -> None:
        """With reduced motion the face fades in over the back."""
        back, turned = self._side(canvas, UNKNOWN), self.turned
        canvas.glow(self.box, blur=30, opacity=min(0.9, 5 * self.elapsed))
        if not (turned and bends):
            canvas.blit(back, self.at)
        if turned and bends:
            canvas.blit(_bent(back, self.face(canvas), turned), self.at)
        elif turned:
            canvas.blit(self.face(canvas), self.at, turned**2)

    def face(self, canvas: Canvas) -> pygame.Surface:
        return self._side(canvas, self.card)

    def _side(self, canvas: Canvas, card: Card) -> pygame.Surface:
        return cards.card(
            card,
            canvas.px(self.width),
            four_colour=canvas.four_colour,
            shadow=False,
            back=canvas.display.card_back,
        )


def _bent(back: pygame.Surface, face: pygame.Surface, turned: float) -> pygame.Surface:
    """The lower right corner crosses to the upper left, and then the rest of the face unrolls."""
    size = pygame.Vector2(back.size)
    tip = size * max(0, 1 - 2 * turned)
    fold = size * (max(turned, 1 - turned))  # a point on it; it is parallel to the other diagonal
    along = pygame.Vector2(size.x, -size.y)
    picture = blank(back.size)
    if turned < 0.5:
        picture.blit(back)
        shade = face.copy()
        shade.fill((0, 0, 0, 90), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(shade, tip - size * min(0.025, tip.x / size.x))
    picture.blit(face, tip)
    crease = blank(back.size)
    crease.fill(theme.WHITE)
    for line in range(_CREASE):
        near, grey = fold - size * 0.009 * (_CREASE - line), 250 - line * line
        pygame.draw.polygon(crease, (grey,) * 3, (near - along, near + along, fold + 2 * size))
    pygame.draw.polygon(crease, (0, 0, 0, 0), (fold - along, fold + along, fold + 2 * size))
    picture.blit(crease, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
