"""History, Statistics and Trophies are three pages under one door."""

from collections.abc import Iterable
from functools import partial

from game.ui import doors
from game.ui.app import App
from game.ui.page import Page, link_box
from game.ui.widgets.button import Link
from game.ui.widgets.widget import Widget

_PAGES = {"Trophies": doors.trophies, "Statistics": doors.statistics, "History": doors.history}


def links_to_the_others(page: Page) -> Iterable[Widget]:
    others = [name for name in _PAGES if name != page.title]
    for place, name in reversed(list(enumerate(others))):
        box = link_box(page.area, 2, 124).move(-128 * place, 0)
        yield Link(box, name, partial(_turn_to, page.app, name), key=name[0])


def _turn_to(app: App, name: str) -> None:
    app.pop()
    _PAGES[name](app)
