"""A sprite is one thing on the table: how it looks, where it lies, and how it comes and goes."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import TypeAlias

from game.ui.drawing.motion import ease_in_out, ease_out, lerp, overshoot, progress
from game.ui.table.layout import FeltPoint
from game.ui.table.sprites.looks import Look

Arrangement: TypeAlias = Mapping[Hashable, "Sprite"]
Sprites: TypeAlias = Iterator[tuple[Hashable, "Sprite"]]


class Entrance(Enum):
    FADE = auto()
    POP = auto()
    ZOOM = auto()  # from its `start_zoom`, and from `origin` if it has one
    DEAL = auto()  # from `origin`, back up, turning over as it lands
    LAND = auto()  # shows and changes only once the chips on their way to it have arrived
    WALK = auto()  # from `origin`, and stays
    PASS = auto()  # from `origin`, and gone when it arrives
    BURST = auto()  # likewise, but thrown, and fading all the way


@dataclass(frozen=True, slots=True)
class RunningSum:
    """A sum that counts up or down when it changes."""

    value: int
    look_of: Callable[[int], Look]
    steps: int = 10  # the most figures that it shows on its way

    @property
    def look(self) -> Look:
        return self.look_of(self.value)


@dataclass(frozen=True, slots=True)
class Sprite:
    look: Look
    at: FeltPoint  # its centre
    layer: int = 0
    entrance: Entrance = Entrance.FADE
    origin: FeltPoint | None = None
    exit: FeltPoint | None = None  # where it goes when it leaves; None: it fades where it lies
    face: int | None = None  # a card turns over when this changes
    back: Look | None = None
    figure: RunningSum | None = None
    linger: float = 1  # its tweens take this many times the usual
    start_zoom: float = 0.5
    via: tuple[FeltPoint, ...] = ()  # what bends its way from `origin`

    @property
    def is_passing(self) -> bool:
        return self.entrance in (Entrance.PASS, Entrance.BURST)


_SPIN = 70  # degrees that a card turns on its way from the dealer


@dataclass(slots=True)
class Pose:
    look: Look
    at: FeltPoint
    opacity: float = 1
    zoom: float = 1
    width: float = 1  # below 1 while a card turns over
    angle: float = 0
    under: Look | None = None  # what the look is fading in over


def _between(start: FeltPoint, end: FeltPoint, t: float) -> FeltPoint:
    return FeltPoint(lerp(start.x, end.x, t), lerp(start.y, end.y, t))


def _along(points: Sequence[FeltPoint], t: float) -> FeltPoint:
    """On the Bézier curve from the first to the last."""
    while len(points) > 1:
        points = [_between(start, end, t) for start, end in pairwise(points)]
    return points[0]


@dataclass(slots=True, eq=False)
class Tween:
    """One sprite on its way. It has no `before` when it arrives, and `leaves` when it goes."""

    sprite: Sprite
    before: Sprite | None
    began: float
    seconds: float
    travels: bool
    leaves: bool = False

    def progress(self, now: float) -> float:
        return progress(now, self.began, self.seconds)

    def is_gone(self, now: float) -> bool:
        return (self.leaves or self.sprite.is_passing) and self.progress(now) == 1

    def pose(self, now: float) -> Pose:
        t = self.progress(now)
        if t == 1:
            return Pose(self.sprite.look, self.sprite.at)
        if t == 0 and self.before:
            return Pose(self.before.look, self.before.at)
        if self.leaves:
            return self._leaving(t)
        return self._changing(self.before, t) if self.before else self._arriving(t)

    def _arriving(self, t: float) -> Pose:
        sprite = self.sprite
        pose = Pose(sprite.look, sprite.at)
        if not self.travels or sprite.entrance is Entrance.FADE:
            pose.opacity = ease_out(t)
        elif sprite.entrance is Entrance.POP:
            pose.opacity, pose.zoom = min(1, 4 * t), 0.5 + 0.5 * overshoot(t)
        elif sprite.entrance is Entrance.ZOOM:
            pose.at = _between(sprite.origin or sprite.at, sprite.at, ease_out(t))
            pose.zoom = lerp(sprite.start_zoom, 1, ease_out(t))
            pose.opacity = min(1, 5 * t) if sprite.face is None else 1
        elif sprite.entrance is Entrance.LAND:
            pose.opacity = max(0, 5 * t - 4)
        elif sprite.entrance is Entrance.DEAL:
            self._deal(pose, t)
        elif sprite.origin and sprite.entrance is Entrance.BURST:
            pose.at = _between(sprite.origin, sprite.at, ease_out(t)).moved(0, 40 * t * t)
            pose.opacity = min(1, 2.5 * (1 - t))
        elif sprite.origin:
            pose.at = _along((sprite.origin, *sprite.via, sprite.at), ease_in_out(t))
            pose.opacity = min(1, 6 * t)
        return pose

    def _deal(self, pose: Pose, t: float) -> None:
        sprite = self.sprite
        sliding = 0.6 if sprite.back else 1.0  # the share of the time that is not for turning over
        slid = ease_out(min(1, t / sliding))
        pose.at = _between(sprite.origin or sprite.at, sprite.at, slid)
        pose.opacity, pose.zoom, pose.angle = min(1, 8 * t), 0.6 + 0.4 * slid, _SPIN * (1 - slid)
        if sprite.back:
            _turn_over(pose, sprite.back, max(0, (t - sliding) / (1 - sliding)))

    def _changing(self, before: Sprite, t: float) -> Pose:
        sprite = self.sprite
        pose = Pose(sprite.look, sprite.at)
        if self.travels:
            pose.at = _between(before.at, sprite.at, ease_in_out(t))
        if sprite.figure and before.figure and sprite.figure.value != before.figure.value:
            steps = sprite.figure.steps
            counted = lerp(before.figure.value, sprite.figure.value, int(t * steps) / steps)
            pose.look = sprite.figure.look_of(round(counted))
        elif self.travels and sprite.face != before.face:
            _turn_over(pose, before.look, t)
        elif self.travels and sprite.entrance is Entrance.LAND:
            pose.look, pose.at = before.look, before.at
        elif sprite.look != before.look:
            pose.under, pose.opacity = before.look, ease_out(t)
        elif not self.travels:
            pose.opacity = ease_out(t)
        return pose

    def _leaving(self, t: float) -> Pose:
        sprite = self.sprite
        if not (self.travels and sprite.exit):
            return Pose(sprite.look, sprite.at, opacity=max(0, 1 - 2.5 * t))
        pose = Pose(
            sprite.look, _between(sprite.at, sprite.exit, ease_in_out(t)), min(1, 4 - 4 * t)
        )
        if sprite.face is not None:
            pose.zoom = 1 - 0.55 * ease_out(t)  # no spin: a tableful may be leaving at once
        if sprite.back:
            pose.look = sprite.back
            _turn_over(pose, sprite.look, min(1, 2.5 * t))
        return pose


def _turn_over(pose: Pose, first_side: Look, t: float) -> None:
    pose.width = abs(math.cos(math.pi * t))
    pose.zoom *= 1 + 0.1 * math.sin(math.pi * t)
    if t < 0.5:
        pose.look = first_side
