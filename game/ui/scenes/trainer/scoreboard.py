"""The running score, and the row of marks that shows the way through a drill."""

from game.study.drills.drill import STREAK_A_STEP, TOP_MULTIPLIER, Drill, Mode, Phase
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Colour, Tone


def percent(part: int, whole: int) -> str:
    """Rounded, but never up to 100% while anything is missing."""
    if not whole:
        return "–"
    return f"{100 if part == whole else min(99, int(100 * part / whole + 0.5))}%"


def draw_tile(
    canvas: Canvas, box: Box, name: str, figure: str, detail: str, colour: Colour = theme.CREAM
) -> None:
    canvas.plate(box, theme.PANEL, 12, border=theme.DULL_BRASS)
    top, bottom = box.inset(15, 8).rows(20, None)
    canvas.caption(name, top)
    taken = canvas.heading(figure, bottom, 30, colour)
    canvas.text(detail, bottom.columns(taken.w + 10, None)[1].move(0, 4), 15, theme.MUTED)


def four_tiles(box: Box, gap: float) -> tuple[list[Box], Box]:
    """Room for them across the top of the box, two by two if it is tall, and what is left."""
    down = 2 if box.is_tall else 1
    tiles, rest = box.rows(down * (74 + gap) - gap, None, gap=gap)
    return tiles.grid(4 // down, down, gap=gap), rest


def draw_scores(canvas: Canvas, box: Box, drill: Drill) -> None:
    score, streak, place = box.grid(3, gap=12)
    right, answers = drill.right_count, len(drill.replies)
    colour = theme.GOOD if answers and right >= 0.8 * answers else theme.CREAM
    draw_tile(
        canvas, score, "Score", percent(right, answers), f"{right} of {answers} right", colour
    )
    colour = theme.BRASS if drill.streak >= STREAK_A_STEP else theme.CREAM
    draw_tile(
        canvas, streak, "Streak", str(drill.streak), f"best so far {drill.best_streak}", colour
    )
    waiting = drill.phase in (Phase.ARRIVING, Phase.ASKING)
    if drill.mode is Mode.SPRINT:
        draw_tile(canvas, place, "Points", f"{drill.points:,}", "", theme.BRASS)
    elif drill.in_review:
        draw_tile(canvas, place, "Review", str(len(drill.to_review) + waiting), "to put right")
    else:
        draw_tile(canvas, place, "Hand", str(answers + waiting), f"of {drill.length}")


def draw_marks(canvas: Canvas, box: Box, drill: Drill) -> None:
    if drill.mode is Mode.SPRINT:
        _draw_multipliers(canvas, box, drill.multiplier)
        return
    replies = drill.first_pass
    asking = drill.phase in (Phase.ARRIVING, Phase.ASKING)
    row = box.centred(min(box.w, 40 * drill.length), box.h)
    for place, cell in enumerate(row.grid(drill.length, gap=3)):
        cell = cell.centred(*[min(cell.size)] * 2)
        if place < len(replies):
            _draw_mark(canvas, cell, replies[place].is_right)
        elif place == len(replies) and asking:
            canvas.glow(cell, radius=6, blur=8)
            canvas.plate(cell, (Tone.BRASS.value.top, Tone.BRASS.value.bottom), 6)
            canvas.plate(cell.centred(7, 7), theme.INK, 4)
        else:
            canvas.plate(cell, theme.WELL, 6, border=theme.DULL_BRASS)


def _draw_mark(canvas: Canvas, cell: Box, right: bool) -> None:
    finish = (Tone.GREEN if right else Tone.RED).value
    canvas.plate(cell, (finish.top, finish.bottom), 6)
    tick = ((-5, 0), (-1.5, 4)), ((-1.5, 4), (5.5, -4))
    cross = ((-4, -4), (4, 4)), ((-4, 4), (4, -4))
    for start, end in tick if right else cross:
        canvas.line(cell.move(start).center, cell.move(end).center, theme.WHITE, 2)


def _draw_multipliers(canvas: Canvas, box: Box, multiplier: int) -> None:
    for step, cell in enumerate(box.grid(TOP_MULTIPLIER, gap=6), start=1):
        finish = (Tone.BRASS if step <= multiplier else Tone.DISABLED).value
        if step == multiplier:
            canvas.glow(cell, radius=12, blur=10)
        canvas.plate(cell, (finish.top, finish.bottom), 12)
        canvas.heading(f"×{step}", cell, 16, finish.text, "centre")
