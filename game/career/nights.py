"""A night, from sitting down to going home: the room's part, and what the career books of it."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import structs

from game.cards.card import cards_text
from game.career import goals, rivals
from game.career.plays import decisions_of, feat_in, plays_in
from game.career.road import BOSS_TABLE, Measure, Star, Stop, road
from game.career.state import Career, Highlight, Night, PlayedHand
from game.files import BadInput
from game.players.temperament import Temperament
from game.rng import Rng
from game.room import seating
from game.room.cast import regular_named
from game.room.events import Ending, Event, PrizeWon, RoomEvent, TipPaid
from game.room.modes import mode_of, open_room
from game.room.state import Room, SeatedPlayer
from game.room.table import SeatConfig, Table
from game.rules.hand import Hand
from game.rules.setup import Chips, Seat
from game.rules.totals import seat_totals

YOU: Seat = 0


def why_no_seat(career: Career, stop: Stop, table: str) -> str:
    """Nothing, if you may sit down there."""
    price = stop.seat_price(table)
    if career.is_at_table:
        return "Finish the night that you have begun"
    if closed := goals.why_closed(career, stop):
        return closed
    if table == BOSS_TABLE and not career.has_star(stop.id, Star.SKILL):
        return f"{stop.boss.name} plays those who have the star for skill"
    return f"A seat costs ${price:,}" if career.bankroll < price else ""


def begin_night(career: Career, stop: Stop, table: str) -> Room:
    if refusal := why_no_seat(career, stop, table):
        raise BadInput(f"{refusal}.")
    number = career.night.number + 1 if career.night else 1
    rng = Rng(career.seed).child("night", number)
    seated = _with_company(stop, table, rng.child("company").generator(), career.name)
    room = open_room(seated, rng.seed, your_name=career.name)
    room[YOU].portrait = career.face or room[YOU].portrait
    is_cash = mode_of(seated).chips_are_money
    career.night = Night(number=number, stop=stop.id, table=table, is_cash=is_cash)
    career.stops[stop.id].nights += 1
    book_chips(career, room)
    return room


def top_up(career: Career, room: Room) -> Chips:
    """The most that you may buy now: up to the table's buy-in. 0 if that is too few to play."""
    if room.is_over or not mode_of(room.table).allows_rebuys:
        return 0
    stack = room[YOU].stack
    chips = max(0, min(room.table.buy_in.default - stack, career.bankroll))
    return chips if stack + chips >= room.table.big_blind else 0


def move_on(room: Room, hand: Hand) -> Iterator[RoomEvent]:
    """What follows a settled hand. A tournament night ends when you are knocked out."""
    rivals.update_tilt(room, hand)
    yield from mode_of(room.table).after_hand(room, hand)
    if not (room.is_over or room.humans):
        yield seating.end_game(room, Ending.OUT_OF_CHIPS)


def walk_away(room: Room) -> RoomEvent:
    """Between hands. To leave a tournament is to finish last of those who are left."""
    if room.table.tournament:
        room[YOU].place = len(room.seated)
    return seating.end_game(room, Ending.NIGHT_OVER)


def book_hand(
    career: Career, hand: Hand, before: Room, afterwards: Sequence[Event]
) -> PlayedHand | None:
    """Given the room as the hand began. Gives what is left for the coach, if you decided at all."""
    night, totals = _tonight(career), seat_totals(hand.events)[YOU]
    stop = road().stop(night.stop)
    career.hands += 1
    night.hands += 1
    if night.is_cash:
        _book_winnings(career, totals.net, afterwards)
    rivals.count_hand(career, hand, before, YOU, is_cash=night.is_cash)
    if totals.net > 0 and not night.is_match:
        goals.count_result(career, stop, Measure.POTS_WON, 1)
        goals.count_result(career, stop, Measure.BIG_POT, totals.won * night.is_cash)
    if not decisions_of(hand, YOU):
        return None
    first, feat = hand.setup.variant.streets[0], feat_in(hand, YOU)
    cards = cards_text(hand.cards_of(YOU)[: first.down + first.up])
    return PlayedHand(
        night=night.number,
        stop=stop.id,
        is_for_goal=not night.is_match,
        has_the_play=stop.skill.play in plays_in(hand, YOU),
        highlight=Highlight(feat, night.hands, cards, totals.net) if feat else None,
    )


def book_chips(career: Career, room: Room) -> None:
    """After every step: pay for any chips that you have bought, and settle up if it is over."""
    night, you = _tonight(career), _you(room)
    owed = you.paid - night.paid
    if owed > career.bankroll:
        raise BadInput(f"That costs ${owed:,}, and your bankroll is ${career.bankroll:,}.")
    career.bankroll -= owed
    career.accounts.entries += 0 if night.is_cash else owed
    night.paid, night.chips = you.paid, you.stack
    if room.is_over:
        _settle_up(career, night, room)
    goals.open_the_road(career)


def _book_winnings(career: Career, net: Chips, afterwards: Sequence[Event]) -> None:
    accounts = career.accounts
    accounts.winnings += net
    for event in afterwards:
        if isinstance(event, PrizeWon) and event.seat == YOU:
            accounts.prizes += event.amount
        elif isinstance(event, TipPaid) and event.seat == YOU:
            accounts.winnings -= event.amount


def _settle_up(career: Career, night: Night, room: Room) -> None:
    stop = road().stop(night.stop)
    if night.is_cash:
        night.taken_home = night.chips
    else:
        night.place = _you(room).place
        night.taken_home = next(r.prize for r in mode_of(room.table).standings(room) if r.is_you)
        career.accounts.prizes += night.taken_home
    night.is_over = True
    career.bankroll += night.taken_home
    if night.net:
        career.losing_nights = career.losing_nights + 1 if night.net < 0 else 0
    if night.is_match:
        rivals.count_match(career, stop.boss.name, is_won=night.place == 1)
        if night.place == 1:
            goals.award_star(career, stop, Star.BOSS)
    elif night.is_cash:
        goals.count_result(career, stop, Measure.NIGHT_AHEAD, night.net)
    elif night.taken_home:
        goals.count_result(career, stop, Measure.CASHES, 1)


def _with_company(stop: Stop, key: str, rng: Random, your_name: str) -> Table:
    """Every seat is given its temperament, so that whoever takes it over suits the room too."""
    table, company = stop.tables[key], stop.company
    if key == BOSS_TABLE:
        names = [stop.boss.name]
    else:
        drawn = rng.sample(company.regulars, company.seated)[: table.seats - 1]
        names = [name for name in drawn if name.casefold() != your_name.casefold()]
        names += [""] * (table.seats - 1 - len(names))
        rng.shuffle(names)

    def temperament(name: str) -> Temperament:
        regular = regular_named(name)
        stranger = Temperament(rng.choice(company.levels), style=rng.choice(company.styles))
        return (regular and regular.temperament) or stranger

    others = (SeatConfig(n, name, temperament=temperament(name)) for n, name in enumerate(names, 2))
    return structs.replace(table, players=(SeatConfig(YOU + 1, human=True), *others))


def _tonight(career: Career) -> Night:
    assert career.night and not career.night.is_over
    return career.night


def _you(room: Room) -> SeatedPlayer:
    return next(player for player in (*room.seated.values(), *room.gone) if player.human)
