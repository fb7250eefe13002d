"""Every decision but an unraised first round: bet for value, bluff, call or give up."""

import math
from dataclasses import dataclass

from game.engine.forecast import Forecast
from game.players.judgement import Judgement, biased
from game.players.plan import Answer
from game.players.situation import Situation
from game.players.starting import playability
from game.players.tuning import tuning_for
from game.rules.setup import Betting, Chips
from game.rules.view import SeatView

POSITION_KEEPS = 0.1  # added to what a hand keeps of its share, for acting last
DEEP_STACKS = 12  # calls behind, at which a hand's playability counts in full
PROTECTION = 0.02  # off the margin for a bet, for each card to come
SLOW_PLAYS = 0.15
CHECKS_TO_LEADER = 0.7

# How often a bluff that should pay is tried. More would be noticed, and called.
LEADER_BLUFFS = 0.55
OTHER_BLUFFS = 0.3
RAISING_BLUFFS = 0.12
LAST_STREET_BLUFFS = 0.9  # a multiple of those
LEAST_TO_RERAISE = 0.02  # playability, for a bluff in the first round
MOST_TO_BLUFF = 2  # opponents


@dataclass(frozen=True, slots=True)
class Weighing:
    """Amounts are in chips."""

    view: SeatView
    at: Situation
    judgement: Judgement
    forecast: Forecast
    raise_by: Chips  # above the call; 0 when no raise is allowed

    def answer(self, roll: float) -> Answer:
        """`roll`, from 0 to 1, settles the plays that are made only some of the time."""
        share = self._share_kept()
        playable = self._is_worth_calling(share)
        if self.raise_by and playable and self._has_value():
            return Answer.CALL if roll < self._slow_plays() else Answer.RAISE
        if self.raise_by and roll < self._bluffs() and self._bluff_pays(share):
            return Answer.RAISE
        return Answer.CALL if playable else Answer.FOLD

    @property
    def _streets_to_come(self) -> int:
        return len(self.view.setup.variant.streets) - 1 - self.at.street

    @property
    def _pot(self) -> Chips:
        """Only the chips that this seat can win."""
        reach = self.view.me.invested + max(self.view.me.stack, self.at.owed)
        return sum(min(player.invested, reach) for player in self.view.players)

    @property
    def _chips_behind(self) -> Chips:
        """What can still be bet against this seat once it has called."""
        return min(self.view.me.stack - self.at.owed, max(p.stack for p in self.view.opponents))

    @property
    def _share_when_called(self) -> float:
        return biased(self.forecast.share_when_called, self.judgement.raising_bias)

    def _needed(self, risk: float, gain: float) -> float:
        blind = self.view.setup.big_blind
        return self.judgement.needed(risk / blind, gain / blind)

    def _share_kept(self) -> float:
        """The hand's share of the pot, less what later bets will drive it away from."""
        view, at, tuning = self.view, self.at, tuning_for(self.view.setup)
        share = biased(self.forecast.share, self.judgement.calling_bias)
        behind = self._chips_behind
        if behind <= 0 or not self._streets_to_come:
            return share
        acts_last = not view.me.up_cards and _is_last_in_position(view)
        if at.street == 0:
            keeps = tuning.first_round_keeps + POSITION_KEEPS * acts_last
            depth = min(1.0, behind / max(1, at.owed) / DEEP_STACKS)
            kept = share * (keeps + (1 - keeps) * share**2) + depth * playability(view.cards) / 2
        else:
            # A draw wins about as often against strong hands as weak ones. A weak pair does not.
            sturdy = min(1.0, self.forecast.share_when_called / max(0.01, self.forecast.share))
            keeps = tuning.fragile_keeps + 2 * POSITION_KEEPS * acts_last
            kept = share * (sturdy + (1 - sturdy) * keeps)
        return share + (kept - share) * min(1.0, behind / (at.pot + at.owed))

    def _is_worth_calling(self, share: float) -> bool:
        if not self.at.owed or self.forecast.never_beaten:
            return True
        later = self.at.owed * self._streets_to_come * tuning_for(self.view.setup).later_bets
        later = max(0, min(later, self._chips_behind)) if self.at.street else 0
        gain = self._pot + self.forecast.chips_to_come + later
        return share >= self._needed(self.at.owed + later, gain)

    def _has_value(self) -> bool:
        at, tuning = self.at, tuning_for(self.view.setup)
        if at.street == 0:
            margin = tuning.reraising_margin * math.sqrt(at.raises)
        elif at.owed:
            margin = tuning.raising_margin * math.sqrt(at.raises)
        else:
            margin = tuning.betting_margin + PROTECTION * (1 - min(2, self._streets_to_come))
        even = self._needed(self.raise_by, self.forecast.callers * self.raise_by)
        return self._share_when_called >= even + margin * math.sqrt(2 * even)

    def _slow_plays(self) -> float:
        if self.at.street == 0 or not self._streets_to_come:
            return 0.0
        if self.at.owed:
            return SLOW_PLAYS
        if self.at.leader_behind:
            return CHECKS_TO_LEADER * (1 - self.judgement.ignored)
        return SLOW_PLAYS if self.at.behind else 0.0

    def _bluffs(self) -> float:
        at = self.at
        if at.raises > 1 or at.opponents - at.behind * (at.street == 0) > MOST_TO_BLUFF:
            return 0.0
        if at.street == 0:
            is_limit = self.view.setup.stakes.betting is Betting.FIXED_LIMIT
            if is_limit or at.has_paid or playability(self.view.cards) < LEAST_TO_RERAISE:
                return 0.0
        if at.owed or at.leader_behind:
            rate = RAISING_BLUFFS
        else:
            rate = LEADER_BLUFFS if at.leads else OTHER_BLUFFS
        # Hands with outs bluff most, since a call does not end their hopes.
        rate *= 0.5 + 3 * self._share_when_called if self._streets_to_come else LAST_STREET_BLUFFS
        return rate * tuning_for(self.view.setup).bluffing * (1 - self.judgement.ignored / 2)

    def _bluff_pays(self, share: float) -> bool:
        ahead, pot, owed = self.forecast, self._pot, self.at.owed
        cost = owed + self.raise_by
        called = self._share_when_called * (pot + cost + ahead.callers * self.raise_by) - cost
        bluffing = ahead.all_fold * pot + (1 - ahead.all_fold) * called
        calling = share * (pot + ahead.chips_to_come + owed) - owed
        return ahead.all_fold > 0 and bluffing > max(0.0, calling)


def _is_last_in_position(view: SeatView) -> bool:
    """Whether nobody who has put as much in will speak after this seat on later streets."""
    rivals = (p for p in view.players if not p.folded and (view.street or p.bet or p is view.me))
    return [player.seat for player in rivals][-1] == view.seat
