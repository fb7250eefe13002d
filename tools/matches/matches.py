"""What the sections of the proof share."""

import hashlib
import os
import pickle
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from typing import TypeVar

from game.room.dealer import Dealer
from game.room.simulation import DUPLICATE_BIG_BLINDS, Match, Outcome, simulate
from game.room.state import Room, SeatedPlayer
from game.room.table import Table
from game.room.table_files import load_table
from game.room.tally import PlayerStats
from tools.bench import ROOT

T = TypeVar("T")

PAGE = ROOT / "docs" / "results.md"
SEED = 57721  # never tune the players on these deals
ALTERNATING = 2  # the seatings of two players who alternate, however many seats they fill
MISSED = "(**missed**)"


def play(
    table: str, players: Sequence[str], hands: int, jobs: int, *, duplicate: bool = True
) -> Outcome:
    match = Match(
        table=load_table(table),
        hands=hands,
        seed=SEED,
        players=tuple(players),
        duplicate=duplicate,
        adjusted=duplicate,
    )
    return simulate(match, jobs)


def endless_deals(table: Table, seed: int) -> Iterator[Dealer]:
    """A cash game in which every hand begins with full stacks. Finish each, to get the next."""
    chairs: list[SeatedPlayer | None] = [
        SeatedPlayer(name=f"Seat {seat}", portrait="") for seat in range(table.seats)
    ]
    room = Room(table=table.as_cash_game(), seed=seed, chairs=chairs)
    while True:
        for player in room.seated.values():
            player.stack = DUPLICATE_BIG_BLINDS * room.table.big_blind
        dealer = Dealer(room)
        yield dealer
        dealer.settle()


def kept(name: str, work: Callable[[], T]) -> T:
    """A piece of a proof, kept until the program changes, so that a stopped run can go on."""
    # A file for each piece, so that several proofs can run at once.
    file = _kept_pieces() / hashlib.sha256(name.encode()).hexdigest()
    if not file.exists():
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(work()))
        draft.replace(file)
    piece: T = pickle.loads(file.read_bytes())
    return piece


@cache
def _kept_pieces() -> Path:
    files = sorted([*(ROOT / "game").rglob("*.py"), *(ROOT / "config").rglob("*.*")])
    program = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    folder = Path(tempfile.gettempdir()) / f"brassbutton-proofs-{program}"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def counts(decks: int, seatings: int) -> tuple[str, str]:
    """The cells for the decks and for the hands. Each deck is played once in each seating."""
    return f"{decks:,}", f"{decks * seatings:,}"


def in_turn(names: Sequence[str], seats: int) -> list[str]:
    return list(islice(cycle(names), seats))


def result(tally: PlayerStats) -> str:
    digits = int(abs(tally.bb100) < 100)
    return f"{tally.bb100:+.{digits}f} ± {tally.margin:.{digits}f}"


def command(table: str, players: list[str], hands: int) -> str:
    flags = f"--hands {hands} --players {','.join(players)} --duplicate --adjusted --seed {SEED}"
    return f"    brassbutton simulate {table} {flags}\n"


def judged(figure: str, holds: bool) -> str:
    return figure if holds else f"{figure} {MISSED}"


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def heading(*cells: str) -> str:
    return f"{row(*cells)}\n{row(*['---'] * len(cells))}"
