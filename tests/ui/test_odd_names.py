from game.room.table import SeatPlan
from game.rules.phh.reading import read_hands
from game.study.history.past import PastHand
from game.ui.scenes.replay.copying import hand_as_text
from tests.ui.scenes.play.seated import Seated

TYPED = ["<b>x", "%s {0}", "'; --", "😀", "Жора", "a\u200bb", '"\\n']
NAMES = ["<b>x", "%s {0}", "'; --", "😀", "Жора", "ab", '"\\n']


def test_names_stay_text_at_the_table_in_the_history_and_in_exports(ui, home, brassbutton):
    players = tuple(SeatPlan(seat, name, human=seat == 1) for seat, name in enumerate(TYPED, 1))
    you = Seated(ui, changes={"seats": len(players), "players": players})
    you.press("D")
    you.play_out()
    assert list(you.state["stacks"]) == NAMES

    def all_are_in(text):
        return [name for name in NAMES if name not in text] == []

    assert all_are_in(ui.text)
    ui.press("V")
    assert ui.scene == "Replayer" and all_are_in(ui.text)
    ui.press("Esc")
    you.press("N")
    assert ui.scene == "Standings" and all_are_in(ui.text)

    assert all_are_in(hand_as_text(PastHand.load(ui.app.database, 1), shows_all=True))
    assert all_are_in(brassbutton("history", "stats").out)
    assert brassbutton("history", "export", home / "out.phhs").code == 0
    (exported,) = read_hands(home / "out.phhs")
    assert sorted(exported.fields()["players"]) == sorted(NAMES)
