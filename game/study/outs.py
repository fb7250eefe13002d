"""Outs: the cards that would change who is ahead, among hands that are all face up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from game.cards.card import Card
from game.cards.ranking import HandValue
from game.study.seen_cards import SeenCards

_MOST_TO_COME = 2  # any earlier, and being ahead after the next card means little


@dataclass(frozen=True, slots=True)
class Out:
    card: Card
    hand: int  # whom it helps, by their place among the hands
    makes: HandValue
    only_ties: bool


@dataclass(frozen=True, slots=True)
class Outs:
    cards: tuple[Out, ...]
    are_own: bool  # or else the hand is ahead, and these are the cards that it must dodge
    unseen: int


def cards_to_come(seen: SeenCards) -> list[int]:
    """For each hand, counting the board's."""
    whole = seen.variant.hand_size + seen.variant.board_size
    return [whole - len(hand) - len(seen.board) for hand in seen.hands]


def shares_as_they_stand(seen: SeenCards) -> list[float]:
    """Each hand's share of the pot, if no more cards were dealt."""
    halves = [winners for winners in _leaders(seen) if winners]
    return [
        sum(1 / len(winners) for winners in halves if hand in winners) / max(1, len(halves))
        for hand in range(len(seen.hands))
    ]


def outs_of(seen: SeenCards, hand: int) -> Outs | None:
    """The next cards that help a hand that is behind, or hurt one that is ahead.

    At stud a card goes to one player, so it is tried on each against the others as they stand.
    """
    to_come = cards_to_come(seen)
    if not 0 < max(to_come) <= _MOST_TO_COME:
        return None
    unseen = sorted(set(seen.variant.deck) - {*chain(*seen.hands), *seen.board, *seen.dead})
    shares = shares_as_they_stand(seen)
    is_behind = shares[hand] < max(shares) or shares.count(max(shares)) > 1
    chasers = [hand] if is_behind else [other for other in range(len(shares)) if other != hand]
    drawing = [chaser for chaser in chasers if to_come[chaser]]
    found = (_as_an_out(seen, card, drawing, hand, shares) for card in unseen)
    return Outs(tuple(filter(None, found)), is_behind, len(unseen)) if drawing else None


def _as_an_out(
    seen: SeenCards, card: Card, chasers: Sequence[int], watched: int, shares: Sequence[float]
) -> Out | None:
    for chaser in chasers:
        after = _dealt(seen, card, chaser)
        new = shares_as_they_stand(after)
        if new[chaser] > shares[chaser] and new[watched] != shares[watched]:
            halves = [
                (len(now), now[chaser], len(before) if chaser in before else 0)
                for before, now in zip(_leaders(seen), _leaders(after), strict=True)
                if chaser in now
            ]
            ways, value, _ = min(halves, key=lambda half: half[0] == half[2])  # the one it gained
            return Out(card, chaser, value, only_ties=ways > 1)
    return None


def _dealt(seen: SeenCards, card: Card, hand: int) -> SeenCards:
    if seen.variant.board_size:
        return replace(seen, board=(*seen.board, card))
    hands = (held + (card,) * (place == hand) for place, held in enumerate(seen.hands))
    return replace(seen, hands=tuple(hands))


@lru_cache(maxsize=8)
def _leaders(seen: SeenCards) -> list[dict[int, HandValue]]:
    """Under each of the game's rankings, the best hands. No low may qualify."""
    leaders = []
    for ranking in seen.variant.rankings:
        values = (seen.variant.value(ranking, held, seen.board) for held in seen.hands)
        made = {hand: value for hand, value in enumerate(values) if value}
        best = max((value.strength for value in made.values()), default=0)
        leaders.append({hand: value for hand, value in made.items() if value.strength == best})
    return leaders
