import pytest

from tests.ui.driver import Driver


@pytest.fixture
def ui():
    """The app in an unseen window."""
    driver = Driver()
    yield driver
    driver.app.close()
