"""The regulars as rivals: your record against each, their tilt, and the notebook of their tells."""

from game.career.road import road
from game.career.state import Career, Rival
from game.room.cast import regular_named
from game.room.state import Room
from game.rules.hand import Hand
from game.rules.setup import Seat
from game.rules.totals import seat_totals

STINGS = 8  # big blinds, lost to a bad beat


def count_hand(career: Career, hand: Hand, before: Room, you: Seat, *, is_cash: bool) -> None:
    """Each loser pays each winner in proportion to what they won."""
    nets = {seat: totals.net for seat, totals in seat_totals(hand.events).items()}
    all_won = sum(net for net in nets.values() if net > 0)
    for seat, net in nets.items():
        if seat != you and _is_rival(before[seat].name):
            rival = career.rivals.setdefault(before[seat].name, Rival())
            rival.hands += 1
            if is_cash and net * nets[you] < 0:
                rival.net += round(nets[you] * abs(net) / all_won)


def count_match(career: Career, name: str, *, is_won: bool) -> None:
    rival = career.rivals.setdefault(name, Rival())
    rival.matches_won += is_won
    rival.matches_lost += not is_won


def update_tilt(room: Room, hand: Hand) -> None:
    """It wears off a hand at a time. Only the cards that were shown can bring it on."""
    for player in room.seated.values():
        player.tilt = max(0, player.tilt - 1)
    totals, variant = seat_totals(hand.events), hand.setup.variant
    strengths = {}
    for seat in (seat for seat in totals if totals[seat].showed_down):
        cards = hand.cards_of(seat)
        before_the_last = (cards, hand.board[:-1]) if hand.board else (cards[:-1], ())
        if value := variant.value(variant.rankings[0], *before_the_last):
            strengths[seat] = value.strength
    for seat, strength in strengths.items():
        is_stung = not totals[seat].won and -totals[seat].net >= STINGS * hand.setup.big_blind
        if is_stung and strength == max(strengths.values()) and not room[seat].human:
            room[seat].tilt = road().tilt.get(room[seat].name.lower(), 0)


def _is_rival(name: str) -> bool:
    return bool(regular_named(name)) or any(stop.boss.name == name for stop in road().stops)
