"""The controls for a bet's size: shares of the pot, a multiplier, a slider and a field."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.rules.setup import Chips
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Tone
from game.ui.table.acting.sizing import POT_SHARES, Sizing
from game.ui.table.words import money
from game.ui.widgets.button import Button
from game.ui.widgets.choice import Choice
from game.ui.widgets.field import DIGITS, TextField
from game.ui.widgets.slider import Slider
from game.ui.widgets.widget import Widget


@dataclass
class _MultiplierField(TextField):
    def activate(self) -> None:
        """Going to the field uses the multiplier that is in it."""
        if self.on_change:
            self.on_change(self.text)


class SizingPanel:
    def __init__(self) -> None:
        self._multiplier = "3"  # kept from turn to turn

    def widgets(self, box: Box, sizing: Sizing, all_in: Chips) -> Iterator[Widget]:
        if sizing.ends_only:
            ends = {total: money(total) for total in (sizing.least, sizing.most)}
            yield Choice(box.centred(200, 44), "Size", ends, sizing.total, sizing.choose)
            return
        top, bottom = box.rows(None, None, gap=8)
        shares, times = top.columns(None, 152, gap=12)
        yield from self._shares(shares, sizing, all_in)
        yield from self._times(times, sizing)
        slider, field = bottom.columns(None, 152, gap=12)
        least, most, total = sizing.least, sizing.most, sizing.legal(sizing.total)
        yield Slider(slider, "Size", total, sizing.choose, low=least, high=most, curve=2)
        text = str(least) if sizing.text is None else sizing.text
        yield TextField(
            field,
            "Amount",
            text,
            sizing.write,
            allowed=DIGITS,
            limit=9,
            prefix="$",
            invalid=not sizing.is_legal,
        )

    def _shares(self, box: Box, sizing: Sizing, all_in: Chips) -> Iterator[Widget]:
        sizes = {label: sizing.of_pot(share) for label, share in POT_SHARES.items()}
        cells = box.columns(None, None, None, 48, 66, gap=5)
        for cell, (label, total) in zip(cells, (sizes | {"All-in": all_in}).items(), strict=True):
            chosen = sizing.text is not None and total == sizing.total
            tone = Tone.GREEN if chosen else Tone.WALNUT
            choose, legal = partial(sizing.choose, total), total == sizing.legal(total)
            yield Button(
                cell, label, choose, tone=tone, enabled=legal, size=20 if len(label) == 1 else 15
            )

    def _times(self, box: Box, sizing: Sizing) -> Iterator[Widget]:
        def use(text: str) -> None:
            self._multiplier = text
            sizing.choose(sizing.times(_number(text)))

        def step(by: float) -> None:
            use(f"{min(max(1, _number(self._multiplier) + by), 99):g}")

        less, field, more = box.columns(32, None, 32, gap=4)
        yield Button(less, "−", partial(step, -0.5), size=18)
        yield _MultiplierField(
            field,
            "Multiplier",
            self._multiplier,
            use,
            also=("X",),
            allowed=DIGITS + ".",
            limit=4,
            prefix="×",
        )
        yield Button(more, "+", partial(step, 0.5), size=18)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:  # still being typed
        return 1
