"""The groups window: the grid of all the groups, and a page for each with its notation."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.cards.groups import NO_GROUP, Group, Groups
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.cards.starting import STARTING_HANDS, StartingHand
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Tone
from game.ui.scenes.trainer.group_keys import GroupKey, answers_of, group_name
from game.ui.widgets.button import Button, Link
from game.ui.widgets.grid_colours import group_cell
from game.ui.widgets.hand_grid import Cell, draw_grid
from game.ui.widgets.widget import Widget

SIZE = (560, 660)  # its width beside the rest, and its height under it


_HOW_TO_READ = (
    "Pairs run down the diagonal, with suited (s) above and offsuit (o) below.\n"
    "Group 1 is the strongest, and 0 is no group.\n"
    "On a group’s page, A(K-T) means AK, AQ, AJ and AT."
)


def definition_text(groups: Groups, group: Group) -> str:
    lines = [
        f"{kind.name.capitalize()}:  {text}" for kind, text in groups.definition(group).items()
    ]
    return "\n".join(lines) or "No hands."


@dataclass
class GroupsWindow:
    groups: Groups
    page: Group | None = None  # None shows every group

    label = "Groups"

    def turn(self, step: int) -> None:
        pages = (None, *answers_of(self.groups))
        self.page = pages[(pages.index(self.page) + step) % len(pages)]

    def turn_to(self, page: Group | None) -> None:
        self.page = page

    def draw(self, canvas: Canvas, box: Box, marked: StartingHand | None = None) -> None:
        """Everything but its panel, which is still."""
        title, notation, grid, _ = _rows(box)
        if self.page is None:
            canvas.heading("Starting-hand groups", title, 22)
            canvas.paragraph(_HOW_TO_READ, notation, 15, theme.MUTED)
        else:
            taken = canvas.heading(group_name(self.page), title, 22)
            count = sum(self.groups.of(hand) == self.page for hand in STARTING_HANDS)
            at = taken.right + 14, title.centery + 2
            canvas.text(f"{count} of the 169 hands", at, 15, theme.MUTED)
            canvas.paragraph(definition_text(self.groups, self.page), notation, 16)
        cell = partial(group_cell, self.groups, only=self.page)
        draw_grid(canvas, grid, cell, [marked] if marked else [])

    def widgets(self, box: Box) -> Iterator[Widget]:
        earlier, every, tabs, later = _rows(box)[-1].columns(60, 50, None, 60, gap=6)
        yield Link(earlier, "", partial(self.turn, -1), key="PgUp")
        tone = Tone.BRASS if self.page is None else None
        yield Button(every, "All", partial(self.turn_to, None), tone=tone)
        numbers = answers_of(self.groups)
        for tab, group in zip(tabs.grid(len(numbers), gap=5), numbers, strict=True):
            label = f"Show {'the rest' if group == NO_GROUP else group}"
            show = partial(self.turn_to, group)
            yield GroupKey(tab, label, show, group=group, lit=group == self.page)
        yield Link(later, "", partial(self.turn, 1), key="PgDn")


@dataclass
class RangeWindow(GroupsWindow):
    """In a range drill there is one page: the hands to raise."""

    name: str = ""

    label = "Range"

    def draw(self, canvas: Canvas, box: Box, marked: StartingHand | None = None) -> None:
        title, notation, grid, foot = _rows(box)
        canvas.heading(self.name, title, 22)
        written = range_text(Range.of_hands(self.groups.by_hand))
        canvas.paragraph(f"Raise with {written.replace(',', ', ')}", notation, 16)

        def cell(hand: StartingHand) -> Cell:
            return Cell(group_cell(self.groups, hand).colour)

        draw_grid(canvas, grid.union(foot), cell, [marked] if marked else [])

    def widgets(self, box: Box) -> Iterator[Widget]:
        return iter(())


def _rows(box: Box) -> list[Box]:
    return box.inset(18, 12).rows(30, 68, None, 34, gap=8)
