"""What every test gets: a user folder of its own, no screen, no speakers and repeatable draws."""

import gc
import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.cli.frame import run

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the program; spare ones only spin

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.register_profile("deep", settings.get_profile("quick"), max_examples=5000)
settings.load_profile("quick")


def pytest_collection_finish():
    """The garbage collector would otherwise search every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The user's folder, empty."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("BRASSBUTTON_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_data():
    """Other people's hands and figures, which are kept beside the project and never in it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("needs the outside reference data in ../shared/data")
    return folder


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)


@pytest.fixture
def brassbutton(capsys):
    """Run a command line in this process: `brassbutton("tables", "--json").json`."""

    def command(*arguments):
        code = run([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return command
