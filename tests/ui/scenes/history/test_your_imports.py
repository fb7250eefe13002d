"""From files dropped or chosen, to what they cost."""

import locale
import os
import weakref

import pygame
import pytest

from game.jobs import Progress
from game.storage.mistakes import MistakeLog
from game.study.coach.review import review_waiting
from game.ui.scenes.history.choosing_files import ChooseHandFiles
from game.ui.scenes.history.scene import HistoryScene
from tests.formats.sites.site_hands import ACES_FOLDED, STARS, WPN
from tests.ui.scenes.history.test_looking_back import state, until


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "hands" / "last night").mkdir(parents=True)
    monkeypatch.setattr(ChooseHandFiles, "_last_folder", folder.parent)
    return folder


def drop(ui, folder, **files):
    for name, text in files.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    ui.open(HistoryScene)
    ui.app.step([pygame.Event(pygame.DROPFILE, file=str(folder / f"{n}.txt")) for n in files])
    until(ui, lambda: ui.scene == "ImportResult")


def test_files_dropped_together_give_one_result_with_file_line_and_cause(ui, folder):
    drop(ui, folder, notes="Play tighter", good=STARS, bad="\n\n" + STARS.replace("$6.25", "$9"))
    assert state(ui) == {"added": 1, "refused": 2}
    assert "\nbad.txt\n" in ui.text and "\nnotes.txt\n" in ui.text and ", line " in ui.text
    ui.press("Esc")
    assert ui.scene == "HistoryScene" and "+$3.25" in ui.text


def test_a_leak_leads_to_its_hand_and_to_its_drill(ui, folder):
    drop(ui, folder, aces=ACES_FOLDED)
    review_waiting(MistakeLog(ui.app.database, is_imported=True), Progress())
    ui.press("Enter")
    until(ui, lambda: state(ui)["leaks"] == ["First in before the flop"])
    ui.press("Enter")
    ui.wait(1)
    assert ui.scene == "Replayer" and "Pot €0.35" in ui.text and "<b>Di</b>" in ui.text
    ui.press("Esc", "D")
    until(ui, lambda: "Call €0.25" in ui.labels)
    ui.wait(1)
    ui.press("0", ".", "7")
    assert "Raise to €0.70" in ui.labels


def test_you_can_say_who_you_are(ui, folder):
    drop(ui, folder, hand=STARS)
    ui.press("W")
    until(ui, lambda: "by the cards, in 1" in ui.text)
    ui.press("Down", "Enter")
    until(ui, lambda: state(ui).get("names") == {"PokerStars": "Bo"})
    ui.press("Esc")
    assert "−$0.50" in ui.text


def test_a_site_where_you_were_not_found_is_asked_about_first(ui, folder):
    drop(ui, folder, known=STARS, unknown=WPN.replace("Dealt to Ann [Ah Td]\n", ""))
    ui.press("W")
    until(ui, lambda: "by the cards, in 1" in ui.text)
    ui.press("Enter")
    until(ui, lambda: state(ui).get("names") == {"WPN": "Ann"})


def test_a_file_is_chosen_by_keys_alone_whatever_its_name_or_the_locale(ui, folder, monkeypatch):
    monkeypatch.setenv("LC_ALL", "xx_XX.nowhere")
    before = locale.setlocale(locale.LC_ALL)
    for name in "%{a} &amp; pygame-gui.OK.TXT", "photo.png":
        (folder / name).write_text(STARS, encoding="utf-8")
    ui.open(HistoryScene)
    ui.press("I", "Down", "Right", "End")
    assert state(ui)["marked"] == "%{a} &amp; pygame-gui.OK.TXT"
    assert (locale.setlocale(locale.LC_ALL), os.environ["LC_ALL"]) == (before, "xx_XX.nowhere")
    ui.press("Enter")
    until(ui, lambda: "1 hand added" in ui.text)


def test_a_folder_is_chosen_by_mouse_alone(ui, folder):
    (folder / "a.txt").write_text(STARS, encoding="utf-8")
    ui.open(HistoryScene)
    ui.click("Import")
    first_row = ui.rect("Files").move(100, 15).topleft
    ui.click(first_row)
    assert state(ui)["marked"] == "last night"
    ui.click(first_row)
    assert state(ui) == {"folder": str(folder), "marked": None}
    ui.click("Import this folder")
    until(ui, lambda: "1 hand added" in ui.text)


@pytest.mark.parametrize("is_chosen", [False, True])
def test_the_file_dialog_gives_its_memory_back_as_it_closes(ui, folder, is_chosen):
    (folder / "a.txt").write_text(STARS, encoding="utf-8")
    ChooseHandFiles._last_folder = folder
    ui.open(HistoryScene)
    ui.click("Import")
    manager = weakref.ref(ui.app.scene._files._dialog.ui_manager)
    if is_chosen:
        first_row = ui.rect("Files").move(100, 15).topleft
        ui.click(first_row)
        ui.click(first_row)
        until(ui, lambda: "1 hand added" in ui.text)
    else:
        ui.press("Esc")
    assert manager() is None
