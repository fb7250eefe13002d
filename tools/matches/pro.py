"""The Pro beats rule bots and the best house player, and plays as experts do.

The whole proof takes hours. So the matches take turns, a block at a time, and every block is kept:
Ctrl-C reports the hands played so far, and the next run goes on from there.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.room.simulation import DEALS_PER_BLOCK, Match, Outcome, simulate
from game.room.table_files import load_table
from tools.matches.experts import yardstick_rows
from tools.matches.exploits import OUTSIDE_BOTS, OWN_BOTS, as_a_loss, bot_rows, hands_of
from tools.matches.matches import heading, kept, row

SEED = 80143  # never tune the Pro on these deals
BLOCK = 2 * DEALS_PER_BLOCK  # hands: heads-up, reads then last as long as they do in `simulate`
MOST_MATCHES = 100  # so that no two blocks share a seed, and no count moves another match's


class Fixture(NamedTuple):
    table: str
    players: tuple[str, ...]
    hands: int
    skip: int = 0  # seeds, for a match whose usual deals have been used for tuning


def _against(bots: Path, hands: int) -> list[Fixture]:
    return [Fixture("nolimit", (str(bot), "pro"), hands) for bot in sorted(bots.glob("*.ohf"))]


AMONG_PROS = Fixture("nolimit", ("pro",) * 6, 2_000)
DUELS = (
    Fixture("nolimit", ("shover", "pro"), 500),
    Fixture("nolimit", ("rock", "pro"), 1_000),
    Fixture("nolimit", ("level5", "pro"), 12_000),
    Fixture("california", ("level5", "pro"), 30_000, skip=70),
)
BOT_SETS = _against(OUTSIDE_BOTS, 1_500), _against(OWN_BOTS / "pro", 1_000)


def proof(_jobs: int) -> Iterator[str]:
    outcomes = in_turns([*BOT_SETS[0], AMONG_PROS, *DUELS, *BOT_SETS[1]])
    yield "## The Pro in matches\n"
    yield f"Matches go as by `simulate --duplicate --adjusted`, in blocks of {BLOCK} hands."
    yield f"A block begins with no reads, and has its own seed, from {SEED} on. Results are the"
    yield "opponent's big blinds per hundred hands, heads-up. These must lose beyond the margin:\n"
    yield heading("opponent", "table", "hands", "bb/100")
    for duel in DUELS:
        tally = outcomes[duel].tallies[duel.players[0]]
        yield row(
            f"`{duel.players[0]}`",
            f"`{duel.table}`",
            hands_of(tally.hands, duel.hands),
            as_a_loss(tally),
        )
    yield "\nNo rule bot may win beyond its margin at `nolimit`, and each set must lose beyond it"
    yield "when pooled. The first set is not part of the project. The second, in"
    yield "`tools/matches/bots/pro/`, aims at the Pro's solves and reads.\n"
    yield heading("bot", "hands", "bb/100")
    for fixtures in filter(None, BOT_SETS):
        tallies = {Path(f.players[0]): outcomes[f].tallies[f.players[0]] for f in fixtures}
        yield from bot_rows(tallies, fixtures[0].hands)
    among = outcomes[AMONG_PROS]
    hands = hands_of(among.hands, AMONG_PROS.hands)
    yield f"\nSix Pros at `nolimit`, in percent, over {hands} hands:\n"
    yield heading("statistic", "experts", "band", "Pro")
    yield from yardstick_rows(among) if among.flops else ()


def in_turns(fixtures: Sequence[Fixture]) -> Mapping[Fixture, Outcome]:
    """Whichever match has played the least of its share plays next."""
    blocks = [
        (
            first / fixture.hands,
            place,
            SEED + place + fixture.skip + MOST_MATCHES * first // BLOCK,
        )
        for place, fixture in enumerate(fixtures)
        for first in range(0, fixture.hands, BLOCK)
    ]
    outcomes: dict[Fixture, Outcome] = defaultdict(Outcome)
    with suppress(KeyboardInterrupt):
        for _, place, seed in sorted(blocks):
            fixture = fixtures[place]
            outcomes[fixture].absorb(kept(f"{fixture} {seed}", partial(_block, fixture, seed)))
    return outcomes


def _block(fixture: Fixture, seed: int) -> Outcome:
    table, players = load_table(fixture.table), fixture.players
    match = Match(
        table=table, hands=BLOCK, seed=seed, players=players, duplicate=True, adjusted=True
    )
    outcome = simulate(match)
    outcome.bots.clear()  # a compiled bot cannot be kept
    return outcome
