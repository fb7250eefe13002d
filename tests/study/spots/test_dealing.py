import time
from datetime import date, timedelta
from itertools import islice
from random import Random
from threading import Event

import pytest

from game.cards.card import parse_cards
from game.cards.starting import starting_hand_of
from game.engine.equity.runouts import place_of
from game.files import BadInput
from game.jobs import Progress
from game.rng import Rng
from game.rules.events import Verb
from game.rules.moves import Fold, RaiseTo
from game.storage.database import Database
from game.storage.drills import DrillLog
from game.strategy.action_values import Precision
from game.strategy.analysis import analyse
from game.strategy.position import Position, position_of
from game.study.coach.grading import judge
from game.study.coach.review import review
from game.study.coach.verdict import Grade
from game.study.spots import dealing
from game.study.spots.dealing import SpotDealer, TrainingSpot, closeness
from game.study.spots.kinds import HandKind, hand_kind
from game.study.spots.lines import actors_view, holding, new_line, then
from game.study.spots.practice import SpotPractice, dealt_again
from game.study.spots.queue import SpotQueue
from game.study.spots.range_strategy import range_strategy
from game.study.spots.stories import line_for
from game.study.spots.topics import PREFLOP, RIVER, SPOT_SETS, SpotTopic, Story, stories_on

UNDER_THE_GUN = 2
TODAY = date(2030, 5, 1)


def deal(source, count, seed=1, **options):
    source = SPOT_SETS[source].topics if isinstance(source, str) else source
    return list(islice(SpotDealer(source, Rng(seed), **options).spots(Progress()), count))


def first_in(cards, line=None):
    return TrainingSpot.of(holding(line or new_line([100] * 6), parse_cards(cards)), Progress())


def test_a_seed_always_deals_the_same_spots():
    first, again, other = ([s.record for s in deal("opens", 4, seed)] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("story", stories_on(PREFLOP))
def test_every_seat_and_depth_of_a_story_is_dealt_as_asked(story):
    raises = {Story.FOLDED_TO_YOU: 0, Story.FACING_A_THREE_BET: 2}.get(story, 1)
    for seat, depth in zip(story.seats, story.depths * 2, strict=False):
        topic = SpotTopic(story, depths=(depth,), seats=(seat,))
        view = actors_view(line_for(topic, Random(1), Progress()))
        assert position_of(view.setup, view.seat) is seat
        assert {player.stack for player in view.setup.players} == {depth * view.setup.big_blind}
        assert sum(act.verb is Verb.RAISE for act in view.actions) == raises


def test_what_cannot_happen_is_refused():
    with pytest.raises(BadInput, match="needs a seat"):
        SpotTopic(Story.FACING_A_RAISE, seats=(Position.UTG,))


def test_on_the_bubble_four_are_left_and_three_are_paid():
    for spot in deal("bubble", 2):
        assert (len(spot.view.players), len(spot.decision.facts.prizes)) == (4, 3)


def test_one_river_serves_three_hands_and_each_is_graded_as_the_coach_would():
    spots = deal([SpotTopic(Story.FACING_A_BET, RIVER, depths=(25,))], 3)
    assert len({spot.view.board for spot in spots}) == 1
    assert len({spot.view.down_cards for spot in spots}) == 3
    for spot in spots:
        assert spot.view.street == RIVER and spot.decision.options.to_call
        assert not spot.graded(analyse(spot.decision).best.action).is_flagged
    spot, fold = spots[0], Fold(spots[0].view.seat)
    coach = judge(spot.decision, fold)
    assert (spot.graded(fold).grade, spot.graded(fold).cost) == (coach.grade, coach.cost)


def test_the_review_of_the_hand_agrees_with_its_spot():
    spot = first_in("7c2d")
    for answer in spot.answers:
        (reviewed,) = review(then(spot.record, answer), Progress()).values()
        assert (reviewed.grade, reviewed.cost) == (
            spot.graded(answer).grade,
            spot.graded(answer).cost,
        )


def test_whoever_faces_a_three_bet_holds_a_hand_that_opens():
    topic = SpotTopic(Story.FACING_A_THREE_BET, seats=(Position.UTG,))
    for spot in deal([topic], 8):
        opening = first_in("AsAh").record
        decision = TrainingSpot(holding(opening, spot.view.down_cards), ()).decision
        opens = analyse(decision, Precision.QUICK).value_of(RaiseTo(UNDER_THE_GUN, 25))
        assert opens.ev > -1  # chips: a tenth of a big blind


def test_close_and_often_missed_hands_come_up_more():
    def share(kind, **options):
        return sum(spot.kind is kind for spot in deal(new_line([100] * 2), 100, **options))

    usual = share(HandKind.OTHER_SUITED)
    assert share(HandKind.OTHER_SUITED, miss_rates={(0, True, "other suited"): 1}) > 1.5 * usual


def test_hands_at_the_edge_of_a_range_come_up_more_than_plain_ones():
    chances = closeness(range_strategy(new_line([100] * 6), Precision.QUICK, Progress()))
    aces, edge, trash = (chances[place_of(parse_cards(c))] for c in ("AsAh", "Ks9h", "7c2d"))
    assert edge > 3 * max(aces, trash)


def test_a_clear_spot_has_a_mistake_and_nothing_in_doubt():
    spots = deal("push-fold", 8, clear_only=True)
    for spot in spots:
        grades = {spot.verdicts[answer].grade for answer in spot.answers}
        assert Grade.SOUND in grades and Grade.CLOSE not in grades and len(grades) > 1
    assert len({type(spot.verdicts[spot.answers[0]].best) for spot in spots}) > 1


def test_a_slow_verdict_never_holds_up_the_next_spot(monkeypatch):
    spots, may_grade = [first_in(cards) for cards in ("AsAh", "7c2d", "KsQs")], Event()
    monkeypatch.setattr(dealing, "judge", lambda *asked: may_grade.wait() and judge(*asked))
    queue, taken = SpotQueue(lambda _: iter(spots), ahead=1), []
    while not queue.is_spent:
        queue.update()
        if len(taken) < len(spots):
            taken += filter(None, [queue.take()])
        time.sleep(0.001)
    assert taken == spots and not spots[0].verdicts
    may_grade.set()
    while spots[-1].ungraded:
        queue.update()
        time.sleep(0.001)


def test_the_answers_are_the_actions_of_the_hints_last_word():
    spot = first_in("Ks9c")
    assert spot.answers == tuple(each.action for each in analyse(spot.decision).actions)
    assert max(answer.to for answer in spot.answers if isinstance(answer, RaiseTo)) == 25


def test_a_miss_is_stored_at_once_and_comes_back_in_other_suits_until_it_is_known():
    database, today = Database(), [TODAY]
    practice = SpotPractice(database, lambda: today[0])
    spot = first_in("AsKs", new_line([10, 30, 20, 10], (50, 30, 20)))
    practice.record("bubble", spot, spot.graded(Fold(spot.view.seat)))
    assert DrillLog(database).days() == {TODAY}
    assert practice.log.miss_rates() == {(0, True, "suited broadway"): 0.5}

    today[0] += timedelta(1)
    (again,) = dealt_again(practice.due(), Random(1), Progress())
    assert starting_hand_of(again.view.down_cards) == "AKs"
    assert again.view.down_cards != spot.view.down_cards
    assert (again.answers, again.record.facts) == (spot.answers, spot.record.facts)
    practice.record("due", again, again.graded(analyse(again.decision).best.action))
    assert not practice.due()
    today[0] += timedelta(30)
    assert len(practice.due()) == 1


def test_a_miss_between_two_players_comes_back_at_the_same_table():
    practice = SpotPractice(Database(), lambda: TODAY)
    spot = first_in("AsKs", new_line([20, 35]))
    practice.record("line", spot, None)
    (again,) = dealt_again(practice.log.due(date.max), Random(1), Progress())
    assert (again.record.setup.players, again.answers) == (spot.record.setup.players, spot.answers)


def test_a_right_answer_schedules_nothing_and_a_late_one_is_a_miss():
    practice, spot = SpotPractice(Database(), lambda: TODAY), first_in("7c2d")
    practice.record("opens", spot, spot.graded(Fold(UNDER_THE_GUN)))
    assert not practice.log.due(date.max)
    practice.record("opens", spot, None)
    assert len(practice.log.due(date.max)) == 1


@pytest.mark.parametrize(
    ("cards", "board", "kind"),
    [
        ("AhAd", "Kh9d4c", "overpair"),
        ("KsQs", "Kh9d9c", "top pair"),
        ("TsTd", "Kh9d4c", "middle pair"),
        ("3s3d", "Kh9d4c", "weak pair"),
        ("Ks4s", "Kh9d4c", "two pair"),
        ("As2d", "9h9d9c", "ace high"),
        ("QhJh", "Kh9h4c", "flush draw"),
        ("QsJs", "Kh9d4c", "gutshot"),
        ("QhJh", "Kh9h4c2s3d", "no pair"),
        ("9s2c", "9h8d7c6s5d", "no pair"),
        ("Ts2c", "9h8d7c6s5d", "straight"),
        ("7s5s", "", "suited connector"),
    ],
)
def test_kinds_of_hand(cards, board, kind):
    assert hand_kind(parse_cards(cards), parse_cards(board)) == kind
