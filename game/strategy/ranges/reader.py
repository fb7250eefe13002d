"""The range reader: what each seat probably holds, from public facts alone, in any game.

After the first round, each action weighs every holding by the chance that a usual player, bent by
the seat's tendencies, would have acted so with it. Every step is remembered, so the seats at a
table share the work, and a decision pays only for what has happened since the last.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from msgspec import Struct, structs

from game.engine.cardsets import CardSet, Floats, Ints
from game.engine.equity.runouts import without
from game.engine.policy import (
    BETTING,
    CONTINUING,
    DONKING,
    RAISING,
    USUAL_SIZE,
    YET_TO_CALL,
    Policy,
    Pressure,
)
from game.engine.reading import (
    action_chances,
    best_of_after,
    equities_of,
    even_sample,
    holdings_of,
    with_last_card,
)
from game.rules.events import Acted, Verb
from game.rules.setup import Betting, Chips, HandSetup, Seat
from game.rules.view import SeatView
from game.strategy.population import SHOWN_BLUFFS, Opportunity, chance_to_fold, chance_to_raise
from game.strategy.ranges.first_round import door_card, first_order, first_round_weights, known_set
from game.strategy.ranges.usual import carelessness, lean_of, shipped_policy, size_of
from game.strategy.spot import Line, Spot
from game.strategy.tendencies import NEWCOMER, OVERBET, OVERBETS, Tendencies

DOUBT = 0.07  # the chance that an action meant nothing
STRAYS = 0.12  # and that a whole line of betting did, in one who is not known to be careless
HAND_BY_HAND = 1.4  # a habit must move each hand's odds by more, to move the whole range's
# The most bluffs for each bet for value, between two players: however few hands are worth a bet,
# people do not make up the number with bluffs.
MOST_BLUFFS, MOST_BLUFF_RAISES = 2.0, 1.0
SPARE_BLUFFS = 0.1  # on the last street, beyond the number that makes a call break even


class StreetStart(NamedTuple):
    """A later street as it was dealt, with a row for each seat that was in."""

    seats: tuple[Seat, ...]
    weights: Floats
    showing: tuple[CardSet, ...]  # the cards face up that each may use
    seen: CardSet


class TableRanges(Struct, frozen=True, eq=False):
    """The ranges of all who are still in, at one moment. The arrays are shared: leave them be."""

    setup: HandSetup
    holdings: Ints  # the sets of down cards that the weights are for; at Hold'em, `COMBOS`
    weights: Mapping[Seat, Floats]  # each sums to 1
    doors: Mapping[Seat, CardSet]
    street: int = 0
    equities: Mapping[Seat, Floats] = {}  # as a later street began
    best_of: Mapping[Seat, float] = {}  # a range's growth since then
    paid: frozenset[Seat] = frozenset()  # those who have put in the price
    start: StreetStart | None = None
    orders: dict[Seat, Ints] = {}  # by equity; a street's steps share it
    is_rough: bool = False

    def places(self, seat: Seat, seen: CardSet, ignored: float = 0) -> Ints:
        """Equally likely places in `holdings`, weakest first, of those that use no card seen.

        A player who overlooks the share `ignored` of the clues reads a flatter range.
        """
        weights = self.weights[seat] ** (1 - ignored) if ignored else self.weights[seat]
        if self.street:
            if seat not in self.orders:
                self.orders[seat] = _order(self.equities[seat][1], self.is_rough)
            order = self.orders[seat]
        else:
            order = first_order(self.setup, self.doors[seat])
        return even_sample(weights * (self.holdings & seen == 0), order)

    def sample(self, seat: Seat, seen: CardSet, ignored: float = 0) -> Ints:
        return self.holdings[self.places(seat, seen, ignored)]

    def equities_with(self, seat: Seat, down: CardSet) -> Floats:
        """A column like those of `equities`, for down cards that need not be among `holdings`."""
        assert self.start, "the first round has no equities"
        if len(found := np.flatnonzero(self.holdings == down)):
            return self.equities[seat][:, found[:1]].copy()
        seats, weights, showing, seen = self.start
        holdings, weights = np.append(self.holdings, down), np.pad(weights, ((0, 0), (0, 1)))
        equities = equities_of(self.setup.variant, holdings, weights, showing, seen)
        return equities[seats.index(seat), :, -1:].copy()

    def pressure(self, seat: Seat, spot: Spot, tendencies: Tendencies, size: float) -> Pressure:
        """After the first round. `size` is that of the seat's bet or raise, in pots."""
        setup, others = self.setup, [other for other in self.best_of if other != seat]
        counts = [self.best_of[o] * (1 if o in self.paid else YET_TO_CALL) for o in others]
        is_known = tendencies is not NEWCOMER
        raising = lean_of(tendencies, chance_to_raise(setup, spot)) if is_known else 0.0
        folding = lean_of(tendencies, chance_to_fold(setup, spot)) if is_known else 0.0
        return Pressure(
            role=role_in(spot),
            price=spot.owed / (spot.pot + spot.owed),
            size=size,
            opponents=float(len(others)),
            strongest=max([self.best_of[other] for other in others]),
            field=max(1.0, sum(counts)),
            is_last_street=float(spot.street == len(setup.variant.streets) - 1),
            is_last_to_act=float(not spot.behind),
            is_limit=float(setup.stakes.betting is Betting.FIXED_LIMIT),
            has_more_cards=float(setup.variant.hand_size > 2),
            raising_lean=HAND_BY_HAND * raising,
            folding_lean=HAND_BY_HAND * folding,
        )


def read_ranges(
    view: SeatView,
    tendencies: Mapping[Seat, Tendencies],
    actions: int | None = None,
    policy: Policy | None = None,
    *,
    is_rough: bool = False,
) -> TableRanges:
    """Now, or just after so many of `view.actions`. Every seat's view gives the same answer.

    A rough reading is quicker, since it weighs each holding on only a few run-outs.
    """
    policy, opening = policy or shipped_policy(), sum([not act.street for act in view.actions])
    count = len(view.actions) if actions is None else actions
    known = tuple([tendencies.get(player.seat, NEWCOMER) for player in view.players])
    doors = tuple([door_card(p.up_cards) if p.up_cards else 0 for p in view.players])
    acts = tuple(islice(view.actions, min(count, opening)))
    ranges = _first_round(_FirstRound(view.setup, acts, known, doors, view))
    if view.street == 0:
        return ranges
    line, left = Line(view.setup), count - opening
    for act in line.follow(view.events):
        if act.street:
            if left <= 0:
                break
            ranges, left = _dealt_up_to(ranges, view, act.street, is_rough), left - 1
            spot = line.spot(act.seat, act.owed, act.pot)
            ranges = _after(ranges, act, spot, tendencies.get(act.seat, NEWCOMER), policy)
    return _dealt_up_to(ranges, view, view.street, is_rough) if actions is None else ranges


def with_strays(
    ranges: Mapping[Seat, Floats], view: SeatView, tendencies: Mapping[Seat, Tendencies]
) -> Mapping[Seat, Floats]:
    """Hold'em ranges after the flop, with room for an opponent who has misjudged the whole hand.

    One who overplays a hand does so on every street, which doubting each action cannot allow for.
    """
    if not (view.street and ranges):
        return ranges
    first, widened = read_ranges(view, tendencies, len(view.actions_on(0))).weights, dict(ranges)
    for seat in (player.seat for player in view.opponents):
        share = STRAYS + carelessness(tendencies.get(seat, NEWCOMER))
        read, stray = (without(each, view.board) for each in (ranges[seat], np.sqrt(first[seat])))
        widened[seat] = (1 - share) * read / read.sum() + share * stray / stray.sum()
    return widened


def role_in(spot: Spot) -> float:
    if spot.owed:
        return RAISING
    return CONTINUING if spot.is_aggressor else DONKING if spot.aggressor_behind else BETTING


def usual_size(setup: HandSetup, street: int, pot: Chips) -> float:
    """Of a bet or raise into this pot, in pots."""
    is_limit = setup.stakes.betting is Betting.FIXED_LIMIT
    return setup.limit_bet(street) / pot if is_limit else USUAL_SIZE


def likelihoods(
    policy: Policy, at: Pressure, equities: Floats, weights: Floats, verb: Verb, bluffing: float = 1
) -> Floats:
    """How likely each holding is to act so, up to a factor. `bluffing` multiplies the bluffs."""
    folds, value, bluffs = action_chances(policy, at, equities, weights)
    if not verb.is_aggressive:
        passive: Floats = 1 - folds - value - bluffs
        return passive
    usual = value
    if at.size > USUAL_SIZE:  # fewer hands are worth a larger bet, and as many fewer bluff with it
        _, usual, bluffs = action_chances(policy, at._replace(size=USUAL_SIZE), equities, weights)
    most = MOST_BLUFF_RAISES if at.price else MOST_BLUFFS
    if at.is_last_street:
        most = min(0.5, at.size / (1 + at.size) + SPARE_BLUFFS)
    lean = max(0.0, at.raising_lean) + policy.bluff_with_more_cards * at.has_more_cards
    most *= math.exp(lean) / math.sqrt(at.opponents)
    bluffed = weights @ bluffs + 1e-300
    per_bet = min(most, bluffed / (weights @ usual))
    likely: Floats = value + bluffs * (bluffing * per_bet * (weights @ value) / bluffed)
    return likely


@dataclass(frozen=True, slots=True)
class _FirstRound:
    """All that the first round's ranges depend on."""

    setup: HandSetup
    acts: tuple[Acted, ...]
    tendencies: tuple[Tendencies, ...]
    doors: tuple[CardSet, ...]
    view: SeatView = field(compare=False)


@lru_cache(maxsize=32)
def _first_round(key: _FirstRound) -> TableRanges:
    seats = [player.seat for player in key.setup.players]
    known = dict(zip(seats, key.tendencies, strict=True))
    holdings = holdings_of(key.setup.variant)
    weights = first_round_weights(key.view, known, len(key.acts))
    doors = dict(zip(seats, key.doors, strict=True))
    return TableRanges(key.setup, holdings, _without(weights, holdings, sum(key.doors)), doors)


def _dealt_up_to(ranges: TableRanges, view: SeatView, street: int, is_rough: bool) -> TableRanges:
    if ranges.street == street:
        return ranges
    streets = view.setup.variant.streets[: street + 1]
    up, shared = sum([each.up for each in streets]), sum([each.board for each in streets])
    board = known_set(view.board if street == view.street else view.board[:shared])
    up_cards = {p.seat: known_set(p.up_cards[:up]) if up else 0 for p in view.players}
    showing = tuple([up_cards[seat] | board for seat in ranges.weights])
    return _dealt(ranges, street, showing, sum(up_cards.values()) | board, not board, is_rough)


@lru_cache(maxsize=32)
def _dealt(
    ranges: TableRanges,
    street: int,
    showing: tuple[CardSet, ...],
    seen: CardSet,
    no_board: bool,
    is_rough: bool,
) -> TableRanges:
    variant, holdings = ranges.setup.variant, ranges.holdings
    if variant.streets[street].down and no_board:
        holdings = with_last_card(variant, seen)
    weights = _without(ranges.weights, holdings, seen)
    start = StreetStart(tuple(weights), np.array(list(weights.values())), showing, seen)
    equities = equities_of(variant, holdings, start.weights, showing, seen, is_rough=is_rough)
    by_seat, fresh = dict(zip(weights, equities, strict=True)), dict.fromkeys(weights, 1.0)
    return TableRanges(
        ranges.setup,
        holdings,
        weights,
        ranges.doors,
        street,
        by_seat,
        fresh,
        start=start,
        is_rough=is_rough,
    )


@lru_cache(maxsize=128)
def _after(
    ranges: TableRanges, act: Acted, spot: Spot, tendencies: Tendencies, policy: Policy
) -> TableRanges:
    seat, weights, best_of = act.seat, dict(ranges.weights), dict(ranges.best_of)
    if act.verb is Verb.FOLD:
        del weights[seat], best_of[seat]
        return structs.replace(ranges, weights=weights, best_of=best_of)
    is_bet = act.verb.is_aggressive
    size = size_of(act) if is_bet else usual_size(ranges.setup, act.street, act.pot + act.owed)
    at = ranges.pressure(seat, spot, tendencies, size * act.could_raise)
    bluffing = 1.0
    if is_bet and size > OVERBET:
        at = _as_overbets_go(at, lean_of(tendencies, Opportunity("overbets", OVERBETS)))
    if is_bet and at.is_last_street:
        bluffing = math.exp(lean_of(tendencies, Opportunity("shown_bluffs", SHOWN_BLUFFS)))
    before = weights[seat]
    after = before * likelihoods(policy, at, ranges.equities[seat], before, act.verb, bluffing)
    doubt = DOUBT / max(1.0, at.size)  # nobody risks several pots on a whim
    doubt += 0.0 if is_bet else carelessness(tendencies)
    weights[seat] = after * ((1 - doubt) / after.sum()) + doubt * before
    if not act.paid:
        return structs.replace(ranges, weights=weights)
    if is_bet:
        raised = at.strongest if act.owed else 0.0
        best_of[seat] = best_of_after(
            best_of[seat], at.size, is_bet=True, raised=raised, lean=at.raising_lean
        )
    else:
        size = act.owed / max(1, act.pot - act.owed)
        best_of[seat] = best_of_after(best_of[seat], size, is_bet=False, lean=-at.folding_lean)
    paid = frozenset([seat]) if is_bet else ranges.paid | {seat}
    return structs.replace(ranges, weights=weights, best_of=best_of, paid=paid)


def _order(equities: Floats, is_rough: bool) -> Ints:
    """Small integers sort fast, and equal hands then fall in the same order on every processor."""
    if is_rough:
        return (equities * 255).astype(np.uint8).argsort(kind="stable")
    return np.rint(equities * 60_000).astype(np.uint16).argsort(kind="stable")


def _as_overbets_go(at: Pressure, lean: float) -> Pressure:
    """One who often overbets means no more by it than by a bet; one who seldom does, means it."""
    habit = max(0.0, lean)
    size = USUAL_SIZE * (at.size / USUAL_SIZE) ** (1 / (1 + habit**2 / 4))
    return at._replace(size=size, raising_lean=min(at.raising_lean, HAND_BY_HAND * habit))


def _without(weights: Mapping[Seat, Floats], holdings: Ints, seen: CardSet) -> dict[Seat, Floats]:
    possible = holdings & seen == 0
    left = {seat: each * possible for seat, each in weights.items()}
    return {seat: each / each.sum() for seat, each in left.items()}
