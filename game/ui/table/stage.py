"""Motion. Told what should be where, the stage carries each piece there, timed by the clock.

Nothing here knows poker. A piece keeps its key from one arrangement to the next, so stepping
a hand forward, back or by a whole street all move in the same way.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TypeAlias

import pygame

from game.ui.canvas import Canvas
from game.ui.motion import ease_in_out, ease_out, lerp, overshoot, progress
from game.ui.table.layout import Point
from game.ui.table.looks import Look

Arrangement: TypeAlias = Mapping[Hashable, "Piece"]
Pieces: TypeAlias = Iterator[tuple[Hashable, "Piece"]]

_SPIN = 70  # degrees that a card turns on its way from the dealer
_FADE_SECONDS = 0.2
_COUNTS = 12  # the most figures that a sum shows on its way


class Entrance(Enum):
    FADE = auto()
    POP = auto()
    DEAL = auto()  # from `origin`, back up, turning over as it lands
    LAND = auto()  # shows and changes only once the chips on their way to it have arrived
    PASS = auto()  # from `origin`, and gone when it arrives
    BURST = auto()  # likewise, but thrown, and fading all the way


@dataclass(frozen=True, slots=True)
class Figure:
    """A sum that counts up or down when it changes."""

    value: int
    look_of: Callable[[int], Look]

    @property
    def look(self) -> Look:
        return self.look_of(self.value)


@dataclass(frozen=True, slots=True)
class Piece:
    look: Look
    at: Point  # its centre
    layer: int = 0
    entrance: Entrance = Entrance.FADE
    origin: Point | None = None
    exit: Point | None = None  # where it goes when it leaves; None: it fades where it lies
    face: int | None = None  # a card turns over when this changes
    back: Look | None = None
    figure: Figure | None = None
    linger: float = 1  # its journeys take this many times the usual

    @property
    def is_passing(self) -> bool:
        return self.entrance in (Entrance.PASS, Entrance.BURST)


@dataclass(slots=True)
class _Pose:
    look: Look
    at: Point
    opacity: float = 1
    zoom: float = 1
    width: float = 1  # below 1 while a card turns over
    angle: float = 0
    under: Look | None = None  # what the look is fading in over


def _between(start: Point, end: Point, t: float) -> Point:
    return Point(lerp(start.x, end.x, t), lerp(start.y, end.y, t))


@dataclass(slots=True)
class _Journey:
    """One piece on its way. It has no `before` when it arrives, and `leaves` when it goes."""

    piece: Piece
    before: Piece | None
    began: float
    seconds: float
    travels: bool
    leaves: bool = False

    def progress(self, now: float) -> float:
        return progress(now, self.began, self.seconds)

    def is_gone(self, now: float) -> bool:
        return (self.leaves or self.piece.is_passing) and self.progress(now) == 1

    def pose(self, now: float) -> _Pose:
        t = self.progress(now)
        if t == 1:
            return _Pose(self.piece.look, self.piece.at)
        if self.leaves:
            return self._leaving(t)
        return self._changing(self.before, t) if self.before else self._arriving(t)

    def _arriving(self, t: float) -> _Pose:
        piece = self.piece
        pose = _Pose(piece.look, piece.at)
        if not self.travels or piece.entrance is Entrance.FADE:
            pose.opacity = ease_out(t)
        elif piece.entrance is Entrance.POP:
            pose.opacity, pose.zoom = min(1, 4 * t), 0.5 + 0.5 * overshoot(t)
        elif piece.entrance is Entrance.LAND:
            pose.opacity = max(0, 5 * t - 4)
        elif piece.entrance is Entrance.DEAL:
            self._deal(pose, t)
        elif piece.origin and piece.entrance is Entrance.BURST:
            pose.at = _between(piece.origin, piece.at, ease_out(t)).moved(0, 40 * t * t)
            pose.opacity = min(1, 2.5 * (1 - t))
        elif piece.origin:
            pose.at = _between(piece.origin, piece.at, ease_in_out(t))
            pose.opacity = min(1, 6 * t)
        return pose

    def _deal(self, pose: _Pose, t: float) -> None:
        piece = self.piece
        sliding = 0.6 if piece.back else 1.0  # the share of the time that is not for turning over
        slid = ease_out(min(1, t / sliding))
        pose.at = _between(piece.origin or piece.at, piece.at, slid)
        pose.opacity, pose.zoom, pose.angle = min(1, 8 * t), 0.6 + 0.4 * slid, _SPIN * (1 - slid)
        if piece.back:
            _turn_over(pose, piece.back, max(0, (t - sliding) / (1 - sliding)))

    def _changing(self, before: Piece, t: float) -> _Pose:
        piece = self.piece
        pose = _Pose(piece.look, piece.at)
        if self.travels:
            pose.at = _between(before.at, piece.at, ease_in_out(t))
        if piece.figure and before.figure and piece.figure.value != before.figure.value:
            counted = lerp(before.figure.value, piece.figure.value, int(t * _COUNTS) / _COUNTS)
            pose.look = piece.figure.look_of(round(counted))
        elif self.travels and piece.face != before.face:
            _turn_over(pose, before.look, t)
        elif self.travels and piece.entrance is Entrance.LAND:
            pose.look, pose.at = before.look, before.at
        elif piece.look != before.look:
            pose.under, pose.opacity = before.look, ease_out(t)
        elif not self.travels:
            pose.opacity = ease_out(t)
        return pose

    def _leaving(self, t: float) -> _Pose:
        piece = self.piece
        if not (self.travels and piece.exit):
            return _Pose(piece.look, piece.at, opacity=max(0, 1 - 2.5 * t))
        pose = _Pose(piece.look, _between(piece.at, piece.exit, ease_in_out(t)), min(1, 4 - 4 * t))
        if piece.face is not None:
            pose.zoom, pose.angle = 1 - 0.45 * t, -_SPIN * t / 2
        if piece.back:
            pose.look = piece.back
            _turn_over(pose, piece.look, min(1, 2.5 * t))
        return pose


def _turn_over(pose: _Pose, first_side: Look, t: float) -> None:
    pose.width = abs(math.cos(math.pi * t))
    pose.zoom *= 1 + 0.1 * math.sin(math.pi * t)
    if t < 0.5:
        pose.look = first_side


class Stage:
    def __init__(self) -> None:
        self._journeys: dict[Hashable, _Journey] = {}
        self._leaving: list[_Journey] = []
        self.settles_at = 0.0

    def arrange(self, pieces: Arrangement, now: float, seconds: float, travel: bool = True) -> None:
        """Set off toward this arrangement. Without `travel`, pieces fade from place to place."""
        former, self._journeys = self._journeys, {}
        self._leaving = [j for j in self._leaving if seconds and not j.is_gone(now)]

        def set_off(piece: Piece, before: Piece | None, leaves: bool = False) -> _Journey:
            time = seconds * piece.linger if travel else min(seconds, _FADE_SECONDS)
            self.settles_at = max(self.settles_at, now + time)
            return _Journey(piece, before, now, time, travel, leaves)

        for key, piece in pieces.items():
            journey = former.pop(key, None)
            if journey is None:
                journey = set_off(piece, None)
            elif not seconds or not _looks_alike(journey.piece, piece):
                journey = _redirected(journey, piece, now, set_off(piece, None))
            else:
                journey.piece = piece
            self._journeys[key] = journey
        for journey in former.values():
            if not journey.piece.is_passing:
                self._leaving.append(set_off(journey.piece, None, leaves=True))
            elif seconds:
                self._leaving.append(journey)

    def draw(self, canvas: Canvas, now: float) -> None:
        journeys = [*self._leaving, *self._journeys.values()]
        for journey in sorted(journeys, key=lambda journey: journey.piece.layer):
            if not journey.is_gone(now):
                _draw_pose(canvas, journey.pose(now))
        canvas.texts += (w for journey in self._journeys.values() for w in journey.piece.look.words)


def _looks_alike(one: Piece, other: Piece) -> bool:
    return one.look == other.look and one.at == other.at


def _redirected(journey: _Journey, piece: Piece, now: float, onward: _Journey) -> _Journey:
    """A piece that changes before it has first arrived carries on; any other sets off anew."""
    if journey.before is None and journey.progress(now) < 1 and onward.seconds:
        journey.piece = piece
        return journey
    onward.before = replace(journey.piece, at=journey.pose(now).at)
    return onward


def _draw_pose(canvas: Canvas, pose: _Pose) -> None:
    image = pose.look.image(canvas)
    if pose.angle:
        image = pygame.transform.rotozoom(image, pose.angle, pose.zoom)
    elif pose.zoom != 1 or pose.width != 1:
        image = pygame.transform.smoothscale_by(image, (pose.zoom * pose.width, pose.zoom))
    if pose.under:
        canvas.blit(pose.under.image(canvas), pose.at, 3 - 3 * pose.opacity)
    canvas.blit(image, pose.at, pose.opacity)
