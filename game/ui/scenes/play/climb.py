"""How a climb is going: in words, and as a gauge on the bottom bar."""

from dataclasses import dataclass

from game.room import rungs
from game.room.state import Room
from game.room.table import Table
from game.rules.setup import Chips
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.table.bars import Notice
from game.ui.table.words import money
from game.ui.widgets.meter import draw_meter


def record_text(table: Table, record: Chips | None) -> str:
    if record is None:
        return "No record yet"
    return f"Record: {money(record)}, rung {rungs.rung_of(table, record)}"


def ending_text(room: Room, record: Chips | None) -> str:
    assert room.climb
    peak = f"You are broke.\nYour peak was {money(room.climb.peak)}."
    return f"{peak}\n{record_text(room.table, record)}."


@dataclass(frozen=True, slots=True)
class Gauge:
    table: Table
    chips: Chips
    counts: bool
    record: Chips | None

    @classmethod
    def of(cls, room: Room, record: Chips | None) -> "Gauge":
        assert room.climb
        counts = room.climb.counts and not room.allows_peeking
        return cls(room.table, rungs.climbers_chips(room), counts, record)

    @property
    def rung(self) -> int:
        return rungs.rung_of(self.table, self.chips)

    def notice(self, forced_bets: str) -> Notice:
        to_go = rungs.chips_to_next_rung(self.table, self.chips)
        ahead = f"{money(to_go)} to rung {self.rung + 1}" if to_go else "The top"
        return Notice(f"Rung {self.rung}", f"{ahead}  ·  {forced_bets}")

    def draw(self, canvas: Canvas, box: Box) -> None:
        top, bar, note = box.rows(26, 14, None, gap=3)
        steps = rungs.rungs(self.table)
        caption = canvas.caption(f"Rung {self.rung} of {len(steps)}", top.midleft)
        name = top.columns(caption.w, None, gap=8)[1]
        canvas.heading(rungs.rung_name(self.rung), name, 20, align="right")
        for rung, cell in zip(steps, bar.grid(len(steps), gap=5), strict=True):
            draw_meter(canvas, cell, self._filled(rung), radius=4)
        record = record_text(self.table, self.record) if self.counts else "Not for the record"
        canvas.paragraph(record, note.move(0, 2), 15, theme.MUTED)

    def _filled(self, rung: int) -> float:
        if rung != self.rung:
            return rung < self.rung
        to_go = rungs.chips_to_next_rung(self.table, self.chips) or 0
        climbed = max(1, self.chips - rungs.chips_for(self.table, rung))
        return climbed / (climbed + to_go)
