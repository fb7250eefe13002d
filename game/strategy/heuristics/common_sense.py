"""What no temperament or mood goes past, in the first round and after it."""

import math

from game.rules.setup import Betting
from game.rules.view import SeatView
from game.strategy.made_hands import has_nothing
from game.strategy.preflop.state import is_covered
from game.strategy.sizing import effective_stack
from game.strategy.spot import Spot
from game.strategy.starting_hands import starting_rank
from game.strategy.tendencies import SHORT_STACK, SHOVE

BIG_CALL, BIG_LAST_CHIPS, HUGE_CALL = 15, 6, 30  # big blinds
# Starting ranks. Outside Hold'em hands run closer, so more of them are too good to fold.
VERY_BEST, PREMIUM, PREMIUM_ELSEWHERE, GOOD, JUNK = 0.005, 0.055, 0.17, 0.2, 0.5
WIDEST_ENTRY = 0.7
DULL, DULL_AGAINST_A_RAISE, DULL_IN_A_BLIND = 0.42, 0.28, 0.6
FEELS_LOOSE = 0.4  # a bias toward calling
LEAST_REAL_PRICE = 0.1  # of the pot; a cheaper call is worth weighing with any cards
LONG_ODDS = 0.3  # a share of the pot, at which any starting hand may call
HOPELESS, HOPELESS_IN_FIRST_ROUND = 0.75, 0.92  # of the share that a big call needs
CLEAR_LEAD = 0.1  # a share of the pot, beyond what a huge call needs
NOT_WORTH_A_BET, NOT_WORTH_A_CALL = 0.45, 0.35  # shares against unknown cards
MOST_WEAK_BLUFFS, MOST_WEAK_BLUFF_RAISES = 0.5, 0.05
DEAR_PRICE = 0.22  # of the pot
WARINESS, WARINESS_ELSEWHERE = 0.02, 0.04  # of the pot, for each step in the log of the depth
WITH_NOTHING = 1.15  # of that share, which a hand without so much as a pair needs


def is_not_worth_a_thought(view: SeatView, spot: Spot) -> bool:
    """A poor starting hand, with nothing in the pot to defend and a real price to pay."""
    if spot.street or spot.posted or spot.has_paid or spot.owed < LEAST_REAL_PRICE * spot.pot:
        return False
    return starting_rank(view.setup, view.cards, 0) > (JUNK if spot.raises else WIDEST_ENTRY)


def folds_at_a_glance(view: SeatView, spot: Spot, bias: float) -> bool:
    """Whether a weak player, unless it feels loose, throws away a dull hand in a deep Hold'em game.

    It does not know that the button steals with worse, or that the big blind has the odds.
    """
    blind, is_heads_up = view.setup.big_blind, len(view.players) == 2
    if bias > FEELS_LOOSE or spot.has_paid or spot.callers or spot.owed < blind or is_heads_up:
        return False
    if effective_stack(view) <= SHORT_STACK * blind or (spot.posted and spot.owed == blind):
        return False
    dull = DULL_IN_A_BLIND if spot.posted else DULL_AGAINST_A_RAISE if spot.raises else DULL
    return starting_rank(view.setup, view.cards, 0) > dull


def gives_up_at_a_glance(spot: Spot, looks: float, roll: float) -> bool:
    """Whether a weak player checks or folds a hand that has missed, with no thought of the betting.

    `looks` is its share against unknown cards. A low `roll` is one on which it might bluff.
    """
    if not spot.owed:
        return looks < NOT_WORTH_A_BET and roll > MOST_WEAK_BLUFFS
    is_dear = spot.owed > DEAR_PRICE * spot.pot
    return is_dear and looks < NOT_WORTH_A_CALL and roll > MOST_WEAK_BLUFF_RAISES


def is_big_call(view: SeatView, spot: Spot) -> bool:
    least = BIG_LAST_CHIPS if spot.owed == view.me.stack else BIG_CALL
    return spot.owed >= least * view.setup.big_blind


def wariness(view: SeatView, spot: Spot) -> float:
    """The lead, as a share of the pot, that the call of a deep shove needs over the range read.

    People shove a deep stack with fewer hands than the tables, and than a count of ranks.
    """
    depth = spot.owed / view.setup.big_blind / SHORT_STACK
    return (WARINESS if is_covered(view.setup) else WARINESS_ELSEWHERE) * math.log(max(1, depth))


def is_bound_to_play(view: SeatView, spot: Spot, rank: float) -> bool:
    """In the first round: with a premium hand, or at limit for one more bet once it has come in."""
    stakes = view.setup.stakes
    if stakes.betting is Betting.FIXED_LIMIT and spot.has_paid and spot.owed <= stakes.small_bet:
        return True
    if spot.raises and spot.owed > min(view.me.stack / 3, BIG_CALL * view.setup.big_blind):
        return rank < VERY_BEST
    premium = PREMIUM if view.setup.variant.plays_like == "holdem" else PREMIUM_ELSEWHERE
    return rank < premium / max(1, spot.raises)


def is_hopeless(view: SeatView, spot: Spot, share: float, break_even: float) -> bool:
    """Whether a big call is out of the question. `share` is the hand's, with no bias."""
    if not is_big_call(view, spot):
        return False
    if spot.street == 0:
        rank = starting_rank(view.setup, view.cards, 0)
        is_junk = break_even > LONG_ODDS and rank > JUNK
        is_huge = spot.owed >= HUGE_CALL * view.setup.big_blind
        is_gamble = is_huge and rank > GOOD and share < break_even + CLEAR_LEAD
        least = (
            break_even + wariness(view, spot) if is_huge else HOPELESS_IN_FIRST_ROUND * break_even
        )
        return is_junk or is_gamble or share < least
    if spot.owed > SHOVE * (spot.pot - spot.owed) and share < break_even + wariness(view, spot):
        return True
    is_bare = has_nothing(view.setup.variant, view.cards, view.board)
    if is_bare and spot.street == len(view.setup.variant.streets) - 1:
        return True
    return share < (WITH_NOTHING if is_bare else HOPELESS) * break_even
