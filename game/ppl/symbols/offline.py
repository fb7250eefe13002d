"""Symbols that read a casino's screen or a tracker. They load, and each has a fixed value."""

from fnmatch import fnmatchcase

# The first pattern that fits gives the value.
FIXED = {
    "pt_*hands*": 0,
    "pt_* chair$*": -1,
    "dll$* log$* sitename$* network$* f[0-9] f1[0-9]": 0,
    "ismyturn issittingin isfinalanswer": 1,
    "issittingout BigBlindSittingOut SmallBlindSittingOut OpponentsLeftSittingOut": 0,
    "StackUnknown IsFinalTable isomaha": 0,
    "elapsed elapsedhand elapsedauto": 0,
}
_PATTERNS = [(each, value) for names, value in FIXED.items() for each in names.lower().split()]


def fixed_value(name: str) -> int | None:
    return next((value for each, value in _PATTERNS if fnmatchcase(name.lower(), each)), None)
