"""What a run shows round the table: the score, lives, combo and clock, and the cards between."""

import math
from dataclasses import dataclass
from functools import partial

from game.room.cast import YOUR_PORTRAIT, Regular
from game.study.arcade.run import ArcadeRun
from game.ui.art import emblems, expressions, showbiz
from game.ui.art.effects import Emphasis
from game.ui.art.portraits import portrait
from game.ui.art.showbiz import gild
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.motion import ease_out, overshoot, progress
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.scenes.trainer.scoreboard import draw_sparks
from game.ui.table.moments.signs import TitleCard
from game.ui.widgets.counter import CountingFigure
from game.ui.widgets.labels import Caption
from game.ui.widgets.panels import Plate
from game.ui.widgets.pictures import Drawing, Icon, VerdictSign

HURRY_SECONDS = 3  # the clock turns red and ticks
FLOURISH_SECONDS = 1.0
FLOURISH_SIZE = 220, 96

_SMOKE = theme.faded(theme.INK, 0.9)
_CRIMSON = (140, 26, 40), (48, 10, 26)
_HEART, _LIVES_WIDTH, _PERK = 30, 100, 26
_HEATS = (theme.CREAM, theme.PALE_GOLD, (255, 176, 72), (255, 128, 72), (255, 104, 150))


def gauges(run: ArcadeRun, since_miss: float, *, is_narrow: bool) -> Node:
    """In the top corners: the score and the lives at the left, the combo and perks at the right."""
    plate = partial(Plate, fill=_SMOKE, border=theme.BRASS, radius=16, pad=(Gap.M, 6), height=64)
    score = Column(
        Caption("Score"),
        CountingFigure("score", run.score, size=30, colour=theme.PALE_GOLD, grow=1),
        gap=0,
        width=132,
    )
    hearts = Drawing(partial(_draw_lives, run, since_miss), width=_LIVES_WIDTH)
    perks = [
        Icon(partial(emblems.perk_sign, perk.icon), _PERK) for perk in run.perks if not is_narrow
    ]
    combo = Row(*perks, Drawing(partial(_draw_combo, run), id="combo", width=196), gap=2)
    return Stack(
        Anchor(plate(Row(score, hearts, gap=Gap.XS)), "start", "start"),
        Anchor(plate(combo), "end", "start"),
        pad=(Gap.M, Gap.XS),
    )


def _draw_lives(run: ArcadeRun, since_miss: float, canvas: Canvas, box: Box) -> None:
    size = canvas.px(min(_HEART, box.w / run.most_lives))
    lost = progress(since_miss, 0, FLOURISH_SECONDS)
    for number, cell in enumerate(box.grid(run.most_lives)):
        canvas.blit(emblems.heart(size, number < run.lives), cell.center)
        if number == run.lives and lost < 1:
            fall = 0 if canvas.display.reduce_motion else 110 * lost * lost - 40 * lost
            canvas.blit(emblems.heart(size), cell.move(0, fall).center, 2 * (1 - lost))


def _draw_combo(run: ArcadeRun, canvas: Canvas, box: Box) -> None:
    heat = _HEATS[min(run.multiplier, len(_HEATS)) - 1]
    words, times = box.inset(Gap.XS, 0).columns(None, 66, gap=Gap.XS)
    caption, pips = words.rows(26, 14, gap=6)
    canvas.caption(f"Combo {run.combo}", caption)
    is_top = run.multiplier == run.top_multiplier
    for number, pip in enumerate(pips.grid(run.combo_step, gap=3)):
        is_lit = is_top or number < run.combo % run.combo_step
        canvas.plate(pip, heat if is_lit else theme.TRACK, 5)
    if run.multiplier > 1:
        canvas.glow(times.inset(12), heat, radius=20, blur=16, opacity=0.1 * min(run.multiplier, 6))
    gild(canvas, f"×{run.multiplier}", times, 42, metal=(theme.WHITE, heat))


def round_marks(run: ArcadeRun) -> Node:
    """One for each hand of the round, and a larger one for the boss's."""

    def draw(canvas: Canvas, box: Box) -> None:
        replies = run.this_round
        for number, cell in enumerate(box.grid(run.round.hands + 1)):
            mark = cell.centred(*[20 if number == run.round.hands else 14] * 2)
            if number >= len(replies):
                fill = theme.GOLD if number == run.hand_number else theme.TRACK
                canvas.plate(mark, fill, 10, border=theme.RED if mark.w > 14 else None)
            elif replies[number].is_missed:
                canvas.plate(mark, Tone.RED.value.fill, 10)
                VerdictSign.CROSS.draw(canvas, mark, theme.WHITE)
            else:
                canvas.plate(mark, Tone.GREEN.value.fill, 10)
                VerdictSign.TICK.draw(canvas, mark, theme.WHITE)

    return Drawing(draw, width=19 * (run.round.hands + 1))


def _clock_colour(run: ArcadeRun) -> Tone:
    return Tone.RED if run.seconds_left < HURRY_SECONDS else Tone.BRASS


def draw_clock(run: ArcadeRun, canvas: Canvas, box: Box) -> None:
    finish, left = _clock_colour(run).value, run.seconds_left
    canvas.plate(box, finish.fill, 12)
    figure, unit = box.inset(2, Gap.XS).rows(None, 20)
    canvas.heading(str(math.ceil(left or run.time_bank)), figure, 42, finish.text, "centre")
    words = "bank" if not left else f"+{math.ceil(run.time_bank)}" if run.time_bank else "seconds"
    canvas.text(words, unit, TextSize.CAPTION, finish.detail, Face.BOLD, "centre")


def draw_fuse(run: ArcadeRun, canvas: Canvas, track: Box) -> None:
    """The clock again, where the corner of an eye can follow it."""
    share, finish = run.seconds_left / run.clock, _clock_colour(run).value
    canvas.meter(track, share, finish.fill, 4)
    spark = Box.around((track.x + share * track.w, track.centery), 12, 12)
    canvas.glow(spark, finish.top, 6, blur=10, opacity=1)
    canvas.plate(spark, theme.CREAM, 6)


@dataclass(frozen=True, slots=True)
class Flourish:
    """The words that leap off the table at an answer."""

    words: str
    detail: str
    began: float
    is_good: bool = True
    sparkles: bool = False

    def draw(self, canvas: Canvas, at: Point, now: float) -> None:
        share, still = progress(now, self.began, FLOURISH_SECONDS), canvas.display.reduce_motion
        if share >= 1:
            return
        if self.sparkles and not still:
            draw_sparks(canvas, at, share, reach=230)
        rise = 0 if still else 26 * (1 - overshoot(min(1, 4 * share)))
        box, edge = Box.around((at[0], at[1] + rise), *FLOURISH_SIZE), theme.BRASS
        fill, metal = theme.PANEL, showbiz.GILT
        if not self.is_good:
            fill, metal, edge = _CRIMSON, showbiz.ROSE, theme.RED
        canvas.glow(box, edge, 18, blur=24, opacity=1 - share / 2)
        canvas.plate(box, fill, 18, border=edge, border_width=3)
        words, detail = box.inset(Gap.S, 6).rows(None, 24)
        gild(canvas, self.words, words, 52, Face.LOGO, metal)
        canvas.heading(self.detail, detail, TextSize.BODY, align="centre")


def _slide(canvas: Canvas, elapsed: float) -> float:
    """How far a card still has to come, from 1 to 0."""
    return 0 if canvas.display.reduce_motion else 1 - ease_out(progress(elapsed, 0, 0.35))


def draw_round_card(run: ArcadeRun, elapsed: float, canvas: Canvas, box: Box) -> None:
    caption = f"Round {run.round_number + 1} of {len(run.rules.rounds)}"
    card = TitleCard(caption, run.round.name, run.round.about)
    card.draw(canvas, box.centred(600, 176).move(-box.w * _slide(canvas, elapsed), 0))


def draw_boss_card(boss: Regular, line: str, elapsed: float, canvas: Canvas, box: Box) -> None:
    slide, band = _slide(canvas, elapsed), box.centred(box.w, 290)
    canvas.plate(box, theme.faded(theme.INK, 0.6), 0)
    canvas.plate(band, _CRIMSON, 0)
    for edge in band.rows(4, None, 4)[::2]:
        canvas.plate(edge, theme.GOLD, 0)
    reach = min(390, box.w / 2 - 110) + 420 * slide
    for side, face in (-1, YOUR_PORTRAIT), (1, boss.face):
        picture = portrait(
            face, canvas.px(min(230, box.w / 4.4)), Emphasis.LIT, expressions.CONFIDENT
        )
        canvas.blit(picture, (band.centerx + side * reach, band.centery))
    caption, name, words = band.centred(min(500, box.w - 440), 230).rows(34, 120, None)
    canvas.heading("BOSS HAND", caption, 22, theme.CREAM, "centre")
    gild(canvas, boss.name, name, 92, Face.LOGO)
    canvas.paragraph(line and f"“{line}”", words, 21, theme.CREAM, Face.BOLD, "centre")
