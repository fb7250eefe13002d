from collections import Counter
from random import Random

import pytest

from game.cards.group_file import shipped_groups
from game.cards.groups import Groups
from game.study.drills.path import steps_through
from game.study.medals import Medal, next_medal


def test_the_path_goes_two_groups_at_a_time_up_to_the_whole_deck():
    names = [step.name for step in steps_through(shipped_groups())]
    assert names == ["Groups 1 and 2", "Groups 3 and 4", "Groups 5 and 6", "The whole deck"]


def test_a_quiz_asks_evenly_about_its_own_groups_and_goes_over_the_earlier_ones():
    quiz = steps_through(shipped_groups())[1].quiz(shipped_groups(), Random(1))
    assert Counter(question.group for question in quiz) == {1: 3, 2: 3, 3: 6, 4: 6}


@pytest.mark.parametrize("by_hand", [{}, {"AA": 3}, {"AA": 1, "KK": 4, "QQ": 9}])
def test_any_groups_of_your_own_make_a_path(by_hand):
    for step in steps_through(Groups(by_hand)):
        quiz = step.quiz(Groups(by_hand), Random(1))
        assert len(quiz) == step.length
        assert {question.group for question in quiz} <= set(step.answers)


def test_a_medal_needs_its_score_exactly():
    assert [Medal.earned(score, (8, 9, 10)) for score in (7, 8, 9, 10)] == list(Medal)
    assert next_medal(8, (8, 9, 10)) == "Silver at 9"
