"""Each level beats those below it, and every level beats a player with one idea."""

from collections.abc import Iterator

from game.players.temperament import LEVELS
from tools.proof.matches import command, heading, in_turn, judged, play, result, row

LADDER_DECKS = {2: 8_000, 3: 8_000, 4: 18_000, 5: 18_000}  # by the higher level
OTHER_GAMES = {  # seats, made even so that two levels can alternate, and decks
    "california": (10, 1_500),
    "shortdeck": (6, 4_000),
    "omaha": (6, 3_000),
    "omaha8": (8, 1_000),
    "stud": (8, 1_000),
    "stud8": (8, 1_000),
    "razz": (8, 1_000),
}
EVERY_LEVELS_PROBES = ("caller", "raiser", "shover")
TOP_LEVELS_PROBES = ("potter", "folder", "stabber", "rock", "hustler")
PROBE_DECKS = {2: 750, 6: 150}  # by seats


def ladder(jobs: int) -> Iterator[str]:
    yield "## The levels at no-limit Hold’em\n"
    yield "Three seats of each level, alternating. A figure is the higher level's big blinds per"
    yield "hundred hands, with its 95% margin; the lower level loses as much. For the first row:\n"
    yield command("nolimit", in_turn(["level2", "level1"], 6), 6 * LADDER_DECKS[2])
    yield heading("match", "hands", "bb/100")
    for level, decks in LADDER_DECKS.items():
        won = _duel("nolimit", 6, decks, level, level - 1, jobs)
        yield row(f"level {level} over level {level - 1}", f"{6 * decks:,}", won)


def games(jobs: int) -> Iterator[str]:
    yield "## The levels in the other games\n"
    yield "The higher level's big blinds (at stud, small bets) per hundred hands. The `tournament`"
    yield "table deals the same game as `nolimit`. For example:\n"
    yield command("omaha", in_turn(["level5", "level3"], 6), 6 * OTHER_GAMES["omaha"][1])
    yield heading("table", "seats", "hands", "level 3 over 1", "level 5 over 3")
    for table, (seats, decks) in OTHER_GAMES.items():
        results = [_duel(table, seats, decks, level, level - 2, jobs) for level in (3, 5)]
        yield row(f"`{table}`", seats, f"{seats * decks:,}", *results)


def probes(jobs: int) -> Iterator[str]:
    yield "## Players with one idea\n"
    yield "The probe's big blinds per hundred hands at no-limit Hold’em, alone against one level."
    yield "For example:\n"
    yield command("nolimit", ["shover", "level1"], 2 * PROBE_DECKS[2])
    yield heading("probe", "seats", "hands", *(f"level {level}" for level in LEVELS))
    for probe in EVERY_LEVELS_PROBES + TOP_LEVELS_PROBES:
        levels = LEVELS if probe in EVERY_LEVELS_PROBES else LEVELS[-1:]
        for seats, decks in PROBE_DECKS.items():
            results = (
                _probe(probe, level, seats, decks, jobs) if level in levels else ""
                for level in LEVELS
            )
            yield row(f"`{probe}`", seats, f"{seats * decks:,}", *results)


def _duel(table: str, seats: int, decks: int, higher: int, lower: int, jobs: int) -> str:
    players = in_turn([f"level{higher}", f"level{lower}"], seats)
    tally = play(table, players, seats * decks, jobs).tallies[players[0]]
    return judged(result(tally), tally.bb100 > tally.margin)


def _probe(probe: str, level: int, seats: int, decks: int, jobs: int) -> str:
    players = [probe, *[f"level{level}"] * (seats - 1)]
    tally = play("nolimit", players, seats * decks, jobs).tallies[probe]
    return judged(result(tally), tally.bb100 < -tally.margin)
