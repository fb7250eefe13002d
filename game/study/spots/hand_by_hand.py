"""A range's strategy put together from the coach's analysis of each hand in it."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.cards.card import Cards, rank_of, suit_of
from game.cards.starting import COMBOS
from game.formats.record import HandRecord
from game.jobs import Progress
from game.strategy.action_values import Precision, Source
from game.strategy.analysis import analyse
from game.strategy.ranges.reader import read_ranges
from game.study.spots.lines import actors_view, decision_at, holding
from game.study.spots.range_strategy import RangeStrategy

_UNLIKELY = 0.05  # of the likeliest combo: a read range has a trace of every hand
_HANDS_BETWEEN_ANSWERS = 25


def unsolved_range(line: HandRecord, progress: Progress) -> RangeStrategy:
    """Where nothing is solved: the range as it is read, with no hand's play known yet."""
    view = actors_view(line)
    read = read_ranges(view, {}).weights
    weights = read[view.seat] / read[view.seat].max()
    likeliest = decision_at(holding(line, COMBOS[int(weights.argmax())]))
    actions = tuple(
        each.action for each in analyse(likeliest, Precision.QUICK, progress=progress).actions
    )
    unknown = np.zeros((len(actions), len(COMBOS)))
    return RangeStrategy(
        view=view,
        source=Source.ESTIMATE,
        actions=actions,
        weights=weights * (weights >= _UNLIKELY),
        frequencies=unknown,
        evs=unknown,
        street_ranges=read,
    )


def hand_by_hand(
    line: HandRecord, rough: RangeStrategy, precision: Precision, progress: Progress
) -> Iterator[RangeStrategy]:
    """The rough strategy with more and more of its hands replaced, the highest first."""
    alike: dict[object, list[int]] = {}
    for place in np.flatnonzero(rough.weights).tolist()[::-1]:
        alike.setdefault(_pattern(COMBOS[place], rough.view.board), []).append(place)
    frequencies, evs, source = rough.frequencies.copy(), rough.evs.copy(), rough.source
    unit, quietly = rough.view.setup.big_blind, Progress(lambda _: progress.stop_if_cancelled())
    for done, places in enumerate(alike.values()):
        progress.report(done / len(alike))
        if done % _HANDS_BETWEEN_ANSWERS == 0:
            yield replace(rough, frequencies=frequencies.copy(), evs=evs.copy())
        analysis = analyse(
            decision_at(holding(line, COMBOS[places[0]])), precision, progress=quietly
        )
        values = [analysis.value_of(action) for action in rough.actions]
        shares = np.array([value.frequency / values.count(value) for value in values])
        frequencies[:, places] = (shares / (shares.sum() or 1))[:, None]
        evs[:, places] = [[value.ev / unit] for value in values]
        source = analysis.source
    yield replace(rough, source=source, frequencies=frequencies, evs=evs)


def _pattern(cards: Cards, board: Cards) -> object:
    """Combos play alike if they have the same ranks, and as many of each suit on the board."""
    suits = [suit_of(card) for card in board]
    held = sorted((rank_of(card), suits.count(suit_of(card))) for card in cards)
    return tuple(held), suit_of(cards[0]) == suit_of(cards[1])
