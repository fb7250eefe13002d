"""How a temperament bends a sound player's judgement."""

import math
from dataclasses import dataclass

from game.players.temperament import MIDDLE_LEVEL, Temperament

POT_THAT_WAKES = 15  # big blinds of one's own at stake, at which style and inattention are halved
RESERVE = 100  # big blinds kept away from the table, so that no all-in is ruin
WIDEST_ERRORS = (0, 0.6, 1.1, 1.3, 1.4)  # in log odds, by lambda
CALLING_BIAS = 3.0  # in log odds, for each unit of style
RAISING_BIAS = 1.0
TIMIDITY = 0.15  # in log odds, for each unit of gamma
BEGINNERS_HOPE = 0.35  # in log odds, for each level below the middle one
EVEN_TEMPER = 0.5  # a mood runs from 0, the gloomiest, to 1


@dataclass(frozen=True, slots=True)
class Judgement:
    level: int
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


def judgement_of(temperament: Temperament, at_stake: float, stack: float, mood: float) -> Judgement:
    """Amounts are in big blinds."""
    carelessness = 1 / (1 + at_stake / POT_THAT_WAKES)
    error = WIDEST_ERRORS[temperament.misjudgement] * (mood / EVEN_TEMPER - 1)
    hope = BEGINNERS_HOPE * max(0, MIDDLE_LEVEL - temperament.level)
    return Judgement(
        level=temperament.level,
        ignored=carelessness * temperament.inattention,
        craft=1 - temperament.inattention,
        calling_bias=error + carelessness * (hope + CALLING_BIAS * temperament.style),
        raising_bias=error
        + carelessness * RAISING_BIAS * temperament.style
        - TIMIDITY * temperament.gamma,
        gamma=temperament.gamma,
        wealth=max(0.0, stack) + RESERVE,
    )


def biased(chance: float, bias: float) -> float:
    """The chance with its log odds moved by `bias`."""
    odds = min(0.999, max(0.001, chance))
    return 1 / (1 + math.exp(-bias) * (1 - odds) / odds)
