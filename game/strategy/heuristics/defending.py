"""Hold'em before the flop, against a raise: the computed play, bent by temperament and by reads.

The table gives an action and what each is worth. A player leaves that action only where its own
view of the hand's chances makes another worth more, so a bias changes the close decisions first.
"""

from game.rules.events import Acted
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.setup import Betting, Seat
from game.strategy.decision_point import DecisionPoint
from game.strategy.heuristics.common_sense import (
    is_big_call,
    is_bound_to_play,
    is_hopeless,
    wariness,
)
from game.strategy.heuristics.judgement import Judgement, biased
from game.strategy.heuristics.opening import drawn
from game.strategy.population import Opportunity, chance_to_fold
from game.strategy.preflop.choices import PreflopChoice, hand_index
from game.strategy.preflop.lookup import look_up_preflop
from game.strategy.preflop.model import all_in_equities
from game.strategy.preflop.raise_war import is_past_the_cap
from game.strategy.preflop.ranges import by_combo
from game.strategy.ranges.reader import read_ranges
from game.strategy.ranges.usual import lean_of, size_of
from game.strategy.sizing import effective_stack
from game.strategy.spot import Line, Spot
from game.strategy.starting_hands import starting_rank
from game.strategy.tendencies import NEWCOMER, SHOVE

CHANCES_PER_WIDTH = 0.3  # in log odds: the change in a hand's chances that widens a range by one
LOYALTY = 0.06  # of the pot, at most: what it must gain to make a raise, or leave one out
FLAT_CALLS = 0.025  # of the pot: experts call a first raise more than the table, and re-raise less
LIGHT_RAISE = 0.08  # a starting rank, beyond which a re-raise takes some nerve
WIDEST_RAISE = 0.85  # and beyond which no read makes one
# In pots and in big blinds. With more, every hand re-raises the usual size, which tells nothing.
LARGEST_SHOVE, DEEPEST_SHOVE = 6, 60
WORTH_A_READ = 0.5  # in log odds: a raiser nearer than this to the usual has the table's range
KNOWN_SHOVER = 0.02  # a share of the pot: a read that is worth so much needs no wariness
KEPT_WHEN_CALLED = 0.85  # of a hand's share, against the part of a range that calls a re-raise


def play_against_raise(
    decision: DecisionPoint, line: Line, spot: Spot, judgement: Judgement, roll: float, nerve: float
) -> PlayerAction:
    """`roll` and `nerve`, from 0 to 1, settle the plays that are made only some of the time."""
    view, blind = decision.view, decision.view.setup.big_blind
    choices = look_up_preflop(view, prizes=decision.facts.prizes).choices(view.cards)
    _, call, *raises = choices
    usual, rank = drawn(choices, roll), starting_rank(view.setup, view.cards, 0)
    if raises and is_past_the_cap(view.setup.stakes.betting, spot.raises):
        return usual.action  # a mood or a read would last for every raise of the war
    last_raise = next(act for act in reversed(view.actions) if act.verb.is_aggressive)
    owed, pot = spot.owed / blind, (view.pot_to_win + spot.owed) / blind
    read = (1 - judgement.ignored) * _gain_by_read(decision, last_raise, spot)
    if size_of(last_raise) > SHOVE and read < KNOWN_SHOVER:
        read -= wariness(view, spot)
    share = min(0.99, max(0.01, (call.ev + owed) / pot + read))
    may_flat = spot.raises == 1 and spot.opponents > 1 and not is_big_call(view, spot)
    # At limit a cold call is only a habit: good players re-raise or fold.
    is_limit = view.setup.stakes.betting is Betting.FIXED_LIMIT
    flatting = FLAT_CALLS * pot * (may_flat and share < 0.5)
    flatting *= judgement.leaks.habits if is_limit else 1

    daring = judgement.craft ** (spot.raises + spot.has_paid) ** 2
    if raises and (rank < LIGHT_RAISE / spot.raises or nerve < daring):
        best = usual if usual in raises else max(raises, key=lambda choice: choice.frequency)
        edge = (
            _loyal(best.ev - max(0.0, call.ev), best is usual, LOYALTY * pot * (1 - nerve))
            - flatting
        )
        if best is usual or rank < WIDEST_RAISE:
            edge += judgement.craft * _raise_gain(
                decision, line, last_raise.seat, best, share, read
            )
        edge -= max(0.0, call.ev + read * pot) - max(0.0, call.ev)
        whim = pot * (biased(0.5, CHANCES_PER_WIDTH * judgement.raising_bias) - 0.5)
        # No mood makes a raise of a hand that is not worth a call, nor stakes a stack.
        if edge + (whim if best.ev > 0 < call.ev else min(0.0, whim)) > 0:
            is_wild = effective_stack(view) > min(LARGEST_SHOVE * pot, DEEPEST_SHOVE) * blind
            return raises[0].action if is_wild else best.action

    if is_bound_to_play(view, spot, rank):
        return CheckOrCall(view.seat)
    # What the table would have raised may be no call at all.
    edge = call.ev if usual in raises else _loyal(call.ev, usual is call, 1e-6)
    hope = biased(share, CHANCES_PER_WIDTH * judgement.calling_bias) - share
    fear = judgement.needed(owed, pot - owed) - owed / pot
    if edge + flatting + pot * (read + hope - fear) <= 0 or (
        call.ev < 0 and read <= 0 and is_hopeless(view, spot, share, owed / pot)
    ):
        return Fold(view.seat)
    return CheckOrCall(view.seat)


def _loyal(edge: float, is_usual: bool, least: float) -> float:
    """An action's edge over the others, made to agree with whether the table took it."""
    return max(edge, least) if is_usual else min(edge, -least)


def _gain_by_read(decision: DecisionPoint, last_raise: Acted, spot: Spot) -> float:
    """The hand's equity against this raiser's range, less that against a stranger's."""
    view, raiser = decision.view, last_raise.seat
    habit = Opportunity("opens" if spot.raises == 1 else "reraises", 0.2)
    lean = lean_of(decision.tendencies.get(raiser, NEWCOMER), habit)
    if abs(lean) < WORTH_A_READ and size_of(last_raise) <= SHOVE:
        return 0.0
    his, usual = (read_ranges(view, each).weights[raiser] for each in (decision.tendencies, {}))
    return float(by_combo(all_in_equities()[hand_index(view.cards)]) @ (his - usual))


def _raise_gain(
    decision: DecisionPoint,
    line: Line,
    raiser: Seat,
    choice: PreflopChoice,
    share: float,
    read: float,
) -> float:
    """What the raiser's habits add to a re-raise, in big blinds: more folds, or weaker calls."""
    view, him = decision.view, decision.view.player(raiser)
    assert isinstance(choice.action, RaiseTo)
    total = min(choice.action.to, him.bet + him.stack)
    cost, owed = total - view.me.bet, total - him.bet
    facing = line.spot(raiser, owed, view.pot + cost, more_raises=1)
    chance, is_open = chance_to_fold(view.setup, facing), facing.raises == 2
    known, called_pot = decision.tendencies.get(raiser, NEWCOMER), view.pot + cost + owed
    if is_open and owed:  # a light re-raise costs little, so a short record is taken at its word
        folds = known.rate(Opportunity("reraise_folds", chance.usual))
    else:
        folds = biased(chance.usual, lean_of(known, chance) if owed else 0.0)
    when_called = KEPT_WHEN_CALLED * share * called_pot - cost
    more_folds = folds - biased(chance.usual, 0)
    gain = more_folds * (view.pot - when_called) + (1 - folds) * read * called_pot
    return gain / view.setup.big_blind
