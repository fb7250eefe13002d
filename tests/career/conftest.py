from contextlib import closing

import pytest

from game.storage.database import Database


@pytest.fixture
def database():
    with closing(Database(forgiving=True)) as opened:  # as the window has it
        yield opened
