"""Where each card lies, and which of them stand out."""

from collections.abc import Hashable
from dataclasses import replace

from game.cards.card import UNKNOWN, Card
from game.cards.names import telling_cards
from game.rules.setup import Seat
from game.ui.art.effects import Emphasis
from game.ui.art.props import CARD_SHAPE
from game.ui.drawing.box import Box, Point
from game.ui.table.layout import ROW_STEP, FeltPoint
from game.ui.table.sprites.looks import CardLook
from game.ui.table.sprites.scenery import Layer, Scenery
from game.ui.table.sprites.signs import Slot
from game.ui.table.sprites.sprite import Entrance, Sprite, Sprites

_BOARD_GAP = 10
_SPAN = 1.62  # in widths, from the first card to the last of your own long hand
_LOWERED = 0.24  # of a card's width: how far a down card, or an unused one, sits below its row


def cards(scenery: Scenery) -> Sprites:
    standing_out = _standing_out(scenery)
    state = scenery.dealt or scenery.state
    scenery = replace(scenery, state=state)
    for seat, held in state.seats.items():
        in_play = held.is_live and not held.given_up
        if not (in_play or (scenery.shows_folded and UNKNOWN not in held.cards)):
            continue
        order = _order(scenery, seat)
        for slot, index in enumerate(order):
            card = held.cards[index]
            at, look = _lie(scenery, seat, slot, index)
            if (emphasis := _emphasis(scenery, card, seat, standing_out)) is not Emphasis.PLAIN:
                look = replace(look, emphasis=emphasis)
            layer = Layer.BACKS if card == UNKNOWN and not scenery.layout.in_rows else Layer.CARDS
            yield ("card", state.number, seat, index), _sprite(scenery, look, at, layer + slot)
    yield from _board(scenery, standing_out)


def card_boxes(scenery: Scenery) -> list[Box]:
    """Round each hand on the felt, and round the board with the cards that it has yet to get."""
    hands: dict[Hashable, Box] = {}
    for key, sprite in cards(scenery):
        assert isinstance(key, tuple) and isinstance(sprite.look, CardLook | Slot)
        box = Box.around(sprite.at, sprite.look.width, sprite.look.width * CARD_SHAPE).inset(-3)
        owner = key[2] if key[0] == "card" else None
        hands[owner] = box.union(hands.get(owner, box))
    return list(hands.values())


def hand_at(scenery: Scenery, point: Point) -> Seat | None:
    """The seat whose cards lie under the point."""
    for seat, held in scenery.state.live.items():
        for index in range(len(held.cards)):
            at, look = _lie(scenery, seat, index, index)
            card = Box.around(at, look.width, look.width * CARD_SHAPE)
            if scenery.layout.in_window(card).collidepoint(point):
                return seat
    return None


def _sprite(scenery: Scenery, look: CardLook, at: FeltPoint, layer: int) -> Sprite:
    dealer, known = scenery.layout.dealer, look.card != UNKNOWN
    back = CardLook(UNKNOWN, look.width) if known else None
    linger = 1.5 if known else 1
    origin = dealer if (scenery.dealt or scenery.state).street else scenery.layout.dealers_face
    return Sprite(look, at, layer, Entrance.DEAL, origin, dealer, look.card, back, linger=linger)


def _order(scenery: Scenery, seat: Seat) -> list[int]:
    """The seat's cards from left to right, by their places in the deal."""
    held = scenery.state.seats[seat]
    dealt = range(len(held.cards))
    if not (held.shown and scenery.sorts_down_cards):
        return list(dealt)
    down = [i for i in dealt if not held.face_up[i] and held.cards[i] != UNKNOWN]
    highest_first = iter(sorted(down, key=held.cards.__getitem__, reverse=True))
    return [next(highest_first) if index in down else index for index in dealt]


def _lie(scenery: Scenery, seat: Seat, slot: int, index: int) -> tuple[FeltPoint, CardLook]:
    state, place = scenery.state, scenery.layout.places[seat]
    card, width = state.seats[seat].cards[index], place.card_width
    count = state.variant.hand_size
    from_middle = slot - (count - 1) / 2
    if scenery.layout.in_rows:
        drop = _LOWERED * width * _sits_lower(scenery, seat, index)
        return place.cards.moved(slot * ROW_STEP * width, drop), CardLook(
            card, width, compact=card != UNKNOWN
        )
    if seat == scenery.layout.home and count <= 2:
        at = place.cards.moved(from_middle * (width + 6))
        return at, CardLook(card, width, angle=-5 * from_middle)
    if seat == scenery.layout.home:
        return place.cards.moved(from_middle * _SPAN * width / (count - 1)), CardLook(card, width)
    if card == UNKNOWN:
        back = round(0.47 * scenery.layout.portrait_diameter)
        at = place.cards.moved(back * (0.42 * place.cards_side + 0.63 * from_middle / (count - 1)))
        return at, CardLook(card, back, angle=round(-26 * from_middle / (count - 1)))
    step = 40 if count <= 2 else 31
    reach = (step * (count - 1) + width) / 2 + 3
    at = place.cards.moved(place.cards_side * reach + from_middle * step)
    return at, CardLook(card, width, compact=True)


def _sits_lower(scenery: Scenery, seat: Seat, index: int) -> bool:
    held, used = scenery.state.seats[seat], scenery.cards_used(seat)
    return held.cards[index] not in used if used else not held.face_up[index]


def _standing_out(scenery: Scenery) -> set[Card]:
    """The winners' five cards; before the showdown, those that make the viewer's hand."""
    state, award = scenery.state, scenery.award
    if award:
        return {card for share in award.shares if share.hand for card in share.hand.cards}
    if scenery.viewer is None or not state.street or state.betting_over:
        return set()
    high, *_ = *state.values(scenery.viewer), None
    return set(telling_cards(high)) if high and not high.ranking.is_low else set()


def _emphasis(scenery: Scenery, card: Card, seat: Seat | None, lit: set[Card]) -> Emphasis:
    if seat is not None and not scenery.state.seats[seat].is_live:
        return Emphasis.DIM
    if card in lit:
        return Emphasis.LIT
    if seat is not None and scenery.layout.in_rows:
        used = scenery.cards_used(seat)
        return Emphasis.DIM if used and card not in used else Emphasis.PLAIN
    return Emphasis.DIM if lit and scenery.award and card != UNKNOWN else Emphasis.PLAIN


def _board(scenery: Scenery, standing_out: set[Card]) -> Sprites:
    state, layout = scenery.state, scenery.layout
    streets = [street.name for street in state.variant.streets for _ in range(street.board)]
    width, count = layout.board_card_width, max(len(streets), len(state.board))

    def spot(index: int) -> FeltPoint:
        return layout.board.moved((index - (count - 1) / 2) * (width + _BOARD_GAP))

    for index, street in enumerate(streets):
        yield ("slot", index), Sprite(Slot(street, width), spot(index), Layer.FELT)
    for index, card in enumerate(state.board):
        emphasis = _emphasis(scenery, card, None, standing_out)
        look = CardLook(card, width, emphasis, compact=layout.in_rows)
        yield ("board", state.number, index), _sprite(scenery, look, spot(index), Layer.CARDS)
