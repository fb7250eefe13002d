"""The heads-up display: an opponent's record in this game, or their temperament in words."""

from typing import NamedTuple

import pygame

from game.players.temperament import Temperament
from game.room.tally import PlayerStats
from game.rules.setup import Seat
from game.storage.games import game_id
from game.storage.results import tally_of_seat
from game.study.history.rates import FEWEST_CHANCES
from game.ui.actions import Action, keymap
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.theme import Gap, TextSize
from game.ui.key_presses import KeyPress
from game.ui.layout import Grid, Node, Row
from game.ui.scenes.play.controller import Controller
from game.ui.table import temperaments
from game.ui.table.sprites.scenery import Scenery
from game.ui.table.sprites.signs import write_name
from game.ui.table.tips import Tip
from game.ui.widgets.labels import Heading, Label, Text
from game.ui.widgets.panels import Panel, Plate
from game.ui.widgets.pictures import Drawing
from game.wording import counted

_RECORD_SIZE = 270, 150


class _Subject(NamedTuple):
    seat: Seat
    name: str
    hands: int | None  # how many have been shown to their end; None for the temperament


class Hud:
    def __init__(self, app: App, controller: Controller) -> None:
        self._app, self._controller = app, controller
        self._chosen: Seat | None = None  # by the keyboard
        self._is_pointing = False  # a pointer that merely lies there asks for nothing
        self._subject: _Subject | None = None
        self._tally = PlayerStats()

    def on_event(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.KEYDOWN):
            self._is_pointing = event.type == pygame.MOUSEMOTION

    def next_opponent(self) -> None:
        """After the last, nobody."""
        later = (s for s in self._opponents if self._chosen is None or s > self._chosen)
        self._chosen = next(later, None)

    def on_key(self, press: KeyPress) -> bool:
        """A gamepad's Left and Right go round the table. Any other key puts the record away."""
        step = press.heading[0] if press.button and press.heading else 0
        if step and self._chosen in (seats := self._opponents):
            self._chosen = seats[(seats.index(self._chosen) + step) % len(seats)]
            return True
        if Action.OPPONENT_RECORD not in press:
            self.close()
        return False

    def close(self) -> None:
        self._chosen, self._is_pointing = None, False

    def update(self) -> bool:
        """True if it looks different."""
        before, self._subject = self._subject, self._wanted()
        if (subject := self._subject) and subject != before and subject.hands is not None:
            game = game_id(self._controller.room)
            self._tally = tally_of_seat(
                self._app.database, game, subject.seat, subject.name, subject.hands
            )
        return subject != before

    def view(self) -> Node | None:
        subject, scenery = self._subject, self._scenery
        if subject is None or subject.seat not in scenery.state.seats:
            return None
        temperament = scenery.state.seats[subject.seat].temperament
        if subject.hands is None and temperament:
            card = _temperament(subject.name, temperament)
        else:
            card = _record(subject.name, self._tally)
        return Tip(card, scenery, _person(scenery, subject.seat))

    @property
    def _scenery(self) -> Scenery:
        return self._controller.playback.scenery

    @property
    def _opponents(self) -> list[Seat]:
        return sorted(set(self._scenery.state.seats) - {self._scenery.layout.home})

    def _wanted(self) -> _Subject | None:
        scenery, pointer, seat = self._scenery, self._app.controls.pointer, self._chosen
        state = scenery.state
        if self._is_pointing:
            if (marked := temperaments.seat_pointed_at(scenery, pointer)) is not None:
                return _Subject(marked, state.seats[marked].name, None)
            pointed = (s for s in self._opponents if _person(scenery, s).collidepoint(pointer))
            seat = next(pointed, seat)
        has_a_menu = seat == state.to_act and seat in state.humans  # a friend's plate
        if seat is None or seat not in self._opponents or has_a_menu:
            return None
        return _Subject(seat, state.seats[seat].name, state.number - (not state.is_over))


def _person(scenery: Scenery, seat: Seat) -> Box:
    face = Box.around(scenery.layout.places[seat].portrait, 70, 70)
    return scenery.layout.in_window(scenery.layout.plate_box(seat).union(face))


def _temperament(name: str, temperament: Temperament) -> Node:
    cells: list[Node] = []
    for mark, words in zip(
        temperaments.marks(temperament), temperaments.in_words(temperament), strict=True
    ):
        cells += Label(mark, TextSize.SMALL, theme.BRASS), Text(words, TextSize.SMALL)
    lines = Grid(*cells, across=2, weights=(0, 1), gap=Gap.XS)
    return Panel(
        Heading(name, TextSize.BODY), lines, border=theme.BRASS, pad=(Gap.M, Gap.S), gap=Gap.XS
    )


def _record(name: str, tally: PlayerStats) -> Node:
    hands = Label(counted(tally.hands, "hand"), TextSize.CAPTION, theme.DULL_BRASS)
    title = Drawing(
        lambda canvas, box: write_name(canvas, name, box, TextSize.BODY, theme.INK), grow=1
    )
    rows = (
        Row(
            Text(label, TextSize.SMALL, theme.INK, grow=1), Label(figure, TextSize.SMALL, theme.INK)
        )
        for label, figure in _figures(tally).items()
    )
    early = tally.hands < FEWEST_CHANCES
    note = "Too few hands to judge by" if early else "In this game, as you saw it"
    onward = ["Left and Right show the others"] if keymap.pad else []
    return Plate(
        Row(title, hands, grow=1),
        *rows,
        *(Text(line, TextSize.CAPTION, theme.DULL_BRASS) for line in (note, *onward)),
        fill=theme.PAPER,
        border=theme.BRASS,
        pad=(Gap.M, Gap.S),
        gap=0,
        width=_RECORD_SIZE[0],
        height=_RECORD_SIZE[1] + Gap.L * len(onward),
    )


def _figures(tally: PlayerStats) -> dict[str, str]:
    has_acted_later = tally.later_calls + tally.later_raises
    return {
        "Plays (VPIP)": f"{tally.vpip:.0%}" if tally.hands else "–",
        "Raises first round (PFR)": f"{tally.pfr:.0%}" if tally.hands else "–",
        "Bets to a call, later": f"{tally.af:.1f}" if has_acted_later else "–",
        "Stays to the showdown": f"{tally.wtsd:.0%}" if tally.saw_flop else "–",
    }
