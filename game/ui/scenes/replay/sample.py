"""A finished hand for the self-test to draw."""

from game.players.player import Decision
from game.room.phh_record import played_hand_as_phh
from game.room.seal import Seal
from game.room.seating import open_room
from game.room.stepper import Stepper
from game.room.table_files import DEFAULT_TABLE, load_table
from game.rules.moves import CheckOrCall
from game.storage.games import SavedGame
from game.storage.hands import HandRecord
from game.study.history.past import PastHand


def _called_down() -> Stepper:
    stepper = Stepper(open_room(load_table(DEFAULT_TABLE), seed=1, your_name="You"))
    while options := stepper.hand.options:
        stepper.act(Decision(CheckOrCall(options.seat), {}))
    return stepper


def sample_play() -> SavedGame:
    stepper = _called_down()
    return SavedGame(stepper.room, stepper.deck, tuple(stepper.decisions))


def your_first_decision(play: SavedGame) -> int:
    return next(n for n, each in enumerate(play.decisions) if play.room[each.action.seat].human)


def sample_hand() -> PastHand:
    stepper = _called_down()
    record = HandRecord(played_hand_as_phh(stepper), sample_play(), Seal.of(stepper).salt)
    return PastHand.dealt_here(record)
