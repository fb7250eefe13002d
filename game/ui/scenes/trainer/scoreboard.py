"""How a drill is going: the running score, the row of marks, and the cheer at a right answer."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.study.drills.drill import STREAK_A_STEP, TOP_MULTIPLIER, Drill, DrillPhase, Mode
from game.ui.art import cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, progress
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Column, Grid, Node
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.panels import tile
from game.ui.widgets.pictures import Drawing, VerdictSign
from game.wording import percent_of

_CHEER_SECONDS = 0.8
_SPARKS = 14
_MARK = 24


def scoreboard(drill: Drill) -> Node:
    right, answers = drill.right_count, len(drill.replies)
    colour = theme.GOOD if answers and right >= 0.8 * answers else theme.CREAM
    score = tile("Score", percent_of(right, answers), f"{right} of {answers} right", colour)
    colour = theme.BRASS if drill.streak >= STREAK_A_STEP else theme.CREAM
    run = CountingFigure("streak", drill.streak, colour=colour, seconds=0)
    streak = tile("Streak", run, f"best so far {drill.best_streak}")
    if drill.mode is Mode.SPRINT:
        place = tile("Points", CountingFigure("points", drill.points, colour=theme.BRASS))
    elif drill.in_review:
        place = tile("Review", str(len(drill.to_review) + _is_waiting(drill)), "to put right")
    else:
        place = tile("Hand", str(answers + _is_waiting(drill)), f"of {drill.length}")
    marks = _draw_multipliers if drill.mode is Mode.SPRINT else _draw_marks
    return Column(
        Grid(score, streak, place, across=3), Drawing(partial(marks, drill), height=_MARK)
    )


def _is_waiting(drill: Drill) -> bool:
    return drill.phase in (DrillPhase.ARRIVING, DrillPhase.ASKING)


def _draw_marks(drill: Drill, canvas: Canvas, box: Box) -> None:
    replies = drill.first_pass
    row = box.centred(min(box.w, (_MARK + Gap.L) * drill.length), box.h)
    for place, cell in enumerate(row.grid(drill.length, gap=3)):
        cell = cell.centred(*[min(cell.size)] * 2)
        if place < len(replies):
            right = replies[place].is_right
            canvas.plate(cell, (Tone.GREEN if right else Tone.RED).value.fill, 6)
            (VerdictSign.TICK if right else VerdictSign.CROSS).draw(canvas, cell, theme.WHITE)
        elif place == len(replies) and _is_waiting(drill):
            canvas.glow(cell, radius=6, blur=8)
            canvas.plate(cell, theme.GOLD, 6)
            canvas.plate(cell.centred(7, 7), theme.INK, 4)
        else:
            canvas.plate(cell, theme.WELL, 6, border=theme.DULL_BRASS)


def _draw_multipliers(drill: Drill, canvas: Canvas, box: Box) -> None:
    multiplier = drill.multiplier
    for step, cell in enumerate(box.grid(TOP_MULTIPLIER, gap=Gap.S), start=1):
        finish = (Tone.BRASS if step <= multiplier else Tone.DISABLED).value
        if step == multiplier:
            canvas.glow(cell, radius=12, blur=10)
        canvas.plate(cell, finish.fill, 12)
        canvas.heading(f"×{step}", cell, TextSize.SMALL, finish.text, "centre")


@dataclass(frozen=True, slots=True)
class Cheer:
    """The word that leaps off the felt."""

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
        return now >= self.began + _CHEER_SECONDS

    def draw(self, canvas: Canvas, at: Point, now: float, *, still: bool) -> None:
        share = progress(now, self.began, _CHEER_SECONDS)
        if self.sparkles and not still:
            draw_sparks(canvas, at, share, reach=210)
        y = at[1] - (0 if still else 14 * ease_out(share))
        canvas.lettering(self.text, (at[0], y), TextSize.DISPLAY, theme.PALE_GOLD, 3 * (1 - share))


def draw_sparks(canvas: Canvas, centre: Point, share: float, reach: float) -> None:
    """Golden suits that fly outward and fade, as `share` goes from 0 to 1."""
    for number in range(_SPARKS):
        way = pygame.Vector2(reach * (0.7 + number % 3 / 6), 0).rotate(360 * number / _SPARKS)
        at = centre[0] + way.x * ease_out(share), centre[1] + way.y * ease_out(share) / 2
        sprite = cards.suit(number % 4, canvas.px(14 + 4 * (number % 3)), theme.PALE_GOLD[:3])
        canvas.blit(sprite, at, opacity=2 * (1 - share))
