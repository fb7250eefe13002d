"""The regulars as rivals: your record against each, their tilt, and the notebook of their tells."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.career.road import road
from game.career.state import Career, CareerNews, NewsKind, Rival
from game.room.cast import Tell, regular_named
from game.room.dealer import announcement
from game.room.hand_story import story_of
from game.room.state import Room
from game.room.talk import Standing
from game.room.tells import tells_in
from game.rules.events import CardsShown
from game.rules.hand import Hand
from game.rules.setup import Seat
from game.rules.totals import seat_totals
from game.wording import counted

SHOWDOWNS_TO_CONFIRM = 2


@dataclass(frozen=True, slots=True)
class NotebookEntry:
    """Until it is confirmed, you know only that there is something to find."""

    name: str
    tell: Tell
    sightings: int

    @property
    def is_confirmed(self) -> bool:
        return self.sightings >= SHOWDOWNS_TO_CONFIRM


def notebook(career: Career) -> list[NotebookEntry]:
    """Every tell of the regulars whom you have met."""
    return [
        NotebookEntry(name, tell, rival.tells.get(tell.gesture, 0))
        for name, rival in career.rivals.items()
        if (regular := regular_named(name))
        for tell in regular.tells
    ]


def standings(career: Career, names: Iterable[str]) -> dict[str, Standing]:
    """How each regular among them stands against you, for their greeting. Matches count first."""

    def standing(rival: Rival | None) -> Standing:
        if rival is None:
            return Standing.FIRST_MEETING
        your_lead = rival.matches_won - rival.matches_lost or rival.net
        return Standing.BEHIND if your_lead > 0 else Standing.AHEAD

    return {name: standing(career.rivals.get(name)) for name in names if regular_named(name)}


def record_text(rival: Rival) -> str:
    """Such as "84 hands · you are $120 up · matches: won 1, lost 2"."""
    parts = [counted(rival.hands, "hand")]
    if rival.net:
        parts.append(f"you are ${abs(rival.net):,} {'up' if rival.net > 0 else 'down'}")
    if rival.matches_won or rival.matches_lost:
        parts.append(f"matches: won {rival.matches_won}, lost {rival.matches_lost}")
    return " · ".join(parts)


def count_hand(career: Career, hand: Hand, before: Room, you: Seat, *, is_cash: bool) -> None:
    """Each loser pays each winner in proportion to what they won."""
    nets = {seat: totals.net for seat, totals in seat_totals(hand.events).items()}
    all_won = sum(net for net in nets.values() if net > 0)
    for seat, net in nets.items():
        if seat != you and regular_named(before[seat].name):
            rival = career.rivals.setdefault(before[seat].name, Rival())
            rival.hands += 1
            if is_cash and net * nets[you] < 0:
                rival.net += round(nets[you] * abs(net) / all_won)
    if any(isinstance(event, CardsShown) for event in hand.events):
        _note_tells(career, hand, before)


def count_match(career: Career, name: str, *, is_won: bool) -> None:
    rival = career.rivals.setdefault(name, Rival())
    rival.matches_won += is_won
    rival.matches_lost += not is_won


def update_tilt(room: Room, hand: Hand) -> None:
    """A bad beat in a big pot brings it on, and it wears off a hand at a time."""
    for player in room.seated.values():
        player.tilt = max(0, player.tilt - 1)
    story = story_of(hand.events)
    if story.bad_beat is not None and story.is_big and not room[story.bad_beat].human:
        beaten = room[story.bad_beat]
        beaten.tilt = road().tilt.get(beaten.name.lower(), 0)


def _note_tells(career: Career, hand: Hand, before: Room) -> None:
    for seen in tells_in(before, [announcement(before, None), *hand.events]):
        if seen.was_shown and seen.is_true:
            sightings, gesture = career.rivals[seen.name].tells, seen.tell.gesture
            sightings[gesture] = sightings.get(gesture, 0) + 1
            if sightings[gesture] == SHOWDOWNS_TO_CONFIRM:
                career.news.append(CareerNews(NewsKind.TELL, seen.name, gesture))
