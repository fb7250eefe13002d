"""The launcher. pip, venv and the checks are stood in for; CI's own run uses the real ones."""

import shutil
from pathlib import Path
from unittest import mock

import pytest

from tools import run


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Start the launcher in a small checkout, and give the steps that it took."""
    environment = tmp_path / ".venv"
    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "ENVIRONMENT", environment)
    monkeypatch.setattr(run, "PYTHON", environment / "python")

    def steps_of(*extras, pip_status=0):
        steps = []

        def make_environment():
            steps.append("environment")
            shutil.rmtree(environment, ignore_errors=True)
            environment.mkdir()
            run.PYTHON.touch()

        def call(command, **_):
            if "pip" in command:
                steps.append(command[-1])
            return pip_status

        monkeypatch.setattr(run, "make_environment", make_environment)
        monkeypatch.setattr(run.subprocess, "call", call)
        run.install(*extras)
        return steps

    return steps_of


def test_it_installs_once_and_again_when_the_project_changes(start, tmp_path):
    assert start() == ["environment", "."]
    assert start() == []

    (tmp_path / "pyproject.toml").write_text("second")
    assert start() == ["."]


def test_the_test_tools_are_added_only_when_asked_for(start):
    start()

    assert start("dev") == [".[dev]"]
    assert start("dev") == start() == []


def test_an_install_that_was_killed_starts_afresh(start):
    with pytest.raises(SystemExit):
        start(pip_status=-9)

    assert start() == ["environment", "."]


def test_failing_to_fetch_the_test_tools_leaves_the_game_playable_offline(start):
    start()
    with pytest.raises(SystemExit, match="internet"):
        start("dev", pip_status=1)

    assert start() == []


@pytest.mark.parametrize(("failing", "status"), [("", 0), ("mypy", 1), ("pytest", 1)])
def test_every_check_is_run_and_any_failure_fails_the_whole(monkeypatch, failing, status):
    tools = []

    def call(command, **_):
        tools.append(Path(command[0]).stem)
        return int(tools[-1] == failing)

    monkeypatch.setattr(run.subprocess, "call", call)
    monkeypatch.setattr(run.subprocess, "Popen", mock.Mock())

    assert run.test([]) == status
    assert tools == ["ruff", "ruff", "mypy", "lint-imports", "pytest"]
