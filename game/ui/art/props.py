"""Cards and felt as illustrations, placed in design units."""

from collections.abc import Container
from functools import partial

from game.cards.card import Card, Cards
from game.ui.art import cards as card_art
from game.ui.art import furniture
from game.ui.art.effects import Emphasis
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas

CARD_SHAPE = 1.4  # height over width
_ROOM_FOR_PICTURE = 52  # a narrower card has the plainer face


def draw_card(
    canvas: Canvas,
    card: Card,
    centre: Point,
    width: float,
    *,
    angle: float = 0,
    emphasis: Emphasis = Emphasis.PLAIN,
    opacity: float = 1,
) -> None:
    sprite = partial(
        card_art.card,
        card,
        canvas.px(width),
        four_colour=canvas.four_colour,
        compact=width < _ROOM_FOR_PICTURE,
        emphasis=emphasis,
        angle=angle,
        back=canvas.display.card_back,
    )
    canvas.blit_soon(sprite, centre, opacity)


def draw_cards(
    canvas: Canvas, cards: Cards, box: Box, *, dim: Container[Card] = (), fan: float = 0
) -> None:
    """A centred row as tall as the box, overlapping if it must. `fan` is degrees between cards."""
    width = box.h / CARD_SHAPE
    step = min(width * (0.72 if fan else 1.08), (box.w - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        centre = box.centerx + offset * step, box.centery + offset**2 * fan * width / 160
        emphasis = Emphasis.DIM if card in dim else Emphasis.PLAIN
        draw_card(canvas, card, centre, width, angle=-offset * fan, emphasis=emphasis)


def draw_felt(
    canvas: Canvas, box: Box, radius: float, felt: str = "green", rail: float = 12
) -> None:
    """A table. It is slow, so it belongs in a scene's `paint`."""
    rect, corner, edge = canvas.pixels(box), canvas.px(radius), canvas.px(rail)
    with_shadow = rect.inflate(3 * edge, 3 * edge)
    canvas.sketch(with_shadow, lambda to: furniture.draw_table(to, rect, corner, felt, edge))
