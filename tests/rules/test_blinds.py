import pytest

from game.rules.events import Acted, BetsCollected
from game.rules.moves import IllegalMove
from tests.rules.spots import LIMIT, Spot


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_before_the_flop():
    hand = Spot(big_blind=1000, button=1000)
    assert (hand.button.stack, hand.big_blind.stack) == (995, 990)
    hand.button.calls()
    hand.big_blind.checks()
    assert hand.big_blind.is_to_act


def test_the_big_blind_may_raise_when_everyone_has_called():
    hand = Spot(small_blind=1000, big_blind=1000, button=1000)
    hand.button.calls()
    hand.small_blind.calls()
    assert hand.big_blind.may_raise_to == (20, 1000)


def test_a_short_big_blind_does_not_lower_the_price():
    hand = Spot(small_blind=1000, big_blind=7, button=1000)
    assert hand.button.to_call == 10
    assert hand.button.may_raise_to == (20, 1000)


def test_the_big_blind_gets_no_turn_with_nobody_to_bet_against():
    hand = Spot(small_blind=3, big_blind=1000, button=1000)
    hand.button.folds()
    assert hand.hand.is_over
    assert len(hand.events(Acted)) == 1


def test_facing_only_all_ins_one_may_call_or_fold():
    hand = Spot(big_blind=1000, button=40)
    hand.button.goes_all_in()
    assert hand.big_blind.may_raise_to is None


@pytest.mark.parametrize(("trimmed", "main_pot"), [(True, 6), (False, 12)])
def test_a_short_ante_wins_that_much_from_each_unless_antes_are_dead_money(trimmed, main_pot):
    hand = Spot(ante=5, setup={"antes_trimmed": trimmed}, sb=1000, bb=1000, button=2)
    hand.call_round()
    assert hand.events(BetsCollected)[0].pots[0].amount == main_pot


def test_a_straddle_acts_last_and_the_least_raise_adds_one_big_blind():
    hand = Spot(blinds=(5, 10, 20), sb=1000, bb=1000, straddle=1000, button=1000)
    assert hand.button.may_raise_to == (30, 1000)
    for player in hand.button, hand.sb, hand.bb:
        player.calls()
    hand.straddle.checks()
    assert hand.hand.street == 1


def test_folding_when_a_check_is_free_is_legal_and_binding():
    hand = Spot(big_blind=1000, button=1000)
    hand.button.calls()
    hand.big_blind.folds()
    assert hand.button.stack == 1010


def test_on_credit_a_player_calls_into_debt_and_may_not_raise():
    hand = Spot(
        betting=LIMIT, credit=True, board="2c 7d 9h Js 4c", poor=("3s 8h", 15), rich="As Ah"
    )
    hand.rich.raises_to(20)
    assert hand.poor.may_raise_to is None
    hand.poor.calls()
    with pytest.raises(IllegalMove, match="too few chips"):
        hand.poor.bets(10)
    hand.poor.checks()
    hand.rich.bets(10)
    hand.call_down()
    assert (hand.poor.stack, hand.rich.stack) == (-15, 1030)
