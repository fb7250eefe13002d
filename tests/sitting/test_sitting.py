import tomllib
from contextlib import closing

import pytest
from msgspec import structs

import game
from game.files import BadInput
from game.room.changes import seat_plans
from game.room.events import GameEnded
from game.room.seating import vacate
from game.room.table import SeatPlan
from game.rules.events import CardsDealt
from game.rules.moves import CheckOrCall, Fold, IllegalMove
from game.sitting.sitting import Sitting
from game.storage.database import Database
from game.storage.games import saved_tables
from game.storage.hands import stored_phh
from tests.room.rooms import YOU, only, set_stack, table

FRIENDS = SeatPlan(1, "Ann", human=True), SeatPlan(3, "Bo", human=True)


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened


def step(sitting, choice=CheckOrCall):
    if sitting.short_humans:
        return sitting.buy(YOU, 40)
    if sitting.options is None:
        return sitting.deal()
    return sitting.act(
        choice(sitting.options.seat) if sitting.human_to_act else sitting.thinking()()
    )


def play_hands(sitting, count, choice=CheckOrCall):
    events, last = [], sitting.room.hands_played + count
    while sitting.room.hands_played < last:
        events += step(sitting, choice)
    return events


@pytest.mark.parametrize("name", ["california", "stud", "tournament"])
def test_resuming_after_every_action_equals_unbroken_play(database, name):
    with closing(Sitting.start(database, table(name), seed=7)) as unbroken:
        expected = play_hands(unbroken, 3)
    sitting, events = Sitting.start(database, table(name), seed=7), []
    while sitting.room.hands_played < 3:
        events += step(sitting)
        picture = sitting.events
        sitting.close()
        sitting = Sitting.resume(database, name)
        assert sitting.hand is None or sitting.events == picture
    assert (events, sitting.room) == (expected, unbroken.room)
    assert len(list(stored_phh(database))) == 6


def test_a_seed_deals_the_same_cards_whatever_you_do(database):
    def deals(choice):
        with closing(Sitting.start(database, table(), seed=3)) as sitting:
            return only(CardsDealt, play_hands(sitting, 3, choice))

    assert deals(Fold) == deals(CheckOrCall)


def test_every_finished_hand_is_exported_with_all_cards(database, brassbutton, tmp_path):
    sitting = Sitting.start(database, table(), your_name="'; -- <b>x", summer=True, seed=2)
    play_hands(sitting, 3)
    step(sitting)
    file = tmp_path / "mine.phhs"
    assert brassbutton("history", "export", file).code == 0
    hands = tomllib.loads(file.read_text(encoding="utf-8")).values()
    assert [(hand["hand"], hand["_rake"]) for hand in hands] == [(1, 3), (2, 3), (3, 3)]
    assert all("'; -- <b>x" in h["players"] and "??" not in str(h["actions"]) for h in hands)
    assert [verdict.error for verdict in game.read_phh(file)] == [None] * 3


def test_leaving_with_three_chips_suspends_the_game_and_with_fewer_ends_it(database):
    sitting = Sitting.start(database, table(), buy_in=3)
    assert (sitting.leave(), saved_tables(database)) == ([], ["california"])
    sitting = Sitting.resume(database, "california")
    set_stack(sitting.room, YOU, 2)
    assert not sitting.can_deal
    assert only(GameEnded, sitting.leave())
    with pytest.raises(BadInput, match="no saved game"):
        Sitting.resume(database, "california")


def test_with_two_humans_the_game_is_over_when_the_last_leaves(database):
    sitting = Sitting.start(database, table("stud", players=FRIENDS))
    set_stack(sitting.room, 0, -4)
    sitting.give_up(0)
    assert sitting.can_deal and sitting.room.chips_balance
    set_stack(sitting.room, 2, 0)
    assert only(GameEnded, sitting.give_up(2))


def test_chips_are_not_sold_in_mid_hand(database):
    sitting = Sitting.start(database, table(), seed=1)
    sitting.deal()
    with pytest.raises(IllegalMove):
        sitting.buy(YOU, 40)


def test_two_copies_cannot_play_one_saved_game(database):
    first = Sitting.start(database, table())
    with pytest.raises(BadInput, match="another Brass Button window"):
        Sitting.resume(database, "california")
    first.close()
    assert Sitting.resume(database, "california").room == first.room


def test_in_mid_hand_a_name_changes_at_once_and_the_stakes_at_the_next_deal(database):
    sitting = Sitting.start(database, table("stud"), seed=1)
    sitting.deal()
    you, _, *others = seat_plans(sitting.room)
    players = you, SeatPlan(2, "Ann", human=True), *others[:3]
    sitting.change_table(table("stud", seats=5, stakes={"ante": 1}, players=players))
    sitting.close()
    sitting = Sitting.resume(database, "stud")
    assert (sitting.room[1].name, sitting.room.humans) == ("Ann", [0, 1])
    assert [entrant.ante for entrant in sitting.hand.setup.entrants] == [0] * 8
    play_hands(sitting, 1)
    sitting.deal()
    assert [entrant.ante for entrant in sitting.hand.setup.entrants] == [1] * 5
    assert sitting.room.chips_balance


def test_a_restart_resets_every_bankroll_and_keeps_the_company(database):
    sitting = Sitting.start(database, table("stud"), seed=1)
    play_hands(sitting, 2)
    company = seat_plans(sitting.room)
    sitting.restart(structs.replace(sitting.room.table, players=company))
    assert {who.stack for who in sitting.room.chairs} == {200}
    assert seat_plans(sitting.room) == company


def hand_over(sitting, seat, **changes):
    plans = {plan.seat - 1: plan for plan in seat_plans(sitting.room)}
    plans[seat] = structs.replace(plans.get(seat, SeatPlan(seat + 1)), **changes)
    sitting.change_table(structs.replace(sitting.room.table, players=tuple(plans.values())))


def test_a_debt_handed_to_the_house_is_never_dealt_in(database):
    sitting = Sitting.start(database, table("stud"), seed=1)
    set_stack(sitting.room, YOU, -4)
    hand_over(sitting, YOU, human=False)
    sitting.deal()
    assert [entrant.stack for entrant in sitting.hand.setup.entrants] == [200] * 8
    assert sitting.room.chips_balance


def test_a_friend_who_gave_up_the_seat_comes_back_only_when_asked(database):
    sitting = Sitting.start(database, table("stud", players=FRIENDS), seed=1)
    sitting.deal()
    hand_over(sitting, 1, name="Cy")
    play_hands(sitting, 1, Fold)
    set_stack(sitting.room, 2, 0)
    sitting.give_up(2)
    play_hands(sitting, 1, Fold)
    assert sitting.room.humans == [0]
    hand_over(sitting, 2, name="Bo", human=True)
    assert (sitting.room.humans, sitting.room[2].stack) == ([0, 2], 200)


def test_a_friend_who_is_out_of_a_tournament_returns_only_with_a_restart(database):
    sitting = Sitting.start(database, table("tournament", players=FRIENDS))
    vacate(sitting.room, 2)
    hand_over(sitting, 1, name="Cy")
    assert sitting.room.humans == [0]
    sitting.restart(structs.replace(sitting.room.table, players=seat_plans(sitting.room)))
    assert [sitting.room[seat].name for seat in sitting.room.humans] == ["Ann", "Bo"]


def test_taking_over_another_stack_is_no_climb(database):
    sitting = Sitting.start(database, table("nolimit"))
    hand_over(sitting, YOU, name="Ann")
    assert sitting.room.climb.counts
    hand_over(sitting, YOU, human=False)
    assert not sitting.room.climb.counts
