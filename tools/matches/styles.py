"""The house players' statistics, beside rules of thumb for people."""

from collections.abc import Iterator
from typing import NamedTuple

from game.room.table_files import load_table
from game.strategy.bands import Band, bands_by_style
from tools.matches.matches import SEED, heading, in_turn, judged, play, row

HANDS = 2_000


class Seating(NamedTuple):
    table: str
    seats: int
    styles: tuple[str, ...] = ("loose", "medium", "tight")  # seated in turn


CARD_ROOM = Seating("california", 11)
SEATINGS = (
    CARD_ROOM,
    Seating("california", 6),
    *(Seating("nolimit", 6, (style,)) for style in CARD_ROOM.styles),
    Seating("nolimit", 9),
    Seating("nolimit", 2, ("medium",)),
    Seating("shortdeck", 6),
    Seating("omaha", 6),
    Seating("omaha8", 9),
    *(Seating(table, 8) for table in ("stud", "stud8", "razz")),
)


def styles(jobs: int) -> Iterator[str]:
    yield "## How the styles play\n"
    yield f"{HANDS:,} hands at each table, with the styles seated in turn, all at level 3. In"
    yield "brackets is the range usual among people, which is a rule of thumb. For example:\n"
    players = ",".join(in_turn(CARD_ROOM.styles, 8))
    yield f"    brassbutton simulate stud --hands {HANDS} --players {players} --seed {SEED}\n"
    yield heading("table", "seats", "style", "VPIP", "PFR", "AF", "WTSD", "players a flop")
    for seating in SEATINGS:
        yield from rows(seating, HANDS, jobs)


def beginners(jobs: int) -> Iterator[str]:
    yield "## How the beginners play\n"
    yield f"{HANDS:,} hands among players of one level, beside the band of loose people.\n"
    yield heading("table", "seats", "level", "VPIP", "PFR", "AF", "WTSD", "players a flop")
    for level in "level1", "level2":
        yield from rows(Seating("nolimit", 6, (level,)), HANDS, jobs, band_of="loose")


def rows(seating: Seating, hands: int, jobs: int, band_of: str = "") -> Iterator[str]:
    name, seats, styles = seating
    outcome = play(name, in_turn(styles, seats), hands, jobs, duplicate=False)
    a_flop = sum(stats.saw_flop for stats in outcome.tallies.values()) / outcome.flops
    table = load_table(name)
    for style, stats in outcome.tallies.items():
        bands, players_a_flop = bands_by_style(table.variant, table.betting, seats)[
            band_of or style
        ]
        yield row(
            f"`{name}`",
            seats,
            style,
            _percent_within(stats.vpip, bands.vpip),
            _percent_within(stats.pfr, bands.pfr),
            _within(round(stats.af, 1), bands.af),
            _percent_within(stats.wtsd, bands.wtsd),
            _within(round(a_flop, 1), players_a_flop),
        )


def _percent_within(share: float, band: Band) -> str:
    return _within(round(100 * share), Band(round(100 * band.low), round(100 * band.high)))


def _within(figure: float, band: Band) -> str:
    return judged(f"{figure} ({band.low}–{band.high})", band.low <= figure <= band.high)
