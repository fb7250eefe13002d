"""What a hand is worth if it goes on, and whether that is worth the price."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.engine.equity.rollout import Rollout
from game.rules.events import Acted
from game.rules.setup import Betting, Chips
from game.rules.view import SeatView
from game.strategy.decision_point import DecisionPoint
from game.strategy.heuristics.bullying import Bullying
from game.strategy.heuristics.common_sense import is_bound_to_play, is_hopeless
from game.strategy.heuristics.defending import CHANCES_PER_WIDTH
from game.strategy.heuristics.judgement import Judgement, biased
from game.strategy.heuristics.own_range import OwnRange, own_range
from game.strategy.icm import bubble_factor, changes_play
from game.strategy.made_hands import has_nothing
from game.strategy.population import SHOWN_BLUFFS, Opportunity
from game.strategy.ranges.reader import TableRanges
from game.strategy.ranges.usual import lean_of, size_of
from game.strategy.spot import Spot
from game.strategy.starting_hands import playability, starting_rank
from game.strategy.tendencies import NEWCOMER, OVERBET

# How much of its share of the pot a hand can expect to keep, with betting still to come.
REALISATION = 0.55  # in the first round
FRAGILE_REALISATION = 0.3  # later, of the part that a strong opposing hand would take away
FIRST_ROUND_POSITION, LATER_POSITION = 0.1, 0.2  # added to those, for acting last
DEEP_STACKS = 12  # calls still behind, at which a hand's playability counts in full

LOOKS_GOOD = 0.5  # a share against unknown cards, from which a hand is hard to let go
SOBERING_CALL = 65  # big blinds, at most, for which it must look halfway from that to unbeatable

SURE_THING = 0.75  # a share of the pot
CRUMBS = 0.06  # of the pot: no read is sure enough to fold a made hand for so little
LONG_PRICE = 0.1  # of the pot: at limit everyone sees such odds
ODDS_TO_SPARE = 1.3  # of the share that a call needs
PLAIN_CALL, BEGINNERS_PLAIN_CALL = 0.2, 0.15  # shares of the pot, beyond what a call needs
# Of the share of its range that must go on, for a bluff with any cards to fail.
FLOP_DEFENCE, LATER_DEFENCE = 0.9, 1.0
MOST_DARING = 0.4  # in log odds: the most that is added against one who bets or bluffs often
CRYING_CALL = 0.6  # of the share that a call needs: a wrong fold costs the pot, a call one bet
LEAST_TO_DEFEND = 0.5  # of the share that a call needs


@dataclass(frozen=True)
class Prospects:
    decision: DecisionPoint
    spot: Spot
    judgement: Judgement
    ranges: TableRanges
    rollout: Rollout
    looks: float  # the hand's share against unknown cards, which is what a weak player sees
    bullying: Bullying | None

    @property
    def view(self) -> SeatView:
        return self.decision.view

    @cached_property
    def streets_to_come(self) -> int:
        return len(self.view.setup.variant.streets) - 1 - self.spot.street

    @cached_property
    def starting_rank(self) -> float:
        return starting_rank(self.view.setup, self.view.cards, 0)

    @cached_property
    def playability(self) -> float:
        return playability(self.view.setup.variant, self.view.cards)

    @cached_property
    def own_range(self) -> OwnRange:
        return own_range(self.view, self.ranges)

    @cached_property
    def pot(self) -> Chips:
        return self.view.pot_to_win

    @cached_property
    def chips_behind(self) -> Chips:
        """What can still be bet against this seat once it has called."""
        deepest = max(player.stack for player in self.view.opponents)
        return max(0, min(self.view.me.stack - self.spot.owed, deepest))

    @cached_property
    def share(self) -> float:
        """The hand's share of the pot as its player sees it, less what later bets will cost it."""
        share = self.flattered(self.rollout.share, self.looks, self.judgement.leaks.paying_off)
        share = self.as_seen(share, self.judgement.calling_bias)
        if not (self.chips_behind and self.streets_to_come):
            return share
        realised = (
            self._realised_later(share)
            if self.spot.street
            else self._realised_in_first_round(share)
        )
        pressure = min(1.0, self.chips_behind / (self.spot.pot + self.spot.owed))
        return share + (realised - share) * pressure * (1 - self.judgement.ignored)

    @cached_property
    def is_worth_calling(self) -> bool:
        spot, ahead = self.spot, self.rollout
        if not spot.owed or ahead.never_beaten or ahead.share >= SURE_THING:
            return True
        if spot.street == 0 and is_bound_to_play(self.view, spot, self.starting_rank):
            return True
        gain = self.pot + ahead.chips_to_come
        break_even = spot.owed / (spot.owed + gain)
        if spot.street and self._is_priced_in(break_even):
            return True
        plain = BEGINNERS_PLAIN_CALL if self.judgement.is_beginner else PLAIN_CALL
        if spot.street and ahead.share > break_even * self._bubble_factor + plain:
            return True
        hoped = self.flattered(ahead.share, self.looks, self.judgement.leaks.paying_off)
        if is_hopeless(self.view, spot, hoped, break_even):
            return False
        needed = self.needed(spot.owed, gain)
        if self._is_last_bet_at_limit():
            needed *= CRYING_CALL
        return self.share >= needed or self._must_defend(needed)

    def flattered(self, share: float, looks: float, leak: float) -> float:
        """A share, drawn toward its looks. The dearer the call, the better the hand must look."""
        if not leak:
            return share
        owed = self.spot.owed / self.view.setup.big_blind
        least = LOOKS_GOOD + (1 - LOOKS_GOOD) * owed / (owed + leak * SOBERING_CALL)
        if self.looks < least or looks < share or self.has_nothing:
            return share
        return share + leak * (looks - share)

    @cached_property
    def has_nothing(self) -> bool:
        return bool(has_nothing(self.view.setup.variant, self.view.cards, self.view.board))

    def as_seen(self, share: float, bias: float) -> float:
        return biased(share, bias if self.spot.street else CHANCES_PER_WIDTH * bias)

    def needed(self, risk: float, gain: float) -> float:
        """The share at which this player will risk so many chips to gain so many."""
        blind = self.view.setup.big_blind
        at_stake = min(1.0, 2 * risk / max(1, self.spot.owed + self.chips_behind))
        fear = at_stake * (1 - self.judgement.ignored) * math.log(self._bubble_factor)
        return biased(self.judgement.needed(risk / blind, gain / blind), fear)

    @cached_property
    def _bubble_factor(self) -> float:
        """Near the prizes a chip lost costs more than a chip won gains."""
        players, prizes = self.view.players, self.decision.facts.prizes
        if not changes_play(prizes, len(players)):
            return 1.0
        rival = max(self.view.opponents, key=lambda player: (player.bet, player.stack))
        stacks = [player.stack + player.invested for player in players]
        me = players.index(self.view.me)
        return max(1.0, bubble_factor(stacks, prizes, me, players.index(rival)))

    def _is_priced_in(self, break_even: float) -> bool:
        if not self._is_limit:
            return break_even < CRUMBS and not self.has_nothing
        share = max(self.rollout.share, self.looks if break_even < CRUMBS else 0.0)
        has_the_odds = share > ODDS_TO_SPARE * break_even * self._bubble_factor
        is_busted = not self.streets_to_come and self.has_nothing
        return break_even <= LONG_PRICE and has_the_odds and not is_busted

    def _must_defend(self, needed: float) -> bool:
        """Whatever the read, the best of its range goes on, or a bet with any cards would win.

        It defends less against one who seldom bets or has been seen not to bluff, and the reverse.
        """
        spot, bet = self.spot, self._last_bet()
        if self._is_limit:  # where the odds do it
            return False
        if not (spot.street and spot.opponents == 1 and spot.raises <= 2 and bet):
            return False
        if self.rollout.share < LEAST_TO_DEFEND * needed or self.own_range.better is None:
            return False
        known = self.decision.tendencies.get(bet.seat, NEWCOMER)
        daring = lean_of(known, Opportunity("raises" if bet.owed else "bets", 0.3))
        daring += lean_of(known, Opportunity("shown_bluffs", SHOWN_BLUFFS))
        # Many small stabs say nothing of an overbet.
        daring = min(daring, 0.0 if size_of(bet) > OVERBET else MOST_DARING)
        risked = bet.owed + spot.owed
        defence = self.judgement.craft * bet.pot / (bet.pot + risked * self._bubble_factor**2)
        defence *= FLOP_DEFENCE if spot.street == 1 else LATER_DEFENCE
        return self.own_range.better < biased(defence, daring)

    @property
    def _is_limit(self) -> bool:
        return self.view.setup.stakes.betting is Betting.FIXED_LIMIT

    def _is_last_bet_at_limit(self) -> bool:
        return self._is_limit and not self.streets_to_come and self.spot.opponents == 1

    def _last_bet(self) -> Acted | None:
        return next((act for act in reversed(self.view.actions) if act.verb.is_aggressive), None)

    def _realised_in_first_round(self, share: float) -> float:
        realisation = REALISATION + FIRST_ROUND_POSITION * _has_position(self.view)
        depth = min(1.0, self.chips_behind / max(1, self.spot.owed) / DEEP_STACKS)
        return share * (realisation + (1 - realisation) * share**2) + depth * self.playability / 2

    def _realised_later(self, share: float) -> float:
        # A draw wins about as often against strong hands as against weak ones. A small pair cannot.
        sturdy = min(1.0, self.rollout.share_when_called / max(0.01, self.rollout.share))
        realisation = FRAGILE_REALISATION + LATER_POSITION * _has_position(self.view)
        return share * (sturdy + (1 - sturdy) * realisation)


def _has_position(view: SeatView) -> bool:
    """Whether the seat will speak last, of those who have chips in. At stud nobody can know."""
    if view.setup.variant.has_up_cards:
        return False
    seats = [p.seat for p in view.players if not p.folded and (p.invested or p.seat == view.seat)]
    return seats[-1] == view.seat
