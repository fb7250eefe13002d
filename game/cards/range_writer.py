"""Writing a range in the shortest form that other poker tools also read."""

from collections.abc import Container
from itertools import groupby

from game.cards.card import RANKS, cards_text
from game.cards.ranges import Range
from game.cards.starting import COMBOS, COMBOS_OF, Combo

_DOWNWARD = RANKS[::-1]


def range_text(held: Range) -> str:
    """Such as `QQ+,AQs+,AKo,AhJh,A5s-A2s:0.5`: the heaviest weight first."""
    by_weight: dict[float, set[Combo]] = {}
    for combo, weight in held.weights.items():
        by_weight.setdefault(weight, set()).add(combo)
    return ",".join(
        item + ("" if weight == 1 else f":{weight:.12g}")
        for weight in sorted(by_weight, reverse=True)
        for item in _items(by_weight[weight])
    )


def _items(combos: set[Combo]) -> list[str]:
    if len(combos) == len(COMBOS):
        return ["random"]
    whole = {hand for hand, members in COMBOS_OF.items() if combos.issuperset(members)}
    singles = combos.difference(*(COMBOS_OF[hand] for hand in whole))
    unpaired = [item for top in _DOWNWARD for item in _row_items(top, whole)]
    return [
        *_runs([rank * 2 for rank in _DOWNWARD], whole),
        *sorted(unpaired, key=lambda item: ("o" in item, "s" in item)),
        *(cards_text((high, low)) for low, high in sorted(singles, key=lambda c: (-c[1], -c[0]))),
    ]


def _row_items(top: str, whole: set[str]) -> list[str]:
    """The hands with one top card: `AKs,AKo` becomes `AK`, where that makes fewer items."""
    row = [top + kicker for kicker in _DOWNWARD[_DOWNWARD.index(top) + 1 :]]
    both = {hand for hand in row if hand + "s" in whole and hand + "o" in whole}

    def items(merged: set[str]) -> list[str]:
        rest = {hand for hand in whole if hand[:2] not in merged}
        apart = (_runs([hand + suits for hand in row], rest) for suits in "so")
        return [*_runs(row, merged), *(item for runs in apart for item in runs)]

    return min(items(set()), items(both), key=len)


def _runs(row: list[str], held: Container[str]) -> list[str]:
    runs = [list(run) for is_held, run in groupby(row, held.__contains__) if is_held]
    return [
        run[0] if len(run) == 1 else f"{run[-1]}+" if run[0] == row[0] else f"{run[0]}-{run[-1]}"
        for run in runs
    ]


def combos_text(count: float) -> str:
    """Such as `1 combo`, `6.5 combos` or `1,326 combos`."""
    return f"{count:,.4g} combo{'s' * (count != 1)}"
