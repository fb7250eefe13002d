"""The table's plates, bubbles, labels and banner."""

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar

from game.rules.setup import Chips
from game.ui import theme
from game.ui.art.effects import Emphasis
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.props import CARD_SHAPE
from game.ui.table.layout import PLATE, WIDE_PLATE, Tail
from game.ui.table.looks import Sign
from game.ui.table.words import money
from game.ui.text import Face
from game.ui.theme import Colour, Tone

_SMOKE = theme.faded(theme.INK, 0.72)
_GOLD = Tone.BRASS.value.top, Tone.BRASS.value.bottom


class Ink(Enum):
    """The ground and the text of a bubble or a label."""

    PLAIN = theme.CREAM, theme.INK
    QUIET = theme.TRACK, theme.MUTED
    HOT = theme.RED, theme.CREAM
    BRASS = theme.BRASS, theme.INK
    GREEN = (24, 112, 66), theme.CREAM
    DARK = theme.faded(theme.INK, 0.92), theme.CREAM
    SMOKE = _SMOKE, theme.CREAM


@dataclass(frozen=True, slots=True)
class Plate(Sign):
    """A name plate. The stack is a piece of its own, since it counts."""

    name: str
    emphasis: Emphasis
    wide: bool
    note: str = ""  # on a wide plate, the second line
    badge: str = ""  # and at its end, a shown hand's short name

    margin: ClassVar[float] = 16

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return WIDE_PLATE if self.wide else PLATE

    def draw(self, canvas: Canvas, box: Box) -> None:
        lit, dim = self.emphasis is Emphasis.LIT, self.emphasis is Emphasis.DIM
        if lit:
            canvas.glow(box, radius=9, blur=self.margin, opacity=0.9)
            canvas.plate(box, _GOLD, 9)
        else:
            canvas.shadow(box, 9, blur=8)
            canvas.plate(box, theme.PANEL, 9, border=theme.TRACK if dim else theme.BRASS)
        colour = theme.INK if lit else theme.mix(theme.FAINT, theme.MUTED, 0.5) if dim else None
        top, bottom = box.inset(7, 3).rows(None, None)
        if self.wide:
            name = top.columns(36, None, 74)[1]
            canvas.text(self.name, name, 17, colour or theme.CREAM, Face.BOLD)
            _, note, badge = bottom.columns(36, None, 30 if self.badge else 0)
            canvas.text(self.note, note, 15, colour or theme.CREAM)
            if self.badge:
                canvas.plate(badge.inset(0, 2).move(2, -1), colour or theme.CREAM, 10)
                ink = theme.BRASS if lit else theme.INK
                canvas.text(self.badge, badge.move(2, -1), 13, ink, Face.BOLD, "centre")
        else:
            canvas.text(self.name, top, 16, colour or theme.CREAM, Face.BOLD, "centre")


@dataclass(frozen=True, slots=True)
class StackFigure(Sign):
    amount: Chips
    emphasis: Emphasis
    wide: bool
    note: str = ""

    margin: ClassVar[float] = 0

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 70 if self.wide else PLATE[0] - 8, 22

    def draw(self, canvas: Canvas, box: Box) -> None:
        colour: Colour = theme.BAD if self.amount < 0 else theme.BRASS
        face, size = Face.BOLD, 17
        if self.emphasis is Emphasis.LIT:
            colour = theme.INK
        elif self.emphasis is Emphasis.DIM:
            colour, face, size = theme.mix(theme.FAINT, theme.MUTED, 0.5), Face.TEXT, 14
        canvas.text(self.words[0], box, size, colour, face, "right" if self.wide else "centre")

    @property
    def words(self) -> list[str]:
        if self.note and not self.amount:
            return [self.note]
        if self.wide and 10**7 <= self.amount < 10**12:
            return [f"${self.amount / 10**6:,.1f}M"]
        fits = self.note and abs(self.amount) < 10_000
        return [f"{money(self.amount)} · {self.note}" if fits else money(self.amount)]


@dataclass(frozen=True, slots=True)
class Label(Sign):
    """A pill, with a badge before the text if it has one."""

    text: str
    ink: Ink = Ink.SMOKE
    badge: str = ""
    text_size: float = 15

    margin: ClassVar[float] = 1

    def size(self, canvas: Canvas) -> tuple[float, float]:
        width = canvas.text_width(self.text, self.text_size, Face.BOLD) + 20
        return min(176, width + self._badge_width(canvas)), self.text_size + 9

    def draw(self, canvas: Canvas, box: Box) -> None:
        ground, colour = self.ink.value
        canvas.plate(box, ground, box.h, border=theme.DULL_BRASS if self.ink is Ink.DARK else None)
        badge, rest = box.columns(self._badge_width(canvas), None)
        if self.badge:
            badge = badge.inset(0, 2).move(2, 0)
            canvas.plate(badge, colour, box.h)
            canvas.text(self.badge, badge, 13, theme.faded(ground, 1), Face.BOLD, "centre")
        canvas.text(self.text, rest.inset(6, 0), self.text_size, colour, Face.BOLD, "centre")

    def _badge_width(self, canvas: Canvas) -> float:
        return canvas.text_width(self.badge, 13, Face.BOLD) + 12 if self.badge else 0


@dataclass(frozen=True, slots=True)
class Bubble(Sign):
    """What a player has just done. The tip of its tail is its centre, so it pops from there."""

    text: str
    ink: Ink
    tail: Tail

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return canvas.text_width(self.text, 16, Face.BOLD) + 20, 30

    def _body(self, canvas: Canvas) -> Box:
        width, height = self.body_size(canvas)
        across, down = self.tail.value
        return Box.around((-across * (width / 2 + 7), -down * (height / 2 + 7)), width, height)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        body = self._body(canvas)
        return body.w + 2 * abs(body.centerx), body.h + 2 * abs(body.centery)

    def draw(self, canvas: Canvas, box: Box) -> None:
        ground, colour = self.ink.value
        body, (x, y), (across, down) = (
            self._body(canvas).move(box.center),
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
        canvas.text(self.text, body, 16, colour, Face.BOLD, "centre")


@dataclass(frozen=True, slots=True)
class PotSign(Sign):
    total: str
    detail: str

    def size(self, canvas: Canvas) -> tuple[float, float]:
        widest = max(
            canvas.text_width(self.total, 24, Face.HEADING), canvas.text_width(self.detail, 14)
        )
        return min(max(170, widest + 28), 280), 50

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
            self.street.upper(), box, 13, theme.CREAM, Face.BOLD, "centre", opacity=0.6, spacing=1.2
        )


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

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 172, 72 if self.detail else 54

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box, 10, blur=6)
        canvas.plate(box, theme.PANEL, 10, border=theme.BRASS)
        caption, name, detail = box.inset(8, 5).rows(18, 26, None)
        canvas.caption(self.caption, caption, align="centre")
        canvas.heading(self.name, name, 20, align="centre")
        if self.detail:
            canvas.text(self.detail, detail, 14, theme.MUTED, align="centre")


@dataclass(frozen=True, slots=True)
class Banner(Sign):
    """Who won, with what, and why."""

    headline: str
    title: str
    detail: str

    margin: ClassVar[float] = 22

    def size(self, canvas: Canvas) -> tuple[float, float]:
        widths = (
            canvas.text_width(self.title, 34, Face.LOGO) + 56,
            canvas.text_width(self.detail, 15) + 40,
            canvas.text_width(self.headline.upper(), 16, Face.HEADING) + 70,
        )
        return min(max(300, *widths), 500), 98 if self.detail else 82

    def draw(self, canvas: Canvas, box: Box) -> None:
        body = box.rows(13, None)[1]
        canvas.panel(body, theme.BRASS)
        canvas.plate(body.inset(5), None, 10, border=theme.DULL_BRASS)
        width = min(canvas.text_width(self.headline.upper(), 16, Face.HEADING) + 36, box.w - 30)
        tab = Box.around(body.midtop, width, 26)
        canvas.plate(tab, _GOLD, 13)
        canvas.heading(self.headline.upper(), tab.inset(12, 0), 16, theme.INK, "centre")
        _, title, detail = body.inset(18, 8).rows(7, 42, None)
        canvas.text(self.title, title.move(0, 2), 34, theme.BLACK, Face.LOGO, "centre")
        canvas.text(self.title, title, 34, _GOLD[0], Face.LOGO, "centre")
        if self.detail:
            canvas.text(self.detail, detail, 15, align="centre")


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
        canvas.polygon([p for pair in zip(tips, nooks, strict=True) for p in pair], _GOLD[0])
