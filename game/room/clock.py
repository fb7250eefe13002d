"""The room's own clock, which moves with the hands and not with the day outside."""

from dataclasses import dataclass

OPENING_MINUTE = 8 * 60
MINUTES_PER_HAND = 2
SHIFT_MINUTES = 4 * 60
DAY_MINUTES = 24 * 60


@dataclass(frozen=True, slots=True)
class Clock:
    hands_played: int

    @property
    def day(self) -> int:
        return (OPENING_MINUTE + self._elapsed) // DAY_MINUTES

    @property
    def minute_of_day(self) -> int:
        return (OPENING_MINUTE + self._elapsed) % DAY_MINUTES

    @property
    def minutes_left_in_shift(self) -> int:
        return SHIFT_MINUTES - self._elapsed % SHIFT_MINUTES

    @property
    def _elapsed(self) -> int:
        return MINUTES_PER_HAND * self.hands_played

    def __str__(self) -> str:
        hour, minute = divmod(self.minute_of_day, 60)
        return f"{hour % 12 or 12}:{minute:02} {'a.m.' if hour < 12 else 'p.m.'}"
