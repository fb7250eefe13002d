"""Hands with stacked decks, which bring big moments about for the benchmark, film and tests."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import structs

from game.cards.card import Cards, parse_cards
from game.players.player import Decision
from game.room.dealer import Dealer
from game.room.modes import open_room
from game.room.state import Positions, Room
from game.room.table_files import load_table
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Chips
from game.rules.view import LegalActions
from game.storage.games import SavedGame

YOU = 0


class StagedHand(NamedTuple):
    game: SavedGame  # just before the hand's last decision
    last_move: PlayerAction


def all_in(
    table_name: str, hands: Sequence[str], board: str, stacks: Sequence[Chips], **changes: Any
) -> StagedHand:
    """Yours is the first hand. The others raise all that they can, and you call them down."""

    def choose(options: LegalActions) -> PlayerAction:
        if options.seat >= len(hands):
            return Fold(options.seat)
        if options.seat != YOU and options.can_raise and options.max_raise_to:
            return RaiseTo(options.seat, options.max_raise_to)
        return CheckOrCall(options.seat)

    room = room_with(table_name, stacks, **changes)
    deck = stacked_deck(room, hands, board, choose)
    *earlier, last = _played(room, deck, choose).decisions
    return StagedHand(SavedGame(room, deck, tuple(earlier)), last.action)


def room_with(table_name: str, stacks: Sequence[Chips], **changes: Any) -> Room:
    """You are in the big blind, and so are the last to speak."""
    table = structs.replace(load_table(table_name), **{"ladder": "off"} | changes)
    room = open_room(table, seed=1, your_name="You")
    for seat, stack in enumerate(stacks):
        room.ledger.brought += stack - room[seat].stack
        room[seat].stack = room[seat].bought = room[seat].paid = stack
    if not table.variant.has_up_cards:
        room.last_positions = Positions(*(seat % table.seats for seat in (-3, -2, -1)))
    return room


def stacked_deck(
    room: Room, hands: Sequence[str], board: str, choose: Callable[[LegalActions], PlayerAction]
) -> Cards:
    """It gives the first seats these hands, if they play them to the end as `choose` says."""
    in_order = room.table.variant.deck
    hand = _played(room, in_order, choose).hand  # so each card tells where it lay in the deck
    places = [card for seat in range(len(hands)) for card in hand.cards_of(seat)]
    wanted = parse_cards(" ".join([*hands, board]))
    stacked = dict(zip([*places, *hand.board], wanted, strict=True))
    rest = (card for card in in_order if card not in wanted)
    return tuple(stacked[place] if place in stacked else next(rest) for place in in_order)


def _played(room: Room, deck: Cards, choose: Callable[[LegalActions], PlayerAction]) -> Dealer:
    dealer = Dealer(room, deck)
    while options := dealer.hand.options:
        dealer.act(Decision(choose(options), {}))
    return dealer
