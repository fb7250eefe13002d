"""The word that leaps off the felt at a right answer."""

from dataclasses import dataclass

import pygame

from game.study.drills.drill import STREAK_A_STEP, Drill, Mode
from game.ui.art import cards
from game.ui.drawing import theme
from game.ui.drawing.box import Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, progress
from game.ui.drawing.text import Face

SECONDS = 0.8
_SPARKS = 14


@dataclass(frozen=True, slots=True)
class Cheer:
    text: str
    began: float
    sparkles: bool = False

    @classmethod
    def for_last_reply(cls, drill: Drill, now: float) -> "Cheer | None":
        reply = drill.replies[-1]
        if not reply.is_right:
            return None
        if drill.streak % STREAK_A_STEP == 0:
            return cls(f"{drill.streak} in a row!", now, sparkles=True)
        scores = drill.mode is Mode.SPRINT and reply.points
        return cls(f"+{reply.points}" if scores else "Right!", now)

    def is_over(self, now: float) -> bool:
        return now >= self.began + SECONDS

    def draw(self, canvas: Canvas, at: Point, now: float, *, still: bool) -> None:
        share = progress(now, self.began, SECONDS)
        if self.sparkles and not still:
            draw_sparks(canvas, at, share, reach=210)
        y = at[1] - (0 if still else 14 * ease_out(share))
        for colour, drop in ((theme.INK, 2), (theme.PALE_GOLD, 0)):
            opacity = 3 * (1 - share)
            canvas.text(
                self.text, (at[0], y + drop), 38, colour, Face.LOGO, "centre", opacity=opacity
            )


def draw_sparks(canvas: Canvas, centre: Point, share: float, reach: float) -> None:
    """Golden suits that fly outward and fade, as `share` goes from 0 to 1."""
    for number in range(_SPARKS):
        way = pygame.Vector2(reach * (0.7 + number % 3 / 6), 0).rotate(360 * number / _SPARKS)
        at = centre[0] + way.x * ease_out(share), centre[1] + way.y * ease_out(share) / 2
        sprite = cards.suit(number % 4, canvas.px(14 + 4 * (number % 3)), theme.PALE_GOLD[:3])
        canvas.blit(sprite, at, opacity=2 * (1 - share))
