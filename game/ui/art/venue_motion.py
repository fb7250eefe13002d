"""A venue's small animations: each is a short loop of patches, laid over its still picture.

A patch is the whole drawing, cut to a box, with some groups posed. So whatever stands in front of
a moving thing stays in front of it, and a frame costs one small copy.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import pygame

from game.jobs import Job, Progress
from game.room.venues import Venue, VenueMotion
from game.ui.art.venues import drawing_of, placing, rendered
from game.ui.drawing.dirty_rects import Stamp
from game.ui.drawing.sprite_cache import blank

BEAT = 0.2  # seconds. Idle motion steps on it, so that several things share their frames
_STEP = BEAT / 2  # for what turns or sways


class _Loop(NamedTuple):
    seconds: float
    frames: list[Stamp]

    def at(self, time: float) -> Stamp:
        return self.frames[int(time / self.seconds * len(self.frames) + 1e-6) % len(self.frames)]


class VenueAnimation:
    """`in_front` draws a part of whatever the backdrop has in front of the venue."""

    def __init__(
        self,
        venue: Venue,
        size: tuple[int, int],
        in_front: Callable[[pygame.Surface, pygame.Rect], object] = lambda _sheet, _part: None,
    ) -> None:
        self.stamps: list[Stamp] = []  # to be drawn first, straight over the backdrop
        self._venue, self._size, self._in_front = venue, size, in_front

    def update(self, now: float) -> bool:
        """True if it looks different. It stands still until a worker has drawn its loops."""
        job, before = self._drawing, self.stamps
        if job.done:
            self.stamps = [loop.at(now // _STEP * _STEP) for loop in job.result()] + self._covers
        return self.stamps != before

    @cached_property
    def _drawing(self) -> Job[list[_Loop]]:
        return _loops(self._venue, self._size)

    @cached_property
    def _covers(self) -> list[Stamp]:
        covers = []
        for motion in self._venue.motion:
            part = _part_of(motion, self._size)
            self._in_front(sheet := blank(part.size), part)
            if drawn := sheet.get_bounding_rect():
                x, y, width, height = drawn.move(part.topleft)
                covers.append(Stamp((x, y, width, height), sheet, source=drawn.topleft))
        return covers


@lru_cache(maxsize=1)
def _loops(venue: Venue, size: tuple[int, int]) -> Job[list[_Loop]]:
    return Job(lambda progress: draw_loops(venue, size, progress))


def draw_loops(venue: Venue, size: tuple[int, int], progress: Progress) -> list[_Loop]:
    shown = (motion for motion in venue.motion if _part_of(motion, size))
    return [_loop(drawing_of(venue), motion, size, progress) for motion in shown]


def _part_of(motion: VenueMotion, size: tuple[int, int]) -> pygame.Rect:
    scale, lost = placing(size)
    left, top, width, height = (length * scale for length in motion.box)
    return pygame.Rect(left - lost, top, width, height).clip((0, 0), size)


def _loop(
    drawing: Element, motion: VenueMotion, size: tuple[int, int], progress: Progress
) -> _Loop:
    part, by_id = _part_of(motion, size), {each.get("id"): each for each in drawing.iter()}
    groups = [(by_id[id], dict(by_id[id].attrib)) for id in motion.groups]
    patches: dict[object, Stamp] = {}  # a pose that comes twice is drawn once
    frames = []
    for frame in range(motion.frames):
        progress.report(frame / motion.frames)
        shares = ((frame / motion.frames - turn / len(groups)) % 1 for turn in range(len(groups)))
        poses = tuple(_pose(motion, share) for share in shares)
        if poses not in patches:
            for (group, still), (transform, opacity) in zip(groups, poses, strict=True):
                group.set("transform", f"{transform} {still.get('transform', '')}")
                group.set("opacity", str(opacity * float(still.get("opacity", 1))))
            patches[poses] = Stamp((part.x, part.y, *part.size), rendered(drawing, size, part))
        frames.append(patches[poses])
    return _Loop(motion.seconds, frames)


def _pose(motion: VenueMotion, share: float) -> tuple[str, float]:
    """An SVG transform and an opacity, so far through the loop."""
    right, down, turn, opacity = (
        round(float(np.interp(share, np.linspace(0, 1, len(keys)), keys)), 2)
        for keys in (motion.right, motion.down, motion.turn, motion.opacity)
    )
    x, y = motion.pivot
    return f"translate({right + x} {down + y}) rotate({turn}) translate({-x} {-y})", opacity
