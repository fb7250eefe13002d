import pytest

from game.cli import selftest_checks
from game.ui.scene import Scene
from game.ui.shell import samples


@pytest.fixture
def faults_in(monkeypatch, brassbutton):
    def run_only(kind):
        monkeypatch.setattr(selftest_checks, "KINDS", {kind: selftest_checks.KINDS[kind]})
        outcome = brassbutton("selftest", "--json")
        assert outcome.code == 1
        return {each["name"]: each["error"] for each in outcome.json["checks"] if each["error"]}

    return run_only


@pytest.fixture
def built_with(tmp_path, monkeypatch):
    inventory = tmp_path / "inventory.txt"
    monkeypatch.setattr(selftest_checks, "INVENTORY", inventory)
    return inventory.write_text


def test_this_checkout_is_whole_and_the_users_folder_is_left_alone(brassbutton, home):
    outcome = brassbutton("selftest", "--json")

    assert [each for each in outcome.json["checks"] if each["error"]] == []
    assert outcome.code == 0
    names = {each["name"] for each in outcome.json["checks"]}
    assert {"assets/sounds/deal-1.wav", "california", "Menu", "game.engine.kernels.values"} <= names
    assert list(home.iterdir()) == []


def test_a_file_that_the_build_left_out_is_a_fault(built_with, faults_in, monkeypatch):
    monkeypatch.setattr(samples, "LOADERS", {})  # the first test has decoded every file
    built_with("game/_data/config/tables/pineapple.toml\n")

    assert faults_in("files") == {"config/tables/pineapple.toml": "is missing"}


def test_a_module_that_the_build_left_out_is_a_fault(built_with, faults_in):
    built_with("game/rules/pineapple.py\n")

    assert list(faults_in("modules")) == ["game.rules.pineapple"]


def test_a_new_scene_is_found_and_drawn(monkeypatch, faults_in):
    class Lounge(Scene):
        def view(self):
            raise FileNotFoundError("no sofa.png")

    monkeypatch.setattr(Lounge, "__module__", "game.ui.scenes.lounge")
    assert Lounge in samples.scene_classes()

    monkeypatch.setattr(samples, "scene_classes", lambda: [Lounge])  # the first test drew the rest
    assert faults_in("scenes") == {"Lounge": "no sofa.png"}
