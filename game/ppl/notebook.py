"""What a bot keeps between decisions. Saved games store it under these field names."""

from enum import StrEnum

from msgspec import Struct

from game.rules.setup import Chips


class RaiseKind(StrEnum):
    MINIMUM = "minimum"
    SIZED = "sized"
    MAXIMUM = "maximum"


class Notebook(Struct, omit_defaults=True):
    # While the bot stays at the table:
    first_stack: Chips = 0
    first_big_blind: Chips = 0  # 0 until it has sat down
    first_hand: int = 0
    numbers: dict[str, float] = {}  # its memory symbols
    flops: list[tuple[int, int]] = []  # for each recent hand: how many saw it, of how many
    warned: set[int] = set()  # lines
    # In the hand in play:
    hand: int = -1
    events_seen: int = 0
    variables: set[str] = set()
    raises: dict[str, RaiseKind] = {}  # what it meant by each, under the event's place

    def turn_to(self, hand: int) -> None:
        if hand != self.hand:
            self.hand, self.events_seen, self.variables, self.raises = hand, 0, set(), {}
