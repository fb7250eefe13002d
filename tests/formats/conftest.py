from contextlib import closing

import pytest

from game.storage.database import Database


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened
