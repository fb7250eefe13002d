"""House customs: the best hand of the shift, the royal flush, and the dealer's tip."""

from collections.abc import Iterator, Mapping, Sequence

from game.cards.card import ACE, DIAMONDS, suit_of
from game.cards.names import is_royal
from game.cards.ranking import Category, HandValue, best_hand
from game.room.events import BestHandLeads, Prize, PrizeWon, RoomEvent, TipPaid
from game.room.state import SHIFT_MINUTES, Clock, Room
from game.rules.events import PotAwarded
from game.rules.setup import Chips, Seat

PRIZES = {Prize.BEST_HAND: 100, Prize.ROYAL_FLUSH: 500, Prize.DIAMOND_ROYAL: 1000}
TIP = 1


def run_promotions(
    room: Room, awards: Sequence[PotAwarded], final_hands: Mapping[Seat, HandValue]
) -> Iterator[RoomEvent]:
    """Once the pots are paid and the clock has moved. A hand need not be called to count."""
    customs = room.table.customs
    for seat in {award.pot: award.shares[0].seat for award in reversed(awards)}.values():
        yield from _tip(room, seat)
    for seat, hand in final_hands.items():
        if customs.royal_flush and is_royal(hand):
            in_diamonds = suit_of(hand.cards[0]) == DIAMONDS
            prize = Prize.DIAMOND_ROYAL if in_diamonds else Prize.ROYAL_FLUSH
            yield from _pay(room, PrizeWon(seat, PRIZES[prize], prize, hand))
        if customs.best_hand and _is_aces_full_or_better(hand):
            yield from _enter_for_best_hand(room, seat, hand)
    if Clock(room.hands_played).minutes_left_in_shift == SHIFT_MINUTES:
        yield from end_shift(room)


def shift_leaders(room: Room) -> dict[Seat, HandValue]:
    """The best qualifying hand of this shift among those still seated; several if they tie."""
    ranking = room.table.variant.rankings[0]
    hands = {
        seat: hand
        for seat, player in room.seated.items()
        if (hand := best_hand(ranking, player.best_of_shift))
    }
    best = max((hand.strength for hand in hands.values()), default=0)
    return {seat: hand for seat, hand in hands.items() if hand.strength == best}


def _is_aces_full_or_better(hand: HandValue) -> bool:
    order = hand.ranking.categories
    steps_above = order.index(hand.category) - order.index(Category.FULL_HOUSE)
    return not hand.ranking.is_low and (steps_above, hand.ranks[0]) >= (0, ACE)


def _enter_for_best_hand(room: Room, seat: Seat, hand: HandValue) -> Iterator[RoomEvent]:
    own_best = best_hand(hand.ranking, room[seat].best_of_shift)
    if own_best is None or hand.strength > own_best.strength:
        room[seat].best_of_shift = hand.cards
        if seat in shift_leaders(room):
            yield BestHandLeads(seat, hand)


def end_shift(room: Room) -> Iterator[RoomEvent]:
    leaders = shift_leaders(room)
    for place, (seat, hand) in enumerate(leaders.items()):
        each, odd = divmod(PRIZES[Prize.BEST_HAND], len(leaders))
        yield from _pay(room, PrizeWon(seat, each + (place < odd), Prize.BEST_HAND, hand))
    for player in room.seated.values():
        player.best_of_shift = ()


def _pay(room: Room, prize: PrizeWon) -> Iterator[RoomEvent]:
    room[prize.seat].stack += prize.amount
    room.ledger.prizes += prize.amount
    yield prize
    yield from _tip(room, prize.seat)


def _tip(room: Room, seat: Seat) -> Iterator[RoomEvent]:
    tip: Chips = TIP if room.table.customs.dealer_tip else 0
    if 0 < tip <= room[seat].stack:
        room[seat].stack -= tip
        room.ledger.tips += tip
        yield TipPaid(seat, tip)
