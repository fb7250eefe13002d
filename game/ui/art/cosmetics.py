"""A picture of each thing that can be equipped, and of each trophy."""

import pygame

from game.cards.card import UNKNOWN
from game.storage.cosmetics import Cosmetic, CosmeticKind
from game.ui.art import cards, chips
from game.ui.art.effects import drained, shadowed
from game.ui.art.portraits import portrait
from game.ui.art.props import CARD_SHAPE, draw_felt
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import remembered, sprite

_STACKS = ((25, 6, -0.3, -0.06), (100, 8, 0.3, -0.1), (5, 4, 0, 0.2))  # value, count, across, down


def draw_cosmetic(item: Cosmetic, canvas: Canvas, box: Box) -> None:
    """As large as fits. It suits a box a little wider than it is tall."""
    size = min(box.h, box.w / 1.25)
    x, y = box.center
    match item.kind:
        case CosmeticKind.CARD_BACK:
            width = canvas.px(0.9 * size / CARD_SHAPE)
            for side in (-1, 1):
                back = cards.card(UNKNOWN, width, angle=-9 * side, back=item.style)
                canvas.blit(back, (x + 0.17 * size * side, y))
        case CosmeticKind.FELT:
            felt = "green" if item.style == "table" else item.style
            draw_felt(canvas, box.centred(1.25 * size, 0.76 * size), size, felt, rail=size / 12)
        case CosmeticKind.CHIP_SET:
            for value, count, across, down in _STACKS:
                stack = chips.stack(value, count, canvas.px(0.56 * size), item.style)
                canvas.blit(stack, (x + across * size, y + down * size))
        case CosmeticKind.AVATAR:
            canvas.blit(portrait(item.style, canvas.px(0.92 * size)), box.center)


def trophy_sprite_name(trophy: str) -> str:
    return f"trophies/{trophy.replace(' ', '-')}"


@remembered
def trophy_picture(trophy: str, width: int, *, is_won: bool = True) -> pygame.Surface:
    """It is square, and has no colour until it is won."""
    picture = sprite(trophy_sprite_name(trophy), width)
    return shadowed(picture if is_won else drained(picture), width // 24)
