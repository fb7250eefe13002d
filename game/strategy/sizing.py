"""How much to bet. No menu looks at the cards, so a size tells nothing."""

from bisect import bisect
from itertools import accumulate

from game.rules.setup import Betting, Chips
from game.rules.view import SeatView
from game.strategy.spot import Spot

# What the house players bet. Sizes are shares of the pot, once any call is in.
BETS = (0.33, 0.5, 0.75, 1.0, 1.4)
FLOP_BETS, TURN_BETS, RIVER_BETS = (9, 5, 5, 1, 0), (2, 4, 9, 4, 1), (2, 4, 8, 3, 3)  # how often
HUGE_BETS = (0, 0, 0, 1, 3)  # against one who folds too often to those
WEIGHED_FLOP_BET, WEIGHED_LATER_BET, WEIGHED_HUGE_BET = 0.5, 0.75, 1.25  # the middle of those
FIRST_ROUND_RAISE, LATER_RAISE = 1.0, 0.75
COMMITTED = 0.6  # a raise of more than this share of what can still be bet goes all in
SHORT_STACK = 12  # big blinds, with which a first-round raise is all in


def effective_stack(view: SeatView) -> Chips:
    """The most that the seat can have in on this street, and be called."""
    deepest = max(player.bet + player.stack for player in view.opponents)
    return min(view.me.bet + view.me.stack, deepest)


def raise_size(view: SeatView, spot: Spot, *, is_huge: bool = False) -> Chips | None:
    """The total that a usual bet or raise would come to; None if the seat may not make one."""
    if spot.street == 0:
        return _total(view, spot, LATER_RAISE if spot.raises > 1 else FIRST_ROUND_RAISE)
    if spot.raises:
        return _total(view, spot, LATER_RAISE)
    if is_huge:
        return _total(view, spot, WEIGHED_HUGE_BET)
    return _total(view, spot, WEIGHED_FLOP_BET if spot.street == 1 else WEIGHED_LATER_BET)


def drawn_size(view: SeatView, spot: Spot, roll: float, *, is_huge: bool = False) -> Chips | None:
    """For a bet, one of the street's sizes by a roll from 0 to 1; for a raise, the usual one."""
    if spot.street == 0 or spot.raises:
        return raise_size(view, spot)
    is_last = spot.street == len(view.setup.variant.streets) - 1
    menu = FLOP_BETS if spot.street == 1 else RIVER_BETS if is_last else TURN_BETS
    often = [*accumulate(HUGE_BETS if is_huge else menu)]
    size = BETS[bisect(often, roll * often[-1])]
    return _total(view, spot, min(size, 1.0) if spot.opponents > 1 else size)


def _total(view: SeatView, spot: Spot, pots: float) -> Chips | None:
    options, blind = view.options, view.setup.big_blind
    if not options or not options.can_raise:
        return None
    if view.setup.stakes.betting is Betting.FIXED_LIMIT:
        return options.max_raise_to
    price, everything = options.bet_to_match, effective_stack(view)
    total = price + pots * (spot.pot + spot.owed)
    is_short = spot.street == 0 and everything <= SHORT_STACK * blind
    if is_short or total - price > COMMITTED * (everything - price):
        return view.nearest_raise(everything)
    unit = max(1, blind // 2)
    return view.nearest_raise(unit * round(total / unit))
