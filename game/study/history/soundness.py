"""What the statistics mean: the ranges of sound play, and a plain word on the win rate."""

from collections.abc import Mapping, Sequence

from game.room.tally import PlayerStats
from game.rules.setup import Betting
from game.rules.variants import VARIANTS
from game.strategy.bands import Bands, combined, sound_bands

FEWEST_HANDS = 200  # below this a few pots decide the margin itself


def sound_style(hands: Mapping[tuple[str, str, int], int]) -> Bands:
    """For a count of hands by game, betting and players: each game's bands, by its share."""
    games = [sound_bands(VARIANTS[game], Betting(betting), seats) for game, betting, seats in hands]
    total = sum(hands.values())

    def mean(ends: Sequence[float]) -> float:
        return sum(end * count / total for end, count in zip(ends, hands.values(), strict=True))

    return combined(games, mean, mean)


def win_rate_verdict(tally: PlayerStats) -> str:
    if tally.hands < FEWEST_HANDS:
        return "Too few hands to tell. So far this is mostly luck."
    if abs(tally.bb100) <= tally.margin:
        return "Too few hands to tell whether you win or lose: the margin covers both."
    if tally.bb100 > 0:
        return "You are a winning player here, by more than luck explains."
    return "You are losing here, by more than luck explains."
