"""Every page and sheet with the largest text, wide and tall: all is legible, and no keys clash."""

import pygame
import pytest

from game.jobs import Progress, wait_for_all
from game.room.table_files import load_table
from game.storage.mistakes import MistakeLog
from game.study.advisor.advice import OddsGauge
from game.study.coach.review import review_waiting
from game.study.history.importing import import_files
from game.ui.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.gamepad import Pad
from game.ui.page import BAR_HEIGHT
from game.ui.scenes.advisor.answer import OddsBar
from game.ui.scenes.advisor.range_brush import RangePainter
from game.ui.scenes.advisor.range_field import LongRange
from game.ui.scenes.advisor.scene import AdvisorScene
from game.ui.scenes.bots.loading import BotPicker
from game.ui.scenes.career.nights_end import NightsEnd
from game.ui.scenes.career.road_map import RoadMap
from game.ui.scenes.career.start import NewCareer
from game.ui.scenes.career.table import CareerTable, RoomLesson
from game.ui.scenes.cashier.buy_in import BuyInScene
from game.ui.scenes.cashier.ladder import LadderStart
from game.ui.scenes.cashier.standings import Standings
from game.ui.scenes.coach.mistakes import MistakesScene
from game.ui.scenes.coach.talk import CoachTalk
from game.ui.scenes.guide.book import Guide
from game.ui.scenes.guide.lesson import LessonScene
from game.ui.scenes.help import Help
from game.ui.scenes.history.choosing_files import ChooseHandFiles
from game.ui.scenes.history.importing import ImportResult
from game.ui.scenes.history.pickers import DatePicker, HandPicker
from game.ui.scenes.history.scene import HistoryScene
from game.ui.scenes.menu import Menu
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.replay.copying import DeckCheck
from game.ui.scenes.replay.practice import PracticeScene
from game.ui.scenes.replay.scene import Replayer
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup.scene import SetupAtTable, SetupFromMenu
from game.ui.scenes.spots.result import SetResult
from game.ui.scenes.spots.start import SpotTrainer
from game.ui.scenes.trainer.result import ResultScene
from game.ui.scenes.trainer.start import TrainerScene
from game.ui.widgets.field import TextField
from tests.formats.sites.site_hands import ACES_FOLDED
from tests.study.history.evening import play, sit
from tests.ui.driver import Driver
from tests.ui.scenes.advisor.test_scene import answer
from tools.contact_sheets import AT_WORK, crowded, late_in_a_hand
from tools.stress.monkey.checks import beyond_a_pad, key_clashes

WIDE, TALL = (1280, 720), (960, 1680)
# A scene, and the keys or labels that lead on from it. The screen is read after each.
TOURS = [
    (Menu, ["P", "6", "Esc", "Esc", "K", "Esc", "F1"]),
    (NewCareer, []),
    (RoadMap, [*"4T", "N", "Esc", "B", "Esc", "C"]),
    (RoomLesson, ["Tab"]),
    (CareerTable, ["Esc", "L"]),
    (NightsEnd, ["Tab"]),
    (SettingsScene, ["A", "Esc", "K", "Fold", "7", "C", "Esc", "Esc", "R"]),
    (SetupFromMenu, [*"234", "As usual", "Random", "All alike", "Seat by seat", "T"]),
    (TrainerScene, ["L", "R", "Esc", "Y", "Esc", "N", "Esc", "Enter", "G", "G", "Esc"]),
    (ResultScene, []),
    (MistakesScene, []),
    (AdvisorScene, [*"ORB", "L", "Esc", "E", *"++++++++", "F1"]),
    (LongRange, []),
    (RangePainter, []),
    (Guide, [*["Right"] * 16, *"N256A"]),
    (SpotTrainer, ["T"]),
    (SetResult, []),
    (Help, ["Right", "Right"]),
    (HistoryScene, ["O", "S", *"2345", "L", "T"]),
    (ImportResult, ["W"]),
    (ChooseHandFiles, []),
    (BotPicker, []),
    (TableScene, ["L", "F1", "Left", "Esc", "Esc"]),
    (PracticeScene, []),
    (LessonScene, ["Tab"]),
    (Replayer, ["End"]),
    (BuyInScene, []),
    (LadderStart, []),
    (CoachTalk, []),
    (DatePicker, []),
    (HandPicker, []),
    (DeckCheck, []),
    (Standings, []),
]


class Proof(Canvas):
    """Notes where each line of words falls, and draws nothing."""

    def __init__(self, screen):
        super().__init__(screen.surface, screen.display, screen.scale)
        self.lines, self.spilt = [], []

    def _write(self, text):
        for stamp in text.stamps:
            if ink := stamp.image.get_bounding_rect(128).move(stamp.rect[:2]):
                self.lines.append((text.words, Box(*(each / self.scale for each in ink))))
        return super()._write(text)

    def paragraph(self, text, box, *rest, **named):
        taken = super().paragraph(text, box, *rest, **named)
        if text and taken.h > box.h + 8:
            self.spilt.append(f"{text!r} spills out of its room")
        return taken

    def put(self, *_):
        pass


def touching(things, others):
    boxes = [box for _, box in others]
    return ((thing, others[n]) for thing in things for n in thing[1].collidelistall(boxes))


def faults(app):
    scene, proof = app.scene, Proof(app.canvas)
    for draw in (scene.paint, scene.render):
        draw(proof)
    assert proof.lines, "no words were noted, so none could be faulted"
    yield from proof.spilt
    yield from key_clashes(scene)
    yield from beyond_a_pad(scene)
    controls = [(w.label, w.box) for w in scene.focus.widgets]
    typed = "\n".join(w.text for w in scene.focus.widgets if isinstance(w, TextField))  # it scrolls
    for name, box in proof.lines + controls:
        if not proof.area.contains(box):
            yield f"{name!r} leaves the screen"
        if name.endswith("…") and not (name.startswith(AT_WORK) or name[:-1] in typed):
            yield f"{name!r} is cut short"
    for things in (proof.lines, [(name, box.inset(1)) for name, box in controls]):
        for (one, _), (other, _) in touching(things, things):
            if one < other:  # the same words twice are a shadow
                yield f"{one!r} overlaps {other!r}"
    for (words, box), (control, frame) in touching(proof.lines, controls):
        if not frame.inset(-12, -4).contains(box):
            yield f"{words!r} runs into the control {control!r}"


def faults_on_tour(ui, scene, steps):
    ui.app.push(scene)
    ui.wait(0.25, 0.25)
    ui.push(Pad.RIGHT_CLICK)  # which only brings up the gamepad's glyphs
    found = [f"on a gamepad: {fault}" for fault in faults(ui.app)]
    ui.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=0)
    found += faults(ui.app)
    for step in steps:
        ui.click(step) if step in ui.labels else ui.press(step)
        found += [f"after {step}: {fault}" for fault in faults(ui.app)]
    return found


@pytest.fixture(params=[WIDE, TALL], ids=["wide", "tall"])
def ui(request, monkeypatch):
    monkeypatch.setattr("game.ui.art.furniture.draw_table", lambda *_: None)  # slow, and wordless
    driver = Driver(request.param)
    driver.app.change_settings({"display.text_size": "largest", "name": "Wilhelmina Wodehouse"})
    driver.open(Menu)
    yield driver
    driver.app.close()


@pytest.mark.parametrize(("kind", "steps"), TOURS, ids=[kind.__name__ for kind, _ in TOURS])
def test_nothing_is_cut_short_or_overlaps(ui, kind, steps):
    if kind is HistoryScene:
        play(ui.app.database, sit(ui.app.database), hands=3)
    assert not faults_on_tour(ui, kind.sample(ui.app), steps)


def test_the_pages_of_imported_hands_are_whole(ui, tmp_path):
    (tmp_path / "a.txt").write_text(ACES_FOLDED, encoding="utf-8")
    import_files(ui.app.database, [tmp_path], Progress())
    review_waiting(MistakeLog(ui.app.database, is_imported=True), Progress())
    assert not faults_on_tour(ui, MistakesScene(ui.app), [])
    assert not faults_on_tour(ui, HistoryScene(ui.app), ["S", "5", "L"])
    wait_for_all()
    ui.wait(0.1)
    assert "First in" in ui.text and not list(faults(ui.app))


@pytest.mark.parametrize("name", ["california", "stud8"])
def test_there_is_room_for_long_names_and_seven_figures(ui, name):
    app, table = ui.app, crowded(load_table(name))
    session = late_in_a_hand(app, name, finished=True)
    assert not faults_on_tour(ui, SetupAtTable(app, session), [*"234", "Seat by seat"])
    session.close()
    assert not faults_on_tour(ui, Standings(app, session.room), [])
    assert not faults_on_tour(ui, BuyInScene(app, table), [])
    assert not faults_on_tour(ui, HistoryScene(app), ["Table", "S", *"234"])
    assert not faults_on_tour(ui, Menu(app), [])


def test_the_advisors_longest_answers_are_whole(ui):
    question = ui.open(AdvisorScene).question
    question.edit(hand="5c 4d", pot="1234567.5", bet="765432.25", size="2345678", perceived="AK,77")
    for tab in "OCRB":
        ui.press(tab)
        answer(ui)
        assert question.advice and not list(faults(ui.app))


def test_two_actions_on_one_key_are_found(ui, monkeypatch):
    monkeypatch.setattr(Menu, "shortcuts", lambda _menu: {Action.SAVE: print})
    assert list(key_clashes(ui.app.scene)) == ["S stands for SETTINGS and SAVE"]


def test_a_gauges_labels_keep_clear_of_its_note(ui):
    proof = Proof(ui.app.canvas)
    gauge = OddsGauge("Your equity", 0.6, "Ahead above", 0.5, "Win 58.6%, tie 4.5%")
    bar = OddsBar(gauge)
    bar.box = Box(100, 100, 320, 90)
    bar.draw(proof)
    _, label, note = (box for _, box in proof.lines)
    assert label.bottom + 6 < note.top


def test_a_tall_window_is_filled_and_a_page_is_drawn_larger_in_it():
    ui = Driver(TALL)
    page = ui.open(SettingsScene)
    assert ui.app.canvas.scale == 1.2
    assert page.box_of("Reduce motion").bottom > 0.9 * page.area.h
    ui.app.close()


@pytest.mark.parametrize("text", ["Sound on", "A long notice, which has to be wrapped. " * 5])
def test_a_notice_is_whole_and_leaves_the_title_bar_alone(ui, text):
    ui.open(HistoryScene)
    canvas = ui.app.canvas
    bar = canvas.surface.subsurface(canvas.pixels(Box(0, 0, canvas.area.w, BAR_HEIGHT - 6)))
    before = pygame.image.tobytes(bar, "RGB")
    ui.app.toast(text)
    ui.wait(0.1)
    assert text in ui.text
    assert pygame.image.tobytes(bar, "RGB") == before
