"""What the whole table has noticed about a seat: how often it bets, raises and folds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct, structs

from game.cards.card import Cards
from game.rules.events import Acted, BoardDealt, CardsShown, HandEvent, HandStarted, Verb
from game.rules.setup import Betting, HandSetup, Seat
from game.rules.variants import HOLDEM
from game.strategy.made_hands import has_nothing, has_top_pair
from game.strategy.population import (
    Opportunity,
    Tendency,
    chance_to_fold,
    chance_to_raise,
    chance_to_show_a_bluff,
)
from game.strategy.spot import Line, Spot
from game.strategy.traps import shipped_traps

LONGEST_MEMORY = 120  # chances, at which a count is halved so that old hands fade
SHOVE, OVERBET = 4, 1  # pots: a raise of more is one, in the first round and after it
DEEP_SHOVES, OVERBETS = 0.01, 0.08  # of a sound player's first-round decisions, and later bets
LARGE_BET, LARGE_BETS = 0.6, 0.55  # in pots, and as a share of a sound player's bets
HUGE_BET = 0.9  # pots
SHORT_STACK = 25  # big blinds, with which a shove is ordinary
BENEFIT_OF_THE_DOUBT = 10  # everyone starts as if they had had this many chances, used as usual


class TendencyCount(Struct, frozen=True):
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

    def after(self, usual: float, happened: bool) -> "TendencyCount":
        kept = 0.5 if self.chances >= LONGEST_MEMORY else 1
        return TendencyCount(
            kept * self.done + happened, kept * self.expected + usual, kept * self.chances + 1
        )


class Tendencies(Struct, frozen=True):
    """Saved games store these under their field names. The defaults are a newcomer's."""

    opens: TendencyCount = TendencyCount()
    reraises: TendencyCount = TendencyCount()
    first_folds: TendencyCount = TendencyCount()
    reraise_folds: TendencyCount = TendencyCount()  # those of them made after opening
    bets: TendencyCount = TendencyCount()
    large_bets: TendencyCount = TendencyCount()  # of its chances to bet, at no-limit
    raises: TendencyCount = TendencyCount()
    later_folds: TendencyCount = TendencyCount()  # the next three together
    flop_folds: TendencyCount = TendencyCount()
    turn_folds: TendencyCount = TendencyCount()  # at stud, fifth and sixth street
    river_folds: TendencyCount = TendencyCount()
    huge_bet_folds: TendencyCount = TendencyCount()  # of its later chances against such a bet
    invested_folds: TendencyCount = TendencyCount()  # to a bet before the river; see `invested`
    invested_river_folds: TendencyCount = TendencyCount()
    shoves: TendencyCount = TendencyCount()  # huge first-round raises, of its chances to raise
    overbets: TendencyCount = TendencyCount()  # of its later bets and raises
    shown_bluffs: TendencyCount = TendencyCount()  # of its last-street bets that were shown down
    shown_traps: TendencyCount = TendencyCount()  # of its chances to bet a good hand, later shown

    def rate(self, chance: Opportunity) -> float:
        count: TendencyCount = getattr(self, chance.tendency)
        return count.rate(chance.usual)

    def after(self, chance: Opportunity, happened: bool) -> "Tendencies":
        count = getattr(self, chance.tendency).after(chance.usual, happened)
        return structs.replace(self, **{chance.tendency: count})


NEWCOMER = Tendencies()


def tendencies_after(
    tendencies: Mapping[Seat, Tendencies], events: Sequence[HandEvent]
) -> dict[Seat, Tendencies]:
    """Everyone's tendencies once a hand's actions are counted."""
    setup = next(event.setup for event in events if isinstance(event, HandStarted))
    counted, line, acts = dict(tendencies), Line(setup), list[Acted]()
    for act in line.follow(events):
        spot, seen = line.spot(act.seat, act.owed, act.pot), counted.get(act.seat, NEWCOMER)
        for chance, happened in _chances(setup, act, spot):
            seen = seen.after(chance, happened)
        if spot.raises == 1 and act.owed and act.seat in invested(acts):
            is_last = street_folds(setup, spot.street) == "river_folds"
            count: Tendency = "invested_river_folds" if is_last else "invested_folds"
            chance = Opportunity(count, chance_to_fold(setup, spot).usual)
            seen = seen.after(chance, act.verb is Verb.FOLD)
        counted[act.seat] = seen
        acts.append(act)
    for seat, is_bluff in _shown_bets(setup, events):
        counted[seat] = counted[seat].after(chance_to_show_a_bluff(setup), is_bluff)
    for seat, is_trap in shown_traps(events):
        chance = Opportunity("shown_traps", shipped_traps().balanced)
        counted[seat] = counted[seat].after(chance, is_trap)
    return counted


def invested(acts: Iterable[Acted]) -> set[Seat]:
    """Those who seem to like their hands: since the first round, they have called or bet big."""
    return {
        act.seat
        for act in acts
        if act.street and act.paid > (0 if act.owed else LARGE_BET * act.pot)
    }


def _chances(setup: HandSetup, act: Acted, spot: Spot) -> Iterator[tuple[Opportunity, bool]]:
    raised, folded = act.verb.is_aggressive, act.verb is Verb.FOLD
    if act.could_raise:
        yield chance_to_raise(setup, spot), raised
    if act.owed:
        folding = chance_to_fold(setup, spot)
        yield folding, folded
        if spot.street:
            yield Opportunity(street_folds(setup, spot.street), folding.usual), folded
            if spot.raises == 1 and act.owed >= HUGE_BET * (act.pot - act.owed):
                yield Opportunity("huge_bet_folds", folding.usual), folded
        elif spot.raises == 2 and spot.has_paid:
            yield Opportunity("reraise_folds", folding.usual), folded
    if act.could_raise and setup.stakes.betting is Betting.NO_LIMIT:
        pots = (act.paid - act.owed) / (act.pot + act.owed)
        if spot.street and not act.owed:
            usual = LARGE_BETS * chance_to_raise(setup, spot).usual
            yield Opportunity("large_bets", usual), pots > LARGE_BET
        if spot.street and raised:
            yield Opportunity("overbets", OVERBETS), pots > OVERBET
        elif not spot.street and _is_deep(setup, act.seat):
            yield Opportunity("shoves", DEEP_SHOVES), pots > SHOVE


def street_folds(setup: HandSetup, street: int) -> Tendency:
    if street == len(setup.variant.streets) - 1:
        return "river_folds"
    return "flop_folds" if street == 1 else "turn_folds"


def _is_deep(setup: HandSetup, seat: Seat) -> bool:
    """Whether the seat and someone else both have more than a short stack."""
    deep = [p.seat for p in setup.players if p.stack > SHORT_STACK * setup.big_blind]
    return seat in deep and len(deep) > 1


def _shown_bets(setup: HandSetup, events: Sequence[HandEvent]) -> Iterator[tuple[Seat, bool]]:
    """Whoever bet last on the last street, if it had to show, and whether it had nothing."""
    last_street, bettor = len(setup.variant.streets) - 1, None
    board: Cards = ()
    for event in events:
        if type(event) is BoardDealt:
            board += event.cards
        elif type(event) is Acted and event.street == last_street and event.verb.is_aggressive:
            bettor = event.seat
        elif type(event) is CardsShown and event.seat == bettor:
            is_bluff = has_nothing(setup.variant, event.cards, board)
            if is_bluff is not None:
                yield event.seat, is_bluff


def shown_traps(events: Sequence[HandEvent]) -> Iterator[tuple[Seat, bool]]:
    """Each chance that a shown Hold'em hand had to bet top pair or better, and whether it checked.

    A check to the last bettor is no trap, and on the river top pair may not be worth a bet.
    """
    setup = next(event.setup for event in events if isinstance(event, HandStarted))
    shown = {event.seat: event.cards for event in events if type(event) is CardsShown}
    if not shown or setup.variant != HOLDEM:
        return
    board = tuple(card for event in events if type(event) is BoardDealt for card in event.cards)
    line, last_street = Line(setup), len(HOLDEM.streets) - 1
    for act in line.follow(events):
        dealt = board[: act.street + 2]
        is_free = 0 < act.street < last_street and act.could_raise and not act.owed
        is_waiting = line.spot(act.seat, act.owed, act.pot).aggressor_behind
        if is_free and not is_waiting and has_top_pair(shown.get(act.seat, ()), dealt):
            yield act.seat, not act.verb.is_aggressive
