"""Plays that no person makes, whatever their level or mood."""

import pytest

from game.cards.card import parse_cards
from game.players.house import HousePlayer
from game.players.temperament import LEVELS, STYLES, Temperament
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.rules.variants import OMAHA, OMAHA_HI_LO, RAZZ, SHORTDECK, STUD, STUD_HI_LO
from game.strategy.starting_hands import starting_rank
from tests.players.seating import LIMIT, actions, decision_in, scripted, table

TIGHTEST = [Temperament(level, 2, STYLES["tight2"]) for level in LEVELS[::2]]
SOUND_OR_TIGHT = [Temperament(3, style=STYLES["tight1"]), Temperament(3), Temperament(4)]
SIX, SIX_AT_LIMIT = table([200] * 6), table([200] * 6, betting=LIMIT)
UNSEEN = "???? "


def stud_table(variant):
    return table([200] * 5, variant, LIMIT)


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        (SIX, UNSEEN * 3 + "AhQh " + UNSEEN * 2 + "6"),
        (SIX_AT_LIMIT, UNSEEN * 4 + "QsQd " + UNSEEN + "4 6"),
        (table([200] * 3, SHORTDECK), UNSEEN * 2 + "AhKs 6 20 f"),
        (table([200] * 3, OMAHA_HI_LO, LIMIT), "AsAcJdTh ???????? ???????? 4"),
        (stud_table(STUD), "????2c ????6c QsQh9d ????Th ????Jh 2"),
        (stud_table(RAZZ), "????Jc ????2h 6d2dAc ????7s ????4d 2"),
        (table([200] * 8, RAZZ, LIMIT), "????Ks 6d2c5h ????Qd ????3h ????4s ????Kc ????7h ????Qs"),
        (stud_table(STUD_HI_LO), "????2d As3d2h ????Ah ????7h ????8s"),
    ],
    ids=[
        "ace-queen suited",
        "queens",
        "Short Deck ace-king",
        "aces at hi-lo",
        "buried queens",
        "a six at razz",
        "a six with dead cards",
        "ace, two, three",
    ],
)
def test_nobody_folds_a_premium_hand_for_a_small_price(setup, script):
    assert Fold not in actions(scripted(setup, script), TIGHTEST, moods=8)


def test_a_mood_does_not_make_five_deuce_worth_a_raise():
    hand = scripted(SIX, UNSEEN + "5d2s " + UNSEEN * 4 + "f f f 6 c")
    assert set(actions(hand, SOUND_OR_TIGHT)) == {Fold}


def test_a_blind_is_no_reason_to_call_a_reraise_with_junk():
    hand = scripted(SIX_AT_LIMIT, "7d4s " + UNSEEN * 5 + "c 4 6 c")
    assert set(actions(hand, [Temperament(1, style=STYLES["loose2"])])) == {Fold}


def test_at_limit_a_limper_pays_one_more_bet():
    hand = scripted(SIX_AT_LIMIT, UNSEEN * 2 + "Qs9h " + UNSEEN * 3 + "c 4 f f f f")
    assert set(actions(hand, TIGHTEST, moods=8)) == {CheckOrCall}


def test_no_gloom_folds_top_pair_to_one_bet():
    hand = scripted(table([200] * 2), "???? AhTd 6 c Ac9cQd 8")
    assert Fold not in actions(hand, TIGHTEST)


def test_a_beginner_does_not_fold_top_pair_top_kicker_to_a_second_bet():
    hand = scripted(table([200] * 2), "???? AhKd 6 20 c Jc2dAs 20 c 8h 40")
    assert Fold not in actions(hand, [Temperament(1), Temperament(2)])


def test_no_hope_calls_off_a_stack_with_king_high():
    hand = scripted(table([200] * 2, SHORTDECK), "???? Kd6c 6 c 7sJhQc 8 c As 24 c Ad 162")
    assert set(actions(hand, [Temperament(level, -1, 0.2) for level in (1, 2, 3)])) == {Fold}


def test_no_hope_reraises_a_flop_with_queen_high():
    hand = scripted(table([200] * 3, betting=LIMIT), "???? ???? Qh9s 4 c c 3s6c8s c c 2 c 4")
    assert RaiseTo not in actions(hand, [Temperament(level) for level in (2, 3)])


def test_a_made_seven_at_razz_bets_fifth_street_against_a_board_that_cannot_beat_it():
    hand = scripted(table([200] * 2, RAZZ, LIMIT), "????8s 6h4c5d 2 c Ts 7c c c Qc Ac")
    assert set(actions(hand, [Temperament(level) for level in LEVELS])) == {RaiseTo}


def test_a_made_seven_at_razz_does_not_check_to_the_last_raiser_who_caught_a_king():
    hand = scripted(table([200] * 2, RAZZ, LIMIT), "????8s 6h4c5d 2 c 4s 7c 2 4 c Kc Ac")
    assert hand.options.seat == 1
    assert actions(hand, [Temperament(5)]).count(RaiseTo) >= 16


def test_a_short_all_in_ahead_is_a_rival_and_not_dead_money():
    def answers(cards):
        hand = scripted(table([16, 16, 78]), f"???? {cards} ???? 78 c")
        return set(actions(hand, [Temperament(level) for level in LEVELS], moods=4))

    assert answers("Jc2d") == {Fold}
    assert answers("AcQd") == {CheckOrCall}


def test_one_who_called_a_raise_on_the_turn_does_not_lead_the_river_with_an_underpair():
    hand = scripted(table([200] * 2), "6s6h ???? 6 c 7cJc2d c c 7d 10 40 c 4c")
    assert actions(hand, [Temperament(2), Temperament(3)]).count(RaiseTo) <= 4


def test_jacks_do_not_raise_open_queens():
    hand = scripted(table([200] * 2, STUD, LIMIT), "????Qs Jd2dJs 2 c 7s 5c 2 c Qd 8c 4")
    assert actions(hand, [Temperament(2), Temperament(3)]).count(RaiseTo) <= 4


def test_nobody_folds_two_pair_for_crumbs():
    hand = scripted(table([400, 209], SHORTDECK), "???? 9hJs 6 c QsJc7h 18 c 9c 50 100 176 c Kd 9")
    assert set(actions(hand, TIGHTEST, moods=4)) == {CheckOrCall}


@pytest.mark.parametrize("cards", ["AcKd", "AcAd"])
def test_a_deep_four_bet_is_never_all_in_so_its_size_tells_nothing(cards):
    hand = scripted(SIX, UNSEEN * 2 + f"{cards} " + UNSEEN * 3 + "6 f f 20 f f")
    made = {HousePlayer(Temperament(5)).decide(decision_in(hand, n)).action for n in range(12)}
    (size,) = {action.to for action in made if isinstance(action, RaiseTo)}
    assert size < 60


@pytest.mark.parametrize(
    ("variant", "better", "worse"),
    [(OMAHA, "KcKd8h4s", "Jc5d4h3s"), (OMAHA_HI_LO, "AcKdJhTs", "Tc5d3h2s")],
)
def test_big_cards_come_before_a_low_rundown_at_omaha(variant, better, worse):
    setup = table([200] * 6, variant)
    ranks = [starting_rank(setup, parse_cards(cards), 0) for cards in (better, worse)]
    assert ranks[0] < 0.3 < ranks[1]


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        (SIX_AT_LIMIT, "???? QdJc " + UNSEEN * 4 + "4 c c c c c AhTd2h 2"),
        (stud_table(STUD_HI_LO), "????Kd 3d5d2c ????Ah ????7h ????8s 2 4 c c c c Ks 3h 9d Tc Jc 2"),
    ],
    ids=["an inside straight draw", "three low cards and a pair"],
)
def test_at_limit_nobody_folds_a_draw_that_is_priced_in(setup, script):
    hand = scripted(setup, script)
    assert hand.view(1).pot >= 9 * hand.view(1).options.to_call
    assert Fold not in actions(hand, SOUND_OR_TIGHT, moods=8)


def test_at_limit_a_weak_player_pays_off_a_huge_pot_with_two_pair():
    script = "????9h 2c7s8d 2 4 6 8 c 3h 2s 2 4 6 8 c Td 7c 4 8 12 16 c 9d Ks 4 8 12 16 c ?? Ah 4"
    assert Fold not in actions(scripted(table([200] * 2, STUD, LIMIT), script), SOUND_OR_TIGHT)


def test_nobody_bluff_raises_a_ten_into_ace_seven_at_razz():
    script = "????Jh ????2d ????Ad ????Ac ????9s 7d4h8d f 2 f f c f 7s Tc 2"
    hand = scripted(table([200] * 6, RAZZ, LIMIT), script)
    assert RaiseTo not in actions(hand, [Temperament(5)], moods=40)


def test_a_flush_with_a_low_draw_raises_at_hi_lo():
    hand = scripted(table([200] * 2, STUD_HI_LO, LIMIT), "Ks2s3s ????4d 2 c Ts 7h 2 c 4s Jd 4")
    made = actions(hand, [Temperament(3)], moods=30)
    assert made.count(RaiseTo) > 0.8 * len(made)
