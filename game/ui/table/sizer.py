"""Choosing the size of a bet or a raise: shares of the pot, a multiplier, a slider and a field."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial

from game.rules.setup import Chips
from game.ui.actions import DIGITS, Action
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Finish, Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Node, Row, Ruler
from game.ui.scene import Shortcuts
from game.ui.table.words import money, short_money
from game.ui.widgets.buttons import Button, raised
from game.ui.widgets.choices import Choice, Slider
from game.ui.widgets.field import NUMERALS, TextField
from game.ui.widgets.widget import draw_key_cap, focus_ring
from game.wording import DOLLARS, Currency

POT_SHARES = {"⅓": Fraction(1, 3), "½": Fraction(1, 2), "¾": Fraction(3, 4), "Pot": Fraction(1)}
_LONGEST_TYPED = 9
_FIELD_WIDTH, _ROW, _KNOB = 116, 34, 28
_CHOSEN = Finish((255, 251, 240), theme.CREAM, theme.INK, theme.DULL_BRASS)


@dataclass(slots=True, kw_only=True)
class BetSizer:
    """Every size is a total for the street."""

    least: Chips
    most: Chips
    pot: Chips  # once the player has called
    bet_to_match: Chips
    big_blind: Chips
    ends_only: bool = False  # at fixed limit nothing between the two is legal
    currency: Currency = DOLLARS
    text: str | None = None  # in its units; None until the player chooses
    _is_typing: bool = False
    _typed_multiplier: str | None = None

    @property
    def total(self) -> Chips:
        return (
            self.least if self.text is None else round(_number(self.text, 0) * self.currency.scale)
        )

    def figure(self, total: Chips) -> str:
        """As it would be typed."""
        return f"{total / self.currency.scale:.{self.currency.decimals}f}"

    @property
    def has_a_choice(self) -> bool:
        return self.least < self.most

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

    @property
    def multiplier(self) -> str:
        """That of the total, however the total was chosen; or what is being typed for it."""
        if self._typed_multiplier is not None:
            return self._typed_multiplier
        times = self.legal(self.total) / (self.bet_to_match or self.big_blind)
        return f"{round(times, 2 if times < 10 else 1 if times < 100 else 0):g}"

    def choose(self, total: Chips) -> None:
        self.text = self.figure(self.legal(total))
        self._is_typing, self._typed_multiplier = False, None

    def write_multiplier(self, text: str) -> None:
        self.choose(self.times(_number(text)))
        self._typed_multiplier = text

    def step_multiplier(self, way: int) -> None:
        """To the next half, up or down, that changes the total."""
        unit = self.bet_to_match or self.big_blind
        total = self.legal(self.total)
        halves = (math.floor if way > 0 else math.ceil)(2 * total / unit) + way
        stepped = self.times(halves / 2)
        self.choose(stepped if stepped != total else self.times((halves + way) / 2))

    def write(self, digits: str) -> None:
        self.text, self._is_typing, self._typed_multiplier = digits[:_LONGEST_TYPED], True, None

    def shortcuts(self) -> Shortcuts:
        """Digits type a size. The arrows step through the usual ones, or by a big blind."""
        steps = {
            Action.UP: partial(self._step, up=True),
            Action.DOWN: partial(self._step, up=False),
        }
        if self.ends_only:
            return steps
        steps[Action.LEFT] = partial(self._nudge, -self.big_blind)
        steps[Action.RIGHT] = partial(self._nudge, self.big_blind)
        digits = {action: partial(self._type, str(digit)) for digit, action in enumerate(DIGITS)}
        if self.currency.decimals:
            digits[Action.DECIMAL_POINT] = partial(self._type, ".")
        return {**digits, **steps, Action.ERASE: None if self.text is None else self._erase}

    def _type(self, digit: str) -> None:
        self.write(f"{self.text if self.text and self._is_typing else ''}{digit}")

    def _nudge(self, chips: Chips) -> None:
        self.choose(self.total + chips)

    def _erase(self) -> None:
        self.write((self.text or "")[:-1])
        self.text = self.text or None

    def _step(self, *, up: bool) -> None:
        shares = () if self.ends_only else POT_SHARES.values()
        sizes = {self.least, self.most, *map(self.of_pot, shares)}
        if up:
            self.choose(min((size for size in sizes if size > self.total), default=self.most))
        else:
            self.choose(max((size for size in sizes if size < self.total), default=self.least))


@dataclass(eq=False)
class _SizeButton(Button):
    """A usual size, with its amount for a detail. Short of room, the amount is left out."""

    is_chosen: bool = field(kw_only=True)

    def content_width(self, ruler: Ruler) -> float:
        return ruler.type.width(f"{self.label} {self.detail}", TextSize.SMALL) + Gap.L

    def draw(self, canvas: Canvas) -> None:
        finish = (Tone.WALNUT if self.enabled else Tone.DISABLED).value
        finish = _CHOSEN if self.is_chosen else finish
        face = raised(canvas, self.box, finish, self.state, 8).inset(3, 0)
        size = TextSize.SMALL / canvas.type.text_scale
        name = canvas.type.width(self.label, size, Face.BOLD)
        amount = canvas.type.width(self.detail, size) + Gap.XS
        shows_amount = name + amount <= face.w
        left = face.centerx - (name + amount * shows_amount) / 2
        canvas.text(self.label, (left, face.centery), size, finish.text, Face.BOLD)
        if shows_amount:
            canvas.text(self.detail, (left + name + Gap.XS, face.centery), size, finish.detail)
        if self.state.focused:
            focus_ring(canvas, self.box, 8)


@dataclass(eq=False)
class _StepButton(Button):
    def draw(self, canvas: Canvas) -> None:
        face = raised(canvas, self.box, Tone.WALNUT.value, self.state, self.box.h)
        canvas.text(self.label, face.center, TextSize.HEADING, face=Face.BOLD, align="centre")
        if self.state.focused:
            focus_ring(canvas, self.box, self.box.h)


@dataclass(eq=False)
class _SizeSlider(Slider):
    """With a notch for each usual size, and the brass button for a knob."""

    notches: Collection[Chips] = field(kw_only=True)

    def draw(self, canvas: Canvas) -> None:
        rail, (x, y) = self._track.inset(-4, -1), self._point_of(self.value)
        canvas.meter(rail, (x - rail.x) / rail.w, Tone.GREEN.value.fill, 5)
        for notch in self.notches:
            canvas.plate(Box.around(self._point_of(notch), 5, 5), theme.MUTED, 5)
        knob = Box.around((x, y), _KNOB, _KNOB)
        canvas.glow(knob, radius=_KNOB, blur=8, opacity=0.3 + 0.6 * self.state.light)
        canvas.plate(knob, theme.GOLD, _KNOB, border=theme.PALE_GOLD)
        canvas.plate(knob.inset(7), None, _KNOB, border=theme.DULL_BRASS)
        if self.state.focused:
            focus_ring(canvas, knob, _KNOB)

    def _point_of(self, total: Chips) -> tuple[float, float]:
        share = math.pow((total - self.low) / (self.high - self.low), 1 / self.curve)
        return self._track.x + share * self._track.w, self._track.centery


@dataclass(eq=False)
class _SizeField(TextField):
    """A dark window on the figure, which turns to paper while it is typed in."""

    def draw(self, canvas: Canvas) -> None:
        if self.editor:
            super().draw(canvas)
            return
        border = theme.mix(theme.TRACK, theme.BRASS, self.state.light)
        canvas.plate(self.box, theme.BLACK, 8, border=theme.RED if self.invalid else border)
        words, colour = self.box.inset(Gap.S, 0), theme.BAD if self.invalid else theme.CREAM
        if self.key:
            words.w -= draw_key_cap(canvas, self.key, words.move(4, 0).midright, "right").w
        canvas.text(self.prefix + self.text, words, self.size, colour, Face.BOLD, "centre")


@dataclass(eq=False)
class _MultiplierField(_SizeField):
    on_hotkey: Callable[[], object] = field(kw_only=True)

    def activate(self) -> None:
        self.on_hotkey()


class SizingPanel:
    def __init__(self) -> None:
        self._favourite = 3.0  # the multiplier last used, which its key brings back

    def view(self, sizer: BetSizer, all_in: Chips) -> Node:
        least, most, total = sizer.least, sizer.most, sizer.legal(sizer.total)
        if sizer.ends_only:
            ends = {end: money(end, sizer.currency) for end in (least, most)}
            return Anchor(Choice("Size", ends, total, sizer.choose), x="fill")
        amount = _SizeField(
            "Amount",
            sizer.figure(least) if sizer.text is None else sizer.text,
            sizer.write,
            allowed=NUMERALS + "." * bool(sizer.currency.decimals),
            limit=_LONGEST_TYPED,
            prefix=sizer.currency.sign,
            invalid=not sizer.is_legal,
            size=TextSize.TITLE if most < 100_000 else TextSize.BODY,
            grow=1,
        )
        sizes = {"Min": least} | {
            label if share == 1 else f"{label} pot": sizer.of_pot(share)
            for label, share in POT_SHARES.items()
        }
        slider = _SizeSlider(
            "Size",
            total,
            sizer.choose,
            low=least,
            high=most,
            curve=2,
            grow=1,
            notches={*sizes.values(), most},
        )
        less, more = (
            _StepButton(label, partial(self._step, sizer, way), width=_KNOB, height=_KNOB + 4)
            for label, way in (("−", -1), ("+", 1))
        )
        usual = self._usual(sizer, sizes | {"All-in": all_in})
        return Row(
            Column(usual, Row(less, slider, more, gap=Gap.S, grow=1), gap=Gap.XS, width=0, grow=1),
            Column(amount, self._times(sizer), gap=2, width=_FIELD_WIDTH),
            gap=Gap.S,
        )

    def _usual(self, sizer: BetSizer, sizes: dict[str, Chips]) -> Node:
        """Where several come to the same, the last is marked."""
        chosen = {total: label for label, total in sizes.items()}.get(sizer.total)
        buttons = (
            _SizeButton(
                label,
                partial(sizer.choose, total),
                detail=short_money(total, sizer.currency),
                is_chosen=sizer.text is not None and label == chosen,
                enabled=total == sizer.legal(total),
                height=_ROW,
                grow=1,
            )
            for label, total in sizes.items()
        )
        return Row(*buttons, gap=Gap.XS)

    def _step(self, sizer: BetSizer, way: int) -> None:
        sizer.step_multiplier(way)
        self._favourite = _number(sizer.multiplier)

    def _times(self, sizer: BetSizer) -> Node:
        def write(text: str) -> None:
            self._favourite = _number(text)
            sizer.write_multiplier(text)

        return _MultiplierField(
            "Multiplier",
            sizer.multiplier,
            write,
            on_commit=lambda _text: sizer.choose(sizer.total),
            on_hotkey=lambda: sizer.choose(sizer.times(self._favourite)),
            action=Action.MULTIPLIER,
            allowed=NUMERALS + ".",
            limit=6,
            prefix="×",
            size=TextSize.SMALL,
            height=30,
        )


def _number(text: str, otherwise: float = 1) -> float:
    try:
        return float(text)
    except ValueError:  # still being typed
        return otherwise
