"""The fifth tab: equity for any game and several players."""

from collections.abc import Iterator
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
from game.ui.app import App
from game.ui.art.props import CARD_SHAPE, draw_card, draw_cards, draw_felt
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Tone
from game.ui.scenes.advisor.answer_panel import draw_progress
from game.ui.scenes.advisor.answerer import Answerer
from game.ui.scenes.advisor.cards_panel import PLACES, draw_empty_place
from game.ui.scenes.advisor.range_field import range_field
from game.ui.widgets.button import Button, Link
from game.ui.widgets.card_picker import CardPicker, PickerCursor
from game.ui.widgets.field import TextField
from game.ui.widgets.label import Label
from game.ui.widgets.meter import draw_meter
from game.ui.widgets.spinner import Spinner
from game.ui.widgets.widget import Widget

_GAMES = {variant: variant.name for variant in VARIANTS.values()}
_GAMES[SHORTDECK_WRAPAROUND] = "Short Deck, straights wrap"
_TALLEST_ROW, _FIELD_HEIGHT, _SMALLEST_PREVIEW = 150, 36, 36


class Layout:
    def __init__(self, left: Box, right: Box, players: int) -> None:
        self.players_panel = left
        self.head, rows, self.method, self.buttons = left.inset(16, 10).rows(
            26, None, 40, 38, gap=4
        )
        height = min(_TALLEST_ROW, rows.h / players)
        field = min(_FIELD_HEIGHT, height - 6)
        strips, margin = rows.rows(*[height] * players), min(12, (height - field) / 2)
        self.plates = [strip.inset(-8, 2) for strip in strips]
        parts = [strip.rows(margin, field, 8, None, 12) for strip in strips]
        self.rows, self.previews = [part[1] for part in parts], [part[3] for part in parts]
        self.game_panel, self.felt, self.fields_panel, self.picker_panel = right.rows(
            62, None, 104, 250, gap=10
        )
        self.game = self.game_panel.inset(16, 11)
        self.board, self.dead = self.fields_panel.inset(16, 12).grid(1, 2, gap=8)
        self.prompt, self.picker = self.picker_panel.inset(12, 10).rows(30, None, gap=6)


class Calculator:
    def __init__(self, app: App) -> None:
        self._app = app
        self.typed = Calculation()
        self.target = BOARD  # the field that the picker fills
        self.answerer: Answerer[Equity] = Answerer()
        self._cursor = PickerCursor()

    def change(self, typed: Calculation) -> None:
        self.typed = typed
        if self.target not in typed.fields or (self.target == BOARD and not self._has_board):
            self.target = player_name(0)
        self.answerer.ask(typed.answers)

    def follow_focus(self, widget: Widget | None) -> None:
        if isinstance(widget, TextField) and widget.label in self.typed.fields:
            self.target = widget.label

    def paint(self, canvas: Canvas, left: Box, right: Box) -> None:
        at = Layout(left, right, len(self.typed.players))
        for panel in (at.players_panel, at.game_panel, at.fields_panel, at.picker_panel):
            canvas.panel(panel)
        draw_felt(canvas, at.felt, 58)

    def draw(self, canvas: Canvas, left: Box, right: Box, waiting: str) -> None:
        at, shown = Layout(left, right, len(self.typed.players)), self.answerer.shown
        ranges = " or a range" * (self.typed.variant.hand_size == 2)
        titles = ["", f"Cards{ranges}", "Equity", *self._figure_names]
        for place, (title, cell) in enumerate(zip(titles, self._cells(at.head), strict=False)):
            canvas.caption(title, cell, theme.MUTED, "right" if place > 2 else "left")
        results = shown.players if isinstance(shown, Equity) else ()
        for seat, row in enumerate(at.rows):
            aimed_at = player_name(seat) == self.target
            canvas.plate(
                at.plates[seat], theme.WELL, 10, border=theme.DULL_BRASS if aimed_at else None
            )
            number = self._cells(row)[0]
            canvas.heading(str(seat + 1), number, 19, theme.BRASS if aimed_at else theme.MUTED)
            self._draw_preview(canvas, at.previews[seat].columns(31, None)[1], seat)
            if len(results) == len(at.rows):
                best = results[seat].equity >= max(result.equity for result in results) - 1e-9
                self._draw_result(canvas, row, results[seat], best=best)
        if isinstance(shown, BadInput):
            canvas.paragraph(sentence(shown), at.method, 15, theme.BAD)
        else:
            canvas.text(f"{shown.method}." if shown else waiting, at.method, 15, theme.MUTED)
        if self.answerer.is_busy:
            draw_progress(canvas, at.players_panel, self.answerer.fraction)
        self._draw_felt(canvas, at.felt)
        canvas.heading(f"Pick for: {self.target.lower()}", at.prompt, 17)

    def widgets(self, left: Box, right: Box) -> Iterator[Widget]:
        typed = self.typed
        at, seats = Layout(left, right, len(typed.players)), len(typed.players)
        for seat, row in enumerate(at.rows):
            _, field, *_, remove = self._cells(row)
            yield self._field(field, player_name(seat), "A random hand")
            if seats > 2:
                yield Link(remove, "×", partial(self._remove, seat), size=20)
        add, clear = at.buttons.grid(2, gap=12)
        room = seats < typed.variant.max_seats
        yield Button(add, "Add a player", self._add, key="+", enabled=room)
        yield Button(clear, "Clear", self._clear, key="X")
        words, spinner = at.game.columns(120, None)
        yield Label(words, "Game")
        yield Spinner(spinner, "Game", _GAMES, typed.variant, self._choose_game, key="G", size=17)
        for name, row, hint in (
            (BOARD, at.board, "Like Kh 7h 2c"),
            (DEAD, at.dead, "Seen, and gone"),
        ):
            usable = name == DEAD or self._has_board
            words, field = row.columns(120, None)
            yield Label(words, name, quiet=not usable)
            yield replace(self._field(field, name, hint * usable), enabled=usable)
        in_use = {card: _tag(name) for name in typed.fields for card in typed.cards_in(name)}
        deck = typed.variant.deck
        yield CardPicker(at.picker, "Cards", in_use, self._pick, self._cursor, deck)

    @property
    def _has_board(self) -> bool:
        return self.typed.variant.board_size > 0

    @property
    def _figure_names(self) -> list[str]:
        hi_lo = len(self.typed.variant.rankings) > 1
        return ["Scoop", "High", "Low"] if hi_lo else ["Win", "Tie"]

    def _cells(self, row: Box) -> list[Box]:
        return row.columns(24, 232, None, *[56] * len(self._figure_names), 26, gap=7)

    def _field(self, box: Box, name: str, placeholder: str) -> Widget:
        def edit(text: str) -> None:
            self.change(self.typed.with_field(name, text))

        text = self.typed.fields[name]
        return range_field(self._app, box, name, text, edit, placeholder=placeholder, size=16)

    def _draw_preview(self, canvas: Canvas, box: Box, seat: int) -> None:
        """Where there is room: the cards, with backs for those unknown, or the range as read."""
        held, size = self.typed.holding_so_far(seat), self.typed.variant.hand_size
        if box.h < _SMALLEST_PREVIEW or held is None:
            return
        if isinstance(held, Range):
            words = f"{combos_text(held.combos)}: {range_text(held)[:300].replace(',', ', ')}"
            canvas.paragraph(words, box.inset(2), 15, theme.MUTED)
        else:
            row = box.columns(size * box.h / CARD_SHAPE * 1.08, None)[0]
            draw_cards(canvas, (*held, *[UNKNOWN] * size)[:size], row)

    def _draw_result(self, canvas: Canvas, row: Box, result: PlayerEquity, *, best: bool) -> None:
        _, _, bar, *cells = self._cells(row)
        bar, figure = bar.columns(None, 66)
        bar, finish = bar.centred(bar.w, 16), (Tone.GREEN if best else Tone.BRASS).value
        draw_meter(canvas, bar, result.equity, finish.fill, 5)
        colour = theme.GOOD if best else theme.CREAM
        canvas.text(f"{result.equity:.1%}", figure, 18, colour, Face.BOLD, "right")
        hi_lo = result.high is not None
        figures = (result.win, result.high, result.low) if hi_lo else (result.win, result.tie)
        for share, cell in zip(figures, cells[:-1], strict=False):
            canvas.text(f"{share:.1%}", cell, 15, theme.MUTED, align="right")

    def _draw_felt(self, canvas: Canvas, felt: Box) -> None:
        """The board, or while the picker fills a hand, that hand."""
        name = self.target if self.typed.cards_in(self.target) or not self._has_board else BOARD
        height = min(felt.h - 76, (felt.w - 110) / 5 * CARD_SHAPE)
        row, cards = felt.centred(felt.w - 64, height).move(0, 11), self.typed.cards_in(name)
        canvas.caption(name, (row.centerx, row.top - 15), theme.CREAM, "centre")
        if name != BOARD:
            draw_cards(canvas, cards, row)
            return
        places = row.centred(5 * height / CARD_SHAPE + 32, height).grid(5, gap=8)
        for card, box in zip(cards, places, strict=False):
            draw_card(canvas, card, box.center, box.w)
        for place in range(len(cards), len(places)):
            is_next = place == len(cards) and self.target == BOARD
            draw_empty_place(canvas, places[place], PLACES[2 + place], is_next=is_next)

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


def _tag(name: str) -> str:
    return {BOARD: "Brd", DEAD: "Out"}.get(name, name.replace("layer ", ""))
