"""Deep-stacked tournaments do not open with a round of all-ins."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, stdev

from msgspec import structs

from game.players.house import HousePlayer
from game.room.dealer import Dealer
from game.room.modes import mode_of, open_room
from game.room.table import BuyIn
from game.room.table_files import load_table
from tools.matches.matches import SEED, heading, judged, row

TOURNAMENTS = 200
SEATS, BIG_BLINDS, HANDS = 9, 100, 10


def knockouts(_jobs: int) -> Iterator[str]:
    yield "## Early knockouts\n"
    yield f"The `tournament` table with {SEATS} house players of random temperaments, and"
    yield f"{BIG_BLINDS} big blinds each.\n"
    yield heading("tournaments", f"players out after {HANDS} hands", "target")
    counts = [players_out(SEED + number) for number in range(TOURNAMENTS)]
    mean, margin = fmean(counts), 1.96 * stdev(counts) / sqrt(TOURNAMENTS)
    yield row(TOURNAMENTS, judged(f"{mean:.2f} ± {margin:.2f}", mean < 1), "under 1")


def players_out(seed: int) -> int:
    table = load_table("tournament")
    stacks = BuyIn(default=BIG_BLINDS * table.big_blind)
    room = open_room(structs.replace(table, seats=SEATS, buy_in=stacks), seed, your_name="You")
    mode_of(table).seat_newcomer(room, room.humans[0])
    while room.hands_played < HANDS and not room.is_over:
        dealer = Dealer(room)
        while options := dealer.hand.options:
            player = HousePlayer(room[options.seat].temperament)
            dealer.act(player.decide(dealer.decision_point(options.seat)))
        dealer.settle()
        list(mode_of(room.table).after_hand(room, dealer.hand))
    return SEATS - len(room.seated)
