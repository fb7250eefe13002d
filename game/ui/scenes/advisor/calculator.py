"""The fifth tab: equity for any game and several players."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.cards.card import UNKNOWN, Card
from game.cards.range_writer import combos_text, range_text
from game.cards.ranges import Range
from game.engine.equity import Equity, PlayerEquity
from game.files import BadInput
from game.rules.variants import SHORTDECK_WRAPAROUND, VARIANTS, Variant
from game.study.advisor.calculation import BOARD, DEAD, Calculation, player_name
from game.study.advisor.typed import sentence
from game.ui.actions import Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.layout import Child, Column, Grid, Node, Row, Spacer, Stack
from game.ui.pending import Answerer
from game.ui.scenes.advisor.answer import progress_line
from game.ui.scenes.advisor.question import (
    BOARD_PLACES,
    CARD_HEIGHT,
    PICKER,
    card_places,
    felt_with,
)
from game.ui.scenes.advisor.range_brush import paint_button
from game.ui.scenes.advisor.range_field import range_field
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.card_picker import CardPicker, PickerCursor
from game.ui.widgets.choices import Spinner
from game.ui.widgets.field import TextField
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Meter, Panel, Plate
from game.ui.widgets.pictures import CardRow
from game.ui.widgets.widget import Widget

_GAMES = {variant: variant.name for variant in VARIANTS.values()}
_GAMES[SHORTDECK_WRAPAROUND] = "Short Deck, straights wrap"
_MOST_PREVIEWS, _PREVIEW_HEIGHT = 4, 72
_NARROW, _FIGURE = 26, 60  # the widths of columns
_PAD = Gap.L, Gap.S


class Calculator:
    def __init__(self, app: App, typed: Calculation) -> None:
        self._app, self.typed = app, typed
        self.target = BOARD  # the field that the picker fills
        self.answerer: Answerer[Equity] = Answerer()
        self._cursor = PickerCursor()

    def change(self, typed: Calculation) -> None:
        self.typed = typed
        if self.target not in typed.fields or (self.target == BOARD and not self._has_board):
            self.target = player_name(0)
        self.answerer.ask(typed.answers)

    def follow_focus(self, widget: Widget | None) -> None:
        if isinstance(widget, TextField) and widget.id in self.typed.fields:
            self.target = widget.id

    @property
    def _has_board(self) -> bool:
        return self.typed.variant.board_size > 0

    @property
    def _is_hi_lo(self) -> bool:
        return len(self.typed.variant.rankings) > 1

    # The players and their shares

    def players(self, waiting: str) -> Node:
        typed, shown, seats = self.typed, self.answerer.shown, len(self.typed.players)
        results = shown.players if isinstance(shown, Equity) and len(shown.players) == seats else ()
        most = max((result.equity for result in results), default=0)
        rows = (self._player(n, results[n] if results else None, most) for n in range(seats))
        if isinstance(shown, BadInput):
            words, colour = sentence(shown), theme.BAD
        else:
            words, colour = f"{shown.method}." if shown else waiting, theme.MUTED
        has_room = seats < typed.variant.max_seats
        panel = Panel(
            Stack(self._titles(), pad=(Gap.S, 0)),
            Column(*rows, gap=Gap.XS, height=0, grow=1),
            Paragraph(words, TextSize.SMALL, colour, height=Gap.XXL + Gap.S),
            Row(
                Button(
                    "Add a player", self._add, action=Action.ADD_PLAYER, enabled=has_room, grow=1
                ),
                Button("Clear", self._clear, action=Action.CLEAR, grow=1),
            ),
            pad=Gap.M,
            gap=Gap.XS,
        )
        return Stack(panel, self.answerer.is_busy and progress_line(self.answerer.fraction), grow=1)

    def _titles(self) -> Node:
        held = "Cards or a range" if self.typed.variant.hand_size == 2 else "Cards"
        names = ("Scoop", "High", "Low") if self._is_hi_lo else ("Win", "Tie")
        figures: list[Node] = [Caption(name, theme.MUTED, align="right") for name in names]
        return _columns(None, Caption(held, theme.MUTED), Caption("Equity", theme.MUTED), figures)

    def _player(self, seat: int, result: PlayerEquity | None, most: float) -> Node:
        name, seats = player_name(seat), len(self.typed.players)
        is_target = name == self.target
        number = Heading(str(seat + 1), TextSize.BODY, theme.BRASS if is_target else theme.MUTED)
        row = _columns(
            number,
            self._field(name, "A random hand", has_arrows=self.typed.variant.hand_size == 2),
            _equity(result, is_best=result.equity >= most - 1e-9) if result else None,
            self._figures(result),
            seats > 2 and Link("×", partial(self._remove, seat), id=f"Remove {name}"),
        )
        preview = Row(Spacer(width=_NARROW, grow=0), self._preview(seat), gap=Gap.S, grow=1)
        return Plate(
            row,
            seats <= _MOST_PREVIEWS and preview,
            border=theme.DULL_BRASS if is_target else None,
            pad=(Gap.S, Gap.XS),
            gap=Gap.XS,
        )

    def _figures(self, result: PlayerEquity | None) -> list[Node]:
        if result is None:
            return [Node() for _ in range(3 if self._is_hi_lo else 2)]
        shares = (
            (result.win, result.high, result.low) if self._is_hi_lo else (result.win, result.tie)
        )
        return [
            Text(
                "" if share is None else f"{share:.1%}", TextSize.SMALL, theme.MUTED, align="right"
            )
            for share in shares
        ]

    def _preview(self, seat: int) -> Node:
        """The cards, with backs for those unknown, or the range as it was read."""
        held, size = self.typed.holding_so_far(seat), self.typed.variant.hand_size
        if held is None:
            return Node(height=_PREVIEW_HEIGHT)
        if isinstance(held, Range):
            words = f"{combos_text(held.combos)}: {range_text(held)[:300].replace(',', ', ')}"
            return Paragraph(words, TextSize.SMALL, height=_PREVIEW_HEIGHT, grow=1)
        return CardRow((*held, *[UNKNOWN] * size)[:size], height=_PREVIEW_HEIGHT)

    def _field(self, name: str, placeholder: str, *, has_arrows: bool = False) -> Node:
        text, edit = self.typed.fields[name], partial(self._edit, name)
        return range_field(
            self._app, name, text, edit, placeholder=placeholder, has_arrows=has_arrows
        )

    def _edit(self, name: str, text: str) -> None:
        self.change(self.typed.with_field(name, text))

    # The game and its cards

    def cards(self, to_the_picker: Callable[[], object]) -> Node:
        typed, has_board = self.typed, self._has_board
        game = Spinner(
            "Game", _GAMES, typed.variant, self._choose_game, action=Action.NEXT_VARIANT, grow=1
        )
        no_board = TextField(BOARD, "", enabled=False)
        fields = Grid(
            Label(BOARD, colour=theme.CREAM if has_board else theme.FAINT),
            self._field(BOARD, "Like Kh 7h 2c") if has_board else no_board,
            Label(DEAD),
            self._field(DEAD, "Seen, and gone"),
            across=2,
            weights=(0, 1),
            gap=Gap.S,
        )
        tags = [*(f"P{seat + 1}" for seat in range(len(typed.players))), "Brd", "Out"]
        tagged = zip(typed.fields, tags, strict=True)
        in_use = {card: tag for name, tag in tagged for card in typed.cards_in(name)}
        picker = CardPicker(PICKER, in_use, self._pick, self._cursor, typed.variant.deck, grow=1)
        prompt = Row(
            Heading(f"Pick for: {self.target.lower()}", TextSize.BODY, grow=1),
            typed.variant.hand_size == 2 and self._paint_button(),
            Link("Pick", to_the_picker, action=Action.PICK_CARDS),
        )
        return Column(
            Panel(Row(Label("Game"), game), pad=_PAD),
            self._felt(),
            Panel(fields, pad=_PAD),
            Panel(prompt, picker, pad=Gap.M, gap=Gap.XS, grow=4),
            gap=Gap.S,
        )

    def _paint_button(self) -> Node:
        """For the player who is being filled in, or else the first opponent."""
        name = player_name(1) if self.target in (BOARD, DEAD) else self.target
        text, write, deck = (
            self.typed.fields[name],
            partial(self._edit, name),
            self.typed.variant.deck,
        )
        return paint_button(self._app, name, text, write, action=Action.PAINT_RANGE, deck=deck)

    def _felt(self) -> Node:
        """The board, or while the picker fills a hand, that hand."""
        name = self.target if self.typed.cards_in(self.target) or not self._has_board else BOARD
        cards = self.typed.cards_in(name)
        if name == BOARD:
            laid = card_places(cards, BOARD_PLACES, self._pick, is_next=self.target == BOARD)
        else:
            laid = CardRow(cards, height=CARD_HEIGHT)
        return felt_with({name: laid}, grow=3)

    def _pick(self, card: Card) -> None:
        """A full field passes the card on to the next one that is empty or part filled."""
        typed, names = self.typed, list(self.typed.fields)
        if not any(card in typed.cards_in(name) for name in names):
            onward = names[names.index(self.target) :]
            self.target = next(
                name
                for name in onward
                if not typed.is_full(name)
                and (name in (self.target, DEAD) or typed.cards_in(name) or not typed.fields[name])
            )
        self.change(typed.with_card(card, self.target))

    def _choose_game(self, variant: Variant) -> None:
        self.change(self.typed.in_game(variant))

    def _add(self) -> None:
        self.target = player_name(len(self.typed.players))
        self.change(replace(self.typed, players=(*self.typed.players, "")))

    def _remove(self, seat: int) -> None:
        players = self.typed.players
        self.change(replace(self.typed, players=players[:seat] + players[seat + 1 :]))

    def _clear(self) -> None:
        self.target = player_name(0)
        self.change(Calculation(self.typed.variant, ("", "")))


def _columns(
    number: Child, held: Node, equity: Child, figures: list[Node], last: Child = None
) -> Node:
    """Every row has the same columns, whatever is in them."""
    return Row(
        Stack(number, width=_NARROW),
        Stack(held, width=0, grow=1),
        Stack(equity, width=0, grow=1),
        *(Stack(figure, width=_FIGURE) for figure in figures),
        Stack(last, width=_NARROW),
        gap=Gap.S,
    )


def _equity(result: PlayerEquity, *, is_best: bool) -> Node:
    tone, colour = (Tone.GREEN, theme.GOOD) if is_best else (Tone.BRASS, theme.CREAM)
    figure = Label(f"{result.equity:.1%}", colour=colour, align="right", width=_FIGURE)
    return Row(Meter(result.equity, tone.value.fill, grow=1), figure, gap=Gap.S)
