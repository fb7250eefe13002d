"""Motion. Told what should be where, the stage carries each piece there, timed by the clock.

Nothing here knows poker. A piece keeps its key from one arrangement to the next, so stepping
a hand forward, back or by a whole street all move in the same way.
"""

import time
from collections.abc import Hashable
from dataclasses import replace

import pygame

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.marks import Stamp
from game.ui.table.pieces.journey import Journey, Pose
from game.ui.table.pieces.piece import Arrangement, Entrance, Piece

_FADE_SECONDS = 0.2
_DRAWING_BUDGET = 0.001  # seconds of a frame after which no further new look is begun


class Stage:
    def __init__(self) -> None:
        self.words: list[str] = []
        self._journeys: dict[Hashable, Journey] = {}
        self._leaving: list[Journey] = []
        self._undrawn: list[Journey] = []
        self._at_rest: dict[Journey, list[Stamp]] = {}
        self._arranged_at = self._settles_at = 0.0

    def is_moving(self, now: float) -> bool:
        return now < self._settles_at

    def arrange(self, pieces: Arrangement, now: float, seconds: float, travel: bool = True) -> None:
        """Set off toward this arrangement. Without `travel`, pieces fade from place to place."""
        former, self._journeys, self._arranged_at = self._journeys, {}, now
        self._leaving = [j for j in self._leaving if seconds and not j.is_gone(now)]

        def set_off(piece: Piece, before: Piece | None = None, *, leaves: bool = False) -> Journey:
            length = seconds * piece.linger if travel else min(seconds, _FADE_SECONDS)
            journey = Journey(piece, before, now, length, travel, leaves)
            self._settles_at = max(self._settles_at, now + length)
            # The parts of a person who walks in must keep together.
            if length and not leaves and piece.entrance is not Entrance.WALK:
                self._undrawn.append(journey)
            return journey

        for key, piece in pieces.items():
            journey = former.pop(key, None)
            if journey is None or not seconds:
                journey = set_off(piece)
            elif _carries_on(journey, piece, now):
                journey.piece = piece
            else:
                journey = set_off(piece, replace(journey.piece, at=journey.pose(now).at))
            self._journeys[key] = journey
        for journey in former.values() if seconds else ():
            passing = journey.piece.is_passing
            self._leaving.append(journey if passing else set_off(journey.piece, leaves=True))
        self._undrawn.sort(key=_layer)  # what lies on top catches the eye, so it is drawn first
        self.words = [word for piece in pieces.values() for word in piece.look.words]

    def forget_images(self) -> None:
        """For when the scale or the display's settings have changed."""
        self._at_rest.clear()

    def stamps(self, canvas: Canvas, now: float) -> list[Stamp]:
        """What to draw at this moment, from the felt up."""
        self._draw_new_looks(canvas, now)
        rested, self._at_rest = self._at_rest, {}
        stamps = []
        for journey in sorted((*self._leaving, *self._journeys.values()), key=_layer):
            own = rested.get(journey)
            if own is None:
                own = [] if journey.is_gone(now) else _stamps_of(canvas, journey.pose(now))
            if now >= journey.began + journey.seconds:
                self._at_rest[journey] = own
            stamps += own
        return stamps

    def _draw_new_looks(self, canvas: Canvas, now: float) -> None:
        """A look is slow to draw the first time, so a few wait a frame before they set off."""
        has_done_enough = now == self._arranged_at
        deadline = time.perf_counter() + (0 if has_done_enough else _DRAWING_BUDGET)
        while self._undrawn and time.perf_counter() < deadline:
            self._undrawn.pop().piece.look.image(canvas)
        for journey in self._undrawn:
            if journey.progress(now) < 1:
                journey.began = now
                self._settles_at = max(self._settles_at, now + journey.seconds)


def _layer(journey: Journey) -> int:
    return journey.piece.layer


def _carries_on(journey: Journey, piece: Piece, now: float) -> bool:
    """The piece is as it was, or it has yet to arrive and may as well arrive changed."""
    same = (journey.piece.look, journey.piece.at) == (piece.look, piece.at)
    return same or (journey.before is None and journey.progress(now) < 1)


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
