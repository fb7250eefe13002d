"""What is written down about a hand, so that lists and statistics need not replay it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from itertools import takewhile
from typing import Any

from game.cards.card import UNKNOWN, cards_text
from game.cards.group_file import groups_in_use
from game.cards.starting import starting_hand_of
from game.formats.fingerprint import fingerprint
from game.formats.phh.fields import UNKNOWN_STACK, currency_of
from game.formats.phh.reading import fields_in
from game.formats.phh.replay import names_to_show
from game.formats.record import HandRecord
from game.names import printable
from game.room.all_ins import all_in_of
from game.room.dealer import Dealer, DeckCommitment
from game.room.hand_record import played_hand_as_phh, record_of
from game.room.modes import mode_of
from game.room.tracker_stats import chances_in
from game.rules.events import Acted, PotAwarded, Verb
from game.rules.hand import Hand
from game.rules.setup import Betting, Chips, HandSetup, Seat
from game.rules.totals import COUNTED, rake_of, seat_totals
from game.rules.variants import HOLDEM
from game.storage.database import Columns
from game.storage.games import SavedGame, game_id
from game.storage.hands import NewHand, Origin, StoredHand
from game.storage.results import chances_as_stored
from game.strategy.position import Position, Zone, position_of, seats_with_blinds
from game.strategy.spot import kind_of
from game.study.history.past import biggest_winner, event_of
from game.study.plan import plan_spot, right_answers

# The stored code of each position in the statistics, and its words.
POSITIONS = {
    "EP": "Early",
    "MP": "Middle",
    "CO": "Cutoff",
    "BTN": "Button",
    "SB": "Small blind",
    "BB": "Big blind",
}
_BY_ZONE = {Zone.EARLY: "EP", Zone.MIDDLE: "MP"}
_LONGEST_TITLE = 80
_DAY = 24 * 60 * 60  # a site's clock may be this far ahead of ours


def played_entry(dealer: Dealer, when: datetime) -> NewHand:
    """Take it before the hand is settled, while the room is still as the hand began."""
    room, record = dealer.room, record_of(dealer)
    entry = _dealt_here(dealer, record, when, Origin.WATCHED if room.you is None else Origin.PLAYED)
    row = {
        **entry.row,
        "table_name": room.table.name,
        "game_id": game_id(room),
        "number": room.hands_played + 1,
        "is_shared": len(room.humans) > 1,
    }
    seats = _seat_rows(record)
    where = {"table_name": room.table.name, "is_cash": mode_of(room.table).chips_are_money}
    yours = None
    if record.hero is not None:
        kept = list(_keeps_the_plan(record, record.hero))
        plan = {"plan_asked": len(kept), "plan_kept": sum(kept)}
        yours = {**_heros_row(record, record.hero, seats, row), **where, **plan}
    stored = replace(entry.record, salt=DeckCommitment.of(dealer).salt)
    return NewHand(stored, row, seats, yours)


def practice_entry(dealer: Dealer, when: datetime) -> NewHand:
    return _dealt_here(dealer, record_of(dealer), when, Origin.PRACTICE)


def imported_entry(
    text: str, data: Mapping[str, Any], record: HandRecord, when: datetime
) -> NewHand:
    """`when` is the time of the import. The hand is listed by when it was played, if it says."""
    mark, setup, source = fingerprint(data), record.setup, record.source
    now, seats = when.timestamp(), _seat_rows(record)
    played_at = source.timestamp if source and 0 < (source.timestamp or 0) < now + _DAY else now
    game, event, currency = setup.variant.name, event_of(record, data), currency_of(data)
    row = _list_row(record) | {
        "stored_at": played_at,
        "origin": Origin.IMPORTED,
        "fingerprint": mark,
        "currency": currency,
        "title": printable(f"{game} · {event}" if event else game)[:_LONGEST_TITLE],
    }
    imported = {
        "site": source.site if source else "",
        "played_at": source and source.timestamp,
        "currency": currency or "",
        "is_tournament": bool(source and source.is_tournament),
        "game": setup.variant.key,
        "betting": setup.stakes.betting.value,
        "big_blind": setup.big_blind / record.scale,
        "imported_at": now,
        "hero": record.hero,
    }
    yours = None
    if record.hero is not None and seats and data.get("_practice") is not True:
        yours = {
            **_heros_row(record, record.hero, seats, row),
            "table_name": "{site}/{currency}/{is_tournament:d}".format_map(imported),
            "imported_at": now,
            "played_at": played_at,
            "big_blind": imported["big_blind"],
            "pot_in_blinds": _pot_while_in(record.hand, record.hero) / setup.big_blind,
            "can_practise": can_be_dealt_again(setup),
        }
        row["net"] = yours["net"]
    return NewHand(StoredHand(text), row, seats, yours, imported)


def can_be_dealt_again(setup: HandSetup) -> bool:
    """A hand from elsewhere needs known stacks, and no up cards for a new deck to contradict."""
    is_whole = all(player.stack < UNKNOWN_STACK for player in setup.players)
    return is_whole and setup.has_stakes and not setup.variant.has_up_cards


def _pot_while_in(hand: Hand, seat: Seat) -> Chips:
    acts = (event for event in hand.events if isinstance(event, Acted))
    at_the_fold = (act.pot for act in acts if act.seat == seat and act.verb is Verb.FOLD)
    return next(at_the_fold, sum(pot.amount for pot in hand.pots))


def position_code(setup: HandSetup, seat: Seat) -> str:
    """One of POSITIONS. Stud has none."""
    if setup.variant.has_up_cards:
        return ""
    if seat == setup.players[-1].seat:  # heads-up too, where it posts the small blind
        return Position.BTN.value
    position = position_of(setup, seat)
    return _BY_ZONE.get(position.zone(seats_with_blinds(setup)), position.value)


def _dealt_here(dealer: Dealer, record: HandRecord, when: datetime, origin: Origin) -> NewHand:
    phh = played_hand_as_phh(dealer, when, is_practice=origin is Origin.PRACTICE)
    data = fields_in(phh)
    row = _list_row(record) | {
        "stored_at": when.timestamp(),
        "origin": origin,
        "fingerprint": fingerprint(data),
        "currency": currency_of(data),
        "title": dealer.room.table.title_in(record.setup.currency),
    }
    if record.hero is None:
        row |= {"cards": "", "starting_hand": "", "position": ""}
    else:
        row["net"] = seat_totals(record.hand.events)[record.hero].net / record.scale
    play = SavedGame(deepcopy(dealer.room), dealer.deck, tuple(dealer.decisions))
    return NewHand(StoredHand(phh, play), row, ())


def _list_row(record: HandRecord) -> dict[str, Any]:
    hand = record.hand
    seat = biggest_winner(hand) if record.hero is None else record.hero
    pot = sum(each.amount for each in hand.pots) if hand.is_over else hand.view(seat).pot
    return {
        "cards": cards_text(hand.cards_of(seat)),
        "board": cards_text(hand.board),
        "starting_hand": _starting_hand(hand, seat),
        "position": position_code(hand.setup, seat),
        "pot": pot / record.scale,
        "pot_in_blinds": pot / hand.setup.big_blind,
    }


def _starting_hand(hand: Hand, seat: Seat) -> str:
    cards = hand.cards_of(seat)
    is_pair_of_cards = hand.setup.variant.hand_size == len(cards) == 2 and UNKNOWN not in cards
    return starting_hand_of(cards) if is_pair_of_cards else ""


def _seat_rows(record: HandRecord) -> Sequence[Columns]:
    hand, scale, totals = record.hand, record.scale, seat_totals(record.hand.events)
    if not hand.is_over:
        return []
    names = dict(zip(record.names, names_to_show(record.names.values()), strict=True))
    chances, big_blind = chances_in(hand, totals), hand.setup.big_blind
    for seat, each in totals.items():
        each.net += record.settlement.gain(seat)
    return [
        {
            "seat": seat,
            "name": names[seat],
            "net": each.net / scale,
            "big_blinds": each.net / big_blind,
            "chances": chances_as_stored(chances[seat]),
            # SQLite takes a whole number far more quickly than a bool.
            **{column: int(getattr(each, column)) for column in COUNTED},
        }
        for seat, each in totals.items()
    ]


def _heros_row(record: HandRecord, you: Seat, seats: Sequence[Columns], listed: Columns) -> Columns:
    hand, first_street = record.hand, record.setup.variant.streets[0]
    own = next(row for row in seats if row["seat"] == you)
    shares = [s for event in hand.events if isinstance(event, PotAwarded) for s in event.shares]
    won = sum(s.amount for s in shares if s.seat == you) / (sum(s.amount for s in shares) or 1)
    all_in = own["showed_down"] and all_in_of(hand, you)
    has_luck = all_in and all(UNKNOWN not in hand.cards_of(seat) for seat in all_in.cards)
    return {
        **{column: own[column] for column in (*COUNTED, "net", "big_blinds", "chances")},
        "luck": None if has_luck else 0,
        "rake": rake_of(hand.events) * won / record.scale,
        "game": hand.setup.variant.key,
        "betting": hand.setup.stakes.betting,
        "players": len(seats),
        "position": listed["position"],
        "starting_hand": listed["starting_hand"],
        "first_cards": cards_text(hand.cards_of(you)[: first_street.down + first_street.up]),
    }


def _keeps_the_plan(record: HandRecord, you: Seat) -> Iterator[bool]:
    """For each of your decisions that the plan covers: the first round of limit Hold'em."""
    setup = record.setup
    if setup.variant != HOLDEM or setup.stakes.betting is not Betting.FIXED_LIMIT:
        return
    for view, action in takewhile(lambda each: each[0].street == 0, record.decisions()):
        if view.seat == you:
            group = groups_in_use().of(starting_hand_of(view.cards))
            yield kind_of(action) in right_answers(group, plan_spot(view))
