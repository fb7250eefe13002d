import threading
from contextlib import suppress
from xml.etree import ElementTree

import pytest
from cachetools import LRUCache, cached

from game.jobs import Job
from game.ui.art import venues
from game.ui.drawing import sprite_cache
from game.ui.scenes.play.hints import Hints
from tests.ui.driver import Driver

_rendered_once = cached(
    LRUCache(48),
    key=lambda drawing, size, part: (ElementTree.tostring(drawing), size, tuple(part)),
    lock=threading.Lock(),
)(venues.rendered)


@pytest.fixture
def ui():
    """The app in an unseen window."""
    driver = Driver()
    yield driver
    driver.app.close()


@pytest.fixture(autouse=True)
def pictures_kept(monkeypatch):
    """From test to test, as for a vast screen. The soak and the real window keep to the budget."""
    sprite_cache.fit_to_screen((6_400, 3_600))
    monkeypatch.setattr(sprite_cache, "fit_to_screen", lambda _size: None)
    monkeypatch.setattr(venues, "rendered", _rendered_once)


@pytest.fixture(autouse=True)
def hints_solved_only_when_asked(request, monkeypatch):
    """A table solves each of your turns ahead of time, which only makes a hint come sooner."""
    if not request.node.get_closest_marker("solves_ahead"):
        monkeypatch.setattr(Hints, "_solve_ahead", lambda *_: None)


@pytest.fixture
def jobs_awaited(monkeypatch):
    """Each job has ended by the time it is started, which takes the machine's speed out of it."""
    start = Job.__init__

    def start_and_wait(job, work):
        start(job, work)
        with suppress(Exception):
            job.result()

    monkeypatch.setattr(Job, "__init__", start_and_wait)
