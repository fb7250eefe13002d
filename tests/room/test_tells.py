from collections import Counter

import pytest
from msgspec import structs

from game.cards.card import parse_cards
from game.rng import Rng
from game.room.cast import regular_named
from game.room.table import SeatConfig
from game.room.tells import OwnHand, tell_shown, tells_in
from game.rules.variants import VARIANTS
from tests.room.rooms import room_at, show_down

TEX, PRO = 1, 2
SEATS = SeatConfig(1, "Mae", human=True), SeatConfig(2, "Tex"), SeatConfig(3, "The Pro")


@pytest.mark.parametrize(
    ("game", "strong", "weak", "board"),
    [
        ("holdem", "Kd 9c", "Qd 5c", "Ks 7h 2c"),
        ("omaha", "Kd Kc 4s 3s", "Qd Jc 5s 4d", "Ks 7h 2c"),
        ("stud", "Kd Kc 4s 9h", "Td 2c 4s 8h", ""),
        ("razz", "Ad 2c 4s 6h", "Kd Kc 4s 9h", ""),
    ],
)
def test_strength_is_by_each_games_own_ranking(game, strong, weak, board):
    assert OwnHand(VARIANTS[game], parse_cards(strong), parse_cards(board)).is_strong
    assert not OwnHand(VARIANTS[game], parse_cards(weak), parse_cards(board)).is_strong


@pytest.mark.parametrize("reliability", [0.8, 0.65])
def test_each_tell_is_as_reliable_as_is_set_though_strong_hands_are_the_fewer(reliability):
    tells, seen = regular_named("Tex").tells, Counter()
    for hand in range(5000):
        is_strong = hand % 5 < 2
        if tell := tell_shown(tells, is_strong, 0.4, reliability, Rng(hand)):
            seen[tell, (tell.means == "strength") == is_strong] += 1

    for tell in tells:
        share = seen[tell, True] / (seen[tell, True] + seen[tell, False])
        assert share == pytest.approx(reliability, abs=0.035)


def tells_over_many_games(cards, **more):
    room = room_at("nolimit", ladder="off", seats=3, players=SEATS, house={"tells": 1})
    events = show_down(room, cards, **more)
    return [tells_in(structs.replace(room, seed=seed), events) for seed in range(12)]


def test_a_tell_depends_on_nobody_elses_cards_and_only_a_house_regular_has_one():
    ahead = tells_over_many_games({0: "3s 4h", TEX: "As 9d", PRO: "Qs 5h"})
    behind = tells_over_many_games({0: "7s 7h", TEX: "As 9d", PRO: "Qs 5h"})

    assert [[s.tell for s in game] for game in ahead] == [[s.tell for s in game] for game in behind]
    seen = {(each.name, each.tell.means, each.is_true) for game in ahead for each in game}
    assert seen == {("Tex", "strength", True)}


def test_a_tell_is_borne_out_only_by_cards_that_are_shown():
    cards = {0: "3s 4h", TEX: "As 9d"}

    assert {s.was_shown for game in tells_over_many_games(cards) for s in game} == {True}
    folded = tells_over_many_games(cards, folding_the_river=TEX)
    assert {s.was_shown for game in folded for s in game} == {False}
