"""Photograph the real window for the README: `python -m tools.make_screenshots`."""

import os
import tempfile
import time
from contextlib import closing
from itertools import count

from game.cards.card import JACK, rank_of
from game.room.tables import DEFAULT_TABLE, load_table
from game.rules.moves import CheckOrCall
from game.rules.view import SeatView
from game.sitting.sitting import Sitting
from game.storage.database import Database
from tools.driver import INSTANT, ROOT, opened
from tools.patron import Patron

PICTURE = ROOT / "docs" / "images" / "holdem.png"
BUY_IN = 120


def is_worth_a_picture(view: SeatView) -> bool:
    """Your two high cards have made a pair, and you face a bet in a crowded pot."""
    mine, board = ({rank_of(card) for card in cards} for cards in (view.down_cards, view.board))
    bettors = sum(player.bet > 0 for player in view.opponents)
    return min(mine) >= JACK and bool(mine & board) and len(view.opponents) >= 4 and bettors >= 2


def your_turn_on_the_flop(database: Database, seed: int) -> SeatView | None:
    """What you would see in a game's first hand, after calling that far."""
    table = load_table(DEFAULT_TABLE)
    with closing(Sitting.start(database, table, buy_in=BUY_IN, seed=seed)) as sitting:
        sitting.deal()
        while (hand := sitting.hand) and (options := hand.options):
            if not sitting.human_to_act:
                sitting.act(sitting.thinking()())
            elif (view := hand.view(options.seat)).board:
                return view
            else:
                sitting.act(CheckOrCall(options.seat))
    return None


def find_seed() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["BRASSBUTTON_HOME"] = home
        with closing(Database()) as database:
            views = ((seed, your_turn_on_the_flop(database, seed)) for seed in count(1))
            return next(seed for seed, view in views if view and is_worth_a_picture(view))


def main() -> None:
    with opened("play", "--seed", str(find_seed()), settings=INSTANT, large=True) as game:
        you = Patron(game)
        game.click(f"{BUY_IN} chips")
        you.sit_down()
        while not you.wait_for_table()["board"]:
            you.call()
        time.sleep(2)  # for figures that are worked out in the background
        PICTURE.parent.mkdir(exist_ok=True)
        game.screenshot(PICTURE)


if __name__ == "__main__":
    main()
