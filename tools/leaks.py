"""Show what a level's leaks cost, without the thousands of hands that a match needs.

A level plays itself, and level 5 is asked at each decision too. Where the two differ, the level is
charged the gap between their actions: by the tables in Hold'em's first round, and elsewhere by
playing the hand out against the ranges read. That is a model, so prove a change with a match.
"""

import argparse
import math
from collections import defaultdict
from itertools import islice

import numpy as np
from msgspec import structs

from game.players.house import HousePlayer
from game.players.temperament import LEVELS, Temperament
from game.room.table import Table
from game.room.table_files import load_table
from game.rules.moves import Fold, PlayerAction, RaiseTo
from game.strategy.decision_point import DecisionPoint
from game.strategy.playouts import played_out
from game.strategy.preflop.lookup import look_up_preflop
from game.strategy.preflop.state import is_covered
from game.strategy.ranges.reader import read_ranges
from game.strategy.spot import kind_of
from tools.matches.matches import endless_deals

SEED = 1  # the proofs use another
DEALS = 400
AS_READ = np.zeros((1, 2))  # opponents in no mood of their own


def worth(decision: DecisionPoint, action: PlayerAction) -> float:
    """In big blinds, counted from folding."""
    view, known = decision.view, decision.tendencies
    if isinstance(action, Fold):
        return 0.0
    if view.street == 0 and is_covered(view.setup):
        return look_up_preflop(view).choice_for(view.cards, action).ev
    total = action.to if isinstance(action, RaiseTo) else decision.options.bet_to_match
    played = played_out(view, known, read_ranges(view, known), [total], AS_READ, DEALS)
    # Whatever is played, it can be given up at the next bet.
    return max(float(played.results.mean()), view.me.bet - total) / view.setup.big_blind


def losses(table: Table, level: int, hands: int) -> dict[tuple[int, str, str], list[float]]:
    """By the street, the kind of level 5's action, and the kind of this level's."""
    player, best = (HousePlayer(Temperament(each)) for each in (level, LEVELS[-1]))
    found = defaultdict(list)
    for dealer in islice(endless_deals(table, SEED), hands):
        while options := dealer.hand.options:
            decision = dealer.decision_point(options.seat)
            decided, sound = player.decide(decision), best.decide(decision).action
            if decided.action != sound:
                key = decision.view.street, kind_of(sound).value, kind_of(decided.action).value
                found[key].append(worth(decision, sound) - worth(decision, decided.action))
            dealer.act(decided)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.leaks", description=__doc__)
    parser.add_argument("table")
    parser.add_argument("level", type=int, choices=LEVELS[:-1])
    parser.add_argument("--seats", type=int, default=6)
    parser.add_argument("--hands", type=int, default=600)
    options = parser.parse_args()
    table = structs.replace(load_table(options.table), seats=options.seats)
    found = losses(table, options.level, options.hands)
    hundreds = options.hands * options.seats / 100
    print("street  level 5  this level  times in 100 hands  bb/100")
    for (street, sound, taken), lost in sorted(found.items()):
        often, cost = len(lost) / hundreds, sum(lost) / hundreds
        print(f"{street:6}  {sound:7}  {taken:10}  {often:18.1f}  {cost:6.1f}")
    every = [loss for lost in found.values() for loss in lost]
    print(f"in all: {sum(every) / hundreds:.0f} ± {1.96 * math.hypot(*every) / hundreds:.0f}")


if __name__ == "__main__":
    main()
