"""What the room has to say beside the hand: the clock, prizes, the rake, the level, the record."""

from game.cards.names import category_name
from game.room import promotions
from game.room.events import Prize
from game.room.modes import mode_of
from game.room.modes.ladder import rung_of
from game.room.modes.sit_and_go import LevelStatus
from game.room.state import Clock, Room
from game.room.table import Table, TableStakes
from game.rules.setup import Chips, Seat
from game.ui.table.frame import Notice
from game.ui.table.state import TableState
from game.ui.table.words import money, short_money


def status(state: TableState, table: Table) -> str:
    parts = [f"Hand {state.number:,}"]
    if state.setup:
        street = state.variant.streets[state.street].name
        parts.append("Showdown" if state.ranked else street.capitalize())
    if mode_of(table).chips_are_money and not table.night_hands:  # the clock starts at breakfast
        parts.append(str(Clock(state.number - 1)))
    return "  ·  ".join(parts)


def notice(room: Room) -> Notice | None:
    table = room.table
    if isinstance(level := mode_of(table).status(room), LevelStatus):
        text = forced_bets(table, level.stakes)
        if level.next_stakes:
            when = "after this hand" if level.hands_left == 1 else f"in {level.hands_left} hands"
            text += f"  ·  {_forced_sums(table, level.next_stakes)} {when}"
        return Notice(f"Level {level.level}", text)
    if table.customs.best_hand:
        hours, minutes = divmod(Clock(room.hands_played).minutes_left_in_shift, 60)
        leaders = promotions.shift_leaders(room).items()
        leads = (f"{room[seat].name}: {category_name(hand.category)}" for seat, hand in leaders)
        left = f"{hours}h {minutes}m".removeprefix("0h ")
        text = f"{next(leads, 'Aces full or better')}  ·  {left} left"
        return Notice(f"Best hand {money(promotions.PRIZES[Prize.BEST_HAND])}", text)
    if table.rake.percent:
        return Notice("Rake", rake(table))
    if table.betting.value in table.title.lower():
        return None  # the title has said it all
    return Notice(table.betting.value, forced_bets(table, table.stakes))


def rake(table: Table) -> str:
    cap = f", capped at {money(table.rake.cap)}" if table.rake.cap else ""
    return f"{table.rake.percent:g}%{cap}"


def forced_bets(table: Table, stakes: TableStakes) -> str:
    return f"{'Bring-in' if table.variant.has_up_cards else 'Blinds'} {_forced_sums(table, stakes)}"


def _forced_sums(table: Table, stakes: TableStakes) -> str:
    sums = (
        [stakes.bring_in] if table.variant.has_up_cards else [stakes.small_blind, stakes.big_blind]
    )
    ante = f", ante {short_money(stakes.ante)}" if stakes.ante else ""
    return "/".join(map(short_money, sums)) + ante


def total_bought(room: Room, seat: Seat) -> str:
    return f"Total bought: {room[seat].bought:,} chips, {money(room[seat].paid)}."


def totals_bought(room: Room) -> str:
    if len(room.humans) == 1:
        return total_bought(room, room.humans[0])
    return "\n".join(f"{room[seat].name}: {total_bought(room, seat)}" for seat in room.humans)


def record_text(table: Table, record: Chips | None) -> str:
    if record is None:
        return "No record yet"
    return f"Record: {money(record)}, rung {rung_of(table, record).number}"
