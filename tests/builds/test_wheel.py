"""The wheel, installed in a fresh environment and used from outside the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tools.package import ROOT


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT]
    subprocess.run(build, cwd=folder, check=True)
    venv.create(folder / "env", with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder / "env"}))
    install = [scripts / "pip", "install", "--quiet", "--no-compile", *folder.glob("*.whl")]
    subprocess.run(install, check=True)
    return scripts / "brassbutton"


def test_the_installed_wheel_passes_its_selftest(command, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    done = subprocess.run(
        [command, "selftest", "--json"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE
    )

    assert [check for check in json.loads(done.stdout)["checks"] if check["error"]] == []
    assert done.returncode == 0
