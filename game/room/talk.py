"""Table talk. It is chosen from what the whole table saw, so it can give no hand away."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from game.rng import Rng
from game.room.cast import Regular
from game.room.events import Event, HandAnnounced, PlayerInfo, PlayerLeft
from game.room.hand_story import HandStory, story_of
from game.room.strangers import is_stranger, person_named, strangers
from game.rules.setup import Seat
from game.rules.totals import SeatTotals, seat_totals
from game.rules.view import PUBLIC

_WORTH_A_WORD = 6  # big blinds in the pot
_HABIT_HANDS = 6  # how far back the table remembers what you did
_HABIT = 4  # times in those hands
# How much an occasion asks to be spoken of.
_URGENT, _NOTABLE, _HABITUAL, _IDLE, _LAST_RESORT = 40, 6, 2, 0.3, 1e-6
# The chance of a remark one hand after the last, and two hands after. After three it is certain.
_CHANCES_IF_URGENT, _CHANCES = (0.6, 1), (0, 0.45)
_REGULARS_VOICE = 2  # a stranger's is 1


class Standing(Enum):
    """A regular's record against you. Each value is a key of the cast file."""

    FIRST_MEETING = "first_meeting"
    AHEAD = "ahead"
    BEHIND = "behind"


class Remark(NamedTuple):
    seat: Seat
    line: str


class _Cue(NamedTuple):
    seat: Seat
    lines: Sequence[str]
    weight: float


class Conversation:
    """One table's talk. `heard` is the evening's lines, and may be shared with earlier tables."""

    def __init__(self, heard: set[str]) -> None:
        self._heard = heard
        self._quiet_hands = 0
        self._your_hands: deque[SeatTotals] = deque(maxlen=_HABIT_HANDS)

    def after_hand(self, hand: Iterable[Event], rng: Rng) -> Remark | None:
        """What somebody says of a finished hand, given its events from the announcement on."""
        announced, *events = map(PUBLIC.mask, hand)
        assert isinstance(announced, HandAnnounced)
        gone = {event.seat for event in events if isinstance(event, PlayerLeft)}
        players = {who.seat: who for who in announced.players}
        humans = [seat for seat, who in players.items() if who.human]
        you = humans[0] if len(humans) == 1 else None
        if you is not None and (totals := seat_totals(events).get(you)):
            self._your_hands.append(totals)
        story, habit = story_of(events), "" if you is None else self._your_habit()
        cues = self._fresh(
            _Cue(seat, lines, weight * (1 if is_stranger(person) else _REGULARS_VOICE))
            for seat, person in _speakers(players.values()).items()
            if seat not in gone
            for lines, weight in _occasions(person, players[seat], players, story, you, habit)
        )
        is_urgent = any(cue.weight >= _URGENT for cue in cues)
        chances, chance = _CHANCES_IF_URGENT if is_urgent else _CHANCES, rng.generator()
        self._quiet_hands += 1
        if self._quiet_hands <= len(chances) and chance.random() >= chances[self._quiet_hands - 1]:
            return None
        return self._say(cues, chance)

    def on_your_return(self, players: Iterable[PlayerInfo], rng: Rng) -> Remark | None:
        """What somebody says when you come back to a saved game."""
        cues = (_Cue(seat, person.returns, 1) for seat, person in _speakers(players).items())
        return self._say(self._fresh(cues), rng.generator())

    def greeting(self, who: PlayerInfo, standing: Standing, rng: Rng) -> Remark | None:
        lines = getattr(person_named(who.name), standing.value)
        return self._say(self._fresh([_Cue(who.seat, lines, 1)]), rng.generator())

    def _fresh(self, cues: Iterable[_Cue]) -> list[_Cue]:
        unheard = (
            cue._replace(lines=[line for line in cue.lines if line not in self._heard])
            for cue in cues
        )
        return [cue for cue in unheard if cue.lines]

    def _say(self, cues: Sequence[_Cue], chance: Random) -> Remark | None:
        if not cues:
            return None
        (cue,) = chance.choices(cues, [cue.weight for cue in cues])
        line = chance.choice(cue.lines)
        self._heard.add(line)
        self._quiet_hands = 0
        return Remark(cue.seat, line)

    def _your_habit(self) -> str:
        """The key of the lines about it, if you have one and have just shown it again."""
        hands = self._your_hands
        if len(hands) < _HABIT_HANDS:
            return ""
        raised = [hand.raised_first_round or hand.later_raises > 0 for hand in hands]
        called = [hand.vpip and not did for hand, did in zip(hands, raised, strict=True)]
        if all(hand.folded and not hand.vpip for hand in hands):
            return "you_fold"
        if raised[-1] and sum(raised) >= _HABIT:
            return "you_raise"
        return "you_call" if called[-1] and sum(called) >= _HABIT else ""


def _speakers(players: Iterable[PlayerInfo]) -> dict[Seat, Regular]:
    """Nobody puts words in the mouth of a person or of a bot."""
    return {who.seat: person_named(who.name) for who in players if who.temperament}


def _occasions(
    person: Regular,
    who: PlayerInfo,
    players: Mapping[Seat, PlayerInfo],
    story: HandStory,
    you: Seat | None,
    habit: str,
) -> Iterator[tuple[Sequence[str], float]]:
    seat, winner = who.seat, story.lone_winner
    is_worth_a_word = story.big_blinds >= _WORTH_A_WORD
    if seat == story.bluffer:
        yield person.bluffs, _URGENT
    elif seat == winner and story.bluffer is not None:
        yield person.catches, _URGENT
    elif seat == story.bad_beat and story.is_big:
        yield person.bad_beats, _URGENT
    elif who.tilt and seat not in story.winners:
        yield person.tilt, _URGENT
    elif seat == winner and is_worth_a_word:
        yield person.wins, _NOTABLE
    elif seat in story.beaten and is_worth_a_word:
        yield person.losses, _NOTABLE
    else:
        yield person.chatter, _IDLE
    if person.chatter:  # on a long evening a regular's own lines run out
        yield strangers()[0].chatter, _LAST_RESORT
    if winner is not None and winner != seat and is_worth_a_word:
        if winner == you:
            yield person.you_win, _HABITUAL
        elif players[winner].temperament:
            yield person.about.get(players[winner].name.casefold(), ()), _HABITUAL
    if habit:
        yield getattr(person, habit), _HABITUAL / 2
