"""A house player: one model for every game, bent by a temperament."""

import math
from dataclasses import dataclass
from functools import lru_cache
from struct import unpack
from typing import NamedTuple

import numpy as np

from game.engine.cardsets import CardSet, card_set
from game.engine.equity.rollout import Opponent, rollout
from game.players.player import Decision
from game.players.temperament import MIDDLE_LEVEL, Temperament
from game.rng import Rng
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.variants import Variant
from game.rules.view import SeatView
from game.strategy.decision_point import DecisionPoint
from game.strategy.heuristics.aggression import checks_to_the_aggressor, wants_to_raise
from game.strategy.heuristics.bullying import bullying
from game.strategy.heuristics.common_sense import (
    folds_at_a_glance,
    gives_up_at_a_glance,
    is_not_worth_a_thought,
)
from game.strategy.heuristics.defending import play_against_raise
from game.strategy.heuristics.judgement import Judgement
from game.strategy.heuristics.opening import play_unraised
from game.strategy.heuristics.prospects import Prospects
from game.strategy.preflop.state import is_covered
from game.strategy.ranges.first_round import known_set
from game.strategy.ranges.opponents import opponents_of
from game.strategy.ranges.reader import read_ranges
from game.strategy.sizing import drawn_size, raise_size
from game.strategy.spot import Line, Spot
from game.strategy.tuning import tuning_for

POT_THAT_WAKES = 15  # big blinds of one's own at stake, at which style and inattention are halved
GLANCE = 120  # deals, to see how good a hand looks
UNKNOWN_CARDS = np.zeros(1, np.int64)
RESERVE = 100  # big blinds kept away from the table, so that no all-in is ruin

FIRST_ROUND_MOOD = 0.6  # of its later moods, since people know their starting hands
COMPANY = 0.55  # of its stubbornness, for a raised pot that two others are already in
TIGHT_LIMPING = 3  # for each unit of style: a tight player's raises narrow less than its entries
LOOSE_PASSIVITY = 0.35  # of what a style adds to its later calls, taken off its bets
TIMIDITY = 0.15  # for each unit of gamma


class _Rolls(NamedTuple):
    """Everything that is left to chance in a decision. Each float is from 0 to 1."""

    mood: float  # lasts a street; 0 is the gloomiest
    memories: list[float]  # one for each player, and they last the hand
    whim: float
    habit: float
    size: float
    seed: int


@dataclass(frozen=True, slots=True)
class HousePlayer:
    temperament: Temperament

    def decide(self, decision: DecisionPoint) -> Decision:
        view = decision.view
        line = Line.after(view.setup, view.events)
        spot = line.spot(view.seat, decision.options.to_call, view.pot)
        if is_not_worth_a_thought(view, spot):
            return Decision(Fold(view.seat), decision.memory)
        rolls = _roll(decision)
        judgement = judgement_of(self.temperament, view, spot, rolls.mood)
        is_charted = spot.street == 0 and is_covered(view.setup)
        if is_charted and self._is_weak and folds_at_a_glance(view, spot, judgement.calling_bias):
            return Decision(Fold(view.seat), decision.memory)
        if spot.is_unraised_first_round:
            seen = self._cards_seen(view, rolls.memories)
            action = play_unraised(decision, line, spot, judgement, seen, rolls.whim)
        elif is_charted:
            action = play_against_raise(decision, line, spot, judgement, rolls.whim, rolls.habit)
        elif checks_to_the_aggressor(view, spot, judgement, rolls.habit):
            action = CheckOrCall(view.seat)
        else:
            action = self._think_it_through(decision, line, spot, judgement, rolls)
        return Decision(action, decision.memory)

    def _think_it_through(
        self, decision: DecisionPoint, line: Line, spot: Spot, judgement: Judgement, rolls: _Rolls
    ) -> PlayerAction:
        """It weighs a bet of the usual size, and only then draws one: so a size tells nothing."""
        view = decision.view
        seen, looks = self._cards_seen(view, rolls.memories), 0.0
        if spot.street and judgement.leaks.paying_off:
            looks = _looks(view, seen)
            is_curious = judgement.is_beginner and spot.owed > 0
            if self._is_weak and not is_curious and gives_up_at_a_glance(spot, looks, rolls.whim):
                return Fold(view.seat) if spot.owed else CheckOrCall(view.seat)
        ranges = read_ranges(view, decision.tendencies, is_rough=self._is_weak)
        bully = bullying(decision, line, spot, judgement.craft)
        usual = bully.bet if bully else raise_size(view, spot)
        opponents = opponents_of(decision, ranges, line, seen, usual, judgement.ignored)
        if bully:
            opponents = [each._replace(folds_to_raise=bully.folds) for each in opponents]
        own, board, deals = card_set(view.cards), card_set(view.board), self.temperament.simulations
        ahead = rollout(view.setup.variant, own, board, seen, opponents, deals, rolls.seed)
        in_company = looks ** math.sqrt(spot.opponents)
        hand = Prospects(decision, spot, judgement, ranges, ahead, in_company, bully)
        if usual and wants_to_raise(hand, usual - decision.options.bet_to_match, rolls.whim):
            roll = rolls.size ** (1 + judgement.leaks.underbetting)
            return RaiseTo(view.seat, drawn_size(view, spot, roll, is_huge=bool(bully)) or usual)
        return CheckOrCall(view.seat) if hand.is_worth_calling else Fold(view.seat)

    @property
    def _is_weak(self) -> bool:
        return self.temperament.level <= MIDDLE_LEVEL

    def _cards_seen(self, view: SeatView, memories: list[float]) -> CardSet:
        """Every card face up, and the up cards of those folded players whom it remembers."""
        seen = card_set(view.board)
        for player, memory in zip(view.players, memories, strict=False):
            if player.up_cards and (not player.folded or memory >= self.temperament.inattention):
                seen |= card_set(player.up_cards)
        return seen


def _looks(view: SeatView, seen: CardSet) -> float:
    """The hand's share against the chief opponent's up cards, with any cards face down."""
    bettor = next((act.seat for act in reversed(view.actions) if act.verb.is_aggressive), None)
    rival = max(view.opponents, key=lambda player: (player.invested, player.seat == bettor))
    own, board = card_set(view.cards), card_set(view.board)
    return _glance(view.setup.variant, own, board, seen, known_set(rival.up_cards))


@lru_cache(maxsize=16)
def _glance(variant: Variant, own: CardSet, board: CardSet, seen: CardSet, up: CardSet) -> float:
    return rollout(variant, own, board, seen, [Opponent(UNKNOWN_CARDS, up)], GLANCE, own).share


def _roll(decision: DecisionPoint) -> _Rolls:
    view, moment = decision.view, decision.rng.child(len(decision.view.events))
    lasting, streets = _lasting_rolls(decision.rng), len(view.setup.variant.streets)
    whim, habit, size = _fractions(moment, last=3)
    return _Rolls(lasting[view.street], lasting[streets:], whim, habit, size, moment.kernel_seed)


@lru_cache(maxsize=16)
def _lasting_rolls(seats_rng: Rng) -> list[float]:
    return _fractions(seats_rng.child("hand"), last=16)


def _fractions(rng: Rng, last: int) -> list[float]:
    """A child's seed is a hash, so its pieces are fair rolls, and far cheaper than a generator."""
    pieces = unpack("<16H", rng.seed.to_bytes(32, "little"))
    return [(piece + 0.5) / 2**16 for piece in pieces[-last:]]


def judgement_of(temperament: Temperament, view: SeatView, spot: Spot, mood: float) -> Judgement:
    me, blind, tuning = view.me, view.setup.big_blind, tuning_for(view.setup)
    leaks = temperament.leaks
    at_stake = 0 if spot.is_unraised_first_round else (me.invested + spot.owed) / blind
    carelessness = 1 / (1 + at_stake / POT_THAT_WAKES)
    error = leaks.mood * (2 * mood - 1)
    habits, style = leaks.habits, carelessness * temperament.style
    if spot.street == 0:
        error *= FIRST_ROUND_MOOD
        looseness = style + carelessness * leaks.looseness
        calling = tuning.style * looseness + carelessness * habits * tuning.entering
        if spot.raises and spot.has_paid:
            calling += leaks.stubbornness
        elif spot.raises and not spot.posted and (spot.callers or spot.raises > 1):
            calling += COMPANY * leaks.stubbornness
        raising = habits * (min(0.0, tuning.opening) if spot.raises else tuning.opening)
        raising += style * (1 if style > 0 else tuning.style - TIGHT_LIMPING)
    else:
        is_last = spot.street == len(view.setup.variant.streets) - 1
        calling = carelessness**2 * habits * (tuning.last_calling if is_last else tuning.calling)
        calling += tuning.later_style * style + (0.0 if is_last else leaks.chasing)
        raising = habits * tuning.betting - LOOSE_PASSIVITY * tuning.later_style * style
        raising += 0.0 if spot.owed else leaks.overrating
    return Judgement(
        is_beginner=temperament.level < MIDDLE_LEVEL,
        leaks=leaks,
        ignored=carelessness * temperament.inattention,
        craft=1 - temperament.inattention,
        calling_bias=error + calling,
        raising_bias=error + raising - TIMIDITY * temperament.gamma,
        gamma=temperament.gamma,
        # On credit, a call can cost more than the stack.
        wealth=max(0, me.stack, spot.owed) / blind + RESERVE,
    )
