"""Keys in the groups' colours, for answering, paging and choosing a brush."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

from game.cards.groups import NO_GROUP, Group, Groups
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Finish
from game.ui.widgets.button import Button, raised
from game.ui.widgets.grid_colours import key_colour
from game.ui.widgets.hand_grid import lettering_on
from game.ui.widgets.widget import State, focus_ring


def group_name(group: Group) -> str:
    return "No group" if group == NO_GROUP else f"Group {group}"


def answers_of(groups: Groups) -> tuple[Group, ...]:
    return (*groups.numbers, NO_GROUP)


@dataclass
class GroupKey(Button):
    _: KW_ONLY
    group: Group
    lit: bool = False
    faded: bool = False

    def draw(self, canvas: Canvas, state: State) -> None:
        colour = key_colour(self.group)
        ink = lettering_on(colour)
        if self.faded:
            colour, ink = theme.mix(colour, theme.INK, 0.68), theme.FAINT
        if self.lit:
            canvas.glow(self.box, theme.CREAM, blur=12, opacity=0.8)
        ends = theme.mix(colour, theme.WHITE, 0.1), theme.mix(colour, theme.BLACK, 0.1)
        radius = min(12, self.box.h / 5)
        state = replace(state, hovered=state.hovered or self.lit)
        face = raised(canvas, self.box, Finish(*ends, ink, ink), state, radius)
        if self.lit or state.focused:
            focus_ring(canvas, self.box.inset(2 * (not state.focused)), radius)
        if face.h < 60:
            canvas.text(str(self.group), face, face.h * 0.56, ink, Face.BOLD, "centre")
            return
        figure, words = face.inset(2, 9).rows(None, 20)
        canvas.heading(str(self.group), figure, 40, ink, "centre")
        word = "Group" if self.group else "No group" if face.w > 72 else "None"
        canvas.text(word, words, 15, ink, Face.BOLD, "centre")


def group_keys(
    row: Box,
    numbers: Sequence[Group],
    choose: Callable[[Group], object],
    lit: Group | None = None,
    *,
    fade_others: bool = False,
) -> Iterator[GroupKey]:
    """A row of keys, each pressed by its digit."""
    row = row.centred(min(row.w, 150 * len(numbers)), row.h)
    for box, group in zip(row.grid(len(numbers), gap=8), numbers, strict=True):
        yield GroupKey(
            box,
            group_name(group),
            partial(choose, group),
            key=str(group),
            group=group,
            lit=group == lit,
            faded=fade_others and group != lit,
        )
