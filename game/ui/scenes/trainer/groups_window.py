"""The groups on the screen: keys in their colours, and the window that pages through them."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

from game.cards.groups import NO_GROUP, Group, Groups
from game.cards.range_writer import range_text
from game.cards.ranges import Range
from game.cards.starting import STARTING_HANDS, StartingHand
from game.study.plan import group_name
from game.ui.actions import DIGITS, Action
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Colour, Finish, Gap, TextSize, Tone
from game.ui.layout import Node, Row, Ruler
from game.ui.widgets.buttons import Button, Link, raised
from game.ui.widgets.hand_grid import Cell, GridPicture, group_cell, key_colour, lettering_on
from game.ui.widgets.labels import Heading, Paragraph, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.widget import focus_ring

WINDOW_WIDTH = 560
GRID_HEIGHT = 440  # at the least
_NOTES_HEIGHT = 68  # the same on every page, so that the grid stays put
_TALL_KEY = 60  # with room for a word under its digit
_HOW_TO_READ = (
    "Pairs run down the diagonal, with suited (s) above and offsuit (o) below.\n"
    "Group 1 is the strongest, and 0 is no group.\n"
    "On a group’s page, A(K-T) means AK, AQ, AJ and AT."
)


def answers_of(groups: Groups) -> tuple[Group, ...]:
    return (*groups.numbers, NO_GROUP)


def definition_text(groups: Groups, group: Group) -> str:
    lines = [
        f"{kind.name.capitalize()}:  {text}" for kind, text in groups.definition(group).items()
    ]
    return "\n".join(lines) or "No hands."


@dataclass(eq=False)
class GroupKey(Button):
    _: KW_ONLY
    group: Group
    lit: bool = False
    faded: bool = False

    def content_width(self, ruler: Ruler) -> float:
        return Gap.XXL

    def draw(self, canvas: Canvas) -> None:
        colour = key_colour(self.group)
        ink = lettering_on(colour)
        if self.faded:
            colour, ink = theme.mix(colour, theme.INK, 0.68), theme.FAINT
        if self.lit:
            canvas.glow(self.box, theme.CREAM, blur=12, opacity=0.8)
        ends = theme.mix(colour, theme.WHITE, 0.1), theme.mix(colour, theme.BLACK, 0.1)
        radius = min(12, self.box.h / 5)
        state = replace(self.state, light=max(self.state.light, self.lit))
        face = raised(canvas, self.box, Finish(*ends, ink, ink), state, radius)
        if self.lit or state.focused:
            focus_ring(canvas, self.box.inset(2 * (not state.focused)), radius)
        if face.h < _TALL_KEY:
            canvas.text(str(self.group), face, self.size, ink, Face.BOLD, "centre")
            return
        figure, words = face.inset(2, Gap.S).rows(None, 20)
        canvas.heading(str(self.group), figure, self.size, ink, "centre")
        word = "Group" if self.group else "No group" if face.w > 72 else "None"
        canvas.text(word, words, TextSize.SMALL, ink, Face.BOLD, "centre")


def group_key(
    group: Group,
    choose: Callable[[Group], object],
    size: TextSize,
    *,
    lit: bool,
    faded: bool = False,
) -> GroupKey:
    """One that is pressed by its digit."""
    name, press = group_name(group), partial(choose, group)
    return GroupKey(
        name, press, action=DIGITS[group], size=size, group=group, lit=lit, faded=faded, grow=1
    )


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

    def view(self, marked: StartingHand | None = None) -> Node:
        grid = GridPicture(self._cell, [marked] if marked else [], height=GRID_HEIGHT, grow=1)
        return Panel(
            self._title(),
            Paragraph(self._notes(), TextSize.SMALL, self._ink, height=_NOTES_HEIGHT),
            grid,
            self._page_keys(),
            border=theme.BRASS,
            pad=(Gap.L, Gap.M),
            gap=Gap.S,
            width=WINDOW_WIDTH,
        )

    @property
    def _ink(self) -> Colour:
        return theme.MUTED if self.page is None else theme.CREAM

    def _title(self) -> Node:
        if self.page is None:
            return Heading("Starting-hand groups")
        count = sum(self.groups.of(hand) == self.page for hand in STARTING_HANDS)
        share = Text(f"{count} of the 169 hands", TextSize.SMALL, theme.MUTED)
        return Row(Heading(group_name(self.page)), share)

    def _notes(self) -> str:
        return _HOW_TO_READ if self.page is None else definition_text(self.groups, self.page)

    def _cell(self, hand: StartingHand) -> Cell:
        return group_cell(self.groups, hand, only=self.page)

    def _page_keys(self) -> Node | None:
        keys = (
            GroupKey(
                f"Show {'the rest' if group == NO_GROUP else group}",
                partial(self.turn_to, group),
                size=TextSize.SMALL,
                group=group,
                lit=group == self.page,
                grow=1,
            )
            for group in answers_of(self.groups)
        )
        tone = Tone.BRASS if self.page is None else None
        return Row(
            Link("", partial(self.turn, -1), action=Action.PREVIOUS_GROUP),
            Button("All", partial(self.turn_to, None), tone=tone, size=TextSize.SMALL),
            *keys,
            Link("", partial(self.turn, 1), action=Action.NEXT_GROUP),
            gap=Gap.XS,
        )


@dataclass
class RangeWindow(GroupsWindow):
    """In a range drill there is one page: the hands to raise."""

    name: str = ""

    label = "Range"

    def __post_init__(self) -> None:
        self._written = range_text(Range.of_hands(self.groups.by_hand)).replace(",", ", ")

    def _title(self) -> Node:
        return Heading(self.name)

    def _notes(self) -> str:
        return f"Raise with {self._written}"

    def _cell(self, hand: StartingHand) -> Cell:
        return Cell(group_cell(self.groups, hand).colour)

    def _page_keys(self) -> None:
        return None
