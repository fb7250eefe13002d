"""The panelled wall and the tables. They are large, so they belong on a backdrop."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.drawing.shapes import Field, depth_inside
from game.ui.drawing.sprite_cache import blank

FELTS = {
    "green": (35, 146, 90),
    "blue": (42, 110, 184),
    "red": (168, 44, 44),
    "teal": (26, 128, 136),
    "purple": (112, 60, 156),
    "amber": (190, 122, 38),
    # These are won or bought.
    "moss": (98, 130, 52),
    "copper": (170, 88, 48),
    "slate": (88, 102, 118),
    "lagoon": (22, 150, 168),
    "wine": (128, 32, 68),
    "midnight": (40, 50, 116),
    "sand": (168, 136, 84),
    "rose": (178, 78, 112),
    "pine": (22, 88, 66),
    "charcoal": (58, 58, 64),
}
_WALL = (92, 54, 30)
# Across the rail, from its outer edge (0) to the felt (1).
_RAIL = {
    0.00: (46, 24, 13),
    0.10: (100, 55, 28),
    0.34: (150, 88, 47),
    0.46: (190, 124, 74),
    0.58: (152, 88, 46),
    0.80: (112, 60, 30),
    0.89: (64, 33, 16),
    0.91: (176, 126, 44),
    0.95: (246, 204, 110),
    1.00: (184, 132, 46),
}
_STEPS = 4  # of the table's profile in each pixel
_BAND = 64  # columns shaded at once; a whole table's working would take tens of megabytes


def _grain(cells: tuple[int, int], size: tuple[int, int], seed: int) -> Field:
    """Smooth noise from 0 to 1, with this many random values across and down."""
    noise = np.random.default_rng(seed).random((cells[0] + 2, cells[1] + 2), dtype=np.float32)
    for axis in (1, 0):
        at = np.linspace(0, cells[axis], size[axis], dtype=np.float32)
        cell, share = at.astype(np.intp), np.expand_dims(at % 1, 1 - axis)
        noise = noise.take(cell, axis) * (1 - share) + noise.take(cell + 1, axis) * share
    return noise


def draw_wall(target: pygame.Surface) -> None:
    """Cover a surface with upright planks under a lamp."""
    pygame.transform.smoothscale(_planks(target.size), target.size, target)


@lru_cache(maxsize=1)  # every screen needs it, so no sprite may crowd it out
def _planks(size: tuple[int, int]) -> pygame.Surface:
    width, height = size
    rows = 48  # the grain runs down, so a few rows stretched are enough
    across = np.arange(width, dtype=np.float32)[:, None] / (height / 13)
    tones = np.random.default_rng(1993).uniform(0.88, 1.08, int(across.max()) + 1)
    seam = np.clip(np.minimum(across % 1, 1 - across % 1) / 0.022, 0.45, 1)
    streaks = int(across.max() * 22) + 1
    wood = (
        0.76
        + 0.22 * _grain((streaks, 5), (width, rows), 1)
        + 0.14 * _grain((streaks // 5, 3), (width, rows), 2)
    )
    x, y = np.linspace(-1, 1, width)[:, None], np.linspace(-0.7, 1.3, rows)
    lamp = 0.36 + 0.64 * np.exp(-1.1 * x * x - 0.8 * y * y)
    light = wood * seam * tones[across.astype(np.intp)] * lamp
    strip = pygame.Surface((width, rows), depth=32)
    pygame.surfarray.blit_array(strip, (light[..., None] * _WALL).astype(np.uint8))
    return strip


def draw_table(
    target: pygame.Surface,
    rect: pygame.Rect,
    radius: float,
    felt: str = "green",
    rail: float | None = None,
    line: float | None = None,
) -> None:
    """Draw a table whose rail fills `rect`; `line` insets a betting line from the rail."""
    rail = rail or max(4, min(rect.size) * 0.065)
    half = max(1, rect.width // 2), max(1, rect.height // 2)
    quarter = _quarter(half, min(radius, *half), rail, felt, line)
    for left in (False, True):
        for up in (False, True):
            corner = rect.centerx - left * quarter.width, rect.centery - up * quarter.height
            if target.get_rect().colliderect(corner, quarter.size):
                target.blit(pygame.transform.flip(quarter, left, up), corner)


@lru_cache(maxsize=2)  # a table is painted again whenever an overlay closes
def _quarter(
    half: tuple[int, int], radius: float, rail: float, felt: str, line: float | None
) -> pygame.Surface:
    """The lower right of a table. A pixel's depth inside the edge picks its colour."""
    shadow = round(rail * 1.3)
    quarter = blank((half[0] + shadow, half[1] + shadow))
    steps = np.arange((min(half) + shadow) * _STEPS)
    profile = _profile(steps / _STEPS - shadow, rail, shadow, felt, line)
    figure, nap = _grain((22, 5), (128, 512), 4), np.random.default_rng(3)
    y = np.arange(quarter.height, dtype=np.float32)[None, :] + 0.5
    for left in range(0, quarter.width, _BAND):
        band = quarter.subsurface(left, 0, min(_BAND, quarter.width - left), quarter.height)
        x = np.arange(left, left + band.width, dtype=np.float32)[:, None] + 0.5
        depth = depth_inside(x - half[0], y - half[1], radius)
        step = np.maximum((depth + shadow) * _STEPS, 0).astype(np.int32)

        light = 255 - 70 * (x / half[0]) ** 2 - 34 * (y / half[1]) ** 2  # under the lamp
        light -= nap.integers(0, 11, band.size, dtype=np.uint8)
        on_rail = np.nonzero((depth > -1) & (depth < rail))
        along = np.arctan2(on_rail[1] / half[1], (left + on_rail[0]) / half[0]) / (np.pi / 2)
        across = np.clip(depth[on_rail] / rail, 0, 1)
        light[on_rail] = 255 - 58 * figure[(across * 127).astype(int), (along * 511).astype(int)]

        shade = blank(band.size)
        pygame.surfarray.pixels2d(band)[:] = profile.take(step, mode="clip")
        pygame.surfarray.pixels2d(shade)[:] = np.maximum(light, 0).astype(np.uint32) * 0x010101
        band.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    return quarter


def _profile(
    depth: NDArray[np.float64], rail: float, shadow: int, felt: str, line: float | None
) -> NDArray[np.uint32]:
    """The table's cross-section as packed pixels: shadow, walnut, brass, then felt."""

    def past(edge: float) -> NDArray[np.float64]:
        return np.clip(depth - edge + 0.5, 0, 1)[:, None]

    channels = zip(*_RAIL.values(), strict=True)
    within_pixel = (depth + np.linspace(-0.5, 0.5, _STEPS)[:, None]) / rail
    wood = np.stack([np.interp(within_pixel, list(_RAIL), part).mean(0) for part in channels], 1)
    inward = np.maximum(depth - rail, 0)[:, None] / rail
    cloth = FELTS[felt] * (1 - 0.42 * np.exp(-inward * 2.6) - 0.16 * np.exp(-inward / 2))
    if line is not None:
        stroke = past(rail + line) - past(rail + line + max(1, rail / 22))
        cloth += (np.array((226, 200, 110)) - cloth) * 0.3 * stroke
    colour = (wood + (cloth - wood) * past(rail)) * past(0)
    alpha = np.maximum(past(0), 0.7 * np.clip(1 + depth / shadow, 0, 1)[:, None] ** 2) * 255
    pixels = np.hstack([colour, alpha]).astype(np.uint32)
    return pixels @ np.array([1 << shift for shift in blank((1, 1)).get_shifts()], np.uint32)
