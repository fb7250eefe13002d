"""What can be put to a hand: a player's action, or a dealer's step."""

from math import log
from typing import TypeAlias

from msgspec import Struct

from game.cards.card import Cards
from game.rules.setup import Chips, Seat


class IllegalMove(Exception):
    """The rules refuse a move. Its text gives the rule in a player's words."""


class _Move(Struct, frozen=True, tag=True):
    """Saved games store moves under these class and field names."""


class Fold(_Move, frozen=True):
    seat: Seat


class CheckOrCall(_Move, frozen=True):
    seat: Seat


class RaiseTo(_Move, frozen=True):
    """Bet, complete or raise, to this total for the street."""

    seat: Seat
    to: Chips


class PostBringIn(_Move, frozen=True):
    seat: Seat


class Deal(_Move, frozen=True):
    """One player's cards for the street, down cards first."""

    seat: Seat
    cards: Cards


class DealBoard(_Move, frozen=True):
    cards: Cards


class Show(_Move, frozen=True):
    seat: Seat
    cards: Cards = ()  # none: the cards as they were dealt


class Muck(_Move, frozen=True):
    seat: Seat


PlayerAction: TypeAlias = Fold | CheckOrCall | RaiseTo | PostBringIn
Move: TypeAlias = PlayerAction | Deal | DealBoard | Show | Muck


def size_gap(one: PlayerAction, other: PlayerAction) -> float:
    """How far apart two raises are, as the log of their ratio. Other actions have no size."""
    if isinstance(one, RaiseTo) and isinstance(other, RaiseTo):
        return abs(log(one.to / other.to))
    return 0.0
