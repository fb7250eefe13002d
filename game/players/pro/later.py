"""What the streets still to come add to a hand's share of the pot, or take from it."""

import math

from game.engine.cardsets import Floats
from game.players.pro.scenario import Scenario
from game.rules.setup import Betting

LAST_STREET = 3
POT_GROWTH = 2.3  # from a usual bet and a call

# By street, in pots for each unit of depth.
MONSTER_WINS = (1.0, 0.7, 0.7)  # a hand that ends as good as unbeatable is paid off
MIDDLING_LOSES = (1.5, 1.4, 1.4)  # one that ends in the middle pays off, or is bluffed out
BLUFFING_WINS = (0.09, 0.11, 0.09)
POSITION_WINS = (0.045, 0.045, 0.05)


def later_winnings(scenario: Scenario, pot: float, shares: Floats, likely: Floats) -> float:
    """In chips. `shares` is the hand's share of the pot on each run-out."""
    street = scenario.view.street
    if street == LAST_STREET:
        return 0.0
    cubes = shares * shares * shares
    monster, middling = float(cubes * cubes @ likely), float(shares * (1 - shares) @ likely)
    edge = MONSTER_WINS[street] * monster - MIDDLING_LOSES[street] * middling
    edge += BLUFFING_WINS[street] / len(scenario.rivals) ** 2
    edge += POSITION_WINS[street] * (1 if _acts_last(scenario) else -1) / len(scenario.rivals)
    return pot * math.log1p(_room_to_bet(scenario, pot) / pot) * edge


def _room_to_bet(scenario: Scenario, pot: float) -> float:
    """What the Pro would put in if each later street saw one bet."""
    view = scenario.view
    streets = range(view.street + 1, LAST_STREET + 1)
    if view.setup.stakes.betting is Betting.FIXED_LIMIT:
        usual: float = sum(view.setup.limit_bet(street) for street in streets)
    else:
        usual = pot * (POT_GROWTH ** len(streets) - 1) / 2
    return min(usual, scenario.at_risk(view.seat))


def _acts_last(scenario: Scenario) -> bool:
    """Of those likely to stay: a blind that has yet to speak is still before everyone else."""
    me, view = scenario.view.seat, scenario.view
    staying = [
        player.seat
        for player in view.players
        if player.seat in scenario.ranges
        and (view.street or player.seat == me or scenario.bets[player.seat])
    ]
    return staying[-1] == me
