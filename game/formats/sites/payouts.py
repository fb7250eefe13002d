"""Holding what the rules paid to what the site paid."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.rules import events as ev
from game.rules.hand import Hand
from game.rules.setup import Chips, Seat


def as_raked(hand: Hand, won: Mapping[Seat, Chips]) -> Hand:
    """The hand with its rake taken from the pots that the site took it from.

    Each site has its own way to share a rake among side pots, and none writes it down.
    """
    rake = hand.setup.rake
    if not rake.drop or len(hand.pots) < 2 or not differences(hand, won):
        return hand
    taken: defaultdict[int, Counter[Seat]] = defaultdict(Counter)
    for award in _awards(hand):
        taken[award.pot].update(
            {share.seat: share.amount for share in award.shares if share.amount}
        )
    parts = {
        pot: {seat: amount / shares.total() for seat, amount in shares.items()}
        for pot, shares in taken.items()
        if shares
    }
    short = {
        seat: sum(each.get(seat, 0) * hand.pots[pot].amount for pot, each in parts.items())
        - won.get(seat, 0)
        for seat in hand.stacks
    }
    by_pot = [0] * len(hand.pots)
    for pot in sorted(parts, key=lambda pot: -len(parts[pot])):  # more winners leave less doubt
        by_pot[pot] = max(0, round(min(short[seat] / part for seat, part in parts[pot].items())))
        for seat, part in parts[pot].items():
            short[seat] -= part * by_pot[pot]
    return Hand(replace(hand.setup, rake=replace(rake, by_pot=tuple(by_pot)))).after(*hand.moves)


def differences(hand: Hand, won: Mapping[Seat, Chips]) -> dict[Seat, Chips]:
    """What the site paid each seat, less what the rules did, where that is not nothing."""
    left = dict(won)
    for award in _awards(hand):
        for share in award.shares:
            left[share.seat] = left.get(share.seat, 0) - share.amount
    return {seat: chips for seat, chips in left.items() if chips}


def odd_chips_in_doubt(hand: Hand, seat: Seat) -> Chips:
    """Sites differ on who gets the odd chip, each time that a pot is divided.

    GGPoker divides in chips as large as the big blind.
    """
    awards = _awards(hand)
    divided = [
        award
        for award in awards
        if len(award.shares) > 1 or award.is_half or hand.earlier_boards
        if any(share.seat == seat for share in award.shares)
    ]
    times = sum(max(1, len(award.shares) - 1) + award.is_half for award in divided)
    return times * max(1, hand.setup.big_blind // 2)


def _awards(hand: Hand) -> Sequence[ev.PotAwarded]:
    return [event for event in hand.events if type(event) is ev.PotAwarded]
