"""How things on the table look. A look is a plain value, drawn once for a size and then kept."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

import pygame

from game.cards.card import Card
from game.rules.setup import Chips
from game.storage.settings import Display
from game.ui.art import cards, chips, portraits, tokens
from game.ui.art.effects import Emphasis
from game.ui.art.expressions import REST, Expression
from game.ui.art.props import CARD_SHAPE
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import remembered


class Look:
    def size(self, canvas: Canvas) -> tuple[float, float]:
        raise NotImplementedError

    def image(self, canvas: Canvas) -> pygame.Surface:
        """At the canvas's scale, to be placed by its centre."""
        raise NotImplementedError

    def bounds(self, canvas: Canvas) -> Box:
        """What it hides, about its centre, without its shadow or its glow."""
        return Box.around((0, 0), *self.size(canvas))

    def load(self, canvas: Canvas) -> None:
        """Make the image ahead of its first frame, if it is slow. A worker may call this."""

    @property
    def words(self) -> list[str]:
        return []


@dataclass(frozen=True, slots=True)
class CardLook(Look):
    card: Card
    width: float
    emphasis: Emphasis = Emphasis.PLAIN
    angle: float = 0
    compact: bool = False

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, self.width * CARD_SHAPE

    def image(self, canvas: Canvas) -> pygame.Surface:
        return cards.card(
            self.card,
            canvas.px(self.width),
            four_colour=canvas.four_colour,
            compact=self.compact,
            emphasis=self.emphasis,
            angle=self.angle,
            back=canvas.display.card_back,
        )

    def load(self, canvas: Canvas) -> None:
        for emphasis in {self.emphasis, Emphasis.PLAIN}:  # it is plain until it has turned
            replace(self, emphasis=emphasis).image(canvas)


@dataclass(frozen=True, slots=True)
class Portrait(Look):
    name: str
    diameter: float
    emphasis: Emphasis
    expression: Expression = REST

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.diameter, self.diameter

    def image(self, canvas: Canvas) -> pygame.Surface:
        across = canvas.px(self.diameter)
        return portraits.passing_portrait(self.name, across, self.emphasis, self.expression)

    def load(self, canvas: Canvas) -> None:
        for emphasis in Emphasis:  # in one hand most seats are lit, and then fold
            replace(self, emphasis=emphasis).image(canvas)


@dataclass(frozen=True, slots=True)
class Pile(Look):
    amount: Chips
    chip_width: float = 32
    most_stacks: int = chips.MOST_STACKS

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.width, 1.5 * self.chip_width

    def image(self, canvas: Canvas) -> pygame.Surface:
        width = canvas.px(self.chip_width)
        return chips.pile(self.amount, width, self.most_stacks, canvas.display.chip_set)

    def load(self, canvas: Canvas) -> None:
        self.image(canvas)

    @property
    def width(self) -> float:
        return self.chip_width * len(chips.stacks_for(self.amount)[: self.most_stacks])


@dataclass(frozen=True, slots=True)
class MarkerLook(Look):
    marker: tokens.Marker
    diameter: float

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return self.diameter, self.diameter

    def image(self, canvas: Canvas) -> pygame.Surface:
        return tokens.marker(self.marker, canvas.px(self.diameter))


@dataclass(frozen=True, slots=True)
class Sign(Look):
    """A look made of plates and text, on a sheet of its own."""

    margin: ClassVar[float] = 8  # room around it for a shadow or a glow
    counts: ClassVar[bool] = False  # most of its figures are seen once, on the way to another

    def draw(self, canvas: Canvas, box: Box) -> None:
        raise NotImplementedError

    def image(self, canvas: Canvas) -> pygame.Surface:
        return (_passing if self.counts else _kept)(self, canvas.scale, canvas.display)

    @property
    def words(self) -> list[str]:
        values = (getattr(self, name) for name in self.__dataclass_fields__)
        return [value for value in values if isinstance(value, str) and value]


def _drawn(sign: Sign, scale: float, display: Display) -> pygame.Surface:
    width, height = sign.size(Canvas.sheet((1, 1), scale, display))
    canvas = Canvas.sheet((width + 2 * sign.margin, height + 2 * sign.margin), scale, display)
    sign.draw(canvas, canvas.area.inset(sign.margin))
    return canvas.surface


_kept = remembered(_drawn)
_passing = lru_cache(maxsize=32)(_drawn)  # apart, so as not to crowd out the cards
