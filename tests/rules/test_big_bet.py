import pytest

from game.rules.moves import IllegalMove
from tests.rules.spots import POT_LIMIT, Spot


def on_the_flop(**players):
    hand = Spot(**players)
    hand.call_round()
    return hand


def test_the_least_raise_adds_the_largest_raise_of_the_round():
    hand = Spot(sb=1000, bb=1000, button=1000)
    hand.button.raises_to(30)
    assert hand.sb.may_raise_to == (50, 1000)
    hand.sb.raises_to(80)
    assert hand.bb.may_raise_to == (130, 1000)
    hand.call_round()
    assert hand.sb.may_raise_to == (10, 920)


def test_an_all_in_for_less_than_a_full_raise_is_legal():
    hand = Spot(sb=45, bb=1000, button=1000)
    hand.button.raises_to(30)
    assert hand.sb.may_raise_to == (45, 45)


def test_a_deep_player_must_raise_in_full_even_if_nobody_can_cover_it():
    hand = Spot(deep=1000, button=45)
    hand.button.raises_to(30)
    with pytest.raises(IllegalMove, match="the least raise is to 50"):
        hand.deep.raises_to(45)


def test_a_short_all_in_does_not_reopen_the_betting():
    hand = Spot(b=45, c=1000, a=1000)
    hand.a.raises_to(30)
    hand.b.goes_all_in()
    assert hand.c.may_raise_to == (65, 1000)
    hand.c.calls()
    assert hand.a.may_raise_to is None


def test_short_all_ins_add_up_for_each_player_separately():
    hand = on_the_flop(a=1000, b=135, c=1000, d=210, e=1000)
    hand.a.bets(100)
    hand.b.goes_all_in()
    hand.c.calls()
    hand.d.goes_all_in()
    hand.e.calls()
    assert hand.a.may_raise_to == (300, 990)
    hand.a.calls()
    assert hand.c.to_call == 75
    assert hand.c.may_raise_to is None


def test_a_limper_may_not_raise_a_short_all_in():
    hand = Spot(sb=1000, bb=1000, a=1000, b=15)
    hand.a.calls()
    hand.b.goes_all_in()
    hand.sb.calls()
    hand.bb.calls()
    assert hand.a.may_raise_to is None


def test_an_all_in_under_the_least_bet_does_not_reopen_for_a_checker():
    hand = on_the_flop(a=1000, b=14, c=1000)
    hand.a.checks()
    hand.b.goes_all_in()
    assert (hand.c.to_call, hand.c.may_raise_to) == (4, (14, 990))
    hand.c.calls()
    assert hand.a.may_raise_to is None


def test_the_pot_limit_is_the_bet_plus_the_pot_after_calling():
    hand = Spot(betting=POT_LIMIT, sb=1000, bb=1000, button=1000)
    assert hand.button.may_raise_to == (20, 35)
    hand.button.raises_to(35)
    assert hand.sb.may_raise_to == (60, 115)


def test_the_small_blind_first_in_may_raise_the_pot_to_three_big_blinds():
    hand = Spot(betting=POT_LIMIT, sb=1000, bb=1000, button=1000)
    hand.button.folds()
    assert hand.sb.may_raise_to == (20, 30)


def test_a_pot_sized_bet_may_be_raised_to_four_times_the_pot():
    hand = on_the_flop(betting=POT_LIMIT, sb=1000, bb=1000, button=1000)
    hand.sb.bets(30)
    assert hand.bb.may_raise_to == (60, 120)


def test_antes_count_toward_the_pot_limit():
    assert Spot(betting=POT_LIMIT, ante=1, sb=999, bb=999, utg=999).utg.may_raise_to == (20, 38)


def test_short_and_dead_blinds_count_in_full_toward_the_pot_limit():
    short = Spot(betting=POT_LIMIT, sb=2, bb=1000, utg=1000)
    dead = Spot(
        betting=POT_LIMIT, blinds=(10,), setup={"dead_small_blind": 5}, bb=99, utg=99, co=99
    )
    assert short.utg.may_raise_to == dead.utg.may_raise_to == (20, 35)
