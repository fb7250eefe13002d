"""Remake the cards, chips, markers and emblems in assets/sprites: `python -m tools.make_sprites`.

The suits and the figures in tools/courts are drawings, and are only read.
"""

from io import BytesIO
from pathlib import Path

import fontpkg_arvo
import fontpkg_lato
import fontpkg_lobster_two
import numpy as np
import pygame
from numpy.typing import NDArray

from game.cards.card import FULL_DECK, JACK, KING, QUEEN, Card, rank_of, suit_of
from game.cards.names import rank_sign
from game.ui.art import cards, chips
from game.ui.art.cosmetics import trophy_sprite_name
from game.ui.art.effects import rounded
from game.ui.drawing.sprite_cache import SPRITES, blank
from tools import trophy_art

ARVO = fontpkg_arvo.ROOT / "files/Arvo-Bold.ttf"
LATO = fontpkg_lato.ROOT / "files/Lato-Black.ttf"
LOBSTER = fontpkg_lobster_two.ROOT / "files/LobsterTwo-BoldItalic.ttf"
COURTS = Path(__file__).parent / "courts"
FIGURES = {JACK: "jack", QUEEN: "queen", KING: "king"}

CREAM, BRONZE, RED = "#f7f0df", "#3d2408", "#b3261f"
_DIAMOND, _WAVE, _CHEVRON = "m0 -5l4 5l-4 5l-4 -5z", "m-4 0q2 -5 4 0t4 0", "m-4 3l4 -6l4 6"
_STAR, _RING = "m0 -5q0 5 4 5q-4 0 -4 5q0 -5 -4 -5q4 0 4 -5z", "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0"
_CHECK, _STITCH = "m-4 -5h4v10h4v-5h-8zm1.3 0v5m1.4 0v-5m2.6 5v5m1.4 0v-5", "m-2 -3l4 6m0 -6l-4 6"
_PEAK, _BOLT = "m-4 4l3 -8l2 5l1 -2l2 5z", "m1 -5l-4 6h3l-1 4l4 -6h-3z"
BACKS = {  # the ground's two ends, the medal, the pattern's thread, and its motif
    "red": ("#c5302a", "#8e1c1a", "#7c1816", "#f2b08a", _DIAMOND),
    "navy": ("#2f56a8", "#1a2f66", "#152654", "#b4ccff", _WAVE),
    "emerald": ("#1c8a5a", "#0d5236", "#0a422b", "#b8f0cc", _RING),
    "sunset": ("#f08a2c", "#b8284e", "#8a1c3c", "#ffe6b0", _CHEVRON),
    "plum": ("#7c3a9c", "#47205e", "#39184c", "#e6c0ff", _RING),
    "onyx": ("#34302c", "#121010", "#0a0908", "#e2b04a", _STAR),
    "gold": ("#f4cc68", "#b8801f", "#5c3c10", "#5c3c10", _STAR),
    "gingham": ("#fdf3e0", "#f0dcbc", "#b3261f", "#c5302a", _CHECK),
    "denim": ("#5f8cb8", "#34587f", "#6b3c1a", "#f6c878", _STITCH),
    "tahoe": ("#5cc8e0", "#14608c", "#0e3f5e", "#ffffff", _PEAK),
    "neon": ("#2a0f4e", "#0c0620", "#e8268c", "#2ef0e6", _BOLT),
}
# In every set a value keeps its hue, so that a pile reads the same.
_HUES = ("#f2eddf", "#d0342c", "#1f9a5c", "#2a2624", "#7440a8", "#f0c030", "#e8742a", "#3aa6d8")
_SPOTS = ("#34508c", CREAM, CREAM, "#e2b04a", CREAM, "#5a3410", "#2a2624", "#1c2c58")
_NEON = ("#f4f8ff", "#ff3a6e", "#2cff9a", "#8a94ff", "#d45cff", "#fff03a", "#ff962a", "#2ee6ff")
_JEWELS = ("#c8ccd8", "#96102e", "#066044", "#10142c", "#4a1880", "#8a5c08", "#a8400c", "#123c9c")
CHIP_SETS = {  # the clay of each value from the least up, and its edge spots
    "house": (_HUES, _SPOTS),
    "ivory": (("#f6eed8",) * len(_HUES), ("#8c98ac", *_HUES[1:])),
    "neon": (("#221a34",) * len(_HUES), _NEON),
    "jewel": (_JEWELS, ("#f8d478",) * len(_HUES)),
}
# At 4K the trainer's cards are 447 pixels wide, and those at stud 162.
FULL_WIDTH, COMPACT_WIDTH = 450, 240

Field = NDArray[np.float64]


def svg(body: str, view: tuple[int, int], width: int) -> pygame.Surface:
    size = f'width="{width}" height="{round(width * view[1] / view[0])}"'
    text = f'<svg {size} viewBox="0 0 {view[0]} {view[1]}">{body}</svg>'
    return pygame.image.load(BytesIO(text.encode()), "svg").convert(blank((1, 1)))


def gradient(name: str, *colours: str, across: int = 0) -> str:
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1)}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    direction = f'x1="0%" y1="0%" x2="{across:.0%}" y2="{1 - across:.0%}"'
    return f'<defs><linearGradient id="{name}" {direction}>{stops}</linearGradient></defs>'


def lettering(text: str, font: Path, size: float, colour: str) -> pygame.Surface:
    """The text, trimmed to its ink."""
    line = pygame.Font(font, round(size)).render(text, True, colour)
    return line.subsurface(line.get_bounding_rect())


def stamp(target: pygame.Surface, picture: pygame.Surface, x: float, y: float) -> None:
    """Centre the picture at a place given in shares of the target's width."""
    target.blit(picture, picture.get_rect(center=(x * target.width, y * target.width)))


def from_fields(colour: Field, cover: Field) -> pygame.Surface:
    picture = blank((cover.shape[0], cover.shape[1]))
    pygame.surfarray.pixels3d(picture)[:] = colour.clip(0, 255) * (cover > 0)[..., None]
    pygame.surfarray.pixels_alpha(picture)[:] = cover.clip(0, 1) * 255
    return picture


def paper(width: int, printed: str = "") -> pygame.Surface:
    sheet = f'<rect x=".4" y=".4" width="99.2" height="139.2" rx="{100 * cards.CORNER}"'
    body = f'{sheet} fill="url(#paper)" stroke="#a89c84" stroke-width=".8"/>{printed}'
    return svg(gradient("paper", "#fffef9", "#f3ead6") + body, (100, 140), width)


def index(rank: int, size: float, widest: float, colour: str) -> pygame.Surface:
    """A rank's letter or figures, narrowed where they would be too wide."""
    line = pygame.Font(ARVO, round(size)).render(rank_sign(rank), True, colour)
    ink = line.get_bounding_rect()
    line = line.subsurface(ink.x, 0, ink.width, line.height)
    return pygame.transform.smoothscale(line, (min(ink.width, round(widest)), line.height))


def court(rank: int, colour: str, width: int) -> pygame.Surface:
    """A court figure in its frame, robed to match the suit."""
    robe = "red" if colour == cards.TWO_COLOURS[2] else "blue"
    figure = pygame.image.load(COURTS / f"{FIGURES[rank]}-{robe}.png")
    if colour == cards.FOUR_COLOURS[0]:
        pixels = pygame.surfarray.pixels3d(figure)
        blue = pixels[..., 2] > pixels[..., 0].astype(int) + 20
        pixels[blue] = pixels[blue][:, (0, 2, 1)]
        del pixels  # unlocks the surface
    size = round(width * 0.56), round(width * 0.8)
    ground = '<rect width="56" height="80" fill="url(#gilt)"/>'
    panel = svg(gradient("gilt", "#fbe9b4", "#efcb7c") + ground, (56, 80), size[0])
    figure = pygame.transform.smoothscale(figure, (size[1] * 0.97,) * 2)
    panel.blit(figure, figure.get_rect(midbottom=panel.get_rect().midbottom))
    panel.blit(rounded(panel.size, width * 0.05, "#8a6420", width * 0.011))
    panel.blit(rounded(panel.size, width * 0.05), special_flags=pygame.BLEND_RGBA_MULT)
    return panel


def full_face(card: Card, colour: str) -> pygame.Surface:
    width, rank, suit = FULL_WIDTH, rank_of(card), suit_of(card)
    face = paper(width)
    letter = index(rank, width * 0.41, width * 0.39, colour)
    stamp(face, letter, max(0.22, 0.06 + letter.width / width / 2), 0.235)
    stamp(face, cards.suit(suit, round(width * 0.28), colour), 0.215, 0.635)
    if rank in FIGURES:
        stamp(face, court(rank, colour, width), 0.665, 0.945)
    else:
        stamp(face, cards.suit(suit, round(width * 0.6), colour), 0.635, 1.02)
    return face


def compact_face(card: Card, colour: str) -> pygame.Surface:
    width = COMPACT_WIDTH
    face = paper(width)
    stamp(face, index(rank_of(card), width * 0.58, width * 0.53, colour), 0.33, 0.32)
    stamp(face, cards.suit(suit_of(card), round(width * 0.54), colour), 0.33, 0.94)
    return face


def back(light: str, dark: str, medal: str, thread: str, motif: str) -> pygame.Surface:
    lattice = "".join(f"M{x} {y}{motif}" for x in range(14, 90, 8) for y in range(15, 130, 10))
    printed = f"""{gradient("ground", light, dark)}
        <rect x="5" y="5" width="90" height="130" rx="5" fill="url(#ground)"/>
        <path d="{lattice}" fill="none" stroke="{thread}" stroke-width=".7" opacity=".55"/>
        <rect x="9" y="9" width="82" height="122" rx="2.5" fill="none" stroke="#e2b04a"/>
        <circle cx="50" cy="70" r="25" fill="{medal}" stroke="#e2b04a"/>"""
    card = paper(FULL_WIDTH, printed)
    stamp(card, lettered_disc("B", round(FULL_WIDTH * 0.42)), 0.5, 0.7)
    return card


def chip(clay: str, spots: str, turn: float, width: int) -> pygame.Surface:
    """A chip lying on the table, seen from a chair."""
    tilt, thickness = 0.62, 2 * chips.THICKNESS
    x, y = np.meshgrid(
        np.linspace(-1.02, 1.02, width),
        np.linspace(-tilt - 0.02, tilt + thickness + 0.02, round(width * (tilt + thickness / 2))),
        indexing="ij",
    )
    radius = np.hypot(x, y / tilt)
    front = np.sqrt(np.clip(1 - x * x, 0, 1))
    down = (y - front * tilt) / thickness
    top, side = radius <= 1, (radius > 1) & (abs(x) <= 1) & (y > 0) & (down <= 1)
    angle = np.arctan2(np.where(top, y / tilt, front), x) / (2 * np.pi)
    spot = ((angle * 6 + turn) % 1 < 0.36) & (radius > 0.76)
    ring = abs(radius - 0.58) < 0.03
    colour = np.where((spot | ring)[..., None], pygame.Color(spots)[:3], pygame.Color(clay)[:3])
    top_light = 1.02 - 0.1 * y - 0.08 * (radius < 0.55) + 0.14 * ((radius > 0.95) & (y > 0))
    side_light = (0.5 + 0.34 * front - 0.08 * x) * np.where(down > 0.8, 0.55, 1)
    return from_fields(
        colour * np.where(top, top_light, side_light)[..., None], (top | side).astype(float)
    )


def chip_sheet(clay: str, spots: str, width: int = 200) -> pygame.Surface:
    turns = [chip(clay, spots, turn / chips.TURNS, 3 * width) for turn in range(chips.TURNS)]
    sheet = blank((3 * width * len(turns), turns[0].height))
    sheet.blits([(picture, (3 * width * place, 0)) for place, picture in enumerate(turns)])
    return pygame.transform.smoothscale(sheet, (width * len(turns), sheet.height // 3))


def brass_disc(width: int) -> pygame.Surface:
    """Spun brass with a raised rim, lit from the upper left."""
    x, y = np.meshgrid(*[np.linspace(-1, 1, width)] * 2, indexing="ij")
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    facing = -np.cos(angle - np.pi / 3)
    brushing = np.interp(radius, np.linspace(0, 1, 160), np.random.default_rng(1).random(160))
    spun = 0.64 + 0.13 * np.cos(2 * angle - 1.7) - 0.08 * (x + y) + 0.03 * brushing
    edges = [0.80, 0.81, 0.84, 0.85, 0.95, 0.965, 1]
    slope = np.interp(radius, edges, [0, -0.42, -0.42, 0.2, 0.2, 0.4, 0.4])
    light = np.where(radius < 0.805, spun, 0.62) + slope * facing
    ramp = ((84, 150, 222, 248, 255), (52, 102, 168, 212, 246), (12, 28, 64, 120, 206))
    colour = np.stack([np.interp(light, (0.15, 0.35, 0.6, 0.8, 1), part) for part in ramp], axis=2)
    return from_fields(colour, (1 - radius) * width / 2)


def engrave(target: pygame.Surface, picture: pygame.Surface, x: float, y: float) -> None:
    """Stamp the picture with a bright lower lip, as if cut into metal."""
    lip = picture.copy()
    lip.fill("#fff2c4", special_flags=pygame.BLEND_RGB_MAX)
    stamp(target, lip, x, y + 0.005)
    stamp(target, picture, x, y)


def lettered_disc(letter: str, width: int) -> pygame.Surface:
    disc = brass_disc(width)
    engrave(disc, lettering(letter, ARVO, width * 0.58, BRONZE), 0.51, 0.5)
    return disc


def blind_marker(letters: str, light: str, dark: str) -> pygame.Surface:
    body = f"""{gradient("face", light, dark)}<circle cx="50" cy="50" r="49.5" fill="{CREAM}"/>
        <circle cx="50" cy="50" r="43" fill="url(#face)"/>"""
    marker = svg(body, (100, 100), 192)
    stamp(marker, lettering(letters, LATO, 90, "white"), 0.5, 0.5)
    return marker


def logo(width: int = 900) -> pygame.Surface:
    milling = "".join(
        f"M{50 + 49.7 * np.cos(angle):.2f} {50 + 49.7 * np.sin(angle):.2f}v7.5"
        for angle in np.linspace(0, np.pi, 64)
    )
    edge = f"""{gradient("edge", "#4a2c0a", "#a87424", "#7c5016", "#42270a", across=1)}
        <path d="M0 50v8a50 50 0 0 0 100 0v-8z" fill="url(#edge)"/>
        <path d="{milling}" stroke="#2c1804" stroke-width=".5" opacity=".6"/>"""
    medal = svg(edge, (100, 108), width)
    medal.blit(brass_disc(width))
    rivet = rounded((width // 70,) * 2, width / 140, "#7c5016")
    for angle in np.linspace(0, 2 * np.pi, 48, endpoint=False):
        engrave(medal, rivet, 0.5 + 0.452 * np.cos(angle), 0.5 + 0.452 * np.sin(angle))
    engrave(medal, lettering("E S T .  1 9 9 3", LATO, width * 0.045, BRONZE), 0.5, 0.205)
    engrave(medal, lettering("Brass", LOBSTER, width * 0.245, BRONZE), 0.5, 0.385)
    engrave(medal, lettering("Button", LOBSTER, width * 0.245, BRONZE), 0.5, 0.605)
    for place, suit in enumerate((3, 2, 0, 1)):
        sign = cards.suit(suit, round(width * 0.07), RED if place % 2 else BRONZE)
        engrave(medal, sign, 0.3725 + 0.085 * place, 0.785)
    return medal


def trophy() -> pygame.Surface:
    body = f"""{gradient("gold", "#c8902e", "#ffeaa6", "#f0c45c", "#a8741e", across=1)}
        <path d="M25 18C0 12 2 50 34 52M75 18C100 12 98 50 66 52"
              fill="none" stroke="#e2b04a" stroke-width="5.5"/>
        <path d="M22 8H78C78 42 70 57 55 63V73L66 84H34L45 73V63C30 57 22 42 22 8z"
              fill="url(#gold)"/>
        <rect x="19" y="3" width="62" height="7" rx="3" fill="url(#gold)"/>
        <rect x="26" y="83" width="48" height="15" rx="3" fill="#3a2416"/>
        <rect x="37" y="87.5" width="26" height="6" rx="1" fill="url(#gold)"/>"""
    cup = svg(body, (100, 100), 400)
    engrave(cup, cards.suit(3, 104, "#7c5016"), 0.5, 0.32)
    return cup


def trophy_figure(design: trophy_art.Design, width: int = 360) -> pygame.Surface:
    paints = (
        gradient("gold", "#c8902e", "#ffeaa6", "#f0c45c", "#a8741e", across=1)
        + gradient("walnut", "#3a2010", "#7a4824", "#52301a", "#2c180c", across=1)
        + gradient("paper", "#fffef9", "#ecdfc2")
        + gradient("enamel", *design.enamel)
    )
    picture = svg(paints + trophy_art.drawing(design), (100, 100), width)
    if design.engraved:
        text, size, x, y = design.engraved
        engrave(picture, lettering(text, ARVO, size * width / 100, BRONZE), x / 100, y / 100)
    return picture


def all_sprites() -> dict[str, pygame.Surface]:
    sprites = {
        "button": lettered_disc("D", 192),
        "small-blind": blind_marker("SB", "#4466ac", "#263c70"),
        "big-blind": blind_marker("BB", "#b83a34", "#7a1e1c"),
        "icon": lettered_disc("B", 512),
        "logo": logo(),
        "trophy": trophy(),
    }
    sprites |= {f"cards/backs/{name}": back(*finish) for name, finish in BACKS.items()}
    for won, design in trophy_art.DESIGNS.items():
        sprites[trophy_sprite_name(won)] = trophy_figure(design)
    for name, (clays, spots) in CHIP_SETS.items():
        for value, clay, spot in zip(sorted(chips.VALUES), clays, spots, strict=True):
            sprites[f"chips/{name}/{value}"] = chip_sheet(clay, spot)
    for four_colour, colours in ((False, cards.TWO_COLOURS), (True, cards.FOUR_COLOURS)):
        for compact, draw in ((False, full_face), (True, compact_face)):
            for card in FULL_DECK:
                name = cards.face_name(card, four_colour=four_colour, compact=compact)
                sprites[name] = draw(card, colours[suit_of(card)])
    return sprites


def main() -> None:
    pygame.font.init()
    for name, picture in all_sprites().items():
        path = SPRITES / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(picture, path)


if __name__ == "__main__":
    main()
