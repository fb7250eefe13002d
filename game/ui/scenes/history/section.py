"""What the pages that look back share: links to each other, titled panels and gauges."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Unpack

from game.strategy.bands import Band
from game.study.history.scopes import Scope
from game.ui.actions import Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Child, Node, NodeOptions, Row, Spacer
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.widgets.buttons import Link
from game.ui.widgets.choices import Spinner
from game.ui.widgets.labels import Heading, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing

_PAGES = (
    ("History", Route.HISTORY, Action.HISTORY),
    ("Statistics", Route.STATISTICS, Action.STATISTICS),
    ("Leaks", Route.LEAKS, Action.LEAKS),
    ("Trophies", Route.TROPHIES, Action.TROPHIES),
)
_KNOB, _SCOPE_WIDTH = 18, 320


class HistoryPage(Page):
    """They lie side by side: one takes the place of another."""

    route: Route

    def links(self) -> Iterator[Node]:
        for name, route, action in _PAGES:
            if route is not self.route:
                yield Link(name, partial(self.close_then, self.app.open, route), action=action)


def scope_choice(
    scopes: Sequence[Scope], chosen: Scope, turn_to: Callable[[Scope], object]
) -> Node:
    titles = {scope: scope.title for scope in scopes}
    return Spinner("Table", titles, chosen, turn_to, action=Action.WHICH_TABLE, width=_SCOPE_WIDTH)


def remark(text: str, **options: Unpack[NodeOptions]) -> Node:
    return Text(text, TextSize.SMALL, theme.MUTED, **options)


def titled(title: str, aside: Child, *children: Child, **options: Unpack[NodeOptions]) -> Node:
    """A panel with a title, and at its right perhaps a remark."""
    head = Row(Heading(title), Spacer(), aside)
    return Panel(head, *children, pad=(Gap.L, Gap.M), gap=Gap.S, **options)


def band_gauge(scale: Band, band: Band, value: float | None, tone: Tone = Tone.GREEN) -> Node:
    """A track with a band picked out, and a knob at the value."""

    def draw(canvas: Canvas, box: Box) -> None:
        def along(figure: float) -> float:
            share = (figure - scale.low) / (scale.high - scale.low)
            return box.x + _KNOB / 2 + (box.w - _KNOB) * min(max(share, 0), 1)

        track = box.centred(box.w, 12)
        canvas.plate(track, theme.TRACK, 6)
        start, end = along(band.low) - 3, along(band.high) + 3
        canvas.plate(Box(start, track.y, end - start, track.h), tone.value.fill, 6)
        if value is not None:
            knob = Box.around((along(value), box.centery), _KNOB, _KNOB)
            canvas.plate(knob, theme.CREAM, 9, border=theme.INK, border_width=2.5)

    return Drawing(draw, height=_KNOB)
