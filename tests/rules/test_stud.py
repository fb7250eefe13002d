import pytest

from game.cards.card import parse_cards
from game.rules.events import Acted, CardsDealt, Verb
from game.rules.hand import Hand
from game.rules.moves import CheckOrCall, Deal, Fold, IllegalMove, RaiseTo
from game.rules.variants import OMAHA, RAZZ, STUD, STUD_HI_LO
from tests.rules.spots import LIMIT, Spot


def stud(game=STUD, **players):
    return Spot(game, LIMIT, **players)


def bringer(hand):
    (posted,) = [act for act in hand.events(Acted) if act.verb is Verb.BRING_IN]
    return posted.seat


@pytest.mark.parametrize("game", [STUD, STUD_HI_LO], ids=lambda game: game.key)
def test_the_lowest_card_brings_it_in_with_aces_high_and_clubs_lowest(game):
    hand = stud(game, ace="9c 9d Ac", diamond="8c 8d 2d", club="7c 7d 2c")
    assert bringer(hand) == hand.club.seat


def test_at_razz_the_highest_card_brings_it_in_with_aces_low_and_spades_highest():
    hand = stud(RAZZ, ace="9c 9d As", spade="8c 8d Ks", heart="7c 7d Kh")
    assert bringer(hand) == hand.spade.seat


def test_the_bring_in_may_complete_but_not_fold():
    hand = Hand(stud(a=1000, b=1000).hand.setup)
    hand.apply(Deal(0, parse_cards("9c 9d 2c")))
    hand.apply(Deal(1, parse_cards("8c 8d Kc")))
    with pytest.raises(IllegalMove, match="must post the bring-in"):
        hand.apply(Fold(0))
    assert hand.apply(RaiseTo(0, 10))[0].verb is Verb.COMPLETE


def test_completing_is_the_bet_and_three_raises_may_follow_even_from_a_limper():
    hand = stud(low="9c 9d 2c", a="8c 8d Kc", b="7c 7d Qc")
    hand.a.calls()
    hand.b.raises_to(10)
    hand.low.raises_to(20)
    hand.a.raises_to(30)
    hand.b.raises_to(40)
    assert hand.low.may_raise_to is None


def test_the_bring_in_gets_no_option():
    hand = stud(low="9c 9d 2c", a="8c 8d Kc", b="7c 7d Qc")
    hand.a.calls()
    hand.b.calls()
    assert hand.hand.street == 1


def test_a_short_bring_in_does_not_lower_the_price():
    assert stud(low=("9c 9d 2c", 1), a="8c 8d Kc", b="7c 7d Qc").a.to_call == 3


def test_when_the_low_card_is_all_in_on_the_ante_the_next_player_may_fold():
    hand = stud(ante=1, low=("9c 9d 2c", 1), a="8c 8d Kc", b="7c 7d Qc")
    assert hand.a.to_call == 3
    hand.a.folds()
    assert hand.hand.is_over


@pytest.mark.parametrize(
    ("game", "first", "second", "opener"),
    [
        (STUD, "Ac Kd", "4c 4d", 1),
        (STUD, "Kc 9c", "Ks 9s", 0),
        (STUD, "5h 6h 7h 8h", "2s 4d 9s Jd", 1),
        (RAZZ, "Ac Ad", "Kc Qd", 1),
        (RAZZ, "8c 2d", "8d Ah", 1),
    ],
    ids=["pair", "tie: earlier seat", "draws do not count", "pairs are bad", "aces are low"],
)
def test_the_best_hand_showing_opens_later_streets(game, first, second, opener):
    hand = stud(game, a="3c 3d " + first, b="3h 3s " + second)
    for _ in first.split()[1:]:
        hand.call_round()
    assert hand.hand.options.seat == opener


def test_if_the_best_hand_showing_is_all_in_the_next_to_the_left_opens():
    hand = stud(a="9c 9d Kc Qd", best=("8c 8d Ac Ad", 3), b="7c 7d 2c 3d")
    hand.call_round()
    assert hand.b.is_to_act


def open_pair(game, switch):
    hand = stud(game, stakes={"open_pair_doubles": switch}, pair="9c 8d 5c 5d", b="7c 7d Kc 3d")
    hand.call_round()
    return hand


def test_an_open_pair_on_fourth_street_allows_the_big_bet_and_raises_then_stay_big():
    hand = open_pair(STUD, True)
    assert hand.pair.may_raise_to == (10, 20)
    with pytest.raises(IllegalMove, match="10 or 20"):
        hand.pair.bets(15)
    hand.pair.bets(20)
    assert hand.b.may_raise_to == (40, 40)


@pytest.mark.parametrize(("game", "switch"), [(STUD, False), (STUD_HI_LO, True)])
def test_an_open_pair_changes_nothing_at_hi_lo_or_with_the_switch_off(game, switch):
    assert open_pair(game, switch).pair.may_raise_to == (10, 10)


def to_sixth_street(players):
    hand = stud(**{f"p{number}": 1000 for number in range(players)})
    for _ in range(3):
        hand.call_round()
    return hand


def test_when_the_deck_runs_out_one_common_card_is_dealt_and_folded_cards_are_not_reused():
    hand = to_sixth_street(8)
    hand.apply(Fold(hand.hand.options.seat))
    hand.call_down()
    assert len(hand.hand.board) == 1
    assert all(len(hand.hand.cards_of(seat)) == 6 for seat in range(8))


def test_seven_players_all_get_a_last_card_of_their_own():
    hand = to_sixth_street(7)
    hand.call_down()
    assert hand.hand.board == ()
    assert all(len(hand.hand.cards_of(seat)) == 7 for seat in range(7))


def test_the_common_card_counts_for_who_acts_first():
    hands = ["2c 2d Ac Kd 9h 8s", "2h 2s 3c 4d 6h 7s"]
    hands += ["3d 3h Kc Qd Jh 9s", "4c 4h Kh Qs Jd 9c", "5c 5d Ks Qc Js 9d"]
    hands += ["6c 6d Ad Qh Th 8c", "7c 7d Ah Jc Td 8d", "5h 5s As Tc 8h 7h"]
    hand = stud(**{f"p{number}": cards for number, cards in enumerate(hands)})
    for _ in range(4):
        hand.call_round()
    assert hand.hand.board == parse_cards("Ts")
    assert hand.p5.is_to_act  # tens, with A-Q


def test_eleven_seat_omaha_can_be_dealt_out():
    hand = Spot(OMAHA, **{f"p{number}": 1000 for number in range(OMAHA.max_seats)})
    hand.call_down()
    dealt = [card for deal in hand.events(CardsDealt) for card in deal.down]
    assert (OMAHA.max_seats, len({*dealt, *hand.hand.board})) == (11, 49)


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        (STUD, "Ac Kd Qh Js Tc 2d 3h", "As Kh Qd Jc Td 2s 3c"),
        (RAZZ, "As 2d 3h 4s 5c Kd Qh", "Ac 2h 3d 4c 5d Ks Qd"),
    ],
    ids=["highest card by suit", "at low, the lowest"],
)
def test_the_odd_chip_goes_by_suit(game, first, second):
    hand = stud(game, a=first, b=second, c="9c 8d 7h")
    hand.call_round()
    while not hand.c.is_to_act:
        hand.apply(CheckOrCall(hand.hand.options.seat))
    hand.c.folds()
    hand.call_down()
    assert hand.b.winnings == hand.a.winnings + 1
