import re
from dataclasses import replace

import pytest

from game.cards.card import parse_cards
from game.rules.moves import CheckOrCall, Deal, Fold, PostBringIn, RaiseTo
from game.rules.variants import OMAHA, VARIANTS
from game.strategy.action_values import ActionValue, OpponentRead, Precision, ReadKind, Source
from game.strategy.analysis import Analysis, analyse
from game.study.coach.explanation import hint
from game.study.coach.holding import holding_name
from game.study.coach.reasons import reason_for
from tests.players.seating import LIMIT, decision_in, scripted, table

NAMES = {0: "Tex", 1: "Tex", 2: "Tex"}
HEADS_UP = table([200, 200])
TO_THE_TURN = "???? Jc9c 6 c Kh9h4d c c 2s"


def advising(script, play, equity, setup=HEADS_UP):
    """An analysis with figures of our choosing."""
    decision = decision_in(scripted(setup, script))
    seat = decision.view.seat
    plays = Fold(seat), CheckOrCall(seat), RaiseTo(seat, decision.options.min_raise_to or 0)
    actions = tuple(ActionValue(a, float(type(a) is play), 9 * (type(a) is play), 0) for a in plays)
    return Analysis(
        decision=decision,
        precision=Precision.QUICK,
        source=Source.ESTIMATE,
        actions=actions,
        equity=equity,
    )


@pytest.mark.parametrize(
    ("cards", "board", "name"),
    [
        ("AhKd", "Kc8h3h", "top pair"),
        ("AhQh", "Kc8h3h", "a flush draw"),
        ("9h8h", "Kh8c3h", "second pair and a flush draw"),
        ("QsQd", "Jc8h3h", "an overpair"),
        ("3s3d", "Jc8h3h", "a set"),
        ("AsQd", "8c8h3h", "ace high"),
        ("As3d", "8c8h3h", "second pair"),
        ("7s6d", "Kc5h4h", "a straight draw"),
        ("7s6d", "KcQh2h", "no pair"),
        ("AhKh", "QhJhTh", "a royal flush"),
    ],
)
def test_a_hand_is_named_as_a_player_would(cards, board, name):
    assert holding_name(scripted(HEADS_UP, f"{cards} ???? 6 c {board}").view(0)) == name


@pytest.mark.parametrize("play", [Fold, CheckOrCall, RaiseTo])
@pytest.mark.parametrize("equity", [0.02, 0.2, 0.25, 0.3, 0.6, 0.9])
@pytest.mark.parametrize("street", ["6", "c c 7d 6"])
def test_where_the_price_seems_to_say_otherwise_the_reason_says_why(play, equity, street):
    reason = reason_for(advising(f"{TO_THE_TURN} {street}", play, equity), NAMES)
    seems_wrong = {Fold: equity >= 0.25, CheckOrCall: equity < 0.25, RaiseTo: False}[play]
    assert f"about {equity:.0%}" in reason and len(re.findall(r"\.( |$)", reason)) <= 2
    assert (", but " in reason or "thin" in reason) == seems_wrong
    assert street == "6" or not re.search("later|improve|next card", reason)


def either(analysis):
    """The same spot, with every play made a third of the time."""
    return replace(analysis, actions=tuple(replace(a, frequency=1 / 3) for a in analysis.actions))


@pytest.mark.parametrize(("equity", "is_explained"), [(0.1, True), (0.26, False), (0.46, True)])
def test_a_close_call_far_from_the_price_says_what_makes_it_close(equity, is_explained):
    analysis = either(advising(f"{TO_THE_TURN} 6", Fold, equity))
    reason = reason_for(analysis, NAMES, CheckOrCall(analysis.view.seat))
    assert "both good" in reason and ("later bets" in reason) == is_explained


def test_a_bet_with_nothing_is_called_a_bluff_even_where_it_is_as_good():
    analysis = either(advising(f"{TO_THE_TURN} c c 7d c", RaiseTo, 0.01))
    assert "bluff" in reason_for(analysis, NAMES, CheckOrCall(analysis.view.seat))


def test_a_strong_hand_that_limps_is_not_called_too_weak_to_raise():
    assert reason_for(advising("???? AsAd", CheckOrCall, 0.85), NAMES).startswith("AA is strong")


def test_a_bring_in_to_an_empty_pot_is_advised_and_not_called_a_raise():
    hand = scripted(table([200, 200], VARIANTS["stud"], LIMIT), "9s5d2c")
    hand.apply(Deal(1, parse_cards("????Kd", allow_unknown=True)))
    analysis = analyse(decision_in(hand), Precision.QUICK)
    assert isinstance(analysis.best.action, PostBringIn)
    assert "bring-in" in reason_for(analysis, NAMES) and "raise" not in reason_for(analysis, NAMES)


def test_nothing_beats_the_nuts():
    nuts = decision_in(scripted(HEADS_UP, "???? Ah5h 6 c Kh9h2c c c 7d c c 3h c"))
    assert ". None of the hands" in reason_for(analyse(nuts, Precision.QUICK), NAMES)


def test_a_read_is_said_in_words():
    checking = advising(f"{TO_THE_TURN} c c 7d c", CheckOrCall, 0.1)
    read = replace(checking, read=OpponentRead(0, ReadKind.CALLS_TOO_MUCH, 9, 10, street=3))
    assert reason_for(read, NAMES).endswith(
        "Tex has called 9 of 10 bets on the river: do not bluff."
    )


@pytest.mark.parametrize("kind", ReadKind)
@pytest.mark.parametrize("play", [Fold, CheckOrCall, RaiseTo])
def test_every_read_gives_its_count_and_never_urges_another_play(kind, play):
    analysis = advising(f"{TO_THE_TURN} 6", play, 0.2)
    reason = reason_for(replace(analysis, read=OpponentRead(0, kind, 7, 12, None)), NAMES)
    against = {Fold: "play on|go on|bluff more", RaiseTo: "do not bluff|believe|wait for a"}
    assert re.search(r"Tex has .*7 .*12", reason)
    assert not re.search(against.get(play, "believe|wait for a|bluff more"), reason)


@pytest.mark.parametrize(
    ("cards", "note"),
    [
        ("AsAd", "AA is in group 1."),
        ("7d2c", "72o is in no group. The 1993 plan differs: it says call."),
        ("Kd2c", "K2o is in no group. The 1993 plan differs: it says call."),
    ],
)
def test_at_limit_the_hint_gives_the_group_and_says_if_the_plan_differs(cards, note):
    button = decision_in(scripted(table([200] * 2, betting=LIMIT), f"???? {cards}"))
    play, plan = hint(analyse(button, Precision.QUICK), NAMES).splitlines()
    assert play.startswith("Fold (" if cards == "7d2c" else "Raise to $4 (") and plan == note


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        (table([200, 200], OMAHA), "AsAhKsKh ???????? 6 c Ad7s2s"),
        (table([200, 200], VARIANTS["razz"], LIMIT), "As2h3d ????Kc"),
    ],
)
def test_the_other_games_have_a_hint_that_says_it_is_an_estimate(setup, script):
    said = hint(analyse(decision_in(scripted(setup, script)), Precision.QUICK), NAMES)
    assert re.match(r"(Bet|Raise|Check|Call).* \(estimate\)\. ", said) and "plan" not in said


def test_an_even_share_of_a_crowded_pot_is_not_spoken_of_as_strong():
    script = "AsQd " + "???? " * 7 + "c " * 8 + "Kh9h4d"
    reason = reason_for(advising(script, CheckOrCall, 0.13, table([200] * 8)), NAMES)
    assert "against 7 opponents" in reason and "be called by better ones" in reason


def test_on_the_river_the_hands_that_beat_you_are_the_equity_that_you_lack():
    decision = decision_in(scripted(HEADS_UP, "???? AsQd 6 c QsJh2s c 4 c 9c c c 8s c"))
    analysis = analyse(decision, Precision.QUICK)
    equity, beaten = map(int, re.findall(r"(\d+)%", reason_for(analysis, NAMES)))
    assert 95 <= equity + beaten <= 101  # the rest are ties
