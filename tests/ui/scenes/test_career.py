"""The career, through its screens."""

import time

import pytest

from game.career import goals
from game.career.road import BOSS_TABLE, Star, road
from game.career.slots import CareerSlot, all_slots, latest_slot
from game.files import BadInput
from game.session.career import CareerSession
from game.storage.cosmetics import CATALOGUE, owned
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.scenes.career.table import CareerTable, RoomLesson
from tests.career.careers import play_hand, sit_down, started, step, veteran

INSTANT = {"delays.deal_ms": 0, "delays.think_ms": 0, "delays.pause_ms": 0}


@pytest.fixture(autouse=True)
def quick(ui, monkeypatch):
    """With no delays, no backdrops, and a coach who finds no fault."""
    ui.app.change_settings({**INSTANT, "play.coach": "off", "play.auto_deal": "never"})
    monkeypatch.setattr(CareerSlot, "_mistakes_in", lambda *_: [])
    for painter in "career.road_map.RoadMap", "ceremony.Ceremony", "career.table.CareerTable":
        monkeypatch.setattr(f"game.ui.scenes.{painter}.paint", lambda *_: None)
    ui.open(Scene)


def open_career(ui, seed=None):
    ui.app.open(Route.CAREER, seed)
    ui.wait(0.05)


def wait_until(ui, is_there, *keys):
    deadline = time.monotonic() + 120
    while not is_there():
        assert time.monotonic() < deadline, f"stuck at {ui.scene}: {ui.labels}"
        ui.press(*keys)
        ui.wait(0.05)


def enter_until(ui, is_there):
    wait_until(ui, is_there, "Enter")


def test_enter_alone_starts_a_career_and_plays_its_first_hand(ui):
    open_career(ui, seed=7)
    enter_until(ui, lambda: ui.scene == "CareerTable" and ui.app.scene.career.hands)
    career = latest_slot(ui.app.database).load()
    assert (career.name, career.seed, career.hands) == ("You", 7, 1)
    assert career.stops["kitchen"].has_seen_intro
    assert "Autopilot" not in ui.study_tools
    ui.press("Esc")
    assert ui.scene == "Pause" and "Table setup" not in ui.labels


def test_a_new_career_takes_a_name_and_a_face_and_offers_the_lesson(ui):
    open_career(ui)
    ui.type("Ada")
    ui.click("Face 3")
    ui.click("No, teach me first")
    ui.click("Hit the road")
    assert ui.scene == "LessonScene"
    ui.press("Esc")
    assert (ui.scene, ui.app.scene.career.name, ui.app.scene.career.face) == (
        "RoadMap",
        "Ada",
        "you-3",
    )


def test_the_first_rooms_hand_wants_the_size_that_it_names(ui):
    lesson = ui.open(RoomLesson, goals.new_career("Ada", "", 1), road().stops[0])
    ui.press("8", "R")
    assert lesson.step.ask == "raise:6" and "make it $6" in ui.text
    ui.press("Backspace", "6", "R")
    assert lesson.step.ask == "bet:7"


def test_a_closed_room_says_what_opens_it_and_seats_nobody(ui):
    slot = started(ui.app.database)
    open_career(ui)
    ui.press("2", "Enter")
    assert ui.scene == "RoadMap" and "Beat Mae." in ui.text
    assert slot.load().night is None


def test_a_night_can_be_put_aside_and_then_ended(ui):
    slot = started(ui.app.database)
    sit_down(slot).close()
    open_career(ui)
    ui.press("Esc", "L", "K")
    assert "Back to your seat" in ui.labels
    ui.press("Enter", "Esc", "L", "E")
    assert ui.scene == "NightsEnd" and not slot.load().is_at_table
    ui.press("P")
    assert (ui.scene, slot.load().night.number) == ("CareerTable", 2)


def test_a_star_shows_at_the_table_only_once_its_hand_has(ui):
    slot = started(ui.app.database)
    with slot.changing() as (career, _):
        career.stops["kitchen"].result = road().stops[0].result.target - 1
    session = sit_down(slot)
    ui.app.change_settings({"delays.deal_ms": 200, "delays.pause_ms": 1000})
    table = ui.open(CareerTable, session)
    play_hand(session, yours="shove", theirs="fold")
    ui.wait(0.1)
    assert slot.load().stars == 1 and not any(table.goal().stars)
    table.controller.show_the_result()
    ui.wait(0.05)
    assert table.goal().stars == (True, False, False)


def test_a_tournament_shows_its_goal_in_words_and_its_level(ui):
    slot, casino = veteran(ui.app.database), road().stop("casino")
    with slot.changing() as (career, _):
        career.stops["casino"].stars = [Star.SKILL]
    ui.open(CareerTable, CareerSession.sit_down(slot, casino, "main"))
    assert "Finish a tournament in the money" in ui.text and "Level 1 · Blinds" in ui.text


def test_the_table_says_when_a_mistake_sets_the_count_back(ui, monkeypatch):
    slot = started(ui.app.database)
    with slot.changing() as (career, _):
        career.stops["kitchen"].skill = 4
    monkeypatch.setattr(goals, "count_review", lambda c, hand, _: goals.count_skill(c, hand, [5]))
    session = sit_down(slot)
    table = ui.open(CareerTable, session)
    play_hand(session)
    wait_until(ui, lambda: table.career.stops["kitchen"].skill == 3)
    assert "takes your count back to 3 of" in ui.text


def test_a_night_that_cannot_be_saved_offers_a_way_out(ui, monkeypatch):
    def full_disk(*_):
        raise BadInput("The disk is full.")

    session = sit_down(started(ui.app.database))
    step(session)
    monkeypatch.setattr(CareerSession, "_save", full_disk)
    ui.open(CareerTable, session)
    enter_until(ui, lambda: "Try again" in ui.labels)
    ui.click("Back to the map")
    assert ui.scene == "Scene" and session.slot.load().is_at_table


def test_enter_alone_gets_a_broke_player_staked_and_seated(ui):
    slot = started(ui.app.database)
    with slot.changing() as (career, _):
        career.bankroll = 3
    open_career(ui)
    ui.press("Enter", "Enter")
    assert (slot.load().bankroll, slot.load().times_staked) == (200, 1)
    assert "Sit down · $100" in ui.labels


def test_the_map_offers_a_seat_that_the_bankroll_can_pay_for(ui):
    slot = veteran(ui.app.database)
    with slot.changing() as (career, _):
        career.bankroll = road().stops[-1].stake // 2
    open_career(ui)
    road_map = ui.app.scene
    assert road_map.focus.find("go")
    assert road_map.stop.tables[road_map.table].buy_in.default <= career.bankroll


def test_the_star_for_skill_leads_to_the_boss_and_the_boss_to_the_next_room(ui):
    slot, (kitchen, club, *_) = started(ui.app.database), road().stops
    with slot.changing() as (career, _):
        goals.award_star(career, kitchen, Star.SKILL)
    open_career(ui)
    assert ui.app.scene.table == BOSS_TABLE
    ui.press("Enter")
    assert kitchen.boss.challenge in ui.text
    with slot.changing() as (career, _):
        goals.award_star(career, kitchen, Star.BOSS)
        career.bankroll = club.bankroll
        goals.open_the_road(career)
    ui.press("Esc")
    assert ui.scene == "Ceremony" and club.name in ui.text
    ui.press("Enter")
    assert ui.app.scene.stop is club and not slot.load().news


def test_the_ending_comes_once(ui):
    with veteran(ui.app.database).changing() as (career, _):
        career.hands = 1234
        goals.award_star(career, road().stops[-1], Star.BOSS)
    open_career(ui)
    assert "The Brass Button" in ui.text and "1,234" in ui.text
    ui.press("Enter")
    ui.wait(0.1)
    assert ui.scene == "RoadMap" and "Won in 1,234 hands" in ui.text


def test_the_shop_asks_and_then_puts_a_new_face_on_the_career(ui):
    slot, face = veteran(ui.app.database), CATALOGUE["avatar:you-7"]
    before = slot.load().bankroll
    open_career(ui)
    ui.press("B")
    ui.click("High roller face")
    assert face not in owned(ui.app.database)
    ui.press("Enter")
    assert (slot.load().bankroll, slot.load().face) == (before - road().price(face), "you-7")


def test_deleting_a_career_asks_first_and_spares_the_others(ui):
    for number in 2, 1:
        started(ui.app.database, number=number)
    open_career(ui)
    ui.press("C")
    for answer, empty in ("Enter", [False, False, True]), ("Y", [True, False, True]):
        ui.click("Delete")
        ui.press(answer)
        assert [slot.is_empty for slot in all_slots(ui.app.database)] == empty
    ui.press("Esc")
    assert ui.scene == "Scene"


def test_a_damaged_career_can_still_be_deleted(ui):
    started(ui.app.database)
    with ui.app.database.writing(1) as connection:
        connection.execute("UPDATE careers SET career = '{'")
    open_career(ui)
    assert "Career 1 is damaged." in ui.text and "Delete" in ui.labels
