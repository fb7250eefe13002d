import doctest
import inspect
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


def test_the_public_names_are_the_documented_ones():
    assert game.__all__ == ["BadInput", "equity", "hand_value", "read_phh"]


@pytest.mark.parametrize("name", ["equity", "hand_value", "read_phh"])
def test_each_function_takes_just_what_the_manual_says(name):
    parameters = inspect.signature(getattr(game, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    manual = " ".join((ROOT / "docs" / "library.md").read_text(encoding="utf-8").split())
    assert f"`{name}{bare}`".replace("'", '"') in manual


def test_each_result_has_the_fields_that_the_manual_names(tmp_path):
    result = game.equity(["AhKh", "QsQd"], "2c3c4d9s")
    assert {"players", "exact", "trials", "margin", "seconds"} <= set(dir(result))
    assert {"equity", "win", "tie", "high", "low"} <= set(dir(result.players[0]))
    (tmp_path / "bad.phh").write_text("variant = 'NT'")
    assert {"file", "number", "stacks", "error"} <= set(dir(game.read_phh(tmp_path / "bad.phh")[0]))


def test_valuing_a_hand_needs_no_compiler_and_no_window():
    script = "import game, sys; game.hand_value('AhKhQhJhTh'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert {"numba", "pygame"}.isdisjoint(loaded)


@pytest.mark.parametrize(("hand", "board"), [("AhKh", ""), ("AhKh", "Ah2c3c")])
def test_cards_that_make_no_hand_are_refused(hand, board):
    with pytest.raises(game.BadInput):
        game.hand_value(hand, board)
