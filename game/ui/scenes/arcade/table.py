"""A puzzle on the real table: its answers on the bottom bar, and then why."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from game.cards.card import cards_text
from game.room.cast import Regular, cast
from game.rules.setup import Seat
from game.rules.view import Visibility
from game.study.arcade.puzzle import Puzzle, PuzzleOption
from game.study.arcade.run import PuzzleReply
from game.ui.actions import DIGITS, Action
from game.ui.app import App
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize, Tone
from game.ui.key_presses import KeyPress
from game.ui.layout import Child, Node, Row
from game.ui.scenes.spots.table import PLAY_TONES, AnswerButton, SpotTable, note_plate
from game.ui.table.action_bar import PLAY_KEYS, Guard
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Heading
from game.ui.widgets.pictures import CardRow

_OUT_WIDTH = 34  # the room for each of a row of outs


class PuzzleTable(SpotTable, ABC):
    key_words = dict.fromkeys(DIGITS, "Give that answer")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.puzzle: Puzzle | None = None
        self.guard = Guard(self)

    @property
    @abstractmethod
    def is_asking(self) -> bool: ...

    @abstractmethod
    def answer(self, given: PuzzleOption) -> None: ...

    def show_puzzle(
        self, puzzle: Puzzle, boss: Regular | None = None, *, meets: bool = False
    ) -> None:
        """The boss stays away from the table, until the hand that `meets` them."""
        self.puzzle, record, you = puzzle, puzzle.record, puzzle.view.seat
        faces = [each.face for each in cast() if each != boss]
        self._guests: dict[Seat, tuple[str, str]] = {
            seat: (name, faces[(seat - you) % len(record.names) % len(faces)])
            for seat, name in record.names.items()
        }
        if boss and meets:
            self._guests[puzzle.rival] = boss.name, boss.face
        self.show_hand(record, self._guests)
        is_named = puzzle.ending is None  # or the sign by your cards would do half the work
        self.playback.watch_as(Visibility(frozenset(record.names)), you if is_named else None)
        self.playback.restyle(remarks={})
        self.guard.buttons_changed()

    def show_reply(self, reply: PuzzleReply) -> None:
        puzzle = reply.puzzle
        if puzzle.ending:
            self.show_hand(puzzle.ending, self._guests)
        else:
            self.show_answer(puzzle.record.hand, reply.given.play if reply.given else None)
        self.guard.buttons_changed()

    def asking(self, *before: Child, note: str = "", struck: PuzzleOption | None = None) -> Node:
        """The question, and a button for each answer."""
        assert self.puzzle
        buttons = (
            AnswerButton(
                option.label,
                self.guard.around(partial(self.answer, option)),
                action=action,
                tone=PLAY_TONES[type(option.play)] if option.play else Tone.WALNUT,
                detail=option.detail,
                enabled=option is not struck,
                grow=1,
            )
            for option, action in self._keys.items()
        )
        question = " · ".join(filter(None, (self.puzzle.question, note)))
        told = note_plate(Heading(question, TextSize.HEADING, theme.PALE_GOLD), self.puzzle.story)
        answers = Row(*buttons, gap=Gap.S, width=0, grow=0 if self.is_upright else 1)
        return Row(Row(*before, told, gap=Gap.S, width=0, grow=1), answers, gap=Gap.S, wrap=True)

    def judged(self, reply: PuzzleReply, onward: str, go_on: Callable[[], object]) -> Node:
        """The right answer and why, with a button for the way on if that is named."""
        puzzle = reply.puzzle
        verdict = "Passed" if reply.is_passed else "Not that" if reply.given else "Out of time"
        verdict = "Right" if reply.is_right else f"{verdict}. The answer"
        colour = theme.BAD if reply.is_missed else theme.GOOD
        headline = Heading(f"{verdict}: {puzzle.right_answers}", TextSize.HEADING, colour)
        said = note_plate(headline, reply.why, colour)
        outs = bool(puzzle.outs) and CardRow(puzzle.outs, width=_OUT_WIDTH * len(puzzle.outs))
        button = bool(onward) and Button(
            onward,
            self.guard.around(go_on),
            action=Action.NEXT_SPOT,
            default=True,
            size=TextSize.HEADING,
            width=200,
            height=76,
            grow=self.is_upright,
        )
        return Row(said, Row(outs, button, gap=Gap.S), gap=Gap.S, wrap=True)

    def on_unused_key(self, press: KeyPress) -> None:
        if press.button and self.is_asking:
            self.app.toast(f"Mark an answer with the D-pad, and press {Action.PRESS.key}")
        elif len(press.key) == 1 and self.is_asking:
            *keys, last = (action.key for action in self._keys.values())
            self.app.toast(f"Answer with {', '.join(keys)} or {last}")

    def report(self) -> dict[str, object]:
        puzzle = self.puzzle
        return {
            "asking": self.is_asking,
            "ready": self.guard.is_open,
            "topic": puzzle and puzzle.topic,
            "cards": puzzle and cards_text(puzzle.view.down_cards + puzzle.view.board),
            "keys": [action.key for action in self._keys.values()],
        }

    @property
    def _keys(self) -> dict[PuzzleOption, Action]:
        """A move has its key at the table, a group its digit, and the rest are numbered."""
        return {
            option: PLAY_KEYS[type(option.play)]
            if option.play
            else DIGITS[number if option.digit is None else option.digit]
            for number, option in enumerate(self.puzzle.options if self.puzzle else (), 1)
        }
