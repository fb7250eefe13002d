"""What the Pro takes a sound player to do on each street, until their habits say otherwise.

The numbers are those under which level 5's actions were likeliest, over some 16,000 decisions in
simulated hands. Eagerness was then capped, since people slow-play more than the house does.
"""

from typing import NamedTuple


class Aggression(NamedTuple):
    equity: float  # at which a hand is strong
    eagerness: float  # how often a strong hand bets or raises
    bluffs: float  # how often any other does


class Caution(NamedTuple):
    markup: float  # the share by which a call's price rises, with betting still to come
    margin: float  # equity wanted beyond that price


class SoundPlay(NamedTuple):
    crowding: float  # more equity wanted for a call, in a crowd
    facing_bet: Caution  # before the flop, the first raise
    facing_raise: Caution
    raising: Aggression
    reraising: Aggression
    leading: Aggression = Aggression(1, 0, 0)  # having made the last bet of the street before
    waiting: Aggression = Aggression(1, 0, 0)  # when whoever did has yet to speak
    betting: Aggression = Aggression(1, 0, 0)  # otherwise


SOUND_PLAY = (  # by street
    SoundPlay(
        crowding=0.22,
        facing_bet=Caution(0.25, 0.03),
        facing_raise=Caution(0.1, 0.03),
        raising=Aggression(0.6, 0.93, 0.05),
        reraising=Aggression(0.6, 0.94, 0.01),
    ),
    SoundPlay(
        crowding=-0.07,
        facing_bet=Caution(0.28, 0.02),
        facing_raise=Caution(0.02, 0.02),
        raising=Aggression(0.64, 0.7, 0.06),
        reraising=Aggression(0.73, 0.77, 0.01),
        leading=Aggression(0.41, 0.93, 0.2),
        waiting=Aggression(0.51, 0.18, 0.05),
        betting=Aggression(0.66, 0.93, 0.14),
    ),
    SoundPlay(
        crowding=0.05,
        facing_bet=Caution(0.94, 0.03),
        facing_raise=Caution(0.1, 0.0),
        raising=Aggression(0.71, 0.76, 0.02),
        reraising=Aggression(0.64, 0.84, 0.01),
        leading=Aggression(0.43, 0.93, 0.23),
        waiting=Aggression(0.49, 0.17, 0.03),
        betting=Aggression(0.72, 0.89, 0.15),
    ),
    SoundPlay(
        crowding=0.05,
        facing_bet=Caution(0.24, -0.12),
        facing_raise=Caution(0.15, 0.0),
        raising=Aggression(0.62, 0.93, 0.01),
        reraising=Aggression(0.69, 0.93, 0.09),
        leading=Aggression(0.53, 0.93, 0.11),
        waiting=Aggression(0.71, 0.93, 0.01),
        betting=Aggression(0.84, 0.94, 0.04),
    ),
)
