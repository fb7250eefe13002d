"""The Opponents tab of Table setup: how the house plays its seats."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from msgspec import convert, structs

from game.players.temperament import LEVELS, PRO_LEVEL, STYLES, Temperament, levels_for
from game.room.cast import THE_PRO, Regular, cast
from game.room.seating import could_play, draw_temperament
from game.room.strangers import strangers
from game.room.table import House
from game.rules.setup import Seat
from game.rules.variants import VARIANTS
from game.session.table_draft import SEAT_BY_SEAT, Draft
from game.ui.art.portraits import portrait
from game.ui.drawing import theme
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row
from game.ui.scenes.setup.form import SetupForm, by_seat, section
from game.ui.table.temperaments import (
    RISK_WORDS,
    STYLE_WORDS,
    in_words,
    marks,
    risk_word,
    style_name,
)
from game.ui.widgets.choices import Choice, Spinner
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Meter, Plate
from game.ui.widgets.pictures import Icon
from game.ui.widgets.widget import CONTROL_HEIGHT

_WAYS = {
    "random": ("Random", "Each newcomer’s level, risk aversion and style are drawn afresh."),
    "usual": ("As usual", "Each regular plays with their usual temperament, from the cast file."),
    "card-room": ("Card room", "Each is of level 3, and is loose, medium or tight."),
    "optimists": ("Optimists", "Each is of level 3, and has an optimism of their own."),
    "alike": ("All alike", "Every opponent plays the same way."),
    SEAT_BY_SEAT: (
        "Seat by seat",
        "Whoever sits in a seat has its level, risk aversion and style.",
    ),
}
_TITLES = {"level": "Level", "gamma": "Risk aversion", "style": "Style"}
_MOST_SHOWN = 12  # of the regulars
_PORTRAIT, _PIP, _NAME_WIDTH = 64, (16, 8), 100


def opponents(form: SetupForm) -> Node:
    draft, way = form.draft, form.draft.opponents
    names, note = {key: name for key, (name, _) in _WAYS.items()}, _WAYS[way][1]
    if way == "alike":
        below: Node = Column(*_all_alike(draft), gap=Gap.L)
    elif way == SEAT_BY_SEAT:
        below = by_seat(draft, partial(_seat, draft), weights=(0, 1, 1, 1))
    else:
        below = _line_up(way)
        note += " On the ladder, your chips set the level of newcomers." * draft.sets_levels
    ways = Choice("Opponents", names, way, draft.choose_opponents, wrap=True)
    return Column(ways, Paragraph(note, TextSize.SMALL, theme.BRASS), below)


def _options(draft: Draft, temperament: Temperament) -> dict[str, dict[float, str]]:
    """A table file may hold a value between the usual ones, and it stays on offer."""
    levels = {*levels_for(VARIANTS[draft["game"]]), temperament.level}
    usual: dict[str, dict[float, str]] = {
        "level": {n: _level_name(n) for n in sorted(levels)},
        "gamma": {
            gamma: f"{word} {gamma:g}".replace(" -", " −") for gamma, word in RISK_WORDS.items()
        },
        "style": {STYLES[name]: word for name, word in STYLE_WORDS.items()},
    }
    for trait, options in usual.items():
        value = getattr(temperament, trait)
        options.setdefault(value, f"{value:g}")
    return usual


def _all_alike(draft: Draft) -> Iterator[Node]:
    now = draft.alike
    told = zip(_options(draft, now).items(), marks(now), in_words(now), strict=True)
    for (trait, options), mark, words in told:
        change = partial(_change, draft.choose_alike, now, trait)
        yield section(
            _TITLES[trait],
            Choice(_TITLES[trait], options, getattr(now, trait), change, wrap=True),
            Text(f"{mark}  ·  {words}", TextSize.SMALL, theme.BRASS),
        )


def _seat(draft: Draft, seat: Seat) -> Iterator[Node]:
    config, title = draft.seat(seat), f"Seat {seat + 1}"
    colour = theme.FAINT if config.human else theme.CREAM
    yield Paragraph(config.name or title, TextSize.SMALL, colour, face=Face.BOLD, width=_NAME_WIDTH)
    if config.human or config.bot:
        yield Label("Human" if config.human else "Bot", colour=theme.FAINT)
        yield from (Node(height=CONTROL_HEIGHT), Node())
        return
    now = config.temperament or draft.alike
    for trait, options in _options(draft, now).items():
        change = partial(_change, partial(draft.set_temperament, seat), now, trait)
        yield Spinner(f"{title} {trait}", options, getattr(now, trait), change)


def _line_up(way: str) -> Node:
    """The regulars, or some people whom this way of choosing temperaments might seat."""
    regulars = [each for each in cast() if each.name != THE_PRO]
    shown = regulars[-_MOST_SHOWN:]  # the user's own come last, and are what they look for
    title = "The regulars" if shown == regulars else f"{len(shown)} of the {len(regulars)} regulars"
    house, rng = convert({"temperaments": way}, House), Random(way)
    if way == "usual":
        cards = [_card(each, each.temperament or draw_temperament(house, rng)) for each in shown]
    else:
        cards, free = [], [*regulars, *strangers()]
        for _ in shown:
            wanted = draw_temperament(house, rng)
            person = next((each for each in free if could_play(each, wanted)), free[-1])
            free.remove(person)
            cards.append(_card(person, wanted))
    heading = Caption(title if way == "usual" else "For example", rule=True)
    return Column(heading, Grid(*cards, across=4, gap=Gap.S, wrap=True))


def _card(regular: Regular, temperament: Temperament) -> Node:
    traits = f"{STYLE_WORDS[style_name(temperament.style)]}, {risk_word(temperament.gamma).lower()}"
    rank = Text(_level_name(temperament.level), TextSize.CAPTION, theme.BRASS)
    pips = (Meter(n <= temperament.level, width=_PIP[0], height=_PIP[1]) for n in LEVELS)
    level = Row(rank, Row(*pips, gap=Gap.XS))
    name = Heading(regular.name, TextSize.BODY)
    words = Column(name, Text(traits, TextSize.SMALL, theme.MUTED), level, gap=0, grow=1)
    return Plate(Row(Icon(partial(portrait, regular.face), _PORTRAIT), words), border=theme.TRACK)


def _level_name(level: int) -> str:
    return "The Pro" if level == PRO_LEVEL else f"Level {level}"


def _change(
    keep: Callable[[Temperament], object], old: Temperament, trait: str, value: float
) -> None:
    keep(structs.replace(old, **{trait: value}))
