import pytest
from msgspec import structs

from game.files import BadInput
from game.room.events import HandGivenUp, RuleFired, TurnHandedBack
from game.room.table import SeatPlan
from game.room.table_files import check_table, load_table
from game.rules.events import Acted, Verb
from game.rules.moves import CheckOrCall
from game.sitting.sitting import Sitting
from game.storage.database import Database

YOU, BOT = 0, 1
STREETS = ("preflop", "flop", "turn", "river")
CALLS = "".join(f"##f${street}##\nWHEN Others Call FORCE\n" for street in STREETS)
PLANS = SeatPlan(1, human=True), SeatPlan(2, bot="theirs.ohf")


@pytest.fixture
def bots(home):
    (home / "bots").mkdir()
    (home / "bots" / "theirs.ohf").write_text(CALLS)
    return home / "bots"


@pytest.fixture
def database():
    database = Database()
    yield database
    database.close()


@pytest.fixture
def sitting(bots, database):
    table = structs.replace(load_table("nolimit"), seats=2, players=PLANS)
    sitting = Sitting.start(database, table, seed=1, peek=True)
    yield sitting
    sitting.close()


def play(sitting, until_your_turn=False):
    """You check and call."""
    if sitting.can_deal:
        sitting.deal()
    while sitting.options and not (until_your_turn and sitting.human_to_act):
        sitting.act(CheckOrCall(YOU) if sitting.human_to_act else sitting.thinking()())


def verbs(sitting, seat):
    return {e.verb for e in sitting.events if isinstance(e, Acted) and e.seat == seat}


def rules(sitting):
    return [event.rule for event in sitting.events if isinstance(event, RuleFired)]


def test_only_peek_shows_an_opponents_rules(sitting):
    play(sitting)
    assert rules(sitting)[0] == "line 2: WHEN Others Call FORCE"
    sitting.room.peek = False
    play(sitting)
    assert not rules(sitting)


def test_a_changed_file_joins_at_the_next_deal_and_a_broken_one_does_not(sitting, bots):
    sitting.deal()
    (bots / "theirs.ohf").write_text("##f$preflop##\nWHEN NOT Raises Raise FORCE")
    play(sitting)
    assert Verb.RAISE not in verbs(sitting, BOT)
    play(sitting)
    assert Verb.RAISE in verbs(sitting, BOT)

    (bots / "theirs.ohf").write_text("##f$preflop##\nWHEN Others Call")
    for _ in range(2):
        play(sitting)
        assert Verb.RAISE in verbs(sitting, BOT)
    (error,) = sitting.bots.errors
    assert "theirs.ohf, line 2: Call needs FORCE" in str(error)


def test_a_resumed_game_keeps_the_bots_memory_and_its_log(sitting, bots, database):
    counting = "##f$ini_function_on_handreset##\nme_inc_hands\n"
    (bots / "theirs.ohf").write_text(f"{counting}{CALLS}##f$river##\nme_re_hands + handsplayed")
    play(sitting)
    sitting.deal()
    while not sitting.hand.board:
        sitting.act(CheckOrCall(YOU) if sitting.human_to_act else sitting.thinking()())
    sitting.close()
    resumed = Sitting.resume(database, "nolimit")
    assert rules(resumed) == rules(sitting) != []
    play(resumed)
    resumed.close()
    bets = [e.total for e in resumed.events if isinstance(e, Acted) and e.verb is Verb.BET]
    assert bets == [(2 + 1) * 2]


def test_the_house_plays_for_a_bot_that_is_gone(sitting, bots, database):
    sitting.close()
    (bots / "theirs.ohf").unlink()
    resumed = Sitting.resume(database, "nolimit")
    play(resumed)
    resumed.close()
    assert [error.cause[:14] for error in resumed.bots.errors] == ["cannot be read"]


def test_the_autopilot_leaves_you_one_decision_at_a_beep(sitting, bots):
    (bots / "mine.ohf").write_text(f"{CALLS}##f$turn##\nWHEN Others Beep FORCE")
    sitting.set_autopilot(YOU, "mine.ohf")
    play(sitting, until_your_turn=True)
    assert (len(sitting.hand.board), sitting.events[-1]) == (4, TurnHandedBack(YOU))
    sitting.act(CheckOrCall(YOU))
    play(sitting, until_your_turn=True)
    assert sitting.hand is None


def test_prefold_alone_gives_up_at_the_deal_and_leaves_the_rest_to_you(sitting, bots):
    (bots / "mine.ohf").write_text("##f$prefold##\nWHEN InSmallBlind Fold FORCE")
    sitting.set_autopilot(YOU, "mine.ohf", prefold_only=True)
    outcomes = set()
    for _ in range(2):
        given_up = HandGivenUp(YOU) in sitting.deal()
        play(sitting, until_your_turn=True)
        outcomes.add((given_up, sitting.human_to_act, *verbs(sitting, YOU)))
        play(sitting)
    assert outcomes == {(True, False, Verb.FOLD), (False, True)}


def test_bots_sit_only_at_holdem():
    with pytest.raises(BadInput, match="bots play Hold’em only"):
        check_table(structs.replace(load_table("omaha"), players=PLANS))


@pytest.mark.parametrize("rules", [CALLS, f"{CALLS}##f$prefold##\nWHEN Others Fold FORCE"])
def test_among_friends_the_autopilot_gives_no_hand_away(sitting, bots, rules):
    (bots / "mine.ohf").write_text(rules)
    sitting.room[BOT].human = True
    sitting.set_autopilot(BOT, "mine.ohf")
    play(sitting)
    assert verbs(sitting, BOT)
    assert not any(isinstance(event, RuleFired | HandGivenUp) for event in sitting.events)
