"""What the lessons say has to be what the rules do."""

import re

import pytest

from game.cards.group_file import shipped_groups
from game.cards.starting import starting_hand_of
from game.rules.events import Acted, BlindPosted, PotAwarded
from game.strategy.spot import ActionKind
from game.study.lessons import LEARNER, first_lesson
from game.study.plan import plan_spot, right_answers

ANSWERS = {"fold": ActionKind.FOLD, "check": ActionKind.CALL, "raise": ActionKind.RAISE}


def play_as_told(script, word):
    (acted,) = [event for event in script.play(word) if isinstance(event, Acted)]
    assert acted.verb.lower() == word
    return acted.seat


@pytest.mark.parametrize(("number", "winner"), [(1, LEARNER), (2, 6), (3, LEARNER)])
def test_a_lesson_plays_out_as_it_is_told(number, winner):
    script = first_lesson(number, "Ada")
    script.deal()
    hand = script.hand
    for step in script.lesson.steps:
        assert LEARNER not in [play_as_told(script, word) for word in step.play.split()]
        pot = sum(event.paid for event in hand.events if isinstance(event, Acted | BlindPosted))
        assert re.findall(r"pot (?:is|of) \$(\d+)", step.say) in ([], [str(pot)])
        if step.ask and hand.street == 0:
            view = hand.view(LEARNER)
            group = shipped_groups().of(starting_hand_of(view.down_cards))
            assert ANSWERS[step.ask] in right_answers(group, plan_spot(view))
        if step.ask:
            assert play_as_told(script, step.ask) == LEARNER
    (award,) = [event for event in hand.events if isinstance(event, PotAwarded)]
    assert [share.seat for share in award.shares] == [winner]
