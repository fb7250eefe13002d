import pytest

from game.cards.card import parse_cards
from game.cards.ranking import Category
from game.jobs import Progress
from game.rules.variants import VARIANTS
from game.study.outs import outs_of, shares_as_they_stand
from game.study.seen_cards import SeenCards


def seen(game, *hands, board="", dead=""):
    return SeenCards(
        VARIANTS[game], tuple(map(parse_cards, hands)), parse_cards(board), parse_cards(dead)
    )


def cards(outs):
    return {out.card for out in outs.cards}


def test_a_heart_that_pairs_the_board_is_no_out_against_a_set():
    turn = seen("holdem", "Ah Kh", "Qs Qd", board="Qh 9h 4c Js")
    outs = outs_of(turn, 0)

    assert cards(outs) == set(parse_cards("2h 3h 5h 6h 7h 8h Th Ts Td Tc"))
    assert (outs.are_own, outs.unseen) == (True, 44)
    assert sum(out.makes.category is Category.STRAIGHT for out in outs.cards) == 3
    assert turn.shares(Progress())[0] == pytest.approx(10 / 44)


def test_the_hand_that_is_ahead_has_the_same_cards_to_dodge():
    turn = seen("holdem", "Ah Kh", "Qs Qd", board="Qh 9h 4c Js")
    assert not outs_of(turn, 1).are_own
    assert cards(outs_of(turn, 1)) == cards(outs_of(turn, 0))


def test_a_card_that_only_ties_says_so():
    outs = outs_of(seen("holdem", "Ah 2d", "As Kd", board="Ac Qs Qd 7h"), 0)
    assert cards(outs) == set(parse_cards("Ad Qh Qc"))
    assert all(out.only_ties for out in outs.cards)


def test_at_hi_lo_a_card_that_makes_a_low_is_an_out_to_half():
    outs = outs_of(seen("omaha8", "Ah 2d Jc Jd", "Ks Kd 9c 9d", board="Kc 3s 4h Qh"), 0)
    (eight,) = (out for out in outs.cards if out.card == parse_cards("8c")[0])
    assert eight.makes.ranking.is_low and not eight.only_ties


def test_at_stud_the_card_is_yours_alone_and_folded_up_cards_are_gone():
    sixth = seen("stud", "Ah Kh 2h 9h 4c 3s", "Qs Qd Qc 6d 8c Js", dead="7h 5d")
    assert cards(outs_of(sixth, 0)) == set(parse_cards("3h 4h 5h 6h 8h Th Jh Qh 5c 5s"))


def test_there_are_no_outs_before_the_flop_or_after_the_river():
    assert outs_of(seen("holdem", "Ah Kh", "Qs Qd"), 0) is None
    river = seen("holdem", "Ah Kh", "Qs Qd", "Ad Kd", board="Qc Js Tc 2s 3s")
    assert outs_of(river, 0) is None
    assert shares_as_they_stand(river) == [0.5, 0, 0.5]
