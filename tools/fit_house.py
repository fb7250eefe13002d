"""Fit config/house.toml, so that level 3 plays inside the bands of people at every kind of table.

Each number mostly moves one statistic. A round plays a short match, and nudges each number by how
far its statistic lies from the aim for it. It goes on from the numbers in the file.
"""

import argparse
import math
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from game.room.simulation import Match, simulate
from game.room.table_files import load_table
from game.strategy.bands import Band, Bands, bands_by_style
from game.strategy.tuning import Tuning, shipped_tunings, table_kind, write_tuning
from tools.matches.matches import in_turn
from tools.matches.styles import SEATINGS, Seating

FIRST_SEED = 1  # and one more for each round; the proofs use another
# The part of each band that is aimed at. People who lose money call more than they raise.
MIDDLE = Bands(vpip=Band(0.5, 0.7), pfr=Band(0.25, 0.5), af=Band(0.13, 0.6), wtsd=Band(0.35, 0.65))
AT_STUD = MIDDLE._replace(vpip=Band(0.25, 0.7), af=Band(0.04, 0.6))  # more, and too few show down
AIMS = {
    # A full limit table is a $3/$6 room, where many play and most of them limp.
    "limit_full": MIDDLE._replace(vpip=Band(0.55, 0.7), pfr=Band(0.1, 0.25)),
    **dict.fromkeys(("stud", "razz"), AT_STUD),
}
# For a miss of 1.
STEP = Tuning(
    entering=1.3, opening=1.1, style=7, calling=5, last_calling=6, betting=0.5, later_style=8
)


def kind_of(seating: Seating) -> str:
    table = load_table(seating.table)
    return table_kind(table.variant, table.betting, seating.seats)


def misses(seating: Seating, hands: int, seed: int) -> Iterator[tuple[str, list[float]]]:
    """For each style, the logs of the factors that would bring its statistics to their aims."""
    table, players = load_table(seating.table), in_turn(seating.styles, seating.seats)
    outcome = simulate(Match(table=table, hands=hands, seed=seed, players=tuple(players)))
    for style, stats in outcome.tallies.items():
        bands = bands_by_style(table.variant, table.betting, seating.seats)[style].bands
        figures = stats.vpip, stats.pfr, stats.af, stats.wtsd
        print(f"  {style:7}", *(f"{figure:.3f}" for figure in figures))
        yield style, list(map(_miss, figures, bands, AIMS.get(kind_of(seating), MIDDLE)))


def _miss(figure: float, band: Band, aim: Band) -> float:
    least, most = (band.low + share * (band.high - band.low) for share in aim)
    return math.log(min(most, max(least, figure)) / figure)


def nudged(tuning: Tuning, seatings: Sequence[Seating], hands: int, seed: int) -> Tuning:
    by_style = dict(each for seating in seatings for each in misses(seating, hands, seed))
    vpip, pfr, af, wtsd = map(fmean, zip(*by_style.values(), strict=True))
    table = load_table(seatings[0].table)
    bands = bands_by_style(table.variant, table.betting, seatings[0].seats)
    has_styles = len(set(bands.values())) > 1
    loose, tight = (by_style["loose"], by_style["tight"]) if has_styles else ([0.0] * 4,) * 2
    return Tuning(
        entering=tuning.entering + STEP.entering * vpip,
        opening=tuning.opening + STEP.opening * pfr,
        style=tuning.style + STEP.style * (loose[0] - tight[0]),
        calling=tuning.calling + STEP.calling * (wtsd - af),
        last_calling=tuning.last_calling + STEP.last_calling * wtsd,
        betting=tuning.betting + STEP.betting * (af - wtsd),
        later_style=tuning.later_style + STEP.later_style * (loose[3] - tight[3]),
    )


def main() -> None:
    kinds = defaultdict(list)
    for seating in SEATINGS:
        kinds[kind_of(seating)].append(seating)
    parser = argparse.ArgumentParser(prog="python -m tools.fit_house", description=__doc__)
    parser.add_argument("kinds", nargs="*", help=f"any of {', '.join(kinds)}; all by default")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--hands", type=int, default=1000, help="in each match")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(kinds):
        parser.error(f"there is no kind of table called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BRASSBUTTON_HOME"] = home  # so that only the shipped tables are found
        for kind in options.kinds or kinds:
            for seed in range(FIRST_SEED, FIRST_SEED + options.rounds):
                tuning = shipped_tunings().get(kind, Tuning())
                print(kind, tuning, flush=True)
                write_tuning(kind, nudged(tuning, kinds[kind], options.hands, seed))


if __name__ == "__main__":
    main()
