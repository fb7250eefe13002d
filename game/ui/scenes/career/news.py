"""News from the road: a gift, a room that opens, the ending, and the small things."""

from collections.abc import Callable
from functools import partial

import pygame

from game.career import goals
from game.career.road import Star, road
from game.career.slots import CareerSlot
from game.career.state import Career, CareerNews, NewsKind
from game.room.cast import regular_named
from game.room.venues import venue_named
from game.storage.cosmetics import CATALOGUE
from game.ui.app import App
from game.ui.art import emblems, tokens
from game.ui.art.expressions import PLEASED
from game.ui.art.venues import draw_postcard
from game.ui.audio import Sound
from game.ui.dialogs import Answer
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node
from game.ui.scenes.career import parts
from game.ui.scenes.cashier.send_off import unlock_of
from game.ui.scenes.ceremony import Ceremony, Honours
from game.ui.table.words import money
from game.ui.widgets.labels import Caption, Paragraph
from game.ui.widgets.panels import tile
from game.ui.widgets.pictures import Drawing
from game.wording import counted


def tell(app: App, slot: CareerSlot, career: Career) -> None:
    """Hold the next ceremony that is due. Once there is none, the rest is said in a line."""
    for kind, ceremony in _CEREMONIES.items():
        for item in (item for item in career.news if item.kind is kind):
            slot.dismiss(item)
            app.push(ceremony(app, slot, career, item))
            return
    slot.dismiss(*career.news)
    app.toast(" ".join(f"{in_words(item)}." for item in career.news))
    app.audio.play(Sound.STAR)


def in_words(item: CareerNews) -> str:
    if item.kind is NewsKind.STAR:
        stop = road().stop(item.subject)
        return f"A star in {stop.name}, and {money(stop.purse(Star(item.detail)))}"
    if item.kind is NewsKind.RANK:
        return f"Your new rank is {item.subject}"
    regular = regular_named(item.subject)
    tells = (
        tell.words for tell in (regular.tells if regular else ()) if tell.gesture == item.detail
    )
    return f"{item.subject} {next(tells, 'has a tell')}"


def _new_room(app: App, slot: CareerSlot, career: Career, item: CareerNews) -> Ceremony:
    stop = road().stop(item.subject)
    honours = Honours(
        caption=f"The road goes on · {stop.region}",
        title=stop.name,
        portrait=parts.face_of(stop.boss.name),
        standing=f"{stop.boss.name} is waiting",
        figure=stop.number,
        written=lambda number: f"Stop {max(1, number)} of {len(road().stops)}",
        remark="The door is open",
        venue=stop.venue,
        has_cup=False,
    )

    def details() -> Node:
        return Column(
            Drawing(partial(draw_postcard, venue_named(stop.venue)), height=210),
            Caption("It teaches", rule=True),
            Paragraph(stop.teaches, TextSize.HEADING, theme.CREAM),
            Caption("Its stars", rule=True),
            Column(*map(parts.goal_row, goals.goals_at(career, stop).values()), gap=Gap.XS),
        )

    return Ceremony(app, honours, details, [Answer("Drive on", default=True)])


def _gift(app: App, slot: CareerSlot, career: Career, item: CareerNews) -> Ceremony:
    gift = CATALOGUE[item.subject]
    stop = next((stop for stop in road().stops if stop.gift == gift.id), road().stops[0])
    unlock = unlock_of(app, gift, f"A gift from {stop.boss.called}")
    honours = Honours(
        caption=stop.name,
        title="Three stars!",
        portrait=parts.your_face(career),
        standing=f"{career.name} · {goals.career_rank(career).name}",
        figure=career.stars,
        written=f"{{}} of {road().stars}".format,
        remark="Stars on the road",
        venue=stop.venue,
        cup=_smaller(emblems.star),
        stars=len(Star),
        unlocks=[unlock._replace(equip=partial(parts.equip, app, slot, gift))],
    )
    done = goals.goals_at(career, stop).values()
    return Ceremony(app, honours, lambda: Column(*map(parts.goal_row, done), gap=Gap.XS))


def _ending(app: App, slot: CareerSlot, career: Career, item: CareerNews) -> Ceremony:
    stops = road().stops
    honours = Honours(
        caption="The end of the road",
        title="The Brass Button",
        portrait=parts.your_face(career),
        standing=f"{career.name} · champion",
        figure=career.worth,
        remark=f"From {money(road().start)} in a kitchen",
        venue=stops[-1].venue,
        cup=_smaller(tokens.logo),
    )
    figures = {
        "Hands": career.finished_in,
        "Nights": sum(record.nights for record in career.stops.values()),
        "Stars": career.stars,
        "Mae’s stakes": career.times_staked,
    }
    left = road().stars - career.stars
    onward = f"Every room stays open, with {counted(left, 'star')} still to win."

    def details() -> Node:
        return Column(
            Caption("They all came to watch", rule=True),
            Grid(*(parts.face_icon(stop.boss.name, 88, PLEASED) for stop in stops), across=3),
            parts.quoted("I always knew, dear. Now come home and show us."),
            Grid(*(tile(name, f"{n:,}") for name, n in figures.items()), across=2, gap=Gap.S),
            Paragraph(onward if left else "Every star is yours, and every room stays open."),
        )

    return Ceremony(app, honours, details, [Answer("Back to the road", default=True)])


def _smaller(picture: Callable[[int], pygame.Surface]) -> Callable[[int], pygame.Surface]:
    """A round thing takes the height of the cup, and not its width."""
    return lambda width: picture(width * 3 // 4)


_CEREMONIES = {NewsKind.CHAMPION: _ending, NewsKind.GIFT: _gift, NewsKind.ROOM: _new_room}
