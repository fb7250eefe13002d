"""When to bet or raise: for value, or as a bluff, about as often as its range has value."""

import math

from game.rules.setup import Betting, Chips
from game.rules.view import SeatView
from game.strategy.heuristics.common_sense import HOPELESS
from game.strategy.heuristics.judgement import Judgement
from game.strategy.heuristics.prospects import Prospects
from game.strategy.population import Opportunity
from game.strategy.ranges.usual import lean_of
from game.strategy.spot import Spot
from game.strategy.tendencies import NEWCOMER, OVERBET

# The lead over its callers that a hand needs, beyond breaking even.
BETTING_MARGIN, RAISING_MARGIN, RERAISING_MARGIN = 0.03, 0.11, 0.02
PROTECTION = 0.02  # off the margin for a bet, for each of the next two cards
WIDEST_RERAISE = 0.25  # a starting rank, against one raise from one opponent
WIDEST_AFTER_LIMPING = 0.06

LOOKS_LIKE_A_LAST_RAISE = 0.88  # a share against unknown cards; nobody overplays less at the end

PLAINLY_BEHIND = 0.7  # of the share that a raise needs, at stud, where the board says so

CHECKS_TO_AGGRESSOR = 0.95

# How often a hand with value only checks or calls.
EARLY_MISSES, MISSED_BETS = 0.4, 0.7  # of its misses of a late raise: up to the flop, and of a bet
WORTH_A_TRAP = 0.65  # a share when called. With less it bets, for fear of being drawn out on
MONSTER = 0.9  # a share when called, with which nobody misses the last bet, or a big one at limit
MONSTER_AT_HI_LO = 0.65  # where even the best high hand often shares the pot
SLOW_PLAYS = 0.15  # so that a check or a call does not give the hand away

# How often a bluff that should pay is tried, for each share of the range that is strong.
CONTINUATION_BLUFFS, OTHER_BLUFFS, LAST_BLUFFS, DONK_BLUFFS = 1.7, 1.7, 3.2, 0.5
RAISING_BLUFFS = 0.14  # whatever the range
BLUFFS_WITHOUT_OUTS, BLUFFS_PER_SHARE = 0.5, 3  # multiples of those, with cards to come
BLUFFS_PER_TIMIDITY = 1.5  # the log of a multiple of those, when bullying
MOST_TO_BLUFF = 2  # opponents
LEAST_FOLDS = 0.1  # the chance of them, with less of which a bet is no bluff
LEAST_PLAYABILITY = 0.02  # for a bluff in the first round


def checks_to_the_aggressor(view: SeatView, spot: Spot, judgement: Judgement, roll: float) -> bool:
    """Whatever it holds, with cards to come: whoever bet last will probably bet again."""
    is_last = spot.street == len(view.setup.variant.streets) - 1
    waits = spot.aggressor_behind and not spot.owed and not is_last
    return waits and roll < CHECKS_TO_AGGRESSOR * math.sqrt(judgement.craft)


def wants_to_raise(hand: Prospects, raise_by: Chips, roll: float) -> bool:
    """`roll`, from 0 to 1, settles the plays that are made only some of the time."""
    bias = hand.judgement.raising_bias
    sobered = min(bias, bias / (1 + hand.spot.raises))  # hope fades with every raise
    share = hand.as_seen(_hoped_when_called(hand), sobered)
    if hand.is_worth_calling and _has_value(hand, raise_by, share):
        return roll >= _holds_back(hand)
    return _may_bluff(hand) and _bluff_pays(hand, raise_by, share) and roll < _bluffs(hand, share)


def _hoped_when_called(hand: Prospects) -> float:
    """Its share then, as one who overplays sees it: against the better of two unknown hands."""
    share, raises = hand.rollout.share_when_called, hand.spot.raises
    has_met_strength = raises or hand.spot.aggressor_behind
    if has_met_strength and not hand.streets_to_come and hand.looks < LOOKS_LIKE_A_LAST_RAISE:
        return share
    return hand.flattered(share, hand.looks**2, hand.judgement.leaks.overplaying / max(1, raises))


def _has_value(hand: Prospects, raise_by: Chips, share_when_called: float) -> bool:
    spot = hand.spot
    if spot.raises:
        margin = (RAISING_MARGIN if spot.street else RERAISING_MARGIN) * math.sqrt(spot.raises)
    else:
        margin = BETTING_MARGIN - PROTECTION * min(2, hand.streets_to_come)
    even = hand.needed(raise_by, hand.rollout.callers * raise_by)
    if share_when_called < even + margin * math.sqrt(2 * even):  # shares lie closer in a crowd
        return False
    if spot.raises and _hoped_when_called(hand) < HOPELESS * even:  # no mood goes so far
        return False
    return not _is_outboarded(hand, even) and (spot.street > 0 or _is_fit_to_reraise(hand))


def _is_outboarded(hand: Prospects, even: float = 0.5) -> bool:
    """At stud, whether a raise would be made into a board that has the hand plainly beaten.

    `even` is the share at which a raise breaks even: a half, against one caller.
    """
    is_stud_raise = hand.spot.raises > 0 and hand.view.setup.variant.has_up_cards
    return is_stud_raise and hand.rollout.share_when_called < PLAINLY_BEHIND * even


def _is_fit_to_reraise(hand: Prospects) -> bool:
    """However the sums come out, people re-raise the first round only with good cards."""
    spot = hand.spot
    widest = WIDEST_AFTER_LIMPING if spot.has_paid and spot.raises == 1 else WIDEST_RERAISE
    return hand.starting_rank < widest / spot.raises / math.sqrt(spot.opponents - spot.behind or 1)


def _holds_back(hand: Prospects) -> float:
    spot, craft = hand.spot, hand.judgement.craft
    missed = hand.judgement.leaks.missed_value
    is_limit = hand.view.setup.stakes.betting is Betting.FIXED_LIMIT  # no trap wins back a bet
    is_late = spot.street > 1 if is_limit else not hand.streets_to_come
    monster = MONSTER if len(hand.view.setup.variant.rankings) == 1 else MONSTER_AT_HI_LO
    if is_late and max(hand.rollout.share_when_called, hand.looks**2) > monster:
        missed = 0.0
    elif spot.street == 0:
        missed *= EARLY_MISSES
    elif hand.rollout.share_when_called < WORTH_A_TRAP:
        missed = 0.0
    elif spot.street == 1:
        missed *= EARLY_MISSES
    elif not spot.owed:
        missed *= MISSED_BETS
    if is_limit or spot.street == 0 or not hand.streets_to_come:
        return missed
    return missed + (SLOW_PLAYS * craft if spot.owed or spot.behind else 0.0)


def _may_bluff(hand: Prospects) -> bool:
    spot = hand.spot
    if spot.raises > 1 or hand.rollout.all_fold < LEAST_FOLDS or _is_outboarded(hand):
        return False
    if spot.street:
        is_overbet = spot.owed > OVERBET * (spot.pot - spot.owed)
        return spot.opponents <= MOST_TO_BLUFF and not is_overbet
    return (
        spot.opponents - spot.behind <= MOST_TO_BLUFF
        and not spot.has_paid
        and hand.view.setup.stakes.betting is not Betting.FIXED_LIMIT
        and hand.playability >= LEAST_PLAYABILITY
    )


def _bluffs(hand: Prospects, share_when_called: float) -> float:
    spot, craft = hand.spot, hand.judgement.craft
    if spot.raises:
        rate = RAISING_BLUFFS * craft
    elif spot.aggressor_behind:
        rate = DONK_BLUFFS * hand.own_range.strong
    elif hand.streets_to_come:
        rate = (CONTINUATION_BLUFFS if spot.is_aggressor else OTHER_BLUFFS) * hand.own_range.strong
    else:
        rate = LAST_BLUFFS * hand.own_range.strong
    if hand.streets_to_come:
        rate *= BLUFFS_WITHOUT_OUTS + BLUFFS_PER_SHARE * share_when_called
    return rate * math.sqrt(craft) * math.exp(craft * _readiness_to_fold(hand))


def _readiness_to_fold(hand: Prospects) -> float:
    """Of the most stubborn opponent, in log odds beyond the usual."""
    if hand.bullying:
        return BLUFFS_PER_TIMIDITY * hand.bullying.timidity
    known, chance = hand.decision.tendencies, Opportunity("later_folds", 0.5)
    return min(lean_of(known.get(each.seat, NEWCOMER), chance) for each in hand.view.opponents)


def _bluff_pays(hand: Prospects, raise_by: Chips, share_when_called: float) -> bool:
    ahead, pot, owed = hand.rollout, hand.pot, hand.spot.owed
    cost = owed + raise_by
    called = share_when_called * (pot + cost + ahead.callers * raise_by) - cost
    bluffing = ahead.all_fold * pot + (1 - ahead.all_fold) * called
    calling = hand.share * (pot + ahead.chips_to_come + owed) - owed
    return bluffing > max(0.0, calling)
