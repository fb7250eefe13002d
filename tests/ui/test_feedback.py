"""Controls answer the hand, figures count, and what is equipped shows."""

import pygame
import pytest

from game.storage.cosmetics import CATALOGUE
from game.storage.trophies import award
from game.study.trophies import PRIZES, Trophy
from game.ui.art.cosmetics import draw_cosmetic, trophy_picture
from game.ui.audio import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.layout import Anchor, Column
from game.ui.scene import Scene
from game.ui.scenes.history.trophies import announce_trophies
from game.ui.table.sprites.looks import Pile
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Choice
from game.ui.widgets.counter import CountingFigure


class Till(Scene):
    total = 100

    def view(self):
        return Anchor(
            Column(
                CountingFigure("total", self.total),
                Button("Add", self.add, default=True),
                Button("Shut", self.add, enabled=False),
                Choice("Game", {"a": "Stud", "b": "Razz"}, "a", lambda _: None),
            )
        )

    def add(self):
        self.total += 900


@pytest.fixture
def heard(ui, monkeypatch):
    sounds = []
    monkeypatch.setattr(ui.app.audio, "play", sounds.append)
    ui.open(Till)
    return sounds


def point_at(ui, label, across=0):
    place = ui.rect(label).move(across, 0).center
    ui.send(pygame.MOUSEMOTION, pos=place, rel=(0, 0), buttons=(0, 0, 0))


def test_the_pointer_ticks_once_at_each_thing_that_can_be_pressed(ui, heard):
    for label, across in (("Add", 0), ("Add", 3), ("Shut", 0), ("Stud", 0), ("Razz", 0)):
        point_at(ui, label, across)
    assert heard == [Sound.HOVER] * 3


def test_keys_sound_as_the_mouse_does(ui, heard):
    ui.press("Tab", "Enter")
    ui.click("Add")
    assert heard == [Sound.HOVER, Sound.PRESS, Sound.HOVER, Sound.PRESS]


def test_a_button_eases_up_and_then_costs_no_frames(ui, heard):
    point_at(ui, "Add")
    ui.wait(0.02, frame=0.02)
    assert 0 < ui.app.scene.focus.find("Add").state.lift < 1
    ui.wait(0.3)
    frames = ui.app.frames
    ui.wait(2)
    assert ui.app.scene.focus.find("Add").state.lift == 1
    assert ui.app.frames == frames and ui.app.is_idle


def test_a_figure_counts_to_its_new_value_and_rests(ui, heard):
    ui.press("Enter")
    ui.wait(0.2)
    assert 100 < int(ui.text.splitlines()[0].replace(",", "")) < 1000 and Sound.COUNT in heard
    ui.wait(2)
    assert "1,000" in ui.text and ui.app.is_idle


def test_reduce_motion_leaves_only_the_light(ui, heard):
    ui.app.change_settings({"display.reduce_motion": True})
    ui.click("Add")
    assert "1,000" in ui.text
    ui.wait(0.05)
    state = ui.app.scene.focus.find("Add").state
    assert state.light > 0 and state.lift == state.sunk == 0


def test_trophies_arrive_one_at_a_time_the_rarest_first_with_equip(ui, heard):
    ui.app.database.write(lambda connection: award(connection, [Trophy.FIRST_POT, Trophy.RUNG]))
    announce_trophies(ui.app.scene)
    ui.wait(1)
    assert "Trophy: A rung up" in ui.text and heard == [Sound.TROPHY]
    ui.press("Ctrl+E")
    ui.wait(8, frame=0.25)
    ui.click("Equip")
    display = ui.app.settings.display
    assert (display.card_back, display.felt) == ("navy", "slate")
    point_at(ui, "Add")
    ui.wait(8, frame=0.25)
    assert "Trophy" not in ui.text


def test_every_trophy_and_every_item_has_a_picture_of_its_own(ui):
    pictures = [trophy_picture(trophy, 40) for trophy in Trophy]
    for item in CATALOGUE.values():
        sheet = Canvas.sheet((50, 40), 1)
        draw_cosmetic(item, sheet, sheet.area)
        pictures.append(sheet.surface)

    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(pictures)
    assert set(PRIZES) == set(Trophy)


def test_the_chips_on_the_table_are_of_the_set_that_is_equipped(ui):
    house = pygame.image.tobytes(Pile(120).image(ui.app.canvas), "RGBA")
    ui.app.change_settings({"display.chip_set": "ivory"})
    assert pygame.image.tobytes(Pile(120).image(ui.app.canvas), "RGBA") != house
