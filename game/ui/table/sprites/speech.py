"""What must find room among the rest: table talk, which perches where it hides least, and tags."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial

from msgspec import structs

from game.rules.setup import Seat
from game.storage.settings import defaults
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour
from game.ui.table.layout import FeltPoint, TableLayout, Tail
from game.ui.table.sprites.looks import CardLook, Look, Pile, Portrait
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import Banner, Bubble, Ink, NamePlate, Pill
from game.ui.table.sprites.sprite import Arrangement, Entrance, Sprite, Sprites
from game.ui.table.temperaments import TemperamentTag

_WIDTHS, _TEXT_SIZE = (148, 300), 14  # squat, or long and low
_NARROWING = 12
_LEANS = (0, -0.5, 0.5, -1, 1)
_VITAL = CardLook, NamePlate, Banner  # a line that would hide any of these is left unsaid
# Of hiding each kind of thing. Anything else counts 1.
_HARM: dict[type[Look], float] = {Portrait: 6, Pill: 4}
_OVER_A_LINK = 3


@dataclass(frozen=True, slots=True)
class Speech(Bubble):
    widest: float = _WIDTHS[0]

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width = min(self.widest, canvas.type.width(self.text, _TEXT_SIZE) + 4)
        height_at = partial(canvas.type.paragraph_height, self.text, size=_TEXT_SIZE)
        height, longest = height_at(width), max(self.text.split(), key=len, default="")
        least = canvas.type.width(longest, _TEXT_SIZE) + 4
        while width - _NARROWING >= least and height_at(width - _NARROWING) == height:
            width -= _NARROWING  # so that no word is left on a line by itself
        return width + 18, height + 10

    def write(self, canvas: Canvas, body: Box, colour: Colour) -> None:
        canvas.paragraph(self.text, body.inset(9, 5), _TEXT_SIZE, colour, align="centre")


def remarks(scenery: Scenery, others: Arrangement) -> Sprites:
    for seat, line in scenery.remarks.items():
        if seat in scenery.state.seats and (bubble := _perched(scenery.layout, seat, line, others)):
            yield ("bubble", seat, line), bubble


def without_covered_tags(sprites: Arrangement) -> dict[Hashable, Sprite]:
    """At a full table a temperament's tag gives way, while a bubble or a bet needs its place."""
    tags = {key: each for key, each in sprites.items() if isinstance(each.look, TemperamentTag)}
    lying = (each for each in sprites.values() if tags and not each.is_passing)
    news = [_box(each).inset(2) for each in lying if isinstance(each.look, Bubble | Pile | Pill)]
    covered = {key for key, tag in tags.items() if _box(tag).collidelist(news) >= 0}
    return {key: each for key, each in sprites.items() if key not in covered}


def _perched(layout: TableLayout, seat: Seat, line: str, others: Arrangement) -> Sprite | None:
    solid = (p for p in others.values() if p.layer > Layer.FELT and not p.is_passing)
    in_the_way = [(_box(sprite), _HARM.get(type(sprite.look), 1)) for sprite in solid]
    in_the_way += [(corner, _OVER_A_LINK) for corner in layout.corners]
    boxes, room = [box for box, _ in in_the_way], layout.room

    def harm(sprite: Sprite) -> int:
        body = _box(sprite)
        touched = (in_the_way[index] for index in body.collidelistall(boxes))
        hidden = sum(weight * _area(body.clip(box)) for box, weight in touched)
        return round(hidden)

    bubbles = (
        Sprite(Speech(line, Ink.PLAIN, tail, lean, width), tip, Layer.BANNER + 1, Entrance.POP)
        for width in _WIDTHS
        for tip, tail in _perches(layout, seat, others)
        for lean in _LEANS
    )
    vital = [_box(each).inset(2) for each in others.values() if isinstance(each.look, _VITAL)]
    in_sight = (bubble for bubble in bubbles if room.contains(_box(bubble)))
    clear = (bubble for bubble in in_sight if _box(bubble).collidelist(vital) < 0)
    return min(clear, key=harm, default=None)


def _perches(
    layout: TableLayout, seat: Seat, others: Arrangement
) -> Iterator[tuple[FeltPoint, Tail]]:
    """Round the face, round the plate, where actions are told, and last under the tag."""
    place, across = layout.places[seat], layout.portrait_diameter
    plate = next(
        p for p in others.values() if isinstance(p.look, NamePlate) and p.at == place.plate
    )
    for box in Box.around(place.portrait, across, across), _box(plate):
        yield FeltPoint(*box.midtop), Tail.DOWN
        yield FeltPoint(*box.midright), Tail.LEFT
        yield FeltPoint(*box.midleft), Tail.RIGHT
        yield FeltPoint(*box.midbottom), Tail.UP
    yield place.bubble, place.tail
    if not layout.in_rows:
        yield place.tag.moved(0, 12), Tail.UP


def _box(sprite: Sprite) -> Box:
    return _bounds(sprite.look).move(sprite.at)


@lru_cache(maxsize=256)  # a perch is chosen afresh for every card that is dealt
def _bounds(look: Look) -> Box:
    return look.bounds(_ruler())


def _area(box: Box) -> float:
    return box.w * box.h


@cache
def _ruler() -> Canvas:
    """It measures for the largest text, so that a perch suits every size."""
    return Canvas.sheet((1, 1), 1, structs.replace(defaults().display, text_size="largest"))
