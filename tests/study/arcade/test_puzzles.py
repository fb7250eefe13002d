from itertools import islice, pairwise
from random import Random

import pytest

from game.cards.card import UNKNOWN, cards_text, parse_cards
from game.cards.group_file import shipped_groups
from game.cards.starting import starting_hand_of
from game.jobs import Progress
from game.rng import Rng
from game.rules.moves import CheckOrCall, Deal, DealBoard, Fold, RaiseTo
from game.study.arcade.dealing import puzzles_of_a_run, puzzles_on
from game.study.arcade.decisions import is_beyond_dispute
from game.study.arcade.reading import YOU, outs_puzzle, pot_odds_puzzle, showdown_puzzle
from game.study.arcade.rules import PuzzleTopic, arcade_rules
from game.study.spots.dealing import TrainingSpot
from game.study.spots.lines import holding, new_line, then

FLUSH_DRAW_AGAINST_A_SET = [*map(parse_cards, ("Ah Qh", "9s 9c", "9h 6h 2c Kd"))]


def dealt(topic, count):
    return list(islice(puzzles_on(topic, Rng(1), Progress()), count))


@pytest.mark.parametrize(
    ("yours", "theirs", "board", "answer", "why"),
    [
        ("Ah Kd", "As Qd", "Ac 9h 7s 4d 2c", "You win", "kicker decides: king beats queen"),
        ("4h 4d", "As 3d", "Kc Kh 9s 9d 2c", "They win", "ace beats four"),
        ("Ah 3d", "As 2d", "Ac Kh Qs 9d 7c", "Split pot", "the same five ranks"),
        ("5h 4h", "Ts Td", "Th 9h 2h 2d Kc", "They win", "They have a full house"),
    ],
)
def test_who_wins_and_why(yours, theirs, board, answer, why):
    puzzle = showdown_puzzle(*map(parse_cards, (yours, theirs, board)))
    assert puzzle.right_answers == answer
    assert why in puzzle.why


@pytest.mark.parametrize("topic", [PuzzleTopic.SHOWDOWNS, PuzzleTopic.CLOSE_SHOWDOWNS])
def test_the_answer_to_a_showdown_is_whom_the_dealer_pays(topic):
    for puzzle in dealt(topic, 15):
        won = puzzle.ending.hand.stacks[YOU] - puzzle.record.hand.stacks[YOU]
        assert puzzle.right_answers == {100: "You win", 50: "Split pot", 0: "They win"}[won]


def test_a_heart_that_pairs_the_board_is_no_out_against_a_set():
    puzzle = outs_puzzle(*FLUSH_DRAW_AGAINST_A_SET, Random(1))
    assert puzzle.right_answers == "7 outs"
    assert cards_text(puzzle.outs) == "JhTh8h7h5h4h3h"


def test_seven_outs_call_a_tenth_of_the_pot_and_fold_to_half():
    assert pot_odds_puzzle(*FLUSH_DRAW_AGAINST_A_SET, 10).right_answers == "Call $10"
    half = pot_odds_puzzle(*FLUSH_DRAW_AGAINST_A_SET, 50)
    assert half.right_answers == "Fold"
    assert half.why == "7 outs in 44 cards is 16%, and $50 to win $150 needs 25%."


def test_the_groups_on_offer_are_never_neighbours_and_never_give_the_hand_away():
    for puzzle in dealt(PuzzleTopic.GROUPS, 25):
        hand = starting_hand_of(puzzle.view.cards)
        assert [o.digit for o in puzzle.options if o.is_right] == [shipped_groups().of(hand)]
        assert all((b.digit or 7) - a.digit > 1 for a, b in pairwise(puzzle.options))
        assert not any(hand in option.detail.split(", ") for option in puzzle.options)


def test_a_decision_has_a_right_answer_a_wrong_one_with_its_reason_and_no_hidden_cards():
    for puzzle in dealt(PuzzleTopic.BLIND_DEFENCE, 3):
        assert {option.is_right for option in puzzle.options} == {True, False}
        assert all(option.is_right != bool(option.why_not) for option in puzzle.options)
        deals = [move for move in puzzle.record.moves if isinstance(move, Deal)]
        assert [deal.seat for deal in deals if UNKNOWN not in deal.cards] == [puzzle.record.hero]


@pytest.mark.parametrize(
    ("cards", "is_dealt"), [("7d 2c", True), ("5d 5c", True), ("Kd 5c", False)]
)
def test_a_thin_defence_is_not_dealt(cards, is_dealt):
    button_raises = *map(Fold, (2, 3, 4)), RaiseTo(5, 25), Fold(0)
    record = holding(then(new_line([100] * 6), *button_raises), parse_cards(cards))
    spot = TrainingSpot(record, (Fold(1), CheckOrCall(1)))
    spot.is_clear(Progress())
    assert is_beyond_dispute(spot, list(spot.answers)) == is_dealt


def test_opens_come_from_every_seat_and_no_reason_argues_against_a_right_answer():
    opens = list(dealt(PuzzleTopic.OPENS, 10))
    assert len({puzzle.view.seat for puzzle in opens}) == 5
    either_way = [puzzle for puzzle in opens if " or " in puzzle.right_answers]
    assert either_way and all("too good to fold" in puzzle.why for puzzle in either_way)


def test_top_pair_may_be_laid_down_on_a_river_that_brings_in_every_draw():
    checks = CheckOrCall(1), CheckOrCall(3)
    played = then(
        new_line([100] * 6),
        *(Fold(2), RaiseTo(3, 25), *map(Fold, (4, 5, 0)), CheckOrCall(1)),
        *(DealBoard(parse_cards("6s 5s 3c")), *checks),
        *(DealBoard(parse_cards("Kh")), RaiseTo(1, 22), CheckOrCall(3)),
        *(DealBoard(parse_cards("7s")), CheckOrCall(1), RaiseTo(3, 74)),
    )
    spot = TrainingSpot(holding(played, parse_cards("Kc Qh")), (Fold(1), CheckOrCall(1)))
    spot.is_clear(Progress())
    assert not is_beyond_dispute(spot, list(spot.answers))


def test_a_seed_deals_the_same_run():
    def first_hands(seed):
        return [
            p.record.moves for p in islice(puzzles_of_a_run(arcade_rules(), seed, Progress()), 12)
        ]

    assert first_hands(1) == first_hands(1) != first_hands(2)
