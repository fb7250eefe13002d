import pytest

from game.strategy.limit_leans import shipped_limit_leans
from tests.players.seating import LIMIT, scripted, table
from tools.fit_limit import nudged

FOLDS, CALLS = (f"???? ???? 4 c Ks8h2c c 2 {answer}" for answer in "fc")


def lean_after(*scripts):
    hands = [scripted(table([200, 200], betting=LIMIT), each).events for each in scripts]
    return nudged(shipped_limit_leans(), 20 * hands).folding["bet_into_heads_up"]


def test_the_lean_follows_how_often_the_players_fold():
    usual = shipped_limit_leans().folding["bet_into_heads_up"]
    assert lean_after(FOLDS, CALLS) > usual + 0.5
    assert lean_after(FOLDS, *3 * [CALLS]) == pytest.approx(usual, abs=0.2)
    assert lean_after(FOLDS, *10 * [CALLS]) < usual - 0.5
