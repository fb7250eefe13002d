"""A short seeded run of each attempt to break the game."""

import subprocess
import sys

from tools.driver import ROOT
from tools.stress import soak


def test_whatever_is_killed_resumes_at_its_last_action():
    # It forks, which is safe only in a process with no other threads.
    trial = [sys.executable, "-m", "tools.stress.kills", "--kills", "5"]
    trial += ["--imports", "1", "--hands", "210"]
    assert subprocess.check_output(trial, cwd=ROOT, text=True).count("each resumed") == 4


def test_one_window_plays_hand_after_hand(monkeypatch):
    monkeypatch.setattr(soak, "wait_for_all", lambda: None)  # solves would take most of the time
    assert [stretch.hands for stretch in soak.run(hands=10, seed=1)] == list(range(1, 11))


def test_the_soak_fails_on_growing_memory_and_slowing_frames():
    def faults(memory, cost):
        early = [soak.Stretch(500, 250 * soak.MIB, {"an action": each}) for each in (3.0, 2.0)]
        return list(
            soak.faults([*early, soak.Stretch(5000, memory * soak.MIB, {"an action": cost})])
        )

    assert faults(252, 2.1) == []
    assert len(faults(360, 3.0)) == 3


def test_the_soak_lets_caches_fill_in_the_first_laps_but_not_in_the_last():
    def faults(*memory):
        return list(soak.lap_faults([each * soak.MIB for each in memory]))

    assert not faults(250, 280, 282, 283)
    assert faults(250, 260, 270, 280)
    assert faults(360, 360)
