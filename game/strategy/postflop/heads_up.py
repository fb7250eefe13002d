"""Two players after the flop: the solver's answer for one hand, as legal actions."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from game.cards.ranges import Range
from game.cards.starting import COMBOS
from game.engine.cardsets import Floats
from game.engine.equity import equity
from game.engine.equity.runouts import place_of
from game.engine.solver.betting_tree import FOLD
from game.jobs import Progress
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Betting, Chips, Seat
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.action_values import (
    ActionValue,
    Precision,
    ReadKind,
    Source,
    Valuation,
    likeliest,
)
from game.strategy.decision_point import DecisionPoint
from game.strategy.postflop.following import HeadsUpPot, heads_up_pot
from game.strategy.postflop.leaning import HandAtNode
from game.strategy.postflop.street import FLOP, RIVER, TURN, HeadsUpStreet, StreetSolution, closes
from game.strategy.prizes import for_prizes
from game.strategy.reads import (
    WORTH_A_CHANGE,
    betting_leak,
    bluffing_leak,
    folding_leak,
    is_out_of_character,
    matters,
    shifted,
)
from game.strategy.tendencies import NEWCOMER, invested

RARE, HABIT = 0.03, 0.15  # how often a hand makes a play

# How far an EV may be out, as a share of the pot, by precision. Ranges are never known exactly; and
# before the river the solver looks ahead with few sizes, and on the flop at few cards.
MARGINS = {FLOP: (0.05, 0.035, 0.025), TURN: (0.03, 0.02, 0.02), RIVER: (0.02, 0.02, 0.02)}
# And as a share of the EV itself: what a good hand goes on to win depends most on those sizes.
LATER_WINNINGS = {FLOP: 0.08, TURN: 0.05, RIVER: 0.0}
BLUFF_MARGIN = 0.5  # of what an advised bet owes to better hands folding, which people may not do


def solve_heads_up(
    decision: DecisionPoint, precision: Precision, also: PlayerAction | None, progress: Progress
) -> Valuation | None:
    """None where the betting is beyond the solver, as in a long raise war."""
    view, pot = decision.view, heads_up_pot(decision, progress)
    if pot is None:
        return None
    ranges = dict(zip(pot.seats, pot.ranges(decision.tendencies, progress), strict=True))

    usual, total = pot.street.serving(pot.line, progress), _total_of(also, pot)

    def valued(street: HeadsUpStreet) -> Valuation:
        mine = street.holding(pot.seats.index(view.seat), view.down_cards)
        solved = mine.solved(precision, progress)
        if street.past != usual.past:  # a read looks back at the bet that is faced
            solved = solved._replace(
                nodes={**usual.solved(Precision.QUICK, progress).nodes, **solved.nodes}
            )
        return _valuation(decision, pot, solved, ranges, precision, also)

    if total is None or closes(pot.line, total) or usual.is_trained(pot.line, total, progress):
        return valued(usual)
    if usual.offers(pot.line, total):
        hint = valued(usual)
        if also in [likeliest(each).action for each in (hint.actions, hint.without_read) if each]:
            return hint
    return valued(replace(usual.after(pot.line, progress), real=total))


def _valuation(
    decision: DecisionPoint,
    pot: HeadsUpPot,
    solved: StreetSolution,
    ranges: Mapping[Seat, Floats],
    precision: Precision,
    also: PlayerAction | None,
) -> Valuation:
    view = decision.view
    hand = HandAtNode(solved.nodes, pot.line, view.down_cards, view.board, pot.street.stack)
    node, place = hand.node, place_of(view.down_cards)
    (opponent,) = view.opponents
    theirs = hand.theirs if hand.theirs.any() else ranges[opponent.seat]
    share = _equity(view, theirs)

    evs = node.evs[:, place].astype(float)
    margins = solved.exploitability + _doubts(hand, evs, precision)
    frequencies = _tidied(node.frequencies[:, place].astype(float), evs, margins)
    margins += BLUFF_MARGIN * (frequencies > 0) * [hand.fold_equity(t) for t in node.actions]
    if view.setup.stakes.betting is Betting.FIXED_LIMIT and min(node.bets):
        frequencies, evs = _without_stray_reraises(hand, frequencies, evs, share)
    actions = tuple(
        ActionValue(_legal(view, total, pot, also), frequency, ev, margin * (total != FOLD))
        for total, frequency, ev, margin in zip(
            node.actions, frequencies.tolist(), evs.tolist(), margins.tolist(), strict=True
        )
    )
    if decision.options.to_call and max(node.bets) == hand.stack:
        actions = _all_in_call(actions, share * hand.pot_if_called(max(node.bets)), hand)
    sound = Valuation(
        source=Source.SOLVED,
        actions=actions,
        equity=share,
        ranges=ranges,
        priced_against={opponent.seat: theirs},
    )
    totals = {each.action: total for each, total in zip(actions, node.actions, strict=True)}
    found = for_prizes(
        decision, _with_reads(decision, hand, sound), lambda play: hand.chance_to_lose(totals[play])
    )
    return replace(found, actions=_merged(found.actions), without_read=_merged(found.without_read))


def _doubts(hand: HandAtNode, evs: Floats, precision: Precision) -> Floats:
    street, node = len(hand.board) - 2, hand.node
    totals = [max(total, *node.bets) for total in node.actions]
    at_stake = np.sqrt([node.pot * float(hand.pot_if_called(total)) for total in totals])
    doubts: Floats = MARGINS[street][precision] * at_stake
    return doubts + LATER_WINNINGS[street] * np.maximum(evs, 0) * (min(totals) < hand.stack)


def _tidied(frequencies: Floats, evs: Floats, margins: Floats) -> Floats:
    """Without what is left of the solver's first guesses: the rare plays, and the clearly worse."""
    kept = np.where((frequencies < RARE) | (evs + margins < evs.max()), 0, frequencies)
    if not kept.any():
        kept[evs.argmax()] = 1
    return kept / float(kept.sum())


def _without_stray_reraises(
    hand: HandAtNode, frequencies: Floats, evs: Floats, share: float
) -> tuple[Floats, Floats]:
    """At limit, people who have raised call one more bet.

    So a re-raise from behind only puts in that bet, unless the solver makes a habit of it with
    cards to come.
    """
    extra = np.array(hand.node.actions) - max(hand.node.bets)
    is_semi_bluff = (frequencies >= HABIT) & (len(hand.board) - 2 < RIVER)
    is_stray = (extra > 0) & (share < 0.5) & ~is_semi_bluff
    if_called = evs[1] + extra * (2 * share - 1)
    kept = np.where(is_stray, 0, frequencies)
    kept[evs[:2].argmax()] += frequencies[is_stray].sum()
    return kept, np.where(is_stray, np.minimum(evs, if_called), evs)


def _all_in_call(
    actions: tuple[ActionValue, ...], won: float, hand: HandAtNode
) -> tuple[ActionValue, ...]:
    """With no betting to come, the call is priced on every run-out, and not on a sample."""
    exact = won - hand.cost_of(max(hand.node.bets))
    return shifted(actions, [0, exact - actions[1].ev], hand.node.pot)


def _with_reads(decision: DecisionPoint, hand: HandAtNode, sound: Valuation) -> Valuation:
    """Every read that applies moves the EVs, and the one that moves them most is named."""
    view, node = decision.view, hand.node
    seat = view.opponents[0].seat
    seen, gains = decision.tendencies.get(seat, NEWCOMER), {}
    is_limit, is_raise = view.setup.stakes.betting is Betting.FIXED_LIMIT, any(node.bets)
    # At limit whoever has bet calls one more, whatever they do against a first bet.
    is_invested = seat in invested(view.actions) or (is_limit and is_raise)
    if leak := folding_leak(seat, seen, view.street, is_invested=is_invested, is_raise=is_raise):
        gains[leak.read] = hand.gains_from_folding(leak)
    leak = bluffing_leak(seat, seen, RIVER) if view.street == RIVER else None
    leak = leak or betting_leak(seat, seen, view.street, is_raise=min(node.bets) > 0)
    if not min(node.bets) and is_out_of_character(
        seen, max(node.bets) / (node.pot - max(node.bets))
    ):
        leak = None
    if leak and decision.options.to_call and hand.line[:-1] in hand.nodes and hand.theirs.any():
        extra = hand.extra_bets(leak)
        evs = [each.ev for each in sound.actions]
        folds = 1 if leak.read.kind is ReadKind.BLUFFS_TOO_MUCH else seen.later_folds.rate(0.5)
        gains[leak.read] = hand.gains_from_bets(extra, evs, 0 if is_limit else folds)
        theirs = np.maximum(hand.theirs + extra, 0)
        sound = replace(sound, equity=_equity(view, theirs), priced_against={seat: theirs})
    if not gains:
        return sound
    effects = {
        read: matters(shifted(sound.actions, each, node.pot), sound.actions, node.pot)
        for read, each in gains.items()
    }
    read = max(effects, key=effects.__getitem__)
    return replace(
        sound,
        actions=shifted(sound.actions, np.sum(list(gains.values()), axis=0).tolist(), node.pot),
        read=read if effects[read] > WORTH_A_CHANGE else None,
        without_read=sound.actions,
    )


def _equity(view: SeatView, weights: Floats) -> float:
    held = zip(COMBOS, (weights / weights.max()).tolist(), strict=True)
    against = Range({combo: weight for combo, weight in held if weight > 1e-6})
    return (
        equity(HOLDEM, [view.cards, against], view.board, exact=True, threads=1).players[0].equity
    )


def _total_of(action: PlayerAction | None, pot: HeadsUpPot) -> Chips | None:
    if isinstance(action, RaiseTo):
        return min(action.to, pot.street.stack)
    return max(pot.line, default=0) if isinstance(action, CheckOrCall) else None


def _legal(
    view: SeatView, total: Chips, pot: HeadsUpPot, also: PlayerAction | None
) -> PlayerAction:
    """The table's action for one of the solver's. Raises that cover the opponent are all alike."""
    assert view.options
    if total == FOLD:
        return Fold(view.seat)
    if total <= max(pot.line, default=0) or not view.options.can_raise:
        return CheckOrCall(view.seat)
    if isinstance(also, RaiseTo) and _total_of(also, pot) == total:
        return also
    return RaiseTo(view.seat, view.nearest_raise(total))


def _merged(actions: tuple[ActionValue, ...]) -> tuple[ActionValue, ...]:
    """Entries that came to the same legal action keep the figures of the first."""
    merged: dict[PlayerAction, ActionValue] = {}
    for each in actions:
        first = merged.setdefault(each.action, replace(each, frequency=0))
        merged[each.action] = replace(first, frequency=first.frequency + each.frequency)
    return tuple(merged.values())
