"""The career's small pictures: stars, a padlock and the car, each placed by its centre."""

from io import BytesIO

import pygame

from game.ui.art.effects import shadowed
from game.ui.drawing.sprite_cache import blank, remembered

_STAR = "M50 7 63 35 94 39 71 61 77 92 50 77 23 92 29 61 6 39 37 35z"
_WON = f"""<defs>
<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="7" x2="0" y2="92">
<stop offset="0" stop-color="#ffe896"/><stop offset=".5" stop-color="#fbc94a"/>
<stop offset="1" stop-color="#dc9420"/></linearGradient>
</defs><path d="{_STAR}" fill="url(#g)" stroke="#7a4c0e" stroke-width="5" stroke-linejoin="round"/>
<path d="M50 17 50 54 17 42 40 39z" fill="#fff" opacity=".35"/>"""
_TO_WIN = (
    f'<path d="{_STAR}" fill="#2b2520" stroke="#8a7e6c" stroke-width="5" stroke-linejoin="round"/>'
)
_PADLOCK = """<path d="M31 46V33a19 19 0 0 1 38 0V46" fill="none" stroke="#f7f0df"
 stroke-width="10"/>
<rect x="17" y="43" width="66" height="49" rx="9" fill="#f7f0df"/>
<circle cx="50" cy="62" r="7" fill="#14110f"/><path d="M47 64h6v16h-6z" fill="#14110f"/>"""
_CAR = """<path d="M60 29 69 45" stroke="#fff" stroke-width="4" stroke-linecap="round"/>
<circle cx="45" cy="36" r="7" fill="#f0b890"/><path d="M37 37a8 8 0 0 1 15-5z" fill="#6b3418"/>
<path d="M3 37 20 44H80Q96 46 97 58V64H8z" fill="#27b5b0" stroke="#10302f" stroke-width="2.5"
 stroke-linejoin="round"/><path d="M12 52H88" stroke="#fff" stroke-width="3"/>
<g fill="#fff" stroke="#14110f" stroke-width="6"><circle cx="27" cy="65" r="6.5"/>
<circle cx="76" cy="65" r="6.5"/></g>"""


@remembered
def star(width: int, is_won: bool = True) -> pygame.Surface:
    return _drawn(_WON if is_won else _TO_WIN, width)


@remembered
def padlock(width: int) -> pygame.Surface:
    return _drawn(_PADLOCK, width)


@remembered
def car(width: int, *, faces_left: bool) -> pygame.Surface:
    return pygame.transform.flip(_drawn(_CAR, width), faces_left, False)


def _drawn(shapes: str, width: int) -> pygame.Surface:
    """From shapes in a square of 100."""
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shapes}</svg>'
    picture = pygame.image.load_sized_svg(BytesIO(drawing.encode()), (max(1, width),) * 2)
    return shadowed(picture.convert(blank((1, 1))), width // 16)
