"""Motion. Told what should be where, the animator carries each sprite there, timed by the clock.

Nothing here knows poker. A sprite keeps its key from one arrangement to the next, so stepping
a hand forward, back or by a whole street all move in the same way.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.dirty_rects import Stamp
from game.ui.table.sprites.looks import Look
from game.ui.table.sprites.sprite import Arrangement, Pose, Sprite, Tween

_FADE_SECONDS = 0.2


class Animator:
    def __init__(self) -> None:
        self.words: list[str] = []
        self._tweens: dict[Hashable, Tween] = {}
        self._leaving: list[Tween] = []
        self._at_rest: dict[Tween, list[Stamp]] = {}
        self._settles_at = 0.0

    def is_moving(self, now: float) -> bool:
        return now < self._settles_at

    def arrange(
        self, sprites: Arrangement, now: float, seconds: float, travel: bool = True
    ) -> None:
        """Set off toward this arrangement. Without `travel`, sprites fade from place to place."""
        former, self._tweens = self._tweens, {}
        self._leaving = [each for each in self._leaving if seconds and not each.is_gone(now)]

        def set_off(sprite: Sprite, before: Sprite | None = None, *, leaves: bool = False) -> Tween:
            length = seconds * sprite.linger if travel else min(seconds, _FADE_SECONDS)
            if sprite.is_passing and not travel:
                length = 0  # it would only flash where it was bound, over a name or a card
            tween = Tween(sprite, before, now, length, travel, leaves)
            self._settles_at = max(self._settles_at, now + length)
            return tween

        for key, sprite in sprites.items():
            tween = former.pop(key, None)
            if tween is None or not seconds:
                tween = set_off(sprite)
            elif _carries_on(tween, sprite, now):
                tween.sprite = sprite
            else:
                tween = set_off(sprite, replace(tween.sprite, at=tween.pose(now).at))
            self._tweens[key] = tween
        for tween in former.values() if seconds else ():
            passing = tween.sprite.is_passing
            self._leaving.append(tween if passing else set_off(tween.sprite, leaves=True))
        self.words = [word for sprite in sprites.values() for word in _words(sprite.look)]

    def swap(self, key: Hashable, look: Look) -> None:
        """Change how a sprite looks at once, wherever it is on its way."""
        tween = self._tweens[key]
        tween.sprite = replace(tween.sprite, look=look)
        self._at_rest.pop(tween, None)

    def forget_images(self) -> None:
        """For when the scale or the display's settings have changed."""
        self._at_rest.clear()

    def stamps(self, canvas: Canvas, now: float) -> list[Stamp]:
        """What to draw at this moment, from the felt up."""
        rested, self._at_rest = self._at_rest, {}
        stamps = []
        for tween in sorted((*self._leaving, *self._tweens.values()), key=_layer):
            own = rested.get(tween)
            if own is None:
                own = [] if tween.is_gone(now) else _stamps_of(canvas, tween.pose(now))
            if tween.progress(now) == 1:
                self._at_rest[tween] = own
            stamps += own
        return stamps


def pictures_of(sprites: Arrangement, canvas: Canvas) -> Iterator[pygame.Surface]:
    """Draw them one by one, ahead of their first frame."""
    for sprite in sprites.values():
        for look in filter(None, (sprite.back, sprite.look)):
            yield look.image(canvas)


@lru_cache(maxsize=256)
def _words(look: Look) -> list[str]:
    return look.words


def _layer(tween: Tween) -> int:
    return tween.sprite.layer


def _carries_on(tween: Tween, sprite: Sprite, now: float) -> bool:
    """The sprite is as it was, or it has yet to arrive and may as well arrive changed."""
    same = (tween.sprite.look, tween.sprite.at) == (sprite.look, sprite.at)
    return same or (tween.before is None and tween.progress(now) < 1)


def _stamps_of(canvas: Canvas, pose: Pose) -> list[Stamp]:
    stamps = []
    if pose.under:
        stamps.append(canvas.stamp(pose.under.image(canvas), pose.at, 3 - 3 * pose.opacity))
    if pose.opacity > 0:
        image = pose.look.image(canvas)
        if pose.angle:
            image = pygame.transform.rotozoom(image.copy(), pose.angle, pose.zoom)
        elif pose.zoom != 1 or pose.width != 1:
            image = pygame.transform.smoothscale_by(
                image.copy(), (pose.zoom * pose.width, pose.zoom)
            )
        stamps.append(canvas.stamp(image, pose.at, pose.opacity))
    return stamps
