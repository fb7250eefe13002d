"""What the whole table saw of a finished hand. Talk and faces answer to this, and to no card."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.cards.card import Cards
from game.rules import events as ev
from game.rules.setup import Seat
from game.rules.totals import seat_totals
from game.rules.variants import Variant
from game.strategy.made_hands import has_nothing

BIG_POT = 10  # big blinds


@dataclass(frozen=True, slots=True, kw_only=True)
class HandStory:
    big_blinds: float = 0  # in the pot
    winners: frozenset[Seat] = frozenset()
    beaten: frozenset[Seat] = frozenset()  # at the showdown
    bad_beat: Seat | None = None  # ahead until the last card, and lost
    bluffer: Seat | None = None  # made the last bet, showed nothing, and lost

    @property
    def is_big(self) -> bool:
        return self.big_blinds >= BIG_POT

    @property
    def lone_winner(self) -> Seat | None:
        return min(self.winners) if len(self.winners) == 1 else None


def story_of(hand: Iterable[object]) -> HandStory:
    """Of the cards, it reads only the board and those that were shown."""
    events = list(hand)
    setup = next((e.setup for e in events if isinstance(e, ev.HandStarted)), None)
    shares = [share for e in events if isinstance(e, ev.PotAwarded) for share in e.shares]
    if setup is None or not shares:
        return HandStory()
    winners = frozenset(share.seat for share in shares)
    showed_down = {seat for seat, totals in seat_totals(events).items() if totals.showed_down}
    shown = {e.seat: e.cards for e in events if isinstance(e, ev.CardsShown)}
    board: Cards = sum((e.cards for e in events if isinstance(e, ev.BoardDealt)), ())
    leader = _ahead_before_the_last_card(setup.variant, shown, board)
    bluffer = _bet_the_end_with_nothing(setup.variant, events, shown, board)
    return HandStory(
        big_blinds=sum(share.amount for share in shares) / setup.big_blind,
        winners=winners,
        beaten=frozenset(showed_down - winners),
        bad_beat=None if leader in winners or leader == bluffer else leader,
        bluffer=None if bluffer in winners else bluffer,
    )


def _ahead_before_the_last_card(
    variant: Variant, shown: Mapping[Seat, Cards], board: Cards
) -> Seat | None:
    strengths = {}
    for seat, cards in shown.items():
        earlier = (cards, board[:-1]) if board else (cards[:-1], ())
        if value := variant.value(variant.rankings[0], *earlier):
            strengths[seat] = value.strength
    best = [seat for seat, strength in strengths.items() if strength == max(strengths.values())]
    return best[0] if len(best) == 1 < len(strengths) else None


def _bet_the_end_with_nothing(
    variant: Variant, events: Sequence[object], shown: Mapping[Seat, Cards], board: Cards
) -> Seat | None:
    last_street = len(variant.streets) - 1
    actions = (e for e in reversed(events) if isinstance(e, ev.Acted) and e.street == last_street)
    seat = next((action.seat for action in actions if action.verb.is_aggressive), None)
    if seat is None or seat not in shown:
        return None
    return seat if has_nothing(variant, shown[seat], board) else None
