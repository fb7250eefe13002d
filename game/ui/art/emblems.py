"""Small pictures for the career and the arcade, each placed by its centre."""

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

_HEART = "M50 90C20 68 6 52 6 34 6 10 39 4 50 28 61 4 94 10 94 34 94 52 80 68 50 90z"
_LIFE = f"""<defs><linearGradient id="g" x2="0" y2="1"><stop stop-color="#ff7a6c"/>
<stop offset="1" stop-color="#c4202a"/></linearGradient></defs>
<path d="{_HEART}" fill="url(#g)" stroke="#5c0c12" stroke-width="5" stroke-linejoin="round"/>
<path d="M18 36Q18 22 31 22" fill="none" stroke="#fff" stroke-opacity=".7" stroke-width="6"
 stroke-linecap="round"/>"""
_LIFE_LOST = f'<path d="{_HEART}" fill="#2b2520" stroke="#8a7e6c" stroke-width="5"/>'
_MEDAL = """<defs><linearGradient id="g" x2="1" y2="1"><stop stop-color="{0}"/>
<stop offset="1" stop-color="{1}"/></linearGradient></defs>
<path d="M22 2H43L60 40 43 47z" fill="{3}"/><path d="M78 2H57L40 40 57 47z" fill="{4}"/>
<circle cx="50" cy="64" r="33" fill="url(#g)" stroke="{2}" stroke-width="2.5"/>
<circle cx="50" cy="64" r="25.5" fill="none" stroke="{2}" stroke-opacity=".55" stroke-width="1.5"/>
<path d="M50 45C44 55 34 59 34 68 34 77 45 79 48.5 72 48 77 46 80 43 82H57C54 80 52 77 51.5 72
 55 79 66 77 66 68 66 59 56 55 50 45z" fill="{2}"/>"""
_RIBBON = "#2f6cc4", "#d0342c"
_METALS = (  # none yet, bronze, silver and gold
    ("#3a332c", "#241f1a", "#6c6254", "#3a332c", "#463e35"),
    ("#f6c49a", "#a8602e", "#5c2e10", *_RIBBON),
    ("#ffffff", "#9ea2b2", "#464a58", *_RIBBON),
    ("#fff0b0", "#dc9420", "#7a4c0e", *_RIBBON),
)
_PERK_SIGNS = {
    "bolt": '<path d="M58 6 20 56H45L38 94 80 40H54z"/>',
    "clock": """<circle cx="50" cy="56" r="36"/><path d="M39 5H61V16H39z"/>
<path d="M50 33V56L66 66" fill="none" stroke-width="7" stroke-linecap="round"/>""",
    "eye": """<path d="M4 50Q50 -4 96 50 50 104 4 50z"/><circle cx="50" cy="50" r="16"
 fill="#7a4c0e"/><circle cx="56" cy="44" r="6" fill="#fff" stroke="none"/>""",
    "flame": """<path d="M52 5C56 30 83 40 82 64 81 84 66 94 50 94 32 94 18 82 18 64 18 50 26 42
 31 34 33 42 36 46 41 48 39 30 42 16 52 5z"/><path d="M50 56C70 74 62 88 50 88S32 74 50 56z"
 fill="#e5564c" stroke="none"/>""",
    "gem": """<path d="M26 16H74L94 42 50 92 6 42z"/>
<path d="M6 42H94M26 16 34 42 50 16 66 42 74 16M34 42 50 92 66 42" fill="none"
 stroke-width="3"/>""",
    "hourglass": """<path d="M26 14H74C74 38 57 44 57 50S74 62 74 86H26C26 62 43 56 43 50S26 38 26
 14z"/><path d="M18 6H82V16H18zM18 84H82V94H18z"/><path d="M36 82 50 64 64 82z" fill="#7a4c0e"/>""",
    "shield": """<path d="M50 6 87 19C87 56 78 79 50 94 22 79 13 56 13 19z"/>
<path d="M33 49 46 62 68 35" fill="none" stroke-width="8" stroke-linecap="round"/>""",
    "target": """<circle cx="50" cy="50" r="42"/><circle cx="50" cy="50" r="24" fill="none"
 stroke="#d0342c" stroke-width="10"/><circle cx="50" cy="50" r="8" fill="#d0342c"
 stroke="none"/>""",
    "heart": _LIFE,
    "star": _WON,
}


@remembered
def heart(width: int, is_held: bool = True) -> pygame.Surface:
    return _drawn(_LIFE if is_held else _LIFE_LOST, width)


@remembered
def medal(rank: int, width: int) -> pygame.Surface:
    """From 1 for bronze to 3 for gold; 0 is the place for one."""
    return _drawn(_MEDAL.format(*_METALS[rank]), width)


@remembered
def perk_sign(name: str, width: int) -> pygame.Surface:
    finish = 'fill="#fcdc84" stroke="#7a4c0e" stroke-width="4" stroke-linejoin="round"'
    return _drawn(f"<g {finish}>{_PERK_SIGNS[name]}</g>", width)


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
