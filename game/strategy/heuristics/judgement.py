"""A player's judgement: what it overlooks, which way it errs, and the odds that it wants."""

import math
from typing import NamedTuple


class Leaks(NamedTuple):
    """The ways in which people lose money. A sound player has none."""

    habits: float = 0  # how much it has of those of its kind of table, in `tuning.py`
    mood: float = 0  # the most, in log odds, that hope or gloom moves its sense of its chances
    looseness: float = 0  # added to its style in the first round
    stubbornness: float = 0  # log odds added against a first-round raise, once it has come in
    chasing: float = 0  # log odds added to its chances, when a call buys another card
    paying_off: float = 0  # how far it calls by the look of a good hand, and not by the betting
    overrating: float = 0  # log odds added to its chances, when nobody has bet
    overplaying: float = 0  # how far it bets and raises so
    missed_value: float = 0  # how often a hand that is worth a raise, or a last bet, makes none
    underbetting: float = 0  # how far it prefers the smaller sizes


class Judgement(NamedTuple):
    """Biases are in log odds: in the first round of a share of hands, later of a hand's chances."""

    is_beginner: bool
    leaks: Leaks
    ignored: float  # the share of the table's clues that go unnoticed
    craft: float  # the share of its chances to bet, bluff or trap that it sees
    calling_bias: float
    raising_bias: float
    gamma: float
    wealth: float  # in big blinds

    def needed(self, risk: float, gain: float) -> float:
        """The chance of winning `gain` at which it is worth risking `risk`, both in big blinds."""
        loss = self._utility(self.wealth) - self._utility(self.wealth - risk)
        return loss / (self._utility(self.wealth + gain) - self._utility(self.wealth - risk))

    def _utility(self, wealth: float) -> float:
        power = 1 - self.gamma
        return math.pow(wealth, power) / power if abs(power) > 1e-6 else math.log(wealth)


def biased(chance: float, bias: float) -> float:
    """The chance with its log odds moved by `bias`."""
    odds = min(0.999, max(0.001, chance))
    return 1 / (1 + math.exp(-bias) * (1 - odds) / odds)
