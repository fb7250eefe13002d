"""How the Pro expects anyone to play: the chance of each action, for every combo.

A sound player folds what lacks the equity for the price, bets what is well ahead, and bluffs with
some of the rest. A seat's habits then move each of those shares up or down.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.engine.cardsets import Floats, Ints
from game.players.pro.sound_play import SOUND_PLAY
from game.players.sense.habits import Habits
from game.players.sense.situation import Situation
from game.players.sense.usual_play import Chance, chance_to_fold, chance_to_raise
from game.rules.setup import Chips, HandSetup

DOUBT = 0.07  # the chance that an action meant nothing
QUIRK = 1.6  # in log odds: a habit this far from the usual is as likely luck as not
FOLDING_BLUR, RAISING_BLUR = 0.6, 0.5  # of a threshold, relative to the smaller side of it
EQUITY_BLUR = 0.14
OVERBET_CREDIT = 0.4  # how fast a range narrows as a bet grows past the pot
NARROWEST_OVERBET = 0.25
OPENING_EAGERNESS, OPENING_BLUFFS = 0.9, 0.05


class Standing(NamedTuple):
    """How all the combos rank for one player."""

    order: Ints  # weakest first
    equities: Floats | None = None  # none in an unraised first round


class Policy(NamedTuple):
    folds: Floats
    calls: Floats  # or checks
    raises: Floats  # or bets


@dataclass(frozen=True, slots=True)
class Model:
    setup: HandSetup
    at: Situation
    behind: Chips  # what can still be bet after a call
    habits: Habits
    weights: Floats  # the player's range, summing to 1
    standing: Standing

    def policy(self, *, may_raise: bool, pots: float = 1) -> Policy:
        """`pots` is the size of the raise."""
        ordered = self.weights[self.standing.order]
        ranks = np.empty(len(ordered))
        ranks[self.standing.order] = ordered.cumsum() - ordered / 2
        folds = raises = np.zeros(len(ranks))
        if may_raise:
            strong, eager, bluffs = self._raising()
            part = self._part_that_raises_by(pots)
            strong, bluffs = strong * part, bluffs * part
            raises = bluffs + (eager - bluffs) * _above(ranks, 1 - strong, RAISING_BLUR)
        if self.at.owed:
            folds = (1 - raises) * (1 - _above(ranks, self._weak_share(), FOLDING_BLUR))
        return Policy(folds, 1 - folds - raises, raises)

    def _weak_share(self) -> float:
        at, sound = self.at, SOUND_PLAY[self.at.street]
        chance = chance_to_fold(self.setup, at)
        if self.standing.equities is None:
            return self.habits.rate(chance)
        way = sound.facing_bet if at.raises < 2 else sound.facing_raise
        pressure = min(1.0, self.behind / (at.pot + at.owed))
        needed = at.owed / (at.pot + at.owed) * (1 + way.markup * pressure)
        needed += way.margin + sound.crowding * (1 - 1 / at.opponents)
        return _moved(1 - self._holding(self.standing.equities, needed), self._lean(chance))

    def _raising(self) -> tuple[float, float, float]:
        """The share of the range that is strong, how often that raises, and how often the rest."""
        at, sound = self.at, SOUND_PLAY[self.at.street]
        chance = chance_to_raise(self.setup, at)
        if self.standing.equities is None:
            share = self.habits.rate(chance)
            return _moved(share, 0), max(share, OPENING_EAGERNESS), OPENING_BLUFFS * share
        if at.owed:
            way = sound.raising if at.raises == 1 else sound.reraising
        else:
            way = (
                sound.leading if at.leads else sound.waiting if at.leader_behind else sound.betting
            )
        strong = self._holding(self.standing.equities, way.equity ** (at.opponents**-0.5))
        lean = self._lean(chance)
        bluffs = way.bluffs / at.opponents
        return _moved(strong, lean), _moved(way.eagerness, lean), _moved(bluffs, lean)

    def _part_that_raises_by(self, pots: float) -> float:
        """Past the pot, fewer hands make the raise. A maniac gets no such credit."""
        part = max(NARROWEST_OVERBET, math.pow(max(1, pots), -OVERBET_CREDIT))
        wildness = max(0.0, self._lean(chance_to_raise(self.setup, self.at)))
        return math.pow(part, math.exp(-(wildness**2)))

    def _holding(self, equities: Floats, equity: float) -> float:
        """The share of the range that has about this much equity, or more."""
        return float(self.weights @ np.tanh((equities - equity) / EQUITY_BLUR)) / 2 + 0.5

    def _lean(self, chance: Chance) -> float:
        """How far the seat's habit lies from the usual, in log odds, with small gaps discounted."""
        gap = _log_odds(self.habits.rate(chance)) - _log_odds(chance.usual)
        return gap**3 / (gap**2 + QUIRK**2)


def narrowed(weights: Floats, chances: Floats) -> Floats:
    """A range after an action. No combo is ever ruled out, since the model may be wrong."""
    after: Floats = weights * (chances + 1e-9)
    return after * ((1 - DOUBT) / float(after.sum())) + DOUBT * weights


def _above(ranks: Floats, threshold: float, blur: float) -> Floats:
    """From 0 to 1 across the threshold, since nobody draws the line at quite the same hand."""
    return 0.5 + 0.5 * np.tanh((ranks - threshold) / (blur * min(threshold, 1 - threshold) + 1e-6))


def _moved(chance: float, log_odds: float) -> float:
    return 1 / (1 + math.exp(-_log_odds(chance) - log_odds))


def _log_odds(chance: float) -> float:
    chance = min(0.995, max(0.005, chance))
    return math.log(chance / (1 - chance))
