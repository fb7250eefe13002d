import hashlib
from random import Random

import pytest

from game.cards.card import cards_text
from game.files import BadInput
from game.room.table import SeatPlan
from game.sitting.practice import PracticeHand
from game.storage.games import load_game
from game.storage.hand_list import HandFilter, HandList
from game.storage.hands import Origin
from game.storage.results import YourHands
from game.storage.trophies import take_unannounced, trophies_won
from game.study.history.past import PastHand, running_games
from game.study.history.trophies import Trophy, award_for_hand
from tests.study.history.evening import finish, play, sit
from tests.study.history.test_statistics import hand_of
from tests.ui.scenes.play.seated import folds, raises, shoves

TWO_PEOPLE = {"players": (SeatPlan(1, human=True), SeatPlan(2, "Jo", human=True))}


def your_last_decision(past):
    return max(n for n, each in enumerate(past.play.decisions) if each.action.seat == past.you)


def test_the_seal_shown_before_the_deal_is_that_of_the_deck_dealt(database):
    sitting = sit(database)
    sitting.deal()
    shown = sitting.seal.short
    finish(sitting)
    past = PastHand.load(database, 1)
    text = f"{past.seal.salt} {cards_text(past.seal.deck)}"
    assert hashlib.sha256(text.encode()).hexdigest().startswith(shown)
    assert past.hand.board == past.seal.deck[22:27]
    assert play(database, sitting).seal.salt != past.seal.salt


@pytest.mark.parametrize("table", ["california", "omaha8", "stud"])
def test_practice_with_the_same_deck_and_play_ends_the_same_and_changes_nothing(database, table):
    past = play(database, sit(database, table))
    before = load_game(database, table), YourHands(database, None).totals(), trophies_won(database)
    finish(PracticeHand(database, past.play, your_last_decision(past)))
    again = PastHand.load(database, 2)
    assert again.hand.stacks == past.hand.stacks and again.seal is None
    assert before == (
        load_game(database, table),
        YourHands(database, None).totals(),
        trophies_won(database),
    )
    assert HandList(database).count(HandFilter(origin=Origin.PRACTICE)) == 1


@pytest.mark.parametrize("table", ["california", "stud"])
def test_a_shuffle_keeps_all_that_you_had_seen_and_moves_the_rest(database, table):
    past = play(database, sit(database, table))
    decision = your_last_decision(past)
    same = PracticeHand(database, past.play, decision).hand
    shuffled = PracticeHand(database, past.play, decision, Random(1)).hand
    assert shuffled.view(past.you) == same.view(past.you)
    assert shuffled.cards_of(past.you + 1) != same.cards_of(past.you + 1)


def test_a_shared_games_hands_are_secret_until_it_is_over(database):
    sitting = sit(database, changes=TWO_PEOPLE)
    assert play(database, sitting).is_secret
    hands = HandList(database, running_games(database))
    assert hands.page(HandFilter(), 0, 1)[0].is_secret
    sitting.restart(sitting.room.table)
    assert not PastHand.load(database, 1).is_secret


def test_filters_and_deleting(database):
    sitting = sit(database)
    play(database, sitting, you=folds, house=folds, hands=10)
    play(database, sitting, you=raises)
    hands = HandList(database)

    def ids(**wanted):
        return [hand.id for hand in hands.page(HandFilter(**wanted), 0, 99)]

    assert ids() == list(range(11, 0, -1))
    assert ids(least_pot=25) == [11]
    assert len(ids(position="Button")) == 1 and len(ids(position="Middle")) == 5
    assert ids(table="stud") == ids(before=0) == ids(starting_hands=()) == []
    hands.star(3, True)
    hands.delete(HandFilter(starred=False))
    assert ids() == [3] and YourHands(database, None).totals().tally.hands == 1
    with pytest.raises(BadInput, match="no longer"):
        PastHand.load(database, 11)


def test_a_trophy_is_announced_once_and_outlasts_its_hand(database):
    play(database, sit(database), you=raises, house=folds, hands=2)
    HandList(database).delete(HandFilter())
    assert take_unannounced(database) == [Trophy.FIRST_POT] and not take_unannounced(database)
    assert Trophy.FIRST_POT in trophies_won(database)


def test_a_peek_earns_nothing(database):
    play(database, sit(database, peek=True), you=raises, house=folds)
    assert not trophies_won(database)


@pytest.mark.parametrize(("cards", "trophy"), [("AhKh", Trophy.ROYAL), ("2c2d", Trophy.QUADS)])
def test_a_monster_that_doubles_you_up(database, cards, trophy):
    hand = hand_of(
        [100, 100],
        *(f"d dh p1 {cards}", "d dh p2 7s8d", "p2 cbr 100", "p1 cc", "p1 sm -", "p2 sm -"),
        *("d db QhJhTh", "d db 2s", "d db 2h"),
    )
    room = sit(database).room
    with database.writing() as connection:
        award_for_hand(connection, room, hand, [])
    assert set(trophies_won(database)) == {Trophy.FIRST_POT, Trophy.DOUBLE_UP, trophy}


def test_the_last_one_left_is_champion_and_seven_games_make_an_all_rounder(database):
    for table in ("shortdeck", "omaha", "omaha8", "stud", "stud8", "razz"):
        play(database, sit(database, table), you=folds, house=folds)
    assert Trophy.ALL_ROUNDER not in trophies_won(database)
    sitting = sit(database, "tournament", changes={"seats": 2})
    while not sitting.room.is_over:
        play(database, sitting, you=shoves, house=folds)
    assert {Trophy.CHAMPION, Trophy.ALL_ROUNDER} <= set(trophies_won(database))
