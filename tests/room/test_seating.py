from statistics import mean

import pytest

from game.players.temperament import CARD_ROOM_STYLES, Temperament
from game.room.cast import THE_PRO, regular_named
from game.room.events import GameEnded, PlayerArrived, PlayerLeft
from game.room.modes import mode_of
from game.room.modes.cash import CashGame, CashStatus
from game.room.strangers import is_stranger, person_named, strangers
from game.room.table import SeatConfig
from tests.room.rooms import YOU, bust, only, room_at, set_stack


def test_a_new_game_seats_ten_different_people_with_300_chips_and_mixed_styles():
    opponents = room_at().chairs[1:]
    assert len({who.name for who in opponents}) == len({who.portrait for who in opponents}) == 10
    assert {who.stack for who in opponents} == {300}
    assert {who.temperament for who in opponents} == set(CARD_ROOM_STYLES.values())


def test_the_stud_regulars_are_slightly_loose_on_average():
    rooms = [room_at("stud", seed) for seed in range(20)]
    optimism = [who.temperament.style for room in rooms for who in room.chairs[1:]]
    assert 0.02 < mean(optimism) < 0.06
    assert len(set(optimism)) > 50


def test_a_bust_opponents_seat_stays_empty_and_the_fifth_ends_the_game():
    room = room_at()
    for seat in 2, 3, 4, 5:
        assert only(PlayerLeft, bust(room, seat)) == [PlayerLeft(seat, broke=True)]
        assert room.chairs[seat] is None
    assert not room.is_over
    assert only(GameEnded, bust(room, 6))


def test_standings_go_by_chips_won_and_include_the_bust():
    room = room_at()
    bust(room, 2)
    first, *_, last = CashGame().standings(room)
    assert first.name == room[1].name
    assert (last.chips, last.net) == (0, -300)


def test_the_morning_discount_is_no_winnings():
    room = room_at()
    assert (room[YOU].stack, room[YOU].paid) == (40, 20)
    assert CashGame().status(room) == CashStatus(net=0, discount=20)
    assert {row.net for row in CashGame().standings(room)} == {0}


def test_elsewhere_a_broke_house_player_is_replaced():
    room = room_at("nolimit", ladder="off")
    before = room[2].name
    (arrival,) = only(PlayerArrived, bust(room, 2))
    assert (arrival.player.seat, arrival.player.stack) == (2, 200)
    assert arrival.player.name != before


def test_a_human_with_fewer_than_three_chips_must_buy_or_leave():
    room = room_at()
    set_stack(room, YOU, 3)
    assert CashGame().short_humans(room) == []
    set_stack(room, YOU, 2)
    assert CashGame().short_humans(room) == [YOU]


def test_a_table_file_can_name_the_seats_and_make_several_human():
    configs = (
        SeatConfig(2, "Ann", human=True),
        SeatConfig(4, "<b>Bo", human=True),
        SeatConfig(5, "Tex"),
    )
    room = room_at("stud", players=configs)
    assert [room[seat].name for seat in room.humans] == ["Ann", "<b>Bo"]
    assert [who.portrait for who in room.chairs if who.name == "Tex"] == ["tex"]


@pytest.mark.parametrize("name", ["nolimit", "omaha8", "tournament"])
def test_a_name_is_one_person_with_one_face_and_one_level(name):
    met = [who for seed in range(15) for who in room_at(name, seed).chairs[1:] if who]

    for who in met:
        person = person_named(who.name)
        assert (who.portrait, who.temperament.level) == (person.face, person.temperament.level)
    assert {is_stranger(who) for who in met} == {True, False}


@pytest.mark.parametrize("name", ["california", "stud"])
def test_the_card_room_and_the_optimists_are_the_regulars_at_the_tables_level(name):
    met = [who for seed in range(15) for who in room_at(name, seed).chairs[1:]]
    regulars = [(who, regular) for who in met if (regular := regular_named(who.name))]

    assert len(regulars) > 0.85 * len(met) and THE_PRO not in {who.name for who in met}
    assert {who.temperament.level for who in met} == {3}
    assert all(who.temperament.style * own.temperament.style >= 0 for who, own in regulars)


def test_high_on_the_ladder_the_regulars_keep_their_levels_and_there_is_one_pro():
    room, met = room_at("nolimit"), {}
    set_stack(room, YOU, 2400)
    for hand in range(60):
        room.hands_played = hand
        mode_of(room.table).replace_opponent(room, 1 + hand % 5)
        assert len(set(room.names.values())) == 6
        met |= {who.name: who.temperament for who in room.chairs[1:]}

    assert met[THE_PRO].is_pro
    assert all(person_named(name).temperament == own for name, own in met.items())


def test_a_table_of_one_level_is_filled_with_different_strangers_of_that_level():
    wanted = Temperament(1, 2, 0.1)
    room = room_at(players=tuple(SeatConfig(seat, temperament=wanted) for seat in range(2, 12)))

    assert (
        len({who.name for who in room.chairs}) == len({who.portrait for who in room.chairs}) == 11
    )
    assert {person_named(who.name).temperament.level for who in room.chairs[1:]} == {1}
    assert not any(regular_named(who.name) for who in room.chairs)


def test_a_name_of_your_own_always_has_one_face_which_is_nobody_elses():
    faces = {room_at(seed=s, players=(SeatConfig(2, "Quincy"),))[1].portrait for s in range(3)}

    assert len(faces) == 1
    assert len({who.face for who in strangers()} | faces) == len(strangers()) + 1
