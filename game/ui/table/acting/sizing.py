"""Choosing the size of a bet or a raise."""

from dataclasses import dataclass
from fractions import Fraction

from game.rules.setup import Chips

POT_SHARES = {"⅓": Fraction(1, 3), "½": Fraction(1, 2), "¾": Fraction(3, 4), "Pot": Fraction(1)}
_LONGEST_TYPED = 9


@dataclass(slots=True, kw_only=True)
class Sizing:
    """Every size is a total for the street."""

    least: Chips
    most: Chips
    pot: Chips  # once the player has called
    bet_to_match: Chips
    big_blind: Chips
    ends_only: bool = False  # at fixed limit nothing between the two is legal
    text: str | None = None  # None until the player chooses
    _is_typing: bool = False

    @property
    def total(self) -> Chips:
        return self.least if self.text is None else int(self.text or 0)

    @property
    def is_legal(self) -> bool:
        return self.total == self.legal(self.total)

    def legal(self, total: Chips) -> Chips:
        """The nearest size that the rules allow."""
        return min(max(total, self.least), self.most)

    def of_pot(self, share: Fraction) -> Chips:
        return self.legal(self.bet_to_match + round(self.pot * share))

    def times(self, multiplier: float) -> Chips:
        return self.legal(round(multiplier * (self.bet_to_match or self.big_blind)))

    def choose(self, total: Chips) -> None:
        self.text, self._is_typing = str(self.legal(total)), False

    def write(self, digits: str) -> None:
        self.text, self._is_typing = digits[:_LONGEST_TYPED], True

    def on_key(self, key: str) -> bool:
        """Digits type a size, and Up and Down step through the usual ones."""
        typed = self.text if self.text and self._is_typing else ""
        if key in ("Up", "Down"):
            self.choose(self._next_size(up=key == "Up"))
        elif self.ends_only:
            return False
        elif key.isdecimal():
            self.write(typed + key)
        elif key == "Backspace" and self.text is not None:
            self.write(self.text[:-1])
            self.text = self.text or None
        else:
            return False
        return True

    def _next_size(self, *, up: bool) -> Chips:
        shares = () if self.ends_only else POT_SHARES.values()
        sizes = {self.least, self.most, *map(self.of_pot, shares)}
        if up:
            return min((size for size in sizes if size > self.total), default=self.most)
        return max((size for size in sizes if size < self.total), default=self.least)
