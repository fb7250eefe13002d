"""Chips, in stacks and in piles."""

import pygame

from game.ui.art.effects import shadowed
from game.ui.drawing.sprite_cache import blank, remembered, sprite

VALUES = (25_000, 5000, 1000, 500, 100, 25, 5, 1)
TURNS = 4  # each sprite shows its chip turned this many ways, side by side
THICKNESS = 0.12  # of the width
MOST_STACKS = 4
MOST_IN_A_STACK = 8


def change_for(amount: int) -> list[tuple[int, int]]:
    """Chips that make the amount, as (value, count), largest first.

    The largest come at least in threes, since a lone chip would make a good pot look poor.
    """
    change = []
    for value in [value for value in VALUES if 3 * value <= amount] or [1]:
        count, amount = divmod(amount, value)
        if count:
            change.append((value, count))
    return change


def stacks_for(amount: int) -> list[tuple[int, int]]:
    """The stacks that a pile shows, as (value, count)."""
    stacks = [
        (value, min(count - stacked, MOST_IN_A_STACK))
        for value, count in change_for(amount)
        for stacked in range(0, min(count, MOST_STACKS * MOST_IN_A_STACK), MOST_IN_A_STACK)
    ]
    return stacks[:MOST_STACKS]


@remembered
def stack(value: int, count: int, chip_width: int, chip_set: str = "house") -> pygame.Surface:
    """One stack of like chips, to be placed by its centre."""
    return shadowed(_column(value, count, chip_width, chip_set), chip_width // 14)


@remembered
def pile(
    amount: int, chip_width: int, most: int = MOST_STACKS, chip_set: str = "house"
) -> pygame.Surface:
    """The amount's largest chips in stacks side by side, to be placed by its centre."""
    columns = [
        _column(value, count, chip_width, chip_set) for value, count in stacks_for(amount)[:most]
    ]
    if not columns:
        return blank((1, 1))
    step, stagger = round(chip_width * 0.94), chip_width // 8
    height = max(column.height for column in columns) + stagger
    picture = blank((step * (len(columns) - 1) + chip_width, height))
    for place in sorted(range(len(columns)), key=lambda place: place % 2):  # the far row first
        bottom = height if place % 2 else height - stagger
        picture.blit(columns[place], (place * step, bottom - columns[place].height))
    return shadowed(picture, chip_width // 14)


def _column(value: int, count: int, width: int, chip_set: str) -> pygame.Surface:
    sheet = sprite(f"chips/{chip_set}/{value}", TURNS * width)
    rise = max(1, round(width * THICKNESS))
    column = blank((width, sheet.height + rise * (count - 1)))
    for level in range(count):
        turn = (level * level // 2 + level) % TURNS  # uneven, as a hand stacks them
        column.blit(sheet, (0, rise * (count - 1 - level)), (turn * width, 0, width, sheet.height))
    return column
