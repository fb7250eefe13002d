"""The sprites that belong to a chair: portrait, plate, stack, bubble, markers and tags."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from math import copysign

from game.cards.names import short_name
from game.rules.events import Verb
from game.rules.setup import Blind, Seat
from game.ui.art.effects import Emphasis
from game.ui.art.tokens import Marker
from game.ui.drawing.theme import TextSize
from game.ui.table import temperaments, words
from game.ui.table.layout import FeltPoint, Tail
from game.ui.table.sprites.looks import MarkerLook, Portrait
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import (
    Bubble,
    EmptyChair,
    HandName,
    Ink,
    NamePlate,
    Pill,
    StackFigure,
)
from game.ui.table.sprites.sprite import Entrance, RunningSum, Sprite, Sprites
from game.ui.table.state import SeatState

_WALK = 2.5  # times the usual tween
_ROOM_ON_A_PLATE = 33  # letters
_BLIND_MARKERS = {Blind.SMALL: Marker.SMALL_BLIND, Blind.BIG: Marker.BIG_BLIND}
_INKS = {Verb.FOLD: Ink.QUIET, Verb.RAISE: Ink.HOT, Verb.BET: Ink.GREEN, Verb.COMPLETE: Ink.GREEN}


def seats(scenery: Scenery) -> Sprites:
    for seat in scenery.state.seats:
        yield from _coming_or_going(scenery, seat, _person(scenery, seat))
        yield from _bubble(scenery, seat)
        yield from _tag(scenery, seat)
    yield from _empty_chairs(scenery)
    yield from _markers(scenery)
    yield from _hand_name(scenery)


def part_key(part: Hashable, seat: Seat, held: SeatState) -> Hashable:
    """A newcomer's sprites are their own, and not the last sitter's changed."""
    return part, seat, held.portrait


def _empty_chairs(scenery: Scenery) -> Sprites:
    for seat, place in enumerate(scenery.layout.places):
        if seat not in scenery.state.seats:
            at = place.plate if scenery.layout.in_rows else place.plate.moved(0, -28)
            yield ("chair", seat), Sprite(EmptyChair(), at, Layer.FELT, linger=_WALK)


def _emphasis(scenery: Scenery, seat: Seat) -> Emphasis:
    state, award = scenery.state, scenery.award
    held = state.seats[seat]
    winning = held.won if state.is_over else award and seat in [s.seat for s in award.shares]
    if seat == state.to_act or winning:
        return Emphasis.LIT
    is_out = held.folded_on is not None or held.given_up or held.has_left
    return Emphasis.DIM if is_out else Emphasis.PLAIN


def _person(scenery: Scenery, seat: Seat) -> Sprites:
    held, place = scenery.state.seats[seat], scenery.layout.places[seat]
    emphasis, wide = _emphasis(scenery, seat), scenery.layout.in_rows
    face = Portrait(held.portrait, scenery.layout.portrait_diameter, emphasis)
    layer = Layer.FIGURES if wide else Layer.PORTRAITS
    yield "portrait", Sprite(face, place.portrait, layer, Entrance.POP)
    name = f"{held.name} {scenery.suffixes.get(seat, '')}".strip()
    plate = NamePlate(name, emphasis, wide, *(_second_line(scenery, seat) if wide else ()))
    yield "plate", Sprite(plate, place.plate, Layer.PLATES)
    note = _note(scenery, seat)
    look = partial(
        StackFigure, emphasis=emphasis, wide=wide, note=note, currency=scenery.state.currency
    )
    figure = RunningSum(held.stack, look)
    at, linger = place.plate.moved(*((92, -11) if wide else (0, 10))), 2.5 if held.won else 1
    yield "stack", Sprite(figure.look, at, Layer.FIGURES, figure=figure, linger=linger)
    if scenery.shows_temperaments and held.temperament and not any(_tag(scenery, seat)):
        marks = temperaments.on_a_plate(held.temperament, in_words=scenery.traits_in_words)
        tag = temperaments.TemperamentTag(marks, dim=emphasis is Emphasis.DIM)
        yield (
            "marks",
            Sprite(tag, FeltPoint(*temperaments.tag_box(scenery, seat).center), Layer.FIGURES),
        )


def _coming_or_going(scenery: Scenery, seat: Seat, person: Sprites) -> Sprites:
    """People walk to and from their chair, round the outside of the table."""
    held, layout = scenery.state.seats[seat], scenery.layout
    chair = layout.places[seat].plate
    across = chair.x - layout.board.x
    if abs(across) > layout.room.w / 3:
        way_in, way_out = (copysign(190, across), -50), (copysign(190, across), 20)
    else:
        way_in, way_out = (-110, 0), (110, 0)  # not as far as a neighbour
    for part, sprite in person:
        key = part_key(part, seat, held)
        if held.has_left:
            yield key, replace(sprite, exit=sprite.at.moved(*way_out), linger=_WALK)
        elif held.is_new and not held.dealt_in:
            door = sprite.at.moved(*way_in)
            yield key, replace(sprite, entrance=Entrance.WALK, origin=door, linger=_WALK)
        else:
            yield key, sprite


def _note(scenery: Scenery, seat: Seat) -> str:
    """A word beside the stack, or in place of an empty one."""
    state = scenery.state
    held = state.seats[seat]
    if held.has_left:
        going = "Leaving" if held.stack > 0 and not scenery.layout.in_rows else "Out"
        return f"Out {words.ordinal(held.place)}" if held.place else going
    if held.all_in and not (held.won or state.is_over):
        return "All-in"
    if scenery.layout.in_rows:
        return ""  # the plate's second line says the rest
    if held.given_up and held.is_live:
        return "Folding"
    has_folded = held.folded_on is not None and not held.won  # a prize may come all the same
    return "Folded" if has_folded else "Credit" if held.stack < 0 else ""


def _second_line(scenery: Scenery, seat: Seat) -> tuple[str, str]:
    """A wide plate's note and badge."""
    state = scenery.state
    folded_on = state.seats[seat].folded_on
    if folded_on is not None:
        return f"Folded on {state.variant.streets[folded_on].name}", ""
    high, low = words.hand_so_far(state, seat)
    if state.ranked and (value := next(iter(state.values(seat)), None)):
        return high, short_name(value)
    if (draw := state.draws(seat).name) and (made := state.values(seat)[0]):
        high = f"{words.brief_name(made)} · {draw.lower()}"
        high = high if len(high + low) <= _ROOM_ON_A_PLATE else draw
    note = " · ".join(filter(None, (high, low))) or words.showing(state, seat)
    return f"On credit · {note}".strip(" ·") if state.seats[seat].stack < 0 else note, ""


def _bubble(scenery: Scenery, seat: Seat) -> Sprites:
    state, layout = scenery.state, scenery.layout
    held, place = state.seats[seat], layout.places[seat]
    if seat in scenery.remarks or (scenery.is_hint_up and seat == state.to_act):
        return  # the words take its place
    if seat == state.to_act and held.is_human:
        text, ink = "Your turn", Ink.BRASS
    elif held.won:
        text, ink = f"+{words.short_money(held.won, state.currency)}", Ink.BRASS
    elif held.action and (held.is_live or not layout.in_rows):  # a wide plate tells of a fold
        text = words.action_word(held.action, state.currency)
        ink = _INKS.get(held.action.verb, Ink.PLAIN)
    else:
        return
    others = (other for chair, other in state.seats.items() if chair != layout.home)
    crowded = any(other.is_readable for other in others) or scenery.shows_folded
    # A bubble above a portrait meets only the tags of a showdown.
    in_the_way = crowded and (state.ranked or place.tail is not Tail.DOWN)
    tip = place.crowded_bubble if in_the_way else place.bubble
    bubble = Bubble(text, ink, place.tail, place.lean)
    yield ("bubble", seat, text), Sprite(bubble, tip, Layer.LABELS, Entrance.POP)


def _tag(scenery: Scenery, seat: Seat) -> Sprites:
    """A shown hand's name, or while cards are to come its chance."""
    state, layout = scenery.state, scenery.layout
    values, at = state.values(seat), layout.places[seat].tag
    if values and seat in scenery.chances and not state.ranked:
        chance = scenery.chances[seat]
        ink = Ink.GREEN if chance == max(scenery.chances.values()) else Ink.DARK
        label = Pill(f"{words.percent(chance)} to win", ink, text_size=14)
        yield ("chance", seat), Sprite(label, at, Layer.LABELS, Entrance.POP)
    elif state.ranked and values and values[0]:
        low = words.hand_so_far(state, seat)[1]
        ink = Ink.BRASS if _emphasis(scenery, seat) is Emphasis.LIT else Ink.DARK
        if not layout.in_rows:
            label = Pill(
                low or words.brief_name(values[0]), ink, short_name(values[0]), TextSize.CAPTION
            )
            yield ("tag", seat), Sprite(label, at, Layer.LABELS, Entrance.POP)
        elif any(values[1:]):
            yield (
                ("tag", seat),
                Sprite(Pill(low, ink, text_size=TextSize.CAPTION), at, Layer.LABELS, Entrance.POP),
            )


def _markers(scenery: Scenery) -> Sprites:
    state, places = scenery.state, scenery.layout.places
    if state.button is None or state.variant.has_up_cards:
        return
    button = MarkerLook(Marker.BUTTON, 38)
    yield "button", Sprite(button, places[state.button].marker, Layer.BETS, linger=1.6)
    for seat, held in state.seats.items():
        # Heads-up the button is the small blind, and the brass says so.
        if held.blind in _BLIND_MARKERS and seat != state.button and not state.betting_over:
            look = MarkerLook(_BLIND_MARKERS[held.blind], 32)
            yield held.blind, Sprite(look, places[seat].marker, Layer.BETS, Entrance.POP)


def _hand_name(scenery: Scenery) -> Sprites:
    state, seat = scenery.state, scenery.viewer
    if seat not in state.live or seat is None or scenery.layout.in_rows:
        return
    high, low = words.hand_so_far(state, seat)
    if high:
        own = seat == scenery.layout.home
        name, _, detail = high.partition(", ")
        caption = "Your hand" if own else state.seats[seat].name
        detail = " · ".join(filter(None, (detail, low)))
        sign = HandName(caption, name, detail, state.draws(seat).name)
        yield "hand name", Sprite(sign, scenery.layout.hand_name, Layer.PLATES)
