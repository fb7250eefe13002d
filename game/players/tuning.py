"""The few numbers in which the house players' model differs from game to game."""

from dataclasses import dataclass, replace

from game.rules.setup import Betting, HandSetup


@dataclass(frozen=True, slots=True, kw_only=True)
class Tuning:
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
    bluffing: float = 1.0  # a multiple of the usual rates


BIG_BET = Tuning(
    entering_width=1.0,
    raising_width=1.0,
    first_round_keeps=0.66,
    fragile_keeps=0.45,
    later_bets=0.0,
    reraising_margin=0.02,
    betting_margin=0.02,
    raising_margin=0.1,
)
LIMIT = Tuning(
    entering_width=1.25,
    raising_width=0.75,
    first_round_keeps=0.6,
    fragile_keeps=0.4,
    later_bets=0.45,
    reraising_margin=0.07,
    betting_margin=0.04,
    raising_margin=0.12,
)
_STUD = replace(
    LIMIT, later_bets=0.0, first_round_keeps=0.45, fragile_keeps=0.65, betting_margin=0.08
)

_BIG_BET_GAMES = {
    "shortdeck": replace(BIG_BET, entering_width=1.6, raising_width=0.8),
    "omaha": replace(
        BIG_BET,
        entering_width=1.3,
        raising_width=0.8,
        fragile_keeps=0.25,
        first_round_keeps=0.55,
        bluffing=0.6,
    ),
}
_LIMIT_GAMES = {
    "omaha8": replace(LIMIT, entering_width=1.5, raising_width=0.55, betting_margin=0.0),
    "stud": _STUD,
    "stud8": replace(LIMIT, betting_margin=0.02),
    "razz": _STUD,
}


def tuning_for(setup: HandSetup) -> Tuning:
    if setup.stakes.betting is Betting.FIXED_LIMIT:
        return _LIMIT_GAMES.get(setup.variant.key, LIMIT)
    return _BIG_BET_GAMES.get(setup.variant.key, BIG_BET)
