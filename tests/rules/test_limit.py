import pytest

from game.rules.moves import IllegalMove
from game.rules.variants import HOLDEM, OMAHA_HI_LO
from tests.rules.spots import LIMIT, Spot


def three_handed(**more):
    return Spot(
        betting=LIMIT, stakes={"heads_up_uncapped": True}, sb=1000, bb=1000, button=1000, **more
    )


def on_the_flop(**players):
    hand = Spot(betting=LIMIT, **players)
    hand.call_round()
    return hand


@pytest.mark.parametrize("game", [HOLDEM, OMAHA_HI_LO], ids=lambda game: game.key)
def test_the_bet_is_fixed_and_doubles_on_the_turn(game):
    hand = three_handed(variant=game)
    with pytest.raises(IllegalMove, match="at this limit the raise is to 20"):
        hand.button.raises_to(35)
    sizes = []
    for _ in "flop", "turn", "river":
        hand.call_round()
        sizes.append(hand.sb.may_raise_to)
    assert sizes == [(10, 10), (20, 20), (20, 20)]


def test_the_big_blind_is_the_bet_so_three_raises_cap_it():
    hand = three_handed()
    hand.button.raises_to(20)
    hand.sb.raises_to(30)
    hand.bb.raises_to(40)
    with pytest.raises(IllegalMove, match="capped"):
        hand.button.raises_to(50)


def test_there_is_no_cap_once_two_players_remain():
    hand = three_handed()
    hand.button.raises_to(20)
    hand.sb.folds()
    for total in range(30, 200, 20):
        hand.bb.raises_to(total)
        hand.button.raises_to(total + 10)
    assert hand.bb.may_raise_to == (210, 210)


def test_a_later_fold_does_not_undo_a_cap():
    hand = three_handed()
    hand.button.raises_to(20)
    hand.sb.raises_to(30)
    hand.bb.raises_to(40)
    hand.button.folds()
    assert hand.sb.may_raise_to is None


def test_an_all_in_under_half_a_bet_may_be_completed_but_does_not_reopen():
    hand = on_the_flop(a=1000, b=14, c=1000)
    hand.a.checks()
    hand.b.goes_all_in()
    assert hand.c.may_raise_to == (10, 10)
    hand.c.calls()
    assert hand.a.may_raise_to is None


def test_an_all_in_under_half_a_raise_does_not_count_toward_the_cap():
    hand = on_the_flop(a=1000, b=24, c=1000)
    hand.a.bets(10)
    hand.b.goes_all_in()
    hand.c.raises_to(20)
    hand.a.raises_to(30)
    hand.c.raises_to(40)
    assert hand.a.may_raise_to is None


def test_an_all_in_of_half_a_raise_is_a_full_one():
    hand = on_the_flop(a=1000, b=25, c=1000)
    hand.a.bets(10)
    hand.b.goes_all_in()
    hand.c.calls()
    assert hand.a.may_raise_to == (25, 25)
