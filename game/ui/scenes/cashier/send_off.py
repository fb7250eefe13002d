"""The ceremony for a tournament, a climb or a lost stack, and the way straight back in."""

from dataclasses import replace
from functools import partial

from game.cards.names import hand_name
from game.room.modes import mode_of
from game.room.modes.base import StandingsRow
from game.room.modes.ladder import ClimbStatus, rung_of
from game.room.state import Room
from game.room.venues import venue_of
from game.session.session import Session
from game.storage.cosmetics import Cosmetic
from game.storage.trophies import ladder_record, trophies_won
from game.study.trophies import PRIZES, Trophy
from game.ui.app import App
from game.ui.art.cosmetics import draw_cosmetic
from game.ui.drawing import theme
from game.ui.drawing.theme import Gap, TextSize
from game.ui.layout import Anchor, Column, Node, Row
from game.ui.routes import Route
from game.ui.scenes.bots.loading import after_reading
from game.ui.scenes.ceremony import Honours, RunnerUp, Unlock
from game.ui.scenes.play.notices import record_text
from game.ui.table.words import money, ordinal
from game.ui.widgets.labels import Caption, Heading, Text
from game.ui.widgets.panels import tile
from game.ui.widgets.pictures import CardRow
from game.wording import counted


def honours_of(app: App, room: Room, since: float) -> Honours:
    """For the person who did best. What has been won since that time can be put on."""
    mode, you = mode_of(room.table), best_person(room)
    quiet = Honours(
        caption=room.table.title,
        title="Out of chips",
        portrait=you.portrait,
        standing="Your biggest pot",
        figure=you.biggest_pot,
        remark="The seat is still yours",
        venue=venue_of(room.table).id,
        is_triumph=False,
        unlocks=_unlocked(app, since),
    )
    if isinstance(climb := mode.status(room), ClimbStatus):
        return _after_a_climb(quiet, room, climb, ladder_record(app.database, room.table))
    if mode.plays_to_a_finish:
        return _after_a_tournament(quiet, mode.standings(room))
    if you.biggest_pot:
        return quiet
    hands = partial(counted, noun="hand")
    return replace(quiet, standing="You played", figure=room.hands_played, written=hands)


def best_person(room: Room) -> StandingsRow:
    return min(mode_of(room.table).standings(room), key=lambda row: not row.human)


def _after_a_climb(quiet: Honours, room: Room, climb: ClimbStatus, record: int | None) -> Honours:
    rung = rung_of(room.table, climb.peak)
    peak = replace(quiet, standing=f"Your peak · rung {rung.number}", figure=climb.peak)
    if climb.is_new_record(record):
        return replace(peak, title="A new record!", remark=rung.name, is_triumph=True)
    remark = "Not for the record" if climb.unranked else record_text(room.table, record)
    return replace(peak, title="The climb ends", remark=remark)


def _after_a_tournament(quiet: Honours, rows: list[StandingsRow]) -> Honours:
    place, you = next((place, row) for place, row in enumerate(rows, 1) if row.human)
    if not you.prize:
        out_of = f"of {len(rows)} players"
        knocked_out = replace(quiet, title="Knocked out", standing=you.name, remark=out_of)
        return replace(knocked_out, figure=place, written=ordinal)
    paid = replace(
        quiet,
        standing=f"{you.name} · {ordinal(place)} of {len(rows)}",
        figure=you.prize,
        is_triumph=True,
    )
    if place > 1:
        title = "Runner-up" if place == 2 else "In the money"
        return replace(paid, title=title, remark=f"{ordinal(place)} prize", has_cup=False)
    runners_up = [
        RunnerUp(row.portrait, f"{ordinal(n)} · {row.name}", money(row.prize) if row.prize else "")
        for n, row in enumerate(rows[1:3], 2)
    ]
    return replace(paid, title="Champion!", remark="First prize", runners_up=runners_up)


def _unlocked(app: App, since: float) -> list[Unlock]:
    """The rarest first."""
    won = trophies_won(app.database)
    fresh = [trophy for trophy in reversed(Trophy) if won.get(trophy, 0) >= since]
    return [unlock_of(app, PRIZES[trophy], f"Trophy: {trophy}") for trophy in fresh]


def unlock_of(app: App, item: Cosmetic, reason: str) -> Unlock:
    return Unlock(
        item.name.capitalize(),
        reason,
        partial(draw_cosmetic, item),
        partial(app.change_settings, {item.setting: item.style}),
        lambda: item.is_equipped(app.settings.display),
    )


def best_of_the_night(you: StandingsRow, hands_played: int, *, briefly: bool) -> Node:
    """Briefly, it leaves room for what was unlocked."""
    best = you.best_hand
    hand: Node = Text("No hand was played to the end.", colour=theme.MUTED)
    if best:
        cards = CardRow(best.cards, height=62 if briefly else 104, fan=0 if briefly else 5)
        name = Heading(hand_name(best), TextSize.BODY, align="centre")
        hand = Column(Anchor(cards, height=None if briefly else 136), name, gap=Gap.S)
    figures = Row(
        Anchor(tile("Hands", f"{hands_played:,}"), x="fill", grow=1),
        Anchor(
            tile("Biggest pot", money(you.biggest_pot) if you.biggest_pot else "–"),
            x="fill",
            grow=1,
        ),
    )
    return Column(
        Caption("Your best of the night"),
        hand,
        not briefly and figures,
        gap=Gap.S,
    )


def play_again(app: App, room: Room) -> None:
    """A new game on the same terms, in place of the scene on top."""
    table = room.table
    buy_in = best_person(room).bought if room.climb else None

    def start() -> None:
        app.pop()  # which lets go of the old game
        session = Session.start(
            app.database,
            table,
            your_name=app.settings.name,
            buy_in=buy_in,
            summer=room.summer,
            peek=room.peek,
            tells=room.began_with_tells and app.settings.play.tells,
        )
        scene = Route.TABLE.load()(app, session)
        session.deal()
        app.push(scene)

    after_reading(app, (config.bot for config in table.players), start)
