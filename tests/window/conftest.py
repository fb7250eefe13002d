from contextlib import ExitStack

import pytest

from tools.driver import INSTANT, GameWindow, missing_programs, virtual_screen


@pytest.fixture(scope="session")
def display():
    if missing := missing_programs():
        pytest.skip(f"driving the real window needs {', '.join(missing)}")
    with virtual_screen() as name:
        yield name


@pytest.fixture
def launch(display, home):
    """Start the real program with some arguments. Whatever still runs is ended after the test."""
    with ExitStack() as running:
        yield lambda *arguments, **options: running.enter_context(
            GameWindow(display, home, *arguments, **options)
        )


@pytest.fixture
def instant(home):
    """Settings with no delays."""
    (home / "settings.toml").write_text(INSTANT)
