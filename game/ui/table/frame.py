"""What floats over the room: the pills along the top, and the links in the felt's corners."""

from dataclasses import dataclass
from functools import partial
from typing import Unpack

from game.ui.art import emblems, tokens
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Edge, Node, NodeOptions, Row, Stack
from game.ui.page import Subtitle
from game.ui.widgets.labels import Caption, Heading, Label
from game.ui.widgets.panels import Meter, Plate
from game.ui.widgets.pictures import Icon

PILL_HEIGHT = 36

_SMOKE = theme.faded(theme.INK, 0.88)
_EDGE = theme.faded(theme.CREAM, 0.2)
_STAR = 24


@dataclass(frozen=True, slots=True)
class Notice:
    """What the house has on, or what the player is after, in a pill at the top right."""

    caption: str
    text: str
    stars: tuple[bool, ...] = ()  # each one won, or still to win
    progress: float | None = None  # toward the goal, from 0 to 1


def pill(*children: Child, pad: float = Gap.M, **options: Unpack[NodeOptions]) -> Node:
    ground = partial(Plate, fill=_SMOKE, border=_EDGE, radius=PILL_HEIGHT, pad=(pad, 0))
    return Anchor(ground(Row(*children, gap=Gap.S), height=PILL_HEIGHT), x="fill", **options)


def title_pill(title: str, detail: str) -> Node:
    """It takes the room that the others leave, and drops the end of its detail to fit."""
    about = bool(detail) and Subtitle(detail, TextSize.SMALL, theme.MUTED, grow=1, is_snug=True)
    words = Icon(tokens.badge, 28), Heading(title, TextSize.BODY), about, Node(width=Gap.XS)
    return Anchor(pill(*words, pad=Gap.XS), x="start", id="title", width=0, grow=1)


def notice_pill(notice: Notice) -> Node:
    stars = (Icon(partial(emblems.star, is_won=is_won), _STAR) for is_won in notice.stars)
    return pill(
        bool(notice.stars) and Row(*stars, gap=0),
        bool(notice.caption) and Caption(notice.caption),
        Label(notice.text, TextSize.SMALL, grow=1),
        notice.progress is not None and Meter(notice.progress, width=64, height=8),
        pad=Gap.L,
    )


def corner(x: Edge, y: Edge, *children: Child) -> Node | None:
    """Links, one above another, in a corner of the felt."""
    if not any(children):
        return None
    links = Plate(Column(*children, gap=0, align=x), fill=_SMOKE, border=_EDGE, radius=16, pad=2)
    return Stack(Anchor(links, x, y), pad=(Gap.M, Gap.XS))
