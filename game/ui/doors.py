"""The ways from one part of the program to another.

A scene is imported as its door opens, so the menu is up sooner and scenes can lead to each other.
"""

from typing import TYPE_CHECKING

from game.ui.app import App

if TYPE_CHECKING:
    from game.study.advisor.at_table import TableSpot


def advisor(app: App, table: "TableSpot | None" = None) -> None:
    from game.ui.advisor.scene import AdvisorScene

    app.push(AdvisorScene(app, table))


def ranges(app: App) -> None:
    from game.ui.advisor.library import RangeLibrary

    app.push(RangeLibrary(app))


def guide(app: App) -> None:
    from game.ui.guide.book import Guide

    if not isinstance(app.scene, Guide):
        app.push(Guide(app))


def lessons(app: App) -> None:
    from game.ui.guide.lesson import LessonScene

    app.push(LessonScene(app))


def settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))


def table_setup(app: App) -> None:
    from game.ui.setup.scene import SetupFromMenu

    app.push(SetupFromMenu(app))


def trainer(app: App) -> None:
    from game.ui.scenes.trainer.start import TrainerScene

    app.push(TrainerScene(app))
