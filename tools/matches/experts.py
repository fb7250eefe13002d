"""Level 5 plays as experts do, by the statistics that a tracker shows."""

from collections.abc import Iterator
from typing import NamedTuple

from game.room.simulation import Outcome
from game.strategy.bands import Band
from tools.matches.matches import SEED, heading, judged, play, row

HANDS = 4_500
SEATS = 6
CROWDED_FLOPS = "crowded_flops"


class Yardstick(NamedTuple):
    """In percent. The experts' figure is of 941 published hands, of professionals and Pluribus."""

    title: str
    key: str
    experts: int
    band: Band | None = None


YARDSTICKS = (
    Yardstick("3-bet", "three_bet", 8, Band(5, 13)),
    Yardstick("fold to a 3-bet", "fold_to_three_bet", 45, Band(33, 62)),
    Yardstick("flops with three or more", CROWDED_FLOPS, 14, Band(5, 30)),
    Yardstick("flop c-bet", "cbet", 57, Band(42, 72)),
    Yardstick("flop donk bet", "donk_bet", 0, Band(0, 10)),
    Yardstick("turn check-raise", "turn_check_raise", 11, Band(4, 20)),
    Yardstick("fold to a turn bet", "fold_to_turn_bet", 45, Band(33, 60)),
    Yardstick("river bets with no pair", "river_bluff", 28, Band(18, 40)),
    Yardstick("flop bets of 40% of the pot or less", "small_flop_bet", 44),
    Yardstick("river bets over the pot", "river_overbet", 20),
)


def experts(jobs: int) -> Iterator[str]:
    yield "## Level 5 beside experts\n"
    yield f"{HANDS:,} hands of no-limit Hold’em among six level 5 players, in percent. The experts'"
    yield "figures are from 941 published hands of professionals and Pluribus, counted by the"
    yield "same code.\n"
    players = ["level5"] * SEATS
    flags = f"--hands {HANDS} --players {','.join(players)} --duplicate --seed {SEED}"
    yield f"    brassbutton simulate nolimit {flags} --json\n"
    yield heading("statistic", "experts", "band", "level 5")
    yield from yardstick_rows(play("nolimit", players, HANDS, jobs))


def yardstick_rows(outcome: Outcome) -> Iterator[str]:
    """For a match among copies of one player."""
    (tally,) = outcome.tallies.values()
    rates = tally.rates | {CROWDED_FLOPS: outcome.crowded_flops / outcome.flops}
    for title, key, expert, band in YARDSTICKS:
        figure = round(100 * (rates[key] or 0))
        holds = band is None or band.low <= figure <= band.high
        yield row(
            title, expert, f"{band.low}–{band.high}" if band else "", judged(str(figure), holds)
        )
