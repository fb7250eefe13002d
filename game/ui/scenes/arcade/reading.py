"""Card reading: the arcade's showdowns, outs and odds, with no clock. Misses come first."""

from game.study.arcade.puzzle import PuzzleOption
from game.study.arcade.records import READING_LENGTH, ArcadeRecords
from game.study.arcade.run import PuzzleReply
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.layout import Node
from game.ui.scenes.arcade.table import PuzzleTable
from game.ui.table.frame import Notice


class CardReading(PuzzleTable):
    back_label = "Leave"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._records = ArcadeRecords(app.database)
        self._puzzles = self._records.readings_to_practise()
        self.replies: list[PuzzleReply] = []
        self._go_on()

    @property
    def title(self) -> str:
        return "Card reading"

    def status(self) -> str:
        return f"Hand {len(self.replies) + self.is_asking} of {READING_LENGTH}"

    def notice(self) -> Notice:
        right = sum(reply.is_right for reply in self.replies)
        return Notice("Right", f"{right} of {len(self.replies)}")

    @property
    def is_asking(self) -> bool:
        return not self.replies or self.replies[-1].puzzle is not self.puzzle

    def controls(self) -> Node:
        if self.is_asking:
            return self.asking()
        onward = "Done" if len(self.replies) == READING_LENGTH else "Next"
        return self.judged(self.replies[-1], onward, self._go_on)

    def answer(self, given: PuzzleOption) -> None:
        assert self.puzzle
        self.replies.append(reply := PuzzleReply(self.puzzle, given, self.now - self._asked_at))
        self._records.record_reply(reply)
        self.show_reply(reply)
        self.app.audio.play(Sound.RIGHT if reply.is_right else Sound.WRONG)

    def _go_on(self) -> None:
        if puzzle := next(self._puzzles, None):
            self.show_puzzle(puzzle)
            self._asked_at = self.now
        else:
            self.back()
