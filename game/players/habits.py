"""What the whole table has noticed about a seat: how often it bets, raises and folds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct, structs

from game.rules.events import Acted, HandEvent, HandStarted, Verb
from game.rules.setup import Seat

FADING = 0.995  # what a chance still counts for after the next one
BENEFIT_OF_THE_DOUBT = 2.0  # everyone starts as if this many deeds had come at the usual rate

USUAL_RERAISES = 0.08
USUAL_BETS = 0.35
USUAL_RAISES = 0.10
FOLDS_PER_PRICE = 1.2
MOST_USUAL_FOLDS = 0.92


class Tally(Struct, frozen=True):
    """How often a seat did a thing, and how often a usual player would have in its place."""

    done: float = 0
    expected: float = 0

    def rate(self, usual: float) -> float:
        """The chance that this seat does it, where a usual player's chance is `usual`."""
        ratio = (self.done + BENEFIT_OF_THE_DOUBT) / (self.expected + BENEFIT_OF_THE_DOUBT)
        return min(1.0, usual * ratio)

    def after(self, usual: float, happened: bool) -> "Tally":
        return Tally(FADING * self.done + happened, FADING * self.expected + usual)


class Habits(Struct, frozen=True):
    """Saved games store these under their field names. The defaults are a newcomer's."""

    opens: Tally = Tally()
    reraises: Tally = Tally()
    first_folds: Tally = Tally()
    bets: Tally = Tally()
    raises: Tally = Tally()
    later_folds: Tally = Tally()


class Chance(NamedTuple):
    """An opportunity to show a habit."""

    habit: Literal["opens", "reraises", "first_folds", "bets", "raises", "later_folds"]
    usual: float


def usual_opening_width(seats: int, yet_to_act: int) -> float:
    """The share of hands worth opening with so many players still to speak."""
    return 0.85 if seats == 2 else min(0.5, 0.85 / max(1, yet_to_act))


def chance_to_fold(street: int, owed: float, pot: float) -> Chance:
    usual = min(MOST_USUAL_FOLDS, FOLDS_PER_PRICE * owed / pot) if owed else 0.0
    return Chance("later_folds" if street else "first_folds", usual)


def chances_to_raise(events: Sequence[HandEvent]) -> Iterator[tuple[Acted, Chance]]:
    """Each action of a hand, with the kind of bet or raise that was open to its player."""
    seats = spoken = 0
    raised = False
    for event in events:
        if isinstance(event, HandStarted):
            seats = len(event.setup.entrants)
        elif isinstance(event, Acted):
            spoken += 1
            if event.verb is Verb.BRING_IN:
                continue
            if event.street and event.owed:
                yield event, Chance("raises", USUAL_RAISES)
            elif event.street:
                yield event, Chance("bets", USUAL_BETS)
            elif raised:
                yield event, Chance("reraises", USUAL_RERAISES)
            else:
                yield event, Chance("opens", usual_opening_width(seats, seats - spoken))
            raised = raised or event.verb.is_aggressive


def after_hand(habits: Mapping[Seat, Habits], events: Sequence[HandEvent]) -> dict[Seat, Habits]:
    """Everyone's habits once a hand's actions are counted."""
    counted = dict(habits)

    def count(seat: Seat, chance: Chance, happened: bool) -> None:
        before = counted.get(seat, Habits())
        tally = getattr(before, chance.habit).after(chance.usual, happened)
        counted[seat] = structs.replace(before, **{chance.habit: tally})

    for act, chance in chances_to_raise(events):
        if act.could_raise:
            count(act.seat, chance, act.verb.is_aggressive)
        if act.owed:
            count(act.seat, chance_to_fold(act.street, act.owed, act.pot), act.verb is Verb.FOLD)
    return counted
