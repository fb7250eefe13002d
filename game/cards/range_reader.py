"""Reading a range as people type it, or paste it from other poker tools."""

import re
from collections.abc import Iterable

from game.cards.card import ACE, RANKS, parse_cards
from game.cards.ranges import Range, top_hands
from game.cards.starting import COMBOS_OF, STARTING_HANDS, Combo, StartingHand, starting_hand
from game.files import BadInput

LONGEST_RANGE = 100_000  # characters; every combo with a weight of its own takes a third of this
LEAST_WEIGHT = 1e-9  # less is a solver's dust, and a table's worth of it would multiply to 0

_NUMBER = r"(\d+\.?\d*|\.\d+)"
_HAND = r"([2-9TJQKA])([2-9TJQKA])([SO]?)"
_BLOCK = re.compile(rf"\[(/?){_NUMBER}%?\]")
_ITEM = re.compile(r"\[[^\[\]]{0,20}\]|\[?[^\s,;\[]+|\[")
_WRAPPERS = "{}()\"'“”‘’`"
_PLAIN = str.maketrans("‐‑–—−" + _WRAPPERS, "-----" + " " * len(_WRAPPERS), "\ufeff\u200b")


def parse_range(text: str, *, short_deck: bool = False) -> Range:
    """Read `QQ+, AKs:0.5, A5s-A2s, AhKh, top 5%`. A combo's last mention gives its weight."""
    if len(text) > LONGEST_RANGE:
        raise BadInput(f"a range may be at most {LONGEST_RANGE:,} characters long")
    weights: dict[Combo, float] = {}
    block_weight = 1.0
    for item in _items(text):
        if block := _BLOCK.fullmatch(item):
            block_weight = 1.0 if block[1] else _percentage(block[2], item)
            continue
        name, weighted, weight_text = item.partition(":")
        weight = _weight(weight_text, item) if weighted else block_weight
        weights.update(dict.fromkeys(_combos(name, short_deck), weight))
    held = {combo: weight for combo, weight in weights.items() if weight >= LEAST_WEIGHT}
    if not held:
        raise BadInput("the range holds no hands; write one like QQ+, AKs, A5s-A2s")
    return Range(held)


def _items(text: str) -> list[str]:
    spaced = " ".join(text.translate(_PLAIN).split()).removesuffix(".")
    joined = re.sub(r" ?([-:]) ?| ([%+])", r"\1\2", spaced)
    return _ITEM.findall(re.sub(r"(?i)\btop ?(?=[\d.])", "", joined))


def _weight(text: str, item: str) -> float:
    if percent := re.fullmatch(rf"{_NUMBER}%", text):
        return _percentage(percent[1], item)
    if not re.fullmatch(rf"{_NUMBER}([eE]-\d+)?", text) or float(text) > 1:
        raise _refusal(item, "needs a weight from 0 to 1, like AKs:0.5 or AKs:50%")
    return float(text)


def _percentage(number: str, item: str) -> float:
    if float(number) > 100:
        raise _refusal(item, "is more than 100%")
    return float(number) / 100


def _combos(item: str, short_deck: bool) -> Iterable[Combo]:
    if re.fullmatch(r"(?i)((10|[2-9TJQKA])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?){2}", item, re.ASCII):
        try:
            low, high = sorted(parse_cards(item))
        except BadInput as error:
            raise _refusal(item, "holds the same card twice") from error
        return [(low, high)]
    return (combo for hand in _hands(item, short_deck) for combo in COMBOS_OF[hand])


def _hands(item: str, short_deck: bool) -> Iterable[StartingHand]:
    if item.lower() == "random":
        return STARTING_HANDS
    if band := re.fullmatch(rf"(?:{_NUMBER}%?-)?{_NUMBER}%", item):
        skipped, last = sorted(_percentage(number or "0", item) for number in band.groups())
        return top_hands(last, short_deck)[len(top_hands(skipped, short_deck)) :]
    plain = item.upper().replace("10", "T")
    plain = re.sub(r"^(.)(.[SO]-)(.[SO])$", r"\1\2\1\3", plain)  # A5s-2s is A5s-A2s
    written = re.fullmatch(rf"{_HAND}(?:(\+)|-{_HAND})?", plain)
    if not written:
        raise _refusal(item, "is not part of a range; write it like QQ+, AKs, A5s-A2s or AhKh")
    first, second, suits, plus, *far_end = written.groups()
    start = end = _ranks(first, second)
    if start[0] == start[1] and suits:
        raise _refusal(item, "is a pair, so it takes no s or o")
    if plus:
        end = (ACE, ACE) if start[0] == start[1] else (start[0], start[0] - 1)
    elif far_end[0]:
        end = _ranks(*far_end[:2])
        if far_end[2] != suits:
            raise _refusal(item, "must be suited at both ends, offsuit at both, or neither")
    kinds = {"S": [True], "O": [False], "": [True, False]}[suits]
    return [starting_hand(*ranks, suited=k) for ranks in _run(start, end, item) for k in kinds]


def _ranks(first: str, second: str) -> tuple[int, int]:
    low, high = sorted((RANKS.index(first), RANKS.index(second)))
    return high, low


def _run(start: tuple[int, int], end: tuple[int, int], item: str) -> list[tuple[int, int]]:
    (high, low), (last_high, last_low) = sorted((start, end))
    kickers = range(low, last_low + 1)
    if high - low == last_high - last_low:
        return [(kicker + high - low, kicker) for kicker in kickers]
    if high == last_high > last_low:
        return [(high, kicker) for kicker in kickers]
    raise _refusal(item, "is not a run; its ends must share a top card or a gap")


def _refusal(item: str, cause: str) -> BadInput:
    return BadInput(f"'{item if len(item) <= 40 else item[:40] + '…'}' {cause}")
