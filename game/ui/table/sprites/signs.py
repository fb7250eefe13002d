"""The signs on the table: labels, bubbles, name plates and the banner for a win."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

import pygame

from game.rules.setup import Chips
from game.ui.art.effects import Emphasis
from game.ui.art.props import CARD_SHAPE
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face, face_for, width_of
from game.ui.drawing.theme import Colour, TextSize
from game.ui.drawing.typesetter import Align
from game.ui.table.layout import PLATE, WIDE_PLATE, WIDEST_PLATE, Tail
from game.ui.table.sprites.looks import Sign
from game.ui.table.words import money, short_money
from game.wording import DOLLARS, Currency

_SMOKE = theme.faded(theme.INK, 0.72)
_BETWEEN_SEATS = 94  # the room for a bubble beside a face

_DRAINED = theme.mix(theme.FAINT, theme.MUTED, 0.5)


class Ink(Enum):
    """The ground and the text of a bubble or a label."""

    PLAIN = theme.CREAM, theme.INK
    QUIET = theme.TRACK, theme.MUTED
    HOT = theme.RED, theme.CREAM
    BRASS = theme.BRASS, theme.INK
    GREEN = theme.GOOD, theme.INK
    DARK = theme.faded(theme.INK, 0.92), theme.CREAM
    SMOKE = _SMOKE, theme.CREAM


@dataclass(frozen=True, slots=True)
class Pill(Sign):
    """A pill, with a badge before the text if it has one."""

    text: str
    ink: Ink = Ink.SMOKE
    badge: str = ""
    text_size: float = TextSize.SMALL

    margin: ClassVar[float] = 1

    def size(self, canvas: Canvas) -> tuple[float, float]:
        width = canvas.type.width(self.text, self.text_size, Face.BOLD) + 20
        return min(176, width + self._badge_width(canvas)), self.text_size + 9

    def draw(self, canvas: Canvas, box: Box) -> None:
        ground, colour = self.ink.value
        canvas.plate(box, ground, box.h, border=theme.DULL_BRASS if self.ink is Ink.DARK else None)
        badge, rest = box.columns(self._badge_width(canvas), None)
        if self.badge:
            badge = badge.inset(0, 2).move(2, 0)
            canvas.plate(badge, colour, box.h)
            canvas.text(
                self.badge, badge, TextSize.CAPTION, theme.faded(ground, 1), Face.BOLD, "centre"
            )
        canvas.text(self.text, rest.inset(6, 0), self.text_size, colour, Face.BOLD, "centre")

    def _badge_width(self, canvas: Canvas) -> float:
        return canvas.type.width(self.badge, TextSize.CAPTION, Face.BOLD) + 12 if self.badge else 0


@dataclass(frozen=True, slots=True)
class Bubble(Sign):
    """What a player has just done. The tip of its tail is its centre, so it pops from there."""

    text: str
    ink: Ink
    tail: Tail
    lean: float = 0  # from -1 to 1: how far the body lies to one side of the tail

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width = canvas.type.width(self.text, 16, Face.BOLD) + 20
        return width if self.tail in (Tail.UP, Tail.DOWN) else min(width, _BETWEEN_SEATS), 30

    def bounds(self, canvas: Canvas) -> Box:
        width, height = self.body_size(canvas)
        across, down = self.tail.value
        body = Box.around((-across * (width / 2 + 7), -down * (height / 2 + 7)), width, height)
        slack = (0, height / 2 - 15) if across else (width / 2 - 17, 0)
        return body.move(self.lean * slack[0], self.lean * slack[1])

    def size(self, canvas: Canvas) -> tuple[float, float]:
        body = self.bounds(canvas)
        return body.w + 2 * abs(body.centerx), body.h + 2 * abs(body.centery)

    def draw(self, canvas: Canvas, box: Box) -> None:
        ground, colour = self.ink.value
        body, (x, y), (across, down) = (
            self.bounds(canvas).move(box.center),
            box.center,
            self.tail.value,
        )
        canvas.shadow(body, 9, blur=6)
        base = x - 8 * across, y - 8 * down
        ends = [(base[0] + side * down, base[1] + side * across) for side in (-7, 7)]
        canvas.polygon([(x, y), *ends], ground)
        canvas.plate(body, ground, 9)
        self.write(canvas, body, colour)

    def write(self, canvas: Canvas, body: Box, colour: Colour) -> None:
        canvas.text(self.text, body.inset(7, 0), 16, colour, Face.BOLD, "centre")


@dataclass(frozen=True, slots=True)
class PotSign(Sign):
    total: str
    detail: str

    counts: ClassVar[bool] = True

    @property
    def width(self) -> float:
        """The same at any text size, so that the chips beside it can keep clear."""
        return min(max(170, 14 * len(self.total) + 28, 7.2 * len(self.detail) + 28), 280)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, 50

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, _SMOKE, 12)
        top, bottom = box.inset(8, 4).rows(None, 16 if self.detail else 0)
        canvas.heading(self.total, top, 24, theme.BRASS, "centre")
        if self.detail:
            canvas.text(self.detail, bottom, 14, align="centre")


@dataclass(frozen=True, slots=True)
class Slot(Sign):
    """Where a board card will lie."""

    street: str
    width: float

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, None, 7, border=theme.faded(theme.CREAM, 0.3))
        canvas.text(
            self.street.upper(),
            box,
            TextSize.CAPTION,
            theme.CREAM,
            Face.BOLD,
            "centre",
            opacity=0.6,
            spacing=1.2,
        )


@dataclass(frozen=True, slots=True)
class EmptyChair(Sign):
    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 62, 62

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box, box.h, blur=5)
        canvas.plate(box, theme.PANEL, box.h, border=theme.TRACK)
        canvas.text("Empty", box.inset(9, 0), TextSize.CAPTION, theme.FAINT, Face.BOLD, "centre")


@dataclass(frozen=True, slots=True)
class Logo(Sign):
    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 170, 34

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.text("Brass Button", box, 30, theme.CREAM, Face.LOGO, "centre", opacity=0.18)


@dataclass(frozen=True, slots=True)
class HandName(Sign):
    caption: str
    name: str
    detail: str
    draws: str

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 172, 54 + 18 * (bool(self.detail) + bool(self.draws))

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box, 10, blur=6)
        canvas.plate(box, theme.PANEL, 10, border=theme.BRASS)
        caption, name, detail, draws = box.inset(8, 5).rows(18, 26, 18 * bool(self.detail), None)
        canvas.caption(self.caption, caption, align="centre")
        canvas.heading(self.name, name, 20, align="centre")
        if self.detail:
            canvas.text(self.detail, detail, 14, theme.MUTED, align="centre")
        if self.draws:
            canvas.text(self.draws, draws, 14, theme.BRASS, align="centre")


def write_name(
    canvas: Canvas, name: str, box: Box, size: float, colour: Colour, align: Align = "left"
) -> None:
    """A name is never cut: where the smallest type is still too wide, its letters are narrowed."""
    if width_of(name, Face.BOLD, canvas.px(TextSize.CAPTION)) <= canvas.px(box.w):
        canvas.text(name, box, size, colour, Face.BOLD, align)
        return
    fine = 2 * canvas.scale  # so that thin strokes outlast the narrowing
    width = width_of(name, Face.BOLD, round(fine * TextSize.CAPTION)) / fine + 1
    line = Canvas.sheet((width, box.h), fine, canvas.display)
    line.text(name, line.area, TextSize.CAPTION, colour, Face.BOLD)
    canvas.blit(pygame.transform.smoothscale(line.surface, canvas.pixels(box).size), box.center)
    canvas.texts += line.texts


@dataclass(frozen=True, slots=True)
class NamePlate(Sign):
    """A name plate. The stack is a sprite of its own, since it counts."""

    name: str
    emphasis: Emphasis
    wide: bool
    note: str = ""  # on a wide plate, the second line
    badge: str = ""  # and at its end, a shown hand's short name

    margin: ClassVar[float] = 16

    def size(self, canvas: Canvas) -> tuple[float, float]:
        if self.wide:
            return WIDE_PLATE
        needed = canvas.type.width(self.name, 14, Face.BOLD) + 16
        return min(max(PLATE[0], needed), WIDEST_PLATE), PLATE[1]

    def draw(self, canvas: Canvas, box: Box) -> None:
        lit, dim = self.emphasis is Emphasis.LIT, self.emphasis is Emphasis.DIM
        if lit:
            canvas.glow(box, radius=9, blur=self.margin, opacity=0.9)
            canvas.plate(box, theme.GOLD, 9)
        else:
            canvas.shadow(box, 9, blur=8)
            canvas.plate(box, theme.PANEL, 9, border=theme.TRACK if dim else theme.BRASS)
        colour = theme.INK if lit else _DRAINED if dim else None
        top, bottom = box.inset(7, 3).rows(None, None)
        if self.wide:
            name = top.columns(36, None, 79)[1]
            write_name(canvas, self.name, name, TextSize.BODY, colour or theme.CREAM)
            width = (
                max(30, canvas.type.width(self.badge, TextSize.CAPTION, Face.BOLD) + 8)
                if self.badge
                else 0
            )
            _, note, badge = bottom.columns(36, None, width)
            canvas.text(
                self.note, note.move_to(w=note.w - 3), TextSize.SMALL, colour or theme.CREAM
            )
            if self.badge:
                canvas.plate(badge.inset(0, 2).move(2, -1), colour or theme.CREAM, 10)
                ink = theme.BRASS if lit else theme.INK
                canvas.text(
                    self.badge, badge.move(2, -1), TextSize.CAPTION, ink, Face.BOLD, "centre"
                )
        else:
            write_name(canvas, self.name, top, 16, colour or theme.CREAM, "centre")


@dataclass(frozen=True, slots=True)
class StackFigure(Sign):
    amount: Chips
    emphasis: Emphasis
    wide: bool
    note: str = ""
    currency: Currency = DOLLARS

    margin: ClassVar[float] = 0
    counts: ClassVar[bool] = True

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 70 if self.wide else PLATE[0] - 8, 22

    def draw(self, canvas: Canvas, box: Box) -> None:
        colour: Colour = theme.BAD if self.amount < 0 else theme.BRASS
        face, size = Face.BOLD, TextSize.BODY
        if self.emphasis is Emphasis.LIT:
            colour = theme.INK
        elif self.emphasis is Emphasis.DIM:
            colour, face, size = _DRAINED, Face.TEXT, TextSize.SMALL
        canvas.text(self.words[0], box, size, colour, face, "right" if self.wide else "centre")

    @property
    def words(self) -> list[str]:
        if self.note and not self.amount:
            return [self.note]
        if self.wide and self.amount >= 10**7:
            return [short_money(self.amount, self.currency)]
        figure, fits = money(self.amount, self.currency), self.note and abs(self.amount) < 10_000
        return [f"{figure} · {self.note}" if fits else figure]


@dataclass(frozen=True, slots=True)
class Banner(Sign):
    """Who won, with what, and why."""

    headline: str
    title: str
    detail: str

    margin: ClassVar[float] = 22

    def size(self, canvas: Canvas) -> tuple[float, float]:
        widths = (
            canvas.type.width(self.title, 34, Face.LOGO) + 56,
            canvas.type.width(self.detail, TextSize.SMALL) + 40,
            canvas.type.width(self.headline.upper(), 16, Face.HEADING) + 70,
        )
        return min(max(300, *widths), 500), 98 if self.detail else 82

    def draw(self, canvas: Canvas, box: Box) -> None:
        body = box.rows(13, None)[1]
        canvas.panel(body, theme.BRASS)
        canvas.plate(body.inset(5), None, 10, border=theme.DULL_BRASS)
        width = min(canvas.type.width(self.headline.upper(), 16, Face.HEADING) + 36, box.w - 30)
        tab = Box.around(body.midtop, width, 26)
        canvas.plate(tab, theme.GOLD, 13)
        words, capitals = tab.inset(12, 0), self.headline.upper()
        fit = width_of(capitals, face_for(capitals, Face.HEADING), canvas.px(TextSize.CAPTION))
        if fit <= canvas.px(words.w):
            canvas.heading(capitals, words, 16, theme.INK, "centre")
        else:
            write_name(canvas, self.headline, words, 16, theme.INK, "centre")
        _, title, detail = body.inset(18, 8).rows(7, 42, None)
        canvas.lettering(self.title, title, 34, theme.PALE_GOLD)
        if self.detail:
            canvas.text(self.detail, detail, TextSize.SMALL, align="centre")


@dataclass(frozen=True, slots=True)
class Spark(Sign):
    """One fleck of a flourish."""

    diameter: float

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.diameter, self.diameter

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.glow(box.inset(self.diameter / 4), radius=self.diameter, blur=self.margin)
        pinched = box.inset(self.diameter * 0.38)
        tips = box.midtop, box.midright, box.midbottom, box.midleft
        nooks = pinched.topright, pinched.bottomright, pinched.bottomleft, pinched.topleft
        canvas.polygon([p for pair in zip(tips, nooks, strict=True) for p in pair], theme.PALE_GOLD)
