import json
import random
from itertools import combinations
from math import comb

import numpy as np
import pytest

from game.cards.card import parse_cards
from game.cards.ranking import Category, best_hand
from game.engine.cardsets import CARD_BITS, card_set, stub, subsets
from game.engine.values import hand_values
from game.rules.variants import HOLDEM, OMAHA, SHORTDECK, SHORTDECK_WRAPAROUND, VARIANTS

GAMES = [*VARIANTS.values(), SHORTDECK_WRAPAROUND]


def value(variant, hole, board=""):
    holes = np.array([card_set(parse_cards(hole))])
    return hand_values(variant, holes, card_set(parse_cards(board)))[0, 0]


@pytest.mark.parametrize("variant", GAMES, ids=lambda variant: variant.key)
def test_kernels_order_hands_as_a_showdown_does(variant):
    rng = random.Random(1)
    two_suits = [card for card in variant.deck if card % 4 < 2]
    for place, ranking in enumerate(variant.rankings):
        pairs = set()
        for _ in range(500):
            deck = rng.choice([variant.deck, two_suits, variant.deck[-20:]])
            held = variant.hand_size if variant.board_size else rng.randint(5, 7)
            cards = rng.sample(deck, held + (rng.randint(3, 5) if variant.board_size else 0))
            hole, board = tuple(cards[:held]), tuple(cards[held:])
            shown = variant.value(ranking, hole, board)
            fast = hand_values(variant, np.array([card_set(hole)]), card_set(board))[place, 0]
            assert (fast == 0) == (shown is None)
            if shown:
                pairs.add((shown.strength, fast))
        ordered = [fast for _, fast in sorted(pairs)]
        assert ordered == sorted(set(ordered))
        assert len(pairs) == len(dict(pairs))


@pytest.mark.parametrize(("variant", "deck"), [(HOLDEM, "deck52"), (SHORTDECK, "deck36")])
def test_every_hand_of_five_and_of_seven_is_counted_right(shared_data, variant, deck):
    expected = json.loads((shared_data / "hand-counts.json").read_text())[deck]
    fives = subsets(stub(variant.deck), 5)
    values = hand_values(variant, fives)[0]
    category_of = {}
    for place, example in zip(*np.unique(values, return_index=True), strict=True):
        cards = tuple(np.flatnonzero(CARD_BITS & fives[example]).tolist())
        category_of[place] = best_hand(variant.rankings[0], cards).category
    size = len(category_of) + 1
    sevens = np.zeros(size, np.int64)
    for sixth, seventh in combinations(range(5, len(variant.deck)), 2):
        top = card_set([variant.deck[sixth], variant.deck[seventh]])
        sevens += np.bincount(hand_values(variant, fives[: comb(sixth, 5)], top)[0], minlength=size)

    for key, counts in (("cards5", np.bincount(values)), ("cards7", sevens)):
        assert np.count_nonzero(counts) == expected[key]["distinct_values"]
        for category in Category:
            total = sum(counts[place] for place, kind in category_of.items() if kind is category)
            assert total == expected[key]["counts"][category.name.lower()]


def test_one_heart_makes_no_flush_in_omaha():
    board = "Kh 9h 6h 2h 3c"
    assert value(OMAHA, "Ah Qd Jc 8s", board) < value(OMAHA, "2c 8d Jd Qs", board)


def test_too_many_cards_never_reach_the_kernel():
    with pytest.raises(ValueError, match="do not make a hand"):
        value(HOLDEM, "Ah Ad Ac", "As Kh Kd Kc Ks")
