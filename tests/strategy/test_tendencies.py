import pytest

from game.cards.card import parse_cards
from game.players.house import HousePlayer
from game.players.temperament import Temperament
from game.rules.moves import Fold, RaiseTo, Show
from game.strategy.made_hands import has_top_pair
from game.strategy.population import Opportunity
from game.strategy.reads import betting_leak, bluffing_leak, folding_leak
from game.strategy.tendencies import NEWCOMER, Tendencies, tendencies_after
from tests.players.seating import LIMIT, actions, decision_in, scripted, table

HEADS_UP = table([200, 200])
BLUFF_CATCHER = "???? 8d7d 6 c Ks8h2c 12 c Qs 36 c 4d 100"


def after_many(script, hands=60, is_shown=False):
    tendencies, hand = {}, scripted(HEADS_UP, script)
    while is_shown and (seat := hand.seat_to_show) is not None:
        hand.apply(Show(seat, hand.cards_of(seat)))
    for _ in range(hands):
        tendencies = tendencies_after(tendencies, hand.events)
    return tendencies


def test_one_hand_counts_each_chance_once():
    button = after_many("???? ???? 6 c Ks8h2c 12 f", hands=1)[1]
    assert (button.opens.done, button.later_folds.done, button.raises.done) == (1, 1, 0)
    assert (button.raises.chances, button.bets.chances) == (1, 0)


@pytest.mark.parametrize(
    ("cards", "traps", "chances"),
    [
        ("KdQd", 1, 2),
        ("AhAd", 1, 2),
        ("8d2d", 1, 2),
        ("5d5c", 0, 1),
        ("QdQc", 0, 0),
        ("8d7d", 0, 0),
    ],
)
def test_a_shown_hand_was_a_trap_where_it_checked_top_pair_or_better(cards, traps, chances):
    button = after_many(f"4h3c {cards} 6 c Ks8h2c c c 5s c 8 c Jd c c", 1, is_shown=True)[1]
    assert (button.shown_traps.done, button.shown_traps.chances) == (traps, chances)


@pytest.mark.parametrize(
    ("cards", "board"), [("8h8d", "9sTcJd7h"), ("QhQd", "Ah9h5h2h"), ("QhQd", "KsKcKd")]
)
def test_a_pair_in_the_hole_may_be_part_of_something_better(cards, board):
    assert has_top_pair(parse_cards(cards), parse_cards(board))


def test_a_check_to_the_raiser_is_no_trap_and_nor_is_a_hand_that_is_never_shown():
    assert not after_many("KdQd 7c6d 6 c Ks8h2c c 8 c 5s c 8 c Jd c c", is_shown=True)[
        0
    ].shown_traps.chances
    assert not after_many("7c6d KdQd 6 c Ks8h2c c c 5s c 8 f", is_shown=True)[1].shown_traps.chances


def test_one_who_always_bets_is_soon_expected_to():
    assert after_many(BLUFF_CATCHER)[0].rate(Opportunity("bets", 0.35)) == pytest.approx(
        0.95, abs=0.05
    )


def test_a_pair_that_folds_to_a_stranger_calls_a_maniac():
    hand = scripted(HEADS_UP, BLUFF_CATCHER)
    assert set(actions(hand, [Temperament(5)])) == {Fold}
    assert Fold not in actions(hand, [Temperament(5)], after_many(BLUFF_CATCHER))


def test_nobody_bluffs_a_player_who_never_folds():
    hand = scripted(HEADS_UP, "???? 7h6h 6 c Kh9h2c c 8 c Qs c c 3d c")
    tendencies = after_many("???? ???? 6 c Ks8h2c c 8 c Qs c 20 c 4d c 40")
    assert RaiseTo in actions(hand)
    assert RaiseTo not in actions(hand, tendencies=tendencies)


def test_a_few_hands_move_a_rate_less_than_many():
    usual = Opportunity("bets", 0.35)
    few, many = (after_many(BLUFF_CATCHER, hands)[0].rate(usual) for hands in (2, 20))
    assert NEWCOMER.rate(usual) == 0.35 < few < many


def bets_made(hand, tendencies):
    player = HousePlayer(Temperament(5))
    decided = [player.decide(decision_in(hand, seed, tendencies)).action for seed in range(20)]
    return [action.to for action in decided if isinstance(action, RaiseTo)]


def test_one_who_folds_to_huge_bets_gets_them_from_bluffs_and_from_the_nuts():
    timid = after_many("???? ???? 6 c Ks8h2c c c Qs c 16 f", hands=15)
    timid = {0: Tendencies(huge_bet_folds=timid[0].huge_bet_folds)}
    bluff, nuts = (
        scripted(HEADS_UP, f"???? {cards} 6 c Kh9h2c c 8 c Qs c c 3d c")
        for cards in ("7h6h", "JsTs")
    )
    pot = bluff.view(1).pot
    assert len(bets_made(bluff, timid)) > len(bets_made(bluff, {}))
    assert min(bets_made(bluff, timid) + bets_made(nuts, timid)) >= pot > min(bets_made(nuts, {}))


def test_an_opener_who_folds_to_reraises_is_reraised_light_and_one_who_calls_is_not():
    hand = scripted(HEADS_UP, "Js5d ???? 4")
    folder, caller = (after_many(f"???? ???? 4 18 {answer}", hands=15) for answer in "fc")
    assert len(bets_made(hand, folder)) > 15
    assert not bets_made(hand, {1: Tendencies(reraise_folds=caller[1].reraise_folds)})


def at_limit(*scripts, seat=0):
    """A seat's record, after these hands have gone round twenty times."""
    tendencies, hands = {}, [scripted(table([200, 200], betting=LIMIT), each) for each in scripts]
    for hand in hands:
        while (showing := hand.seat_to_show) is not None:
            hand.apply(Show(showing, hand.cards_of(showing)))
    for hand in 20 * hands:
        tendencies = tendencies_after(tendencies, hand.events)
    return tendencies[seat]


def test_at_limit_folding_one_flop_in_five_is_sound():
    folds, calls = "???? ???? 4 c Ks8h2c c 2 f", "???? ???? 4 c Ks8h2c c 2 c"
    assert not folding_leak(0, at_limit(folds, *4 * [calls]), 1)
    assert folding_leak(0, at_limit(folds, calls), 1)


def test_at_limit_one_river_bluff_in_six_is_sound():
    bluff, value = (f"{cards} 9d9c 4 c Ks8h2c c c Qs c c 4d 4 c" for cards in ("6h5h", "KdJd"))
    assert not bluffing_leak(0, at_limit(bluff, *5 * [value]), 3)
    assert bluffing_leak(0, at_limit(bluff, value), 3)


def test_at_limit_betting_four_flops_in_five_is_sound():
    bets, checks = (f"???? ???? 4 c Ks8h2c c {flop}" for flop in ("2 f", "c"))
    assert not betting_leak(1, at_limit(checks, *4 * [bets], seat=1), 1, is_raise=False)
    assert betting_leak(1, at_limit(*3 * [bets], seat=1), 1, is_raise=False)


def test_heads_up_at_limit_reraising_one_open_in_three_is_sound():
    reraises, calls = "???? ???? 4 6 c", "???? ???? 4 c"
    assert not betting_leak(0, at_limit(reraises, calls, calls), 0, is_raise=True)
    assert betting_leak(0, at_limit(reraises, reraises, calls), 0, is_raise=True)
