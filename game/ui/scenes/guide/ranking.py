"""All 169 starting hands by their share of pots won, as a list and as a grid."""

from functools import partial

from game.cards.card import HEARTS, RANKS, SPADES, make_card
from game.cards.group_file import shipped_groups
from game.cards.groups import MOST_GROUPS
from game.cards.names import starting_hand_name
from game.cards.starting import MOST_OPPONENTS, STARTING_HANDS, StartingHand, ranked_hands
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Column, Node, Row
from game.ui.page import Page
from game.ui.scene import Shortcuts
from game.ui.widgets.choices import Choice
from game.ui.widgets.hand_grid import EMPTY, Cell, GridCursor, HandGrid
from game.ui.widgets.labels import Heading, Label, Paragraph
from game.ui.widgets.listing import Browsing, ListColumn, Listing
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import CardRow

_FAIR = (30, 92, 62)  # the colour of a hand that only just wins its fair share
_OPPONENTS = {count: str(count) for count in range(1, MOST_OPPONENTS + 1)}
_LIST_KEYS = {
    **dict.fromkeys((Action.UP, Action.DOWN), "Choose a hand"),
    **dict.fromkeys((Action.PAGE_UP, Action.PAGE_DOWN), "Scroll the list"),
    **dict.fromkeys((Action.LEFT, Action.RIGHT), "Sort by another column"),
}


class RankingScene(Page):
    title = "Starting hands"
    subtitle = "Each hand’s share of the pots, when random hands all stay to the showdown"
    key_words = _LIST_KEYS | dict.fromkeys(DIGITS, "That many opponents; 0 is ten")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.groups = shipped_groups()
        self.browsing = Browsing[StartingHand](chosen="AA")
        self.cursor = GridCursor()
        self._rank_against(2)

    def _rank_against(self, opponents: int) -> None:
        self.opponents = opponents
        self.shares = dict(ranked_hands(opponents))
        self.places = {hand: place for place, hand in enumerate(self.shares, 1)}

    def body(self) -> Node:
        choice = Choice("Opponents", _OPPONENTS, self.opponents, self._rank_against, grow=1)
        listed = Panel(Row(Label("Opponents"), choice), self._chosen(), self._listing(), grow=1)
        marked = [self.browsing.chosen] if self.browsing.chosen else []
        grid = HandGrid(
            "Grid", self._cell, self.cursor, on_paint=self._choose, marked=marked, grow=1
        )
        note = "Suited hands lie above the pairs. Coloured hands win more than a fair share."
        legend = Paragraph(note, TextSize.SMALL, align="centre")
        return Row(listed, Panel(grid, legend, grow=1), gap=Gap.L, wrap=True)

    def _chosen(self) -> Node:
        hand = self.browsing.chosen or "AA"
        suits = SPADES, SPADES if hand.endswith("s") else HEARTS
        cards = CardRow(tuple(map(make_card, map(RANKS.index, hand[:2]), suits)), height=84)
        text = (
            f"Number {self.places[hand]} of {len(self.places)}. It wins {self.shares[hand]:.1%} "
            f"of the pots, where a fair share would be {self._fair_share:.1%}."
        )
        words = Column(Heading(starting_hand_name(hand)), Paragraph(text), gap=Gap.XS, grow=1)
        return Row(cards, words, gap=Gap.L)

    def shortcuts(self) -> Shortcuts:
        counts = {DIGITS[count % 10]: partial(self._rank_against, count) for count in _OPPONENTS}
        return dict.fromkeys(_LIST_KEYS) | counts

    def on_key(self, press: KeyPress) -> bool:
        """The list answers its keys until something else has the focus."""
        return (not self.focus.focused and self._shown_list.on_key(press)) or super().on_key(press)

    @property
    def _shown_list(self) -> Listing[StartingHand]:
        return next(each for each in self.focus.widgets if isinstance(each, Listing))

    @property
    def _fair_share(self) -> float:
        return 1 / (self.opponents + 1)

    def _listing(self) -> Listing[StartingHand]:
        place, share, group = self.places.__getitem__, self.shares.__getitem__, self.groups.of
        columns: list[ListColumn[StartingHand]] = [
            ListColumn("Rank", lambda hand: str(place(hand)), place, 66),
            ListColumn("Hand", starting_hand_name, STARTING_HANDS.index),
            ListColumn(
                "Group",
                lambda hand: str(group(hand) or "none"),
                lambda hand: group(hand) or MOST_GROUPS + 1,
                80,
            ),
            ListColumn("Pots won", lambda hand: f"{share(hand):.1%}", share, 110, "right"),
        ]
        return Listing("Hands", list(self.shares), columns, self.browsing, grow=1)

    def _cell(self, hand: StartingHand) -> Cell:
        share, fair = self.shares[hand], self._fair_share
        lead = (share - fair) / (self.shares["AA"] - fair)
        colour = theme.mix(_FAIR, (250, 214, 110), lead**0.7) if lead >= 0 else EMPTY
        return Cell(colour, f"{share:.0%}")

    def _choose(self, hand: StartingHand, first: bool) -> None:
        self._shown_list.choose(hand)
