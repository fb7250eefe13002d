"""Each level beats those below it, and every level beats a player with one idea."""

from collections.abc import Iterator

from game.players.temperament import LEVELS
from tools.matches.matches import (
    ALTERNATING,
    command,
    counts,
    heading,
    in_turn,
    judged,
    play,
    result,
    row,
)

LADDER_DECKS = {2: 3_000, 3: 10_000, 4: 10_000, 5: 10_000}  # by the higher level
OTHER_GAMES = {  # seats, made even so that two levels can alternate, and decks by the higher level
    "california": (10, {3: 500, 5: 6_000}),
    "shortdeck": (6, {3: 1_000, 5: 5_000}),
    "omaha": (6, {3: 1_000, 5: 4_000}),
    "omaha8": (8, {3: 1_000, 5: 4_000}),
    "stud": (8, {3: 500, 5: 4_000}),
    "stud8": (8, {3: 500, 5: 3_000}),
    "razz": (8, {3: 500, 5: 3_000}),
}
EVERY_LEVELS_PROBES = ("caller", "raiser", "shover")  # the others meet only the top level
PROBE_DECKS = {  # heads-up and at six seats; a probe that loses slowly needs more
    "caller": (500, 50),
    "raiser": (125, 25),
    "shover": (750, 150),
    "potter": (375, 100),
    "folder": (125, 25),
    "stabber": (375, 100),
    "rock": (2_000, 500),
    "hustler": (375, 100),
}


def ladder(jobs: int) -> Iterator[str]:
    yield "## The levels at no-limit Hold’em\n"
    yield "Three seats of each level, alternating, so each deck is played twice. A figure is the"
    yield "higher level's big blinds per hundred hands, with its 95% margin, for which a deck is"
    yield "one sample; the lower level loses as much. For the first row:\n"
    yield command("nolimit", in_turn(["level2", "level1"], 6), ALTERNATING * LADDER_DECKS[2])
    yield heading("match", "decks", "hands", "bb/100")
    for level, decks in LADDER_DECKS.items():
        won = _duel("nolimit", 6, decks, level, level - 1, jobs)
        yield row(f"level {level} over level {level - 1}", *counts(decks, ALTERNATING), won)


def games(jobs: int) -> Iterator[str]:
    yield "## The levels in the other games\n"
    yield "The higher level's big blinds (at stud, small bets) per hundred hands. The `tournament`"
    yield "table deals the same game as `nolimit`. For example:\n"
    yield command(
        "omaha", in_turn(["level5", "level3"], 6), ALTERNATING * OTHER_GAMES["omaha"][1][5]
    )
    yield heading(
        "table", "seats", "decks", "hands", "level 3 over 1", "decks", "hands", "level 5 over 3"
    )
    for table, (seats, by_level) in OTHER_GAMES.items():
        cells: list[str] = []
        for level, decks in by_level.items():
            cells += *counts(decks, ALTERNATING), _duel(table, seats, decks, level, level - 2, jobs)
        yield row(f"`{table}`", seats, *cells)


def probes(jobs: int) -> Iterator[str]:
    yield "## Players with one idea\n"
    yield "The probe's big blinds per hundred hands at no-limit Hold’em, alone against one level."
    yield "For example:\n"
    yield command("nolimit", ["shover", "level1"], 2 * PROBE_DECKS["shover"][0])
    yield heading("probe", "seats", "decks", "hands", *(f"level {level}" for level in LEVELS))
    for probe, by_seats in PROBE_DECKS.items():
        levels = LEVELS if probe in EVERY_LEVELS_PROBES else LEVELS[-1:]
        for seats, decks in zip((2, 6), by_seats, strict=True):
            results = (
                _probe(probe, level, seats, decks, jobs) if level in levels else ""
                for level in LEVELS
            )
            yield row(f"`{probe}`", seats, *counts(decks, seats), *results)


def _duel(table: str, seats: int, decks: int, higher: int, lower: int, jobs: int) -> str:
    players = in_turn([f"level{higher}", f"level{lower}"], seats)
    tally = play(table, players, ALTERNATING * decks, jobs).tallies[players[0]]
    return judged(result(tally), tally.bb100 > tally.margin)


def _probe(probe: str, level: int, seats: int, decks: int, jobs: int) -> str:
    players = [probe, *[f"level{level}"] * (seats - 1)]
    tally = play("nolimit", players, seats * decks, jobs).tallies[probe]
    return judged(result(tally), tally.bb100 < -tally.margin)
