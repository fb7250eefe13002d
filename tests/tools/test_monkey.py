"""A short run of random input, and a planted fault for each thing that it looks for."""

import pytest

from game.jobs import Job
from game.room.table_files import load_table
from game.session import saving, session
from game.ui.actions import Action
from game.ui.scenes.play.controller import Controller
from game.ui.scenes.play.scene import TableScene
from game.ui.scenes.trainer.progress import ProgressScene
from game.ui.table.state import TableState
from tools.stress.monkey import places, rounds, visitor


def test_random_input_breaks_nothing(monkeypatch):
    monkeypatch.setattr(rounds, "INPUTS_A_SCENE", 50)
    monkeypatch.setattr(rounds, "INPUTS_A_TABLE", 200)
    findings = rounds.play_round(inputs=1000, seed=2)
    assert findings.faults == {}
    assert findings.scenes.total() == 1000
    assert len(+findings.scenes) >= 10


def test_it_keeps_to_the_scenes_asked_for_and_finds_a_night_saved_with_its_career(monkeypatch):
    monkeypatch.setattr(rounds, "INPUTS_A_SCENE", 5)
    findings = rounds.play_round(inputs=10, seed=1, only=["CareerTable"])
    assert findings.faults == {}
    assert findings.scenes["CareerTable"]


def _into_a_hand(app):
    app.push(table := TableScene(app, session.Session.start(app.database, load_table("shortdeck"))))
    table.session.deal()


@pytest.fixture
def round_at(monkeypatch):
    def play(place, inputs, seed=1):
        go = (places.scenes_to_visit() | {"shortdeck": places.Place(_into_a_hand)})[place]
        monkeypatch.setattr(rounds, "_next_place", lambda *_: (go, inputs))
        monkeypatch.setattr(rounds, "MOST_FAULTS", 1)
        return rounds.play_round(inputs, seed)

    return play


def test_a_seed_repeats_its_round(round_at):
    first = round_at("shortdeck", 250)
    assert round_at("shortdeck", 250) == first != round_at("shortdeck", 250, seed=3)


@pytest.mark.parametrize("seed", [1, rounds.FREE_EVERY])
def test_it_sees_a_fault_in_a_job_whose_result_nobody_wants(round_at, monkeypatch, seed):
    monkeypatch.setattr(ProgressScene, "on_show", lambda _: Job(lambda _progress: 1 / 0))
    (fault,) = round_at("ProgressScene", 5, seed).faults
    assert fault.startswith("ZeroDivisionError")


def _a_chip_from_nowhere(game, choice, act=session.Session.act):
    next(iter(game.room.seated.values())).stack += 1
    return act(game, choice)


def _with_one_key_for_two_actions(_scene):
    return {Action.SAVE: print, Action.SETTINGS: print}


@pytest.mark.parametrize(
    ("place", "owner", "name", "planted", "complaint"),
    [
        ("ProgressScene", ProgressScene, "on_event", lambda *_: 1 / 0, "ZeroDivisionError"),
        ("ProgressScene", ProgressScene, "back", lambda _: None, "a dead end"),
        ("ProgressScene", ProgressScene, "shortcuts", _with_one_key_for_two_actions, "S stands"),
        (
            "ProgressScene",
            ProgressScene,
            "on_show",
            lambda scene, kept=[]: kept.append(scene),
            "a leak",
        ),
        ("shortdeck", session.Session, "act", _a_chip_from_nowhere, "the chips do not balance"),
        ("shortdeck", TableState, "bets", 0, "the chips on show do not balance"),
        ("shortdeck", saving, "save_game", lambda *_: None, "the saved game is not this one"),
        ("shortdeck", Controller, "_move_on", lambda *_: False, "the table has stalled"),
    ],
)
def test_it_sees_a_planted_fault(
    round_at, monkeypatch, capsys, place, owner, name, planted, complaint
):
    monkeypatch.setattr(owner, name, planted)
    monkeypatch.setattr(visitor, "STALLED_FRAMES", 30)
    assert round_at(place, 250 if place == "shortdeck" else 5).faults
    assert complaint in capsys.readouterr().err


def test_a_screen_that_only_the_keys_can_leave_is_a_dead_end(round_at, monkeypatch, capsys):
    monkeypatch.setattr(ProgressScene, "view", ProgressScene.body)  # with no title bar
    assert any(round_at("ProgressScene", 1, seed).faults for seed in (1, 3, 7, 9))
    assert "a dead end for the mouse" in capsys.readouterr().err
