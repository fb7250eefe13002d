"""How the Pro expects anyone to play: the chance of each action, for every combo.

A player folds the bottom of their range, and bets its top with some bluffs. How much is "the
bottom" or "the top" lies between what their habits say and what a sound player would do here.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.engine.cardsets import Floats, Ints
from game.players.customs import Chance, chance_to_fold, chance_to_raise
from game.players.habits import Habits
from game.players.situation import Situation
from game.rules.setup import HandSetup

LEAST_CHANCE = 0.02  # of any action, relative to the combo likeliest to take it
SOUNDNESS = 0.7  # how far a player with the usual habits goes by the cards rather than by habit
ODDNESS = 1.5  # in log odds from the usual habit, at which most of that trust is gone
BLUR = 0.25  # of a threshold, relative to the smaller side of it
OVERBET_CREDIT = 0.25

# By street.
CALLING_MARGINS = (0, 0.08, 0.06, 0.0)  # equity beyond the price, for a sound call
BETTING_EQUITY = (0, 0.68, 0.7, 0.72)
RAISING_EQUITY = (0, 0.78, 0.8, 0.85)
BLUFFS = (0.1, 0.4, 0.35, 0.28)  # as a share of all bets
SLOW_PLAYS = (0.03, 0.15, 0.15, 0.03)
WAITS_FOR_LEADER = (0, 0.8, 0.8, 0.03)


class Standing(NamedTuple):
    """How all the combos rank for one player."""

    order: Ints  # weakest first
    equities: Floats | None = None  # against a lone opponent's range, once there is a board


class Policy(NamedTuple):
    folds: Floats
    calls: Floats  # or checks
    raises: Floats  # or bets


@dataclass(frozen=True, slots=True)
class Model:
    setup: HandSetup
    at: Situation
    habits: Habits
    weights: Floats  # the player's range, summing to 1
    standing: Standing

    def policy(self, *, may_raise: bool, pots: float = 1) -> Policy:
        """`pots` is the size of the raise: past the pot, fewer hands make it."""
        ordered = self.weights[self.standing.order]
        ranks = np.empty(len(ordered))
        ranks[self.standing.order] = ordered.cumsum() - ordered / 2
        raises = self._raises(ranks, pots) if may_raise else np.zeros(len(ranks))
        folds = (1 - raises) * (1 - _above(ranks, self._fold_share())) * (self.at.owed > 0)
        return Policy(folds, 1 - folds - raises, raises)

    def _fold_share(self) -> float:
        at = self.at
        needed = at.owed / (at.pot + at.owed) + CALLING_MARGINS[at.street]
        return self._share(chance_to_fold(self.setup, at), 1 - self._holding(needed))

    def _raises(self, ranks: Floats, pots: float) -> Floats:
        at = self.at
        bluffs = BLUFFS[at.street] / math.sqrt(at.opponents)
        slow = (WAITS_FOR_LEADER if at.leader_behind and not at.owed else SLOW_PLAYS)[at.street]
        strong = self._holding((RAISING_EQUITY if at.owed else BETTING_EQUITY)[at.street])
        share = self._share(chance_to_raise(self.setup, at), strong * (1 - slow) / (1 - bluffs))
        share **= 1 + OVERBET_CREDIT * math.log(max(1, pots))
        eager = max(1 - slow, share)
        value = _above(ranks, 1 - share * (1 - bluffs) / eager)
        rest = share * bluffs / (1 - share * (1 - bluffs) / eager)
        raises: Floats = eager * value + min(1.0, rest) * (1 - value)
        return raises

    def _holding(self, equity: float) -> float:
        """The share of the range that has about this much equity, or more."""
        if self.standing.equities is None:
            return 0.0
        return float(self.weights @ np.clip(0.5 + 5 * (self.standing.equities - equity), 0, 1))

    def _share(self, chance: Chance, sound: float) -> float:
        habit = _log_odds(self.habits.rate(chance))
        if self.standing.equities is not None:
            trust = SOUNDNESS * math.exp(-(((habit - _log_odds(chance.usual)) / ODDNESS) ** 2))
            habit += trust * (_log_odds(min(0.95, max(0.03, sound))) - habit)
        return 1 / (1 + math.exp(-habit))


def narrowed(weights: Floats, chances: Floats) -> Floats:
    """A range after an action. No combo is ever ruled out, since the model may be wrong."""
    after: Floats = weights * np.maximum(chances, LEAST_CHANCE * chances.max() + 1e-9)
    return after / float(after.sum())


def _above(ranks: Floats, threshold: float) -> Floats:
    """From 0 to 1 across the threshold, since nobody draws the line at quite the same hand."""
    width = 2 * BLUR * min(threshold, 1 - threshold)
    return 0.5 + 0.5 * np.tanh((ranks - threshold) / width)


def _log_odds(chance: float) -> float:
    chance = min(0.999, max(0.001, chance))
    return math.log(chance / (1 - chance))
