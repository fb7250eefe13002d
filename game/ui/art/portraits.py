"""The cast's faces, in round frames."""

import pygame

from game.ui.art.effects import Emphasis, drained, glowing, rounded, shadowed
from game.ui.art.store import SPRITES, remembered, sprite

NAMES = tuple(sorted(file.stem for file in (SPRITES / "portraits").glob("*.png")))


@remembered
def portrait(name: str, diameter: int, emphasis: Emphasis = Emphasis.PLAIN) -> pygame.Surface:
    """A face, to be placed by its centre. A stranger is given the player's."""
    size, radius, ring = (diameter, diameter), diameter / 2, max(1.5, diameter / 30)
    picture = sprite(f"portraits/{name if name in NAMES else 'you'}", diameter).copy()
    picture.blit(rounded(size, radius, "#14110f", ring * 1.6))
    picture.blit(rounded(size, radius, "#fff0c0" if emphasis is Emphasis.LIT else "#e2b04a", ring))
    picture.blit(rounded(size, radius), special_flags=pygame.BLEND_RGBA_MULT)
    if emphasis is Emphasis.LIT:
        return glowing(picture, diameter // 8)
    return shadowed(drained(picture) if emphasis is Emphasis.DIM else picture, diameter // 18)
