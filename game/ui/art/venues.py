"""A venue's picture, drawn from its SVG file at the screen's own pixels."""

import io
import threading
from xml.etree import ElementTree

import numpy as np
import pygame
from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from game.room.venues import Venue
from game.ui.art.effects import rounded
from game.ui.drawing.box import DESIGN_SIZE, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.sprite_cache import blank, remembered

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


_DRAFT_SHRINK = 4
_backdrops: LRUCache[object, pygame.Surface] = LRUCache(maxsize=1)


def draw_venue(target: pygame.Surface, venue: Venue, *, as_draft: bool = False) -> None:
    """Cover a backdrop with it. A draft is blurred, and far quicker."""
    if as_draft:
        small = pygame.Rect(0, 0, target.width // _DRAFT_SHRINK, target.height // _DRAFT_SHRINK)
        draft = rendered(drawing_of(venue), small.size, small)
        pygame.transform.smoothscale(draft.convert(target), target.size, target)
    else:
        target.blit(backdrop(venue, target.size))


def has_backdrop(venue: Venue, size: tuple[int, int]) -> bool:
    return hashkey(venue, size) in _backdrops


@cached(_backdrops, condition=threading.Condition())
def backdrop(venue: Venue, size: tuple[int, int]) -> pygame.Surface:
    """It takes a seventh of a second at 1920x1080, so a worker may ask for it ahead of time."""
    return rendered(drawing_of(venue), size, pygame.Rect((0, 0), size))


@remembered
def title_picture(venue: Venue, size: tuple[int, int]) -> pygame.Surface:
    """For a card or a heading. One that is wider than the drawing shows its upper part."""
    return rendered(drawing_of(venue), size, pygame.Rect((0, 0), size))


@remembered
def postcard(venue: Venue, size: tuple[int, int], radius: int, fade: float = 0) -> pygame.Surface:
    """The title picture with round corners. It fades away over that share of its height."""
    picture = blank(size)
    picture.blit(rendered(drawing_of(venue), size, picture.get_rect()))
    picture.blit(rounded(size, radius), special_flags=pygame.BLEND_RGBA_MULT)
    if fade:
        alpha = pygame.surfarray.pixels_alpha(picture)
        alpha[:] = alpha * np.minimum(1, np.linspace(1 / fade, 0, size[1])) ** 1.5
    return picture


@remembered
def medallion(venue: Venue, diameter: int) -> pygame.Surface:
    """The top of the middle of the drawing, where its sign or its window is, in a circle."""
    picture = blank((diameter, diameter))
    whole = 4 * diameter, 9 * diameter // 4
    part = picture.get_rect(centerx=whole[0] // 2, top=diameter // 40)
    picture.blit(rendered(drawing_of(venue), whole, part))
    picture.blit(rounded(picture.size, diameter / 2), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def drawing_of(venue: Venue) -> ElementTree.Element:
    return ElementTree.parse(venue.picture_file).getroot()


def placing(size: tuple[int, int]) -> tuple[float, float]:
    """The scale at which a drawing covers so many pixels, and how many it loses on the left."""
    scale = max(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])
    return scale, (DESIGN_SIZE[0] * scale - size[0]) / 2


def rendered(
    drawing: ElementTree.Element, size: tuple[int, int], part: pygame.Rect
) -> pygame.Surface:
    """A part of the drawing, as it looks when the whole covers `size`."""
    scale, lost = placing(size)
    view = (part.x + lost, part.y, part.w, part.h)
    drawing.set("viewBox", " ".join(str(pixels / scale) for pixels in view))
    drawing.set("width", str(part.w))
    drawing.set("height", str(part.h))
    picture = pygame.Surface(part.size)
    picture.blit(pygame.image.load(io.BytesIO(ElementTree.tostring(drawing)), "venue.svg"))
    return picture


def draw_postcard(
    venue: Venue, canvas: Canvas, box: Box, radius: float = 10, fade: float = 0
) -> None:
    canvas.blit(postcard(venue, canvas.pixels(box).size, canvas.px(radius), fade), box.center)
