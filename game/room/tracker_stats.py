"""The statistics that poker trackers show: each is how often a kind of chance was taken."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from game.rules.events import Acted, HandEvent, Verb
from game.rules.hand import Hand
from game.rules.setup import HandSetup, Seat
from game.rules.totals import SeatTotals, seat_totals
from game.strategy.made_hands import has_nothing
from game.strategy.position import Position, position_of


class TrackerStat(StrEnum):
    """The values are stored, and are keys of `--json`. docs/opponents.md defines each."""

    THREE_BET = "three_bet"
    FOLD_TO_THREE_BET = "fold_to_three_bet"
    STEAL = "steal"
    FOLD_TO_STEAL = "fold_to_steal"
    CBET = "cbet"
    FOLD_TO_CBET = "fold_to_cbet"
    CHECK_RAISE = "check_raise"
    WSD = "wsd"
    OPEN_LIMP = "open_limp"
    DONK_BET = "donk_bet"
    TURN_CHECK_RAISE = "turn_check_raise"
    FOLD_TO_TURN_BET = "fold_to_turn_bet"
    RIVER_BLUFF = "river_bluff"
    SMALL_FLOP_BET = "small_flop_bet"
    RIVER_OVERBET = "river_overbet"


Chances: TypeAlias = list[tuple[TrackerStat, bool]]  # each, and whether it was taken

FLOP, TURN = 1, 2  # at stud, fourth and fifth street
SMALL_BET = 0.4  # of the pot
_STEALING = (Position.CO, Position.BTN, Position.SB)


class _Chance(Struct, frozen=True):
    seat: Seat
    stat: TrackerStat
    taken: bool


def chances_in(hand: Hand, totals: Mapping[Seat, SeatTotals] | None = None) -> dict[Seat, Chances]:
    """Every seat's, in a finished hand."""
    streets = _by_street(hand.events)
    totals = totals or seat_totals(hand.events)
    found = list(_first_round(hand.setup, streets[0]))
    raisers = [act.seat for act in streets[0] if act.verb.is_aggressive]
    if raisers:
        found += _after_a_raise(raisers[-1], streets[FLOP])
    live = len(totals)
    for street, actions in sorted(streets.items()):
        if street:
            found += _later_round(hand, actions, live)
        live -= sum(act.verb is Verb.FOLD for act in actions)
    chances: dict[Seat, Chances] = {
        seat: [(TrackerStat.WSD, each.won > 0)] if each.showed_down else []
        for seat, each in totals.items()
    }
    for chance in found:
        chances[chance.seat].append((chance.stat, chance.taken))
    return chances


def _by_street(events: Sequence[HandEvent]) -> defaultdict[int, list[Acted]]:
    streets = defaultdict(list)
    for event in events:
        if type(event) is Acted and event.verb is not Verb.BRING_IN:
            streets[event.street].append(event)
    return streets


def _first_round(setup: HandSetup, actions: Sequence[Acted]) -> Iterator[_Chance]:
    raisers: list[Seat] = []
    spoken: set[Seat] = set()
    entrants, is_steal = 0, False
    for act in actions:
        seat, raised, folded = act.seat, act.verb.is_aggressive, act.verb is Verb.FOLD
        if not entrants and act.owed and act.could_raise:
            yield _Chance(seat, TrackerStat.OPEN_LIMP, act.verb is Verb.CALL)
            if not setup.variant.has_up_cards and position_of(setup, seat) in _STEALING:
                is_steal = raised
                yield _Chance(seat, TrackerStat.STEAL, raised)
        if len(raisers) == 1 and seat not in spoken:
            if act.could_raise:
                yield _Chance(seat, TrackerStat.THREE_BET, raised)
            if (
                is_steal
                and entrants == 1
                and position_of(setup, seat) in (Position.SB, Position.BB)
            ):
                yield _Chance(seat, TrackerStat.FOLD_TO_STEAL, folded)
        if len(raisers) == 2 and seat == raisers[0]:
            yield _Chance(seat, TrackerStat.FOLD_TO_THREE_BET, folded)
        spoken.add(seat)
        entrants += act.paid > 0
        if raised:
            raisers.append(seat)


def _after_a_raise(raiser: Seat, flop: Sequence[Acted]) -> Iterator[_Chance]:
    """The flop's first bet, and the answers to it if it was the raiser's."""
    can_bet = any(act.seat == raiser for act in flop)  # not if it is all in
    for place, act in enumerate(flop if can_bet else ()):
        has_bet = act.verb.is_aggressive
        if act.seat != raiser:
            yield _Chance(act.seat, TrackerStat.DONK_BET, has_bet)
        else:
            yield _Chance(raiser, TrackerStat.CBET, has_bet)
            for answer in _answers(flop, place) if has_bet else ():
                yield _Chance(answer.seat, TrackerStat.FOLD_TO_CBET, answer.verb is Verb.FOLD)
        if has_bet or act.seat == raiser:
            return


def _later_round(hand: Hand, actions: Sequence[Acted], live: int) -> Iterator[_Chance]:
    place = next((n for n, act in enumerate(actions) if act.verb.is_aggressive), None)
    if place is None:
        return
    bet, checked = actions[place], {act.seat for act in actions[:place]}
    for answer in _answers(actions, place):
        if answer.seat in checked and answer.could_raise:
            yield _Chance(answer.seat, TrackerStat.CHECK_RAISE, answer.verb.is_aggressive)
            if bet.street == TURN:
                yield _Chance(answer.seat, TrackerStat.TURN_CHECK_RAISE, answer.verb.is_aggressive)
        if bet.street == TURN and live == 2:
            yield _Chance(answer.seat, TrackerStat.FOLD_TO_TURN_BET, answer.verb is Verb.FOLD)
    variant = hand.setup.variant
    if bet.street == FLOP:
        yield _Chance(bet.seat, TrackerStat.SMALL_FLOP_BET, bet.paid <= SMALL_BET * bet.pot)
    if bet.street == len(variant.streets) - 1:
        yield _Chance(bet.seat, TrackerStat.RIVER_OVERBET, bet.paid > bet.pot)
        if (is_bluff := has_nothing(variant, hand.cards_of(bet.seat), hand.board)) is not None:
            yield _Chance(bet.seat, TrackerStat.RIVER_BLUFF, is_bluff)


def _answers(actions: Sequence[Acted], place: int) -> Iterator[Acted]:
    """To the bet at that place, up to and including the first raise."""
    for act in actions[place + 1 :]:
        yield act
        if act.verb.is_aggressive:
            return
