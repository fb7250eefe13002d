"""Finding you in a hand from elsewhere: by the name that you chose, or by the cards dealt."""

from collections.abc import Mapping
from datetime import datetime
from itertools import islice
from typing import Any

from game.files import BadInput
from game.formats.phh.reading import fields_in, words_of
from game.formats.phh.replay import names_to_show, replay
from game.formats.record import HandRecord
from game.jobs import Progress
from game.rules.setup import Seat
from game.storage.database import Database
from game.storage.hands import NewHand, load_hand
from game.storage.heroes import import_time_of, restate, stale_imports, your_names
from game.study.history.entries import imported_entry

_BATCH = 100  # hands to a transaction


def as_yours(record: HandRecord, data: Mapping[str, Any], names: Mapping[str, str]) -> HandRecord:
    """`names` are those that you have chosen, by site. One that is at the table settles it."""
    hero = record.hero
    if chosen := names.get(record.source.site if record.source else ""):
        seated = dict(zip(names_to_show(record.names.values()), record.names, strict=True))
        hero = seated.get(chosen, hero)
    if hero is None and record.source is None:
        hero = _only_one_dealt_cards(data)
    return record if hero is None or hero == record.hero else record.claimed_by(hero)


def _only_one_dealt_cards(data: Mapping[str, Any]) -> Seat | None:
    """PHH that a player has kept gives their own hole cards in the deal, and nobody else's."""
    actions = (words_of(action) for action in data["actions"])
    deals = (words for words in actions if [*words[:2]] == ["d", "dh"])
    first_deals = {player: cards for _, _, player, cards in reversed(list(deals))}
    known = [player for player, cards in first_deals.items() if "?" not in cards]
    return int(known[0][1:]) - 1 if len(known) == 1 else None


def settle_heroes(database: Database, progress: Progress) -> None:
    """Find you again in the stale hands. If it is stopped, the next call carries on."""
    stale = stale_imports(database)
    waiting = iter(enumerate(stale))
    while batch := list(islice(waiting, _BATCH)):
        names, entries = your_names(database), dict[int, NewHand]()
        for done, hand in batch:
            progress.report(done / len(stale))
            try:
                text = load_hand(database, hand).phh
                data = fields_in(text)
                record = as_yours(replay(data).record, data, names)
            except BadInput:  # damaged, or deleted meanwhile
                continue
            when = datetime.fromtimestamp(import_time_of(database, hand))
            entries[hand] = imported_entry(text, data, record, when)
        with database.writing() as connection:
            if your_names(database) != names:  # whoever chose again goes over these too
                return
            for hand, entry in entries.items():
                restate(connection, hand, entry)
