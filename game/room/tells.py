"""Tells: gestures that hint at a regular's own hand on the flop, or on fourth street.

They are for the watcher alone. No player, and nothing that advises, can import this package.
"""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from game import paths
from game.cards.card import Cards
from game.cards.ranking import Ranking
from game.rng import Rng
from game.room.cast import Tell, regular_named
from game.room.events import HandAnnounced
from game.room.state import Room
from game.rules import events as ev
from game.rules.setup import Seat
from game.rules.variants import Variant

TELL_STREET = 1
USUAL_RELIABILITY = 0.8
STRONG_SHARES = paths.CONFIG / "tells.toml"
_HOW_OFTEN = 0.25  # each tell shows in this share of the hands that get so far
_RIVALS = 36  # random hands that one is held against
_STRONG = 2 / 3  # the share of them that it beats


class SeenTell(NamedTuple):
    seat: Seat
    name: str
    tell: Tell
    is_true: bool  # secret unless the cards were shown
    was_shown: bool  # at the showdown


class OwnHand(NamedTuple):
    """All that a tell may depend on."""

    variant: Variant
    own: Cards
    board: Cards

    @property
    def is_strong(self) -> bool:
        """It beats two in three other hands as they stand, for either half of the pot."""
        unseen = [card for card in self.variant.deck if card not in self.own + self.board]
        chance = Random(0)
        rivals = [tuple(chance.sample(unseen, len(self.own))) for _ in range(_RIVALS)]
        for ranking in self.variant.rankings:
            own = self._strength(ranking, self.own)
            if sum(own > self._strength(ranking, rival) for rival in rivals) >= _STRONG * _RIVALS:
                return True
        return False

    def _strength(self, ranking: Ranking, cards: Cards) -> float:
        value = self.variant.value(ranking, cards, self.board)
        return value.strength if value else -float("inf")


def tell_shown(
    tells: Sequence[Tell], is_strong: bool, strong_share: float, reliability: float, rng: Rng
) -> Tell | None:
    """Of the times that a tell shows, it is true in the share given by `reliability`.

    By Bayes' rule that takes knowing how many hands are strong: the rarer they are, the more
    often one of them must show a tell of strength to outweigh the false ones.
    """
    share_like_this = strong_share if is_strong else 1 - strong_share
    draw = rng.generator().random()
    for tell in tells:
        is_true = (tell.means == "strength") == is_strong
        draw -= _HOW_OFTEN * (reliability if is_true else 1 - reliability) / share_like_this
        if draw < 0:
            return tell
    return None


def tells_in(room: Room, hand: Iterable[object]) -> list[SeenTell]:
    """Those of one hand, from its unmasked events as far as they go, the announcement first."""
    announced, *events = hand
    assert isinstance(announced, HandAnnounced)
    reliability = room.table.house.tells or USUAL_RELIABILITY
    shown = {event.seat for event in events if isinstance(event, ev.CardsShown)}
    house = {who.seat: who for who in announced.players if who.temperament}
    seen = []
    for seat, holding in holdings(events):
        if seat in house and (regular := regular_named(house[seat].name)) and regular.tells:
            is_strong, share = holding.is_strong, _strong_shares()[holding.variant.key]
            rng = Rng(room.seed).child("tell", announced.number, seat)
            if tell := tell_shown(regular.tells, is_strong, share, reliability, rng):
                is_true = (tell.means == "strength") == is_strong
                seen.append(SeenTell(seat, regular.name, tell, is_true, seat in shown))
    return seen


def holdings(events: Sequence[object]) -> Iterator[tuple[Seat, OwnHand]]:
    """Of those who are still in as the tells' street is dealt, if there is betting to come."""
    cards: dict[Seat, Cards] = {}
    board: Cards = ()
    variant, street = None, 0
    for event in events:
        match event:
            case ev.HandStarted(setup):
                variant = setup.variant
            case ev.CardsDealt(seat, down, up):
                cards[seat] = cards.get(seat, ()) + down + up
            case ev.BoardDealt(dealt):
                board += dealt
            case ev.StreetStarted(number):
                street = number
            case ev.BetsCollected(betting_over=True):
                return
            case ev.Acted() if street == TELL_STREET:
                break
            case ev.Acted(seat, ev.Verb.FOLD):
                del cards[seat]
    if variant and street == TELL_STREET:
        yield from ((seat, OwnHand(variant, own, board)) for seat, own in cards.items())


@cache
def _strong_shares() -> dict[str, float]:
    return tomllib.loads(STRONG_SHARES.read_text(encoding="utf-8"))
