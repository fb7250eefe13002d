from dataclasses import replace

import pytest

from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.strategy.action_values import ActionValue, Precision, Source
from game.strategy.analysis import Analysis, analyse
from game.study.coach import grading
from game.study.coach.grading import grade, judge
from game.study.coach.verdict import Grade
from tools.matches.textbook import decision_after, our_spots, spots_in

BIG_BLIND = 1
FOLD, CALL = Fold(BIG_BLIND), CheckOrCall(BIG_BLIND)
POT_OF_305 = decision_after("f f f 100 f c Qs7h2h c 100", "9c9d")


def quickly(decision, also=None):
    return analyse(decision, Precision.QUICK, also=also)


def faults(spot):
    """A quick flag is not confirmed here, to save time; `tools.matches textbook` does that."""

    def coach(decision, play):
        verdict = grade(quickly(decision, play), play)
        return verdict if verdict.is_flagged else judge(decision, play)

    return list(spot.faults(quickly, coach))


@pytest.mark.parametrize("spot", our_spots(), ids=lambda spot: spot.name)
def test_textbook(spot):
    assert faults(spot) == []


def test_the_outside_textbook_spots(shared_data):
    spots = spots_in(shared_data / "advice-spots.json")
    assert {spot.name: found for spot in spots if (found := faults(spot))} == {}


def valued(call, margin=0, calls=0, decision=POT_OF_305):
    """Folding is the advice, and a call is worth this much."""
    actions = ActionValue(FOLD, 1 - calls, 0, 0), ActionValue(CALL, calls, call, margin)
    return Analysis(
        decision=decision,
        precision=Precision.QUICK,
        source=Source.SOLVED,
        actions=actions,
        equity=0.2,
    )


@pytest.mark.parametrize(
    ("analysis", "expected"),
    [
        (valued(-2), Grade.SOUND),
        (valued(-10), Grade.CLOSE),
        (valued(-20), Grade.INACCURACY),
        (valued(-40), Grade.MISTAKE),
        (valued(-40, margin=50), Grade.CLOSE),
        (valued(-40, calls=0.2), Grade.SOUND),
    ],
)
def test_a_grade_goes_by_the_share_of_the_pot_lost_beyond_doubt(analysis, expected):
    assert grade(analysis, CALL).grade is expected


def test_at_limit_a_bet_thrown_away_counts_however_large_the_pot():
    huge = decision_after(
        "20 30 40 c c c c c Qs7h2h 10 20 30 40 c c c c c 9d 20 c c c c c Kc 20",
        "5c4c",
        betting="fixed-limit",
    )
    assert huge.view.pot > 25 * 20
    assert grade(valued(-20, decision=huge), CALL).is_flagged


def test_at_limit_nobody_is_bluffed_off_a_river_raise():
    line = "f f f 20 f c Qs7h2h c 10 c 9d c c Kc 20 40"
    for cards in "5c4c", "Ac2d", "6h5h":
        decision = decision_after(line, cards, betting="fixed-limit")
        assert not quickly(decision).value_of(RaiseTo(BIG_BLIND, 60)).frequency
        assert judge(decision, RaiseTo(BIG_BLIND, 60)).is_flagged


def test_a_deep_stack_is_never_told_to_shove_as_a_bluff():
    for cards in "KcTd", "KcQd", "9c9d", "3c3d":
        analysis = quickly(decision_after("f f f f 30 99", cards))
        assert not analysis.value_of(RaiseTo(analysis.view.seat, 1000)).frequency


def test_a_good_hand_may_re_raise_small_where_the_model_would_shove():
    decision = decision_after("c 35 c c", "AcQd", stacks=(490,) * 6)
    assert not judge(decision, RaiseTo(decision.view.seat, 105)).is_flagged


def test_with_a_read_neither_the_sound_play_nor_one_that_gains_from_it_is_flagged():
    small, large = RaiseTo(BIG_BLIND, 300), RaiseTo(BIG_BLIND, 900)

    def figures(best, *evs):
        plays = FOLD, CALL, small, large
        return tuple(ActionValue(a, a == best, ev, 0) for a, ev in zip(plays, evs, strict=True))

    analysis = replace(
        valued(0),
        actions=figures(large, 0, 100, 200, 400),
        without_read=figures(CALL, 0, 100, 0, 0),
    )
    grades = [grade(analysis, play).grade for play in (FOLD, CALL, small, large)]
    assert grades == [Grade.MISTAKE, Grade.CLOSE, Grade.CLOSE, Grade.SOUND]


@pytest.mark.parametrize("cleared_at", [*Precision, None])
def test_a_play_is_flagged_only_if_it_loses_at_every_precision(monkeypatch, cleared_at):
    asked = []

    def analysed(decision, precision, **_):
        asked.append(precision)
        return valued(40, calls=1) if precision is cleared_at else valued(-40)

    monkeypatch.setattr(grading, "analyse", analysed)
    assert judge(POT_OF_305, CALL).is_flagged == (cleared_at is None)
    assert asked[-1] is (Precision.THOROUGH if cleared_at is None else cleared_at)


@pytest.mark.parametrize("cards", ["AsAd", "Kd9d", "8c7c", "5h4h"])
@pytest.mark.parametrize(
    "line", ["f f", "c 45 c", "f 25 80 f f", "f f 25 c f c Qs7h2h c c c 9h c 50 c f Kc 60"]
)
def test_following_the_hint_at_any_precision_is_never_flagged(line, cards):
    decision = decision_after(line, cards)
    for precision in Precision:
        assert not judge(decision, analyse(decision, precision).best.action).is_flagged


@pytest.mark.parametrize("cards", ["3s3d", "Qs9d", "AsAd"])
def test_limping_in_first_is_never_well_played(cards):
    decision = decision_after("f f", cards)
    assert judge(decision, CheckOrCall(decision.view.seat)).grade is not Grade.SOUND


@pytest.mark.parametrize("cards", ["9s9h", "AsJs", "AsQh"])
def test_in_a_reraised_pot_the_first_answer_is_the_last(cards):
    decision = decision_after("20 30", cards, betting="fixed-limit")
    assert quickly(decision).actions == analyse(decision, Precision.CAREFUL).actions
