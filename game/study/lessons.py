"""Scripted hands, played through the real rules: the first lessons, and each career room's."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.cards.card import Cards, parse_cards
from game.files import MB, BadInput, checked, plain_choices, read_toml
from game.room.blinds import next_setup
from game.room.cast import YOUR_PORTRAIT, regular_named
from game.room.dealer import announcement
from game.room.events import Event
from game.room.state import Positions, Room, SeatedPlayer
from game.room.table import Amount, PositiveAmount, Table
from game.room.table_files import DEFAULT_TABLE, shipped_table
from game.rules.hand import Hand, dealers_move
from game.rules.moves import CheckOrCall, Fold, IllegalMove, PlayerAction, RaiseTo
from game.rules.setup import Chips, Seat
from game.study.guide import FOLDER

LEARNER: Seat = 0

_MOVE = r"(fold|check|call|allin|(bet|raise)(:\d{1,7})?)"  # with no total, the least


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    play: Annotated[str, Meta(pattern=rf"^\s*({_MOVE}(\s+|$))*$")] = ""
    ask: Annotated[str, Meta(pattern=rf"^{_MOVE}?$")] = ""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    players: Annotated[tuple[str, ...], Meta(min_length=2)]  # by seat, the learner first
    cards: dict[str, str]  # by player, in the order dealt; the rest are whatever is left
    steps: Annotated[tuple[LessonStep, ...], Meta(min_length=1)]
    button: Amount = 0
    board: str = ""
    stacks: dict[str, PositiveAmount] = {}  # where they are not the table's usual
    after_hands: Amount = 0  # in a tournament, this sets the level


class Course(Struct, frozen=True, forbid_unknown_fields=True):
    lessons: tuple[Lesson, ...]


@cache
def course() -> Course:
    path = FOLDER / "lessons.toml"
    return checked(plain_choices(read_toml(path, MB), {"play", "ask"}), Course, path)


def first_lesson(number: int, your_name: str) -> "ScriptedHand":
    """The lesson of that number, counted from 1."""
    table = shipped_table(DEFAULT_TABLE)
    assert table
    return ScriptedHand(course().lessons[number - 1], table, your_name, number)


class ScriptedHand:
    """A fault in the script is a `BadInput` with the lesson's key."""

    def __init__(
        self, lesson: Lesson, table: Table, your_name: str, number: int = 1, face: str = ""
    ) -> None:
        self.lesson, self.table, self.number = lesson, table, number
        seats = len(lesson.players)
        if seats > table.seats:
            raise BadInput(f"the table has only {table.seats} seats", key="players")
        room = Room(table=table, seed=0, chairs=[*_seated(lesson, table, your_name)])
        room.hands_played = lesson.after_hands
        room[LEARNER].portrait = face or YOUR_PORTRAIT
        button = lesson.button % seats
        small = button if seats == 2 else (button + 1) % seats
        is_stud = table.variant.has_up_cards
        self.hand = Hand(
            next_setup(room, None if is_stud else Positions(button, small, (small + 1) % seats))
        )
        self._deck = _stacked_deck(lesson, self.hand)
        room.hands_played = number - 1
        self._announced = announcement(room, None if is_stud else button)

    def deal(self) -> list[Event]:
        return [self._announced, *list(self.hand.events), *self._dealer()]

    def action(self, word: str) -> PlayerAction:
        """What a word of the script means for the seat to act: `call`, `raise:12` or `allin`."""
        options = self.hand.options
        if not options:
            raise IllegalMove("the hand is over by then")
        verb, _, total = word.partition(":")
        if verb in ("bet", "raise") and options.min_raise_to:
            return RaiseTo(options.seat, Chips(total or options.min_raise_to))
        if verb == "allin" and options.max_raise_to:
            return RaiseTo(options.seat, options.max_raise_to)
        return Fold(options.seat) if verb == "fold" else CheckOrCall(options.seat)

    def play(self, word: str) -> list[Event]:
        return [*self.hand.apply(self.action(word)), *self._dealer()]

    def rehearse(self) -> None:
        """Play it all through, so that a fault is found before anyone is watching."""
        self.deal()
        for place, step in enumerate(self.lesson.steps):
            try:
                for word in step.play.split():
                    self._rehearse(word, is_learners=False)
                if step.ask:
                    self._rehearse(step.ask, is_learners=True)
            except IllegalMove as error:
                raise BadInput(str(error), key=f"steps[{place}]") from error
        if not self.hand.is_over:
            raise BadInput("they stop before the hand is over", key="steps")

    def _rehearse(self, word: str, *, is_learners: bool) -> None:
        if (self.action(word).seat == LEARNER) != is_learners:
            raise IllegalMove(f"'{word}' falls on {'another' if is_learners else 'your'} turn")
        self.play(word)

    def _dealer(self) -> Iterator[Event]:
        while move := dealers_move(self.hand, self._deck):
            yield from self.hand.apply(move)


def _seated(lesson: Lesson, table: Table, your_name: str) -> Iterator[SeatedPlayer]:
    names = [name.lower() for name in lesson.players]
    for key, by_name in ("cards", lesson.cards), ("stacks", lesson.stacks):
        for name in sorted(by_name.keys() - names):
            raise BadInput("nobody of that name is among the players", key=f"{key}.{name}")
    for seat, name in enumerate(lesson.players):
        stack = lesson.stacks.get(name.lower(), table.buy_in.house)
        if seat == LEARNER:
            yield SeatedPlayer(name=your_name, portrait="", human=True, stack=stack)
        elif regular := regular_named(name):
            yield SeatedPlayer(name=name, portrait=regular.face, stack=stack)
        else:
            raise BadInput(f"nobody in the cast is called '{name}'", key="players")


def _stacked_deck(lesson: Lesson, hand: Hand) -> Cards:
    """A deck that, dealt round the players in order, gives the lesson's cards."""
    variant = hand.setup.variant
    try:
        scripted = parse_cards(" ".join([*lesson.cards.values(), lesson.board]))
    except BadInput as fault:
        raise BadInput(fault.cause, key="cards") from fault
    names = [lesson.players[player.seat].lower() for player in hand.setup.players]
    hands = [parse_cards(lesson.cards.get(name, "")) for name in names]
    places = {
        turn * len(hands) + place: card
        for place, cards in enumerate(hands)
        for turn, card in enumerate(cards[: variant.hand_size])
    }
    places |= dict(enumerate(parse_cards(lesson.board), start=len(hands) * variant.hand_size))
    if len(set(places.values()) & set(variant.deck)) < len(scripted):
        raise BadInput("they cannot all be dealt from one deck of this game", key="cards")
    spare = (card for card in variant.deck if card not in scripted)
    return tuple(places[n] if n in places else next(spare) for n in range(len(variant.deck)))
