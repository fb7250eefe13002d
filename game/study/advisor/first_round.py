"""A spot before the flop that is only described, dealt out so that the strategy can answer it."""

from dataclasses import dataclass, replace
from functools import cache
from math import exp

from game.cards.card import UNKNOWN, Cards
from game.cards.ranges import Range
from game.cards.starting import STARTING_HANDS, starting_hand_of
from game.files import BadInput
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Deal, Fold, PlayerAction, RaiseTo
from game.rules.setup import Betting, Blind, HandSetup, PlayerSetup, Seat, Stakes
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.position import Position, position_of, positions, seats_with_blinds
from game.strategy.preflop.choices import PreflopStrategy
from game.strategy.preflop.lookup import look_up_preflop, looked_up_ranges
from game.study.stacks import starting_depth

FULL_RING = 9
MOST_RAISES = 3

# The positions that the advisor offers. At a full table UTG is early, and HJ is in the middle.
POSITION_CODES = dict(zip(positions(6), ("EP", "MP", "CO", "LP", "SB", "BB"), strict=True))

_HELD = 0.4  # a hand with less weight than this in your range is left off its chart
_BIG_BLIND = 100  # chips
_UNSEEN = (UNKNOWN, UNKNOWN)


@dataclass(frozen=True, slots=True)
class Opener:
    position: Position = Position.HJ
    style: float = 0  # a house player's: from 0.2, the loosest, to -0.2
    aggression: float = 1  # 0.5 if passive, 1.5 if aggressive


@dataclass(frozen=True, slots=True)
class Chart:
    """Each starting hand under what it does most often. The rest fold, or check."""

    raises: Range
    calls: Range

    @classmethod
    def of(cls, strategy: PreflopStrategy, view: SeatView) -> "Chart":
        """Without the hands that would not have come this far, other than the seat's own."""

        def often(kind: type[PlayerAction]) -> list[float]:
            rows = [isinstance(action, kind) for action in strategy.actions]
            return list(strategy.frequencies[rows].sum(axis=0))

        can_fold = isinstance(strategy.actions[0], Fold)
        held = dict(zip(STARTING_HANDS, looked_up_ranges(view)[view.seat], strict=True))
        if UNKNOWN not in view.down_cards:
            held[starting_hand_of(view.down_cards)] = 1
        hands = zip(STARTING_HANDS, often(Fold), often(CheckOrCall), often(RaiseTo), strict=True)
        raises, calls = [], []
        for hand, folding, calling, raising in hands:
            if held[hand] < _HELD:
                continue
            if raising > max(folding, calling):
                raises.append(hand)
            elif can_fold and calling > folding:
                calls.append(hand)
        return cls(Range.of_hands(raises), Range.of_hands(calls))

    @property
    def played(self) -> Range:
        return Range({**self.raises.weights, **self.calls.weights})


@dataclass(frozen=True, slots=True, kw_only=True)
class FirstRound:
    seats: int = FULL_RING
    stack: float = 100  # everybody's, in big blinds
    is_tournament: bool = False
    is_limit: bool = False
    position: Position = Position.CO
    callers: int = 0
    raises: int = 0
    raiser: Opener = Opener()  # the last; in your own position, whoever is likeliest

    @classmethod
    def like(cls, view: SeatView, opponent: Seat, *, is_tournament: bool) -> "FirstRound":
        """The nearest description of a real hand's first round."""
        acts, setup = view.actions_on(0), view.setup
        stack = starting_depth(view) / setup.big_blind
        return cls(
            seats=len(view.players),
            stack=max(2, round(stack)),
            is_tournament=is_tournament,
            is_limit=setup.stakes.betting is Betting.FIXED_LIMIT,
            position=_offered_position(setup, view.seat),
            callers=len(
                {a.seat for a in acts if a.paid and not a.verb.is_aggressive} - {view.seat}
            ),
            raises=min(MOST_RAISES, sum(act.verb.is_aggressive for act in acts)),
            raiser=Opener(_offered_position(setup, opponent)),
        )

    def dealt(self, cards: Cards = _UNSEEN) -> SeatView:
        """Your turn, in a hand that has gone so. Seats are added if the action needs more.

        A seat's number is how many act after it, so the big blind is 0.
        """
        you, raisers, callers = self._cast()
        hand = Hand(self._setup(max(self.seats - 1, you, *raisers, *callers) + 1))
        for seat in list(hand.seats_to_deal):
            hand.apply(Deal(seat, cards if seat == you else _UNSEEN))
        while (options := hand.options) and (raisers or options.seat != you):
            seat = options.seat
            if raisers and seat == raisers[0] and options.can_raise:
                hand.apply(_usual_raise(hand.view(seat), is_last=len(raisers) == 1))
                del raisers[0]
            else:
                stays = seat in (you, *raisers, *callers) or not options.to_call
                hand.apply(CheckOrCall(seat) if stays else Fold(seat))
                callers.discard(seat)
        if not hand.options:
            raise BadInput("with a stack so short, that action leaves you nothing to decide")
        return hand.view(you)

    def _cast(self) -> tuple[Seat, list[Seat], set[Seat]]:
        """Your seat, those who raise in their order, and those who only call."""
        first = HOLDEM.max_seats - 1
        you = max(0, min(self._seat_of(self.position), first - self.callers - min(self.raises, 2)))
        last = min(self._seat_of(self.raiser.position), first - (self.raises == 2))
        if last == you and self.raises == 2 and you:
            last = you - 1
        elif last == you:
            last = max(self._seat_of(Position.HJ), you + 1)
        lines = [[], [last], [last + 1, last], [last, you, last]]
        if last < you:
            lines[2:] = [you, last], [you + 1, you, last]
        raisers = lines[self.raises]
        before = [seat for seat in range(you + 1, HOLDEM.max_seats) if seat not in raisers]
        has_a_walk = not (you or raisers)  # the big blind acts only if someone has come in
        return you, raisers, set(before[: max(self.callers, has_a_walk)])

    def _seat_of(self, position: Position) -> Seat:
        if position in positions(self.seats):
            return position.players_behind(self.seats)
        return min(position.players_behind(len(Position)), self.seats - 1)

    def _setup(self, seats: int) -> HandSetup:
        blinds = {1: (_BIG_BLIND // 2, Blind.SMALL), 0: (_BIG_BLIND, Blind.BIG)}
        order = (0, 1) if seats == 2 else (1, 0, *range(seats - 1, 1, -1))
        stack = round(self.stack * _BIG_BLIND)
        players = tuple(
            PlayerSetup(seat=seat, stack=stack, blind=blind, blind_kind=kind)
            for seat in order
            for blind, kind in [blinds.get(seat, (0, None))]
        )
        stakes = Stakes(
            betting=Betting.FIXED_LIMIT if self.is_limit else Betting.NO_LIMIT,
            small_bet=_BIG_BLIND,
            big_bet=2 * _BIG_BLIND,
            raise_cap=MOST_RAISES if self.is_limit else None,
        )
        return HandSetup(variant=HOLDEM, stakes=stakes, players=players)

    @property
    def raisers_range(self) -> Range:
        """What their position opens with, stretched or shrunk to fit their style."""
        table = FirstRound(seats=self.seats, stack=self.stack, is_limit=self.is_limit)
        usual = _opening_range(replace(table, position=self.raiser.position))
        if (self.raiser.style, self.raiser.aggression) == (0, 1):
            return usual
        played = usual.width * exp(3 * self.raiser.style)  # a style multiplies the odds of playing
        return usual.resized(min(1.0, played / (played + 1 - usual.width) * self.raiser.aggression))


@cache
def _opening_range(first_in: FirstRound) -> Range:
    """The small blind limps some of its best hands, so every hand that it plays is counted."""
    view = first_in.dealt()
    return Chart.of(look_up_preflop(view), view).played


def _usual_raise(view: SeatView, *, is_last: bool) -> RaiseTo:
    """The strategy's commonest size. An earlier raise must leave room for the next."""
    assert view.options and view.options.min_raise_to
    least, strategy = RaiseTo(view.seat, view.options.min_raise_to), look_up_preflop(view)
    often = dict(zip(strategy.actions, strategy.frequencies.sum(axis=1), strict=True))
    raises = (action for action in often if isinstance(action, RaiseTo))
    usual = max(raises, key=often.__getitem__, default=least)
    return usual if is_last or usual.to != view.options.max_raise_to else least


def _offered_position(setup: HandSetup, seat: Seat) -> Position:
    behind = position_of(setup, seat).players_behind(seats_with_blinds(setup))
    return positions(6)[::-1][min(behind, 4) + (behind > 5)]
