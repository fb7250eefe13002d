"""The one drawing of a table, for play, lessons and replays alike."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

import pygame

from game.jobs import Job, Progress
from game.room.venues import Venue
from game.rules.setup import Seat
from game.ui.art import furniture, portraits
from game.ui.art.effects import Emphasis
from game.ui.art.expressions import Expression
from game.ui.art.venue_motion import VenueAnimation
from game.ui.art.venues import draw_venue
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.table.layout import TableLayout
from game.ui.table.sprites.animator import Animator
from game.ui.table.sprites.hands import cards
from game.ui.table.sprites.looks import Portrait
from game.ui.table.sprites.middle import middle
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.sprites.seats import part_key, seats
from game.ui.table.sprites.speech import remarks, without_covered_tags
from game.ui.table.sprites.sprite import Arrangement
from game.ui.table.state import TableEvent


class TableView:
    def __init__(self) -> None:
        self._animator = Animator()
        self._zoom = 1.0
        self.venue_animation: VenueAnimation | None = None  # once the venue is painted
        self._faces: dict[Hashable, Portrait] = {}  # each as it looks now

    def show(self, scenery: Scenery, now: float, seconds: float = 0, travel: bool = True) -> None:
        """Move everything to where the scenery has it, taking this long."""
        sprites, before, self._faces = dict(arrangement(scenery)), self._faces, {}
        for key, sprite in sprites.items():
            if isinstance(sprite.look, Portrait):
                expression = before.get(key, sprite.look).expression
                self._faces[key] = replace(sprite.look, expression=expression)
                sprites[key] = replace(sprite, look=self._faces[key])
        self._animator.arrange(sprites, now, seconds, travel)

    def express(self, scenery: Scenery, expressions: Mapping[Seat, Expression]) -> bool:
        """Change the faces and nothing else. True if any did change."""
        changed = False
        for seat, expression in expressions.items():
            key = part_key("portrait", seat, scenery.state.seats[seat])
            if key in self._faces and self._faces[key].expression != expression:
                self._faces[key], changed = replace(self._faces[key], expression=expression), True
                self._animator.swap(key, self._faces[key])
        return changed

    def prepare(self, scenery: Scenery, events: Sequence[TableEvent], canvas: Canvas) -> None:
        """Draw what these events bring to the table, so that no frame waits for a picture."""

        def load(_progress: Progress) -> None:
            state = (scenery.dealt or scenery.state).after(events)
            coming = replace(scenery, state=state, dealt=None)
            scaled = zoomed(canvas, coming.layout.zoom)
            for _, sprite in chain(cards(coming), seats(coming), middle(coming)):
                for look in filter(None, (sprite.back, sprite.look)):
                    look.load(scaled)

        Job(load)

    def is_moving(self, now: float) -> bool:
        return self._animator.is_moving(now)

    def paint(
        self,
        canvas: Canvas,
        layout: TableLayout,
        felt: str,
        venue: Venue,
        *,
        as_draft: bool = False,
    ) -> None:
        """The venue and the empty table, on the scene's background."""
        self._zoom = layout.zoom
        canvas, rail = zoomed(canvas, layout.zoom), Box(layout.table)
        felt = felt if canvas.display.felt == "table" else canvas.display.felt
        radius = min(rail.h / 2, 215 if layout.in_rows else 320) * canvas.scale
        line = None if layout.in_rows else 34 * canvas.scale

        def draw_table(surface: pygame.Surface, part: pygame.Rect) -> None:
            place = canvas.pixels(rail).move(-part.x, -part.y)
            furniture.draw_table(surface, place, radius, felt, canvas.px(27), line)

        draw_venue(canvas.surface, venue, as_draft=as_draft)
        draw_table(canvas.surface, canvas.surface.get_rect())
        self.venue_animation = VenueAnimation(venue, canvas.size, in_front=draw_table)
        self._animator.forget_images()

    def draw(self, canvas: Canvas, now: float) -> None:
        canvas.put(self._animator.stamps(zoomed(canvas, self._zoom), now))
        canvas.texts += self._animator.words


def arrangement(scenery: Scenery) -> Arrangement:
    sprites = without_covered_tags(dict(chain(seats(scenery), cards(scenery), middle(scenery))))
    return sprites | dict(remarks(scenery, sprites))


def prepare_portraits(canvas: Canvas, layout: TableLayout, faces: Iterable[str]) -> None:
    """Draw them ahead of time, so that sitting down does not stall. For a worker."""
    canvas = zoomed(canvas, layout.zoom)
    for face in faces:
        portraits.portrait(face, canvas.px(layout.portrait_diameter), Emphasis.PLAIN)


def zoomed(canvas: Canvas, zoom: float) -> Canvas:
    """The same pixels, in the table's units."""
    return canvas if zoom == 1 else Canvas(canvas.surface, canvas.display, canvas.scale * zoom)
