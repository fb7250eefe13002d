"""The trophies' pictures: each is a brass figure on a plinth, before an enamel medal.

tools/make_sprites.py draws them. They are 100 units square.
"""

from math import cos, radians, sin
from typing import NamedTuple

from game.study.trophies import Trophy

EDGE = 'stroke="#5a3810" stroke-width=".9" stroke-linejoin="round"'
GOLD = f'fill="url(#gold)" {EDGE}'
PAPER = f'fill="url(#paper)" {EDGE}'
RED, INK, BRONZE = "#d0342c", "#1c1714", "#6a4412"

_SUITS = {  # each about its middle, and 20 units tall
    "s": "M0 -10C-3 -5 -9 -2 -9 3C-9 7 -4 8 -1 5L-3 10H3L1 5C4 8 9 7 9 3C9 -2 3 -5 0 -10z",
    "h": "M0 10C-3 5 -9 1 -9 -4C-9 -10 -2 -11 0 -5C2 -11 9 -10 9 -4C9 1 3 5 0 10z",
    "d": "M0 -10Q3 -4 8 0Q3 4 0 10Q-3 4 -8 0Q-3 -4 0 -10z",
    "c": "M-3 -2A4.7 4.7 0 1 1 3 -2A4.7 4.7 0 1 1 1 4L3 10H-3L-1 4A4.7 4.7 0 1 1 -3 -2z",
}


class Design(NamedTuple):
    enamel: tuple[str, str]
    figure: str  # SVG
    engraved: tuple[str, float, float, float] | None = None  # a text, its size and its place


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def path(outline: str, paint: str = GOLD) -> str:
    return f'<path d="{outline}" {paint}/>'


def line(course: str, colour: str, width: float) -> str:
    return path(
        course, f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    )


def rod(course: str, width: float) -> str:
    """Round brass: its edge, its body and its shine."""
    shine = at(-width / 6, -width / 6, line(course, "#fff0b8", width / 4))
    return line(course, "#5a3810", width + 1.8) + line(course, "#e2b04a", width) + shine


def disc(x: float, y: float, radius: float, paint: str = GOLD) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>'


def slab(x: float, y: float, width: float, height: float, paint: str = GOLD) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="2" {paint}/>'


def suit(sign: str, x: float, y: float, scale: float, colour: str = "") -> str:
    colour = colour or (RED if sign in "hd" else INK)
    return at(x, y, path(_SUITS[sign], f'fill="{colour}"'), scale)


def star(x: float, y: float, radius: float) -> str:
    reaches = [(radius * (0.45 if n % 2 else 1), radians(36 * n)) for n in range(10)]
    return path(
        "M" + "L".join(f"{x + r * sin(a):.2f} {y - r * cos(a):.2f}" for r, a in reaches) + "z"
    )


def chips(x: float, y: float, count: int, colour: str, scale: float = 1, turn: float = 0) -> str:
    """A stack, standing on this point."""
    clay = f'fill="{colour}" stroke="#1c1008" stroke-width=".6"'
    side = path("M-11 -3.6v3.6a11 4.2 0 0 0 22 0v-3.6z", clay)
    spots = [
        path(f"M{left} .2v3h3v-3zm{gap} -.2v3h3v-3z", 'fill="#f7f0df"')
        for left, gap in ((-7, 10), (-4, 9))
    ]
    top = f'<ellipse cy="-3.6" rx="11" ry="4.2" {clay}/>'
    top += '<ellipse cy="-3.6" rx="7" ry="2.4" fill="none" stroke="#f7f0df" stroke-width=".9"/>'
    stack = "".join(at(0, -3.6 * n, side + spots[n % 2] + top) for n in range(count))
    return at(x, y, stack, scale, turn)


def laurel() -> str:
    leaf = path(
        "M0 0Q-5 -6 0 -13Q5 -6 0 0z", 'fill="url(#gold)" stroke="#5a3810" stroke-width=".6"'
    )
    pair = at(0, 0, leaf, 0.9, -32) + at(0, 0, leaf, 0.75, 22)
    bough = "".join(at(0, 0, at(-31, 0, pair), turn=turn) for turn in range(22, -80, -16))
    return at(50, 46, f'{bough}<g transform="scale(-1 1)">{bough}</g>')


STEM = path("M45 62h10q-2 12 9 19H36q11 -7 9 -19z")


def _pot() -> str:
    heap = chips(37, 41, 3, "#1f9a5c", 0.9, -14) + chips(64, 41, 3, "#34508c", 0.9, 14)
    heap += chips(50, 41, 6, RED, 0.95)
    handles = rod("M27 50c-12 -3 -12 12 0 11M73 50c12 -3 12 12 0 11", 2.6)
    belly = path("M28 45C16 66 32 78 40 78l-3 4h26l-3 -4C68 78 84 66 72 45z")
    return heap + handles + belly + slab(24, 40, 52, 7) + suit("d", 50, 62, 0.85)


def _book() -> str:
    half = path("M0 -16Q-14 -26 -31 -21V18Q-14 14 0 23z", PAPER)
    pages = at(50, 44, f'{half}<g transform="scale(-1 1)">{half}</g>')
    text = "".join(line(f"M55 {y + 3}q10 -6 21 -4", "#a89470", 1.4) for y in range(32, 60, 6))
    ribbon = path("M48 64v13l3 -3l3 3V63z", f'fill="{RED}" {EDGE}')
    cover = path("M15 27V66Q36 63 50 71Q64 63 85 66V27z")
    return STEM + cover + ribbon + pages + text + suit("s", 34, 43, 1.1)


def _perfect_deck() -> str:
    below = "".join(slab(34 + n, 21 + n, 30, 43, PAPER) for n in (4, 2, 0))
    tick = line("M41 44l6 7l11 -17", "#0d5236", 6.5) + line("M41 44l6 7l11 -17", "#2cb46c", 4.5)
    return laurel() + STEM + below + tick + star(50, 12, 9)


def _double_up() -> str:
    arrow = path("M17 51Q35 45 43 24l-6 -2l16 -13l4 20l-6 -2Q42 50 17 51z")
    stacks = chips(35, 76, 5, RED, 1.15) + chips(64, 76, 10, "#1f9a5c", 1.15)
    return slab(20, 76, 60, 6) + stacks + arrow


def _scoop() -> str:
    low = disc(38, 38, 14, f'fill="#f58aa0" {EDGE}') + suit("h", 36, 35, 0.55)
    high = disc(61, 36, 15, PAPER) + suit("s", 62, 34, 0.6)
    cherry = line("M49 18q1 -8 8 -11", "#2c7a3c", 1.5) + disc(49, 21, 5.5, f'fill="{RED}" {EDGE}')
    shine = disc(47, 19, 1.5, 'fill="#fff"')
    flutes = line("M35 50q2 9 9 13M50 50v14M65 50q-2 9 -9 13", "#a8741e", 1)
    bowl = path("M23 46C25 62 40 67 50 67S75 62 77 46z") + flutes + slab(20, 43, 60, 5)
    return low + high + cherry + shine + STEM + bowl


def _ladder() -> str:
    rungs = "".join(rod(f"M{41 - n * 1.6} {36 + 12 * n}H{59 + n * 1.6}", 3) for n in range(4))
    return rungs + rod("M41 29L34 81M59 29L66 81", 4) + star(50, 17, 15)


def _cup() -> str:
    handles = rod("M32 25C13 20 15 48 39 51M68 25C87 20 85 48 61 51", 3.6)
    bowl = path("M30 18H70C70 46 64 58 54 63H46C36 58 30 46 30 18z") + slab(27, 13, 46, 6)
    shine = line("M37 24q0 18 6 28", "#fff8dc", 1.8)
    return laurel() + handles + STEM + bowl + slab(42, 61, 16, 4) + shine


def _wheel() -> str:
    spokes = "".join(
        at(50, 42, rod("M0 -24V-33", 3) + disc(0, -35, 3), turn=45 * n) for n in range(8)
    )
    places = zip("shdc", (41, 59, 41, 59), (33, 33, 51, 51), strict=True)
    signs = "".join(suit(sign, x, y, 0.62) for sign, x, y in places)
    face = disc(50, 42, 28) + disc(50, 42, 23, PAPER) + line("M50 20V64M28 42H72", "#c8902e", 1.4)
    return spokes + STEM + face + signs + disc(50, 42, 3)


def _mug() -> str:
    steam = line(
        "M38 28c-6 -6 5 -9 0 -15M48 27c-6 -7 6 -11 0 -19M58 28c-6 -6 5 -9 0 -15", "#f7f0df", 2.4
    )
    body = path("M27 36V66Q27 77 38 77H58Q69 77 69 66V36z")
    rim = f'<ellipse cx="48" cy="36" rx="21" ry="5" {GOLD}/>'
    coffee = '<ellipse cx="48" cy="36.4" rx="18" ry="3.3" fill="#42220e"/>'
    return (
        steam
        + rod("M68 44c18 -4 18 24 0 21", 4.5)
        + path("M19 75H81L70 82H30z")
        + body
        + rim
        + coffee
    )


def _calendar() -> str:
    sheet = slab(28, 27, 44, 46, PAPER) + slab(28, 27, 44, 10, f'fill="{RED}" {EDGE}')
    days = "".join(disc(33.5 + 5.5 * n, 68, 1.9, 'fill="#1f9a5c"') for n in range(7))
    felt = 'fill="#26222a" stroke="#e2b04a" stroke-width=".9" stroke-linejoin="round"'
    cap = path("M-15 0v11q15 7 30 0v-11z", felt) + path("M0 -10L31 0L0 10L-31 0z", felt)
    cap += line("M0 0L24 4V14", "#f6d070", 1.3) + path("M24 12l3 10h-6z") + disc(0, 0, 1.8)
    return STEM + sheet + days + at(50, 18, cap, turn=-7)


def _four_aces() -> str:
    def ace(sign: str) -> str:
        letter = line("M-10.5 -47l2.7 -8l2.7 8m-4.4 -2.4h3.4", RED if sign in "hd" else INK, 1.5)
        return (
            slab(-14, -59, 28, 42, PAPER)
            + letter
            + suit(sign, -6 if sign != "s" else 0, -36, 0.55 if sign != "s" else 0.95)
        )

    fan = "".join(at(50, 77, ace(sign), 1.08, 20 * n - 30) for n, sign in enumerate("dchs"))
    return (
        fan + STEM + path("M27 56Q50 46 73 56L58 70H42z") + disc(50, 60, 4, f'fill="{RED}" {EDGE}')
    )


def _crown() -> str:
    cushion = path("M16 70Q50 58 84 70Q86 78 80 82H20Q14 78 16 70z", f'fill="#b3261f" {EDGE}')
    velvet = path("M28 56C20 22 80 22 72 56z", 'fill="#8e1c1a"')
    points = path("M27 62L17 29L33 44L35 21L44 41L50 16L56 41L65 21L67 44L83 29L73 62z")
    tips = ((17, 28), (35, 20), (65, 20), (83, 28))
    pearls = "".join(disc(x, y, 3.2, PAPER) for x, y in tips) + at(50, 11, path(_SUITS["s"]), 0.75)
    gems = zip(range(32, 70, 9), ("#1f9a5c", RED, "#2f6ad0", RED, "#1f9a5c"), strict=True)
    band = slab(25, 60, 50, 10) + "".join(disc(x, 65, 2.7, f'fill="{c}" {EDGE}') for x, c in gems)
    return cushion + velvet + points + pearls + band + suit("h", 50, 51, 0.6)


DESIGNS = {
    Trophy.FIRST_POT: Design(("#3c6cc8", "#16285a"), _pot()),
    Trophy.BY_THE_BOOK: Design(("#6f9a3a", "#263c14"), _book()),
    Trophy.PERFECT_DECK: Design(("#1fa068", "#08402a"), _perfect_deck()),
    Trophy.DOUBLE_UP: Design(("#b85c30", "#4a1c0c"), _double_up()),
    Trophy.SCOOP: Design(("#e87a34", "#8a1c44"), _scoop()),
    Trophy.RUNG: Design(("#6c84a0", "#222c3c"), _ladder()),
    Trophy.CHAMPION: Design(("#4a4440", "#0e0c0c"), _cup(), ("1", 30, 51, 37)),
    Trophy.ALL_ROUNDER: Design(("#1cacc0", "#08485a"), _wheel()),
    Trophy.REGULAR: Design(("#a42c58", "#400c22"), _mug(), ("500", 19, 48, 57)),
    Trophy.WEEK: Design(("#9048b4", "#36164c"), _calendar(), ("7", 31, 50, 51)),
    Trophy.QUADS: Design(("#4050b0", "#141844"), _four_aces()),
    Trophy.ROYAL: Design(("#7a3cc0", "#240c50"), _crown()),
}


def drawing(design: Design) -> str:
    """It needs the gradients gold, paper, walnut and enamel."""
    ray = path("M0 0L-5 -38H5z", 'fill="#fff" opacity=".1"')
    rays = "".join(at(50, 46, ray, turn=30 * n) for n in range(12))
    studs = "".join(
        at(50, 46, disc(0, -40.7, 0.7, 'fill="#7c5016"'), turn=10 * n) for n in range(36)
    )
    medal = disc(50, 46, 43) + disc(50, 46, 38.5, f'fill="url(#enamel)" {EDGE}') + rays + studs
    wood = 'fill="url(#walnut)" stroke="#1c0e06" stroke-width=".8"'
    plinth = slab(25, 82, 50, 13, wood) + slab(20, 93, 60, 6, wood) + slab(23, 80, 54, 3.5)
    plate = slab(38, 86, 24, 5) + line("M43 88.5H57", BRONZE, 0.9)
    return medal + design.figure + plinth + plate
