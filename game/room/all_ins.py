"""All-in luck: what you won once the betting was over, less what your cards were worth then."""

from dataclasses import dataclass

from game.cards.card import UNKNOWN, Cards
from game.rules import events as ev
from game.rules.hand import Hand
from game.rules.pots import after_rake
from game.rules.setup import Seat
from game.rules.totals import rake_of, seat_totals


@dataclass(frozen=True, slots=True)
class AllIn:
    """The table when the last bet was called, with cards still to come."""

    pots: tuple[ev.Pot, ...]
    cards: dict[Seat, Cards]  # of those still in
    board: Cards
    folded_up: Cards


def all_in_of(hand: Hand, you: Seat) -> AllIn | None:
    """None unless you were still in, against someone, when the betting ended early."""
    dealt: dict[Seat, Cards] = {}
    face_up: dict[Seat, Cards] = {}
    board: Cards = ()
    for event in hand.events:
        match event:
            case ev.StreetStarted(street) if street == len(hand.setup.variant.streets) - 1:
                break
            case ev.CardsDealt(seat, down, up):
                dealt[seat] = dealt.get(seat, ()) + down + up
                face_up[seat] = face_up.get(seat, ()) + up
            case ev.BoardDealt(cards):
                board += cards
            case ev.BetsCollected(pots, betting_over=True):
                seats = (seat for pot in pots for seat in pot.contenders)
                live = {seat: _known(hand.cards_of(seat)[: len(dealt[seat])]) for seat in seats}
                gone = tuple(card for seat in face_up.keys() - live for card in face_up[seat])
                return (
                    AllIn(pots, live, board, _known(gone))
                    if you in live and len(live) > 1
                    else None
                )
    return None


def _known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)


def luck_in(hand: Hand, you: Seat) -> float:
    from game.engine.equity import equity  # it loads the kernels

    all_in = all_in_of(hand, you)
    if all_in is None:
        return 0
    worth = 0.0
    for pot in after_rake(all_in.pots, rake_of(hand.events), hand.setup.rake.by_pot):
        if pot.contenders == (you,):
            worth += pot.amount
        elif you in pot.contenders:
            others = (cards for seat, cards in all_in.cards.items() if seat not in pot.contenders)
            dead = sum(others, all_in.folded_up)
            hands = [all_in.cards[seat] for seat in pot.contenders]
            result = equity(hand.setup.variant, hands, all_in.board, dead)
            worth += pot.amount * result.players[pot.contenders.index(you)].equity
    return seat_totals(hand.events)[you].won - worth
