"""The range reader. Blinds are 1 and 2, and seat 0 is the small blind."""

import numpy as np
import pytest
from msgspec import structs

from game.cards.card import parse_cards
from game.engine.cardsets import card_set
from game.rules.variants import HOLDEM, OMAHA, RAZZ, STUD_HI_LO
from game.strategy.ranges.opponents import fold_share
from game.strategy.ranges.reader import read_ranges
from game.strategy.tendencies import Tendencies, TendencyCount
from tests.players.seating import LIMIT, scripted, table

SIX, THREE = table([200] * 6), table([200] * 3)
TO_THE_RIVER = "5 f c Kh8c3s c c 2d c c Jh c"  # the button raised, and the big blind has checked


def view_after(setup, script, seat=1):
    down = "??" * setup.variant.streets[0].down
    dealt = "" if setup.variant.has_up_cards else f"{down} " * len(setup.players)
    return scripted(setup, dealt + script).view(seat)


def likeliness(setup, script, seat, cards, **seen):
    """The weight of the cards in the seat's range, where an even spread gives each hand 1."""
    ranges = read_ranges(view_after(setup, script), {seat: Tendencies(**seen)})
    weights = ranges.weights[seat]
    return weights[ranges.holdings == card_set(parse_cards(cards))][0] * np.count_nonzero(weights)


def width(setup, script, seat, **seen):
    """The share of all hands that an even range would need, to be as spread out."""
    weights = read_ranges(view_after(setup, script), {seat: Tendencies(**seen)}).weights[seat]
    return 1 / (weights @ weights) / np.count_nonzero(weights)


def often(done, expected, chances=60):
    return TendencyCount(done, expected, chances)


def test_a_limper_is_wider_than_a_raiser_and_a_raiser_than_a_deep_shove():
    limp, open_, shove = (width(SIX, play, 2) for play in ("c", "5", "200"))
    assert limp > 0.35 > open_ > 0.12 > shove


def test_a_limit_three_bet_is_not_only_aces():
    assert width(table([200] * 9, HOLDEM, LIMIT), "4 6", 3) > 0.04


def test_a_player_who_raises_everything_has_everything():
    assert width(SIX, "5", 2, opens=often(57, 15)) > 0.7


def test_small_raises_say_nothing_of_a_players_shoves():
    assert width(SIX, "200", 2, opens=often(57, 15)) < 0.12
    assert width(SIX, "200", 2, shoves=often(50, 0.6)) > 0.6


def test_a_short_stack_shoves_more_hands_than_a_deep_one_in_any_game():
    short, deep = (width(table([chips] * 3, OMAHA), str(chips), 2) for chips in (16, 200))
    assert short > 2 * deep


def test_the_larger_a_bet_the_less_it_is_a_middling_hand():
    def middling(bet):
        script = f"{TO_THE_RIVER} {bet}"
        return likeliness(THREE, script, 2, "JdTd") / likeliness(THREE, script, 2, "JsJd")

    assert middling(4) > middling(11) > 1.5 * middling(44)


def test_bluffs_and_slow_plays_stay_in():
    assert likeliness(THREE, f"{TO_THE_RIVER} 8", 2, "6s5s") > 0.5
    assert likeliness(THREE, "5 f c Kh8c3s c c", 2, "KsKd") > 0.3


def test_one_who_never_shows_a_bluff_is_believed():
    script = f"{TO_THE_RIVER} 8"
    honest = likeliness(THREE, script, 2, "6s5s", shown_bluffs=often(0, 8, 30))
    assert honest < 0.6 * likeliness(THREE, script, 2, "6s5s")


def test_a_razz_player_who_completes_has_low_cards_down():
    setup, script = table([200] * 3, RAZZ, LIMIT), "????Kc ????5d ????8h 2"
    assert likeliness(setup, script, 1, "As2d") > 10 * likeliness(setup, script, 1, "QsJd")


def test_at_stud_hi_lo_a_low_door_card_goes_with_low_cards_down():
    setup, script = (
        table([200] * 6, STUD_HI_LO, LIMIT),
        "????2c ????4d ????8h ????Kh ????Qd ????Js 2",
    )
    assert likeliness(setup, script, 1, "6s7c") > 3 * likeliness(setup, script, 1, "AsKc") / 2


def test_no_cards_that_are_face_down_change_the_reading():
    views = [
        scripted(THREE, f"{cards} 5 f c Kh8c3s c 6").view(seat)
        for seat, cards in ((1, "2c2d AsAd 7h6h"), (2, "9c9d QsJd KsKd"))
    ]
    first, second = (read_ranges(view, {}).weights for view in views)
    assert first.keys() == second.keys() == {1, 2}
    assert all((first[seat] == second[seat]).all() for seat in first)


def test_an_earlier_moment_is_read_as_it_was_then():
    then, now = view_after(THREE, "5 f c Kh8c3s c 6"), view_after(THREE, "5 f c Kh8c3s c 6 c 2d c")
    earlier = read_ranges(now, {}, len(then.actions)).weights[2]
    assert earlier == pytest.approx(read_ranges(then, {}).weights[2])


def test_more_of_a_range_folds_to_a_larger_bet():
    weights, board = read_ranges(view_after(THREE, "5 f c"), {}).weights, parse_cards("Kh8c3s")
    small, large = (fold_share(weights[1], board, 11, bet, weights[2]) for bet in (4, 16))
    assert 0.2 < small < large < 0.85


def test_equal_hands_keep_their_order_however_a_processor_rounds():
    ranges = read_ranges(view_after(THREE, TO_THE_RIVER), {})
    noise = 1 + 1e-14 * np.random.default_rng(1).normal(size=ranges.equities[2].shape)
    elsewhere = structs.replace(ranges, equities={2: ranges.equities[2] * noise}, orders={})
    assert (elsewhere.places(2, seen=0) == ranges.places(2, seen=0)).all()
