"""An estimate from read ranges, for three or more players after the flop and the other games.

Each action is played out many times against usual players. That is a model, so it is done again
with bolder and meeker opponents, holding stronger and weaker hands: an action's margin is how much
of its distance from the best one might be the model's doing.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.engine.cardsets import Floats
from game.engine.equity.rollout import Opponent, rollout
from game.engine.playout import Playouts
from game.engine.policy import DONKING
from game.engine.reading import action_chances
from game.jobs import Progress
from game.rules.events import Verb
from game.rules.moves import CheckOrCall, Fold, PlayerAction, PostBringIn, RaiseTo
from game.rules.setup import Betting, Chips, Seat
from game.rules.variants import HOLDEM
from game.rules.view import PlayerView, SeatView
from game.strategy.action_values import ActionValue, Precision, Source, Valuation
from game.strategy.decision_point import DecisionPoint
from game.strategy.odds import contesting
from game.strategy.playouts import face_up, played_out
from game.strategy.ranges.first_round import first_round_chances, known_set
from game.strategy.ranges.reader import TableRanges, read_ranges, usual_size
from game.strategy.ranges.usual import shipped_policy
from game.strategy.reads import Deviation, betting_leak, bluffing_leak, folding_leak, matters
from game.strategy.spot import Line
from game.strategy.tendencies import NEWCOMER, Tendencies

DEALS = {Precision.QUICK: 600, Precision.CAREFUL: 2400, Precision.THOROUGH: 6000}
EQUITY_DEALS = 4000

# In pots, once any call is in.
BETS, RAISES, FIRST_ROUND_RAISES = (0.4, 0.75), (0.7,), (1.0,)
LARGEST_SHOVE = 1.5

# Leans to bet and to fold, in log odds: as read; bold and sticky; meek and quick to fold.
MOODS = np.array([(0.0, 0.0), (0.7, -1.2), (-0.7, 1.2)])
TILT = 0.6  # a range's best hands may be this much commoner than was read, and its worst rarer
IMAGINED_BETTING = 0.06  # of the swing between two actions, with a street still to be played
# By how often a usual player takes an action with such a hand: what its doubt is multiplied by.
DOUBT_BY_CUSTOM = (0.0, 0.02, 0.1, 0.4), (0.3, 0.7, 1.0, 2.0)
SLIPS = 0.02  # no fold or call is taken to be rarer
FIRST_ROUND_SLIPS = 0.01  # but a call with trash, which is plainest before more cards have come
WORTH_A_WORD = 0.1  # of the pot: a read that moves no EV so far, nor the advice, goes unsaid
PLAINLY_AHEAD = 1.4  # about so many even shares of the pot: 62% against one, and 33% against three
AS_GOOD = 0.015  # of the pot: an action this far behind is still taken as often as is usual
RUNNER_UP = 0.8  # but never more often than this, beside the best


class _Custom(NamedTuple):
    """How often good players fold, and bet or raise, with such a hand in such a spot."""

    folds: float
    raises: float
    is_final: bool  # a check or call goes to the showdown, so little is left to imagine


def estimate(
    decision: DecisionPoint, precision: Precision, also: PlayerAction | None, progress: Progress
) -> Valuation:
    view = decision.view
    usual = list(_usual_actions(view))
    actions = [*usual, also] if isinstance(also, RaiseTo) and also not in usual else usual
    found = _estimated(view, decision.tendencies, actions, len(usual), DEALS[precision])
    progress.report(0.5)
    if not (leak := next(filter(None, _leaks(decision)), None)):
        return found
    plain = _estimated(view, {}, actions, len(usual), DEALS[precision]).actions
    if matters(found.actions, plain, view.pot_to_win) < WORTH_A_WORD:
        return found
    return replace(found, read=leak.read, without_read=plain)


def _estimated(
    view: SeatView,
    tendencies: Mapping[Seat, Tendencies],
    actions: list[PlayerAction],
    advisable: int,
    deals: int,
) -> Valuation:
    ranges, totals = read_ranges(view, tendencies), [_total(view, action) for action in actions]
    found = played_out(view, tendencies, ranges, totals, MOODS, deals)
    equity = _equity(view, ranges, contesting(view))
    values = _valued(view, _custom(view, ranges, equity), actions, found, advisable)
    return Valuation(
        source=Source.ESTIMATE,
        actions=tuple(sorted(values, key=lambda value: _total(view, value.action, fold=-1))),
        equity=equity,
        ranges=ranges.weights if view.setup.variant == HOLDEM else {},
    )


def _leaks(decision: DecisionPoint) -> Iterator[Deviation | None]:
    """Those that bear on the decision: the bettor's, or else those of whoever may face our bet."""
    view, last = decision.view, len(decision.view.setup.variant.streets) - 1
    bets = [act for act in view.actions_on(view.street) if act.verb.is_aggressive]
    if bets:
        seat, seen = bets[-1].seat, decision.tendencies.get(bets[-1].seat, NEWCOMER)
        yield bluffing_leak(seat, seen, last) if view.street == last else None
        yield betting_leak(seat, seen, view.street, is_raise=len(bets) > 1)
    elif view.street:
        for player in view.opponents:
            seen = decision.tendencies.get(player.seat, NEWCOMER)
            later = seen.later_folds  # at stud the streets are counted together
            if view.setup.variant.has_up_cards:
                yield folding_leak(player.seat, Tendencies(later_folds=later), 1)
            else:
                yield folding_leak(player.seat, seen, view.street)


def equity_against_ranges(view: SeatView, tendencies: Mapping[Seat, Tendencies]) -> float:
    """The seat's share of the pot against all who are still in, at any time in a hand."""
    return _equity(view, read_ranges(view, tendencies), view.opponents)


def _equity(view: SeatView, ranges: TableRanges, against: Sequence[PlayerView]) -> float:
    own, seen = known_set(view.cards), face_up(view) | known_set(view.down_cards)
    rivals = [Opponent(ranges.sample(p.seat, seen), known_set(p.up_cards)) for p in against]
    board = known_set(view.board)
    return rollout(view.setup.variant, own, board, seen, rivals, EQUITY_DEALS, seed=own).share


def _usual_actions(view: SeatView) -> Iterator[PlayerAction]:
    """The check or call, then any raises."""
    options, seat = view.options, view.seat
    assert options
    yield PostBringIn(seat) if options.bring_in else CheckOrCall(seat)
    if not (options.min_raise_to and options.max_raise_to):
        return
    if view.setup.stakes.betting is Betting.FIXED_LIMIT:
        totals = {options.min_raise_to, options.max_raise_to}
    else:
        price, pot = options.bet_to_match, view.pot + options.to_call
        everything = min(options.max_raise_to, _everything(view))
        sizes = FIRST_ROUND_RAISES if not view.street else RAISES if options.to_call else BETS
        totals = {min(everything, price + round(size * pot)) for size in sizes}
        if everything - price <= LARGEST_SHOVE * pot:
            totals = {to for to in totals if to - price < (everything - price) * 0.6} | {everything}
        totals = {view.nearest_raise(total) for total in totals}
    yield from (RaiseTo(seat, total) for total in sorted(totals))


def _everything(view: SeatView) -> Chips:
    """The bet that puts the seat all in, or else all its opponents."""
    return min(view.me.bet + view.me.stack, max(p.bet + p.stack for p in view.opponents))


def _total(view: SeatView, action: PlayerAction, fold: Chips = 0) -> Chips:
    assert view.options
    if isinstance(action, RaiseTo):
        return action.to
    return fold if isinstance(action, Fold) else view.options.bring_in or view.options.bet_to_match


def _valued(
    view: SeatView, custom: _Custom, actions: list[PlayerAction], found: Playouts, advisable: int
) -> Iterator[ActionValue]:
    """Only the first so many can be the advice, so that asking of another changes nothing."""
    assert view.options
    results, tilts = found.results, _tilts(view, found.places)
    calls = max(SLIPS if view.street else FIRST_ROUND_SLIPS, 1 - custom.folds - custom.raises)
    usual = [calls, *(custom.raises / _wildness(view, action) for action in actions[1:])]
    if view.options.to_call and not view.options.bring_in:
        actions, usual = [Fold(view.seat), *actions], [max(SLIPS, custom.folds), *usual]
        results, advisable = np.insert(results, 0, 0.0, axis=1), advisable + 1
    evs = _evs(view, custom, actions, advisable, results, tilts)
    best = int(evs[:advisable].argmax())
    doubts = _doubts(view, results - results[:, best, None], tilts, evs - evs[best])
    if isinstance(actions[best], Fold):  # between a fold and a shove, no later bet is imagined
        shoves = [
            _total(view, action) >= _everything(view) > view.options.bet_to_match
            for action in actions
        ]
        doubts[shoves] = _doubts(view, results[:, shoves], tilts, evs[shoves], is_over=True)
    if not custom.is_final:
        doubts *= np.interp(usual, *DOUBT_BY_CUSTOM)
    # The doubt is in the gap between two actions. The best one bears no more of it than its own.
    own = float(_doubts(view, results[:, [best]], tilts, evs[[best]])[0])
    own = float(np.delete(doubts[:advisable], best).min(initial=own))
    pot = view.pot_to_win or view.options.bring_in
    frequencies = _frequencies(actions[:advisable], evs[:advisable] / pot, usual)
    for row, action in enumerate(actions):
        margin = own if row == best else max(0.0, float(doubts[row]) - own)
        yield ActionValue(action, frequencies.get(action, 0.0), float(evs[row]), margin)


def _evs(
    view: SeatView,
    custom: _Custom,
    actions: list[PlayerAction],
    advisable: int,
    results: Floats,
    tilts: Floats,
) -> Floats:
    """Playouts know nothing of balance, so they trap too much and misjudge thin plays. Where they
    can hardly tell two plays apart, the one that good players make with such a hand goes ahead.
    """
    # Whatever is played, it can be given up at the next bet.
    costs = [min(_total(view, a, fold=view.me.bet) - view.me.bet, view.me.stack) for a in actions]
    least, behind = -np.array(costs), AS_GOOD * view.pot_to_win
    evs: Floats = np.maximum(results[0].mean(axis=1), least)

    def favour(first: int, usual: float) -> None:
        """Move the actions from `first` on, against those before, toward their usual chance."""
        bold, meek = first + evs[first:advisable].argmax(), evs[:first].argmax()
        side = 1 if usual > 0.5 else -1
        gaps = side * (results[:, [bold]] - results[:, [meek]])
        doubt = float(_doubts(view, gaps, tilts, gaps[0].mean(axis=1))[0])
        wanted = max(0.0, behind - side * (evs[bold] - evs[meek]))
        moved = evs[first:] + side * min(wanted, abs(2 * usual - 1) * doubt)
        # A play that is behind already is not charged for the doubt about another.
        evs[first:] = np.maximum(moved, np.minimum(evs[first:], evs[meek] - behind))

    passive = sum(not isinstance(action, RaiseTo) for action in actions)
    if passive > 1 and not custom.is_final:
        favour(1, 1 - custom.folds)
    if passive < advisable:
        favour(passive, custom.raises)
        opening = evs[passive:advisable].max()
        if _is_first_in(view) and custom.raises > 0.5 and opening > 0:
            # Nobody in a playout wonders at a limp, so a trap always seems to work.
            evs[passive - 1] = min(evs[passive - 1], opening - behind)
    return evs.clip(least)


def _is_first_in(view: SeatView) -> bool:
    assert view.options
    unopened = all(act.verb in (Verb.FOLD, Verb.BRING_IN) for act in view.actions)
    return unopened and not view.street and not view.options.bring_in


def _wildness(view: SeatView, action: PlayerAction) -> float:
    """How many times rarer than one of the usual size such a raise is."""
    assert view.options
    pots = (_total(view, action) - view.options.bet_to_match) / (view.pot + view.options.to_call)
    return max(1.0, pots / LARGEST_SHOVE) ** 2


def _custom(view: SeatView, ranges: TableRanges, equity: float) -> _Custom:
    assert view.options
    seat, owed, can_raise = view.seat, view.options.to_call, view.options.can_raise
    spot = Line.after(view.setup, view.events).spot(seat, owed, view.pot_to_win)
    is_all_in = 0 < view.me.stack <= owed or all(player.all_in for player in view.opponents)
    if view.street == 0:
        folds, raises = first_round_chances(view, spot, ranges.weights[seat])
        return _Custom(0.0 if view.options.bring_in else folds, raises * can_raise, is_all_in)
    size = usual_size(view.setup, view.street, view.pot + owed) * can_raise
    at, own = ranges.pressure(seat, spot, NEWCOMER, size), known_set(view.down_cards)
    chances = action_chances(shipped_policy(), at, ranges.equities_with(seat, own), np.ones(1))
    folds, raises = float(chances[0, 0]), float(chances[1:, 0].sum())
    is_ahead = equity > PLAINLY_AHEAD / (1.25 + len(contesting(view)))
    if is_ahead and can_raise and at.role != DONKING:
        # At limit every bet that is called earns money, for a draw too. Elsewhere playouts decide.
        raises = max(raises, 0.85 if at.is_limit and not at.is_last_street else 0.5)
    return _Custom(folds, raises, is_all_in or bool(at.is_last_street and not spot.behind))


def _tilts(view: SeatView, places: Floats) -> Floats:
    """Three rows of weights for the deals: as read, with stronger ranges, and with weaker.

    Only what was read can be misread, so those who have yet to put in a chip are left alone.
    """
    read = {act.seat for act in view.actions if act.paid and act.verb is not Verb.BRING_IN}
    rows = [view.players.index(player) for player in view.opponents if player.seat in read]
    slopes = TILT * (2 * places[:, rows] - 1) / math.sqrt(max(1, len(rows)))
    weights = np.array([(1 + sign * slopes).prod(axis=1) for sign in (0, 1, -1)])
    tilts: Floats = weights / weights.sum(axis=1, keepdims=True)
    return tilts


def _doubts(
    view: SeatView, gaps: Floats, tilts: Floats, given: Floats, *, is_over: bool = False
) -> Floats:
    """How much more than `given` each action's gap may be, from `gaps[mood, action, deal]`."""
    misses = gaps @ tilts.T - given[:, None]
    by_model = misses.clip(0).max(axis=(0, 2))
    to_come = 0 if is_over else len(view.setup.variant.streets) - 1 - view.street
    swings = 1 / math.sqrt(tilts.shape[1]) + IMAGINED_BETTING * math.sqrt(to_come)
    doubts: Floats = by_model + swings * gaps[0].std(axis=1)
    return doubts


def _frequencies(
    actions: Sequence[PlayerAction], evs: Floats, usual: Sequence[float]
) -> dict[PlayerAction, float]:
    """The best of each kind, as it is near the best of all and as it is usual. EVs are in pots."""
    best = int(evs.argmax())
    of_kind = {type(actions[row]): row for row in [*evs.argsort(kind="stable"), best]}
    weights = {actions[best]: 1.0}
    for row in set(of_kind.values()) - {best}:
        weight = (
            math.exp((evs[row] - evs[best]) / AS_GOOD + 1) * usual[row] / max(usual[best], SLIPS)
        )
        if weight > SLIPS:
            weights[actions[row]] = min(RUNNER_UP, weight)
    return {action: weight / sum(weights.values()) for action, weight in weights.items()}
