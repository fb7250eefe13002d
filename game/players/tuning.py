"""The few numbers in which the house players' model differs from game to game."""

from dataclasses import dataclass, replace

from game.rules.setup import Betting, HandSetup


@dataclass(frozen=True, slots=True, kw_only=True)
class Tuning:
    careless_width: float  # what a player with no sense of position opens from every seat
    # In an unraised first round, as multiples of the usual opening width.
    entering_width: float
    raising_width: float
    # How much of its share of the pot a hand can expect to keep, with betting still to come.
    first_round_keeps: float
    fragile_keeps: float  # later, of the part that a strong opposing hand would take away
    later_bets: float  # what each street to come is expected to cost, as a share of a call
    # The lead over its callers that a hand needs, beyond breaking even.
    reraising_margin: float  # in the first round
    betting_margin: float
    raising_margin: float
    lasting_style: float = 1.0  # how much of a player's style outlasts the first round
    bluffing: float = 1.0  # a multiple of the usual rates


BIG_BET = Tuning(
    careless_width=0.2,
    entering_width=0.87,
    raising_width=1.05,
    first_round_keeps=0.6,
    fragile_keeps=0.42,
    later_bets=0.0,
    reraising_margin=0.0,
    betting_margin=-0.02,
    raising_margin=0.06,
)
LIMIT = Tuning(
    careless_width=0.4,
    entering_width=1.17,
    raising_width=1.0,
    first_round_keeps=0.5,
    fragile_keeps=0.35,
    later_bets=0.9,
    reraising_margin=0.04,
    betting_margin=-0.01,
    raising_margin=0.1,
    lasting_style=0.3,
)
_STUD = replace(
    LIMIT,
    entering_width=1.2,
    raising_width=0.72,
    first_round_keeps=0.45,
    fragile_keeps=0.9,
    later_bets=0.0,
    betting_margin=0.08,
)

_BIG_BET_GAMES = {
    "shortdeck": replace(
        BIG_BET, entering_width=2.25, raising_width=1.1, fragile_keeps=0.5, lasting_style=0.6
    ),
    "omaha": replace(
        BIG_BET, entering_width=1.45, first_round_keeps=0.5, fragile_keeps=0.15, bluffing=0.6
    ),
}
_LIMIT_GAMES = {
    "omaha8": replace(
        LIMIT, entering_width=1.35, raising_width=0.55, later_bets=1.7, betting_margin=-0.06
    ),
    "stud": _STUD,
    "stud8": replace(_STUD, fragile_keeps=0.5, later_bets=0.3, betting_margin=0.03),
    "razz": replace(_STUD, fragile_keeps=1.0, betting_margin=0.16),
}


def tuning_for(setup: HandSetup) -> Tuning:
    if setup.stakes.betting is Betting.FIXED_LIMIT:
        return _LIMIT_GAMES.get(setup.variant.key, LIMIT)
    return _BIG_BET_GAMES.get(setup.variant.key, BIG_BET)
