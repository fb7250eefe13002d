"""The house player: one model for every game, bent by a temperament."""

from dataclasses import dataclass

from game.engine.cardsets import CardSet, card_set
from game.engine.forecast import forecast
from game.players.judgement import judgement_of
from game.players.opening import answer_unraised
from game.players.plan import Answer
from game.players.player import Decision, Turn
from game.players.reads import Reads
from game.players.situation import Course
from game.players.sizing import raise_size
from game.players.temperament import Temperament
from game.players.weighing import Weighing
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class HousePlayer:
    temperament: Temperament

    def decide(self, turn: Turn) -> Decision:
        view, options, blind = turn.view, turn.options, turn.view.setup.big_blind
        course = Course(view.setup)
        actions = len(list(course.follow(view.events)))
        at = course.situation(view.seat, options.to_call, view.pot)

        # These rolls repeat all hand, so a mood lasts its street and a forgotten card stays so.
        roll = turn.dice.generator().random
        moods = [roll() for _ in view.setup.variant.streets]
        memories = [roll() for _ in view.players]
        whim, size = [(roll(), roll()) for _ in range(actions + 1)][-1]

        unraised = at.street == 0 and at.raises == 0
        at_stake = 0 if unraised else (view.me.invested + at.owed) / blind
        stack = max(view.me.stack, at.owed) / blind
        judgement = judgement_of(self.temperament, at_stake, stack, moods[at.street])
        seen = _cards_seen(view, [memory >= self.temperament.inattention for memory in memories])
        raise_to = raise_size(view, options, at, size)
        if unraised:
            answer = answer_unraised(view, course, at, judgement, seen)
        else:
            ahead = forecast(
                view.setup.variant,
                card_set(view.cards),
                card_set(view.board),
                seen,
                Reads(turn, judgement.ignored).rivals(seen, raise_to),
                self.temperament.simulations,
                turn.dice.child(actions).kernel_seed,
            )
            raise_by = raise_to - options.bet_to_match if raise_to else 0
            answer = Weighing(view, at, judgement, ahead, raise_by).answer(whim)
        if answer is Answer.RAISE and raise_to:
            return Decision(RaiseTo(view.seat, raise_to), turn.memory)
        return Decision((Fold if answer is Answer.FOLD else CheckOrCall)(view.seat), turn.memory)


def _cards_seen(view: SeatView, remembered: list[bool]) -> CardSet:
    """Every card face up, and the up cards of those folded players whom it remembers."""
    seen = card_set(view.board)
    for player, remembers in zip(view.players, remembered, strict=True):
        if player.up_cards and (remembers or not player.folded):
            seen |= card_set(player.up_cards)
    return seen
