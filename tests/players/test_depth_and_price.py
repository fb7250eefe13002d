"""The house players know how deep they are, what a bet costs, and what a prize is worth."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.cards.card import cards_text
from game.cards.starting import COMBOS, COMBOS_OF
from game.players.house import HousePlayer
from game.players.temperament import LEVELS, STYLES, Temperament
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.rules.variants import OMAHA, SHORTDECK
from game.rules.view import TableFacts
from tests.players.seating import actions, decision_in, scripted, table

BEST = Temperament(5)
HOPEFUL = [Temperament(level, -1, STYLES["loose2"]) for level in LEVELS[:3]]


def share_of_hands(setup, script, kind):
    """Of all starting hands put in the script, the share with which level 5 acts so."""
    return sum(
        len(combos) / len(COMBOS)
        for seed, combos in enumerate(COMBOS_OF.values())
        for hand in [scripted(setup, script.format(cards_text(combos[0])))]
        if isinstance(HousePlayer(BEST).decide(decision_in(hand, seed)).action, kind)
    )


@pytest.mark.parametrize(("blinds", "solved"), [(2, 0.89), (3, 0.78), (5, 0.71), (10, 0.58)])
def test_the_small_blind_shoves_more_the_shorter_it_is(blinds, solved):
    shoves = share_of_hands(table([2 * blinds] * 2), "???? {}", RaiseTo)
    assert shoves == pytest.approx(solved, abs=0.05)


@pytest.mark.parametrize(("blinds", "most"), [(100, 0.1), (1200, 0.03)])
def test_a_strangers_deep_shove_is_called_only_by_the_best_hands(blinds, most):
    calls = share_of_hands(table([2 * blinds] * 2), f"{{}} ???? {2 * blinds}", CheckOrCall)
    assert 0 < calls < most


@pytest.mark.parametrize(
    ("setup", "cards"),
    [
        (table([2400] * 2), "QsTd ????"),
        (table([2400] * 2, SHORTDECK), "9s7d ????"),
        (table([2400] * 2, OMAHA), "Qs9d6c4c ????????"),
    ],
)
def test_no_hope_calls_off_a_deep_stack_with_a_middling_hand(setup, cards):
    assert set(actions(scripted(setup, f"{cards} 2400"), HOPEFUL, moods=8)) == {Fold}


@pytest.mark.parametrize(
    ("setup", "cards"),
    [
        (table([2400] * 2), "QsQd ????"),
        (table([2400] * 2, SHORTDECK), "AsJs ????"),
        (table([2400] * 2, OMAHA), "AdQhTc3h ????????"),
    ],
)
def test_a_good_hand_is_not_enough_for_a_strangers_very_deep_shove(setup, cards):
    assert set(actions(scripted(setup, f"{cards} 2400"), [BEST], moods=2)) == {Fold}


def test_kings_call_a_very_deep_shove():
    hand = scripted(table([2400] * 2), "KsKd ???? 2400")
    assert set(actions(hand, [BEST], moods=2)) == {CheckOrCall}


@pytest.mark.parametrize(("cards", "before"), [("AsAd", "f f f f"), ("AsKs", "c c c f")])
def test_the_small_blind_raises_its_best_hands(cards, before):
    hand = scripted(table([200] * 6), f"{cards} {'???? ' * 5} {before}")
    assert set(actions(hand, [BEST], moods=8)) == {RaiseTo}


def test_the_big_blind_calls_its_last_blind_with_any_cards():
    hand = scripted(table([4, 200]), "8d3c ???? 200")
    assert set(actions(hand, [Temperament(3), BEST])) == {CheckOrCall}


def test_a_short_stack_shoves_in_the_other_games_too():
    hand = scripted(table([12] * 2, SHORTDECK), "???? AsJd")
    assert HousePlayer(BEST).decide(decision_in(hand)).action == RaiseTo(1, 12)


@pytest.mark.parametrize(
    "script", ["???? Ad9c ???? f 20", "???? Ad8d ???? f 4 c Kd7d2c 16"], ids=["ace", "flush draw"]
)
def test_a_call_that_wins_chips_is_folded_on_the_bubble(script):
    hand = scripted(table([200, 20, 6]), script)
    for_chips = decision_in(hand)
    for_prizes = replace(for_chips, facts=TableFacts(3, paid_places=2, prizes=(0.5, 0.5)))
    assert not isinstance(HousePlayer(BEST).decide(for_chips).action, Fold)
    assert isinstance(HousePlayer(BEST).decide(for_prizes).action, Fold)


def test_a_large_bet_gets_more_credit_than_its_price_alone():
    def folds(bet):
        hand = scripted(table([2000] * 2), f"???? Kd5c 6 c Ks8h2c c c Qs c c 9d {bet}")
        return fmean(action is Fold for action in actions(hand, [BEST], moods=3))

    assert (folds(6), folds(1994)) == (0, 1)


def test_the_size_of_a_bet_says_nothing_of_the_cards():
    def sizes(cards):
        hand = scripted(table([400] * 2), f"???? {cards} 6 c Kh9h2c c 8 c Qs c c 3d c")
        decided = (HousePlayer(BEST).decide(decision_in(hand, seed)).action for seed in range(40))
        return {seed: each.to for seed, each in enumerate(decided) if isinstance(each, RaiseTo)}

    value, bluffs = sizes("KsKd"), sizes("7h6h")
    assert bluffs and bluffs.items() <= value.items()
    assert min(value.values()) < 0.4 * 28 < 28 < max(value.values())
