"""The first round while nobody has raised: the computed share of hands, bent by temperament.

Every game with blinds takes that share, and its size of raise, from the Hold'em table for the seat
and depth. Hold'em takes the very hands too; the other games rank their own.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from msgspec import structs

from game.cards.card import rank_of
from game.cards.ranking import height
from game.cards.starting import COMBOS
from game.engine.cardsets import CardSet
from game.engine.preflop.solver import COMBO_COUNTS
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.variants import HOLDEM
from game.rules.view import SeatView
from game.strategy.decision_point import DecisionPoint
from game.strategy.heuristics.common_sense import is_bound_to_play
from game.strategy.heuristics.judgement import Judgement, biased
from game.strategy.population import RAISES_OVER_LIMPERS, RAISES_WHEN_FREE, opening_width
from game.strategy.preflop.choices import PreflopChoice, hand_index
from game.strategy.preflop.lookup import look_up_preflop
from game.strategy.preflop.state import is_covered
from game.strategy.sizing import effective_stack, raise_size
from game.strategy.spot import Line, Spot
from game.strategy.starting_hands import starting_rank

CARELESS_WIDTH = 0.27  # what a player with no sense of position plays from every seat
CARELESS_LIMPS = 0.6  # in log odds, off the raises of a player who notices nothing
CARELESS_FOLLOWING = 1.0  # and added to the hands that it plays, once someone has limped
BLIND_AFTER_LIMPERS = 0.8  # at stud, for the bring-in
TOO_GOOD_TO_LIMP = 0.08  # a starting rank
FULL_DEPTH = 30  # big blinds: with fewer, everyone plays closer to the book
SHORT_AT_STUD = 6  # small bets, with fewer of which a hand has less and less to fear
THREAT_OF_BETTER_CARD, THREAT_OF_WORSE_CARD = 1.6, 0.6  # at stud, in players yet to speak


class _Opening(NamedTuple):
    """What a sound player does here."""

    entering: float  # the share of hands that play
    raising: float
    rank: float  # this hand's place among them, from 0, the best
    enters: bool
    raises: bool
    raise_to: PlayerAction | None


def play_unraised(
    decision: DecisionPoint,
    line: Line,
    spot: Spot,
    judgement: Judgement,
    seen: CardSet,
    roll: float,
) -> PlayerAction:
    view = decision.view
    is_stud = view.setup.variant.has_up_cards
    sound = _at_stud(view, line, spot, seen) if is_stud else _from_the_table(decision, roll)
    carelessness = judgement.ignored * _blindness_to_position(view, spot, sound.entering)
    following = judgement.ignored * CARELESS_FOLLOWING * bool(spot.callers)
    limping = judgement.ignored * CARELESS_LIMPS
    depth = min(1.0, effective_stack(view) / view.setup.big_blind / FULL_DEPTH)
    looser = depth * (judgement.calling_bias + carelessness + following)
    bolder = depth * (judgement.raising_bias + carelessness - limping)
    plays = (
        not spot.owed
        or _bent(sound.enters, sound.rank, sound.entering, looser)
        or is_bound_to_play(view, spot, sound.rank)
    )
    if not plays:
        return Fold(view.seat)
    if sound.raise_to and _bent(sound.raises, sound.rank, sound.raising, bolder):
        return sound.raise_to
    # Whoever would have shoved does not limp for a large part of its stack.
    is_short = sound.raise_to == RaiseTo(view.seat, decision.options.max_raise_to or 0)
    if sound.raise_to and sound.raises and is_short and depth < 0.5:
        return sound.raise_to
    return CheckOrCall(view.seat)


def drawn(choices: Sequence[PreflopChoice], roll: float) -> PreflopChoice:
    """Each choice as often as the table plays it, by a roll from 0 to 1."""
    often = [*accumulate(choice.frequency for choice in choices)]
    return choices[bisect(often, roll * often[-1])]


def _bent(is_usual: bool, rank: float, share: float, bias: float) -> bool:
    """A bias adds the next best hands to the usual ones, or takes away the worst of them."""
    if bias > 0:
        return is_usual or rank < biased(share, bias)
    return is_usual and (bias == 0 or rank < biased(share, bias))


def _blindness_to_position(view: SeatView, spot: Spot, entering: float) -> float:
    if spot.posted or len(view.players) == 2:
        return 0.0
    entering = min(0.9, max(0.05, entering))
    return math.log(CARELESS_WIDTH / (1 - CARELESS_WIDTH) * (1 - entering) / entering)


def _from_the_table(decision: DecisionPoint, roll: float) -> _Opening:
    view, is_holdem = decision.view, is_covered(decision.view.setup)
    alike = view if is_holdem else structs.replace(view, setup=replace(view.setup, variant=HOLDEM))
    strategy = look_up_preflop(alike, prizes=decision.facts.prizes)
    shares = (strategy.frequencies @ COMBO_COUNTS / len(COMBOS)).tolist()
    widths = dict(zip(strategy.actions, shares, strict=True))
    raises = {action: share for action, share in widths.items() if isinstance(action, RaiseTo)}
    entering, raising = 1 - widths.get(Fold(view.seat), 0), sum(raises.values())
    usual_raise = max(raises, key=raises.__getitem__, default=None)
    if not is_holdem:
        rank = starting_rank(view.setup, view.cards, 0)
        return _Opening(entering, raising, rank, rank < entering, rank < raising, usual_raise)
    worth = strategy.evs[isinstance(strategy.actions[0], Fold) :].max(axis=0)
    rank = float((worth > worth[hand_index(view.cards)]) @ COMBO_COUNTS) / len(COMBOS)
    action = drawn(strategy.choices(view.cards), roll).action
    is_raise, is_fold = isinstance(action, RaiseTo), isinstance(action, Fold)
    if len(view.players) > 2 and not (is_fold or is_raise):
        # The table traps, for fear of a raise that people seldom make. The best hands raise.
        strength = starting_rank(view.setup, view.cards, 0)
        is_raise = strength < min(raising, TOO_GOOD_TO_LIMP)
    raise_to = action if isinstance(action, RaiseTo) else usual_raise
    return _Opening(entering, raising, rank, not is_fold, is_raise, raise_to)


def _at_stud(view: SeatView, line: Line, spot: Spot, seen: CardSet) -> _Opening:
    setup, rank = view.setup, starting_rank(view.setup, view.cards, seen)
    shortness = max(1.0, SHORT_AT_STUD * setup.big_blind / max(1, effective_stack(view)))
    width = biased(opening_width(setup, _threats(view, line, spot)), math.log(shortness))
    entering = biased(width, BLIND_AFTER_LIMPERS * (spot.posted and spot.callers > 0))
    raising = (
        width * (RAISES_OVER_LIMPERS if spot.callers else 1) if spot.owed else RAISES_WHEN_FREE
    )
    total = raise_size(view, spot)
    raise_to = RaiseTo(view.seat, total) if total else None
    return _Opening(entering, raising, rank, rank < entering, rank < raising, raise_to)


def _threats(view: SeatView, line: Line, spot: Spot) -> float:
    """At stud the players yet to speak count for more or less, by the card that each shows.

    At razz so do the limpers: a rough draw gains nothing from company.
    """
    ranking, *other_half = view.setup.variant.rankings
    if other_half or not view.me.up_cards:  # at hi-lo no card is simply better than another
        return spot.behind
    sign = -1 if ranking.is_low else 1
    own = sign * height(rank_of(view.me.up_cards[0]), ranking)
    return sum(
        THREAT_OF_BETTER_CARD
        if sign * height(rank_of(player.up_cards[0]), ranking) >= own
        else THREAT_OF_WORSE_CARD
        for player in view.opponents
        if ranking.is_low or line.is_yet_to_act(player.seat)
    )
