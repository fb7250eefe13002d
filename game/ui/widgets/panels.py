"""Grounds to put things on, and the small displays that screens share."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Unpack

from game.cards.card import UNKNOWN
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Fill, Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Node, NodeOptions, Row, Ruler, Stack
from game.ui.widgets.buttons import close_link
from game.ui.widgets.labels import Caption, Heading, Paragraph, Text
from game.ui.widgets.pictures import CardRow

_SHUTTLE = 0.2  # of a meter whose share cannot be known


class Plate(Stack):
    """A flat rounded ground, such as a recess or a stripe, under a column of children."""

    def __init__(
        self,
        *children: Child,
        fill: Fill | None = theme.WELL,
        border: Colour | None = None,
        radius: float = 10,
        pad: float | tuple[float, float] = Gap.M,
        gap: float = Gap.S,
        **options: Unpack[NodeOptions],
    ) -> None:
        super().__init__(_in_a_column(children, gap), pad=pad, **options)
        self._fill, self._border, self._radius = fill, border, radius

    def draw(self, canvas: Canvas) -> None:
        if self._fill or self._border:
            canvas.plate(self.box, self._fill, self._radius, border=self._border)


class Panel(Stack):
    """A raised, framed ground under a column of children."""

    def __init__(
        self,
        *children: Child,
        border: Colour = theme.DULL_BRASS,
        pad: float | tuple[float, float] = (Gap.XL, Gap.L),
        gap: float = Gap.M,
        **options: Unpack[NodeOptions],
    ) -> None:
        super().__init__(_in_a_column(children, gap), pad=pad, **options)
        self._border = border

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.box, self._border)


def _in_a_column(children: tuple[Child, ...], gap: float) -> Child:
    """An only child fills the ground."""
    return children[0] if len(children) == 1 else Column(*children, gap=gap)


def popup(
    title: str,
    *children: Child,
    close: Callable[[], object] | None = None,
    width: float | None = None,
    height: float | None = None,
    gap: float = Gap.L,
) -> Node:
    """The view of an overlay: a titled panel in the middle. The mouse has no Esc: give `close`."""
    head = Row(Heading(title, TextSize.TITLE, grow=1), close_link(close) if close else None)
    panel = Panel(
        head, *children, border=theme.BRASS, pad=Gap.XL, gap=gap, width=width, height=height
    )
    return Stack(Anchor(panel), pad=Gap.L)


def tile(name: str, figure: str | Node, detail: str = "", colour: Colour = theme.CREAM) -> Node:
    """One figure, with its name."""
    shown = Heading(figure, TextSize.TITLE, colour) if isinstance(figure, str) else figure
    figures = Row(shown, Text(detail, TextSize.SMALL, theme.MUTED, grow=1))
    pad = Gap.L, Gap.S
    return Plate(Caption(name), figures, fill=theme.PANEL, border=theme.DULL_BRASS, pad=pad, gap=0)


def empty_state(title: str, advice: str) -> Node:
    """What a panel shows until there is something to put in it, and how to come by that."""
    cards = CardRow((UNKNOWN,) * 3, fan=12, height=96)
    words = Heading(title, align="centre"), Paragraph(advice, align="centre")
    return Anchor(Column(cards, Stack(height=Gap.XS), *words, gap=Gap.XS), x="fill", grow=1)


@dataclass(eq=False)
class Meter(Node):
    """A bar that is filled so far. With no share, a shuttle stands `swing` of the way along."""

    share: float | None
    fill: Fill = theme.GOLD
    _: KW_ONLY
    swing: float = 0.5

    stretches = False

    def content_height(self, ruler: Ruler, width: float) -> float:
        return 14

    def draw(self, canvas: Canvas) -> None:
        track = self.box
        if self.share is not None:
            canvas.meter(track, self.share, self.fill)
            return
        canvas.meter(track, 0)
        left = track.x + self.swing * (1 - _SHUTTLE) * track.w
        canvas.plate(Box(left, track.y, _SHUTTLE * track.w, track.h), self.fill, 7)
