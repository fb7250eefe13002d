"""Fit config/traps.toml: how straightforward players bet, and how often each kind shows a trap.

Level 5, which seldom misses a value bet, stands for the straightforward. It plays itself heads-up,
on deals that no proof uses. The players in the files stand for the balanced.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from pathlib import Path

import numpy as np
from msgspec import structs

from game.engine.equity.runouts import place_of, runouts_on
from game.players.house import HousePlayer
from game.players.temperament import Temperament
from game.room.table_files import load_table
from game.rules.events import HandEvent
from game.rules.moves import RaiseTo
from game.strategy.decision_point import DecisionPoint
from game.strategy.postflop.street import RIVER
from game.strategy.ranges.reader import read_ranges
from game.strategy.spot import Line
from game.strategy.tendencies import shown_traps
from game.strategy.traps import Traps, ValueBetting, write_traps
from tools.fit_reader import records_in
from tools.matches.matches import endless_deals

SEED, HANDS = 1, 5000
NO_BLUFF = 0.35  # an equity: the bets of weaker hands follow other rules
DIGITS = 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=Path, nargs="+", help="PHH files of experts' Hold'em")
    files = parser.parse_args().hands
    experts = [record.hand.events for file in files for record in records_in(file, slice(None))]
    choices: dict[bool, list[tuple[float, bool]]] = {False: [], True: []}
    player, house = HousePlayer(Temperament(level=5)), []
    for dealer in islice(
        endless_deals(structs.replace(load_table("nolimit"), seats=2), SEED), HANDS
    ):
        while options := dealer.hand.options:
            decision = dealer.decision_point(options.seat)
            dealer.act(decided := player.decide(decision))
            if (equity := equity_if_free_to_bet(decision)) > NO_BLUFF:
                is_bet = isinstance(decided.action, RaiseTo)
                choices[decision.view.street == RIVER].append((equity, is_bet))
        house.append(dealer.hand.events)
    traps = Traps(
        early=likeliest(choices[False]),
        river=likeliest(choices[True]),
        straightforward=trap_rate("Level 5", house),
        balanced=trap_rate("The experts", experts),
    )
    print(traps)
    write_traps(traps)


def equity_if_free_to_bet(decision: DecisionPoint) -> float:
    """Against the opponent's range; 0 where the seat faces a bet, or waits for the last bettor."""
    view = decision.view
    spot = Line.after(view.setup, view.events).spot(view.seat, decision.options.to_call, view.pot)
    if not spot.street or spot.owed or spot.aggressor_behind:
        return 0.0
    theirs = read_ranges(view, decision.tendencies).weights[view.opponents[0].seat]
    return float(runouts_on(view.board).equities(theirs)[place_of(view.cards)])


def likeliest(choices: Sequence[tuple[float, bool]]) -> ValueBetting:
    """Of those on a grid. Hands that are not worth a bet make one all the same, at some rate."""
    equities, bets = np.array(choices).T

    def score(betting: ValueBetting) -> float:
        anyway = np.linspace(0.02, 0.5, 9)[:, None]
        chances = anyway + (1 - anyway) * betting.chances(equities)
        return float(np.log(np.where(bets, chances, 1 - chances)).sum(axis=1).max())

    grid = product(_steps(0.5, 0.9, 0.02), _steps(0.01, 0.08, 0.01), _steps(0.6, 0.98, 0.02))
    return max((ValueBetting(*numbers) for numbers in grid), key=score)


def _steps(low: float, high: float, step: float) -> Iterator[float]:
    return (round(low + step * n, DIGITS) for n in range(round((high - low) / step) + 1))


def trap_rate(whose: str, hands: Iterable[Sequence[HandEvent]]) -> float:
    shown = [is_trap for events in hands for _, is_trap in shown_traps(events)]
    print(f"{whose} showed {sum(shown)} traps in {len(shown)} chances.")
    return round(sum(shown) / len(shown), DIGITS)


if __name__ == "__main__":
    main()
