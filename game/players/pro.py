"""The Pro: it plays the strategy that the coach teaches, each action as often as that says."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.players.house import HousePlayer
from game.players.player import Decision
from game.players.temperament import Temperament
from game.rules.moves import CheckOrCall, PlayerAction
from game.rules.variants import HOLDEM
from game.strategy.action_values import ActionValue, Precision, value_among
from game.strategy.analysis import Analysis, analyse
from game.strategy.decision_point import DecisionPoint
from game.strategy.postflop.following import checks_to_the_raiser
from game.strategy.tendencies import BENEFIT_OF_THE_DOUBT

# What a lean may cost if its read is wrong, times the doubt in it: whichever of these is more.
MOST_RISKED = 0.04  # of the pot
MOST_STAKED = 0.2  # of what it gains if the read is right, times the faith in it

_OTHER_GAMES = HousePlayer(Temperament(level=5))


class Pro:
    def decide(self, decision: DecisionPoint) -> Decision:
        view = decision.view
        if view.setup.variant != HOLDEM:
            return _OTHER_GAMES.decide(decision)
        if checks_to_the_raiser(view):  # whatever it holds, so nobody need wait for a solve
            return Decision(CheckOrCall(view.seat), decision.memory)
        mix = cautious_mix(analyse(replace(decision, by_the_book=True), Precision.QUICK))
        rng = decision.rng.child(len(view.events)).generator()
        (action,) = rng.choices(list(mix), list(mix.values()))
        return Decision(action, decision.memory)


def cautious_mix(analysis: Analysis) -> Mapping[PlayerAction, float]:
    """How often to take each action: toward any read, so far as being wrong costs little."""
    lean, mix = _lean(analysis), dict[PlayerAction, float]()
    for share, actions in (1 - lean, analysis.equilibrium), (lean, analysis.actions):
        for each in actions:
            mix[each.action] = mix.get(each.action, 0) + share * each.frequency
    return mix


def _lean(analysis: Analysis) -> float:
    """From 0 for the equilibrium to 1 for the play that suits the read best."""
    if not analysis.read:
        return 0
    cost = _lead(analysis.equilibrium, over=analysis.actions)
    gain = _lead(analysis.actions, over=analysis.equilibrium)
    doubt = BENEFIT_OF_THE_DOUBT / (BENEFIT_OF_THE_DOUBT + analysis.read.chances)
    allowed = max(MOST_RISKED * analysis.view.pot_to_win, MOST_STAKED * (1 - doubt) * gain)
    return allowed / max(allowed, doubt * cost)


def _lead(mix: Sequence[ActionValue], over: Sequence[ActionValue]) -> float:
    """In chips, by the first mix's EVs."""
    other = sum(each.frequency * value_among(mix, each.action).ev for each in over)
    return sum(each.frequency * each.ev for each in mix) - other
