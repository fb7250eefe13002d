"""Medals, for the arcade run, the sprint and the path through the groups."""

from bisect import bisect_right
from enum import IntEnum
from typing import TypeAlias

MedalScores: TypeAlias = tuple[int, int, int]  # the least for bronze, silver and gold


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @classmethod
    def earned(cls, score: int, needed: MedalScores) -> "Medal":
        return cls(bisect_right(needed, score))


def next_medal(score: int, needed: MedalScores) -> str:
    """Such as `Silver at 600`. Empty once there is gold."""
    held = Medal.earned(score, needed)
    return "" if held is Medal.GOLD else f"{Medal(held + 1).name.capitalize()} at {needed[held]:,}"
