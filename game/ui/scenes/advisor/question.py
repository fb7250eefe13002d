"""The question put to the advisor, and its controls: the cards, the game, and the betting."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.cards.card import Card, Cards
from game.cards.group_file import groups_in_use
from game.cards.names import card_name
from game.files import BadInput
from game.players.temperament import STYLES
from game.session.table_draft import stepped
from game.study.advisor.advice import Advice, amount
from game.study.advisor.first_round import POSITION_CODES
from game.study.advisor.form import SHORT_TABLE, AdvisorForm, Format, Tab
from game.study.advisor.typed import AMOUNT_CHARACTERS, amount_text, typed_amount
from game.study.history.entries import POSITIONS
from game.ui.actions import Action
from game.ui.art.props import CARD_SHAPE, draw_card
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Grid, Node, Row, Ruler
from game.ui.pending import Answerer
from game.ui.table.temperaments import STYLE_WORDS
from game.ui.widgets.buttons import Button, Link
from game.ui.widgets.card_picker import CardPicker, PickerCursor
from game.ui.widgets.choices import Choice, Slider, Spinner
from game.ui.widgets.field import TextField
from game.ui.widgets.labels import Caption, Heading, Label, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Felt
from game.ui.widgets.widget import COMPACT_HEIGHT, focus_ring

PICKER = "Cards"  # its id
POSITION_NAMES = dict(zip(POSITION_CODES, POSITIONS.values(), strict=True))
BOARD_PLACES = ("Flop", "Flop", "Flop", "Turn", "River")
_HAND_PLACES = ("Hand", "Hand")
_HAND_PROMPTS = ("Pick your first card", "Pick your second card")
_BOARD_PROMPTS = (
    *("Pick the flop, if any", "Pick the flop", "Pick the flop"),
    *("Pick the turn card", "Pick the river card", "Take a card back to change it"),
)
_CARD_WIDTH, CARD_HEIGHT = 70, 70 * CARD_SHAPE
_PALE_GREEN = (160, 214, 180)
_BETTING_SIZE = (276, 146)  # for every tab, so that nothing moves between them

_FORMATS = {each: each.value for each in Format}
_STYLES = {STYLES[name]: STYLE_WORDS[name] for name in sorted(STYLES, key=STYLES.__getitem__)}
_AGGRESSIONS = {0.5: "Passive", 1: "Normal", 1.5: "Aggressive"}
_STACKS = (*range(2, 13), 15, 20, 25, 30, 40, 60, 100)
FACINGS = dict(enumerate(("No raise", "A raise", "A 3-bet", "A 4-bet")))
_CALLERS = {count: str(count) for count in range(11)}


class AdvisorQuestion:
    """The form as it now stands. Each change of it is put to the advisor."""

    def __init__(self, form: AdvisorForm) -> None:
        # A chart's first answer needs no engine, so it must not queue behind a count that does.
        self.charts: Answerer[Advice] = Answerer()
        self.counts: Answerer[Advice] = Answerer()
        self._groups = groups_in_use()
        self.change(form)

    @property
    def answerer(self) -> Answerer[Advice]:
        return self.charts if self.form.tab is Tab.OPEN else self.counts

    @property
    def advice(self) -> Advice | None:
        shown = self.answerer.shown
        return shown if isinstance(shown, Advice) else None

    def change(self, form: AdvisorForm) -> None:
        self.form: AdvisorForm = form
        if form.tab is not Tab.EQUITY:
            self.answerer.ask(partial(form.answers, self._groups))

    def edit(self, **fields: Any) -> None:
        self.change(replace(self.form, **fields))

    def set_field(self, name: str, value: Any) -> None:
        self.edit(**{name: value})

    def set_spot(self, name: str, value: Any) -> None:
        self.edit(first_round=replace(self.form.first_round, **{name: value}))

    def set_raiser(self, name: str, value: Any) -> None:
        """Describing the opponent sets aside what a table had read of them."""
        spot = self.form.first_round
        described = replace(spot, raiser=replace(spot.raiser, **{name: value}))
        self.edit(first_round=described, read_range=None)

    def type_amount(self, name: str, text: str) -> None:
        """The table's legal sizes hold only for the table's pot and bet."""
        self.edit(**{name: text, "legal": self.form.legal if name == "size" else None})

    def step_amount(self, name: str, steps: int) -> None:
        with suppress(BadInput):  # the answer already says that it is no number
            chips = typed_amount(getattr(self.form, name), name) or 0
            self.type_amount(name, amount_text(stepped(chips, steps)))

    def pick(self, card: Card) -> None:
        self.change(self.form.with_card(card))


# The cards


@dataclass(eq=False)
class _LaidCard(Button):
    card: Card

    def content_width(self, ruler: Ruler) -> float:
        return _CARD_WIDTH

    def content_height(self, ruler: Ruler, width: float) -> float:
        return CARD_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        lifted = self.box.move(0, 3 * (self.state.sunk - self.state.lift))
        draw_card(canvas, self.card, lifted.center, min(lifted.w, lifted.h / CARD_SHAPE))
        if self.state.focused:
            focus_ring(canvas, self.box, 6)


@dataclass(eq=False)
class _EmptyPlace(Node):
    name: str
    is_next: bool

    def draw(self, canvas: Canvas) -> None:
        box, colour = self.box, theme.BRASS if self.is_next else _PALE_GREEN
        edge, width = (colour, 2.5) if self.is_next else (theme.faded(colour, 0.45), 1.25)
        canvas.plate(box, theme.faded(theme.BLACK, 0.18), 7, border=edge, border_width=width)
        canvas.text("+", (box.centerx, box.centery - 12), TextSize.TITLE, colour, align="centre")
        canvas.caption(self.name, (box.centerx, box.centery + 18), colour, "centre")


def card_places(
    cards: Cards, places: Sequence[str], take_back: Callable[[Card], object], *, is_next: bool
) -> Node:
    """The cards laid so far, and the places left. `is_next` lights the first of those."""
    laid = (
        _LaidCard(f"Take back the {card_name(card)}", partial(take_back, card), card)
        for card in cards
    )
    empty = (
        _EmptyPlace(name, is_next and not number, width=_CARD_WIDTH, height=CARD_HEIGHT)
        for number, name in enumerate(places[len(cards) :])
    )
    return Row(*laid, *empty, gap=Gap.S, grow=1)


def felt_with(groups: Mapping[str, Node], grow: float) -> Node:
    """Groups of cards, each under its name."""
    named = (
        Column(Caption(name, theme.CREAM, align="centre"), cards, gap=0)
        for name, cards in groups.items()
    )
    return Felt(Anchor(Row(*named, gap=Gap.XXL)), pad=(Gap.XXL, Gap.L), grow=grow)


def cards_on_felt(question: AdvisorQuestion) -> Node:
    form, places = question.form, partial(card_places, take_back=question.pick)
    groups = {"Your cards": places(form.hand_cards, _HAND_PLACES, is_next=True)}
    if form.tab is not Tab.OPEN:
        groups["Board"] = places(form.board_cards, BOARD_PLACES, is_next=len(form.hand_cards) == 2)
    return felt_with(groups, grow=4)


def picker_panel(question: AdvisorQuestion, cursor: PickerCursor) -> Node:
    form = question.form
    hand, board, has_board = form.hand_cards, form.board_cards, form.tab is not Tab.OPEN
    in_use = dict(zip(hand, _HAND_PLACES, strict=False))
    if has_board:
        in_use |= zip(board, BOARD_PLACES, strict=False)
    prompts = *_HAND_PROMPTS, _BOARD_PROMPTS[len(board)] if has_board else "Pick a new hand"

    def field(label: str, name: str, action: Action, width: float) -> Node:
        return TextField(
            label,
            getattr(form, name),
            partial(question.set_field, name),
            action=action,
            suffix=action.key_or(""),
            placeholder=label,
            size=TextSize.SMALL,
            width=width,
        )

    head = Row(
        Heading(prompts[len(hand)], TextSize.BODY, width=0, grow=1),
        field("Your cards", "hand", Action.TYPE_HAND, 110),
        has_board and field("Board", "board", Action.TYPE_BOARD, 176),
        Link("Clear", partial(question.edit, hand="", board=""), action=Action.CLEAR),
        gap=Gap.S,
        height=COMPACT_HEIGHT,
    )
    picker = CardPicker(PICKER, in_use, question.pick, cursor, grow=1)
    return Panel(head, picker, pad=(Gap.M, Gap.S), gap=Gap.XS, grow=5)


# The game and the opponent


def conditions_panel(question: AdvisorQuestion) -> Node:
    form, raiser = question.form, question.form.first_round.raiser
    set_style, set_aggression = (partial(question.set_raiser, n) for n in ("style", "aggression"))
    spinners: list[Spinner[Any]] = [
        Spinner("Format", _FORMATS, form.format, lambda to: question.change(form.in_format(to))),
        _stack_or_seats(question),
        Spinner("Their style", _STYLES, raiser.style, set_style),
        Spinner("Their raising", _AGGRESSIONS, raiser.aggression, set_aggression),
    ]
    cells = (
        Column(
            Caption(spinner.label, theme.MUTED, align="centre", height=Gap.L),
            Row(replace(spinner, grow=1), height=COMPACT_HEIGHT),
            gap=0,
            width=0,
        )
        for spinner in spinners
    )
    return Panel(Grid(*cells, across=len(spinners), gap=Gap.S), pad=(Gap.M, Gap.XS))


def _stack_or_seats(question: AdvisorQuestion) -> Spinner[Any]:
    form, conditions = question.form, question.form.first_round
    if form.format is Format.TOURNAMENT:
        stacks = {s: f"{amount(s)} big blinds" for s in sorted({*_STACKS, conditions.stack})}
        return Spinner("Stack", stacks, conditions.stack, partial(question.set_spot, "stack"))
    is_short = conditions.seats <= SHORT_TABLE
    counts = range(2, SHORT_TABLE + 1) if is_short else range(SHORT_TABLE + 1, 12)
    seats, choose = {n: str(n) for n in counts}, partial(question.set_spot, "seats")
    return Spinner("Seats", seats, conditions.seats, choose)


# The betting


def betting_panel(question: AdvisorQuestion) -> Node:
    rows = _action_so_far(question) if question.form.tab is Tab.OPEN else _money(question)
    width, height = _BETTING_SIZE
    return Panel(Column(*rows, gap=Gap.XS, width=width, height=height), pad=(Gap.M, Gap.S))


def _labelled(*controls: TextField | Spinner[Any]) -> Node:
    cells = (
        cell
        for control in controls
        for cell in (Label(control.label, TextSize.SMALL), replace(control, height=COMPACT_HEIGHT))
    )
    return Grid(*cells, across=2, weights=(0, 1), gap=Gap.XS, grow=1)


def _action_so_far(question: AdvisorQuestion) -> list[Node]:
    spot = question.form.first_round
    spinners: list[Spinner[Any]] = [
        Spinner("Facing", FACINGS, spot.raises, partial(question.set_spot, "raises"))
    ]
    if not spot.raises:
        set_callers = partial(question.set_spot, "callers")
        spinners.append(Spinner("Callers so far", _CALLERS, spot.callers, set_callers))
    else:
        set_raiser = partial(question.set_raiser, "position")
        spinners.append(Spinner("Raised from", POSITION_NAMES, spot.raiser.position, set_raiser))
    position = Choice(
        "Your position",
        POSITION_NAMES,
        spot.position,
        partial(question.set_spot, "position"),
        size=TextSize.CAPTION,
        lines=2,
        height=2 * COMPACT_HEIGHT,
    )
    return [Caption(position.label, height=Gap.L), position, _labelled(*spinners)]


def _money(question: AdvisorQuestion) -> list[Node]:
    form = question.form
    labels = {"pot": "Pot before the bet", "bet": "Bet to call"}
    if form.tab is not Tab.CALL:
        labels["size"] = "Your raise, on top" if form.bet.strip("0.") else "Your bet"
    fields = (
        TextField(
            label,
            getattr(form, name),
            partial(question.type_amount, name),
            id=name,
            placeholder="Ours" if name == "size" else "",
            on_step=partial(question.step_amount, name),
            allowed=AMOUNT_CHARACTERS,
            limit=11,
        )
        for name, label in labels.items()
    )
    rows = [_labelled(*fields)]
    if form.tab is Tab.BLUFF:
        rows.append(_fold_chance(question))
    elif form.tab is Tab.RAISE:
        rows.append(Text(_legal_sizes(form), TextSize.SMALL, theme.MUTED, height=COMPACT_HEIGHT))
    return rows


def _fold_chance(question: AdvisorQuestion) -> Node:
    """The chance in force, whether it was set by hand or comes from their range."""
    by_hand, advice = question.form.folds, question.advice
    from_range = (advice and advice.figures.get("folds")) or 0
    share = round(100 * (from_range if by_hand is None else by_hand))
    return Row(
        Label(f"Folds {share}%", TextSize.SMALL, width=88),  # or the track would move under a drag
        Slider("Chance of a fold", share, lambda to: question.edit(folds=to / 100), grow=1),
        Link("Auto", partial(question.edit, folds=None), enabled=by_hand is not None),
        gap=0,
        height=COMPACT_HEIGHT,
    )


def _legal_sizes(form: AdvisorForm) -> str:
    legal = form.legal
    if legal is None:
        return "Leave it empty for a usual size"
    if legal.least == legal.most:
        return f"The only size is {amount(legal.most)}" if legal.most else "You may not raise"
    return f"Allowed: {amount(legal.least)} to {amount(legal.most)}"
