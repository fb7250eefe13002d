"""What can be taken away from a hand: its text or PHH, and its deck with the check of it."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.cards.card import Card
from game.formats.sites.export import phh_as_pokerstars
from game.room.dealer import DIGEST_SHOWN
from game.session.practice import sample_hand
from game.study.history.past import PastHand
from game.ui.actions import Action
from game.ui.app import App
from game.ui.art.effects import Emphasis
from game.ui.art.props import CARD_SHAPE, draw_card
from game.ui.dialogs import Answer, Dialog
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Grid, Node, Row, Spacer
from game.ui.scene import Scene, Shortcuts
from game.ui.scenes.replay.playback import visibility_of
from game.ui.table.log import HandLog, cards_written
from game.ui.table.state import TableState
from game.ui.table.words import money
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Caption, Label, Paragraph, Text
from game.ui.widgets.panels import Plate, popup
from game.ui.widgets.pictures import Drawing

_WIDTH = 1036
_CARD = 49
_KEY_WORDS = {Action.CHECK_DECK: "Close"}
_HOW = (
    "The deck was fixed before the deal, and the table showed the start of its seal. Change one "
    "card and the seal changes. To check it yourself, copy the command and run it in a terminal."
)


def offer_stored_copy(app: App, hand_id: int) -> None:
    past = PastHand.load(app.database, hand_id)
    offer_copy(app, past, shows_all=past.play is None)


def offer_copy(app: App, past: PastHand, *, shows_all: bool) -> None:
    plain = partial(copy, app, hand_as_text(past, shows_all=shows_all), "Copied as plain text")
    answers = [Answer("Plain text", plain, Action.AS_TEXT, default=True)]
    text = "Plain text tells the hand in sentences, with the cards that are showing."
    if not past.is_secret:
        answers.append(Answer("PHH", partial(copy, app, past.phh, "Copied as PHH"), Action.AS_PHH))
        text += " PHH is for other programs, and holds every card."
        if for_trackers := phh_as_pokerstars(past.phh):
            take = partial(copy, app, for_trackers, "Copied for a tracker")
            answers.append(Answer("For a tracker", take, Action.FOR_TRACKER))
            text += " A tracker reads it in PokerStars’ style."
    app.push(Dialog(app, "Copy this hand", text, *answers))


def copy(app: App, text: str, notice: str) -> None:
    pygame.scrap.put_text(text)
    app.toast(notice)


def hand_as_text(past: PastHand, *, shows_all: bool) -> str:
    visibility, log = visibility_of(past, shows_all=shows_all), HandLog()
    state = TableState(variant=past.hand.setup.variant, chairs=past.announced.chairs)
    for event in past.events:
        state = state.then(visibility.mask(event))
        log.note(state)
    players = []
    for player in past.hand.setup.players:
        seat = state.seats[player.seat]
        known = cards_written(seat.known_cards)
        button = ", button" * (player.seat == state.button)
        players.append(
            f"{seat.name} ({money(player.stack, state.currency)}{button}) {known}".rstrip()
        )
    return "\n".join([past.title, "", *players, "", *log.paragraphs, ""])


class DeckCheck(Scene):
    """The whole deck, with what is needed to check it against the digest shown at the deal."""

    overlay = True
    key_words = _KEY_WORDS

    def __init__(self, app: App, past: PastHand) -> None:
        super().__init__(app)
        assert past.commitment
        self._past, self._commitment = past, past.commitment

    @classmethod
    def sample(cls, app: App) -> Scene:
        return cls(app, sample_hand())

    def view(self) -> Node:
        commitment = self._commitment
        note = Text("Yours glow. Dim cards were never dealt.", TextSize.SMALL, theme.MUTED)
        shown = Label(commitment.short, TextSize.SMALL, theme.BRASS)
        figures = Grid(
            Caption("Salt"),
            Text(commitment.salt, TextSize.SMALL),
            Caption("SHA-256"),
            Row(shown, Text(commitment.digest[DIGEST_SHOWN:], TextSize.SMALL, grow=1), gap=0),
            across=2,
            weights=(0, 1),
        )
        take = partial(copy, self.app, commitment.command, "Copied. Paste it into a terminal.")
        return popup(
            f"The deck of hand {self._past.announced.number:,}",
            Paragraph(_HOW),
            Row(Caption("From the top", grow=1), note),
            Grid(*self._cards(), across=18, gap=Gap.XS, wrap=True),
            Plate(figures, border=theme.TRACK),
            Row(
                Button("Copy the command", take, action=Action.COPY),
                Spacer(),
                Button("Close", self.back, default=True),
            ),
            width=_WIDTH,
        )

    def shortcuts(self) -> Shortcuts:
        return {Action.CHECK_DECK: self.back}

    def _cards(self) -> Iterator[Node]:
        hand, you = self._past.hand, self._past.you
        yours = () if you is None else hand.cards_of(you)
        dealt = {*hand.board, *(card for seat in hand.stacks for card in hand.cards_of(seat))}
        for card in self._commitment.deck:
            plain = Emphasis.PLAIN if card in dealt else Emphasis.DIM
            draw = partial(_draw_card, card, Emphasis.LIT if card in yours else plain)
            yield Drawing(draw, width=_CARD, height=_CARD * CARD_SHAPE)


def _draw_card(card: Card, emphasis: Emphasis, canvas: Canvas, box: Box) -> None:
    opacity = 0.6 if emphasis is Emphasis.DIM else 1
    draw_card(canvas, card, box.center, _CARD, emphasis=emphasis, opacity=opacity)
