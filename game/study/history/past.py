"""A stored hand, brought back: its record, where it was played, and how it ended."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.cards.names import hand_name
from game.files import BadInput
from game.formats.phh.fields import currency_of
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import replay
from game.formats.record import HandRecord
from game.formats.sites.terms import sign_of
from game.names import initials, printable
from game.room.dealer import Dealer, DeckCommitment
from game.room.events import Event, HandAnnounced, PlayerInfo
from game.room.hand_record import record_of
from game.rules import events as ev
from game.rules.hand import Hand
from game.rules.moves import IllegalMove
from game.rules.setup import Seat
from game.rules.totals import seat_totals
from game.storage.database import Database
from game.storage.games import SavedGame, game_id, running_games
from game.storage.hands import StoredHand, load_hand
from game.strategy.tendencies import Tendencies
from game.wording import DOLLARS, Currency


@dataclass(frozen=True, slots=True, kw_only=True)
class PastHand:
    record: HandRecord
    title: str
    phh: str
    announced: HandAnnounced
    play: SavedGame | None = None  # the table and its people; None for a hand from elsewhere
    commitment: DeckCommitment | None = None  # None for practice too
    is_practice: bool = False
    is_secret: bool = False  # several people are still playing its game

    @classmethod
    def load(cls, database: Database, hand_id: int) -> "PastHand":
        stored = load_hand(database, hand_id)
        if stored.play is None:
            return cls.imported(stored.phh, stored.hero)
        room = stored.play.room
        secret = len(room.humans) > 1 and game_id(room) in running_games(database)
        try:
            return cls.dealt_here(stored, is_secret=secret)
        except IllegalMove as error:
            raise BadInput("that hand's record is damaged", database.path) from error

    @classmethod
    def imported(cls, phh: str, hero: Seat | None = None) -> "PastHand":
        """A `hero` takes the place of any that the text names."""
        data = fields_in(phh)
        record = replay(data).record
        if hero is not None:
            record = record.claimed_by(hero)
        sign = sign_for(currency_of(data))
        record = replace(record, setup=replace(record.setup, currency=Currency(sign, record.scale)))
        setup, names = record.setup, record.names
        players = tuple(  # never the cast's faces
            PlayerInfo(each.seat, names[each.seat], initials(names[each.seat]), each.stack)
            for each in setup.players
        )
        button = None if setup.variant.has_up_cards else players[-1].seat
        return cls(
            record=record,
            title=printable(str(event_of(record, data) or setup.variant.name)),
            phh=phh,
            announced=HandAnnounced(0, len(players), players, button),
            is_practice=data.get("_practice") is True,
        )

    @classmethod
    def dealt_here(cls, stored: StoredHand, *, is_secret: bool = False) -> "PastHand":
        play = stored.play
        assert play
        dealer = Dealer.after(play.room, play.deck, play.decisions)
        return cls(
            record=record_of(dealer),
            title=play.room.table.title,
            phh=stored.phh,
            announced=dealer.announcement,
            play=play,
            commitment=DeckCommitment(stored.salt, play.deck) if stored.salt else None,
            is_practice=not stored.salt,
            is_secret=is_secret,
        )

    @property
    def hand(self) -> Hand:
        return self.record.hand

    @property
    def you(self) -> Seat | None:
        return self.record.hero

    @property
    def events(self) -> list[Event]:
        return [self.announced, *self.hand.events]

    @property
    def tendencies(self) -> dict[Seat, Tendencies]:
        """What the table had noticed of each seat. Players from elsewhere are newcomers."""
        seated = self.play.room.seated if self.play else {}
        return {seat: player.habits for seat, player in seated.items()}


def sign_for(currency: str | None) -> str:
    """Chips have none. A hand that does not say what it was played for gets our dollars."""
    return DOLLARS.sign if currency is None else sign_of(currency)


def event_of(record: HandRecord, data: Mapping[str, Any]) -> object:
    """Where a hand from elsewhere was played, if it says."""
    if source := record.source:
        return f"{source.site} tournament" if source.is_tournament else source.site
    return data.get("event")


def biggest_winner(hand: Hand) -> Seat:
    totals = seat_totals(hand.events)
    return max(totals, key=lambda seat: totals[seat].won)


def listed_outcome(database: Database, hand_id: int) -> str:
    try:
        return outcome_of(PastHand.load(database, hand_id).record)
    except BadInput:
        return "Cannot be read"


def outcome_of(record: HandRecord) -> str:
    """How it ended for the hero, or else who won, in a few words."""
    hand, hero = record.hand, record.hero
    totals = seat_totals(hand.events)
    if not hand.is_over:
        return "Unfinished"
    if hero is None:
        winner, winners = biggest_winner(hand), sum(each.won > 0 for each in totals.values())
        who = f"{record.names[winner]} {'won' if winners == 1 else 'shared'}"
        return " · ".join(filter(None, (who, _shown(hand, winner))))
    own = totals[hero]
    if own.folded:
        last = next(act for act in reversed(hand.view(hero).actions) if act.seat == hero)
        street = hand.setup.variant.streets[last.street]
        where = "on the " if street.board else "on " if hand.setup.variant.has_up_cards else ""
        return f"Folded {where}{street.name}"
    verb = "Won" if own.net > 0 else "Shared" if own.won else "Lost"
    if shown := _shown(hand, hero):
        return f"{verb} · {shown}"
    return f"{verb} at the showdown" if own.showed_down else "Won uncontested"


def _shown(hand: Hand, seat: Seat) -> str:
    """The hand that took the seat's first share, or else its hand at the showdown."""
    shares = (s for e in hand.events if isinstance(e, ev.PotAwarded) for s in e.shares)
    ranked = (e for e in hand.events if isinstance(e, ev.HandRanked) and e.seat == seat)
    values = [*(s.hand for s in shares if s.seat == seat), *(e.values[0] for e in ranked)]
    return next((hand_name(value) for value in values if value), "")
