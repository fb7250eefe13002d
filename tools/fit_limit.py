"""Fit config/limit.toml: how often a sound player bets, raises, folds and bluffs at fixed limit.

The Pro, who outside Hold'em is level 5, plays itself with no reads, on deals that no proof uses.
The fit goes on from the numbers in the file. `python -m tools.matches usual` judges the result.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, product
from typing import TypeAlias

from msgspec import structs

from game.jobs import Progress, processes, share_out
from game.players.pro import Pro
from game.room.table_files import load_table
from game.rules.events import HandEvent, HandStarted, Verb
from game.rules.variants import HOLDEM
from game.strategy.limit_leans import (
    LimitLeans,
    leans_apply,
    shipped_limit_leans,
    situation,
    write_limit_leans,
)
from game.strategy.population import chance_to_fold, chance_to_raise
from game.strategy.ranges.usual import log_odds
from game.strategy.spot import Line
from game.strategy.tendencies import TendencyCount, tendencies_after
from tools.matches.matches import endless_deals

HANDS = 500  # in each game
GAMES = (  # a table and its seats; the place here is the seed
    *(("california", seats) for seats in (2, 2, 2, 6, 6, 9)),
    *product(("omaha8", "stud", "stud8", "razz"), (3, 8)),
)
STEPS = 6
DIGITS = 2

Hand: TypeAlias = Sequence[HandEvent]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fit_limit", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1, help="processes; the results are the same")
    games = share_out(played, range(len(GAMES)), parser.parse_args().jobs, Progress(), processes)
    for _ in range(STEPS):
        write_limit_leans(nudged(shipped_limit_leans(), [*chain(*games)]))
    print(shipped_limit_leans())


def played(seed: int) -> list[Hand]:
    (name, seats), pro, hands = GAMES[seed], Pro(), list[Hand]()
    table = structs.replace(load_table(name), seats=seats)
    for dealer in islice(endless_deals(table, seed), HANDS):
        while options := dealer.hand.options:
            dealer.act(pro.decide(replace(dealer.decision_point(options.seat), tendencies={})))
        hands.append(dealer.hand.events)
    return hands


def nudged(leans: LimitLeans, hands: Sequence[Hand]) -> LimitLeans:
    """Each lean moves by the gap between what was done and what was expected."""
    raises, folds, folds_by_game = (defaultdict[str, list[TendencyCount]](list) for _ in range(3))
    bluffs: list[TendencyCount] = []
    for events in hands:
        setup = next(event.setup for event in events if isinstance(event, HandStarted))
        line, is_holdem = Line(setup), setup.variant == HOLDEM
        for act in line.follow(events):
            spot = line.spot(act.seat, act.owed, act.pot)
            kind = situation(setup, spot)
            if act.could_raise and is_holdem:
                usual = chance_to_raise(setup, spot).usual
                raises[kind].append(TendencyCount(act.verb.is_aggressive, usual, 1))
            if act.owed and leans_apply(setup, spot):
                counts = folds[kind] if is_holdem else folds_by_game[setup.variant.plays_like]
                usual = chance_to_fold(setup, spot).usual
                counts.append(TendencyCount(act.verb is Verb.FOLD, usual, 1))
        if is_holdem:
            bluffs += [seen.shown_bluffs for seen in tendencies_after({}, events).values()]
    return LimitLeans(
        bluffing=_moved(leans.bluffing, bluffs),
        raising=_all_moved(leans.raising, raises),
        folding=_all_moved(leans.folding, folds),
        folding_by_game=_all_moved(leans.folding_by_game, folds_by_game),
    )


def _all_moved(
    leans: Mapping[str, float], counts: Mapping[str, list[TendencyCount]]
) -> dict[str, float]:
    return {kind: _moved(leans.get(kind, 0), counts[kind]) for kind in sorted(counts)}


def _moved(lean: float, counts: Iterable[TendencyCount]) -> float:
    """Half a count either way keeps a play that was never seen from being ruled out."""
    done, expected, chances = structs.astuple(total(counts))
    if not chances:
        return lean
    gap = log_odds((done + 0.5) / (chances + 1)) - log_odds(expected / chances)
    return round(lean + gap, DIGITS)


def total(counts: Iterable[TendencyCount]) -> TendencyCount:
    return TendencyCount(*map(sum, zip(*map(structs.astuple, counts), strict=True)))


if __name__ == "__main__":
    main()
