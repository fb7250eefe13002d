"""Lists of starting hands."""

import re
from dataclasses import dataclass

from game.cards.starting import StartingHand, parse_starting_hands
from game.ppl.faults import Faults, excerpt
from game.ppl.sections import Section
from game.ppl.spot import Spot

_ENTRY = re.compile(r"([2-9TJQKA])(?:\1|(?!\1)[2-9TJQKA][so]?)", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True, slots=True, eq=False)
class HandList:
    hands: frozenset[StartingHand]

    def held(self, spot: Spot) -> bool:
        return spot.cards.starting_hand in self.hands


def read_list(section: Section, faults: Faults) -> HandList:
    entries = set()
    for line, text in enumerate(section.body.split("\n"), section.line):
        for entry in text.split():
            if _ENTRY.fullmatch(entry):
                entries.add(entry)
            else:
                fix = "write each hand like QQ, AKs or T9o, with spaces between and no ranges"
                faults.error(line, f"'{excerpt(entry)}' is not a hand for a list", fix)
    return HandList(frozenset(hand for entry in entries for hand in parse_starting_hands(entry)))
