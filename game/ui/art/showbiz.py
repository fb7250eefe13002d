"""What a big moment is dressed in: gilded lettering, a room under spotlights, and the cup."""

import io
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pygame

from game.room.venues import Venue
from game.ui.art import venues
from game.ui.art.effects import shadowed
from game.ui.drawing import text, theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import blank, remembered
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour

GILT = (255, 238, 170), (214, 148, 40)
SILVER = (255, 255, 255), (176, 178, 190)
ROSE = (255, 232, 222), (255, 122, 106)
_OUTLINE = (52, 24, 10)
_BLURRED_WIDTH = 320  # pixels; the room is drawn this small, and stretched
_RAYS = 18


def gilded(
    words: str, face: Face, size: int, metal: tuple[Colour, Colour] = GILT, outline: int = 0
) -> pygame.Surface:
    """Lettering that is lighter at the top, to be placed by the middle of its capitals."""
    face = text.face_for(words, face)
    letters = text.rendered(words, face, size, theme.WHITE).copy()
    middle = text.ascent(face, size) - round(size * text.CAP_HEIGHT / 2)
    margin, reach = outline + 2, max(middle, letters.height - middle)
    picture = blank((letters.width + 2 * margin, 2 * (reach + margin)))
    corner = pygame.Vector2(margin, margin + reach - middle)
    edge = letters.copy()
    edge.fill(_OUTLINE, special_flags=pygame.BLEND_RGB_MULT)
    for angle in range(0, 360, 20) if outline else ():
        picture.blit(edge, corner + pygame.Vector2(outline, 0).rotate(angle))
    picture.blit(edge, (corner.x, corner.y + outline + max(1, size // 30)))
    down = (np.arange(letters.height) - middle) / (size * text.CAP_HEIGHT) + 0.5
    column = pygame.Surface((1, letters.height))
    shades = [np.interp(down, (0, 1), ends) for ends in zip(*metal, strict=True)]
    pygame.surfarray.blit_array(column, np.stack(shades, axis=1)[None].astype(np.uint8))
    letters.blit(pygame.transform.scale(column, letters.size), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(letters, corner)
    return picture


_kept_gilded = remembered(gilded)


def gild(
    canvas: Canvas,
    words: str,
    box: Box,
    size: float,
    face: Face = Face.HEADING,
    metal: tuple[Colour, Colour] = GILT,
    *,
    counts: bool = False,
) -> None:
    """Write in the middle of a box, smaller if need be. A figure that `counts` is not kept."""
    size *= min(1, 0.94 * box.w / max(1, canvas.type.width(words, round(size), face)))
    outline = canvas.px(size / 18) if face is Face.LOGO and size > 40 else 0
    draw = gilded if counts else _kept_gilded
    canvas.blit(draw(words, face, canvas.px(size), metal, outline), box.center)
    canvas.texts.append(words)


class Spotlight(NamedTuple):
    x: float  # its place, as shares of the width and the height
    y: float
    reach: float  # as a share of the longer side
    colour: Colour
    has_rays: bool = False


def miniature(venue: Venue, screen: tuple[int, int]) -> pygame.Surface:
    """What a dimmed room is stretched from."""
    height = max(1, round(_BLURRED_WIDTH * screen[1] / screen[0]))
    return venues.title_picture(venue, (_BLURRED_WIDTH, height))


def draw_dimmed_room(
    target: pygame.Surface, venue: Venue, lights: Iterable[Spotlight], brightness: float = 0.42
) -> None:
    """Cover a backdrop with the venue, out of focus and with its own lights low."""
    size = target.size
    small = miniature(venue, size)
    room = pygame.Surface(small.size, target.get_flags() & pygame.SRCALPHA, target)
    room.blit(small)
    width, height = 3 * small.width, 3 * small.height  # fine enough for the edges of rays
    room = pygame.transform.smoothscale(pygame.transform.box_blur(room, 1), (width, height))
    room.fill((round(255 * brightness),) * 3, special_flags=pygame.BLEND_RGB_MULT)
    pixels = pygame.surfarray.pixels3d(room)
    across = np.arange(width, dtype=np.float32)[:, None]
    down = np.arange(height, dtype=np.float32)[None, :]
    for light in lights:
        x, y = across - light.x * width, down - light.y * height
        glow = np.exp(-(x * x + y * y) / (light.reach * max(width, height)) ** 2)
        if light.has_rays:
            glow *= 0.55 + 0.45 * np.clip(0.5 + 6 * np.sin(_RAYS * np.arctan2(y, x)), 0, 1)
        for channel in range(3):
            pixels[..., channel] = np.minimum(
                pixels[..., channel] + glow * light.colour[channel], 255
            )
    pygame.transform.smoothscale(room, size, target)


def darken_the_edges(surface: pygame.Surface) -> None:
    """As under one lamp. The top is left as it is, so that it joins whatever is above."""
    x, y = np.linspace(-1, 1, 64)[:, None], np.linspace(0, 1, 48)[None, :]
    lamp = 0.36 + 0.6 * np.exp(-1.3 * x * x - 2.4 * (y - 0.35) ** 2)
    light = 1 - (1 - lamp) * np.minimum(1, 6 * y)
    shade = pygame.Surface(light.shape)
    pygame.surfarray.blit_array(shade, (255 * light[..., None].repeat(3, 2)).astype(np.uint8))
    shade = pygame.transform.smoothscale(shade, surface.size)
    surface.blit(shade, special_flags=pygame.BLEND_RGB_MULT)


_CUP = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 420 330" width="{}" height="{}">
<defs><linearGradient id="g"><stop stop-color="#c08a2c"/><stop offset=".3" stop-color="#ffecaa"/>
<stop offset=".62" stop-color="#f0c45c"/><stop offset="1" stop-color="#a06c1a"/></linearGradient>
</defs>{}
<path d="M128 62C52 36 50 160 152 168M292 62C368 36 370 160 268 168" fill="none"
 stroke="#dca944" stroke-width="17"/>
<path d="M120 34H300C300 130 280 186 226 212V246L258 278H162L194 246V212C140 186 120 130 120 34z"
 fill="url(#g)"/>
<path d="M138 58C139 105 146 140 160 162" fill="none" stroke="#fff" stroke-opacity=".5"
 stroke-width="6" stroke-linecap="round"/>
<rect x="120" y="38" width="180" height="5" fill="#8a5c14" opacity=".5"/>
<rect x="110" y="18" width="200" height="22" rx="9" fill="url(#g)"/>
<path d="M210 72C196 94 174 104 174 123C174 142 198 146 207 131C206 141 202 147 196 151H224
 C218 147 214 141 213 131C222 146 246 142 246 123C246 104 224 94 210 72z" fill="#7c5016"/>
<rect x="134" y="276" width="152" height="50" rx="8" fill="#3a2416"/>
<rect x="168" y="291" width="84" height="19" rx="3" fill="url(#g)"/></svg>"""


@remembered
def cup(width: int) -> pygame.Surface:
    """The champion's, between laurels. It is 420 wide to 330 high."""
    drawing = _CUP.format(width, round(width * 330 / 420), "".join(_laurels()))
    picture = pygame.image.load(io.BytesIO(drawing.encode()), "cup.svg")
    return shadowed(picture.convert(blank((1, 1))), width // 70)


def _laurels() -> Iterator[str]:
    for mirror in "", "translate(420) scale(-1 1)":
        for degrees in range(-52, 46, 12):
            angle = math.radians(degrees)
            x, y = 190 - 168 * math.cos(angle), 152 - 160 * math.sin(angle)
            for lean, gold in (-34, "#d9a238"), (30, "#f7d377"):
                place = f"{mirror} translate({x:.1f} {y:.1f}) rotate({degrees + lean})"
                yield (
                    f'<path transform="{place}" d="M0 0Q-14 -17 0 -35Q14 -17 0 0z" '
                    f'fill="{gold}" stroke="#7c5016"/>'
                )
