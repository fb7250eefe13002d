"""The hand so far, in sentences. It is written from the state, so it knows no hidden card.

Its last lines are in the bar, and when opened the whole hand lies beside the felt.
"""

import re
from dataclasses import dataclass
from functools import partial

import pygame

from game.cards import names
from game.cards.card import DIAMONDS, HEARTS, Cards, rank_of, suit_of
from game.cards.names import rank_sign
from game.room import events as room
from game.rules import events as ev
from game.rules.setup import Seat
from game.ui.actions import Action
from game.ui.art.cards import suit
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Face, wrapped
from game.ui.drawing.theme import Colour, Gap, TextSize
from game.ui.layout import Node, Row, Stack
from game.ui.page import Subtitle
from game.ui.scene import Shortcuts
from game.ui.table.state import TableState
from game.ui.table.words import ENDINGS, does, in_sentence, money, ordinal, pot_name, why, winners
from game.ui.widgets.buttons import Link
from game.ui.widgets.labels import Text
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import Drawing
from game.wording import Currency

SUIT_SIGNS = "♣♦♥♠"

_SIZE = 14
_OPEN_SIZE = 280  # across, or in a tall window down
_LINES_A_PAGE, _LINES_A_NOTCH = 8, 3


class HandLog:
    def __init__(self) -> None:
        self._streets: list[list[str]] = [[]]

    @property
    def sentences(self) -> list[str]:
        return [text for street in self._streets for text in street]

    @property
    def paragraphs(self) -> list[str]:
        """One for each street, and one for the result."""
        return [" ".join(street) for street in self._streets if street]

    def note(self, state: TableState) -> None:
        if isinstance(state.latest, ev.BetsCollected):
            self._streets.append([])
        if text := sentence(state):
            self._streets[-1].append(text)


def sentence(state: TableState) -> str:
    """What the state's latest event adds to the log, if anything."""
    says, written = partial(_says, state), state.currency.written
    match event := state.latest:
        case ev.AntePosted(seat, paid, all_in):
            return says(seat, f"ante {written(paid)}", all_in)
        case ev.BlindPosted(seat, paid, all_in, kind):
            return says(seat, f"post the {kind}, {written(paid)}", all_in)
        case ev.Acted():
            return says(event.seat, _deed(event, state.currency), event.all_in)
        case ev.StreetStarted(street) if not state.variant.board_size:
            return f"{state.variant.streets[street].name.capitalize()}."
        case ev.BoardDealt():
            return _board(state)
        case ev.BetReturned(seat, amount):
            return says(seat, f"take back {written(amount)}")
        case ev.CardsShown(seat, cards):
            return says(seat, f"show {cards_written(cards)}")
        case ev.CardsMucked(seat):
            return says(seat, "muck")
        case ev.RunStarted():
            return "The board is dealt again."
        case ev.RakeTaken(amount):
            return f"The house takes {written(amount)}."
        case ev.PotAwarded():
            return _award(state, event)
    return _room_news(state)


def _room_news(state: TableState) -> str:
    says = partial(_says, state)
    match event := state.latest:
        case room.ChipsBought(seat, chips, price):
            return says(seat, f"buy {chips:,} chips for {money(price)}")
        case room.BestHandLeads(seat, hand):
            return says(seat, f"lead the shift with {in_sentence(names.hand_name(hand))}")
        case room.PrizeWon(seat, amount):
            return says(seat, f"win {money(amount)}: {in_sentence(event.prize.value)}")
        case room.TipPaid(seat, amount):
            return says(seat, f"tip the dealer {money(amount)}")
        case room.PlayerLeft(seat, broke, place):
            return says(
                seat, f"finish {ordinal(place)}" if place else "go bust" if broke else "leave"
            )
        case room.PlayerArrived(player):
            return f"{does(player.name, 'sit down')}."
        case room.RuleFired(seat, rule):
            return f"[{state.seats[seat].name}, {rule}]"
        case room.AutopilotSet(seat, is_on):
            return says(seat, f"turn the Autopilot {'on' if is_on else 'off'}")
        case room.HandGivenUp(seat):
            return says(seat, "give the hand up")
        case room.TurnHandedBack():
            return "Beep: the Autopilot leaves this one to you."
        case room.StakesRose(level):
            return f"The stakes rise to level {level}."
        case room.RungClimbed(seat, rung):
            return says(seat, f"climb to rung {rung}")
        case room.GameEnded(reason):
            return ENDINGS[reason]
    return ""


def _says(state: TableState, seat: Seat, deed: str, all_in: bool = False) -> str:
    return does(state.seats[seat].name, deed) + (", all-in." if all_in else ".")


def cards_written(cards: Cards) -> str:
    return " ".join(rank_sign(rank_of(c)) + SUIT_SIGNS[suit_of(c)] for c in cards)


def _deed(action: ev.Acted, currency: Currency) -> str:
    match action.verb:
        case ev.Verb.FOLD | ev.Verb.CHECK:
            return action.verb
        case ev.Verb.CALL | ev.Verb.BET:
            return f"{action.verb} {money(action.paid, currency)}"
        case ev.Verb.BRING_IN:
            return f"bring in for {money(action.paid, currency)}"
    return f"{action.verb} to {money(action.total, currency)}"


def _board(state: TableState) -> str:
    """A street's cards are told together, once the last has come."""
    streets = state.variant.streets[: state.street + 1]
    if len(state.board) < sum(street.board for street in streets):
        return ""
    name, count = (streets[-1].name, streets[-1].board) if streets[-1].board else ("common card", 1)
    return f"{name.capitalize()}: {cards_written(state.board[-count:])}."


def _award(state: TableState, award: ev.PotAwarded) -> str:
    pot, hand = pot_name(award, len(state.pots)), award.shares[0].hand
    told = winners(state, award) + (f" ({pot})" if pot != "pot" else "")
    return f"{told}: {names.full_name(hand)}. {why(state, award)}".strip() if hand else f"{told}."


@dataclass
class LogPanel:
    is_open: bool = False
    _lines_back: int = 0

    def toggle(self) -> None:
        self.is_open, self._lines_back = not self.is_open, 0

    def shortcuts(self) -> Shortcuts:
        ways = {Action.PAGE_UP: _LINES_A_PAGE, Action.PAGE_DOWN: -_LINES_A_PAGE}
        return {action: partial(self._scroll, lines) for action, lines in ways.items()}

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(_LINES_A_NOTCH * event.y)

    def latest(self, log: HandLog, heading: str = "") -> Node:
        link = Link("Log", self.toggle, action=Action.WHOLE_LOG, size=TextSize.CAPTION, height=25)
        lines = Drawing(partial(_draw_latest, log.sentences), grow=1)
        head = Row(Subtitle(heading, TextSize.CAPTION, theme.BRASS, grow=1), link)
        return Plate(head, lines, border=theme.TRACK, radius=8, pad=(Gap.M, 3), gap=0)

    def whole(self, log: HandLog, is_upright: bool, seal: str) -> Node | None:
        if not self.is_open:
            return None
        paragraphs = log.paragraphs or ["Nothing has happened yet."]
        lines = Drawing(partial(self._draw_whole, paragraphs), grow=1)
        hide = Link("Hide", self.toggle)
        foot = Row(Text(seal, TextSize.CAPTION, theme.MUTED, grow=1), hide)
        width, height = (None, _OPEN_SIZE) if is_upright else (_OPEN_SIZE, None)
        return Stack(
            Panel(lines, foot, pad=Gap.M, gap=Gap.XS), pad=Gap.S, width=width, height=height
        )

    def _scroll(self, lines: int) -> None:
        self._lines_back = max(0, self._lines_back + lines) if self.is_open else 0

    def _draw_whole(self, paragraphs: list[str], canvas: Canvas, box: Box) -> None:
        lines, step = _lines(canvas, paragraphs, box.w), canvas.type.line_height(_SIZE)
        shown = min(len(lines), int(box.h / step))
        self._lines_back = min(self._lines_back, len(lines) - shown)
        first = len(lines) - shown - self._lines_back
        for row, (line, colour) in zip(box.rows(*[step] * shown), lines[first:], strict=False):
            _draw_line(canvas, line, row, colour)


def _draw_latest(sentences: list[str], canvas: Canvas, box: Box) -> None:
    """As much as fits whole: the last two entries, or the last, or its first sentence."""
    rows = box.grid(1, max(2, int(box.h / canvas.type.line_height(_SIZE))))
    smallest = TextSize.CAPTION / canvas.type.text_scale  # whatever the setting
    last = sentences[-1:]
    gist = [text.partition(". ")[0].rstrip(".") + "." for text in last]
    for told, size in (sentences[-2:], _SIZE), (last, _SIZE), (last, smallest), (gist, smallest):
        if len(lines := _lines(canvas, told, box.w, size)) <= len(rows):
            break
    for row, (line, colour) in zip(rows, lines, strict=False):
        is_cut = row is rows[-1] and len(lines) > len(rows)
        _draw_line(canvas, line + "…" * is_cut, row, colour, size)


def _lines(
    canvas: Canvas, paragraphs: list[str], width: float, size: float = _SIZE
) -> list[tuple[str, Colour]]:
    """Paragraphs take two colours in turn, and the last is the brighter."""
    height, room = canvas.type.font_pixels(size), canvas.px(width - 8)
    return [
        (line, theme.CREAM if (len(paragraphs) - number) % 2 else theme.MUTED)
        for number, text in enumerate(paragraphs)
        for line in wrapped(text, Face.TEXT, height, room)
    ]


def _draw_line(canvas: Canvas, line: str, row: Box, colour: Colour, size: float = _SIZE) -> None:
    """The typefaces have no suits, so those are drawn."""
    x = row.x
    for part in filter(None, re.split(f"([{SUIT_SIGNS}])", line)):
        if part in SUIT_SIGNS:
            which = SUIT_SIGNS.index(part)
            ink = theme.BAD if which in (DIAMONDS, HEARTS) else theme.CREAM
            canvas.blit(suit(which, canvas.px(11), ink), (x + 6, row.centery))
            x += 11
        else:
            x += canvas.text(part, (x, row.centery), size, colour).w
