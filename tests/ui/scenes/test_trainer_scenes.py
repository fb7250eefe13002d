from dataclasses import replace

import pygame
import pytest

from game.cards.group_file import read_groups, shipped_groups, user_file
from game.study.drills.drill import Mode
from game.ui.scenes.menu import Menu
from game.ui.scenes.trainer.start import TrainerScene


def start(ui, key="Enter"):
    ui.open(TrainerScene, seed=1)
    ui.press(key)
    ui.wait(0.25)
    return ui.app.scene.drill


def write_own_groups(text):
    user_file().parent.mkdir(exist_ok=True)
    user_file().write_text(text)


def test_a_miss_shows_the_group_and_where_its_row_ends(ui):
    write_own_groups("Group 3 pairs: AA")
    drill = start(ui)
    hand = drill.question.hand
    ui.press("3", "Enter", "G")
    assert "No group" in ui.text
    assert f"down to {hand[0]}2{hand[2]}" in ui.text
    assert (drill.question.hand, drill.groups_open) == (hand, False)


def test_the_clock_stops_on_pause_and_when_the_window_loses_focus(ui):
    drill = start(ui)
    left = drill.seconds_left
    ui.press("Esc")
    ui.wait(6, frame=0.25)
    ui.press("Enter")
    ui.send(pygame.WINDOWFOCUSLOST)
    ui.wait(6, frame=0.25)
    assert drill.seconds_left == left
    ui.send(pygame.WINDOWFOCUSGAINED)
    ui.wait(1, frame=0.25)
    assert drill.seconds_left == pytest.approx(left - 1)


@pytest.mark.parametrize(
    ("keys", "counts"),
    [("F1 Esc", True), ("F1 G Esc", False), ("Esc F1 G Esc Esc", False)],
)
def test_an_answer_after_a_look_at_the_guide_sets_no_record(ui, keys, counts):
    drill = start(ui)
    ui.press(*keys.split(), str(drill.question.group))
    ui.wait(0.5)
    ui.press(str(drill.question.group))
    assert [reply.counts for reply in drill.replies] == [counts, True]


def test_the_keypad_answers(ui):
    drill = start(ui)
    ui.send(pygame.KEYDOWN, key=getattr(pygame, f"K_KP{drill.question.group}"), mod=0, unicode="")
    assert drill.right_count == 1


def test_the_groups_window_pages_through_the_notation(ui):
    start(ui)
    ui.press("G", "PgDn", "PgDn")
    assert "Pairs:  QQ, JJ, TT\nSuited:  A(K-Q)\nOffsuit:  AK" in ui.text
    ui.press("PgUp")
    assert "Pairs:  AA, KK" in ui.text
    ui.press("G")
    assert "Pairs" not in ui.text


def test_the_countdown_can_be_turned_off_and_then_waiting_draws_nothing(ui):
    ui.open(TrainerScene)
    ui.press(*"------", "Enter")
    ui.wait(1, frame=0.2)
    frames = ui.app.frames
    ui.wait(10, frame=0.25)
    assert (ui.app.scene.drill.replies, ui.app.frames) == ([], frames)


def test_a_sprint_enters_the_high_scores(ui):
    drill = start(ui, "S")
    ui.press(drill.question.right[0])
    assert (drill.replies, drill.seconds_left) == ([], 60)
    assert {"3", "2", "1", "Go!"} & {*ui.text.splitlines()}
    ui.wait(2.75, frame=0.25)
    ui.press(drill.question.right[0])
    drill.sprint_left = 0.5
    ui.wait(1, frame=0.25)
    assert "Your best yet!" in ui.text
    ui.press("Esc")
    assert "Beat 10 in 60 seconds" in ui.text


def test_a_medal_on_the_path_opens_the_next_two_groups(ui):
    ui.open(TrainerScene, seed=1)
    ui.press("T")
    assert "Groups 3 and 4" not in ui.labels
    ui.click("Take the quiz")
    ui.wait(3, frame=0.25)
    drill = ui.app.scene.drill
    assert [label for label in ui.labels if label.startswith("Group ")] == ["Group 1", "Group 2"]
    while ui.scene == "DrillScene":
        ui.press(drill.question.right[0])
        ui.wait(0.5, frame=0.25)
    assert "Gold medal!" in ui.text
    ui.click("Go on")
    assert ui.app.scene.report() == {"step": 2, "medals": [3, 0, 0, 0]}


def test_the_position_drill_corrects_by_the_plan(ui):
    drill = start(ui, "P")
    wrong = next(play for play in ("fold", "call", "raise") if play not in drill.question.right)
    ui.press(wrong[0])
    assert f"in {drill.question.situation.spot.zone}" in ui.text


def test_the_answer_keys_follow_the_users_file(ui):
    write_own_groups("Group 2 pairs: AA  Group 9 pairs: KK")
    drill = start(ui)
    assert [label for label in ui.labels if "roup " in label] == ["Group 2", "Group 9"]
    ui.press("1")
    assert drill.replies == []


def test_a_refused_file_is_left_alone_and_the_shipped_groups_offered(ui):
    write_own_groups("Group 1 pairs: AA\nGroup 2 pairs: AA")
    ui.open(TrainerScene)
    assert "line 2" in ui.text
    ui.click("Use the shipped groups")
    ui.press("Enter")
    assert "Group 6" in ui.labels
    assert user_file().read_text() == "Group 1 pairs: AA\nGroup 2 pairs: AA"


def test_a_button_makes_the_users_copy_and_says_where(ui):
    ui.open(TrainerScene)
    ui.press("Y", "C")
    assert str(user_file()) in ui.text
    assert read_groups(user_file()) == shipped_groups()


def test_hands_are_painted_by_dragging_and_by_keys_and_then_drilled(ui):
    ui.open(TrainerScene)
    ui.press("Y", "8", "Down", "Space", "7")
    ui.send(pygame.MOUSEBUTTONDOWN, pos=ui.rect("A2o").center, button=1)
    ui.send(pygame.MOUSEMOTION, pos=ui.rect("J2o").center, rel=(0, 0), buttons=(1, 0, 0))
    ui.send(pygame.MOUSEBUTTONUP, pos=ui.rect("J2o").center, button=1)
    ui.click("AA")
    ui.press("U", "S")
    saved = read_groups(user_file())
    assert [saved.of(hand) for hand in ["AKo", "A2o", "K2o", "J2o", "T2o", "AA"]] == [
        8,
        7,
        7,
        7,
        0,
        1,
    ]
    ui.press("Esc", "Enter")
    assert "Group 8" in ui.labels


def test_saving_keeps_the_notes_in_a_typed_file(ui):
    write_own_groups("My notes\nGroup 1 pairs: KK")
    ui.open(TrainerScene)
    ui.press("Y", "Space", "S")
    assert user_file().read_text().startswith("My notes")
    assert [read_groups(user_file()).of(hand) for hand in ("AA", "KK")] == [1, 1]


@pytest.mark.parametrize("opening", [["L"], ["L", "L"], ["PgUp"], ["R"], ["Y"], ["F1"]], ids=str)
def test_esc_goes_back_one_step(ui, opening):
    ui.open(Menu)
    ui.open(TrainerScene)
    ui.press(*opening, "Esc")
    assert ui.scene == "TrainerScene" and "Starting-hand groups" in ui.text
    ui.press("Esc")
    assert ui.scene == "Menu"


def test_esc_shuts_the_groups_before_it_pauses_a_drill(ui):
    drill = start(ui)
    ui.press("G", "Esc")
    assert (ui.scene, drill.groups_open) == ("DrillScene", False)
    ui.press("Esc")
    assert ui.scene == "Pause"


@pytest.mark.parametrize("key", ["Enter", "S", "P"])
def test_an_open_question_looks_the_same_whatever_its_answer_is(ui, key):
    drill = start(ui, key)
    ui.wait(0.5)
    pictures = set()
    for group in (0, 1, 4):
        drill.question = replace(drill.question, group=group)
        ui.app.redraw()
        ui.app.step()
        pictures.add(pygame.image.tobytes(ui.app.canvas.surface, "RGB"))
    assert len(pictures) == 1


def test_a_second_go_at_the_daily_deck_sets_no_record(ui):
    trainer = ui.open(TrainerScene).trainer
    for _ in range(2):
        drill = trainer.start(Mode.DAILY)
        drill.tick(1)
        drill.answer(drill.question.right[0])
        trainer.record_score(drill)
    assert len(trainer.high_scores(Mode.DAILY)) == 1
