"""The parts of an illustrated page: what beats what, figures on the felt, and points."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from game.cards.card import Cards, parse_cards
from game.cards.names import SHORT_NAMES, category_name, short_name
from game.cards.ranking import Category, Ranking, best_hand
from game.cards.starting import STARTING_HANDS, StartingHand
from game.rules.variants import Variant
from game.study.advisor.typed import typed_range
from game.study.guide import GuideFigure, GuidePoint, quoted_strategy
from game.ui.art import chips, tokens
from game.ui.art.portraits import portrait
from game.ui.art.props import CARD_SHAPE, draw_cards
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Grid, Node, Row
from game.ui.widgets.labels import Heading, Label, Paragraph, Text
from game.ui.widgets.mixes import (
    CALLING,
    FOLDING,
    LARGE_RAISE,
    SMALLEST_RAISE,
    MixCell,
    draw_mix_grid,
)
from game.ui.widgets.panels import Plate
from game.ui.widgets.pictures import CardRow, Drawing, Felt

# The cards that make the hand, then its kickers. All are in the short deck too.
_HIGH = {
    Category.STRAIGHT_FLUSH: (
        "Jh Th 9h 8h 7h",
        "",
        "Five in a row, one suit. Ace high is a royal.",
    ),
    Category.FOUR_OF_A_KIND: ("9s 9h 9c 9d", "Ks", "All four cards of one rank."),
    Category.FULL_HOUSE: ("Qs Qh Qc 7d 7s", "", "Three and a pair. The three count first."),
    Category.FLUSH: ("Ad Jd 9d 8d 6d", "", "Any five of one suit. No suit outranks another."),
    Category.STRAIGHT: ("Tc 9d 8s 7h 6c", "", "Five in a row. An ace is high or low."),
    Category.THREE_OF_A_KIND: ("8s 8h 8c", "Kd 6s", "Three cards of one rank."),
    Category.TWO_PAIR: ("Kh Kc 6s 6d", "As", "The higher pair counts first."),
    Category.PAIR: ("Js Jd", "Ac 9h 7s", "The other cards, the kickers, break a tie."),
    Category.HIGH_CARD: ("As", "Qd 9c 8h 6s", "None of these. The highest cards win."),
}
_LOWS = (
    ("5h 4c 3d 2s Ah", "The wheel", "The best low. Aces are low; a straight does no harm."),
    ("6s 4s 3s 2s As", "Six-four", "The next best. A flush does no harm either."),
    ("7d 6c 5h 3s 2d", "Seven-six", "Compare the highest cards: the lower one wins."),
    ("8c 5d 4h 3c 2h", "Eight-five", "Any seven beats any eight."),
    ("8h 6s 3c 2d Ac", "Eight-six", "On a tie, the next card decides: eight-five wins."),
)
_RAZZ_ONLY = (
    ("Ks Qd Jc Th 9s", "King-queen", "Razz has no qualifier, so even this can win."),
    ("As Ad 4c 3h 2s", "A pair", "Any five different ranks beat any pair."),
)

_CHART_COLOURS = (LARGE_RAISE, SMALLEST_RAISE, CALLING, FOLDING)
_CHART_KEY = {"Raise": LARGE_RAISE, "Call": CALLING, "Fold": FOLDING}
_BETTING_KEY = {"Large bet": LARGE_RAISE, "Small bet": SMALLEST_RAISE, "Check": CALLING}
_CAPTION = 26
_TALLEST = 150
_LEAST_FELT = 190


@dataclass(frozen=True, slots=True)
class Example:
    cards: Cards
    kickers: Cards
    name: str
    short: str
    words: str


def examples(ranking: Ranking) -> list[Example]:
    """From the best hand down."""
    if not ranking.is_low:
        return [_high_example(category) for category in reversed(ranking.categories)]
    lows = _LOWS + (_RAZZ_ONLY if ranking is Ranking.RAZZ_LOW else ())
    return [_low_example(ranking, *low) for low in lows]


def _high_example(category: Category) -> Example:
    made, kickers, words = _HIGH[category]
    name, short = category_name(category), SHORT_NAMES[category]
    return Example(parse_cards(made + kickers), parse_cards(kickers), name, short, words)


def _low_example(ranking: Ranking, text: str, name: str, words: str) -> Example:
    cards = parse_cards(text)
    value = best_hand(ranking, cards, ())
    assert value
    return Example(cards, (), name, short_name(value), words)


def rankings_by_title(variant: Variant) -> dict[str, Ranking]:
    if len(variant.rankings) == 1:
        return {"Hand ranks": variant.rankings[0]}
    return dict(zip(("High hands", "Low hands"), variant.rankings, strict=True))


def figures_on_felt(figures: Sequence[GuideFigure], felt: str = "green") -> Node:
    return Felt(Drawing(partial(_draw_figures, figures)), felt=felt, height=_LEAST_FELT, grow=1)


def range_charts(charts: Sequence[tuple[str, str]]) -> Node:
    """Grids side by side, each under its caption."""
    grids = (
        Column(
            Label(caption, align="centre"),
            Drawing(partial(_draw_chart, name), grow=1),
            gap=Gap.XS,
            width=0,
            grow=1,
        )
        for caption, name in charts
    )
    note = Text(
        "Suited hands lie above the pairs.", TextSize.CAPTION, theme.MUTED, align="right", grow=1
    )
    has_bets = any(quoted_strategy().charts[name].small_bets for _, name in charts)
    key = (
        Plate(Label(name, TextSize.CAPTION, theme.WHITE), fill=colour, radius=6, pad=(Gap.S, 0))
        for name, colour in (_BETTING_KEY if has_bets else _CHART_KEY).items()
    )
    return Column(Row(*grids, wrap=True, grow=1), Row(*key, note, gap=Gap.S), gap=Gap.S, grow=1)


def _draw_chart(name: str, canvas: Canvas, box: Box) -> None:
    square = box.centred(min(box.w, 1.7 * box.h), min(box.h, box.w))
    draw_mix_grid(canvas, square, _chart_cells(name).__getitem__)


@cache
def _chart_cells(name: str) -> dict[StartingHand, MixCell]:
    chart, cells = quoted_strategy().charts[name], {}
    ranges = [
        typed_range(text) for text in (chart.raises, chart.small_bets, chart.calls, chart.folds)
    ]
    for hand in STARTING_HANDS:
        shares = [held.share_of(hand) if held else 0 for held in ranges]
        mix = zip(_CHART_COLOURS, (share / (sum(shares) or 1) for share in shares), strict=True)
        cells[hand] = MixCell(min(1, sum(shares)), tuple(mix))
    return cells


def points(shown: Sequence[GuidePoint], size: TextSize = TextSize.BODY, *, across: int = 0) -> Node:
    """Each a heading and a few lines: side by side, or so many across."""
    cells = (
        Column(Heading(heading, TextSize.BODY, theme.BRASS), Paragraph(text, size), gap=Gap.XS)
        for heading, text in shown
    )
    return Grid(*cells, across=across or len(shown), gap=Gap.XL, wrap=True)


def hand_ranks(ranking: Ranking) -> Node:
    rows = (_rank_row(place, example) for place, example in enumerate(examples(ranking), 1))
    return Column(*rows, gap=0, grow=1)


def _rank_row(place: int, example: Example) -> Node:
    short = Label(example.short, TextSize.CAPTION, theme.BRASS, align="centre")
    tag = Plate(short, border=theme.DULL_BRASS, radius=12, pad=(0, 2), width=44)
    name = Row(Heading(example.name, grow=1), Anchor(tag), width=240)
    words = Row(name, Text(example.words, colour=theme.MUTED, grow=1), wrap=True, gap=Gap.S, grow=1)
    row = Row(
        Label(str(place), TextSize.SMALL, theme.FAINT, align="centre", width=Gap.L),
        CardRow(example.cards, dim=example.kickers, height=54),
        Anchor(words, x="fill", grow=1),
    )
    stripe = theme.faded(theme.CREAM, 0.04) if place % 2 else None
    return Plate(row, fill=stripe, pad=(Gap.S, 2), grow=1)


def _draw_figures(figures: Sequence[GuideFigure], canvas: Canvas, room: Box) -> None:
    rows = [figures]
    if room.h > 0.5 * room.w:  # two rows of large figures, rather than one of small
        half = (len(figures) + 1) // 2
        rows = [row for row in (figures[:half], figures[half:]) if row]
    for row, strip in zip(rows, room.grid(1, len(rows), gap=Gap.L), strict=True):
        _draw_row(canvas, strip, row)


def _draw_row(canvas: Canvas, room: Box, figures: Sequence[GuideFigure]) -> None:
    """All the figures are drawn to one scale, the largest that fits."""
    gaps = Gap.XXL * (len(figures) - 1)
    widths = [sum(_widths(figure)) for figure in figures]
    height = max(Gap.L, min(_TALLEST, room.h - _CAPTION - Gap.S, (room.w - gaps) / sum(widths)))
    spare = (room.w - gaps - height * sum(widths)) / len(figures)
    row = room.centred(room.w, height + _CAPTION + Gap.S)
    cells = row.columns(*(height * width + spare for width in widths), gap=Gap.XXL)
    for figure, cell in zip(figures, cells, strict=True):
        things, caption = cell.rows(height, _CAPTION, gap=Gap.S)
        _draw_figure(canvas, things, figure)
        canvas.text(figure.caption, caption.inset(-Gap.M, 0), face=Face.BOLD, align="centre")


def _widths(figure: GuideFigure) -> list[float]:
    """Of its portrait, marker, cards and chips, in card heights."""
    cards = len(parse_cards(figure.cards, allow_unknown=True))
    return [
        0.85 * bool(figure.portrait),
        0.75 * bool(figure.marker),
        1.08 * cards / CARD_SHAPE,
        (0.7 if figure.marker else 1.6) * bool(figure.chips),
    ]


def _draw_figure(canvas: Canvas, box: Box, figure: GuideFigure) -> None:
    widths = [width * box.h for width in _widths(figure)]
    face, marker, cards, pile = box.centred(sum(widths), box.h).columns(*widths)
    if figure.portrait:
        canvas.blit(portrait(figure.portrait, canvas.px(box.h * 0.74)), face.center)
    if figure.marker:
        which = tokens.Marker[figure.marker.upper()]
        canvas.blit(tokens.marker(which, canvas.px(box.h * 0.62)), marker.center)
    if figure.cards:
        shown = parse_cards(figure.cards, allow_unknown=True)
        draw_cards(canvas, shown, cards, dim=parse_cards(figure.dim))
    if figure.chips:
        canvas.blit(chips.pile(figure.chips, canvas.px(box.h * 0.5)), pile.center)
