"""Measure our strategy's own VPIP, 3-bet, c-bet and so on, for the statistics to show beside yours.

    python -m tools.measure_strategy [--scale 1] [--jobs 2]

The Pro fills every seat, 100 big blinds deep, with no rake and no reads. The first round is cheap
and later ones need solves, so many hands are stopped at the flop, and fewer are played out.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from game.jobs import Progress, processes, share_out
from game.players.pro import Pro
from game.room.dealer import Dealer
from game.room.state import Room, SeatedPlayer
from game.room.table_files import load_table
from game.room.tally import PlayerStats
from game.room.tracker_stats import chances_in
from game.rules.totals import seat_totals
from game.storage.results import GameKind
from game.study.history.entries import position_code
from game.study.history.rates import FIRST_ROUND_RATES, STRATEGY_RATES, rate_table

SEED = 16180
DEPTH = 100


class Sample(NamedTuple):
    table: str
    seats: int
    hands: int
    played_out: int


SAMPLES = (
    Sample("nolimit", 6, 1500, 250),
    Sample("nolimit", 9, 600, 50),
    Sample("nolimit", 2, 400, 40),
    Sample("california", 6, 40, 20),
    Sample("california", 9, 50, 25),
    *(Sample(table, 6, 150, 150) for table in ("omaha", "shortdeck")),
    *(Sample(table, 9, 60, 60) for table in ("omaha", "omaha8", "shortdeck")),
    *(Sample(table, 7, 40, 40) for table in ("stud", "stud8", "razz")),
)


def measured(sample: Sample) -> str:
    """Its part of the file."""
    started, finished = (
        defaultdict[str, PlayerStats](PlayerStats),
        defaultdict[str, PlayerStats](PlayerStats),
    )
    for number in range(sample.hands):
        is_played_out = number < sample.played_out
        hand = _played(sample, number, to_the_end=is_played_out).hand
        totals = seat_totals(hand.events)
        for seat, chances in chances_in(hand, totals).items():
            for tallies in (started, finished) if is_played_out else (started,):
                tally = tallies[position_code(hand.setup, seat)]
                tally.count(totals[seat])
                tally.count_chances(chances)
    table = load_table(sample.table)
    kind = GameKind.of(table.variant.key, table.betting, sample.seats)
    return "\n".join(_lines(kind, started, finished))


def _played(sample: Sample, number: int, *, to_the_end: bool) -> Dealer:
    """In a new room, where nobody has a read."""
    table = structs.replace(load_table(sample.table).as_cash_game(), seats=sample.seats)
    stack = DEPTH * table.big_blind
    chairs: list[SeatedPlayer | None] = [
        SeatedPlayer(name=str(seat), portrait="", stack=stack) for seat in range(sample.seats)
    ]
    dealer = Dealer(Room(table=table, seed=SEED, chairs=chairs, raked=False, hands_played=number))
    while options := dealer.hand.options:
        decision = dealer.decision_point(options.seat)
        if decision.view.street and not to_the_end:
            break
        dealer.act(Pro().decide(decision))
    return dealer


def _lines(
    kind: GameKind, started: dict[str, PlayerStats], finished: dict[str, PlayerStats]
) -> Iterator[str]:
    early, late = rate_table(started), rate_table(finished)
    for position in sorted(late):
        yield f'["{kind.key}".{position}]'
        for key, rate in late[position].items():
            taken, chances = early[position][key] if key in FIRST_ROUND_RATES else rate
            if chances:
                yield f"{key} = [{taken}, {chances}]"
        yield ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of hands")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    samples = [
        Sample(table, seats, round(hands * options.scale), round(played_out * options.scale))
        for table, seats, hands, played_out in SAMPLES
    ]
    parts = share_out(measured, samples, options.jobs, Progress(), processes)
    heading = (
        f"# Written by `python -m tools.measure_strategy --scale {options.scale:g}`.\n"
        "# By kind of game and position: the chances that the Pro took, and those it had.\n"
    )
    STRATEGY_RATES.write_text("\n".join([heading, *parts]), encoding="utf-8")


if __name__ == "__main__":
    main()
