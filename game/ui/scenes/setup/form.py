"""Three of the tabs of Table setup, as rows bound to a draft."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from game.names import LONGEST_NAME
from game.room.venues import venues
from game.rules.setup import Betting, Seat
from game.rules.variants import VARIANTS
from game.session.table_draft import IS_TOURNAMENT, Draft
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Column, Grid, Node, Row, Spacer
from game.ui.widgets.choices import Choice, Spinner, Switch
from game.ui.widgets.field import NUMERALS, TextField
from game.ui.widgets.labels import Caption, Label, Text

GAMES = {key: variant.name for key, variant in VARIANTS.items()}
BETTING = dict(zip(map(str, Betting), ("Limit", "Pot limit", "No limit"), strict=True))
# The label, and what stands before and after the number.
NUMBERS = {
    "seats": ("Seats", "", ""),
    "stakes.small_bet": ("Small bet", "$", ""),
    "stakes.big_bet": ("Big bet", "$", ""),
    "stakes.small_blind": ("Small blind", "$", ""),
    "stakes.big_blind": ("Big blind", "$", ""),
    "stakes.bring_in": ("Bring-in", "$", ""),
    "stakes.ante": ("Ante", "$", ""),
    "stakes.raise_cap": ("Raise cap (0 for none)", "", ""),
    "rake.percent": ("Rake", "", "%"),
    "rake.cap": ("Rake cap (0 for none)", "$", ""),
    "buy_in.default": ("Your bankroll", "$", ""),
    "buy_in.house": ("House bankroll", "$", ""),
    "tournament.hands_per_level": ("Stakes rise every", "", "hands"),
    "tournament.growth": ("Stakes grow", "", "times"),
    "tournament.ante_from_level": ("Antes from level", "", ""),
    "tournament.prizes": ("Prizes", "", "%"),
}
_HOUSE, _HUMAN, _BOT = _KINDS = "House", "Human", "Bot"
_NUMBER_WIDTH, _SEAT_WIDTH = 140, 72
_SEATS_IN_A_COLUMN = 6


@dataclass(frozen=True)
class SetupForm:
    draft: Draft
    at_fault: str  # the key of the field that makes the table impossible
    your_name: str
    pick_bot: Callable[[Seat], object]

    def structure(self) -> Node:
        number, switch = self._number, self._switch
        amounts = "small_bet", "big_bet", "small_blind", "big_blind", "bring_in", "ante"
        stakes = section("Stakes", *(number(f"stakes.{amount}") for amount in amounts))
        limits = section(
            "Raises and rake",
            number("stakes.raise_cap"),
            switch("No cap for two players", "stakes.heads_up_uncapped"),
            switch("An open pair may bet big", "stakes.open_pair_doubles"),
            number("rake.percent"),
            number("rake.cap"),
        )
        tournament = section(
            "Tournament",
            switch("Play to a finish", IS_TOURNAMENT),
            *(number(f"tournament.{key}") for key in ("hands_per_level", "growth", "prizes")),
            number("tournament.ante_from_level"),
        )
        seating = {"off": "Off", "fixed": "Fixed", "float": "Float"}
        ladder = section("The ladder", self._labelled_choice("Ladder", "ladder", seating))
        wraps = switch("Straights wrap round", "wraparound")
        game = Grid(
            Label("Game"),
            self._choice("Game", "game", GAMES),
            Label("Betting"),
            Row(self._choice("Betting", "betting", BETTING), wraps, gap=Gap.XXL),
            across=2,
            weights=(0, 1),
        )
        return Column(game, _side_by_side([stakes], [limits], [tournament, ladder]), gap=Gap.L)

    def players(self) -> Node:
        hint = Label("Friends share this computer: mark their seats as Human.", colour=theme.FAINT)
        seats = by_seat(self.draft, self._seat, weights=(0, 1, 1))
        return Column(Row(self._number("seats"), hint, gap=Gap.XL), seats, gap=Gap.L)

    def options(self) -> Node:
        switch, choice = self._switch, self._labelled_choice
        group = partial(section, gap=Gap.L)
        broke = {"replaced": "Is replaced", "leaves": "Seat stays empty"}
        shown = {"never": "Never", "after": "After the hand", "always": "Always"}
        chips = group(
            "Chips",
            self._number("buy_in.default"),
            self._number("buy_in.house"),
            choice("Out of chips in mid-hand", "stakes.credit", {False: "All-in", True: "Credit"}),
            choice("A broke house player", "house.when_broke", broke),
        )
        cards = group(
            "Your own cards",
            switch("Face down until you look", "practice.own_cards_face_down"),
            switch("Sort down cards at a showdown", "practice.sort_down_cards"),
        )
        practice = group(
            "For practice",
            choice("Show all cards", "practice.show_all_cards", shown),
            switch("Peek at anyone with the mouse", "practice.mouse_peek"),
        )
        customs = group(
            "House customs",
            switch("A prize for the shift’s best hand", "customs.best_hand"),
            switch("A prize for a royal flush", "customs.royal_flush"),
            switch("Cheap chips in the morning", "customs.morning_chips"),
            switch("Tip the dealer", "customs.dealer_tip"),
        )
        rooms = {"": "The usual for this game"} | {id: each.name for id, each in venues().items()}
        venue = self.draft["venue"] if self.draft["venue"] in rooms else ""
        spinner = Spinner("Venue", rooms, venue, partial(self.draft.choose, "venue"), grow=1)
        room = Row(self._label("Venue", "venue"), spinner)
        return _side_by_side([chips, cards], [room, practice, customs])

    def _seat(self, seat: Seat) -> Iterator[Node]:
        config, title = self.draft.seat(seat), f"Seat {seat + 1}"
        kind = _HUMAN if config.human else _BOT if config.bot else _HOUSE
        name = TextField(
            f"{title} name",
            config.name,
            partial(self._rename, seat),
            submits=False,
            limit=LONGEST_NAME,
            placeholder=self._unnamed(seat),
        )
        yield Label(title, width=_SEAT_WIDTH)
        yield Column(name, kind == _BOT and Text(config.bot, TextSize.CAPTION, theme.BRASS), gap=0)
        yield Choice(title, {each: each for each in _KINDS}, kind, partial(self._hand_over, seat))

    def _number(self, key: str) -> Node:
        title, prefix, suffix = NUMBERS[key]
        field = TextField(
            title,
            self.draft.text(key),
            partial(self.draft.type, key),
            allowed=NUMERALS + "-., ",
            on_step=partial(self.draft.step, key),
            submits=False,
            limit=30,
            prefix=prefix,
            suffix=suffix,
            enabled=self.draft.applies(key),
            invalid=key == self.at_fault,
            width=_NUMBER_WIDTH,
        )
        return Row(self._label(title, key), field)

    def _switch(self, title: str, key: str) -> Node:
        applies, change = self.draft.applies(key), partial(self.draft.choose, key)
        return Switch(title, applies and self.draft[key], change, enabled=applies)

    def _choice(self, title: str, key: str, options: Mapping[Any, str]) -> Node:
        applies, change = self.draft.applies(key), partial(self.draft.choose, key)
        return Choice(title, options, self.draft[key], change, enabled=applies, wrap=True, grow=1)

    def _labelled_choice(self, title: str, key: str, options: Mapping[Any, str]) -> Node:
        return Row(self._label(title, key), self._choice(title, key, options))

    def _label(self, title: str, key: str) -> Node:
        return Label(title, colour=theme.CREAM if self.draft.applies(key) else theme.FAINT, grow=1)

    def _unnamed(self, seat: Seat) -> str:
        if not self.draft.seat(seat).human:
            return "Whoever comes"
        return "A friend" if any(self.draft.seat(s).human for s in range(seat)) else self.your_name

    def _rename(self, seat: Seat, name: str) -> None:
        self.draft.change_seat(seat, name=name)

    def _hand_over(self, seat: Seat, kind: str) -> None:
        if kind == _BOT:
            self.pick_bot(seat)
        else:
            self.draft.change_seat(seat, human=kind == _HUMAN, bot="")


def section(title: str, *rows: Node, gap: Gap = Gap.S) -> Node:
    return Column(Caption(title, rule=True), *rows, gap=gap)


def by_seat(draft: Draft, cells: Callable[[Seat], Iterable[Node]], weights: Sequence[int]) -> Node:
    """A row of cells for each seat, in two columns."""
    seats, columns = range(draft.chairs), []
    for some in seats[:_SEATS_IN_A_COLUMN], seats[_SEATS_IN_A_COLUMN:]:
        grid = Grid(*chain(*map(cells, some)), across=len(weights), weights=weights)
        columns.append([grid if some else Spacer()])
    return _side_by_side(*columns)


def _side_by_side(*columns: Sequence[Node]) -> Node:
    return Row(*(Column(*column, gap=Gap.L, grow=1) for column in columns), gap=Gap.XXL, wrap=True)
