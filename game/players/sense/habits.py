"""What the whole table has noticed about a seat: how often it bets, raises and folds."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from game.players.sense.situation import Course
from game.players.sense.usual_play import Chance, chance_to_fold, chance_to_raise
from game.rules.events import HandEvent, HandStarted, Verb
from game.rules.setup import Seat

FADING = 0.99  # what a chance still counts for after the next one
BENEFIT_OF_THE_DOUBT = 10  # everyone starts as if they had had this many chances, used as usual


class Tally(Struct, frozen=True):
    """How often a seat did a thing, and how often a usual player would have in its place."""

    done: float = 0
    expected: float = 0
    chances: float = 0

    def rate(self, usual: float) -> float:
        """The chance that this seat does it, where a usual player's chance is `usual`.

        The usual odds are scaled by the seat's record, so a maniac's rate nears 1 everywhere.
        """
        if not (self.expected and usual):
            return usual
        norm = self.expected / self.chances
        own = (self.done + BENEFIT_OF_THE_DOUBT * norm) / (self.chances + BENEFIT_OF_THE_DOUBT)
        does, does_not = usual * own / norm, (1 - usual) * (1 - own) / (1 - norm)
        return does / (does + does_not)

    def after(self, usual: float, happened: bool) -> "Tally":
        return Tally(
            FADING * self.done + happened, FADING * self.expected + usual, FADING * self.chances + 1
        )


class Habits(Struct, frozen=True):
    """Saved games store these under their field names. The defaults are a newcomer's."""

    opens: Tally = Tally()
    reraises: Tally = Tally()
    first_folds: Tally = Tally()
    bets: Tally = Tally()
    raises: Tally = Tally()
    later_folds: Tally = Tally()

    def rate(self, chance: Chance) -> float:
        tally: Tally = getattr(self, chance.habit)
        return tally.rate(chance.usual)

    def after(self, chance: Chance, happened: bool) -> "Habits":
        tally = getattr(self, chance.habit).after(chance.usual, happened)
        return structs.replace(self, **{chance.habit: tally})


NEWCOMER = Habits()


def after_hand(habits: Mapping[Seat, Habits], events: Sequence[HandEvent]) -> dict[Seat, Habits]:
    """Everyone's habits once a hand's actions are counted."""
    setup = next(event.setup for event in events if isinstance(event, HandStarted))
    counted, course = dict(habits), Course(setup)
    for act in course.follow(events):
        at, seen = course.situation(act.seat, act.owed, act.pot), counted.get(act.seat, NEWCOMER)
        if act.could_raise:
            seen = seen.after(chance_to_raise(setup, at), act.verb.is_aggressive)
        if act.owed:
            seen = seen.after(chance_to_fold(setup, at), act.verb is Verb.FOLD)
        counted[act.seat] = seen
    return counted
