"""The statistics' sheets: your results, where they come from, and the cards you were dealt."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import sqrt

from game.cards.card import FULL_DECK
from game.cards.starting import StartingHand
from game.rules.variants import HOLDEM, VARIANTS
from game.storage.results import Winnings, YourHands
from game.strategy.bands import Band
from game.study.history.entries import POSITIONS
from game.study.history.frequencies import Frequency, card_frequencies, starting_hand_frequencies
from game.study.history.rates import FEWEST_CHANCES
from game.study.history.scopes import Scope
from game.study.history.soundness import sound_style, win_rate_verdict
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Anchor, Column, Grid, Node, Row, Stack
from game.ui.scenes.history.section import band_gauge, remark, titled
from game.ui.table.words import gain_colour
from game.ui.widgets.chart import Series, line_chart
from game.ui.widgets.hand_grid import EMPTY, Cell, GridCursor, HandGrid
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel, Plate, tile
from game.ui.widgets.pictures import Drawing
from game.wording import counted, day_of, percent_of, signed_figure

_MOST_POINTS = 300
_SIDE_WIDTH = 380
_GRID_WIDTH = 620
_NAME_WIDTH = 156
_FIGURE_WIDTH = 88
_TWO_CARD_GAMES = [key for key, variant in VARIANTS.items() if variant.hand_size == 2]
_GAIN, _LOSS, _EVEN = (40, 160, 96), (200, 48, 40), (74, 65, 56)
_BLINDS_NOTE = "Everyone loses from the blinds. The profit should grow toward the button."

_FULL_DECK_GAMES = [key for key, variant in VARIANTS.items() if variant.deck == FULL_DECK]
_HOW_FAIR = (
    "A fair deck lands in the green about 19 times in 20, so one or two rows outside it are what "
    "chance looks like. To check a single hand’s deck, watch it and choose Deck."
)


class ResultsSheet:
    """Winnings beside luck, the win rate, and your style beside sound play."""

    def __init__(self, hands: YourHands, scope: Scope) -> None:
        self._scope = scope
        self._totals, self._style = hands.totals(), sound_style(hands.games())
        nets, lucks = hands.nets_and_lucks()
        self._won, luck = _running_total(nets), _running_total(lucks)
        self._adjusted = [won - lucky for won, lucky in zip(self._won, luck, strict=True)]
        self._days = [day_of(moment) for moment in hands.dates()]

    def view(self) -> Node:
        middle = Row(self._chart(), self._styles(), wrap=True, height=0, grow=1)
        return Column(self._tiles(), middle, self._win_rate())

    def _tiles(self) -> Node:
        totals, scope = self._totals, self._scope
        tally, lucky = totals.tally, totals.luck
        hands = f"in {counted(tally.hands, 'hand')}"
        asked = f"of {totals.plan_asked:,} decisions" if totals.plan_asked else "limit Hold’em only"
        return Grid(
            tile("Winnings", scope.signed(tally.net), hands, gain_colour(tally.net)),
            tile("All-in luck", scope.signed(lucky), "against the odds", gain_colour(lucky)),
            tile(
                "Before rake",
                scope.signed(tally.net + totals.rake),
                "",
                gain_colour(tally.net + totals.rake),
            )
            if scope.is_imported
            else tile(
                "On the guide’s plan", percent_of(totals.plan_kept, totals.plan_asked), asked
            ),
            tile("Rake paid", scope.written(totals.rake), "from pots you won"),
            across=4,
            wrap=True,
        )

    def _chart(self) -> Node:
        lines = {"Won": Series(self._won, theme.GOOD)}
        lines["All-in adjusted"] = Series(self._adjusted, theme.BRASS)
        legend = (
            Row(
                Plate(fill=line.colour, radius=2, width=Gap.XL, height=Gap.XS),
                remark(name),
                gap=Gap.S,
            )
            for name, line in lines.items()
        )
        chart = line_chart(list(lines.values()), self._days, self._mark, "")
        return titled("Winnings, hand by hand", Row(*legend, gap=Gap.L), chart, grow=1)

    def _mark(self, amount: float) -> str:
        """On the chart's scale, where only a sum that can be written exactly has a label."""
        scale = self._scope.currency.scale if self._scope.currency else 1
        return self._scope.written(amount) if round(amount * scale, 6) % 1 == 0 else ""

    def _styles(self) -> Node:
        tally, style = self._totals.tally, self._style
        later = tally.later_calls + tally.later_raises
        rates = (
            ("VPIP", "hands played", tally.vpip, style.vpip, tally.hands, "tight", "loose"),
            ("PFR", "hands raised", tally.pfr, style.pfr, tally.hands, "timid", "wild"),
            ("Aggression", "bets to a call", tally.af, style.af, later, "passive", "wild"),
            ("Showdowns", "of flops seen", tally.wtsd, style.wtsd, tally.saw_flop, "low", "high"),
        )
        rows = []
        for name, meaning, rate, band, chances, *faults in rates:
            written, most = ("{:.1f}".format, 5) if band is style.af else ("{:.0%}".format, 1)
            verdict, colour = _judged(rate, band, chances, faults)
            sound = f"Sound: {written(band.low)} to {written(band.high)}"
            row = Column(
                Row(
                    Label(name), remark(meaning, grow=1), Heading(written(rate) if chances else "–")
                ),
                band_gauge(Band(0, most), band, rate if chances else None),
                Row(
                    Text(sound, TextSize.CAPTION, theme.MUTED, grow=1),
                    Label(verdict, TextSize.CAPTION, colour),
                ),
                gap=0,
            )
            rows.append(Anchor(row, x="fill", grow=1))
        return titled("Your style", remark("Green is sound play"), *rows, width=_SIDE_WIDTH)

    def _win_rate(self) -> Node:
        tally = self._totals.tally
        margin = f" ± {tally.margin:,.1f}" if tally.hands > 1 else ""
        rate = Heading(f"Win rate {signed_figure(tally.bb100, 1)}{margin}", TextSize.TITLE)
        unit = remark("big blinds per 100 hands" + ", with its 95% margin" * bool(margin), grow=1)
        words = Column(Row(rate, unit), Text(win_rate_verdict(tally)), gap=0, width=0, grow=1)
        reach = 1.15 * (abs(tally.bb100) + tally.margin) or 1
        likely = Band(tally.bb100 - tally.margin, tally.bb100 + tally.margin)
        gauge = band_gauge(Band(-reach, reach), likely, tally.bb100, Tone.BRASS)
        ends = Stack(
            Text("losing", TextSize.CAPTION, theme.BAD),
            Text("even", TextSize.CAPTION, theme.MUTED, align="centre"),
            Text("winning", TextSize.CAPTION, theme.GOOD, align="right"),
        )
        even = Anchor(Plate(fill=theme.MUTED, radius=0, width=2, height=Gap.XL))
        scale = Anchor(Column(Stack(gauge, even), ends, gap=0), x="fill", width=_SIDE_WIDTH)
        both = Row(words, scale, wrap=True)
        return Panel(both, border=theme.BRASS, pad=(Gap.L, Gap.M))


def _judged(
    rate: float, band: Band, chances: int, faults: Sequence[str]
) -> tuple[str, theme.Colour]:
    if chances < FEWEST_CHANCES:
        return "too few to tell", theme.MUTED
    if band.low <= rate <= band.high:
        return "sound", theme.GOOD
    return f"looks {faults[rate > band.high]}", theme.BAD


def _running_total(amounts: Sequence[float]) -> list[float]:
    """From zero, at no more points than a chart can show."""
    points = min(len(amounts), _MOST_POINTS)
    cuts = [len(amounts) * point // points for point in range(points + 1)]
    return list(accumulate((sum(amounts[start:end]) for start, end in pairwise(cuts)), initial=0))


class HandsSheet:
    """Where the money comes from: by position, and by starting hand."""

    def __init__(self, hands: YourHands, scope: Scope) -> None:
        self._scope = scope
        self._positions = hands.by_position()
        self._hands = hands.by_starting_hand(_TWO_CARD_GAMES)
        self._most = max((abs(result.big_blinds) for result in self._hands.values()), default=0)
        self._cursor = GridCursor()
        self._note = "Big blinds won in all" if self._hands else "For Hold’em and Short Deck"
        if hands.has_cards_kept_back():
            self._note = "A game with friends counts once it ends"

    def view(self) -> Node:
        grid = HandGrid("Starting hands", self._cell, self._cursor, tip=self._tip, grow=1)
        return Row(
            titled("By position", remark("Big blinds per 100 hands"), *self._by_position(), grow=1),
            titled("By starting hand", remark(self._note), grid, width=_GRID_WIDTH),
            wrap=True,
        )

    def _by_position(self) -> Iterator[Node]:
        if not self._positions:
            yield Anchor(remark("Stud has no button, and so no positions."), grow=1)
            return
        results = {name: self._positions.get(code, Winnings()) for code, name in POSITIONS.items()}
        reach = max(abs(result.bb100) for result in results.values()) or 1
        for name, result in results.items():
            rate = signed_figure(result.bb100) if result.hands else "–"
            colour = gain_colour(round(result.bb100))
            row = Row(
                Anchor(
                    Column(Label(name), remark(self._in_words(result)), gap=0),
                    x="fill",
                    width=0,
                    grow=2,
                ),
                Drawing(partial(_draw_bar, result.bb100 / reach), grow=3),
                Heading(rate, colour=colour, align="right", width=_FIGURE_WIDTH),
            )
            yield Plate(row, pad=(Gap.M, Gap.XS), grow=1)
        yield remark(_BLINDS_NOTE)

    def _cell(self, hand: StartingHand) -> Cell:
        if hand not in self._hands:
            return Cell(EMPTY)
        won = self._hands[hand].big_blinds
        depth = sqrt(abs(won) / (self._most or 1))
        figure = f"{signed_figure(won / 1000)}k" if abs(won) >= 999.5 else signed_figure(won)
        return Cell(theme.mix(_EVEN, _GAIN if won > 0 else _LOSS, depth), figure)

    def _tip(self, hand: StartingHand) -> str:
        return f"{hand}: {self._in_words(self._hands.get(hand, Winnings()))}"

    def _in_words(self, result: Winnings) -> str:
        if not result.hands:
            return "no hands yet"
        return f"{self._scope.signed(result.net)} in {counted(result.hands, 'hand')}"


def _draw_bar(share: float, canvas: Canvas, box: Box) -> None:
    """From the middle: a loss to the left, a gain to the right."""
    length, finish = abs(share) * box.w / 2, (Tone.GREEN if share > 0 else Tone.RED).value
    bar = Box(box.centerx - (0 if share > 0 else length), box.centery - 12, length, 24)
    if length >= 1:
        canvas.plate(bar, finish.fill, 4)
    canvas.plate(box.centred(2, 38), theme.FAINT, 0)


class ChanceSheet:
    """The cards that you were dealt, beside what chance predicts."""

    def __init__(self, hands: YourHands, scope: Scope) -> None:
        dealt = hands.by_starting_hand([HOLDEM.key])
        self._hands = starting_hand_frequencies({hand: r.hands for hand, r in dealt.items()})
        self._cards = card_frequencies(hands.first_cards(_FULL_DECK_GAMES))
        self._why_none = "Short Deck is not counted"
        if hands.has_cards_kept_back():
            self._why_none = "A game with friends counts once it ends"

    def view(self) -> Node:
        counts = [each for each in (*self._hands, *self._cards) if each.tries]
        usual = sum(each.is_usual for each in counts)
        title = f"{usual} of {len(counts)} counts are in the usual range"
        verdict = titled(
            title if counts else self._why_none, None, Paragraph(_HOW_FAIR, TextSize.SMALL)
        )
        hands = _frequencies("Your Hold’em hands", self._hands, "hands")
        ranks = _frequencies("Your first cards, by rank and suit", self._cards, "cards")
        return Row(Column(hands, verdict, width=0, grow=1), ranks, wrap=True)


def _frequencies(title: str, rows: Sequence[Frequency], unit: str) -> Node:
    tries = remark(f"{rows[0].tries:,} {unit}")
    if not rows[0].tries:
        return titled(title, tries, Anchor(remark("None to count."), grow=1), grow=1)
    heads = (Caption(name, align="right", width=_FIGURE_WIDTH) for name in ("Dealt", "Chance"))
    cells: list[Node] = [Node(), Node(), *heads]
    for each in rows:
        low, high = each.usual
        scale = Band(low - (high - low + 1) / 2, high + (high - low + 1) / 2)
        colour = theme.CREAM if each.is_usual else theme.BRASS
        cells += [
            Label(each.name, TextSize.SMALL, width=_NAME_WIDTH),
            band_gauge(scale, each.usual, each.seen),
            Label(f"{each.seen:,}", TextSize.SMALL, colour, align="right"),
            Text(f"{each.expected:,.1f}", TextSize.SMALL, theme.MUTED, align="right"),
        ]
    table = Grid(*cells, across=4, weights=(0, 1, 0, 0), gap=Gap.XS, grow=1)
    return titled(title, tries, table, grow=1)
