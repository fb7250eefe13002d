"""Chips and confetti that fall through the window. Each piece's place is a function of the time."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import pygame

from game.ui.art.chips import TURNS
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import blank, remembered, sprite

_POSES = 8  # of a piece as it tumbles; each is drawn once
_TUMBLES = 2.5  # in one fall
_CHIP_VALUES = (5, 25, 100, 500, 1000)
_PAPERS = ("#f6cf6e", "#f7f0df", "#e5564c", "#4fd0c4", "#ea74b6")


@remembered
def tumbling_chip(kind: int, pose: int, scale: float, chip_set: str) -> pygame.Surface:
    width = round(92 * scale)
    sheet = sprite(f"chips/{chip_set}/{_CHIP_VALUES[kind]}", TURNS * width)
    chip = blank((width + 4, sheet.height + 4))
    chip.blit(sheet, (2, 2), (pose % TURNS * width, 0, width, sheet.height))
    return pygame.transform.rotozoom(chip, 360 * pose / _POSES, 0.5)


@remembered
def confetti(kind: int, pose: int, scale: float, _chip_set: str) -> pygame.Surface:
    turned = 0.35 + 0.65 * abs(math.cos(math.pi * pose / _POSES))
    paper = blank((round(36 * scale), round(36 * scale)))
    paper.fill((*pygame.Color(_PAPERS[kind])[:3], 0))
    strip = pygame.Rect(0, 0, 30 * scale, 15 * scale * turned)
    paper.fill(_PAPERS[kind], strip.move_to(center=paper.get_rect().center))
    return pygame.transform.rotozoom(paper, 180 * pose / _POSES + 40 * kind, 0.5)


class _Piece(NamedTuple):
    kind: int
    across: float  # a share of the width
    start: float  # and of the shower's time
    fall: float
    phase: float


@dataclass(frozen=True)
class Shower:
    picture: Callable[[int, int, float, str], pygame.Surface]  # `tumbling_chip` or `confetti`
    count: int
    fall: float = 0.45  # the share of the whole time that one piece takes
    sway: float = 0

    def pictures(self, canvas: Canvas) -> Iterator[pygame.Surface]:
        for kind in range(len(_PAPERS)):
            for pose in range(_POSES):
                yield self.picture(kind, pose, canvas.scale, canvas.display.chip_set)

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        """As it is when this share of its time has passed."""
        for piece in self._pieces:
            if 0 < (fallen := (share - piece.start) / piece.fall) < 1:
                turn = piece.phase + _TUMBLES * fallen
                x = box.x + piece.across * box.w + self.sway * math.sin(math.tau * turn / 2)
                drop = fallen if self.sway else fallen * (0.4 + 0.6 * fallen)  # paper floats
                pose = int(turn * _POSES) % _POSES
                image = self.picture(piece.kind, pose, canvas.scale, canvas.display.chip_set)
                canvas.blit(image, (x, box.y - 20 + drop * (box.h + 40)))

    @cached_property
    def _pieces(self) -> list[_Piece]:
        def scattered(chance: Random) -> Iterator[_Piece]:
            for number in range(self.count):
                fall = self.fall * chance.uniform(0.75, 1)
                start = chance.random() ** 1.5 * (1 - fall)  # thickest at first
                yield _Piece(number % len(_PAPERS), chance.random(), start, fall, chance.random())

        return list(scattered(Random(self.count)))
