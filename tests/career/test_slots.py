"""Three careers side by side, and the one that is kept from each version."""

import json
from contextlib import closing

import pytest

from game.career.slots import all_slots, latest_slot
from game.files import BadInput
from game.jobs import Progress
from tests.career.careers import play_hand, sit_down, started


def test_three_careers_keep_to_themselves(database):
    assert latest_slot(database) is None
    first, second, third = (started(database, number=n) for n in (1, 2, 3))
    with closing(sit_down(second)) as session:
        play_hand(session)
    assert [slot.load().hands for slot in all_slots(database)] == [0, 1, 0]
    assert latest_slot(database) == second
    with pytest.raises(BadInput, match="there already"):
        second.start()
    second.delete()
    assert (second.is_empty, latest_slot(database)) == (True, third)
    first.choose()
    assert latest_slot(database) == first


def test_the_command_reports_the_latest_career(database, brassbutton):
    def progress():
        return json.loads(brassbutton("career", "--progress").out)

    assert progress() == {"bankroll": 200, "stars": 0, "venue": "kitchen", "hands": 0}
    with closing(sit_down(started(database))) as session:
        play_hand(session, "fold", "shove")
        bankroll = 100 + session.room[0].stack
    assert progress() == {"bankroll": bankroll, "stars": 0, "venue": "kitchen", "hands": 1}


@pytest.mark.parametrize(
    ("stored", "cause"), [(b'{"version": 99}', "newer"), (b'{"version": 1', "damaged")]
)
def test_a_career_that_cannot_be_read_is_left_as_it_is(database, stored, cause):
    slot = started(database)
    database.execute("UPDATE careers SET career = ?", (stored,))
    with pytest.raises(BadInput, match=cause):
        sit_down(slot)
    assert database.read("SELECT career FROM careers")[0][0] == stored


def test_a_damaged_hand_does_not_hold_up_the_coach(database):
    slot = started(database)
    with closing(sit_down(slot)) as session:
        play_hand(session)
    with slot.changing() as (career, _):
        career.unreviewed[0].play.decisions *= 2
    slot.review_hands(Progress())
    assert (slot.load().unreviewed, slot.load().stops["kitchen"].skill) == ([], 0)
