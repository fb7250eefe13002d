import numpy as np
import pytest

from game.jobs import Progress
from game.strategy.postflop.following import heads_up_pot
from game.strategy.postflop.straying import Straying
from tools.fit_straying import SeenAction, likeliest
from tools.matches.textbook import decision_after

ON_THE_RIVER = decision_after("f f f 25 f c Qs7h2h c c 9d c c Kc", "9c9h")


def bets_of(player, count):
    """Each made with a hand that such a player might hold."""
    pot, rng = heads_up_pot(ON_THE_RIVER, Progress()), np.random.default_rng(1)
    node = pot.street.deciding((), 0, Progress())
    weights, action = node.ranges[0].astype(float), node.actions[1]
    betting = weights * player.chances(node, action)
    places = rng.choice(len(weights), count, p=betting / betting.sum())
    return [SeenAction(node, action, weights, place) for place in places]


def test_the_fit_finds_how_often_a_player_strays():
    player = Straying(near_misses=0.4, any_hand=0.4, near=0.06)
    found = likeliest(bets_of(player, 200), Straying(near_misses=0.25, any_hand=0.25, near=0.06))
    assert found.near_misses + found.any_hand == pytest.approx(0.8, abs=0.15)
