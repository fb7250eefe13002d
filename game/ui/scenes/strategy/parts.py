"""The strategy screen's controls: the line, the board, the actions and the grid."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.cards.card import Cards
from game.cards.starting import StartingHand
from game.study.explorer.walk import LineWalk, Milestone
from game.ui.actions import Action
from game.ui.art.props import CARD_SHAPE, draw_card, draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Node, Row, Ruler
from game.ui.widgets.buttons import Arrow, Button, raised
from game.ui.widgets.hand_grid import HandGrid, cell_box, hand_at, mark_cell
from game.ui.widgets.mixes import MixCell, draw_mix_grid, finish_of
from game.ui.widgets.pictures import Drawing
from game.ui.widgets.widget import draw_key_cap, focus_ring

_STRIP_HEIGHT = 54
_SLOTS = ("", "Flop", "", "Turn", "River")
_ROOMY_TILE = 130


def line_strip(walk: LineWalk, go_to: Callable[[int], object], slots: int) -> Node:
    """So many of the walk's milestones, about the one that it stands at."""
    stones = walk.milestones
    here = max((n for n, stone in enumerate(stones) if stone.place <= walk.place), default=0)
    first = max(0, min(here - slots + 2, len(stones) - slots))
    row: list[Node] = [
        MilestoneButton(
            f"{stone.who}: {stone.what}",
            partial(go_to, stone.place),
            id=f"milestone {number}",
            stone=stone,
            is_here=number == here and stone.place == walk.place and not stone.cards,
            width=0,
            grow=1 + 0.2 * len(stone.cards),
        )
        for number, stone in list(enumerate(stones))[first : first + slots]
    ]
    row += [Drawing(_draw_to_come, grow=1) for _ in range(slots - len(row))]

    def arrow(label: str, action: Action, way: int, *, enabled: bool) -> Node:
        step = partial(go_to, walk.place + way)
        return Arrow(label, step, action=action, way=way, enabled=enabled, height=_STRIP_HEIGHT)

    return Row(
        arrow("Earlier", Action.EARLIER_ACTION, -1, enabled=walk.place > walk.first),
        Row(*row, gap=Gap.S, width=0, grow=1),
        arrow("Later", Action.LATER_ACTION, 1, enabled=walk.place < len(walk.actions)),
        gap=Gap.S,
        height=_STRIP_HEIGHT,
    )


def _draw_to_come(canvas: Canvas, box: Box) -> None:
    canvas.plate(box, theme.faded(theme.INK, 0.45), 10, border=theme.TRACK)


@dataclass(eq=False)
class MilestoneButton(Button):
    _: KW_ONLY
    stone: Milestone
    is_here: bool

    def content_height(self, ruler: Ruler, width: float) -> float:
        return _STRIP_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        box, stone = self.box, self.stone
        if self.is_here:
            canvas.glow(box, blur=14, opacity=0.55)
        edge = theme.BRASS if self.state.hovered else theme.DULL_BRASS
        canvas.plate(box, theme.GOLD if self.is_here else theme.PANEL, 10, border=edge)
        inside = box.inset(Gap.M, 5)
        words, cards = inside.columns(None, len(stone.cards) * 1.06 * inside.h / CARD_SHAPE)
        draw_cards(canvas, stone.cards, cards)
        who, what = words.rows(20, None)
        canvas.caption(stone.who, who, theme.INK if self.is_here else theme.MUTED)
        canvas.heading(stone.what, what, TextSize.BODY, theme.INK if self.is_here else theme.CREAM)
        if self.state.focused:
            focus_ring(canvas, box)


def draw_board(board: Cards, dealt: int, canvas: Canvas, box: Box) -> None:
    """Five places. Cards that are chosen, but not yet dealt on this line, are faint."""
    width = min(box.h / CARD_SHAPE, box.w / len(_SLOTS) - 6)
    row = box.centred(len(_SLOTS) * (width + 6) - 6, width * CARD_SHAPE)
    for place, slot in enumerate(row.grid(len(_SLOTS), gap=6)):
        if place < len(board):
            draw_card(canvas, board[place], slot.center, width, opacity=1 if place < dealt else 0.5)
        else:
            canvas.plate(
                slot, theme.faded(theme.INK, 0.12), 6, border=theme.faded(theme.CREAM, 0.3)
            )
            canvas.text(_SLOTS[place], slot, TextSize.CAPTION, (168, 204, 180), Face.BOLD, "centre")


@dataclass(eq=False)
class ActionTile(Button):
    """An action, with how often the whole range takes it. Its `detail` is its size."""

    _: KW_ONLY
    colour: Colour
    share: float | None

    stretches = True

    def content_width(self, ruler: Ruler) -> float:
        return 0

    def draw(self, canvas: Canvas) -> None:
        face = raised(canvas, self.box, finish_of(self.colour), self.state)
        is_roomy = face.w >= _ROOMY_TILE
        name, figures = face.inset(Gap.M if is_roomy else 6, 6).rows(26, None)
        keyed = name if is_roomy else figures
        keyed.w -= draw_key_cap(canvas, self.key, keyed.midright, "right").w + 2
        canvas.heading(self.label, name, TextSize.BODY, theme.WHITE)
        often = "" if self.share is None else f"{self.share:.0%}"
        size = 30 if is_roomy else TextSize.HEADING
        taken = canvas.heading(often, figures, size, theme.WHITE).w + Gap.XS
        note = figures.columns(taken, None)[1].move(0, 4)
        if is_roomy and canvas.type.fits(self.detail, note):
            canvas.text(self.detail, note, TextSize.CAPTION, theme.CREAM, Face.BOLD, "right")
        if self.state.focused:
            focus_ring(canvas, self.box)


@dataclass(eq=False)
class StrategyGrid(HandGrid):
    """Its cursor is the hand whose combos are listed."""

    _: KW_ONLY
    mix_cell: Callable[[StartingHand], MixCell]

    def place(self, ruler: Ruler, box: Box) -> None:
        self.box = box

    def draw(self, canvas: Canvas) -> None:
        draw_mix_grid(canvas, self.box, self.mix_cell)
        if self.state.hovered:
            pointed = cell_box(self.box, hand_at(self.box, self.state.pointer))
            canvas.plate(pointed, None, 5, border=theme.CREAM, border_width=2)
        mark_cell(canvas, cell_box(self.box, self.cursor.hand))
