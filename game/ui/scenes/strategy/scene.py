"""The strategy screen: walk any line of Hold'em, and see how each range plays."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.cards.card import FULL_DECK, UNKNOWN, Card, Cards, cards_text
from game.cards.names import starting_hand_name
from game.cards.starting import starting_hand_of
from game.files import BadInput
from game.formats.record import HandRecord
from game.rules.moves import CheckOrCall, Fold, PlayerAction
from game.rules.setup import Betting
from game.rules.variants import HOLDEM
from game.rules.view import SeatView, TableFacts
from game.strategy.action_values import Precision, Source
from game.study.advisor.typed import sentence
from game.study.explorer.forms import OwnSpotForm, TableForm
from game.study.explorer.own_spot import OwnSolver, OwnSpot
from game.study.explorer.sharpening import coachs_strategies
from game.study.explorer.walk import LineWalk
from game.study.spots.lines import actors_view, line_to, view_of
from game.study.spots.range_strategy import RangeStrategy
from game.study.spots.telling import action_name, in_blinds, size_note
from game.ui.actions import DIGITS, Action, numbered
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Child, Column, Node, Row, Spacer
from game.ui.page import Page
from game.ui.pending import Answerer
from game.ui.routes import Route
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.strategy.forms import (
    CopyRangeQuestion,
    OwnSpotQuestion,
    SizeQuestion,
    TableQuestion,
)
from game.ui.scenes.strategy.parts import ActionTile, StrategyGrid, draw_board, line_strip
from game.ui.scenes.strategy.sheets import StrategySheets
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.card_picker import CardPicker, PickerCursor
from game.ui.widgets.hand_grid import Cell, GridCursor
from game.ui.widgets.labels import Heading, Paragraph, Text
from game.ui.widgets.mixes import MixCell
from game.ui.widgets.panels import Meter, Panel, Plate, empty_state
from game.ui.widgets.pictures import Drawing
from game.wording import counted

_FELT = ((30, 116, 72), (18, 84, 52))
_SIDE_WIDTH = 510
_STREET_OF_CARD = ("Flop", "Flop", "Flop", "Turn", "River")


def open_at(app: App, view: SeatView, facts: TableFacts) -> Scene:
    """On a decision of a real hand of Hold'em, with the cards held picked out if they are known."""
    scene = StrategyScene(app, line_to(view, facts.prizes))
    if view.down_cards and UNKNOWN not in view.down_cards:
        scene.cursor.hand = starting_hand_of(view.down_cards)
    return scene


class StrategyScene(Page):
    has_table_keys = True
    title = "Strategy"
    key_words = dict.fromkeys(DIGITS, "Take an action")
    first_focus = "Hands"

    def __init__(self, app: App, line: HandRecord | None = None) -> None:
        super().__init__(app)
        self.cursor, self._picker = GridCursor("AKs"), PickerCursor()
        self._table_form, self._own_form = TableForm(), OwnSpotForm()
        self._own: OwnSolver | None = None
        self._answers: Answerer[RangeStrategy] = Answerer()
        self._shows_kinds = self._is_choosing = False
        self._go(LineWalk.along(line or self._table_form.line()))

    # The walk, and its answers

    def _go(self, walk: LineWalk) -> None:
        self.walk = walk
        self.sheets: StrategySheets | None = None
        self._fault, self._precision = "", Precision.CAREFUL
        self._is_choosing |= walk.cards_wanted > 0
        self.subtitle = _about(walk.line, is_own=self._own is not None)
        self._solve()

    def _solve(self) -> None:
        self._answers.close()
        self._answers, self._is_stopped, line = Answerer(), False, self.walk.line
        if self._is_choosing or not line.hand.options:
            return
        if self._own:
            self._answers.ask(partial(self._own.strategies, line))
        else:
            self._answers.ask(partial(coachs_strategies, line, self._precision))

    def _stop(self) -> None:
        self._answers.close()
        self._answers, self._is_stopped = Answerer(), True

    def _sharpen(self) -> None:
        self._precision = Precision.THOROUGH
        self._solve()

    def update(self, seconds: float) -> bool:
        before = self._answers.shown
        has_changed = self._answers.update(seconds)
        if isinstance(shown := self._answers.shown, BadInput):
            self._fault = sentence(shown)
        elif shown and shown is not before:
            self.sheets = StrategySheets(shown)
        return has_changed

    def on_close(self) -> None:
        self._answers.close()

    def _take(self, action: PlayerAction) -> None:
        self._go(self.walk.taking(action))
        self._focus_on_the_left()

    def _go_to(self, place: int) -> None:
        self._is_choosing = False
        self._go(self.walk.at(place))
        self._focus_on_the_left()

    def _start(self, line: HandRecord) -> None:
        self._own, self._is_choosing = None, False
        self._go(LineWalk.along(line).on(self.walk.board))

    def _start_own(self, spot: OwnSpot) -> None:
        self._own, self._is_choosing = OwnSolver(spot), False
        self._go(spot.walk(self.walk.board))
        self._focus_on_the_left()

    def _focus_on_the_left(self) -> None:
        """So that the arrows go on moving about the grid, or the deck."""
        self.refresh()
        self.focus.move_to(self.focus.find("Deck" if self._is_choosing else "Hands"))

    # The board

    def _choose_cards(self) -> None:
        self._is_choosing = True
        self._go(self.walk)
        self._focus_on_the_left()

    def _pick(self, card: Card) -> None:
        """A card that is on the board comes off it. The picker shuts once it has what was due."""
        board, was_short = self.walk.board, self.walk.cards_wanted > 0
        picked = tuple(c for c in board if c != card) if card in board else (*board[:4], card)
        self._set_board(picked, is_done=was_short)

    def _deal_at_random(self) -> None:
        """What is due, or else a whole new board."""
        board, wanted = self.walk.board, self.walk.cards_wanted
        kept = board if wanted else ()
        unseen = [card for card in FULL_DECK if card not in kept]
        cards = Random().sample(unseen, (wanted or max(3, len(board))) - len(kept))
        self._set_board((*kept, *sorted(cards[:3], reverse=True), *cards[3:]), is_done=True)

    def _set_board(self, board: Cards, *, is_done: bool) -> None:
        self._is_choosing = not is_done
        self._go(self.walk.on(board))
        self._focus_on_the_left()

    # What is on it

    def links(self) -> Iterator[Child]:
        yield Link("Stacks", self._ask_for_table, action=Action.SET_STACKS)
        yield Link("Ranges", self._ask_for_own_spot, action=Action.SET_RANGES)

    def body(self) -> Node:
        strip = line_strip(self.walk, self._go_to, slots=4 if self.is_upright else 7)
        left = Panel(
            self._left(), pad=Gap.S, width=0, height=0 if self.is_upright else None, grow=1
        )
        right = Column(
            Panel(self._felt(), self._actions(), pad=Gap.S, gap=Gap.S),
            Panel(*self._sheet(), self._foot(), pad=Gap.S, gap=Gap.XS, grow=1),
            width=_SIDE_WIDTH,
            height=600 if self.is_upright else None,
        )
        return Column(strip, Row(left, right, wrap=True, height=0, grow=1))

    def _left(self) -> Node:
        if self._is_choosing:
            return self._deck()
        if self.walk.is_over:
            return empty_state(
                "The betting is over", "Go back along the line, and try another way."
            )
        if self._fault:
            change = Button("Change it", self._ask_for_own_spot, default=True)
            said = empty_state("It cannot be solved", self._fault)
            return Plate(said, Anchor(change), fill=None, pad=3 * Gap.XXL)
        cells = self.sheets.cells if self.sheets else {}
        return StrategyGrid(
            "Hands",
            lambda _: Cell(),
            self.cursor,
            mix_cell=lambda hand: cells.get(hand, MixCell(0, ())),
        )

    def _deck(self) -> Node:
        board, wanted = self.walk.board, self.walk.cards_wanted
        street = f"the {_STREET_OF_CARD[len(board)].lower()}" if wanted else "the board"
        in_use = dict(zip(board, _STREET_OF_CARD, strict=False))
        buttons = Row(
            Button(
                "Clear", partial(self._set_board, (), is_done=False), action=Action.CLEAR, grow=1
            ),
            Button(
                "At random",
                self._deal_at_random,
                action=Action.RANDOM_CARDS,
                default=wanted > 0,
                grow=1,
            ),
            not wanted
            and Button("Done", partial(self._set_board, board, is_done=True), default=True, grow=1),
        )
        choice = Column(
            Heading(f"Choose {street}", TextSize.TITLE, align="centre"),
            Paragraph("Pick a card of the board again to take it off.", align="centre"),
            CardPicker("Deck", in_use, self._pick, self._picker, height=240),
            buttons,
            gap=Gap.L,
        )
        return Plate(Anchor(choice, x="fill"), fill=None, pad=Gap.L)

    def _felt(self) -> Node:
        hand = self.walk.line.hand
        may_raise = bool(hand.options and hand.options.can_raise) and not self._is_choosing
        has_sizes = may_raise and hand.setup.stakes.betting is not Betting.FIXED_LIMIT
        links = Column(
            Link(
                "Board", self._choose_cards, action=Action.SET_BOARD, enabled=not self._is_choosing
            ),
            has_sizes and Link("Size", self._ask_for_size, action=Action.OTHER_SIZE),
            gap=0,
            align="end",
            width=104,
        )
        board = Drawing(partial(draw_board, self.walk.board, len(hand.board)), grow=1)
        return Plate(Row(board, links, gap=0), fill=_FELT, pad=Gap.S, height=112)

    def _actions(self) -> Node:
        sheets, height = self.sheets, 82
        if sheets is None:
            solving = self.app.warming_up or "Solving"
            words = solving if self._answers.is_busy else "Stopped" * self._is_stopped
            return Plate(Text(words, colour=theme.MUTED, align="centre"), height=height)
        view, shares = sheets.strategy.view, [share for _, share in sheets.mix()]
        tiles = (
            ActionTile(
                action_name(view, action),
                partial(self._take, action),
                action=numbered(place + 1),
                detail=size_note(view, action) if view.street else "",
                colour=colour,
                share=shares[place] / sum(shares) if any(shares) else None,
                grow=1,
            )
            for place, (action, colour) in enumerate(sheets.colours.items())
        )
        return Row(*tiles, gap=6, height=height)

    def _sheet(self) -> Iterator[Node]:
        sheets, hand = self.sheets, self.cursor.hand
        if sheets is None:
            yield Spacer()
            return
        by_kind = self._shows_kinds and bool(sheets.strategy.view.board)
        title = "The range by kind" if by_kind else starting_hand_name(hand)
        note = "" if by_kind else "EV in big blinds"
        switch = Link("Combos" if by_kind else "Kinds", self._switch_sheet, action=Action.BY_KIND)
        head = Row(
            Heading(title),
            Text(note, TextSize.CAPTION, theme.MUTED, align="right", width=0, grow=1),
            bool(sheets.strategy.view.board) and switch,
            height=34,
        )
        yield Plate(head, fill=None, pad=(Gap.S, 0))
        yield Drawing(sheets.draw_kinds if by_kind else partial(sheets.draw_combos, hand), grow=1)

    def _foot(self) -> Node:
        sheets, stop = self.sheets, partial(Link, action=Action.STOP_SOLVING)
        status: Node = Text(_soundness(sheets), TextSize.CAPTION, theme.MUTED, width=0, grow=1)
        work = None
        if self._answers.is_busy:
            status, work = Meter(self._answers.fraction, height=8, grow=1), stop("Stop", self._stop)
        elif self._is_stopped:
            work = stop("Go on", self._solve)
        elif self._can_sharpen:
            work = stop("Sharpen", self._sharpen)
        has_hands = bool(sheets and sheets.strategy.weights.any())
        row = Row(
            status,
            work,
            Link("Copy", self._ask_what_to_copy, action=Action.COPY_RANGE, enabled=has_hands),
            Link("Drill this spot", self._drill, action=Action.DRILL_SPOT, enabled=has_hands),
            gap=0,
        )
        return Plate(row, fill=None, pad=(Gap.S, 0))

    @property
    def _can_sharpen(self) -> bool:
        """Only a flop is solved on a sample of the cards to come."""
        strategy = self.sheets and self.sheets.strategy
        is_sampled = bool(strategy and strategy.view.street == 1 and strategy.exploitability)
        return is_sampled and not self._own and self._precision is not Precision.THOROUGH

    def shortcuts(self) -> Shortcuts:
        """These two need no solve, so a line can be walked as fast as it is typed."""
        options = None if self._is_choosing else self.walk.line.hand.options
        if options is None:
            return {}
        fold, call = (partial(self._take, play(options.seat)) for play in (Fold, CheckOrCall))
        return {Action.FOLD: fold if options.to_call else None, Action.CHECK_OR_CALL: call}

    # What it leads to

    def _switch_sheet(self) -> None:
        self._shows_kinds = not self._shows_kinds

    def _ask_for_table(self) -> None:
        self.app.push(TableQuestion(self.app, self._table_form, self._start))

    def _ask_for_own_spot(self) -> None:
        if not self._own:
            strategy = self.sheets.strategy if self.sheets else None
            self._own_form = OwnSpotForm.as_at(self.walk.line, strategy)
        self.app.push(OwnSpotQuestion(self.app, self._own_form, self._start_own))

    def _ask_for_size(self) -> None:
        self.app.push(SizeQuestion(self.app, actors_view(self.walk.line), self._take))

    def _ask_what_to_copy(self) -> None:
        assert self.sheets
        self.app.push(CopyRangeQuestion(self.app, self.sheets.strategy))

    def _drill(self) -> None:
        if self._own:
            stacks = Action.SET_STACKS.key_or("Stacks")
            self.app.toast(f"The coach grades by its own ranges. {stacks} goes back to them.")
        elif self.sheets and len(self.sheets.colours) == 1:
            self.app.toast("Every hand plays alike here, so there is nothing to drill.")
        else:
            self.app.open(Route.DRILL_LINE, self.walk.line)

    def report(self) -> dict[str, object]:
        return {
            "line": [f"{stone.who}: {stone.what}" for stone in self.walk.milestones],
            "board": cards_text(self.walk.line.hand.board),
            "hand": self.cursor.hand,
            "solving": self._answers.is_busy,
            "fault": self._fault,
        }


def _about(line: HandRecord, *, is_own: bool) -> str:
    view, prizes = view_of(line), line.facts.prizes
    parts = [f"{view.setup.stakes.betting.capitalize()} {HOLDEM.name}"]
    if is_own:
        return " · ".join([*parts, "Your own ranges and sizes"])
    live = [player for player in view.players if not player.folded]
    stacks = sorted(player.stack + player.invested for player in live)
    parts.append(f"{in_blinds(view, stacks[-min(2, len(stacks))])} big blinds")
    parts.append(
        " against ".join(line.names[p.seat] for p in live)
        if len(live) == 2
        else counted(len(live), "player")
    )
    return " · ".join(parts + [f"{len(prizes)} paid"] * bool(prizes))


def _soundness(sheets: StrategySheets | None) -> str:
    if sheets is None:
        return ""
    strategy = sheets.strategy
    if strategy.source is Source.ESTIMATE:
        return "An estimate"
    if strategy.exploitability is None:
        return "Solved within a model"
    return f"Solved to {max(strategy.exploitability, 0.001):.1%}"
