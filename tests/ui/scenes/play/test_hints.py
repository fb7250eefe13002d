from game.cards.group_file import user_file, write_groups
from game.cards.groups import Groups
from game.cards.starting import STARTING_HANDS
from tests.ui.scenes.play.seated import Seated, wait_for


def test_the_hint_gives_your_own_group_before_the_flop_and_a_note_if_the_coach_is_off(ui):
    write_groups(user_file(), Groups(dict.fromkeys(STARTING_HANDS, 1)))
    ui.app.change_settings({"play.coach": "off"})
    seated = Seated(ui)
    seated.press("D")
    assert "group 1" not in ui.text

    seated.press("H")
    wait_for(ui, lambda: "QTo is in group 1." in ui.text)

    seated.press("C", "H")
    wait_for(ui, lambda: "(estimate). With " in ui.text)
    assert ui.scene == "TableScene" and "group" not in ui.text


def test_hurry_stands_in_for_the_aids_while_others_play(ui):
    seated = Seated(ui)
    seated.press("D")
    ui.app.change_settings({"delays.think_ms": 3000})
    ui.wait(0.5)
    ui.press("C")
    assert "Hurry" in ui.labels and "Hint" not in ui.study_tools

    ui.click("Hurry")
    seated.press()
    assert "Hint" in ui.study_tools and "Hurry" not in ui.text


def test_stud_has_a_hint_but_no_advisor(ui):
    ui.app.change_settings({"play.coach": "off"})
    Seated(ui, "stud").press("D", "A", "H")
    assert ui.scene == "TableScene"
    wait_for(ui, lambda: "(estimate)" in ui.text)
    assert "Advisor" not in ui.study_tools


def test_a_hint_takes_the_place_of_the_tag_that_it_would_cover(ui):
    seated = Seated(ui)
    seated.press("D")
    assert "Your turn" in ui.text
    seated.press("H")
    wait_for(ui, lambda: "Your turn" not in ui.text)
    seated.press("C")
    assert "Your turn" in ui.text
