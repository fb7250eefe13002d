"""A room's hand as a record, and as PHH. Take either before the hand is settled."""

from datetime import datetime

from game.formats.phh.writing import date_fields, hand_as_phh
from game.formats.record import HandRecord
from game.formats.sites.terms import currency_in
from game.room.dealer import Dealer
from game.wording import DOLLARS


def record_of(dealer: Dealer) -> HandRecord:
    room, hand = dealer.room, dealer.hand
    return HandRecord(
        setup=hand.setup,
        moves=tuple(hand.moves),
        names={player.seat: room[player.seat].name for player in hand.setup.players},
        facts=dealer.facts,
        hero=room.you,
        deck=dealer.deck,
        scale=hand.setup.currency.scale,
        autopilot=frozenset(n for n, each in enumerate(dealer.decisions) if each.trace is not None),
    )


def played_hand_as_phh(
    dealer: Dealer, when: datetime | None = None, *, is_practice: bool = False
) -> str:
    room, hand = dealer.room, dealer.hand
    seats, sign = list(hand.stacks), hand.setup.currency.sign
    extras = {
        "seat_count": len(room.chairs),
        "hand": room.hands_played + 1,
        "event": room.table.title_in(hand.setup.currency),
        **({} if sign == DOLLARS.sign else {"currency": currency_in(sign)}),
        **(date_fields(when) if when else {}),
        **({} if room.you is None else {"_hero": seats.index(room.you) + 1}),
        **({"_practice": True} if is_practice else {}),
    }
    return hand_as_phh(hand, [room[seat].name for seat in seats], extras)
