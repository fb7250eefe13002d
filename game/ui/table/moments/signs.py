"""The signs of the big moments."""

import threading
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import pygame
from cachetools import LRUCache, cached

from game.cards.card import Cards
from game.room.venues import Venue
from game.rules.setup import Chips
from game.ui.actions import Action
from game.ui.art import chips, furniture, showbiz, tokens
from game.ui.art.effects import Emphasis, shadowed
from game.ui.art.expressions import Expression
from game.ui.art.portraits import portrait
from game.ui.art.props import CARD_SHAPE, draw_card
from game.ui.art.showbiz import Spotlight, gild
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import blank, remembered
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize, Tone
from game.ui.table.sprites.looks import Look, Sign
from game.ui.table.sprites.signs import write_name
from game.ui.table.words import percent
from game.ui.widgets.buttons import label_and_key
from game.ui.widgets.widget import draw_key_cap

_LIGHTS = (
    Spotlight(0.14, 0.2, 0.2, (74, 52, 14)),
    Spotlight(0.86, 0.2, 0.2, (84, 12, 26)),
    Spotlight(0.5, 0.1, 0.15, (70, 50, 26), has_rays=True),
)
_SET_WIDTH = 960  # pixels
_STAMP_ANGLE = 10


@dataclass(frozen=True, slots=True)
class StageSet(Look):
    """The room with its lights down, and the edge of the table from close by."""

    venue: Venue
    felt: str
    horizon: float

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return canvas.area.size

    def image(self, canvas: Canvas) -> pygame.Surface:
        felt = self.felt if canvas.display.felt == "table" else canvas.display.felt
        return _stage_set(self.venue, felt, canvas.size, canvas.px(self.horizon), canvas.scale)

    @staticmethod
    def strike() -> None:
        """Give its memory back."""
        _stage_set.cache_clear()


@cached(LRUCache(maxsize=1), condition=threading.Condition())  # too large for the sprites' budget
def _stage_set(
    venue: Venue, felt: str, size: tuple[int, int], horizon: int, scale: float
) -> pygame.Surface:
    """It is out of focus, so it is drawn small and stretched, which saves time and memory."""
    shrunk = min(1, _SET_WIDTH / max(size))
    width, height = round(size[0] * shrunk), round(size[1] * shrunk)
    picture = blank((width, height))  # a surface with no alpha draws slowly once it has been faded
    showbiz.draw_dimmed_room(picture, venue, _LIGHTS)
    unit, top = scale * shrunk, horizon * shrunk
    table = pygame.Rect(-300 * unit, top, width + 600 * unit, height - top + 600 * unit)
    furniture.draw_table(picture, table, 480 * unit, felt, 26 * unit)
    showbiz.darken_the_edges(picture.subsurface(table.clip(picture.get_rect())))
    picture = pygame.transform.smoothscale(picture, size)
    picture.fill(theme.BLACK, special_flags=pygame.BLEND_RGBA_MAX)  # stretching thins its alpha
    return picture


@dataclass(frozen=True, slots=True)
class Headline(Sign):
    text: str
    height: float
    width: float
    metal: tuple[Colour, Colour] = showbiz.GILT

    def size(self, canvas: Canvas) -> tuple[float, float]:
        needed = 1.1 * canvas.type.width(self.text, round(self.height), Face.LOGO)
        return min(self.width, needed), 1.4 * self.height

    def draw(self, canvas: Canvas, box: Box) -> None:
        gild(canvas, self.text, box, self.height, Face.LOGO, self.metal)


@dataclass(frozen=True, slots=True)
class PotFigure(Sign):
    total: str
    pots: str

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 280, 84

    def draw(self, canvas: Canvas, box: Box) -> None:
        caption, total, pots = box.rows(20, 44, None)
        canvas.caption("In the pot", caption, theme.MUTED, "centre")
        gild(canvas, self.total, total, 38)
        canvas.text(self.pots, pots, TextSize.SMALL, align="centre")


@dataclass(frozen=True, slots=True)
class Heap(Sign):
    """The pot as a row of stacks, in the largest chips that it could be paid in."""

    amount: Chips

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 220, 72

    def draw(self, canvas: Canvas, box: Box) -> None:
        values = [value for value in chips.VALUES if 4 * value <= self.amount][:3] or [1]
        for place, height in enumerate((3, 5, 4, 6, 3)):
            value = values[abs(place - 2) % len(values)]
            stack = chips.stack(value, height, canvas.px(42), canvas.display.chip_set)
            canvas.blit(stack, (box.centerx + 41 * (place - 2), box.centery + 12 - 2.5 * height))


@dataclass(frozen=True, slots=True)
class BigFace(Look):
    name: str
    diameter: float
    emphasis: Emphasis
    expression: Expression

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.diameter, self.diameter

    def image(self, canvas: Canvas) -> pygame.Surface:
        return portrait(self.name, canvas.px(self.diameter), self.emphasis, self.expression)


@dataclass(frozen=True, slots=True)
class NameTab(Sign):
    name: str
    tone: Tone
    diameter: float  # of the face that it hangs under

    def size(self, canvas: Canvas) -> tuple[float, float]:
        needed = canvas.type.width(self.name, self._text_size, Face.BOLD) + Gap.L
        width = min(max(needed, 0.7 * self.diameter), self.diameter + Gap.L)
        return width, 1.6 * self._text_size

    def draw(self, canvas: Canvas, box: Box) -> None:
        finish = self.tone.value
        canvas.shadow(box, 9, blur=6)
        canvas.plate(box, finish.fill, 9)
        write_name(canvas, self.name, box.inset(Gap.XS, 0), self._text_size, finish.text, "centre")

    @property
    def _text_size(self) -> int:
        return max(TextSize.CAPTION, round(self.diameter / 7.5))


@dataclass(frozen=True, slots=True)
class HandWords(Sign):
    """What a contender holds, and among several, their chance."""

    chance: str
    hand: str
    width: float

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, 26

    def draw(self, canvas: Canvas, box: Box) -> None:
        figure = canvas.type.width(self.chance, 20, Face.HEADING) + Gap.S if self.chance else 0
        words = min(canvas.type.width(self.hand, 18, Face.HEADING), box.w - figure)
        left, right = box.centred(figure + words, box.h).columns(figure, None)
        canvas.heading(self.chance, left, 20, theme.PALE_GOLD)
        canvas.heading(self.hand, right.move(0, 1.5), 18, theme.INK)
        canvas.heading(self.hand, right, 18)


@dataclass(frozen=True, slots=True)
class BarPlate(Sign):
    width: float
    ours: str  # what each end's figure means
    theirs: str

    margin: ClassVar[float] = 14

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, 60

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box, box.h, blur=10)
        canvas.plate(box, theme.PANEL, box.h, border=theme.BRASS)
        _, ours, _, theirs, _ = box.columns(140, 84, None, 84, 140)
        canvas.text(self.ours, ours, TextSize.SMALL, theme.MUTED, Face.BOLD)
        canvas.text(self.theirs, theirs, TextSize.SMALL, theme.MUTED, Face.BOLD, "right")


@dataclass(frozen=True, slots=True)
class TugOfWar(Sign):
    """The figures at the bar's ends, and the track between them."""

    width: float
    thousandths: int | None  # None while there is no figure

    margin: ClassVar[float] = 0
    counts: ClassVar[bool] = True

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, 52

    @property
    def words(self) -> list[str]:
        if self.thousandths is None:
            return []
        ours = percent(self.thousandths / 1000)
        return [ours, f"{100 - int(ours.removesuffix('%'))}%"]

    def draw(self, canvas: Canvas, box: Box) -> None:
        ours, _, track, _, theirs = box.inset(Gap.L, 0).columns(120, 122, None, 122, 120)
        track = track.centred(track.w, 22)
        if self.thousandths is None:
            canvas.plate(track, theme.TRACK, 11)
            return
        gild(canvas, self.words[0], ours, 40)
        gild(canvas, self.words[1], theirs, 40, metal=showbiz.ROSE)
        knot = track.x + track.w * self.thousandths / 1000
        canvas.plate(track, Tone.RED.value.fill, 11)
        with canvas.clipped(track.move_to(w=knot - track.x)):
            canvas.plate(track, theme.GOLD, 11)
        canvas.blit(tokens.badge(canvas.px(40)), (knot, track.centery))


class OutsGroup(NamedTuple):
    caption: str
    cards: Cards


@dataclass(frozen=True, slots=True)
class OutsTray(Sign):
    count: str
    note: str
    groups: tuple[OutsGroup, ...]
    widest: float

    margin: ClassVar[float] = 14
    _LEGEND: ClassVar[float] = 190
    _CARD: ClassVar[float] = 50

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self._LEGEND + sum(self._widths(canvas)) + Gap.L, 118 if self.groups else 80

    @property
    def words(self) -> list[str]:
        return [self.count, self.note, *(group.caption.upper() for group in self.groups)]

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.shadow(box, 14, blur=10)
        canvas.plate(box, theme.PANEL, 14, border=theme.BRASS)
        legend, *columns = box.inset(Gap.S).columns(self._LEGEND, *self._widths(canvas))
        count, note = legend.centred(legend.w - Gap.L, 60).rows(36, None)
        gild(canvas, self.count, count, 30)
        canvas.text(self.note, note, TextSize.SMALL, theme.MUTED, align="centre")
        for group, column in zip(self.groups, columns, strict=True):
            canvas.plate(column.inset(0, Gap.S).move_to(w=1), theme.TRACK, 0)
            caption, row = column.inset(Gap.M, 0).rows(24, None)
            canvas.caption(group.caption, caption, align="centre")
            self._lay_out(canvas, group.cards, row)

    def _lay_out(self, canvas: Canvas, cards: Cards, row: Box) -> None:
        """Many cards are smaller, so that each one's index still shows."""
        width = min(self._CARD, row.h / CARD_SHAPE, row.w / (0.4 + 0.6 * len(cards)))
        step = min(width + 6, (row.w - width) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            x = row.centerx + (place - (len(cards) - 1) / 2) * step
            draw_card(canvas, card, (x, row.centery), width)

    def _widths(self, canvas: Canvas) -> list[float]:
        captions = [
            canvas.type.width(group.caption.upper(), TextSize.CAPTION, Face.BOLD)
            + 2 * len(group.caption)
            for group in self.groups
        ]
        rows = [len(group.cards) * (self._CARD + 6) for group in self.groups]
        wanted = [max(pair) + Gap.XL for pair in zip(captions, rows, strict=True)]
        room = self.widest - self._LEGEND - Gap.L
        if sum(wanted) <= room:
            return wanted
        spare = room - sum(captions) - Gap.XL * len(captions)
        return [
            caption + Gap.XL + spare * row / sum(rows)
            for caption, row in zip(captions, rows, strict=True)
        ]


@dataclass(frozen=True, slots=True)
class PeelPrompt(Sign):
    title: str

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 250, 92

    def draw(self, canvas: Canvas, box: Box) -> None:
        title, drag, key = box.rows(40, 24, None)
        gild(canvas, self.title, title, 32, Face.LOGO)
        canvas.text("Drag the corner to peel", drag, TextSize.SMALL, face=Face.BOLD, align="centre")
        words = canvas.text(
            "Turn it over", key.move(-28, 0), TextSize.SMALL, face=Face.BOLD, align="centre"
        )
        draw_key_cap(canvas, Action.CONFIRM.key, (words.right + Gap.S, key.centery), "left")


@dataclass(frozen=True, slots=True)
class HurryHint(Sign):
    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 100, 28

    def draw(self, canvas: Canvas, box: Box) -> None:
        finish = Tone.WALNUT.value
        label_and_key(canvas, box, "Hurry", Action.HURRY.key, TextSize.SMALL, finish, Face.BOLD)


@dataclass(frozen=True, slots=True)
class TitleCard(Sign):
    """News that opens a hand, such as higher blinds."""

    caption: str
    title: str
    detail: str

    margin: ClassVar[float] = 24

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 520, 176

    def draw(self, canvas: Canvas, box: Box) -> None:
        body = box.rows(14, None)[1]
        canvas.shadow(body, 18, blur=18)
        canvas.plate(body, ((132, 30, 32), (66, 14, 18)), 18, border=theme.BRASS, border_width=3)
        canvas.plate(body.inset(8), None, 12, border=theme.faded(theme.BRASS, 0.6))
        width = canvas.type.width(self.caption.upper(), 16, Face.HEADING) + 44
        tab = Box.around(body.midtop, width, 28)
        canvas.plate(tab, theme.GOLD, 14)
        canvas.heading(self.caption.upper(), tab, 16, theme.INK, "centre")
        _, title, detail = body.inset(Gap.XL, Gap.L).rows(4, 90, None)
        gild(canvas, self.title, title, 70, Face.LOGO)
        canvas.heading(self.detail, detail, 22, align="centre")


@dataclass(frozen=True, slots=True)
class RubberStamp(Look):
    text: str
    width: float

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, 32

    def image(self, canvas: Canvas) -> pygame.Surface:
        return _stamped(self, canvas.scale)

    @property
    def words(self) -> list[str]:
        return [self.text]


@remembered
def _stamped(stamp: RubberStamp, scale: float) -> pygame.Surface:
    """It is drawn at twice the size, which keeps its edges smooth when it is turned."""
    canvas = Canvas.sheet((stamp.width + 4, 36), 2 * scale)
    box = canvas.area.inset(2)
    canvas.plate(box, Tone.RED.value.fill, 7)
    canvas.plate(box.inset(3), None, 5, border=theme.CREAM, border_width=2)
    canvas.heading(stamp.text.upper(), box.inset(6, 0), 19, align="centre")
    return shadowed(pygame.transform.rotozoom(canvas.surface, _STAMP_ANGLE, 0.5), round(4 * scale))
