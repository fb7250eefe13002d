from game.ui.key_presses import KeyPress
from game.ui.table.sizer import POT_SHARES, BetSizer


def facing_a_bet():
    """The pot was 30 and someone bet 20. You have 200."""
    return BetSizer(least=40, most=200, pot=70, bet_to_match=20, big_blind=2)


def test_a_share_of_the_pot_is_counted_after_the_call():
    assert [facing_a_bet().of_pot(share) for share in POT_SHARES.values()] == [43, 55, 72, 90]


def test_the_multiplier_is_lifted_to_the_least_raise_and_held_to_the_stack():
    assert [facing_a_bet().times(x) for x in (1, 2.5, 50)] == [40, 50, 200]


def test_with_no_bet_the_multiplier_counts_big_blinds():
    assert BetSizer(least=2, most=200, pot=30, bet_to_match=0, big_blind=2).times(3) == 6


def test_up_and_down_step_through_the_usual_sizes():
    sizing, totals = facing_a_bet(), []
    for key in ["Up"] * 6 + ["Down"]:
        sizing.shortcuts()[KeyPress(key).among(sizing.shortcuts())]()
        totals.append(sizing.total)
    assert totals == [43, 55, 72, 90, 200, 200, 90]


def test_digits_begin_a_new_amount_and_backspace_corrects_it():
    sizing = facing_a_bet()
    for key in ("Up", "1", "2", "9", "Backspace", "5"):
        sizing.shortcuts()[KeyPress(key).among(sizing.shortcuts())]()
    assert sizing.total == 125
