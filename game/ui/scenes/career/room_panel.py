"""Beside the map: one room, with its boss, its goals and its tables."""

from collections.abc import Callable
from functools import partial

from game.career import bankroll, goals, nights
from game.career.road import BOSS_TABLE, Star, Stop, road
from game.career.state import Career
from game.room.table import Table
from game.room.venues import venue_named
from game.storage.cosmetics import CATALOGUE
from game.ui.actions import Action
from game.ui.art.cosmetics import draw_cosmetic
from game.ui.art.venues import draw_postcard
from game.ui.drawing import theme
from game.ui.drawing.box import Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row, Stack
from game.ui.scenes.career import parts
from game.ui.scenes.doors.quick_play import terms
from game.ui.widgets.choices import Choice
from game.ui.widgets.labels import Caption, Heading, Label, Paragraph, Text
from game.ui.widgets.panels import Panel
from game.ui.widgets.pictures import Drawing

PANEL_WIDTH = 400


def room_panel(
    career: Career, stop: Stop, table: str, choose_table: Callable[[str], object], button: Node
) -> Node:
    title = Column(
        Caption(f"Stop {stop.number} of {len(road().stops)} · {stop.region}", theme.PALE_GOLD),
        Heading(stop.name, TextSize.TITLE),
        gap=0,
    )
    picture = Stack(
        Drawing(partial(_draw_room, stop)), Anchor(title, "fill", "end"), grow=1, height=100
    )
    boss = Column(
        Label(stop.boss.blurb, TextSize.SMALL),
        Text(stop.teaches, TextSize.SMALL, theme.MUTED),
        gap=0,
    )
    tables = {key: _table_name(stop, key) for key in stop.tables}
    return Panel(
        picture,
        Row(
            parts.face_icon(stop.boss.name, 48), Anchor(boss, x="fill", grow=1, width=0), gap=Gap.S
        ),
        _goals(career, stop),
        _gift(stop),
        Choice("Table", tables, table, choose_table, action=Action.CAREER_TABLE, height=36),
        _about(career, stop, table),
        button,
        border=theme.BRASS,
        pad=Gap.M,
        gap=Gap.S,
        width=PANEL_WIDTH,
    )


def _table_name(stop: Stop, key: str) -> str:
    table = stop.tables[key]
    if key == BOSS_TABLE:
        return "Boss"
    return "Tournament" if table.tournament else table.variant.name.removeprefix("Seven-Card ")


def _goals(career: Career, stop: Stop) -> Node:
    wanted, ahead = goals.next_goal(career), road().after(stop)
    rows = []
    for star, goal in goals.goals_at(career, stop).items():
        note = ""
        if star is Star.BOSS and ahead and not (goal.is_locked or goal.is_done):
            note = f"Opens {ahead.name}"
        is_next = wanted.stop is stop and wanted.star is star
        rows.append(parts.goal_row(goal, is_next=is_next, note=note))
    return Column(*rows, gap=Gap.XS)


def _gift(stop: Stop) -> Node:
    gift = CATALOGUE[stop.gift]
    words = Text(f"All three win the {gift.name}", TextSize.SMALL, theme.MUTED, grow=1)
    return Row(Drawing(partial(draw_cosmetic, gift), width=48, height=30), words, gap=Gap.S)


def _about(career: Career, stop: Stop, key: str) -> Node:
    """The table's terms, and whatever matters most before sitting down."""
    refusal = "" if career.is_at_table else nights.why_no_seat(career, stop, key)
    if bankroll.stake_on_offer(career):
        advice, colour = "You are short of money, but Mae will stake you.", theme.PALE_GOLD
    elif warning := f"{refusal}." if refusal else bankroll.seat_warning(career, stop, key):
        advice, colour = warning, theme.BAD if refusal else theme.PALE_GOLD
    elif key == BOSS_TABLE:
        advice, colour = "You each put up the same, and the winner takes it all.", theme.MUTED
    elif career.has_star(stop.id, Star.SKILL):
        advice, colour = "The next hand deals itself, and you may leave at any time.", theme.MUTED
    else:
        advice, colour = goals.skill_rule(stop), theme.MUTED
    words = (
        Label(_terms(stop.tables[key]), TextSize.SMALL),
        Paragraph(advice, TextSize.CAPTION, colour),
    )
    return Column(*words, gap=0, height=64)


def _terms(table: Table) -> str:
    seats = "heads-up" if table.seats == 2 else f"{table.seats} seats"
    return " · ".join(
        [terms(table), seats, *[f"{table.night_hands} hands"] * bool(table.night_hands)]
    )


def _draw_room(stop: Stop, canvas: Canvas, box: Box) -> None:
    draw_postcard(venue_named(stop.venue), canvas, box.inset(-Gap.S), fade=0.62)
