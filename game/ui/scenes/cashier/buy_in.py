"""Sitting down: what the game is, how many chips to buy, and the switches for this session."""

from collections.abc import Iterator
from functools import partial

from game.jobs import Job
from game.room import cashier, promotions
from game.room.cast import YOUR_PORTRAIT, cast
from game.room.events import Prize
from game.room.modes import mode_of
from game.room.state import MINUTES_PER_HAND, Clock
from game.room.table import Table
from game.room.table_files import load_table
from game.room.venues import venue_of
from game.rules.setup import Betting
from game.session.session import Session
from game.study.house_rules import surprises
from game.ui.actions import Action, keymap
from game.ui.app import App
from game.ui.art import chips, tokens
from game.ui.art.portraits import portrait
from game.ui.art.venues import backdrop
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Node, Row, Spacer, Stack
from game.ui.page import Page
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.bots.loading import after_reading
from game.ui.scenes.cashier.purchase import PURCHASE_KEYS, Purchase
from game.ui.scenes.play import notices
from game.ui.table.layout import between_bars
from game.ui.table.seating import seat_layout
from game.ui.table.view import prepare_portraits
from game.ui.table.words import listed, money, ordinal
from game.ui.widgets.buttons import Button
from game.ui.widgets.choices import Switch
from game.ui.widgets.labels import Heading, Paragraph, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import CardRow, Felt, Icon
from game.wording import counted

_OPENING = Clock(0)


class BuyInScene(Page):
    """The game on a felt, and beside it the choices. A mode may put others in either place."""

    key_words = PURCHASE_KEYS

    def __init__(
        self,
        app: App,
        table: Table,
        *,
        summer: bool = False,
        peek: bool = False,
        seed: int | None = None,
        back_to: Scene | None = None,
    ) -> None:
        super().__init__(app)
        self.table, self.summer, self.peek = table, summer, peek
        self._seed, self._back_to = seed, back_to
        self.title, self.subtitle = table.title, "Take a seat"
        self.purchase = Purchase(table, partial(cashier.price_of, table=table, clock=_OPENING))
        self._is_for_money = mode_of(table).chips_are_money
        self._drawn_ahead_for: Canvas | None = None

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, load_table("california"))

    def update(self, seconds: float) -> bool:
        canvas = self.app.canvas
        if canvas is not self._drawn_ahead_for and not self.app.compositor.is_fading:
            self._drawn_ahead_for = canvas
            self._draw_ahead(canvas)
        return False

    def _draw_ahead(self, canvas: Canvas) -> None:
        """The venue and the regulars' portraits, once this screen is up and is being read."""
        layout = seat_layout(self.table.variant, self.table.seats, 0, between_bars(canvas.area))
        faces = [YOUR_PORTRAIT, *(regular.face for regular in cast())]
        Job(lambda _progress: backdrop(venue_of(self.table), canvas.size))
        Job(lambda _progress: prepare_portraits(canvas, layout, faces))

    def body(self) -> Node:
        peek = Action.HOLD_TO_PEEK.key if keymap.pad else "right Shift"
        peeking = f"See each opponent’s style, and hold {peek} for their cards"
        set_peek, can_sit = partial(setattr, self, "peek"), not self.purchase.fault
        choices = Panel(
            *self.choices(),
            Switch("Peek", self.peek, set_peek, action=Action.PEEK, detail=peeking),
            Button("Sit down", self._sit, default=True, enabled=can_sit, size=TextSize.TITLE),
            border=theme.BRASS,
            pad=Gap.XL,
            gap=Gap.L,
            grow=1,
        )
        game = Felt(self.about(), felt=self.table.felt, pad=2 * Gap.XL, grow=1)
        return Stack(Row(game, choices, gap=Gap.XXL, wrap=True), pad=(Gap.XXL, Gap.S))

    def about(self) -> Node:
        table, variant = self.table, self.table.variant
        rules = (
            Row(
                Text("•", colour=theme.BRASS),
                Paragraph(rule, colour=theme.CREAM, grow=1),
                align="start",
            )
            for rule in _house_rules(table)
        )
        return Column(
            Icon(partial(portrait, table.menu.host), 100),
            Text(table.label, TextSize.DISPLAY, face=Face.LOGO, align="centre"),
            Column(*rules, gap=Gap.XS, grow=1),
            CardRow(variant.deck[::-5][: variant.hand_size], fan=5, height=92),
            gap=Gap.S,
        )

    def choices(self) -> Iterator[Child]:
        table = self.table
        if not self._is_for_money:
            entry = f"Everyone pays {money(table.buy_in.default)} and starts with as many chips."
            stack = Icon(partial(chips.pile, table.buy_in.default), 64, width=180)
            yield from (Heading("Your entry", TextSize.TITLE), Paragraph(entry, colour=theme.BRASS))
            yield Anchor(Row(Icon(tokens.trophy, 230), stack), grow=1)
            return
        yield Heading("Your buy-in", TextSize.TITLE)
        yield Paragraph(_price_note(table), TextSize.SMALL, theme.BRASS)
        yield from (self.purchase.view(), Spacer())
        if blind := table.stakes.summer_blind:
            detail = f"A live {money(blind)} blind on the button, which the house takes"
            change = partial(setattr, self, "summer")
            yield Switch("Summer rules", self.summer, change, action=Action.SUMMER, detail=detail)

    def shortcuts(self) -> Shortcuts:
        return self.purchase.shortcuts() if self._is_for_money else {}

    def back(self) -> None:
        if self._back_to:
            self.app.replace(self._back_to)
        else:
            super().back()

    def show_help(self) -> None:
        self.app.open(Route.HELP, self.key_help(), self.table)

    def _sit(self) -> None:
        after_reading(self.app, (config.bot for config in self.table.players), self._start)

    def _start(self) -> None:
        session = Session.start(
            self.app.database,
            self.table,
            your_name=self.app.settings.name,
            buy_in=self.purchase.chips,
            summer=self.summer,
            peek=self.peek,
            tells=self.app.settings.play.tells,
            seed=self._seed,
        )
        scene = Route.TABLE.load()(self.app, session)
        session.deal()
        self.app.replace(scene)


def _price_note(table: Table) -> str:
    if cashier.morning_price(table, _OPENING):
        prices = [
            f"{money(price)} until {Clock(minutes // MINUTES_PER_HAND)}"
            for minutes, price in cashier.MORNING_PRICES.items()
        ]
        offer = f"Your first {cashier.MORNING_CHIPS} chips: {listed(prices)}"
        return f"It is {_OPENING}, and there is a morning special.\n{offer}"
    return "A chip costs $1, and you may buy again between hands."


def _house_rules(table: Table) -> Iterator[str]:
    stakes, mode = table.stakes, mode_of(table)
    limit = f" {table.stakes_text}" if table.betting is Betting.FIXED_LIMIT else ""
    yield f"{table.betting.capitalize()}{limit} {table.variant.name}, {table.seats} seats."
    yield from surprises(table)
    first = table.stakes_at_level(1)
    if table.tournament and first != stakes:
        antes = f", antes from level {table.tournament.ante_from_level}"
    else:
        antes = "" if stakes.ante else ", no ante"
    yield f"{notices.forced_bets(table, first)}{antes}."
    if hands := mode.hands_per_level(table):
        yield f"The stakes rise every {counted(hands, 'hand')}."
    if shares := [f"{ordinal(n)} {share}%" for n, share in enumerate(mode.prize_shares(table), 1)]:
        yield f"Prizes: {listed(shares)} of all the entries."
    if not mode.chips_are_money:
        return
    yield f"Each opponent sits down with {table.buy_in.house:,} chips."
    if table.rake.percent:
        yield f"The rake is {notices.rake(table)}."
    if stakes.credit:
        yield "Out of chips in mid-hand, you may call on credit."
    if table.customs.best_hand:
        prize = money(promotions.PRIZES[Prize.BEST_HAND])
        yield f"{prize} for the best hand of each four-hour shift, aces full or better."
    if table.customs.royal_flush:
        plain, diamonds = (
            money(promotions.PRIZES[p]) for p in (Prize.ROYAL_FLUSH, Prize.DIAMOND_ROYAL)
        )
        yield f"{plain} for a royal flush, and {diamonds} in diamonds."
    if table.customs.dealer_tip:
        yield f"The dealer gets {money(promotions.TIP)} from each pot."
