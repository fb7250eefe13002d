"""A house player's Lv, g and s: as a tag on the name plate, and in words."""

from dataclasses import dataclass
from math import copysign
from typing import ClassVar

from game.players.temperament import STYLES, Temperament
from game.rules.setup import Seat
from game.ui.drawing import theme
from game.ui.drawing.box import Box, Point
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import TextSize
from game.ui.table.layout import Tail
from game.ui.table.sprites.looks import Sign
from game.ui.table.sprites.scenery import Scenery

LEVEL_WORDS = {
    1: "Misses most clues, and often misjudges a hand",
    2: "Misses many clues, and can misjudge a hand",
    3: "Reads the table fairly well",
    4: "Misses little",
    5: "Notices everything, and judges exactly",
}
RISK_WORDS = {-1: "Gambler", -0.5: "Bold", 0: "Cool-headed", 0.5: "Careful", 1: "Wary", 2: "Timid"}
STYLE_WORDS = {
    "loose2": "Very loose",
    "loose1": "Loose",
    "neutral": "Neutral",
    "tight1": "Tight",
    "tight2": "Very tight",
}
_MANNERS = {"loose2": "Wild", "loose1": "Loose", "tight1": "Tight", "tight2": "Stony"}
_RANKS = {1: "rookie", 2: "amateur", 3: "grinder", 4: "veteran", 5: "shark"}
PRO_MARKS = "Pro", "g0", "s2"
PRO_WORDS = (
    "Tracks every range, and solves the river",
    "The Pro always takes the odds as they are",
    "The Pro always rates a hand at its worth",
)
TAG = (102, 18)
_SHORT_NAME, _SHORT_STACK = 6, 1000  # letters, and chips


def style_name(style: float) -> str:
    """The nearest of the five."""
    return min(STYLES, key=lambda name: abs(STYLES[name] - style))


def risk_word(gamma: float) -> str:
    return RISK_WORDS[min(RISK_WORDS, key=lambda known: abs(known - gamma))]


def marks(temperament: Temperament) -> tuple[str, str, str]:
    if temperament.is_pro:
        return PRO_MARKS
    index = list(STYLES).index(style_name(temperament.style))
    gamma = f"{round(temperament.gamma, 1):g}".replace("-", "−")
    return f"Lv{temperament.level}", f"g{gamma}", f"s{index}"


def on_a_plate(temperament: Temperament, *, in_words: bool) -> str:
    """Such as "Wild amateur", or "Lv3  g0.5  s1"."""
    if not in_words:
        return "  ".join(marks(temperament))
    if temperament.is_pro:
        return "World class"
    style = style_name(temperament.style)
    manner = _MANNERS.get(style) or ("Steady", "Wary", "Bold")[_sign(round(temperament.gamma, 1))]
    return f"{manner} {_RANKS[temperament.level]}"


def in_words(temperament: Temperament) -> tuple[str, str, str]:
    if temperament.is_pro:
        return PRO_WORDS
    gamma, style = temperament.gamma, style_name(temperament.style)
    appetite = ("takes the odds as they are", "shies from big risks", "likes a big pot")
    hopes = ("rates a hand at its worth", "overrates a hand", "underrates a hand")
    return (
        LEVEL_WORDS[temperament.level],
        f"{risk_word(gamma)}: {appetite[_sign(gamma)]}",
        f"{STYLE_WORDS[style]}: {hopes[_sign(STYLES[style])]}",
    )


@dataclass(frozen=True, slots=True)
class TemperamentTag(Sign):
    text: str
    dim: bool

    margin: ClassVar[float] = 1

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return TAG

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, theme.WELL, box.h, border=theme.TRACK if self.dim else theme.DULL_BRASS)
        colour = theme.FAINT if self.dim else theme.MUTED
        canvas.text(self.text, box.inset(5, 0), TextSize.CAPTION, colour, Face.BOLD, "centre")


def tag_box(scenery: Scenery, seat: Seat) -> Box:
    """Between the name and the stack, where a wide plate has the room.

    Otherwise on the edge that is away from the cards, and clear of a neighbour's bubble.
    """
    layout = scenery.layout
    plate = layout.plate_box(seat)
    held = scenery.state.seats[seat]
    is_brief = len(held.name) <= _SHORT_NAME and held.stack < _SHORT_STACK and not scenery.suffixes
    if layout.in_rows and is_brief and not held.has_left:
        return Box.around(layout.places[seat].plate.moved(28, -11), *TAG)
    cards_below = layout.in_rows and layout.places[seat].tail is Tail.UP
    below = plate.bottom + (5 if layout.in_rows else 8)
    tag = Box.around((plate.centerx, plate.top - 4 if cards_below else below), *TAG)
    rising = (place.bubble for place in layout.places if place.tail is Tail.DOWN)
    if not layout.in_rows and any(tag.colliderect(x - 50, y - 37, 100, 37) for x, y in rising):
        return tag.move(copysign(86, layout.board.x - plate.centerx), 0)
    return tag.clamp(layout.room)


def seat_pointed_at(scenery: Scenery, pointer: Point) -> Seat | None:
    for seat, held in scenery.state.seats.items() if scenery.shows_temperaments else ():
        plate = scenery.layout.plate_box(seat).union(tag_box(scenery, seat))
        if held.temperament and scenery.layout.in_window(plate).collidepoint(pointer):
            return seat
    return None


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
