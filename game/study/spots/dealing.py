"""Dealing spots to answer. The coach grades them, so the two can never disagree."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, islice
from random import Random
from typing import TypeAlias

import numpy as np

from game.cards.card import Cards
from game.cards.starting import COMBOS
from game.engine.cardsets import Floats
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rng import Rng
from game.rules.moves import CheckOrCall, Fold, PlayerAction, RaiseTo
from game.rules.view import SeatView
from game.strategy.action_values import Precision
from game.strategy.analysis import analyse
from game.strategy.decision_point import DecisionPoint
from game.strategy.postflop.street import TRAINED
from game.study.coach.grading import BLINDS, SHARES, judge
from game.study.coach.verdict import Grade, Verdict
from game.study.spots.hand_by_hand import hand_by_hand, unsolved_range
from game.study.spots.kinds import HandKind, hand_kind, kinds_on
from game.study.spots.lines import decision_at, holding
from game.study.spots.range_strategy import RangeStrategy, range_strategy
from game.study.spots.stories import line_for
from game.study.spots.topics import SpotTopic

MissRates: TypeAlias = Mapping[tuple[int, bool, str], float]
"""The share of answers missed: by street, whether there was a bet to call, and kind of hand."""

HANDS_A_BOARD = 3  # so that one solve serves several spots
IN_RANGE = 0.25  # of the likeliest combo's weight: rarer hands are there only in case
PLAIN_HANDS = 0.1  # the chance of the plainest decision, beside that of the closest
MISSED_HANDS = 3.0  # times likelier again, for a kind of hand that is always missed
_TRIES_FOR_A_CLEAR_HAND = 12


@dataclass(frozen=True, eq=False)
class TrainingSpot:
    """A hand that stops at your turn, and the answers on offer."""

    record: HandRecord
    answers: tuple[PlayerAction, ...]  # a fold if there is a bet, the check or call, then raises
    verdicts: dict[PlayerAction, Verdict] = field(default_factory=dict)  # of those graded so far
    miss: int | None = None  # the stored miss that it deals again

    @classmethod
    def of(cls, record: HandRecord, progress: Progress, miss: int | None = None) -> "TrainingSpot":
        """With every action that the hint's last word weighs.

        After the flop its first answer has the same ones; before it, that may be looked up.
        """
        precision = Precision.QUICK if record.hand.street else Precision.CAREFUL
        analysis = analyse(decision_at(record), precision, progress=progress)
        return cls(record, tuple(each.action for each in analysis.actions), miss=miss)

    @cached_property
    def decision(self) -> DecisionPoint:
        return decision_at(self.record)

    @property
    def view(self) -> SeatView:
        return self.decision.view

    @property
    def kind(self) -> HandKind:
        return hand_kind(self.view.down_cards, self.view.board)

    @property
    def ungraded(self) -> list[PlayerAction]:
        return [answer for answer in self.answers if answer not in self.verdicts]

    def graded(self, answer: PlayerAction, progress: Progress | None = None) -> Verdict:
        """It may take seconds, unless the answer is among the `verdicts`."""
        if answer not in self.verdicts:
            self.verdicts[answer] = judge(self.decision, answer, progress)
        return self.verdicts[answer]

    def is_clear(self, progress: Progress) -> bool:
        """Whether some answer is a mistake, and none is in doubt.

        Where folding is a mistake, any way of playing on that is not one counts as right.
        """
        verdicts = [self.graded(answer, progress) for answer in self.answers]
        if any(each.is_flagged and isinstance(each.taken, Fold) for each in verdicts):
            return True
        grades = {verdict.grade for verdict in verdicts}
        return Grade.CLOSE not in grades and grades != {Grade.SOUND}


class SpotDealer:
    """Spots on some topics in turn, or on one line of play. A seed always gives the same ones.

    With `clear_only`, each comes with all of its verdicts, and is clear. Its answers then leave
    out the plays that the range hardly makes.
    """

    def __init__(
        self,
        source: Sequence[SpotTopic] | HandRecord,
        rng: Rng,
        *,
        clear_only: bool = False,
        miss_rates: MissRates | None = None,
    ) -> None:
        self._source, self._rng = source, rng
        self._clear_only, self._miss_rates = clear_only, miss_rates or {}

    def spots(self, progress: Progress) -> Iterator[TrainingSpot]:
        """Without end. The first on each board takes a solve, so a window asks through a queue."""
        source = self._source
        for number in count():
            progress.stop_if_cancelled()
            rng = self._rng.child("line", number).generator()
            if isinstance(source, HandRecord):
                yield from self._on(source, rng, progress)
            else:
                line = line_for(source[number % len(source)], rng, progress)
                yield from islice(
                    self._on(line, rng, progress), HANDS_A_BOARD if line.hand.board else 1
                )

    def _on(self, line: HandRecord, rng: Random, progress: Progress) -> Iterator[TrainingSpot]:
        strategy = range_strategy(line, Precision.QUICK, progress)
        if strategy is None:
            *_, strategy = hand_by_hand(
                line, unsolved_range(line, progress), Precision.QUICK, progress
            )
        if not self._clear_only:
            chances = closeness(strategy) * self._often_missed(strategy.view)
            for cards in _drawn(strategy, chances, rng):
                yield TrainingSpot.of(holding(line, cards), progress)
            return
        answers, hands = _usual_answers(strategy), _drawn(strategy, _plainness(strategy), rng)
        for cards in islice(hands, _TRIES_FOR_A_CLEAR_HAND):
            if (spot := TrainingSpot(holding(line, cards), answers)).is_clear(progress):
                yield spot

    def _often_missed(self, view: SeatView) -> Floats:
        assert view.options
        where = view.street, view.options.to_call > 0
        rates = [self._miss_rates.get((*where, kind or ""), 0) for kind in kinds_on(view.board)]
        return np.array([1 + MISSED_HANDS * rate for rate in rates])


def closeness(strategy: RangeStrategy) -> Floats:
    """For each combo, up to 1 for the closest choices among folding, calling and raising.

    A choice so close that no answer loses anything teaches nothing, and counts as a plain one.
    """
    ranked = _ranked_plays(strategy)
    gaps = _gaps(ranked)
    usual = max(float(np.median(gaps[strategy.weights >= IN_RANGE])), 1e-6)
    can_lose = ranked[-1] - ranked[0] > max(
        SHARES[Grade.CLOSE] * _pot(strategy), BLINDS[Grade.CLOSE]
    )
    chances: Floats = PLAIN_HANDS + can_lose * (1 - PLAIN_HANDS) / (1 + (1.5 * gaps / usual) ** 2)
    return chances


def _plainness(strategy: RangeStrategy) -> Floats:
    """Wide gaps are likelier, and folds, calls and raises are right about equally often."""
    gaps = np.minimum(_gaps(_ranked_plays(strategy)), _pot(strategy) / 4) ** 2 + 1e-9
    plays = np.array(
        [isinstance(a, RaiseTo) + 2 * isinstance(a, CheckOrCall) for a in strategy.actions]
    )
    best = plays[strategy.frequencies.argmax(axis=0)]
    totals = np.bincount(best, gaps * strategy.weights * (strategy.weights >= IN_RANGE))
    even: Floats = gaps / (totals[best] + 0.02 * totals.sum())
    return even


def _pot(strategy: RangeStrategy) -> float:
    return strategy.view.pot / strategy.view.setup.big_blind


def _ranked_plays(strategy: RangeStrategy) -> Floats:
    """Each combo's EVs for folding, for calling and for its best raise, from the worst up."""
    rows: dict[type, list[int]] = {}
    for action in _usual_answers(strategy):
        rows.setdefault(type(action), []).append(strategy.actions.index(action))
    return np.sort([strategy.evs[each].max(axis=0) for each in rows.values()], axis=0)


def _gaps(ranked: Floats) -> Floats:
    """What the best play gains over the next best."""
    gaps: Floats = ranked[-1] - ranked[-min(2, len(ranked))]
    return gaps


def _usual_answers(strategy: RangeStrategy) -> tuple[PlayerAction, ...]:
    """Without a call before the flop that no hand makes, or the rarer sizes."""
    often = dict(zip(strategy.actions, strategy.mix().tolist(), strict=True))
    raises = [action for action in often if isinstance(action, RaiseTo)]
    rare = {a for a in raises if often[a] < TRAINED} - {
        max(raises, key=often.__getitem__, default=None)
    }
    call = CheckOrCall(strategy.view.seat)
    if raises and not strategy.view.street and not often.get(call):
        return tuple(action for action in often if action not in {*rare, call})
    return tuple(action for action in often if action not in rare)


def _drawn(strategy: RangeStrategy, chances: Floats, rng: Random) -> Iterator[Cards]:
    """Hands of the range, each as likely as its weight times its chance, and none twice."""
    odds = strategy.weights * (strategy.weights >= IN_RANGE) * chances
    while odds.any():
        (place,) = rng.choices(range(len(COMBOS)), odds.tolist())
        odds[place] = 0
        yield COMBOS[place][::-1]
