"""Fit config/straying.toml: how far good players stray from the solve of a two-player pot.

The numbers are those that give the real hands most weight in the ranges, after each check, call
and bet. Half of each file is fitted, and the other half judges the result. It takes a few minutes.
"""

import argparse
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from msgspec import structs

from game.cards.card import UNKNOWN
from game.engine.cardsets import Floats
from game.engine.equity.runouts import place_of
from game.engine.solver.solution import NodeStrategy
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.moves import Fold, RaiseTo
from game.rules.setup import Chips
from game.rules.variants import HOLDEM
from game.strategy.postflop.following import checks_to_the_raiser, heads_up_pot
from game.strategy.postflop.straying import Straying, shipped_straying, write_straying
from game.study.coach.recorded import decision_for
from tools.fit_reader import FITTED, JUDGED, records_in

STEP = 0.01


class SeenAction(NamedTuple):
    node: NodeStrategy
    action: Chips
    weights: Floats  # the player's range before it, by the shipped numbers
    place: int  # of the real hand


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=Path, nargs="+", help="PHH files that give the down cards")
    files = parser.parse_args().hands
    fitted, judged = (
        [seen for file in files for hand in records_in(file, half) for seen in actions_in(hand)]
        for half in (FITTED, JUDGED)
    )
    straying = likeliest(fitted, shipped_straying())
    for name, each in ("shipped", shipped_straying()), ("fitted", straying):
        print(f"{name}: {each} scores {score(each, judged):.3f} on {len(judged)} other actions")
    write_straying(straying)


def actions_in(record: HandRecord) -> Iterator[SeenAction]:
    progress = Progress()
    for view, action in record.decisions():
        is_solved = view.setup.variant == HOLDEM and view.street and len(view.opponents) == 1
        is_telling = not isinstance(action, Fold) and not checks_to_the_raiser(view)
        if not (is_solved and is_telling) or UNKNOWN in view.cards:
            continue
        if pot := heads_up_pot(decision_for(view), progress):
            total = action.to if isinstance(action, RaiseTo) else max(pot.line, default=0)
            total = min(total, pot.street.stack)
            node = pot.street.deciding(pot.line, total, progress)
            weights = pot.ranges({}, progress)[node.player]
            yield SeenAction(node, total, weights, place_of(view.down_cards))


def score(straying: Straying, actions: Sequence[SeenAction]) -> float:
    """The mean log of what an action multiplies the real hand's share of the range by."""

    def gain(seen: SeenAction) -> float:
        chances = straying.chances(seen.node, seen.action)
        return math.log(chances[seen.place] * seen.weights.sum() / (chances @ seen.weights))

    return fmean(map(gain, actions))


def likeliest(actions: Sequence[SeenAction], start: Straying) -> Straying:
    """Uphill from the start, a step at a time."""
    best = max((start, *_neighbours(start)), key=lambda each: score(each, actions))
    return best if best == start else likeliest(actions, best)


def _neighbours(straying: Straying) -> Iterator[Straying]:
    for name, number in structs.asdict(straying).items():
        for moved in round(number - STEP, 2), round(number + STEP, 2):
            near_by = structs.replace(straying, **{name: moved})
            if moved > 0 and near_by.near_misses + near_by.any_hand < 1:
                yield near_by


if __name__ == "__main__":
    main()
