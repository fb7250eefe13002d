"""A scrolling list with sortable columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import TextSize
from game.ui.drawing.typesetter import Align
from game.ui.key_presses import KeyPress
from game.ui.layout import Ruler
from game.ui.widgets.widget import Widget, focus_ring

T = TypeVar("T")

ROW = 30
_ROWS_AT_LEAST = 6
ROWS_A_NOTCH = 3
HEAD, BAR = 32, 16  # the height of a list's titles, and the width of its bar
_SHORTEST_THUMB = 24


@dataclass(frozen=True, slots=True)
class ScrollBar:
    listing: Box  # the whole list, with its titles
    count: int
    room: int  # rows in sight

    @property
    def track(self) -> Box:
        return self.listing.rows(HEAD, None)[1].columns(None, BAR)[1]

    @property
    def steps(self) -> dict[Action, int]:
        """How many rows each action moves."""
        page, whole = self.room, self.count
        return {
            Action.UP: -1,
            Action.DOWN: 1,
            Action.PAGE_UP: -page,
            Action.PAGE_DOWN: page,
            Action.FIRST: -whole,
            Action.LAST: whole,
        }

    def top_for(self, pointer: Point) -> int:
        """The first row in sight, when the thumb is held there."""
        return round((pointer[1] - self.track.y) / self.track.h * self.count - self.room / 2)

    def draw(self, canvas: Canvas, top: int) -> None:
        if self.count > self.room:
            groove = self.track.inset(4, 3).move(1, 0)
            each = groove.h / self.count
            thumb = groove.move_to(
                y=groove.y + top * each, h=max(_SHORTEST_THUMB, self.room * each)
            )
            canvas.plate(groove, theme.WELL, 4)
            canvas.plate(thumb.clamp(groove), theme.FAINT, 4)


@dataclass(frozen=True, slots=True)
class ListColumn(Generic[T]):
    title: str
    text: Callable[[T], str]
    order: Callable[[T], Any]
    width: float | None = None
    align: Align = "left"


@dataclass(slots=True)
class Browsing(Generic[T]):
    """Where the reader is in a list. The scene keeps it from one frame to the next."""

    chosen: T | None = None
    top: int = 0
    column: int = 0
    descending: bool = False
    dragging: bool = False


@dataclass(eq=False)
class Listing(Widget, Generic[T]):
    """Up and Down choose a row, Left and Right the column to sort by; Space turns it over."""

    items: Sequence[T]
    columns: Sequence[ListColumn[T]]
    at: Browsing[T]

    focus_on_click = True

    stretches = True

    def content_height(self, ruler: Ruler, width: float) -> float:
        return HEAD + ROW * min(len(self.items), _ROWS_AT_LEAST)

    def activate(self) -> None:
        self._sort_by(self.at.column)

    def on_key(self, press: KeyPress) -> bool:
        steps = self._bar.steps
        if sideways := press.among((Action.LEFT, Action.RIGHT)):
            step = 1 if sideways is Action.RIGHT else -1
            self._sort_by((self.at.column + step) % len(self.columns))
        elif (move := press.among(steps)) and (rows := self._sorted()):
            place = rows.index(self.at.chosen) if self.at.chosen in rows else self.at.top - 1
            self.choose(rows[min(max(place + steps[move], 0), len(rows) - 1)])
        else:
            return False
        return True

    def choose(self, item: T) -> None:
        """Mark the item and bring it into view."""
        place = self._sorted().index(item)
        self.at.chosen = item
        self._scroll_to(min(max(self.at.top, place - self._room + 1), place))

    def on_wheel(self, steps: int) -> None:
        self._scroll_to(self.at.top - steps * ROWS_A_NOTCH)

    def on_press(self, point: Point) -> None:
        self.at.dragging = self._bar.track.collidepoint(point)
        self.on_drag(point)

    def on_drag(self, point: Point) -> None:
        if self.at.dragging:
            self._scroll_to(self._bar.top_for(point))

    def on_click(self, point: Point) -> None:
        if self.at.dragging:
            return
        for column, head in enumerate(self.parts().values()):
            if head.collidepoint(point):
                self._sort_by(column)
        for item, row in self._rows():
            if row.collidepoint(point):
                self.at.chosen = item

    def parts(self) -> dict[str, Box]:
        heads = self._cells(Box(self.box.x, self.box.y, self.box.w - BAR, HEAD))
        return {column.title: head for column, head in zip(self.columns, heads, strict=True)}

    def part_at(self, point: Point) -> object:
        row = (point[1] - self.box.y - HEAD) // ROW
        return row if 0 <= row < len(self.items) else super().part_at(point)

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.box, theme.WELL, 8)
        self._draw_heads(canvas)
        for item, row in self._rows():
            chosen = item == self.at.chosen
            if chosen:
                canvas.plate(row.inset(3, 1), theme.BRASS, 6)
            elif self.state.light and row.collidepoint(self.state.pointer):
                canvas.plate(row.inset(3, 1), theme.TRACK, 6, opacity=self.state.light)
            for column, cell in enumerate(self._cells(row)):
                self.draw_cell(canvas, item, column, cell)
        self._bar.draw(canvas, self.at.top)
        if self.state.focused:
            focus_ring(canvas, self.box, 8)

    def draw_cell(self, canvas: Canvas, item: T, column: int, cell: Box) -> None:
        is_chosen, shown = item == self.at.chosen, self.columns[column]
        colour, face = (theme.INK, Face.BOLD) if is_chosen else (theme.CREAM, Face.TEXT)
        canvas.text(shown.text(item), cell, TextSize.SMALL, colour, face, shown.align)

    def _draw_heads(self, canvas: Canvas) -> None:
        for place, (title, head) in enumerate(self.parts().items()):
            sorting, align = place == self.at.column, self.columns[place].align
            taken = canvas.caption(title, head, theme.BRASS if sorting else theme.MUTED, align)
            if sorting:
                x = taken.left - 9 if align == "right" else taken.right + 9
                y, tip = head.centery, 3 if self.at.descending else -3
                canvas.polygon([(x - 4, y - tip), (x + 4, y - tip), (x, y + tip)], theme.BRASS)

    @property
    def _room(self) -> int:
        return int((self.box.h - HEAD) // ROW)

    @property
    def _bar(self) -> ScrollBar:
        return ScrollBar(self.box, len(self.items), self._room)

    def _sorted(self) -> list[T]:
        order = self.columns[self.at.column].order
        return sorted(self.items, key=order, reverse=self.at.descending)

    def _rows(self) -> list[tuple[T, Box]]:
        shown = self._sorted()[self.at.top : self.at.top + self._room]
        first = Box(self.box.x, self.box.y + HEAD, self.box.w - BAR, ROW)
        return [(item, first.move(0, place * ROW)) for place, item in enumerate(shown)]

    def _cells(self, row: Box) -> list[Box]:
        return row.inset(12, 0).columns(*(column.width for column in self.columns), gap=10)

    def _scroll_to(self, top: int) -> None:
        self.at.top = max(0, min(top, len(self.items) - self._room))

    def _sort_by(self, column: int) -> None:
        self.at.descending = column == self.at.column and not self.at.descending
        self.at.column, self.at.top = column, 0
