import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import game

ROOT = Path(__file__).parent.parent


def test_the_examples_in_the_manual_run_as_shown():
    result = doctest.testfile(str(ROOT / "docs" / "library.md"), module_relative=False)
    assert result.attempted
    assert not result.failed


def test_valuing_a_hand_needs_no_compiler_and_no_window():
    script = "import game, sys; game.hand_value('AhKhQhJhTh'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {"numba", "pygame"}.isdisjoint(loaded)


@pytest.mark.parametrize(("hand", "board"), [("AhKh", ""), ("AhKh", "Ah2c3c")])
def test_cards_that_make_no_hand_are_refused(hand, board):
    with pytest.raises(game.BadInput):
        game.hand_value(hand, board)
