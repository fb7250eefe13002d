"""The career's card on the menu: where you are on the road, and what comes next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.files import BadInput
from game.room.cast import regular_named
from game.room.venues import Venue, venue_named
from game.storage.database import Database
from game.ui.actions import Action
from game.ui.art import emblems
from game.ui.art.portraits import portrait
from game.ui.art.venues import draw_postcard
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Node, Row, Spacer, Stack
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Meter, Plate
from game.ui.widgets.pictures import Drawing, Icon
from game.wording import DOLLARS

_HEIGHT, _PICTURE_HEIGHT, _RADIUS = 344, 236, 16


@dataclass(frozen=True, slots=True, kw_only=True)
class CareerGlance:
    name: str  # of its player; nothing before one is started
    bankroll: int
    rank: str
    rank_share: float
    stars: str
    room: str
    venue: Venue
    boss: str
    goal: str


def glance_at_career(database: Database) -> CareerGlance | BadInput:
    """At the latest, or at what a new one would be."""
    from game.career import goals  # the menu comes up sooner without these
    from game.career.road import road
    from game.career.slots import latest_slot

    try:
        slot = latest_slot(database)
        career = slot.load() if slot else goals.new_career("", "", 0)
        goal, rank, ranks = goals.next_goal(career), goals.career_rank(career), road().ranks
    except BadInput as fault:
        return fault
    return CareerGlance(
        name=career.name,
        bankroll=career.worth,
        rank=rank.name,
        rank_share=(ranks.index(rank) + 1) / len(ranks),
        stars=f"{career.stars} of {road().stars}",
        room=goal.stop.name,
        venue=venue_named(goal.stop.venue),
        boss=goal.stop.boss.name,
        goal=goal.text,
    )


def career_card(
    glance: CareerGlance | BadInput | None,
    label: str,
    enter: Callable[[], object],
    *,
    is_default: bool,
) -> Node:
    """With no glance yet, it has only its title and its button."""
    known = glance if isinstance(glance, CareerGlance) else None
    title = Row(
        Heading("Career", TextSize.DISPLAY),
        Text("The Road to the Brass Button", TextSize.TITLE, theme.PALE_GOLD, face=Face.LOGO),
    )
    go = Button(
        label,
        enter,
        action=None if is_default else Action.CAREER,
        id="career",
        default=is_default,
        tone=None if is_default else Tone.GREEN,
        size=TextSize.HEADING,
        width=238,
        height=58,
    )
    ahead: Node = Spacer()
    if known:
        words = Caption(f"Next goal · {known.room}"), Label(known.goal)
        star = Icon(partial(emblems.star, is_won=False), 30)
        inside = Row(star, Anchor(Column(*words, gap=0), x="fill", grow=1, width=0))
        ahead = Plate(inside, border=theme.TRACK, radius=12, pad=(Gap.M, Gap.XS), grow=1)
    elif glance:
        ahead = Paragraph(str(glance), TextSize.CAPTION, theme.BAD, grow=1)
    figures = _figures(known) if known else Node(height=56)
    front = Column(Spacer(), title, figures, Row(ahead, go, height=58), gap=Gap.S)
    ground = Drawing(partial(_draw_ground, known))
    return Stack(ground, Stack(front, pad=(Gap.XL, Gap.L)), height=_HEIGHT)


def _figures(glance: CareerGlance) -> Node:
    def figure(name: str, *parts: Node) -> Node:
        return Column(Caption(name, theme.MUTED), Row(*parts, gap=Gap.S), gap=0, grow=1)

    rule = partial(Plate, fill=theme.TRACK, radius=0, width=1, pad=0)
    return Row(
        figure(
            "Bankroll", Heading(DOLLARS.written(glance.bankroll), TextSize.TITLE, theme.PALE_GOLD)
        ),
        rule(),
        figure("Rank", Heading(glance.rank, TextSize.TITLE), Meter(glance.rank_share, width=96)),
        rule(),
        figure("Stars", Icon(emblems.star, 28), Heading(glance.stars, TextSize.TITLE)),
        gap=Gap.L,
        height=56,
    )


def _draw_ground(glance: CareerGlance | None, canvas: Canvas, box: Box) -> None:
    canvas.glow(box, radius=_RADIUS, blur=20, opacity=0.45)
    canvas.plate(box, theme.INK, _RADIUS)
    if glance:
        draw_postcard(glance.venue, canvas, box.move_to(h=_PICTURE_HEIGHT), _RADIUS, fade=0.72)
        face = Box.around((box.right - 84, box.y + 116), 112, 112)
        boss = regular_named(glance.boss)
        canvas.blit(portrait(boss.face if boss else "?", canvas.px(face.w)), face.center)
        tag = Box.around(face.midbottom, 124, 26)
        canvas.plate(tag, theme.INK, 13, border=theme.BRASS)
        words = f"Boss: {glance.boss}"
        canvas.text(words, tag.inset(6, 0), TextSize.SMALL, theme.CREAM, Face.BOLD, "centre")
    canvas.plate(box, None, _RADIUS, border=theme.PALE_GOLD, border_width=2.5)
