"""The weaker levels lose money as people do."""

import pytest

from game.players.temperament import LEVELS, Temperament
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from tests.players.seating import actions, scripted, table

BEGINNER, BEST = [Temperament(1)], [Temperament(5)]
HEADS_UP = table([200] * 2)


def test_no_leak_grows_with_the_level_and_level_five_has_none():
    for sizes in zip(*(Temperament(level).leaks for level in LEVELS), strict=True):
        assert list(sizes) == sorted(sizes, reverse=True)
        assert sizes[-1] == 0


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        (HEADS_UP, "???? 9c8c 6 c Kh6d5s c 12 c Ad 28"),
        (table([200] * 3), "???? ???? Ks9d 6 f c Kh8h3c c 8 c 7d c 20 c 6h c 30 120"),
    ],
    ids=["chasing a gutshot", "paying off with top pair"],
)
def test_a_beginner_calls_where_level_five_folds(setup, script):
    hand = scripted(setup, script)
    assert actions(hand, BEGINNER).count(CheckOrCall) > 10
    assert set(actions(hand, BEST, moods=4)) == {Fold}


def test_a_beginner_does_not_pay_off_a_very_deep_stack_with_one_pair():
    hand = scripted(table([2400] * 2), "???? Ks9d 6 c Kh8h3c c 8 c 7d c 20 c 2s 2366")
    assert set(actions(hand, BEGINNER)) == {Fold}


def test_a_beginner_misses_a_raise_with_a_set_but_not_the_last_bet_with_a_full_house():
    turn = scripted(HEADS_UP, "???? 8s8d 6 c Kh8h3c c 8 c 2d 14")
    assert actions(turn, BEGINNER).count(RaiseTo) < actions(turn, BEST).count(RaiseTo) / 2
    river = scripted(HEADS_UP, "???? 8s8d 6 c Kh8h3c c 8 c 2d c c 3s c")
    assert set(actions(river, BEGINNER)) == {RaiseTo}
