"""The 169 starting hands as a 13 by 13 grid, to read or to paint on, and what its colours mean."""

from collections.abc import Callable, Collection
from dataclasses import KW_ONLY, dataclass

import pygame

from game.cards.groups import Group, Groups
from game.cards.starting import GRID, STARTING_HANDS, StartingHand
from game.study.advisor.first_round import Chart
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.dirty_rects import Stamp
from game.ui.drawing.sprite_cache import remembered
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Node, Ruler
from game.ui.widgets.widget import Widget

SIDE = 13
EMPTY = (48, 41, 36)
_GAP = 2
_READABLE = 400  # the least width at which its words fit
_TWO_LINES = 30  # a cell this tall has room for a figure under the hand

RAISE_COLOUR, CALL_COLOUR = theme.BRASS, (46, 150, 96)
# From bright for the strongest to dark for the weakest.
GROUP_COLOURS: tuple[Colour, ...] = (
    EMPTY,  # no group
    (250, 230, 96),
    (245, 174, 62),
    (226, 122, 78),
    (170, 66, 116),
    (100, 54, 146),
    (48, 62, 128),
    (28, 104, 130),
    (34, 110, 84),
    (88, 100, 56),
)


@dataclass(frozen=True, slots=True)
class Cell:
    colour: Colour = EMPTY
    figure: str = ""  # up to four characters under the hand, where there is room
    share: float = 1.0  # how much of the cell the colour fills, from the bottom


@dataclass(slots=True)
class GridCursor:
    """Where the keyboard or a drag is. The scene keeps it from one frame to the next."""

    hand: StartingHand = "AA"


@dataclass(eq=False)
class HandGrid(Widget):
    """Arrows move the cursor. A click or Space paints, and goes on painting while it is held."""

    cell: Callable[[StartingHand], Cell]
    cursor: GridCursor
    _: KW_ONLY
    on_paint: Callable[[StartingHand, bool], object] | None = None  # true as a stroke begins
    tip: Callable[[StartingHand], str] | None = None  # a line about the hand pointed at
    marked: Collection[StartingHand] = ()

    focus_on_click = True

    stretches = True

    def content_width(self, ruler: Ruler) -> float:
        return _READABLE

    def content_height(self, ruler: Ruler, width: float) -> float:
        return width

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = _squared(box)

    def activate(self) -> None:
        self._paint(self.cursor.hand, first=True)

    def on_key(self, press: KeyPress) -> bool:
        if not press.heading:
            return False
        row, column = divmod(STARTING_HANDS.index(self.cursor.hand), SIDE)
        across, down = press.heading
        self.cursor.hand = GRID[_on_grid(row + down)][_on_grid(column + across)]
        if press.is_dragging:
            self._paint(self.cursor.hand)
        return True

    def on_press(self, point: Point) -> None:
        self._paint(hand_at(self.box, point), first=True)

    def on_drag(self, point: Point) -> None:
        # A quick drag reports few points, so walk to each from the last cell painted.
        start = pygame.Vector2(cell_box(self.box, self.cursor.hand).center)
        for step in range(1, 2 * SIDE + 1):
            hand = hand_at(self.box, start.lerp(point, step / (2 * SIDE)))
            if hand != self.cursor.hand:
                self._paint(hand)

    def on_click(self, point: Point) -> None:
        """The press has done the work."""

    def parts(self) -> dict[str, Box]:
        return {hand: cell_box(self.box, hand) for hand in STARTING_HANDS}

    def part_at(self, point: Point) -> object:
        return hand_at(self.box, point)

    def draw(self, canvas: Canvas) -> None:
        draw_grid(canvas, self.box, self.cell, self.marked)
        pointed = [self.cursor.hand] * self.state.focused
        pointed += [hand_at(self.box, self.state.pointer)] * self.state.hovered
        for hand in pointed:
            ring = cell_box(self.box, hand).inset(round(2 * self.state.sunk - self.state.lift))
            canvas.plate(ring, None, 5, border=theme.WHITE, border_width=2.5)
        if pointed and self.tip:
            _draw_tip(canvas, self.tip(pointed[-1]), cell_box(self.box, pointed[-1]))

    def _paint(self, hand: StartingHand, *, first: bool = False) -> None:
        self.cursor.hand = hand
        if self.on_paint:
            self.on_paint(hand, first)


@dataclass(eq=False)
class GridPicture(Node):
    """The grid, only to look at."""

    cell: Callable[[StartingHand], Cell]
    marked: Collection[StartingHand] = ()

    def content_width(self, ruler: Ruler) -> float:
        return _READABLE

    def content_height(self, ruler: Ruler, width: float) -> float:
        return width

    def draw(self, canvas: Canvas) -> None:
        draw_grid(canvas, _squared(self.box), self.cell, self.marked)


def _squared(box: Box) -> Box:
    """Near enough to a square."""
    return box.centred(min(box.w, 1.25 * box.h), min(box.h, box.w))


def draw_grid(
    canvas: Canvas,
    box: Box,
    cell: Callable[[StartingHand], Cell],
    marked: Collection[StartingHand] = (),
) -> None:
    """The grid as a picture."""
    for row in range(SIDE):
        _draw_row(canvas, box, row, tuple(map(cell, GRID[row])))
    for hand in marked:
        mark_cell(canvas, cell_box(box, hand))


def draw_cell(canvas: Canvas, box: Box, hand: StartingHand, cell: Cell) -> None:
    canvas.plate(box, cell.colour if cell.share >= 1 else EMPTY, 4)
    if 0 < cell.share < 1:
        with canvas.clipped(box.rows(None, box.h * cell.share)[1]):
            canvas.plate(box, cell.colour, 4)
    if len(hand) == 2:  # the pairs mark the diagonal
        canvas.plate(box, None, 4, border=theme.faded(theme.CREAM, 0.6))
    ink = lettering_on(cell.colour if cell.share > 0.5 else EMPTY)
    lift = box.h * 0.21 if cell.figure and box.h >= _TWO_LINES else 0
    canvas.text(hand, (box.centerx, box.centery - lift), TextSize.CAPTION, ink, align="centre")
    if lift:
        size = 16 if len(cell.figure) < 3 else TextSize.CAPTION
        canvas.text(cell.figure, (box.centerx, box.centery + lift), size, ink, Face.BOLD, "centre")


def mark_cell(canvas: Canvas, box: Box) -> None:
    canvas.plate(box.inset(-4.5), None, 8, border=theme.INK, border_width=5.5)
    canvas.plate(box.inset(-3), None, 7, border=theme.WHITE, border_width=3)


def lettering_on(ground: Colour) -> Colour:
    """A colour for text that can be read on this one."""
    brightness = 0.3 * ground[0] + 0.59 * ground[1] + 0.11 * ground[2]
    if brightness > 135:
        return theme.INK
    return theme.WHITE if brightness > 52 else (170, 158, 138)


def cell_box(box: Box, hand: StartingHand) -> Box:
    row, column = divmod(STARTING_HANDS.index(hand), SIDE)
    width, height = (box.w + _GAP) / SIDE, (box.h + _GAP) / SIDE
    return Box(box.x + column * width, box.y + row * height, width - _GAP, height - _GAP)


def hand_at(box: Box, point: Point) -> StartingHand:
    """The hand nearest to the point."""
    across, down = (point[0] - box.x) / box.w, (point[1] - box.y) / box.h
    return GRID[_on_grid(int(down * SIDE))][_on_grid(int(across * SIDE))]


def _on_grid(place: int) -> int:
    return min(max(place, 0), SIDE - 1)


def _draw_row(canvas: Canvas, grid: Box, row: int, cells: tuple[Cell, ...]) -> None:
    box = cell_box(grid, GRID[row][0]).move_to(w=grid.w)
    picture = _row_picture(row, cells, box.size, canvas.scale)
    canvas.put([Stamp((*canvas.pixels(box).topleft, *picture.size), picture)])


@remembered
def _row_picture(row: int, cells: tuple[Cell, ...], size: Point, scale: float) -> pygame.Surface:
    canvas = Canvas.sheet(size, scale)
    for hand, cell, box in zip(GRID[row], cells, canvas.area.grid(SIDE, gap=_GAP), strict=True):
        draw_cell(canvas, box, hand, cell)
    return canvas.surface


def _draw_tip(canvas: Canvas, text: str, cell: Box) -> None:
    width = canvas.type.width(text, TextSize.SMALL, Face.BOLD) + 24
    tip = Box.around((cell.centerx, cell.top - 22), width, 30).clamp(canvas.area.inset(8))
    canvas.shadow(tip, 8, blur=8)
    canvas.plate(tip, theme.CREAM, 8)
    canvas.text(text, tip.center, TextSize.SMALL, theme.INK, Face.BOLD, "centre")


def group_cell(groups: Groups, hand: StartingHand, only: Group | None = None) -> Cell:
    """The hand's cell in a grid of all the groups, or of one alone."""
    group = groups.of(hand)
    if only is None:
        return Cell(GROUP_COLOURS[group], str(group))
    return Cell(key_colour(group), str(group)) if group == only else Cell((34, 29, 26))


def chart_cell(chart: Chart, hand: StartingHand) -> Cell:
    if chart.raises.share_of(hand):
        return Cell(RAISE_COLOUR)
    return Cell(CALL_COLOUR, share=chart.calls.share_of(hand))


def key_colour(group: Group) -> Colour:
    """The group's colour where it must stand out, as that of no group does not."""
    return GROUP_COLOURS[group] if group else (92, 80, 68)
