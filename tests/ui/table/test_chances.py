import time
from dataclasses import replace

import pytest

from game.cards.card import parse_cards
from game.rules.variants import HOLDEM, VARIANTS
from game.ui.drawing.box import Box
from game.ui.table.chances import WinChance
from game.ui.table.layout import between_bars
from game.ui.table.seating import seat_layout
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.state import SeatState, TableState
from game.ui.widgets.labels import Text


def table(*hands, board="", variant=HOLDEM, folded=()):
    """You hold the first hand, and it is your turn."""
    seats = {}
    for seat, hand in enumerate(hands):
        cards = parse_cards(hand, allow_unknown=True)
        seats[seat] = SeatState(
            name="",
            portrait="",
            stack=100,
            dealt_in=True,
            cards=cards,
            face_up=tuple(index > 1 for index in range(len(cards))),
            folded_on=0 if seat in folded else None,
        )
    state = TableState(
        variant=variant, chairs=len(hands), seats=seats, board=parse_cards(board), to_act=0
    )
    return Scenery(
        state=state,
        layout=seat_layout(variant, len(hands), 0, between_bars(Box(0, 0, 1280, 720))),
        viewer=0,
    )


def worked_out(scenery):
    """The gauge's words, once it has a figure."""
    chance, words = WinChance(), []
    while not words or words[-1] == "Working it out…":
        time.sleep(0.005)
        chance.update(scenery, 100_000)
        words = [node.text for node in chance.view().walk() if isinstance(node, Text)]
    return words


@pytest.mark.parametrize(
    ("hands", "board", "figure", "assumption"),
    [
        (("As Ah", "?? ??"), "", "85%", "against 1 random hand"),
        (("As Ks", "?? ??", "?? ??"), "Qs Js Ts", "100%", "against 2 random hands"),
        (("As Ah", "Kd Kc"), "2c 7d Kh Js", "5%", "against the hand you see"),
    ],
)
def test_it_gives_your_chance_and_says_what_it_assumes(hands, board, figure, assumption):
    assert worked_out(table(*hands, board=board)) == [figure, assumption]


def test_at_stud_it_counts_the_up_cards_even_of_those_who_folded():
    scenery = table("As Ah Kd", "?? ?? Qc", "?? ?? Ad", variant=VARIANTS["stud"], folded=[2])

    seen = scenery.state.seen_cards([0, 1])

    assert (seen.hands[1], seen.dead) == (parse_cards("Qc"), parse_cards("Ad"))
    assert seen.assumption == "against 1 hand, unseen cards random"


def test_eight_stud_hands_cannot_all_be_dealt_out_and_it_says_so():
    others = (f"?? ?? {rank}c" for rank in "2345678")
    scenery = table("As Ah Kd", *others, variant=VARIANTS["stud"])

    assert worked_out(scenery)[-1] == "Too many hands to deal out"


def test_it_goes_the_moment_your_cards_are_hidden_and_is_never_shown_to_the_next_person():
    yours = table("As Ah", "?? ??")
    chance = WinChance()
    chance.update(yours, 100)
    theirs = replace(table("?? ??", "7c 2d"), viewer=1)

    assert chance.shows(yours)
    assert not chance.shows(replace(yours, viewer=None))
    assert not chance.shows(theirs)
