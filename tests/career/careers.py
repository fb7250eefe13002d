"""Careers to test with, and nights played in them."""

from game.career import goals
from game.career.nights import YOU
from game.career.road import Star, road
from game.career.slots import CareerSlot
from game.career.state import StopRecord
from game.rules.moves import CheckOrCall, Fold, RaiseTo
from game.session.career import CareerSession


def started(database, seed=1, number=1):
    slot = CareerSlot(database, number)
    slot.start("Ada", seed=seed)
    return slot


def with_every_door_open(career, gift=20_000):
    for stop in road().stops:
        career.stops.setdefault(stop.id, StopRecord())
        goals.award_star(career, stop, Star.SKILL)
    career.bankroll += gift
    career.accounts.prizes += gift
    career.news.clear()


def veteran(database, seed=1):
    slot = started(database, seed)
    with slot.changing() as (career, _):
        with_every_door_open(career)
    return slot


def sit_down(slot, stop="kitchen", table="main"):
    return CareerSession.sit_down(slot, road().stop(stop), table)


def move(options, word):
    if word == "shove" and options.can_raise:
        return RaiseTo(options.seat, options.max_raise_to)
    return Fold(options.seat) if word == "fold" and options.to_call else CheckOrCall(options.seat)


def step(session, yours="call", theirs="call"):
    if options := session.options:
        return session.act(move(options, yours if options.seat == YOU else theirs))
    return session.deal()


def play_hand(session, yours="call", theirs="call"):
    step(session, yours, theirs)
    while session.hand:
        step(session, yours, theirs)
