"""Three careers side by side, and the one that is kept from each version."""

import json
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from game.career.slots import CareerSlot, all_slots, latest_slot
from game.career.state import CAREER_VERSION
from game.files import BadInput
from game.jobs import Progress
from game.session.career import CareerSession
from tests.career.careers import play_hand, sit_down, started

SAMPLES = Path(__file__).parent / "samples"  # never edit one that has been released


def holds(new, old):
    """Whether all that was stored is still there. A later version may add to it."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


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


@pytest.mark.parametrize("version", range(1, CAREER_VERSION + 1))
def test_a_kept_career_opens_whole_and_plays_on(database, version):
    sample = json.loads((SAMPLES / f"{version}.json").read_text(encoding="utf-8"))
    row = [json.dumps(sample[column]).encode() for column in ("career", "game")]
    database.execute("INSERT INTO careers VALUES (2, 0, ?, ?)", row)
    slot = CareerSlot(database, 2)
    before = slot.load()
    assert holds(json.loads(msgspec.json.encode(before)), sample["career"])
    with closing(CareerSession(slot)) as session:
        assert session.hand
        play_hand(session, "fold", "fold")
    after = slot.load()
    assert (after.hands, after.worth) == (before.hands + 1, after.accounts.balance)
