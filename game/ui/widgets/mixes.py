"""How often each action is taken, in colour: as a bar, and as the grid of hands split by action."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import pygame

from game.cards.starting import GRID, StartingHand
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.dirty_rects import Stamp
from game.ui.drawing.sprite_cache import remembered
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Finish, TextSize
from game.ui.widgets.hand_grid import SIDE, cell_box

FOLDING, CALLING = (66, 106, 160), (44, 152, 94)
SMALLEST_RAISE, LARGE_RAISE, LARGEST_RAISE = (226, 134, 48), (204, 50, 42), (118, 28, 74)

_ABSENT = (24, 20, 18)
_RARE = 0.15  # a hand with less of its cell than this has only a thin line of its colours
_NARROW_CELL, _ROOMY_CELL = 30, 42

ActionMix: TypeAlias = tuple[tuple[Colour, float], ...]


class MixCell(NamedTuple):
    share: float  # of the hand that is in the range
    mix: ActionMix


def action_colours(actions: Sequence[PlayerAction]) -> dict[PlayerAction, Colour]:
    """The boldest first: red for large raises, green for a check or call, blue for a fold."""
    raises = sorted((a for a in actions if isinstance(a, RaiseTo)), key=lambda action: -action.to)
    colours: dict[PlayerAction, Colour] = {}
    if len(raises) > 2:
        colours[raises.pop(0)] = LARGEST_RAISE
    for place, action in enumerate(raises):
        colours[action] = theme.mix(LARGE_RAISE, SMALLEST_RAISE, place / max(1, len(raises) - 1))
    colours |= {action: CALLING for action in actions if isinstance(action, CheckOrCall)}
    return colours | {action: FOLDING for action in actions if isinstance(action, Fold)}


def finish_of(colour: Colour) -> Finish:
    return Finish(colour, theme.mix(colour, theme.BLACK, 0.18), theme.WHITE, theme.CREAM)


def draw_mix(canvas: Canvas, box: Box, mix: ActionMix, radius: float = 5) -> None:
    """Side by side, each as wide as its share. What is not yet known stays grey."""
    if sum(share for _, share in mix) < 0.9:
        canvas.plate(box, theme.TRACK, radius)
    left = box.x
    for colour, share in mix:
        if share > 0:
            with canvas.clipped(Box(left, box.y - 1, box.right - left + 1, box.h + 2)):
                canvas.plate(box, finish_of(colour).fill, radius)
            left += share * box.w


def draw_mix_grid(canvas: Canvas, box: Box, cell: Callable[[StartingHand], MixCell]) -> None:
    for row in range(SIDE):
        strip = cell_box(box, GRID[row][0]).move_to(w=box.w)
        picture = _row_picture(row, tuple(map(cell, GRID[row])), strip.size, canvas.scale)
        canvas.put([Stamp((*canvas.pixels(strip).topleft, *picture.size), picture)])


@remembered
def _row_picture(row: int, cells: tuple[MixCell, ...], size: Point, scale: float) -> pygame.Surface:
    canvas = Canvas.sheet(size, scale)
    for hand, cell, box in zip(GRID[row], cells, canvas.area.grid(SIDE, gap=2), strict=True):
        canvas.plate(box, _ABSENT, 4)
        name = hand if box.w >= _NARROW_CELL else hand[:2]  # its side of the pairs says the rest
        if cell.share < _RARE:
            if cell.share:
                draw_mix(canvas, box.rows(None, 3)[1].inset(2, 0), cell.mix, 1)
            canvas.text(name, box.center, TextSize.CAPTION, theme.FAINT, align="centre")
            continue
        with canvas.clipped(box.rows(None, box.h * cell.share)[1]):
            draw_mix(canvas, box, cell.mix, 4)
        points = TextSize.SMALL if box.w >= _ROOMY_CELL else TextSize.CAPTION
        for down, colour in (1, theme.INK), (0, theme.WHITE):
            canvas.text(name, box.move(0, down).center, points, colour, Face.BOLD, "centre")
    return canvas.surface
