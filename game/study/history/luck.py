"""The all-in luck of stored hands, which is worked out when the statistics are opened."""

from game.files import BadInput
from game.formats.record import HandRecord
from game.jobs import Progress
from game.room.all_ins import luck_in
from game.rules.setup import Seat
from game.storage.database import Database
from game.storage.results import hands_awaiting_luck, set_luck
from game.study.history.past import PastHand


def work_out_luck(database: Database, progress: Progress) -> None:
    """Fill in every all-in that still lacks its figure."""
    waiting = hands_awaiting_luck(database)
    for done, hand_id in enumerate(waiting):
        progress.report(done / len(waiting))
        try:
            past = PastHand.load(database, hand_id)
            luck = 0 if past.you is None else _luck_of(past.record, past.you)
        except BadInput:  # a damaged record, or a stud deck too short to deal everyone out
            continue  # it counts as no luck, and is tried again next time
        set_luck(database, hand_id, luck)


def _luck_of(record: HandRecord, you: Seat) -> float:
    """In the hand's own units. Whoever cashed out was paid by the odds, and not by the board."""
    return (luck_in(record.hand, you) + record.settlement.gain(you)) / record.scale
