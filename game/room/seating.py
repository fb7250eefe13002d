"""Choosing who sits down, and what is done when somebody leaves. The modes say when."""

from collections.abc import Iterable
from random import Random

from msgspec import structs

from game.players.temperament import CARD_ROOM_STYLES, LEVELS, RANDOM_GAMMAS, STYLES, Temperament
from game.room.cast import THE_PRO, Regular, cast
from game.room.events import Ending, GameEnded, PlayerLeft
from game.room.state import Room
from game.room.strangers import strangers
from game.room.table import House, SeatConfig, Table
from game.rules.setup import Seat

OPTIMISM_MEAN, OPTIMISM_SPREAD = 0.04, 0.07
STAYING_AWAY = 4  # of the latest to leave


def first_seats(table: Table) -> dict[Seat, SeatConfig]:
    """The seats of a new game in the order that they are filled, beginning with yours.

    Named seats go early, so that the house does not hand their names to someone else.
    """
    configs = table.seat_configs
    if not any(config.human for config in configs.values()):
        free = next((seat for seat in range(table.chairs) if seat not in configs), 0)
        configs[free] = SeatConfig(free + 1, human=True)
    humans = [seat for seat, config in configs.items() if config.human]
    you = min(humans)
    named = [seat for seat, config in configs.items() if config.name or config.bot]
    spread = [(you + n * table.chairs // table.seats) % table.chairs for n in range(table.seats)]
    seats = list(dict.fromkeys([you, *humans, *named, *spread]))[: max(table.seats, len(humans))]
    return {seat: configs.get(seat, SeatConfig(seat + 1)) for seat in seats}


def any_regular(room: Room, rng: Random) -> Regular:
    """Of whatever level. Once all are seated or have just left, a stranger."""
    regulars = _free(room, (each for each in cast() if each.name != THE_PRO))
    return rng.choice(regulars) if regulars else stranger_for(room, Temperament(), rng)


def someone_for(room: Room, wanted: Temperament, rng: Random) -> Regular:
    """A regular of this level, if one is free. Where the table sets the style, it must suit too."""
    keeps_style = room.table.house.temperaments == "usual"
    wanted = structs.replace(wanted, style=0) if keeps_style else wanted
    regulars = [each for each in _free(room, cast()) if could_play(each, wanted)]
    return rng.choice(regulars) if regulars else stranger_for(room, wanted, rng)


def regular_in_the_style(room: Room, wanted: Temperament, rng: Random) -> Regular:
    """For a room where all play at one level, whatever their own: one whom the style suits."""
    regulars = _free(room, (each for each in cast() if each.name != THE_PRO))
    suited = [each for each in regulars if _own_style(each) * wanted.style >= 0]
    alike = [each for each in suited if bool(_own_style(each)) == bool(wanted.style)]
    return rng.choice(alike or suited) if suited else stranger_for(room, wanted, rng)


def stranger_for(room: Room, wanted: Temperament, rng: Random) -> Regular:
    """One of this level. The first seat of the Pro's level is the Pro's."""
    regulars = {each.name.casefold(): each for each in cast()}
    if wanted.is_pro and (pro := _free(room, [regulars[THE_PRO.casefold()]])):
        return pro[0]
    others = [each for each in strangers() if each.name.casefold() not in regulars]
    free = _free(room, others) or list(strangers())
    level = [each for each in free if each.temperament and each.temperament.level == wanted.level]
    return rng.choice([each for each in level if could_play(each, wanted)] or level or free)


def could_play(person: Regular, wanted: Temperament) -> bool:
    """It is their own level, and asks no loose player to be tight, nor a tight one loose."""
    own = person.temperament
    return own is None or (own.level == wanted.level and own.style * wanted.style >= 0)


def _own_style(person: Regular) -> float:
    return person.temperament.style if person.temperament else 0


def _free(room: Room, people: Iterable[Regular]) -> list[Regular]:
    """Not at the table by name or by face, not kept for a seat, and not just gone from it."""
    here = room.seated.values()
    names = [*room.names.values(), *(config.name for config in room.table.players), *room.just_left]
    taken, faces = {name.casefold() for name in names}, {player.portrait for player in here}
    return [each for each in people if each.name.casefold() not in taken and each.face not in faces]


def draw_temperament(house: House, rng: Random) -> Temperament:
    match house.temperaments:
        case "card-room":
            return rng.choice(list(CARD_ROOM_STYLES.values()))
        case "optimists":
            optimism = round(rng.gauss(OPTIMISM_MEAN, OPTIMISM_SPREAD), 3)
            return Temperament(style=min(max(optimism, STYLES["tight2"]), STYLES["loose2"]))
        case "random" | "usual":
            style = rng.choice(list(STYLES.values()))
            return Temperament(rng.choice(LEVELS), rng.choice(RANDOM_GAMMAS), style)
        case "alike":
            return house.alike


def vacate(room: Room, seat: Seat) -> PlayerLeft:
    """They keep a place in the standings."""
    room.gone.append(room[seat])
    return send_home(room, seat)


def send_home(room: Room, seat: Seat) -> PlayerLeft:
    left = cash_out(room, seat)
    room.chairs[seat] = None
    return left


def cash_out(room: Room, seat: Seat) -> PlayerLeft:
    player = room[seat]
    room.ledger.taken_away += player.stack  # below zero after a hand on credit
    room.just_left = (*room.just_left, player.name)[-STAYING_AWAY:]
    return PlayerLeft(seat, broke=player.stack <= 0, place=player.place)


def end_game(room: Room, reason: Ending) -> GameEnded:
    room.is_over = True
    return GameEnded(reason)
