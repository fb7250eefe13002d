"""The house player."""

from dataclasses import dataclass

from game.players.player import Decision, Turn
from game.players.temperament import Temperament
from game.rules.moves import CheckOrCall, Fold, RaiseTo


@dataclass(frozen=True, slots=True)
class HousePlayer:
    """Does not weigh its cards yet: it folds, calls and raises at random."""

    temperament: Temperament

    def decide(self, turn: Turn) -> Decision:
        options = turn.options
        roll = turn.dice.child(len(turn.view.events)).generator().random()
        if roll > 0.85 and options.min_raise_to is not None:
            return Decision(RaiseTo(options.seat, options.min_raise_to), turn.memory)
        if roll < 0.5 - self.temperament.style and options.to_call:
            return Decision(Fold(options.seat), turn.memory)
        return Decision(CheckOrCall(options.seat), turn.memory)
