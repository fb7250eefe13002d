"""What flies about the table itself when a person wins, and the stamp on whoever is out."""

import math

from game.cards.names import category_name, is_royal
from game.rules.events import PotAwarded
from game.ui.drawing.box import Box
from game.ui.table.layout import FeltPoint
from game.ui.table.moments.signs import Headline, RubberStamp
from game.ui.table.moments.wins import WinSize, rare_hand, win_size
from game.ui.table.sprites.hands import card_boxes
from game.ui.table.sprites.looks import Pile
from game.ui.table.sprites.middle import winnings
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import Spark
from game.ui.table.sprites.sprite import Entrance, Sprite, Sprites
from game.ui.table.state import TableState

_SPARKS = {WinSize.BIG: 14, WinSize.HUGE: 22, WinSize.RARE: 30}
_CHIPS = (5, 25, 100, 5, 25, 500)  # each flies as a short stack of its own colour
_HEADLINE = 340, 44
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_ROOM_FOR_A_WORD = 84  # the least face whose stamp can spell it out


def cheer_for(state: TableState) -> tuple[WinSize, str] | None:
    """The size of the flourish that the latest event earns, and its words."""
    if state.latest is not None and state.latest in (state.prize, state.climb):
        return WinSize.BIG, ""
    size = win_size(state)
    if size is None or size is WinSize.SMALL:
        return None
    if hand := rare_hand(state):
        name = "Royal flush" if is_royal(hand) else category_name(hand.category)
        return size, "The wheel!" if hand.ranking.is_low else f"{name}!"
    return size, "Monster pot!" if size is WinSize.HUGE else ""


def cheer_sprites(scenery: Scenery, size: WinSize, words: str) -> Sprites:
    """For the scenery of the event that earned it."""
    state, layout = scenery.state, scenery.layout
    for number in range(_SPARKS[size]):
        angle, reach = number * _GOLDEN_ANGLE, 0.55 + 0.45 * (number * 7 % 10) / 10
        across, down = math.cos(angle), math.sin(angle)
        start = layout.banner.moved(190 * across, 60 * down)  # at its edge, so that it can be read
        end = start.moved(260 * reach * across, 130 * reach * down)
        look = Spark(14 + 6 * (number % 3))
        spark = Sprite(look, end, Layer.SPARKS, Entrance.BURST, start, linger=3.5)
        yield ("spark", state.step, number), spark
    shares = state.latest.shares if isinstance(state.latest, PotAwarded) else ()
    for seat in (share.seat for share in shares if state.seats[share.seat].is_human):
        for number, value in enumerate(_CHIPS):
            start = layout.pot.moved(34 * (number - 2.5), -12 * (number % 2))
            chips = winnings(layout, Pile(4 * value, 30), start, seat, linger=2.3 + 0.3 * number)
            yield ("chips", state.step, seat, number), chips
    if words:
        title = Headline(words, 50, _HEADLINE[0])
        for at in _free_places(scenery, *_HEADLINE)[:1]:
            yield title, Sprite(title, at, Layer.BANNER, Entrance.ZOOM, start_zoom=1.6)


def _free_places(scenery: Scenery, width: float, height: float) -> list[FeltPoint]:
    """On the felt, clear of the cards, the people and the banner."""
    layout, across = scenery.layout, scenery.layout.portrait_diameter
    taken = [*card_boxes(scenery), Box.around(layout.banner, 300, 98)]
    for seat in scenery.state.seats:
        taken += layout.plate_box(seat), Box.around(layout.places[seat].portrait, across, across)
    places = layout.pot, layout.logo, layout.banner.moved(0, 76), layout.banner.moved(0, -76)
    return [at for at in places if Box.around(at, width, height).collidelist(taken) < 0]


def stamps(scenery: Scenery) -> Sprites:
    """On the face of whoever has lost their last chip, for as long as they stay in sight."""
    state, layout = scenery.state, scenery.layout
    diameter = layout.portrait_diameter
    for seat, held in state.seats.items():
        if held.has_left and held.stack <= 0:
            knocked_out = "Knockout" if diameter >= _ROOM_FOR_A_WORD else "K.O."
            look = RubberStamp(knocked_out if held.place else "Bust", 1.1 * diameter)
            at = layout.places[seat].portrait.moved(0, 0.12 * diameter)
            yield ("stamp", seat), Sprite(look, at, Layer.LABELS, Entrance.ZOOM, start_zoom=2.6)
